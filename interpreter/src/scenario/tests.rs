use std::sync::Arc;

use super::editions::{HeldTo, play_in_any};
use super::run::Played;
use super::write::of_steps;
use crate::content::editions::tests::after_edits;
use crate::content::files::Location;
use crate::content::memory::MemoryFiles;
use crate::load::Variant;

const SCENARIO: &str = "format: 1\ngame: tic-tac-toe\nsteps:\n- p1: mark a1\n";
const RULESET: &str = "examples/rulesets/tic-tac-toe/ruleset.yaml";

fn today() -> usize {
    Location::bundled("").latest_edition()
}

/// Plays it in a program whose latest edition has one of the built-in game's texts replaced.
fn play_after_edit(scenario: &str, snapshot: Option<&str>, (from, to): (&str, &str), held_to: HeldTo) -> Played {
    let mut files = MemoryFiles::default();
    files.insert("one.yaml", scenario);
    if let Some(snapshot) = snapshot {
        files.insert("one.snap", snapshot);
    }
    let here = Location::working_directory(Arc::new(files)).with_editions(after_edits(&[(RULESET, from, to)]));
    play_in_any(&[here.join("one.yaml")], &Variant::default(), false, held_to).remove(0)
}

fn play_with_verb_renamed(scenario: &str) -> Played {
    play_after_edit(scenario, None, ("  mark:", "  put:"), HeldTo::AssertionsAndSnapshot)
}

#[test]
fn a_scenario_that_fails_only_under_the_latest_edition_passes_and_says_under_which() {
    let played = play_with_verb_renamed(SCENARIO);
    assert_eq!((played.faults.len(), played.fell_back_to), (0, Some(today())));
    let note = super::editions::note(&Location::disk("one.yaml"), 1);
    assert!(note.code == "earlier-edition" && note.help.unwrap().contains("add `edition: 1`"));

    let played = play_with_verb_renamed(&SCENARIO.replace("mark", "put"));
    assert_eq!((played.faults.len(), played.fell_back_to), (0, None));

    let played = play_with_verb_renamed(&format!("{SCENARIO}- expect: 'false'"));
    assert_eq!((played.faults[0].code, played.fell_back_to), ("illegal-move", None), "it fails under all");
}

#[test]
fn a_scenario_that_names_its_edition_is_played_under_that_alone() {
    let naming = |edition: usize| play_with_verb_renamed(&format!("{SCENARIO}edition: {edition}"));
    let played = naming(today());
    assert_eq!((played.faults.len(), played.fell_back_to), (0, None));
    assert_eq!(naming(today() + 1).faults[0].code, "illegal-move");
    assert_eq!(naming(today() + 2).faults[0].code, "unknown-edition");

    let game = played.game.unwrap();
    let written = of_steps(&game.rules, &game.setup, "".as_ref(), "", &[]);
    assert!(written.contains(&format!("edition: {}\n", today())), "{written}");
}

#[test]
fn a_snapshot_of_an_earlier_edition_holds_until_it_is_to_be_updated() {
    let accepted = play_with_verb_renamed(SCENARIO).snapshot().unwrap();
    let edit = ("actions:", "opening: say(\"Begin.\")\nactions:");
    let played = play_after_edit(SCENARIO, Some(&accepted), edit, HeldTo::AssertionsAndSnapshot);
    assert_eq!((played.snapshot().as_ref(), played.fell_back_to), (Some(&accepted), Some(today())));
    let played = play_after_edit(SCENARIO, Some(&accepted), edit, HeldTo::Assertions);
    assert!(played.fell_back_to.is_none() && played.snapshot().unwrap().contains("Begin."));
}
