//! A seat's decision for the page: each legal move as words, and for each word the spots that stand for it.

use std::hash::{DefaultHasher, Hash, Hasher};

use indexmap::IndexSet;
use serde::Serialize;
use serde_json::{Value as Json, json};

use super::Sitting;
use super::at_once::OpenQuestion;
use super::scene::in_words;
use super::spots::{card_spot, cell_spot, gap_spot, var_spot, zone_spot};
use super::tiles::OnTile;
use crate::engine::moves::Move;
use crate::game::Game;
use crate::game::view::{
    Asked, CardPointer, Concern, Datum, Ground, Layout, ListPointer, MoveView, Pointer, QuestionView, Sentence,
    VarHolder, Viewer, WordView,
};
use crate::render::{CardRow, Look};
use crate::rules::types::Type;
use crate::rules::{Argument, Ruleset};
use crate::table::ids::{Cell, Seat};

#[derive(Default, PartialEq, Eq, Hash, Serialize)]
struct Pointable {
    /// Empty for a list, and for the gap at the end of a row, which a move names by its verb alone.
    text: String,
    /// What the player is asked, where this is an answer.
    asks: String,
    spots: Vec<String>,
    /// What its button says, if pointing at the table is not enough.
    label: Option<String>,
    /// The id of a card to draw on the button.
    card: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    list: Option<PointableList>,
    #[serde(skip_serializing_if = "Option::is_none")]
    on_tile: Option<OnTile>,
}

#[derive(PartialEq, Eq, Hash, Serialize)]
struct PointableList {
    items: Vec<Pointable>,
    least: usize,
    most: usize,
}

/// Finds where on the table the words of one question are.
pub(super) struct Pointing<'a> {
    pub rules: &'a Ruleset,
    pub look: &'a Look,
    pub layout: &'a Layout,
    /// The one that is asked.
    pub seat: Seat,
    pub question: &'a QuestionView,
}

