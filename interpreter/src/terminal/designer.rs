//! The commands in play that see through a game: `?`, `why` and `scenario`. Each gives the text to show.

use crate::content::files::{Location, write_atomically};
use crate::content::project;
use crate::diagnostic::{Diagnostic, Result, printable};
use crate::game::Game;
use crate::load::Variant;
use crate::scenario::write::{self, WrittenStep};
use crate::scenario::{question, run, snapshot};
use crate::table::seat_name;

use super::style::{line, wrapped};

/// `None` if the line is no such command. `failed` is the move whose script has just failed, if one has.
pub(super) fn command(game: &Game, typed: &str, failed: Option<&str>) -> Option<Result<String>> {
    if let Some(expression) = typed.strip_prefix('?') {
        return Some(evaluate(game, expression.trim()));
    }
    match typed.split_once(char::is_whitespace).unwrap_or((typed, "")) {
        ("why", text) => Some(why(game, text.trim())),
        ("scenario", name) => Some(keep_as_scenario(game, name.trim(), failed)),
        _ => None,
    }
}

fn evaluate(game: &Game, expression: &str) -> Result<String> {
    if expression.is_empty() {
        return Ok("Put an expression after it, as in `? p1.score`. `help` lists the commands.".into());
    }
    Ok(printable(&question::answer(game, expression)?.join("\n")))
}

fn why(game: &Game, text: &str) -> Result<String> {
    match game.find(text) {
        _ if text.is_empty() => Ok("Put a move after it, to learn what forbids that move.".into()),
        Ok(known) => Ok(format!("Nothing forbids `{}`: it is legal.", line(&game.spell(&known)))),
        Err(error) if error.code() == "illegal-move" => {
            let rule = error.0[0].span.iter().map(|span| wrapped(&format!("the rule is at {span}"), 2));
            Ok(rule.fold(refusal(&error.0[0]), |text, rule| text + rule.as_str()))
        }
        Err(error) => Err(error),
    }
}

/// A refusal for a player, without the source of the rule.
pub(super) fn refusal(refusal: &Diagnostic) -> String {
    let more: String = refusal.notes.iter().chain(&refusal.help).map(|text| wrapped(text, 2)).collect();
    format!("{}{more}", wrapped(&refusal.message, 0).trim_start())
}

/// Writes the scenario into the project, with its snapshot unless it ends in a fault.
pub(crate) fn keep_as_scenario(game: &Game, name: &str, failed: Option<&str>) -> Result<String> {
    let name = name.trim_end_matches(".yaml").split_whitespace().collect::<Vec<_>>().join("-");
    if name.is_empty() || !name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c)) {
        return Ok("Name it with letters, digits and `-`, as in `scenario double-score`.".into());
    }
    let own = Some(game.rules.folder()).filter(|folder| !folder.bundled).and_then(project::project_of);
    let project = project::workspace_of(&Location::disk("")).or(own).unwrap_or(Location::disk("."));
    let file = project.join("snapshots").join(game.rules.name()).join(format!("{name}.yaml"));
    let shown = line(&file.to_string());
    if file.path.exists() {
        return Ok(format!("There is already a `{shown}`. Choose another name."));
    }
    let text = write::of_game(game, &file.parent().path, "", &last_steps(game, failed));
    write_atomically(&file.path, text.as_bytes())?;
    let played = run::play_all(std::slice::from_ref(&file), &Variant::default(), false).remove(0);
    let Some(transcript) = played.snapshot() else {
        return Ok(format!("Wrote `{shown}`. `cardwright test` will fail on it until the fault is mended."));
    };
    snapshot::write(&file, &transcript)?;
    Ok(format!("Wrote `{shown}` and its snapshot. Add `- expect: …` steps for what should be true."))
}

fn last_steps(game: &Game, failed: Option<&str>) -> Vec<WrittenStep> {
    if let Some((seat, text)) = game.seat().zip(failed) {
        return vec![(seat, text.into())];
    }
    // Something to start from, and for `test --mod` to hold the game to.
    let mut run = game.inspect();
    let expect = |seat| Some(("expect".into(), format!("{}.score == {}", seat_name(seat), run.score(seat).ok()?)));
    game.table.seats().filter(|_| !game.rules.flow.score.is_empty()).filter_map(expect).collect()
}
