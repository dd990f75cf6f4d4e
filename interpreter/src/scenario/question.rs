//! Asking a table the value of an expression, for `expect` in a scenario and `?` in play.

use crate::check::{self, Probe};
use crate::content::node::Snippet;
use crate::diagnostic::{Diagnostic, Result, Source};
use crate::engine::log::{Log, Viewer};
use crate::engine::{Engine, Reader, Workspace};
use crate::game::Game;
use crate::rules::ScriptId;
use crate::rules::types::Type;
use crate::table::ids::Seat;

/// Who `me` is: the seat to move, or once the game is over the last to have had a turn.
fn me(game: &Game) -> Seat {
    game.decision.as_ref().map_or(game.table.active_seat(), |decision| decision.question.seat)
}

fn shown(reader: &mut Reader, script: ScriptId, me: Seat) -> Result<String> {
    let (value, ty) = (reader.call(script, me, &[])?, &reader.rules.scripts[script].returns);
    Ok(if matches!(ty, Type::Text(_)) { format!("\"{}\"", reader.show(value, ty)) } else { reader.show(value, ty) })
}

/// The value of a typed expression, after the lines of any trace and `debug` on the way to it.
pub(crate) fn answer(game: &Game, expression: &str) -> Result<Vec<String>> {
    let snippet = Snippet::of_file(&Source::new("?", expression));
    let (rules, mut probes) = check::build_with_probes(game.rules.origin.clone(), &[snippet])?;
    let (mut work, mut log) = (Workspace::lend(&rules, Engine::Rhai), Log::new(game.setup.trace));
    let reader = &mut Reader::new(&rules, &game.table, &mut work).with_log(Some(&mut log));
    let value = shown(reader, probes.remove(0)?.script, me(game))?;
    let printed = log.take_asides().into_iter().filter_map(|(_, entry)| entry.read(Viewer::Referee));
    Ok(printed.chain([value]).collect())
}

/// `reader` reads the game's table, with rules that hold the probe.
pub(super) fn expect(game: &Game, reader: &mut Reader, probe: &Probe) -> Result<()> {
    let (script, me) = (&reader.rules.scripts[probe.script], me(game));
    let (text, span) = (script.source.text.trim(), &script.source.span);
    if script.returns != Type::Bool {
        let value = shown(reader, probe.script, me)?;
        let fault = Diagnostic::error("type-mismatch", format!("`expect` takes a condition, and this is {value}"));
        return Err(fault.at(span).help("compare it with what it should be, using `==`").into());
    }
    if reader.call(probe.script, me, &[])? != 0 {
        return Ok(());
    }
    let mut fault = Diagnostic::error("expect-failed", format!("`{text}` does not hold")).at(span);
    for (name, &side) in ["left", "right"].iter().zip(probe.sides.iter().flatten()) {
        fault = fault.note(format!("the {name} side is {}", shown(reader, side, me)?));
    }
    Err(fault.into())
}