impl Pointing<'_> {
    pub fn describe(&self, open: &OpenQuestion) -> Json {
        let (rules, question) = (self.rules, self.question);
        let (words, moves) = self.words_and_moves();
        let asking = open.game.seen_by(Viewer::Seat(self.seat)).asking().expect("this seat is asked");
        let in_words = |sentence: &Sentence| in_words(rules, self.look, sentence);
        let spot = |concern: &Concern| match concern {
            Concern::Card(spot) => card_spot(rules, spot),
            Concern::Cell(cell) => cell_spot(rules, *cell),
        };
        json!({
            "ticket": open.ticket,
            "sealed": matches!(question.asked, Asked::Action { is_sealed: true, .. }),
            "private": open.game.waiting().is_some_and(|waiting| waiting.is_private),
            "again": open.is_repeated,
            "actions": self.actions(),
            "answers": matches!(question.asked, Asked::Reaction { .. }),
            "heading": asking.heading.as_ref().map(in_words),
            "stakes": asking.stakes.as_ref().map(in_words),
            "cards": Vec::from_iter(asking.faces.iter().map(|&face| &rules.cards[face].id)),
            "concerned": Vec::from_iter(asking.concerned.iter().map(spot)),
            "words": words,
            "moves": moves,
        })
    }

    /// Each move names its words by their indexes.
    fn words_and_moves(&self) -> (IndexSet<Pointable>, Vec<Json>) {
        let question = self.question;
        let not_of_dice = self.arguments_beyond_dice();
        // Words that differ in nothing that the page is told are sent once.
        let mut words = IndexSet::new();
        let sent_as =
            Vec::from_iter(question.words.iter().map(|word| words.insert_full(self.pointable(word, &not_of_dice)).0));
        let mut moves = Vec::new();
        for known in &question.moves {
            let mut indexes = Vec::from_iter(known.words.iter().map(|&word| sent_as[word]));
            for (place, on_tile) in self.words_on_tiles(known) {
                let word = self.pointable(&question.words[known.words[place]], &not_of_dice);
                let spots = Vec::from_iter(on_tile.spot());
                indexes[place] = words.insert_full(Pointable { spots, on_tile: Some(on_tile), ..word }).0;
            }
            if let Some((place, gap)) = self.gap(known) {
                let (index, _) = words.insert_full(gap);
                if place < indexes.len() {
                    indexes[place] = index;
                } else {
                    indexes.push(index);
                }
            }
            moves.push(json!({ "verb": known.verb, "words": indexes }));
        }
        (words, moves)
    }

    fn actions(&self) -> Vec<Json> {
        let Asked::Action { actions, .. } = &self.question.asked else { return Vec::new() };
        let say = |text: &Option<String>| text.as_deref().map(|text| self.rules.say(text));
        let described = |&index: &usize| {
            let action = &self.rules.actions[index];
            json!({
                "verb": self.rules.actions.keys()[index],
                "text": say(&action.text),
                "confirm": say(&action.confirm),
                "takes": action.play.arguments.first().and_then(sort_of_thing),
                "plays": action.plays_card,
            })
        };
        actions.iter().map(described).collect()
    }

    /// The gap of a row that a move chooses, with its place among the move's words. That is the last word which can
    /// name a gap. If none can, the move chooses the row's end, and that follows its words.
    fn gap(&self, known: &MoveView) -> Option<(usize, Pointable)> {
        let row = self.look.rows.iter().find(|row| row.has_gaps_for(&known.verb))?;
        let zone = row.zone_for(self.rules, self.seat);
        let length = self.layout.cards_in(Ground::Zone(zone)).len();
        let words = self.question.words_of(known).enumerate();
        let named =
            words.filter_map(|(place, word)| Some((place, word.text.clone(), CardRow::gap_of(zone, word)?))).last();
        let (place, text, cards_before) = named.unwrap_or((known.words.len(), String::new(), length));
        // A number past the end keeps its button.
        if cards_before > length {
            return None;
        }
        let spots = vec![gap_spot(self.rules, zone, cards_before)];
        Some((place, Pointable { text, asks: self.rules.say("Which gap?"), spots, ..Pointable::default() }))
    }

    /// The arguments that may be a number which no die shows. A die is no way to choose those: a 3 is not a bid of 3.
    fn arguments_beyond_dice(&self) -> IndexSet<Option<&str>> {
        let is_beyond = |word: &&WordView| match word.points_at {
            Pointer::Number(number) => self.dice_showing(number).is_empty(),
            _ => false,
        };
        let choices = self.question.words.iter().flat_map(WordView::choices);
        choices.filter(is_beyond).map(|word| word.argument.as_deref()).collect()
    }

    fn pointable(&self, word: &WordView, not_of_dice: &IndexSet<Option<&str>>) -> Pointable {
        let rules = self.rules;
        let argument = word.argument.as_deref().unwrap_or_default();
        let in_words =
            |sentence: &Option<Sentence>| sentence.as_ref().map(|sentence| in_words(rules, self.look, sentence));
        let asks = in_words(&word.asks).unwrap_or_default();
        let button = Pointable { label: in_words(&word.name), text: word.text.clone(), asks, ..Pointable::default() };
        match &word.points_at {
            Pointer::Cell(cell) => Pointable { spots: vec![cell_spot(rules, *cell)], label: None, ..button },
            Pointer::Zone(zone) => Pointable { spots: vec![zone_spot(rules, *zone)], ..button },
            Pointer::Card(CardPointer { spot: Some(spot), copies, .. }) => {
                let mut spots = Vec::from_iter(copies.iter().chain([spot]).map(|spot| card_spot(rules, spot)));
                spots.sort();
                Pointable { spots, label: None, ..button }
            }
            Pointer::Card(CardPointer { known: Some(known), .. }) => {
                let printed = known.printed(rules);
                let (label, card) = (Some(rules.say(&printed.name)), Some(printed.id.to_string()));
                Pointable { label, card, spots: self.stand_ins(argument, known), ..button }
            }
            Pointer::List(ListPointer { items, lengths }) => {
                let items = items.iter().map(|item| self.pointable(item, not_of_dice)).collect();
                let list = PointableList { items, least: *lengths.start(), most: *lengths.end() };
                Pointable { asks: button.asks, list: Some(list), ..Pointable::default() }
            }
            &Pointer::Number(number) => {
                let spots = match argument {
                    "column" => self.empty_cells(|cell| cell.column(rules) == number),
                    "row" => self.empty_cells(|cell| cell.row(rules) == number),
                    _ if not_of_dice.contains(&word.argument.as_deref()) => Vec::new(),
                    _ => self.dice_showing(number),
                };
                Pointable { spots, number: Some(number), ..button }
            }
            Pointer::Text => {
                let named = self.layout.vars.iter().filter(|var| var.name == word.text);
                let spots = named.map(|var| var_spot(&var.name)).collect();
                Pointable { spots, ..button }
            }
            Pointer::Card(_) | Pointer::Other => button,
        }
    }

    /// The spots of the empty cells in one line of the board. With several boards there is no telling which is meant.
    fn empty_cells(&self, is_in_line: impl Fn(Cell) -> bool) -> Vec<String> {
        let (rules, layout) = (self.rules, self.layout);
        let Some(board) = layout.boards.first().filter(|_| rules.has_one_board()) else { return Vec::new() };
        let is_empty = |cell: Cell| layout.cards_in(Ground::Cell(cell)).is_empty();
        let cells = board.id.cells(rules).filter(|&cell| is_in_line(cell) && is_empty(cell));
        cells.map(|cell| cell_spot(rules, cell)).collect()
    }

    /// The spots of the shared dice, and the seat's own, that show a number.
    pub(super) fn dice_showing(&self, number: i64) -> Vec<String> {
        let mut spots = Vec::new();
        for var in self.layout.vars.iter().filter(|var| var.declared(self.rules).dice) {
            if var.holder == VarHolder::Game || var.is_held_by(self.rules, self.seat) {
                let showing = var.value.items().iter().enumerate().filter(|(_, die)| **die == Datum::Number(number));
                spots.extend(showing.map(|(index, _)| format!("{}/{index}", var_spot(&var.name))));
            }
        }
        spots
    }
}

