//! The commands in play that see through a game: `?`, `why` and `scenario`. Each gives the text to show.

use crate::diagnostic::{Diagnostic, Result, printable};
use crate::game::Game;
use crate::scenario::{question, write};

use super::style::{line, wrapped};

/// `None` if the line is no such command. `failed` is the move whose script has just failed, if one has.
pub(super) fn command(game: &Game, typed: &str, failed: Option<&str>) -> Option<Result<String>> {
    if let Some(expression) = typed.strip_prefix('?') {
        return Some(evaluate(game, expression.trim()));
    }
    match typed.split_once(char::is_whitespace).unwrap_or((typed, "")) {
        ("why", text) => Some(why(game, text.trim())),
        ("scenario", name) => Some(write::keep(game, name.trim(), failed).map(write::Keeping::into_words)),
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
            let read = game.reason_against(text).map(|reason| {
                wrapped(&format!("a player reads: {}", reason.sentence.translated(game.rules.translation())), 2)
            });
            Ok(rule.chain(read).fold(refusal(&error.0[0].message, &error.0[0]), |text, more| text + more.as_str()))
        }
        Err(error) => Err(error),
    }
}

/// Some words for a refusal, with its notes and help but without the source of the rule.
pub(super) fn refusal(words: &str, refusal: &Diagnostic) -> String {
    let more: String = refusal.notes.iter().chain(&refusal.help).map(|text| wrapped(text, 2)).collect();
    format!("{}{more}", wrapped(words, 0).trim_start())
}
