//! Translations: the list of what can be translated, the Spanish example, and what `check` says of a translation.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::json;

use crate::support::{GAMES, Project, repository};

/// In these files any template or whole sentence is for players, however it comes to be a `Sentence`.
const SPEAKERS: [&str; 14] = [
    "engine/words/",
    "engine/run/",
    "game/reason.rs",
    "game/typed_move.rs",
    "game/refusal.rs",
    "game/aftermath.rs",
    "game/view/asking.rs",
    "game/view/story.rs",
    "sitting/scene.rs",
    "sitting/painter.rs",
    "sitting/mod.rs",
    "sitting/acts.rs",
    "web/room.rs",
    "web/joining.rs",
];

/// Each file's path under `src`, and its code without comments and tests.
fn sources(folder: &Path, found: &mut Vec<(String, String)>) {
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name =
            path.strip_prefix(repository().join("interpreter/src")).unwrap().to_string_lossy().replace('\\', "/");
        if path.is_dir() {
            sources(&path, found);
        } else if (name.ends_with(".rs") || name.ends_with(".js")) && !name.contains("tests") {
            let text = std::fs::read_to_string(&path).unwrap().replace("'\"'", "");
            let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines().map(str::trim);
            let lines = lines.filter(|line| !["//", "/*", "* "].iter().any(|mark| line.starts_with(mark)));
            found.push((name, Vec::from_iter(lines).join("\n").replace("\\\n", "").replace("(\n", "(")));
        }
    }
}

fn outside_holes(template: &str) -> String {
    template.split('{').map(|part| part.split_once('}').map_or(part, |(_, after)| after)).collect()
}

fn texts_for_players(name: &str, code: &str) -> Vec<String> {
    if name.ends_with(".js") {
        let calls = code.match_indices("t(\"").filter(|(at, _)| !code[..*at].ends_with(char::is_alphanumeric));
        return calls.map(|(at, _)| code[at + 3..].split('"').next().unwrap().into()).collect();
    }
    let code = code.replace("\\\"", "");
    let (pieces, mut texts) = (Vec::from_iter(code.split('"')), Vec::new());
    for pair in pieces.chunks_exact(2).filter(|_| !name.starts_with("cli/")) {
        let (before, text) = (pair[0], pair[1]);
        let is_said = ["Sentence::new(", "phrase(", ".say(", ".say_with("].iter().any(|call| before.ends_with(call));
        let has_hole = text.split('{').skip(1).any(|after| after.starts_with(char::is_lowercase));
        let is_sentence = text.starts_with(char::is_uppercase) && text.ends_with(['.', '?']);
        let is_speaker = SPEAKERS.iter().any(|speaker| name.starts_with(speaker)) && !before.ends_with("format!(");
        if is_said || (is_speaker && (has_hole || is_sentence)) {
            texts.push(text.into());
        }
    }
    texts
}

fn output(project: &Project, arguments: &str) -> (String, String) {
    let output = project.run(arguments);
    (output.stdout, output.stderr)
}

/// What `cardwright words` lists.
fn untranslated(project: &Project, arguments: &str) -> Vec<String> {
    let (list, said) = output(project, &format!("words {arguments}"));
    assert!(said.ends_with("to translate.\n"), "{said}");
    let keys = list.lines().filter_map(|line| line.strip_suffix(": \"\""));
    keys.map(|key| serde_json::from_str(key).unwrap()).collect()
}

fn spanish() -> Project {
    let project = Project::new();
    project.copy("examples/mods/spanish");
    project
}

#[test]
fn the_list_of_own_texts_is_what_the_source_says() {
    let alike = |text: &str| text.to_lowercase().replace('’', "'");
    let listed = untranslated(&Project::new(), "tic-tac-toe --only cardwright");
    let (known, mut files) = (BTreeSet::from_iter(listed.iter().map(|text| alike(text))), Vec::new());
    sources(&repository().join("interpreter/src"), &mut files);
    let mut said = BTreeSet::from_iter(files.iter().flat_map(|(name, code)| texts_for_players(name, code)));
    assert!(said.contains("That cell is taken.") && said.contains("Zoom in"));
    said.retain(|text| outside_holes(text).contains(char::is_alphabetic) && !known.contains(&alike(text)));
    let both = "engine/words/own_texts.txt and examples/mods/spanish/cardwright.yaml";
    assert!(said.is_empty(), "add these to {both}: {said:#?}");
    let is_written = |text: &&String| {
        let spellings = [text.to_string(), text.replace("{number}", "{}"), text.replace(" (action)", "")];
        spellings.iter().any(|spelling| files.iter().any(|(_, code)| code.contains(&format!("\"{spelling}\""))))
    };
    let gone = Vec::from_iter(listed.iter().filter(|text| !is_written(text)));
    assert!(gone.is_empty(), "take these out of {both}: {gone:#?}");
}

#[test]
fn the_spanish_example_has_every_text_and_no_other() {
    let project = spanish();
    assert_eq!(untranslated(&project, "phylogenome --mod examples/mods/spanish"), [""; 0]);
    let (summary, warnings) = output(&project, "check examples/mods/spanish");
    assert!(summary.ends_with("0 errors, 0 warnings.\n"), "{warnings}");
}

#[test]
fn a_games_list_is_a_mod_that_translates_it_once_it_is_filled_in() {
    let project = Project::new();
    for game in GAMES {
        let (list, _) = output(&project, &format!("words {game}"));
        project.write("all.yaml", list.replace(": \"\"\n", ": x\n"));
        // The mod's own name is new.
        assert_eq!(untranslated(&project, &format!("{game} --mod all.yaml")), ["all"], "{game}");
    }
}

