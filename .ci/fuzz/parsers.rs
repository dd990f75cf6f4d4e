//! Gives libFuzzer's inputs to the parser that `FUZZ_TARGET` names. Each input may be refused, but none may panic.
//! All the targets share one program, because an instrumented one is slow to build.

#![no_main]

use std::sync::{Arc, LazyLock};

use cardwright::{Game, MemoryFiles, Ruleset, Setup, Variant};
use cardwright::{draw_cards, load_and_play, read_script, read_yaml, type_move};

static TARGET: LazyLock<String> = LazyLock::new(|| std::env::var("FUZZ_TARGET").unwrap_or_default());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    match TARGET.as_str() {
        // These two only parse, so they get through many more inputs than those that load a game.
        "syntax" => read_script(&text),
        "yaml" => read_yaml(&text),
        "script" => script(&text),
        "ruleset" => load_and_play(&starter_with("rulesets/game/ruleset.yaml", bytes), 0),
        "cards" => load_and_play(&starter_with("cards/my-game/events.yaml", bytes), 0),
        "sheet" => load_and_play(&starter_with("cards/my-game/animals.csv", bytes), 0),
        "deck" => deck(&text),
        "moves" => moves(&text),
        "text" => card_text(&text),
        _ => {
            eprintln!("set FUZZ_TARGET to syntax, yaml, script, ruleset, cards, sheet, deck, moves or text");
            std::process::exit(2);
        }
    }
});

/// The game of a new project, with one file added or replaced.
fn starter_with(path: &str, contents: impl Into<Vec<u8>>) -> MemoryFiles {
    let mut files = MemoryFiles::default();
    files.insert("rulesets/game/ruleset.yaml", include_str!("../../interpreter/starter/ruleset.yaml"));
    files.insert("cards/my-game/animals.csv", include_str!("../../interpreter/starter/animals.csv"));
    files.insert(path, contents);
    files
}

/// The starter game with one event, which has a text under this key.
fn starter_with_event(key: &str, text: &str) -> MemoryFiles {
    let block = text.replace('\n', "\n    ");
    let card = format!("format: 1\nkind: event\ncards:\n- id: storm\n  limit: 3\n  {key}: |2-\n    {block}");
    starter_with("cards/my-game/events.yaml", card)
}

fn script(text: &str) {
    let files = if text.contains("fn ") {
        starter_with("rulesets/game/rules.rhai", text)
    } else {
        starter_with_event("effect", text)
    };
    load_and_play(&files, 0);
}

fn card_text(text: &str) {
    let mut files = starter_with_event("text", text);
    files.insert("cards/my-game/animals.csv", "Name,Points,Habitat\n");
    files.insert("rulesets/game/look.yaml", "format: 1\nsymbols: { coin: ● }");
    match Ruleset::load_from(&files, "game", &Variant::default()) {
        Ok(rules) => draw_cards(&rules),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
}

fn bundled(game: &str) -> Arc<Ruleset> {
    Ruleset::load(game, &Variant::default()).unwrap()
}

fn deck(list: &str) {
    thread_local! {
        static RULESETS: [Arc<Ruleset>; 2] = ["skirmish", "phylogenome"].map(bundled);
    }
    for rules in RULESETS.with(Clone::clone) {
        let mut setup = Setup::default();
        setup.decks.insert("p1".into(), list.into());
        if let Err(error) = Game::new(rules, setup) {
            assert!(!error.to_string().is_empty());
        }
    }
}

/// The first line names a game, and each other line is a move.
fn moves(text: &str) {
    const NAMES: [&str; 8] =
        ["branch-lines", "chess", "hearts", "klondike", "liars-dice", "meadows", "phylogenome", "skirmish"];
    thread_local! {
        static GAMES: [Game; 8] = NAMES.map(|name| Game::new(bundled(name), Setup::default()).unwrap());
    }
    let mut lines = text.lines();
    let Some(index) = lines.next().and_then(|first| NAMES.iter().position(|name| *name == first)) else { return };
    let mut game = GAMES.with(|games| games[index].clone());
    for line in lines {
        if game.seat().is_some() {
            type_move(&mut game, line);
        }
    }
}
