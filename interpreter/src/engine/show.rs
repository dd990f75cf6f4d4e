//! Values and moves as text.

use super::moves::{Move, Spelling, Word};
use super::{Outcome, Run, face_of, over_limit};
use crate::content::spec::Spelt;
use crate::limits;
use crate::rules::Ruleset;
use crate::rules::types::Type;
use crate::table::{Piece, Place, Table, seat_name};
use crate::value::{NONE, Value, show_date, show_decimal};

/// The texts that follow the directions in every ruleset, and their values.
pub(crate) const ENGINE_TEXTS: [&str; 5] = ["", "done", "concede", "conceded", "designer-gives"];
pub(crate) const BLANK: Value = 8;
pub(crate) const DONE: Value = 9;
pub(crate) const CONCEDE: Value = 10;
pub(crate) const CONCEDED: Value = 11;
pub(crate) const GIVES: Value = 12;
/// The texts that scripts build are numbered from here.
pub(crate) const BUILT: Value = 1 << 40;

pub(crate) fn text<'t>(rules: &'t Ruleset, table: &'t Table, text: Value) -> &'t str {
    let built = || table.texts.get_index((text as usize).wrapping_sub(BUILT as usize));
    rules.texts.get_index(text as usize).or_else(built).map_or("", |text| text)
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    let is_seat = text.starts_with('p') && text[1..].starts_with(|c: char| c.is_ascii_digit());
    if is_seat { text.into() } else { chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect() }
}

pub(crate) fn spell(rules: &Ruleset, table: &Table, chosen: &Move) -> String {
    let words = chosen.words.iter().map(|word| format!(" {}", spell_word(rules, table, word)));
    std::iter::once(text(rules, table, chosen.verb).to_string()).chain(words).collect()
}

pub(crate) fn spell_word(rules: &Ruleset, table: &Table, word: &Word) -> String {
    let value = word.value;
    let cell_name = |cell| if word.with_board { rules.cell_name(cell) } else { rules.shape(cell).name(cell) };
    let id = || rules.cards[face_of(rules, table, value)].id.to_string();
    let place = || match table.ground(value) {
        Place::Cell(cell) => cell_name(cell),
        Place::Zone(zone) if rules.zones[zone as usize].holder != NONE => seat_name(rules.zones[zone as usize].holder),
        Place::Zone(zone) => rules.zone_name(zone),
        _ => "nowhere".into(),
    };
    match word.spelling {
        Spelling::Bool => if value == 0 { "no" } else { "yes" }.into(),
        Spelling::Number => value.to_string(),
        Spelling::Decimal => show_decimal(value),
        Spelling::Date => show_date(value),
        Spelling::Text => text(rules, table, value).into(),
        Spelling::Seat => seat_name(value),
        Spelling::Cell => cell_name(value),
        Spelling::Zone => rules.zone_name(value),
        Spelling::Board => rules.board_name(value as usize),
        Spelling::Card(Spelt::Id) => id(),
        Spelling::Card(Spelt::Place) => place(),
        Spelling::Card(Spelt::IdAndPlace) => format!("{} {}", id(), place()),
        Spelling::FaceDown => {
            let Place::Zone(zone) = table.place(value) else {
                // By its arrival, as the order of making would tell its face.
                let is_loose = |piece: &&Piece| !matches!(piece.place, Place::Zone(_) | Place::Cell(_));
                let arrived = table.pieces[value as usize].arrived;
                return format!(
                    "hidden.{}",
                    table.pieces.iter().filter(is_loose).filter(|p| p.arrived <= arrived).count()
                );
            };
            let position = table.zones[zone as usize].iter().take_while(|&&card| card != value).count();
            format!("{}.{}", rules.zone_name(zone), position + 1)
        }
    }
}

impl Run<'_> {
    pub fn text(&self, value: Value) -> &str {
        text(self.rules, &self.table, value)
    }

    pub fn intern(&mut self, text: &str) -> Outcome {
        let built = self.table.texts.get_index_of(text).map(|index| BUILT + index as Value);
        if let Some(known) = built.or(self.rules.texts.get_index_of(text).map(|index| index as Value)) {
            return Ok(known);
        }
        if text.len() > limits::TEXT_BYTES || self.table.texts.len() == limits::BUILT_TEXTS {
            let (count, bytes) = (limits::BUILT_TEXTS, limits::TEXT_BYTES);
            let message = format!("scripts may build {count} texts of {bytes} bytes each");
            return Err(over_limit(message, "look for a text that grows in a loop"));
        }
        self.steps -= 2 + text.len() as i64 / 64;
        Ok(BUILT + self.table.texts.insert_full(text.into()).0 as Value)
    }

    /// For a designer, who may see everything.
    pub fn show(&self, value: Value, ty: &Type) -> String {
        self.show_within(value, ty, 100)
    }

    /// Each level of list shows fewer items than the one around it, which bounds the whole.
    fn show_within(&self, value: Value, ty: &Type, most: usize) -> String {
        match ty {
            thing if thing.is_thing() && value == NONE => "()".into(),
            Type::Bool => (value != 0).to_string(),
            Type::Number => value.to_string(),
            Type::Decimal => show_decimal(value),
            Type::Mixed => match crate::value::Mixed::of(value) {
                crate::value::Mixed::Whole(number) => number.to_string(),
                crate::value::Mixed::Decimal(millionths) => show_decimal(millionths),
            },
            Type::Date => show_date(value),
            Type::Text(_) => self.text(value).chars().take(limits::TEXT_BYTES).collect(),
            Type::Seat => seat_name(value),
            Type::Card(_) => self.face(value).name.to_string(),
            Type::Cell => self.rules.cell_name(value),
            Type::Zone => self.rules.zone_name(value),
            Type::Board => self.rules.board_name(value as usize),
            Type::Game => "game".into(),
            Type::List(item) => {
                let items = self.heap.get(&value);
                let shown = items.iter().take(most).map(|&value| self.show_within(value, item, most / 8));
                let more = (items.len() > most).then(|| format!("and {} more", items.len() - most));
                format!("[{}]", shown.chain(more).collect::<Vec<_>>().join(", "))
            }
            Type::Record(members) => {
                let member = |((name, ty), &value): (&(String, Type), _)| {
                    format!("{name}: {}", self.show_within(value, ty, most))
                };
                format!(
                    "#{{ {} }}",
                    members.iter().zip(self.heap.get(&value)).map(member).collect::<Vec<_>>().join(", ")
                )
            }
            Type::Unknown | Type::Never | Type::Unit | Type::Nothing => "()".into(),
        }
    }

    /// A card with where it lies.
    pub fn describe(&self, card: Value) -> String {
        let name = &self.face(card).name;
        match self.table.ground(card) {
            Place::Cell(cell) => format!("{name} on {}", self.rules.cell_name(cell)),
            Place::Zone(zone) => format!("{name} in {}", self.zone_phrase(zone)),
            _ => name.to_string(),
        }
    }

    /// "p1's hand", "the pot".
    pub fn zone_phrase(&self, zone: Value) -> String {
        let zone = &self.rules.zones[zone as usize];
        let name = zone.name.replace('_', " ");
        if zone.holder == NONE { format!("the {name}") } else { format!("{}'s {name}", seat_name(zone.holder)) }
    }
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
