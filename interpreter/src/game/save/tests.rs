//! Saves across editions and edits. Each project lies in memory, and each later program is made up.

use std::sync::Arc;

use proptest::prelude::*;

use super::{Loaded, SaveWriter, Seating, WhichRules};
use crate::bots::Bot;
use crate::content::editions::tests::after_edits;
use crate::content::files::Location;
use crate::content::kept::KeptRules;
use crate::content::layers::Content;
use crate::content::memory::MemoryFiles;
use crate::content::{de, yaml};
use crate::diagnostic::{Result, Source};
use crate::game::{Game, Setup};
use crate::load::Variant;
use crate::rules::Ruleset;

const SPECIES: &str = "cards/phylogenome/species.yaml";
const WAITING: &str = "format: 1\nplayers: 2\nactions: { wait: {} }\n";

fn project(files: &[(&str, &str)]) -> Location {
    let mut memory = MemoryFiles::default();
    for (path, text) in files {
        memory.insert(path, *text);
    }
    Location::working_directory(Arc::new(memory))
}

/// A program in which species have come to score more, after which other built-in files have changed too.
fn in_a_later_program(here: &Location) -> Location {
    here.with_editions(after_edits(&[
        (SPECIES, "points: ", "points: 1"),
        ("cards/phylogenome/more.yaml", "", "format: 1\ncards: [{ id: lull, kind: event }]"),
        ("examples/mods/quick-start/mod.yaml", "about: ", "about: Now "),
    ]))
}

fn played(here: &Location, game: &str, mods: &[&str]) -> Game {
    let mods = mods.iter().map(|name| here.built_in_shown_as(name).unwrap_or_else(|| here.join(name))).collect();
    let folder = crate::content::project::find_game(game, here).unwrap();
    let mut game =
        Game::new(Ruleset::load_folder(&folder, mods, Default::default()).unwrap(), Setup::default()).unwrap();
    for _ in 0..12 {
        if let Some(chosen) = Bot::Random.choose(&game).unwrap() {
            game.make(chosen).unwrap();
        }
    }
    game
}

fn open(save: &str, here: &Location, which: WhichRules) -> Result<Loaded> {
    Loaded::from_text(save, here, which)
}

#[test]
fn a_save_finds_the_edition_of_its_built_in_game_base_set_or_mod() {
    let here = project(&[
        ("rulesets/class/ruleset.yaml", "format: 1\nextends: phylogenome\nname: Class"),
        ("rulesets/herd/ruleset.yaml", &format!("{WAITING}sets: [{{ set: ice-age, only: species, scripts: false }}]")),
        ("mods/mine.yaml", "format: 1\npatch: { cards: { maize: { name: Corn } } }"),
    ]);
    let later = in_a_later_program(&here);
    let with_other_set = here.with_editions(after_edits(&[("cards/ice-age/species.yaml", "name: ", "name: Old ")]));
    for (game, mods, later) in [
        ("phylogenome", &[][..], &later),
        ("phylogenome", &["mods/mine.yaml"], &later),
        ("phylogenome", &["(built in) examples/mods/quick-start"], &later),
        ("class", &[], &later),
        ("herd", &[], &with_other_set),
    ] {
        let save = played(&here, game, mods).save();
        assert_ne!(played(later, game, mods).save(), save, "a new game of {game} takes the latest");
        for which in [WhichRules::OfToday, WhichRules::AsSaved] {
            let loaded = open(&save, later, which).unwrap();
            assert!(loaded.changed.is_none(), "{game} {mods:?}");
            assert_eq!(loaded.game.save(), save);
        }
    }
}

#[test]
fn a_save_of_the_first_release_opens_under_its_edition() {
    let frozen = Location::disk(env!("CARGO_MANIFEST_DIR")).join("interpreter/tests/format-1/saves");
    for name in ["phylogenome.yaml", "phylogenome-with-mods.yaml"] {
        let save = frozen.join(name).source().unwrap();
        let loaded = open(&save.text, &in_a_later_program(&frozen), WhichRules::OfToday).unwrap();
        assert!(loaded.changed.is_none() && loaded.game.seat().is_none(), "{name}");
    }
}

