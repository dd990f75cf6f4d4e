//! A user's scenario outlives a change to a built-in game: it names its edition, or is tried under each.

use super::run::{Played, play_all};
use super::{Scenario, snapshot};
use crate::content::de;
use crate::content::editions::FIRST_EDITION;
use crate::content::files::Location;
use crate::content::node::Node;
use crate::diagnostic::{Diagnostic, Result};
use crate::load::Variant;

/// What a scenario must do to pass under an edition.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum HeldTo {
    Assertions,
    /// Its snapshot too, if it has one.
    AssertionsAndSnapshot,
}

/// The value of `edition` in the scenario at `file`.
pub(super) fn read_number(named: &Node, file: &Location) -> Result<usize> {
    let (number, latest) = (de::read::<usize>(named)?, file.latest_edition());
    if (FIRST_EDITION..=latest).contains(&number) {
        return Ok(number);
    }
    let message = format!("the built-in games have no edition {number}; the latest is {latest}");
    let help = "correct the number, leave `edition` out, or install a newer Cardwright";
    Err(Diagnostic::error("unknown-edition", message).at(&named.span).help(help).into())
}

/// As [`play_all`], but a scenario that fails is tried under each earlier edition, the newest first. If it passes under
/// none, what came of the latest stands.
pub(crate) fn play_in_any(files: &[Location], variant: &Variant, trace: bool, held_to: HeldTo) -> Vec<Played> {
    let mut all = play_all(files, variant, trace);
    let latest = files.first().map_or(FIRST_EDITION, Location::latest_edition);
    for edition in (FIRST_EDITION..latest).rev() {
        let is_failing =
            |&index: &usize| !passes(&files[index], &all[index], held_to) && may_fall_back(&files[index], &all[index]);
        let failing = Vec::from_iter((0..files.len()).filter(is_failing));
        let in_edition = Vec::from_iter(failing.iter().map(|&index| files[index].in_edition(edition)));
        for (index, played) in failing.into_iter().zip(play_all(&in_edition, variant, trace)) {
            if passes(&files[index], &played, held_to) {
                all[index] = Played { fell_back_to: Some(edition), ..played };
            }
        }
    }
    all
}

fn passes(file: &Location, played: &Played, held_to: HeldTo) -> bool {
    let Some(transcript) = played.snapshot() else { return false };
    match held_to {
        HeldTo::Assertions => true,
        HeldTo::AssertionsAndSnapshot => snapshot::read(file).ok().flatten().is_none_or(|kept| kept == transcript),
    }
}

/// The built-in scenarios are of the latest edition, and a game that uses no built-in file is the same in all.
fn may_fall_back(file: &Location, played: &Played) -> bool {
    let names_edition = || Scenario::read(file).is_ok_and(|scenario| scenario.edition.is_some());
    let may_differ = played.game.as_ref().is_none_or(|game| game.rules.origin.content.uses_built_in_files());
    !file.bundled && may_differ && !names_edition()
}

/// For a scenario that passes only under an earlier edition.
pub(crate) fn note(file: &Location, edition: usize) -> Diagnostic {
    let latest = file.latest_edition();
    let message =
        format!("`{file}` passes under edition {edition} of the built-in games, and not under the latest, {latest}");
    let help = format!("add `edition: {edition}` to keep it so, or `edition: {latest}` to see what differs");
    Diagnostic::warning("earlier-edition", message).help(help)
}
