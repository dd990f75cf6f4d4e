//! Seeded mutation fuzzing of all that reads users' text: scripts, YAML and moves. Nothing may panic, and
//! what the checker accepts must compile and play. `cargo test` does a few rounds; for a long run set
//! `FUZZ_ROUNDS`, and `FUZZ_SEED` for other inputs.
//!
//! `.ci/fuzz` gives the `pub` functions inputs that coverage guides. Only its build exports them.

use std::sync::Arc;

use crate::content::files::Location;
use crate::content::memory::MemoryFiles;
use crate::content::node::Snippet;
use crate::content::{project, yaml};
use crate::diagnostic::{Error, Source};
use crate::engine;
use crate::engine::api::API;
use crate::game::agreement::Playthrough;
use crate::game::{Game, Setup};
use crate::load::Variant;
use crate::render::{Look, Now};
use crate::rules::Ruleset;
use crate::syntax::{parse_functions, parse_script};
use crate::table::rng::Rng;

const SCRAPS: &[&str] = &[
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    "#{",
    "\"",
    "'",
    "`",
    "${",
    "|",
    ": ",
    "- ",
    "&a ",
    "*a",
    "<<: ",
    "!",
    "#",
    "\n",
    "\t",
    "\\",
    ",",
    ";",
    "é",
    "😀",
    "\u{0}",
    "\u{feff}",
    "\u{2028}",
    "---\n",
    "0",
    "-1",
    "9223372036854775807",
    "1.5",
    "()",
    "[]",
    "true",
    "me",
    "p1",
    "game",
    "pool",
    "seats",
    "in_play",
    "..",
    "+",
    "-",
    "&",
    "==",
    " in ",
];

/// Runs a target on so many inputs, and shows the one that makes it panic.
fn fuzz(share: u64, mut make: impl FnMut(&mut Rng) -> String, mut target: impl FnMut(&str, &mut Rng)) {
    let setting = |name, default| std::env::var(name).map_or(default, |text| text.parse().unwrap());
    let mut rng = Rng::new(setting("FUZZ_SEED", 1));
    for _ in 0..setting("FUZZ_ROUNDS", 1000) / share {
        let input = make(&mut rng);
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| target(&input, &mut rng)));
        assert!(outcome.is_ok(), "the input was:\n{input}");
    }
}

fn pick<T: Clone>(items: &[T], rng: &mut Rng) -> T {
    items[rng.below(items.len())].clone()
}

/// Changes a few tokens, to scraps, to names of the API, or to others of the text's own.
fn mutate(text: &str, rng: &mut Rng) -> String {
    let is_letter = |c: char| c.is_alphanumeric() || c == '_';
    let runs = text
        .split_inclusive(|c| !is_letter(c))
        .map(|run| run.split_at(run.find(|c| !is_letter(c)).unwrap_or(run.len())));
    let mut tokens: Vec<&str> =
        runs.flat_map(|(word, mark)| [word, mark]).filter(|token| !token.is_empty()).chain([""]).collect();
    let words: Vec<usize> =
        (0..tokens.len()).filter(|&at| tokens[at].starts_with(is_letter) || tokens[at].is_empty()).collect();
    for _ in 0..=rng.below(2) {
        let (anywhere, word) = (rng.below(tokens.len()), pick(&words, rng));
        match rng.below(8) {
            0 => tokens[anywhere] = "",
            1 => tokens[anywhere] = pick(SCRAPS, rng),
            2 | 3 => tokens[word] = pick(SCRAPS, rng),
            4 | 5 => tokens[word] = API.functions[rng.below(API.functions.len())].name,
            _ => tokens[word] = tokens[pick(&words, rng)],
        }
    }
    tokens.concat()
}

fn bundled() -> Vec<Arc<Ruleset>> {
    let load = |game: &Location| Ruleset::load_folder(game, Vec::new(), Default::default()).unwrap();
    project::games_in_reach(&Location::bundled("")).iter().map(load).collect()
}

fn show(error: impl Into<Error>) {
    assert!(!error.into().to_string().is_empty());
}