#[test]
fn an_edited_mod_is_laid_over_the_edition_that_was_played_unless_it_needs_the_latest() {
    let with_mod = |patch: &str| project(&[("mine.yaml", &format!("format: 1\npatch: {{ cards: {{ {patch} }} }}"))]);
    let save = played(&with_mod("maize: { name: Corn }"), "phylogenome", &["mine.yaml"]).save();

    let loaded = open(&save, &in_a_later_program(&with_mod("maize: { name: Cob }")), WhichRules::OfToday).unwrap();
    assert!(loaded.changed.unwrap().message.ends_with("saved: `maize`: name from Corn to Cob"));

    let needs_latest = in_a_later_program(&with_mod("lull: { name: Calm }"));
    let error = open(&save, &needs_latest, WhichRules::OfToday).err().unwrap();
    assert!(error.code() == "save-differs" && error.summary().contains("`lull` is new"), "{error}");
    assert_eq!(open(&save, &needs_latest, WhichRules::AsSaved).unwrap().game.save(), save);
}

#[test]
fn a_save_keeps_every_layer_of_a_users_own_game() {
    let cards = |id: &str| format!("format: 1\ncards: [{{ id: {id}, kind: thing }}]");
    let here = project(&[
        (
            "a/rulesets/top/ruleset.yaml",
            "format: 1\nextends: middle\nsets: [near, empty, loose]\nscripts: [lib/f.rhai]",
        ),
        ("a/rulesets/top/lib/f.rhai", "fn one() { 1 }\r\n"),
        ("a/rulesets/top/cards/near/x.yaml", &cards("near")),
        ("a/rulesets/middle/ruleset.yaml", "format: 1\nextends: ../b/rulesets/base"),
        ("a/cards/empty/SOURCES.md", ""),
        ("a/cards/loose.csv", "\u{feff}id,kind\r\nloose,thing\r\n"),
        ("a/b/rulesets/base/ruleset.yaml", &format!("{WAITING}kinds: {{ thing: {{}} }}\nsets: [loose]")),
        ("a/b/cards/loose/y.yaml", &cards("far")),
        ("m/folder/mod.yaml", "format: 1\nsets: [more]"),
        ("m/folder/cards/more/z.yaml", &cards("of-folder")),
        ("m/file.yaml", "format: 1\nsets: [beside.csv]"),
        ("m/beside.csv", "id,kind\nbeside,thing"),
        ("sheet.csv", "id,kind\nof-sheet,thing"),
        ("a/cards/unused.yaml", "not for others to read"),
    ]);
    let game = played(&here, "a/rulesets/top", &["m/folder", "m/file.yaml", "sheet.csv"]);
    assert_eq!(game.rules.cards.len(), 6);
    let save = game.save();
    assert!(!save.contains("not for others"));

    let loaded = open(&save, &project(&[]), WhichRules::AsSaved).unwrap();
    assert!(loaded.changed.is_none());
    assert_eq!(loaded.game.save(), save, "saved again, it keeps the same rules and names the same files");
}