#[test]
fn random_games_in_spanish_leave_no_english() {
    const ENGLISH: &str = "the is are and of on to in it you your that there with card cards turn draws play move \
        discard species hand deck cell left which where wins game generation scale lost";
    let (project, mut read) = (spanish(), String::new());
    let game = "phylogenome --mod examples/mods/spanish";
    // The bot plays at random, and the person tries a wrong move before ending each turn.
    let wrong = ["play quinoa", "play human 9,9", "move 0,0 0,1", "done", "discard koala", "play plague", "end 1"];
    for seed in 1..=3 {
        let lines = (0..60).map(|step| format!("{}\nend\n", wrong[(step + seed) % wrong.len()]));
        let arguments = format!("play {game} --seats human,random --seed {seed}");
        let said = project.run_with(&arguments, &String::from_iter(lines));
        read += said.stdout.split_once("`help`").unwrap().1.split_once('\n').unwrap().1;
    }
    // The drawn table stays English, with its notes on the cards that lie there.
    let is_not_drawn = |line: &&str| !line.contains(" (p1): ") && !line.contains(" (p2): ");
    let is_told = |line: &&str| line.ends_with(['.', '?']) || line.contains(". (") || line.starts_with("! ");
    let mut told = BTreeSet::from_iter(read.lines().filter(is_told).filter(is_not_drawn).map(String::from));
    for seed in 1..=3 {
        let start = json!({ "game": "phylogenome", "mods": ["examples/mods/spanish"], "seed": seed });
        let mut calls = vec![("start", start)];
        calls.extend(wrong.map(|text| ("move", json!({ "move": text }))));
        let replies = project.rpc(&calls);
        told.extend(replies.iter().filter_map(|reply| reply["error"]["data"]["reason"].as_str()).map(String::from));
    }
    for wanted in
        ["Se descarta", "se coloca en", "Esa carta no está en tu mano.", "! En peligro", "La partida ha terminado"]
    {
        assert!(told.iter().any(|line| line.contains(wanted)), "no `{wanted}` in {told:#?}");
    }
    let is_english = |word: &str| ENGLISH.split(' ').any(|english| english.eq_ignore_ascii_case(word));
    told.retain(|line| line.split(|c: char| !c.is_alphabetic()).any(is_english));
    assert!(told.is_empty(), "{told:#?}");
}

fn reason(project: &Project, made: &[&str], refused: &str) -> String {
    let mut calls = vec![("start", json!({ "game": "tic-tac-toe", "mods": ["words.yaml"] }))];
    calls.extend(made.iter().chain([&refused]).map(|text| ("move", json!({ "move": text }))));
    project.rpc(&calls).last().unwrap()["error"]["data"]["reason"].as_str().unwrap().into()
}

#[test]
fn cardwrights_own_words_serve_any_game_and_a_later_text_replaces_them() {
    let project = Project::new();
    project.write("words.yaml", "format: 1\nwords: spanish/cardwright.yaml");
    assert_eq!(reason(&project, &["mark b2"], "mark b2"), "Esa casilla está ocupada.");
    project.write("words.yaml", "format: 1\nwords: [spanish/cardwright.yaml, { That cell is taken.: Ocupada. }]");
    assert_eq!(reason(&project, &["mark b2"], "mark b2"), "Ocupada.");
    project.write("words.yaml", "format: 1\nlanguage: fr\nwords: { That cell is taken.: '' }");
    assert_eq!(reason(&project, &["mark b2"], "mark b2"), "That cell is taken.");
}

#[test]
fn a_template_may_be_translated_for_one_word() {
    let project = Project::new();
    let game = "players: 2\nzones: { pot: all }\nactions: { take: { when: '!game.pot.is_empty' }, pass: {} }";
    let words = "words: { pot: Topf, '{place} is empty.': '{place} ist leer.', 'the {name}': 'das {name}'";
    for (more, wanted) in [("", "Das Topf ist leer."), (", the pot: der Topf", "Der Topf ist leer.")] {
        project.write("rulesets/game/ruleset.yaml", format!("format: 1\n{game}\n{words}{more} }}"));
        let replies = project.rpc(&[("start", json!({ "game": "game" })), ("move", json!({ "move": "take" }))]);
        assert_eq!(replies[1]["error"]["data"]["reason"], wanted);
        assert!(!project.run("check game").stderr.contains("unused-words"));
    }
}

#[test]
fn check_points_at_a_wrong_hole_an_unused_text_and_a_wrong_language() {
    let project = Project::new();
    let words = "words:\n  \"{seat} is out.\": \"{sit} est éliminé.\"\n  That cel is taken.: Occupée.\n";
    project.write("words.yaml", format!("format: 1\nlanguage: fr\n{words}"));
    let (summary, said) = output(&project, "check tic-tac-toe --mod words.yaml");
    assert!(summary.ends_with("0 errors, 2 warnings.\n"), "{said}");
    let parts =
        ["[unknown-hole]", "words.yaml:4:", "`seat`", "[unused-words]", "words.yaml:5:", "`That cell is taken.`"];
    assert!(parts.iter().all(|part| said.contains(part)), "{said}");

    for (wrong, help) in [
        ("language: French", "such as `es`"),
        ("words: { Undo: {card} }", "double quotes"),
        ("words: lost.yaml", "words.yaml:2:"),
        ("words: ../far.yaml", "outside-folder"),
    ] {
        project.write("words.yaml", format!("format: 1\n{wrong}\n"));
        let (summary, said) = output(&project, "check tic-tac-toe --mod words.yaml");
        assert!(summary.contains("1 error") && said.contains(help), "{said}");
    }
}
