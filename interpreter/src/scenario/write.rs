//! A game so far as the text of a scenario.

use std::path::Path;

use serde_json::json;

use crate::content::files::{Location, absolute, relative};
use crate::content::{project, yaml};
use crate::game::header::Written;
use crate::game::{Game, Setup};
use crate::rules::Ruleset;
use crate::table::seat_name;

/// A step's key and its value: a seat and its move, or `expect` and a condition.
pub(crate) type WrittenStep = (String, String);

/// The moves made so far and then `last_steps`, for a file that is to lie in `folder`.
pub(crate) fn of_game(game: &Game, folder: &Path, about: &str, last_steps: &[WrittenStep]) -> String {
    let made = game.history.iter().map(|made| (seat_name(made.seat), made.text.clone()));
    of_steps(&game.rules, &game.setup, folder, about, &Vec::from_iter(made.chain(last_steps.iter().cloned())))
}

/// The same without a `Game`, as for one that fails before its first move.
pub(crate) fn of_steps(rules: &Ruleset, setup: &Setup, folder: &Path, about: &str, steps: &[WrittenStep]) -> String {
    let steps = Vec::from_iter(steps.iter().map(|(key, value)| json!({ key: value })));
    let (mut written, game) = (Written::new(rules, setup, folder, json!({ "steps": steps })), rules.folder());
    written.about = about;
    let by_name = project::find_game(rules.name(), &Location::disk(absolute(folder)));
    if !game.bundled && !by_name.is_ok_and(|found| found == *game) {
        written.game = relative(&game.path, folder);
    }
    yaml::write(&written)
}