#[test]
fn kept_rules_reach_no_other_file_and_keep_every_limit() {
    let here = project(&[
        ("rulesets/game/ruleset.yaml", WAITING),
        ("rulesets/secret/ruleset.yaml", WAITING),
        ("cards/secret.yaml", "format: 1"),
        ("secret.rhai", ""),
        ("secret.txt", "1 secret"),
    ]);
    let save = played(&here, "game", &[]).save();
    let in_rules = |line: &str| save.replace("      players: 2\n", &format!("      players: 2\n      {line}\n"));
    let many_files = String::from_iter((0..crate::limits::KEPT_FILES).map(|number| format!("    f{number}: ''\n")));
    for (edited, code) in [
        (in_rules("extends: secret"), "unknown-game"),
        (in_rules("extends: /rulesets/secret"), "unknown-game"),
        (in_rules("sets: [secret]"), "missing-file"),
        (in_rules("scripts: [../../secret.rhai]"), "outside-folder"),
        (save.replace("  game: rulesets/game", "  game: ../rulesets/secret"), "missing-file"),
        (save.replace("  game: rulesets/game", "  game: rulesets/game\n  mods: [/cards/secret.yaml]"), "missing-file"),
        (save.replace("seed:", "decks: { p1: secret.txt }\nseed:"), "missing-file"),
        (in_rules("extends: ../rulesets/game"), "limit"),
        (in_rules(&format!("about: {}{}", "[".repeat(70), "]".repeat(70))), "limit"),
        (in_rules("setup: for i in 0..9 { while true {} }"), "limit"),
        (save.replace("  files:\n", &format!("  files:\n{many_files}")), "limit"),
        (save.replace("  files:\n", "  files_in_base64: { x: '?' }\n  files:\n"), "damaged-save"),
    ] {
        let error = open(&edited, &here, WhichRules::AsSaved).err().expect("refused");
        assert_eq!(error.code(), code, "{error}");
    }
}

#[test]
fn a_save_that_does_not_hold_its_rules_says_so() {
    let files = |ruleset: &str, remark: &str| {
        project(&[("rulesets/game/ruleset.yaml", ruleset), ("cards/big.yaml", &format!("format: 1\n#{remark}"))])
    };
    let ruleset = format!("{WAITING}sets: [big]\n");
    let here = files(&ruleset, &"x".repeat(crate::limits::KEPT_BYTES));
    let save = played(&here, "game", &[]).save();
    assert!(save.len() < 1000);
    assert!(open(&save, &files(&ruleset, ""), WhichRules::AsSaved).is_ok(), "they have not changed");
    let error = open(&save, &files(WAITING.replace("wait", "rest").as_str(), ""), WhichRules::AsSaved).err().unwrap();
    assert!(error.code() == "rules-not-kept" && error.summary().contains("too large"), "{error}");
}

#[test]
fn a_writer_that_follows_moves_and_undos_writes_what_a_new_one_would() {
    let rules = Ruleset::load("connect-four", &Variant::default()).unwrap();
    let mut game = Game::new(rules, Setup::default()).unwrap();
    let mut writer = SaveWriter::new(&game, &Location::disk(""));
    // A digit is a column, `<` takes a move back, and a space saves.
    for step in " 1 < 1 2 3 4 5 6 7 1 2 3 4 5 6 < <<< <7 <<65<4 <<<<<<<<< ".chars() {
        match step {
            ' ' => assert_eq!(writer.text(&game, &Seating::default()), game.save()),
            '<' => game.undo().unwrap(),
            column => game.play(&format!("drop {column}")).unwrap(),
        }
    }
    assert!(game.history.is_empty());
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_is_kept_to_the_byte(text in "([ \t\r\n#:'\"\\\\|>~-]|null|\n\n|---|[a\u{e9}\u{a0}\u{85}\u{2028}\u{feff}\u{1f600}\u{0}]){0,12}") {
        let mut memory = MemoryFiles::default();
        memory.insert("game/ruleset.yaml", format!("{WAITING}scripts: [any.rhai]"));
        memory.insert("game/any.rhai", text.as_str());
        let here = Location::working_directory(Arc::new(memory));
        let content = Content::load(&here.join("game"), &[]).unwrap();
        let kept = KeptRules::of(&content).unwrap();
        let written = yaml::write(&kept);
        let document = yaml::parse(&Source::new("save", &written)).unwrap();
        let read: KeptRules = de::read(&document).unwrap();
        prop_assert_eq!(read.read(&here).unwrap().files[1].0.bytes().unwrap(), text.as_bytes());
    }
}
