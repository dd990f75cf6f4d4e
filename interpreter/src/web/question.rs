//! A seat's decision for the page: each legal move as words, and for each word the spots that stand for it.

use std::hash::{DefaultHasher, Hash, Hasher};

use indexmap::IndexSet;
use serde::Serialize;
use serde_json::{Value as Json, json};

use super::scene::{card_spot, cell_spot, var_spot};
use super::sitting::Sitting;
use crate::content::spec::{Per, Spelt};
use crate::engine::Run;
use crate::engine::log::Viewer;
use crate::engine::moves::{Asks, Choice, Move, Spelling, Word};
use crate::engine::show::{capitalised, spell_word};
use crate::game::{Game, view};
use crate::rules::Argument;
use crate::rules::types::Type;
use crate::table::geometry::position;
use crate::terminal::cards::plain;
use crate::terminal::picker::argument_name;
use crate::value::{NONE, Value};

#[derive(PartialEq, Eq, Hash, Serialize)]
struct Pointable {
    text: String,
    /// The argument's name.
    asks: String,
    spots: Vec<String>,
    /// What its button says, if pointing at the table is not enough.
    label: Option<String>,
    /// The id of a card to draw on the button.
    card: Option<String>,
}

/// `None` unless the seat is to move.
pub(super) fn describe(sitting: &Sitting, seat: Value) -> Option<Json> {
    let (game, rules) = (&sitting.game, &*sitting.game.rules);
    let asked = sitting.question().filter(|question| question.seat == seat)?;
    let mut run = game.inspect();
    let readings = view::readings(&mut run);
    // Thousands of moves share a few words, which are sent once.
    let (mut words, mut moves) = (IndexSet::new(), Vec::new());
    for known in &game.decision.as_ref()?.moves {
        let mut index = |(place, word)| {
            let asks = argument_name(&run, known, place).unwrap_or("");
            words.insert_full(pointable(&run, &readings, seat, word, asks)).0
        };
        let indices = Vec::from_iter(known.words.iter().enumerate().map(&mut index));
        moves.push(json!({ "verb": run.text(known.verb), "words": indices }));
    }
    let (mut actions, mut answers) = (Vec::new(), None);
    match &asked.asks {
        Asks::Action { actions: offered, .. } => actions.extend(offered.iter().map(|&index| {
            let action = &rules.actions[index];
            let takes = action.play.arguments.first().and_then(thing);
            json!({ "verb": run.text(action.verb), "text": action.text, "takes": takes, "plays": action.plays_card })
        })),
        Asks::Reaction { signal, values } => answers = Some(signal_json(&run, *signal, values, Viewer::Seat(seat))),
        Asks::Value { .. } => {}
    }
    Some(json!({
        "ticket": sitting.ticket,
        "sealed": matches!(asked.asks, Asks::Action { sealed: true, .. }),
        "actions": actions,
        "answers": answers,
        "words": words,
        "moves": moves,
    }))
}

fn thing(argument: &Argument) -> Option<&'static str> {
    match argument.ty {
        Type::Card(_) => Some("card"),
        Type::Cell => Some("cell"),
        _ => None,
    }
}

/// What a reaction would answer, in words and as cards.
fn signal_json(run: &Run, signal: usize, values: &[Value], viewer: Viewer) -> Json {
    let (name, declared) = run.rules.signals.get_index(signal).expect("checked");
    let members = if let Type::Record(members) = &declared.ty { &members[..] } else { &[] };
    let parts = Vec::from_iter(members.iter().zip(values).map(|((_, ty), &value)| plain(run, value, ty, viewer)));
    let cards = members.iter().zip(values).filter(|((_, ty), card)| matches!(ty, Type::Card(_)) && **card != NONE);
    let known = cards.filter(|(_, card)| viewer.is_among(run.knowers(**card))).map(|(_, &card)| &run.face(card).id);
    let text = format!("{}: {}", capitalised(&name.replace('_', " ")), parts.join(", "));
    json!({ "text": text, "cards": Vec::from_iter(known) })
}

