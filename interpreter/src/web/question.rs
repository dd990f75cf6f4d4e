//! A seat's decision for the page: each legal move as words, and for each word the spots that stand for it.

use std::hash::{DefaultHasher, Hash, Hasher};

use indexmap::IndexSet;
use serde::Serialize;
use serde_json::{Value as Json, json};

use super::scene::{card_spot, cell_spot, var_spot};
use super::sitting::Sitting;
use crate::engine::moves::Move;
use crate::engine::show::capitalised;
use crate::game::Game;
use crate::game::view::{Asked, CardPointer, Datum, Ground, Layout, Pointer, QuestionView, VarHolder, WordView};
use crate::rules::types::Type;
use crate::rules::{Argument, Ruleset};
use crate::table::ids::{Cell, Seat};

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

/// `seat` is the one that is asked.
pub(super) fn describe(sitting: &Sitting, layout: &Layout, seat: Seat, question: &QuestionView) -> Json {
    let rules = &*sitting.game.rules;
    // Words that differ in nothing that the page is told are sent once.
    let mut words = IndexSet::new();
    let sent_as =
        Vec::from_iter(question.words.iter().map(|word| words.insert_full(pointable(rules, layout, seat, word)).0));
    let moves = question.moves.iter().map(
        |known| json!({ "verb": known.verb, "words": Vec::from_iter(known.words.iter().map(|&word| sent_as[word])) }),
    );
    let (mut actions, mut answers) = (Vec::new(), None);
    match &question.asked {
        Asked::Action { actions: offered, .. } => actions.extend(offered.iter().map(|&index| {
            let (verb, action) = (&rules.actions.keys()[index], &rules.actions[index]);
            let takes = action.play.arguments.first().and_then(thing);
            json!({ "verb": verb, "text": action.text, "takes": takes, "plays": action.plays_card })
        })),
        Asked::Reaction { signal, values } => answers = Some(signal_json(rules, *signal, values)),
        Asked::Value => {}
    }
    json!({
        "ticket": sitting.ticket,
        "sealed": matches!(question.asked, Asked::Action { is_sealed: true, .. }),
        "actions": actions,
        "answers": answers,
        "words": words,
        "moves": Json::from_iter(moves),
    })
}

fn thing(argument: &Argument) -> Option<&'static str> {
    match argument.ty {
        Type::Card(_) => Some("card"),
        Type::Cell => Some("cell"),
        _ => None,
    }
}

/// What a reaction would answer, in words and as cards.
fn signal_json(rules: &Ruleset, signal: usize, values: &[Datum]) -> Json {
    let name = capitalised(&rules.signals.keys()[signal].replace('_', " "));
    let parts = Vec::from_iter(values.iter().map(|value| value.plain(rules)));
    let known_card = |value: &Datum| match value {
        Datum::Card { face, .. } => Some(&rules.cards[*face].id),
        _ => None,
    };
    let cards = Vec::from_iter(values.iter().filter_map(known_card));
    json!({ "text": format!("{name}: {}", parts.join(", ")), "cards": cards })
}

fn pointable(rules: &Ruleset, layout: &Layout, seat: Seat, word: &WordView) -> Pointable {
    let asks = word.argument.as_deref().unwrap_or_default();
    let (mut label, mut card) = (Some(word.text.clone()), None);
    let spots = match &word.points_at {
        Pointer::Cell(cell) => {
            label = None;
            vec![cell_spot(rules, *cell)]
        }
        Pointer::Card(CardPointer { spot: Some(spot), copies, .. }) => {
            label = None;
            let mut spots = Vec::from_iter(copies.iter().chain([spot]).map(|spot| card_spot(rules, spot)));
            spots.sort();
            spots
        }
        Pointer::Card(CardPointer { known: Some(known), .. }) => {
            let printed = known.printed(rules);
            (label, card) = (Some(printed.name.to_string()), Some(printed.id.to_string()));
            Vec::new()
        }
        Pointer::List(_) => Vec::new(),
        Pointer::Number(number) if asks == "column" => {
            empty_cells(rules, layout, |cell| cell.position().0 + 1 == *number)
        }
        Pointer::Number(number) if asks == "row" => empty_cells(rules, layout, |cell| cell.position().1 + 1 == *number),
        Pointer::Number(number) => dice_showing(rules, layout, seat, *number),
        Pointer::Text => {
            layout.vars.iter().filter(|var| var.name == word.text).map(|var| var_spot(&var.name)).collect()
        }
        Pointer::Card(_) | Pointer::Other => Vec::new(),
    };
    Pointable { text: word.text.clone(), asks: asks.replace('_', " "), spots, label, card }
}

/// The spots of the empty cells in one line of the board. With several boards there is no telling which is meant.
fn empty_cells(rules: &Ruleset, layout: &Layout, is_in_line: impl Fn(Cell) -> bool) -> Vec<String> {
    let Some(board) = layout.boards.first().filter(|_| rules.boards.len() == 1) else { return Vec::new() };
    let is_empty = |cell: Cell| layout.cards_in(Ground::Cell(cell)).is_empty();
    let cells = board.id.cells(rules).filter(|&cell| is_in_line(cell) && is_empty(cell));
    cells.map(|cell| cell_spot(rules, cell)).collect()
}

/// The spots of the shared dice, and the seat's own, that show a number.
fn dice_showing(rules: &Ruleset, layout: &Layout, seat: Seat, number: i64) -> Vec<String> {
    let mut spots = Vec::new();
    for var in &layout.vars {
        let is_at_hand = var.holder == VarHolder::Game || var.holder == VarHolder::Seat(seat);
        if var.declared(rules).dice && is_at_hand {
            let showing = var.value.items().iter().enumerate().filter(|(_, die)| **die == Datum::Number(number));
            spots.extend(showing.map(|(index, _)| format!("{}/{index}", var_spot(&var.name))));
        }
    }
    spots
}

/// A move that the seat to move may send: a listed one, or `concede`. Otherwise why not, in words for that seat.
pub(super) fn find(game: &Game, text: &str) -> Result<Move, String> {
    match game.find(text) {
        Ok(found) if game.is_offered(&found) => Ok(found),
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
pub(super) fn undo_ticket(sitting: &Sitting, seat: Seat) -> String {
    let mut hasher = DefaultHasher::new();
    for (_, text) in sitting.game.moves_made().filter(|&(mover, _)| mover == seat) {
        text.hash(&mut hasher);
    }
    format!("{:x}", hasher.finish())
}