/// What an argument takes, if that is something to point at.
fn sort_of_thing(argument: &Argument) -> Option<&'static str> {
    match argument.ty.scalar() {
        Type::Card(_) => Some("card"),
        Type::Cell => Some("cell"),
        _ => None,
    }
}

/// A move that the seat to move may send: a listed one, or `concede`.
pub(super) fn offered(game: &Game, text: &str) -> Option<Move> {
    game.find(text).ok().filter(|found| game.is_offered(found))
}

/// The same, or else why not, in words for that seat.
pub(super) fn find(game: &Game, look: &Look, text: &str) -> Result<Move, String> {
    offered(game, text).ok_or_else(|| {
        let reason = game.reason_against(text).map(|reason| reason.sentence);
        in_words(&game.rules, look, &reason.unwrap_or(Sentence::new("That move is not open to you.")))
    })
}

/// Of some moves that one click might have meant, the place of the one whose refusal tells most, and the reason.
pub(super) fn aptest_reason(game: &Game, look: &Look, moves: &[String]) -> Option<(usize, String)> {
    let reasons = moves.iter().enumerate().filter_map(|(place, text)| Some((place, game.reason_against(text)?)));
    let (place, reason) = reasons.min_by_key(|(_, reason)| std::cmp::Reverse(reason.aptness))?;
    Some((place, in_words(&game.rules, look, &reason.sentence)))
}

/// Stands for this seat's own moves so far, so that a second click takes back no second move.
pub(super) fn undo_ticket(sitting: &Sitting, seat: Seat) -> String {
    let mut hasher = DefaultHasher::new();
    for (_, text) in sitting.game.moves_made().filter(|&(mover, _)| mover == seat) {
        text.hash(&mut hasher);
    }
    format!("{:x}", hasher.finish())
}
