//! How each table stands, for the host: its card in the lobby, and its rows in the sheet of results.

use serde_json::{Value as Json, json};

use crate::content::sheet::write::of_rows;
use crate::diagnostic::Error;
use crate::game::view::Viewer;
use crate::sitting::Sitting;
use crate::sitting::record::TableRecord;
use crate::sitting::scene::{self, Trust};
use crate::table::ids::Seat;

const HEADINGS: [&str; 7] = ["Table", "Game", "State", "Player", "Score", "Won", "Note"];

type ResultRow = [String; HEADINGS.len()];

/// One seat's part in a table's result.
struct SeatResult {
    /// `?` while it depends on a hidden card. `None` if the game has no score, or was not played.
    score: Option<String>,
    has_won: bool,
    has_conceded: bool,
}

fn has_conceded(sitting: &Sitting, seat: Seat) -> bool {
    sitting.game.moves_made().any(|made| made == (seat, "concede"))
}

fn state(sitting: &Sitting) -> String {
    let game = &sitting.game;
    if sitting.is_unplayed() {
        "Not played".into()
    } else if game.is_over() {
        let is_conceded = game.moves_made().next_back().is_some_and(|(_, text)| text == "concede");
        if is_conceded { "Conceded" } else { "Finished" }.into()
    } else if sitting.record.stopped {
        "Scored as it stood".into()
    } else if sitting.is_gathering() {
        "Choosing decks".into()
    } else if game.turns_begun() == 0 {
        "Opening".into()
    } else {
        format!("Turn {}", game.turns_begun())
    }
}

fn seat_results(sitting: &Sitting) -> Vec<SeatResult> {
    // Once there is a result it is the host's to know; until then the host may be a player.
    let viewer = if sitting.has_result() { Viewer::Referee } else { Viewer::Spectator };
    let (score, winners) = (sitting.game.seen_by(viewer).score(), sitting.winners().unwrap_or_default());
    let is_scored = !score.parts.is_empty() && !sitting.is_unplayed();
    let result = |seat: Seat| SeatResult {
        score: is_scored.then(|| score.total(seat).map_or("?".into(), |total| total.to_string())),
        has_won: winners.contains(&seat.to_string()),
        has_conceded: has_conceded(sitting, seat),
    };
    sitting.game.seats().map(result).collect()
}

/// A table's card in the lobby.
pub(super) fn summary(sitting: &Sitting, number: u32) -> Json {
    let record = &sitting.record;
    let seat = |(seat, result): (usize, SeatResult)| {
        json!({
            "name": record.name(seat),
            "bot": record.seats[seat].bot,
            "free": sitting.is_free(seat),
            "score": result.score,
            "won": result.has_won,
            "conceded": result.has_conceded,
        })
    };
    json!({
        "number": number,
        "title": sitting.game.rules.title,
        "state": state(sitting),
        "seats": Json::from_iter(seat_results(sitting).into_iter().enumerate().map(seat)),
        "links": record.keys,
        "over": sitting.game.is_over(),
        "stopped": record.stopped,
        "trouble": scene::trouble(sitting, Trust::Host),
        "fault": scene::fault(sitting, Trust::Host),
        "warnings": sitting.kit.warnings,
    })
}

pub(super) fn rows(sitting: &Sitting, number: u32) -> Vec<ResultRow> {
    let state = state(sitting);
    let row = |(seat, result): (usize, SeatResult)| {
        let won = if sitting.is_unplayed() {
            ""
        } else if result.has_won {
            "yes"
        } else {
            "no"
        };
        let mut notes = Vec::new();
        if result.has_conceded {
            notes.push("conceded");
        }
        if sitting.record.seats[seat].bot.is_some() {
            notes.push("a bot");
        }
        if sitting.fault.is_some() {
            notes.push("a script failed");
        }
        [
            number.to_string(),
            sitting.game.rules.title.to_string(),
            state.clone(),
            sitting.record.name(seat),
            result.score.unwrap_or_default(),
            won.into(),
            notes.join("; "),
        ]
    };
    seat_results(sitting).into_iter().enumerate().map(row).collect()
}

/// For a table that cannot be replayed. With no `record`, not even its players are known.
pub(super) fn rows_of_damaged(record: Option<&TableRecord>, error: &Error, number: u32) -> Vec<ResultRow> {
    let game = record.map(|record| record.recipe.game.clone()).unwrap_or_default();
    let names = match record {
        Some(record) => (0..record.seats.len()).map(|seat| record.name(seat)).collect(),
        None => vec![String::new()],
    };
    let row = |name| {
        let (score, won) = (String::new(), String::new());
        [number.to_string(), game.clone(), "Cannot be opened".into(), name, score, won, error.summary()]
    };
    names.into_iter().map(row).collect()
}

pub(super) fn csv(rows: impl Iterator<Item = ResultRow>) -> String {
    let rows = std::iter::once(HEADINGS.map(String::from)).chain(rows);
    String::from_utf8_lossy(&of_rows(rows.map(Vec::from))).into()
}