fn pointable(run: &Run, readings: &[view::Reading], seat: Value, word: &Word, asks: &str) -> Pointable {
    let (rules, table) = (run.rules, &run.table);
    let text = spell_word(rules, table, word);
    let spot = |card| card_spot(rules, table, card);
    let (mut label, mut card) = (Some(text.clone()), None);
    let spots = match word.spelling {
        Spelling::Cell => {
            label = None;
            vec![cell_spot(rules, word.value)]
        }
        Spelling::Card(_) | Spelling::FaceDown if spot(word.value).is_some() => {
            label = None;
            // Copies that read the same are one move, and any of them will do.
            let is_copy = |&other: &Value| {
                word.spelling == Spelling::Card(Spelt::Id)
                    && table.place(other) == table.place(word.value)
                    && run.face(other).id == run.face(word.value).id
                    && Viewer::Seat(seat).is_among(run.knowers(other))
            };
            let copies = (0..table.pieces.len() as Value).filter(|card| *card == word.value || is_copy(card));
            let mut spots = Vec::from_iter(copies.filter_map(spot));
            spots.sort();
            spots
        }
        Spelling::Card(_) => {
            let face = run.face(word.value);
            (label, card) = (Some(face.name.to_string()), Some(face.id.to_string()));
            Vec::new()
        }
        Spelling::Number if matches!(asks, "column" | "row") => {
            let line = |cell: Value| if asks == "row" { position(cell).1 } else { position(cell).0 } + 1;
            let cells = rules.boards.first().filter(|_| rules.boards.len() == 1).map(|board| &board.shape.cells);
            cells
                .into_iter()
                .flatten()
                .filter(|&&cell| line(cell) == word.value && table.occupant(cell).is_none())
                .map(|&c| cell_spot(rules, c))
                .collect()
        }
        Spelling::Number => {
            let is_at_hand =
                |r: &&view::Reading| rules.vars[r.var].dice && (rules.vars[r.var].per == Per::Game || r.holder == seat);
            let dice = readings.iter().filter(is_at_hand).flat_map(|reading| {
                let showing = run.heap.get(&reading.value).iter().enumerate().filter(|(_, die)| **die == word.value);
                showing.map(|(index, _)| format!("{}/{index}", var_spot(&reading.name)))
            });
            dice.collect()
        }
        Spelling::Text => readings.iter().filter(|reading| reading.name == text).map(|r| var_spot(&r.name)).collect(),
        _ => Vec::new(),
    };
    Pointable { text, asks: asks.replace('_', " "), spots, label, card }
}

/// A move that the seat to move may send: a listed one, or `concede`. Otherwise why not, in words for that seat.
pub(super) fn find(game: &Game, text: &str) -> Result<Move, String> {
    match game.find(text) {
        Ok(found) if found.choice == Choice::Concede || game.decision.iter().any(|d| d.moves.contains(&found)) => {
            Ok(found)
        }
        Err(error) if error.code() == "illegal-move" => {
            let refusal = &error.0[0];
            let reason = refusal.message.split_once("`: ").map_or(&*refusal.message, |(_, reason)| reason);
            let sentences = std::iter::once(format!("{}.", capitalised(reason))).chain(refusal.notes.clone());
            Err(Vec::from_iter(sentences).join(" "))
        }
        _ => Err("That move is not open to you.".into()),
    }
}

/// Stands for this seat's own moves so far, so that a second click takes back no second move.
pub(super) fn undo_ticket(sitting: &Sitting, seat: Value) -> String {
    let mut hasher = DefaultHasher::new();
    sitting.game.history.iter().filter(|made| made.seat == seat).for_each(|made| made.text.hash(&mut hasher));
    format!("{:x}", hasher.finish())
}