/// Parses a text both as one script and as a file of functions.
pub fn read_script(text: &str) {
    let snippet = Snippet::of_file(&Source::new("fuzz", text));
    parse_script(&snippet).err().into_iter().chain(parse_functions(&snippet).faults.pop()).for_each(show);
}

pub fn read_yaml(text: &str) {
    yaml::parse_document(&Source::new("fuzz", text)).err().into_iter().for_each(show);
}

pub fn type_move(game: &mut Game, text: &str) {
    let refused = game.play(text).err();
    assert!(refused.is_none_or(|error| error.code() == "illegal-move" && !error.to_string().is_empty()));
}

/// Draws the first few cards, if the look loads. That reads the markup of their texts.
pub fn draw_cards(rules: &Ruleset) {
    match Look::load(rules) {
        Ok(look) => {
            for card in 0..rules.cards.len().min(4) {
                roxmltree::Document::parse(&look.face_svg(rules, card, &Now::default())).unwrap();
            }
        }
        Err(error) => show(error),
    }
}

fn game_of(ruleset: &str) -> MemoryFiles {
    let mut files = MemoryFiles::default();
    files.insert("rulesets/game/ruleset.yaml", ruleset);
    files
}

/// Plays a little of the game called `game`, if it loads. The seed picks the moves.
pub fn load_and_play(files: &MemoryFiles, seed: u64) {
    let mut rng = Rng::new(seed);
    let played = Ruleset::load_from(files, "game", &Variant::default()).and_then(|rules| {
        rules.scripts.iter().for_each(|script| engine::verify(script).unwrap());
        let [referee, compiled] = [engine::Engine::Rhai, engine::Engine::Compiled].map(|engine| {
            let mut left = 0..12;
            Playthrough::of(&rules, engine, &Setup::default(), |mut moves| left.next().and(moves.pop()))
        });
        assert_eq!(referee.difference(&compiled).map(|fault| fault.message), None);
        let mut game = Game::new(rules, Setup::default())?;
        for _ in 0..12 {
            let moves = game.moves();
            moves.get(rng.below(moves.len().max(1))).map_or(Ok(()), |text| game.play(text))?;
        }
        game.view("p1")
    });
    if let Err(error) = played {
        assert!(!error.to_string().contains("write it more simply"), "Rhai refused what the checker wrote: {error}");
    }
}

#[test]
fn scripts_are_parsed_or_refused() {
    let scripts: Vec<_> =
        bundled().iter().flat_map(|rules| &rules.scripts).map(|script| script.source.text.clone()).collect();
    fuzz(1, |rng| mutate(&pick(&scripts, rng), rng), |text, _| read_script(text));
}

#[test]
fn yaml_is_read_or_refused() {
    let files: Vec<_> = bundled()
        .iter()
        .flat_map(|rules| rules.origin.content.files.clone())
        .filter(|(file, _)| file.is_yaml())
        .collect();
    let cut = |rng: &mut Rng| {
        let text = &pick(&files, rng).1.text;
        mutate(&text[..text.floor_char_boundary(rng.below(2000))], rng)
    };
    fuzz(1, cut, |text, _| read_yaml(text));
}

#[test]
fn a_changed_ruleset_is_refused_or_plays() {
    let whole = |rules: &Arc<Ruleset>| {
        (rules.origin.content.files.len() == 1).then(|| rules.origin.content.files[0].1.text.clone())
    };
    let rulesets = Vec::from_iter(bundled().iter().filter_map(whole));
    fuzz(
        10,
        |rng| mutate(&pick(&rulesets, rng), rng),
        |text, rng| load_and_play(&game_of(text), rng.below(1000) as u64),
    );
}

