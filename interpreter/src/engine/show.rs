//! Moves, and what is printed on cards, as text.

use super::moves::{Move, MoveWord, Spelling};
use crate::content::spec::Spelt;
use crate::content::translation::with_capital;
use crate::rules::types::Type;
use crate::rules::{Card, Ruleset};
use crate::table::geometry::DIRECTIONS;
use crate::table::ids::{BoardId, CardId, Cell, Seat, Thing, ZoneId};
use crate::table::{Piece, Place, Table};
use crate::value::{Value, show_date, show_decimal};

/// The texts that follow the directions in every ruleset, and their values.
pub(crate) const ENGINE_TEXTS: [&str; 6] = ["", "done", "concede", "conceded", "designer-gives", "pass"];
pub(crate) const BLANK: Value = DIRECTIONS.len() as Value;
pub(crate) const DONE: Value = BLANK + 1;
pub(crate) const CONCEDE: Value = BLANK + 2;
pub(crate) const CONCEDED: Value = BLANK + 3;
pub(crate) const GIVES: Value = BLANK + 4;
pub(crate) const PASS: Value = BLANK + 5;
/// The texts that scripts build are numbered from here.
pub(crate) const BUILT: Value = 1 << 40;

pub(crate) fn text<'t>(rules: &'t Ruleset, table: &'t Table, text: Value) -> &'t str {
    // Told apart before it is narrowed, as a `usize` may have only 32 bits.
    let found = if text >= BUILT {
        table.texts().get_index((text - BUILT) as usize)
    } else {
        rules.texts.get_index(text as usize)
    };
    found.map_or("", |text| text)
}

pub(crate) fn capitalised(text: &str) -> String {
    let is_seat = text.starts_with('p') && text[1..].starts_with(|c: char| c.is_ascii_digit());
    if is_seat { text.into() } else { with_capital(text) }
}

pub(crate) fn spell(rules: &Ruleset, table: &Table, chosen: &Move) -> String {
    let words = chosen.words.iter().map(|word| format!("{}{}", word.joint.separator(), spell_word(rules, table, word)));
    std::iter::once(text(rules, table, chosen.verb).to_string()).chain(words).collect()
}

pub(crate) fn spell_word(rules: &Ruleset, table: &Table, word: &MoveWord) -> String {
    let value = word.value;
    let card = CardId::of(word.value);
    let cell_name = |cell: Cell| if word.with_board { cell.name(rules) } else { cell.name_on_its_board(rules) };
    let id = || rules.printed(table, card).id.to_string();
    let place = || match table.ground(card) {
        Place::Cell(cell) => cell_name(cell),
        Place::Zone(zone) => zone.holder(rules).map_or_else(|| zone.name(rules), |seat| seat.to_string()),
        Place::On(_) | Place::Nowhere => "nowhere".into(),
    };
    match word.spelling {
        Spelling::Bool => if value == 0 { "no" } else { "yes" }.into(),
        Spelling::Number => value.to_string(),
        Spelling::Decimal => show_decimal(value),
        Spelling::Date => show_date(value),
        Spelling::Text => word.built.as_deref().map_or_else(|| text(rules, table, value), String::as_str).into(),
        Spelling::Seat => Seat::of(value).to_string(),
        Spelling::Cell => cell_name(Cell::of(value)),
        Spelling::Zone => ZoneId::of(value).name(rules),
        Spelling::Board => BoardId::of(value).name(rules),
        Spelling::Card(Spelt::Id) => id(),
        Spelling::Card(Spelt::Place) => place(),
        Spelling::Card(Spelt::IdAndPlace) => format!("{} {}", id(), place()),
        Spelling::FaceDown => face_down(rules, table, card),
        Spelling::NoItems => "none".into(),
    }
}

/// `p2.hand.3`, or `hidden.2` for a card that is in no zone.
fn face_down(rules: &Ruleset, table: &Table, card: CardId) -> String {
    if let Place::Zone(zone) = table.place(card) {
        return format!("{}.{}", zone.name(rules), table.cards_above(card, zone) + 1);
    }
    // By its arrival, as the order of making would tell its face.
    let arrived = table.piece(card).map_or(0, |piece| piece.arrived);
    let is_loose = |piece: &&Piece| !matches!(piece.place, Place::Zone(_) | Place::Cell(_));
    format!("hidden.{}", table.pieces().iter().filter(is_loose).filter(|other| other.arrived <= arrived).count())
}

/// A card's field or an option as it is printed: a list without its brackets.
pub(crate) fn constant(rules: &Ruleset, value: Value, ty: &Type) -> String {
    match ty {
        Type::Bool => if value == 0 { "no" } else { "yes" }.into(),
        Type::Decimal => show_decimal(value),
        Type::Date => show_date(value),
        Type::Text(_) => rules.texts.get_index(value as usize).map(|text| text.to_string()).unwrap_or_default(),
        Type::List(item) => {
            Vec::from_iter(rules.constants.get(&value).iter().map(|&v| constant(rules, v, item))).join(", ")
        }
        Type::Record(members) => {
            let member = |((name, ty), &value): (&(String, Type), _)| format!("{name}: {}", constant(rules, value, ty));
            Vec::from_iter(members.iter().zip(rules.constants.get(&value)).map(member)).join("; ")
        }
        _ => value.to_string(),
    }
}

/// A field's index, and its printed value or the items of its list.
pub(crate) fn printed_words(rules: &Ruleset, card: &Card, name: &str) -> Option<(usize, Vec<String>)> {
    let &(index, value) = card.values.iter().find(|(index, _)| &*rules.fields[*index].name == name)?;
    let words = match &rules.fields[index].ty {
        Type::List(item) => rules.constants.get(&value).iter().map(|&value| constant(rules, value, item)).collect(),
        ty if ty.is_thing() => Vec::new(),
        ty => vec![constant(rules, value, ty)],
    };
    Some((index, words.into_iter().filter(|word: &String| !word.is_empty()).collect()))
}

/// Whether a look's key stands for a value as it is printed, where a truth is `yes` or `no`.
pub(crate) fn names_value(key: &str, printed: &str) -> bool {
    key == printed || matches!((key, printed), ("true", "yes") | ("false", "no"))
}
