//! A game so far as a scenario.

use std::path::Path;

use serde_json::json;

use super::{run, snapshot};
use crate::content::names::is_one_word;
use crate::content::{project, yaml};
use crate::diagnostic::{Result, printable};
use crate::game::header::WrittenHeader;
use crate::game::{Game, Setup};
use crate::load::Variant;
use crate::rules::Ruleset;

/// A step's key and its value: a seat and its move, or `expect` and a condition.
pub(crate) type WrittenStep = (String, String);

/// For a file that is to lie in `folder`.
pub(crate) fn of_steps(rules: &Ruleset, setup: &Setup, folder: &Path, about: &str, steps: &[WrittenStep]) -> String {
    let steps = Vec::from_iter(steps.iter().map(|(key, value)| json!({ key: value })));
    let (game, edition) = (rules.folder(), rules.origin.content.edition());
    let is_latest = edition == game.latest_edition();
    let rest = if is_latest { json!({ "steps": steps }) } else { json!({ "edition": edition, "steps": steps }) };
    let folder = game.own(folder).absolute();
    let mut written = WrittenHeader::new(rules, setup, &folder, rest);
    written.about = about;
    let by_name = project::find_game(rules.name(), &folder);
    if !game.bundled && !by_name.is_ok_and(|found| found == *game) {
        written.game = game.named_from(&folder);
    }
    yaml::write(&written)
}

/// What came of keeping a game, in words for its designer.
pub(crate) enum Keeping {
    Written(String),
    NameRefused(String),
}

impl Keeping {
    pub fn into_words(self) -> String {
        let (Self::Written(words) | Self::NameRefused(words)) = self;
        words
    }
}

/// Writes a game into the project, with its snapshot unless it ends in the move that `failed`.
pub(crate) fn keep(game: &Game, name: &str, failed: Option<&str>) -> Result<Keeping> {
    let name = name.trim_end_matches(".yaml").split_whitespace().collect::<Vec<_>>().join("-");
    if name.is_empty() || !is_one_word(&name) {
        return Ok(Keeping::NameRefused("Name it with letters, digits and `-`, as in `double-score`.".into()));
    }
    let own = Some(game.rules.folder()).filter(|folder| !folder.bundled).and_then(project::project_of);
    let project = project::workspace_of(&game.rules.folder().own("")).or(own).unwrap_or(game.rules.folder().own("."));
    let file = project.join("snapshots").join(game.rules.name()).join(format!("{name}.yaml"));
    let shown = printable(&file.to_string());
    if file.is_file() {
        return Ok(Keeping::NameRefused(format!("There is already a `{shown}`. Choose another name.")));
    }
    let made = game.history.iter().map(|made| (made.seat.to_string(), made.text.clone()));
    let steps = Vec::from_iter(made.chain(last_steps(game, failed)));
    let text = of_steps(&game.rules, &game.setup, &file.parent().path, "", &steps);
    file.write(text.as_bytes())?;
    let played = run::play_all(std::slice::from_ref(&file), &Variant::default(), false).remove(0);
    let Some(transcript) = played.snapshot() else {
        let words = format!("Wrote `{shown}`. `cardwright test` will fail on it until the fault is mended.");
        return Ok(Keeping::Written(words));
    };
    snapshot::write(&file, &transcript)?;
    Ok(Keeping::Written(format!("Wrote `{shown}` and its snapshot. Add `- expect: …` steps for what should be true.")))
}

fn last_steps(game: &Game, failed: Option<&str>) -> Vec<WrittenStep> {
    if let Some((seat, text)) = game.seat().zip(failed) {
        return vec![(seat, text.into())];
    }
    // Something to start from, and for `test --mod` to hold the game to.
    let score = |seat| game.read(|reader| reader.score(seat)).ok();
    let expect = |seat| Some(("expect".into(), format!("{seat}.score == {}", score(seat)?)));
    game.table.seats().filter(|_| !game.rules.flow.score.is_empty()).filter_map(expect).collect()
}