/// A chain of the API's calls on any values, which the checker refuses far more often than not.
fn expression(rng: &mut Rng, depth: usize) -> String {
    const VALUES: &str = r#"me p2 seats game.pile me.hand board hex pool in_play board.first board.cell("b2") hex.centre 0 2 -1 9223372036854775807 1.5 true () [] [1,2] "worth" "dot" "east" "go" "tags" game.list |x|x |x|true |x|x.worth"#;
    let value = |rng: &mut Rng| pick(&Vec::from_iter(VALUES.split(' ')), rng).to_string();
    let (function, inner) = (&API.functions[rng.below(API.functions.len())], |rng: &mut Rng| {
        if depth == 0 { value(rng) } else { expression(rng, depth - 1) }
    });
    let arguments = Vec::from_iter((1..function.parameters.len()).map(|_| value(rng))).join(", ");
    match rng.below(8) {
        0 => format!("({} {} {})", inner(rng), pick(&["+", "-", "&", "==", "in", "*", "<", ".."], rng), value(rng)),
        1 => format!("[{}, {}]{}", inner(rng), value(rng), pick(&["", "[0]", "[2]"], rng)),
        2 => format!("(if true {{ {} }} else {{ {} }})", inner(rng), value(rng)),
        _ => format!("{}.{}({arguments})", inner(rng), function.name),
    }
}

#[test]
fn any_use_of_the_api_is_refused_or_runs() {
    const RULES: &str = "format: 1\nplayers: 2\nboards: { board: { square: 3 }, hex: { hex: 1, stacks: true } }\n\
        zones: { pile: all, deck: nobody, discard: all, hand: { per: seat, seen_by: holder } }\nvars: { list: [1] }\n\
        kinds: { k: { fields: { worth: number, tags: { several_of: [a, b] } } } }\ncards: [{ id: dot, kind: k, worth: 1, tags: a }]\n\
        setup: board.row(1).create(pool, me); game.pile.create(pool); me.hand.create(pool);\nactions:\n  go: |\n    ";
    let files = game_of(&format!("{RULES}finish()"));
    let origin = Ruleset::load_from(&files, "game", &Variant::default()).unwrap().origin.clone();
    // Many are checked at once, to find the few that are worth a game of their own.
    let sound = |rng: &mut Rng| {
        let texts = Vec::from_iter((0..60).map(|index| expression(rng, index % 3)));
        let snippets = Vec::from_iter(texts.iter().map(|text| Snippet::of_file(&Source::new("fuzz", text))));
        let (_, probes) = crate::check::build_with_probes(origin.clone(), &snippets).unwrap();
        let passes = |error: &Error| {
            error.0.iter().all(|fault| fault.code == "side-effect" || fault.message.contains("gives no value"))
        };
        let mut kept = texts.iter().zip(probes).filter(|(_, probe)| probe.as_ref().err().is_none_or(passes));
        match kept.nth(rng.below(3)) {
            Some((text, Ok(_))) => format!("{RULES}say(`${{{text}}}`)"),
            other => format!("{RULES}{}", other.map_or("finish()", |(text, _)| text)),
        }
    };
    fuzz(10, sound, |text, rng| load_and_play(&game_of(text), rng.below(1000) as u64));
}

#[test]
fn a_typed_move_is_made_or_refused() {
    for rules in bundled() {
        let game = std::cell::RefCell::new(Game::new(rules.clone(), Setup::default()).unwrap());
        let typed = |rng: &mut Rng| {
            let mut game = game.borrow_mut();
            if game.seat().is_none() {
                *game = Game::new(rules.clone(), Setup { seed: rng.below(1000) as u64, ..Setup::default() }).unwrap();
            }
            let legal = pick(&game.moves(), rng);
            if rng.below(4) == 0 { legal } else { mutate(&legal, rng) }
        };
        fuzz(24, typed, |text, _| type_move(&mut game.borrow_mut(), text));
    }
}

#[test]
fn a_card_with_any_text_is_refused_or_drawn() {
    let text = "**Draw** {worth} cards, *then* pay \\*2 [coin].";
    let draw = |text: &str, _: &mut Rng| {
        let text = serde_json::Value::from(text);
        let mut files = game_of(&format!(
            "format: 1\nplayers: 2\nactions: {{ wait: {{}} }}\nkinds: {{ k: {{ fields: {{ worth: number }} }} }}\n\
            cards: [{{ id: dot, kind: k, worth: 1, text: {text} }}]"
        ));
        files.insert("rulesets/game/look.yaml", "format: 1\nsymbols: { coin: ● }");
        Ruleset::load_from(&files, "game", &Variant::default()).map_or_else(show, |rules| draw_cards(&rules));
    };
    fuzz(20, |rng| mutate(text, rng), draw);
}
