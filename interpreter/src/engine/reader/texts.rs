//! The texts that scripts build, and any value as a text.

use std::fmt::Write;

use crate::engine::Reader;
use crate::engine::show::{self, BUILT};
use crate::engine::stop::{Outcome, over_limit};
use crate::limits;
use crate::rules::types::Type;
use crate::table::Place;
use crate::table::ids::{BoardId, CardId, Cell, Seat, Thing, ZoneId};
use crate::value::{Mixed, NONE, Value, entries_of, show_date, show_decimal};

/// Items that are shown of a list. One inside another shows fewer.
const ITEMS_SHOWN: usize = 100;
/// No more items are added to a text of this length, which is too long for a script to keep.
const BYTES_SHOWN: usize = 2 * limits::TEXT_BYTES;

/// A text that is being written, and how many values have gone into it.
#[derive(Default)]
struct Writing {
    text: String,
    values: usize,
}

impl Writing {
    fn steps(&self) -> usize {
        2 * self.values + self.text.len() / 16
    }

    fn put(&mut self, text: impl std::fmt::Display) {
        write!(self.text, "{text}").expect("a string takes any text");
    }

    /// Of a name or a text, which may be of any length.
    fn put_start(&mut self, text: &str) {
        self.text += &text[..text.floor_char_boundary(BYTES_SHOWN)];
    }
}

impl Reader<'_> {
    pub fn text(&self, text: Value) -> &str {
        let unkept = (text - BUILT) - self.table.texts().len() as Value;
        match usize::try_from(unkept) {
            Ok(index) => self.work.new_texts.get_index(index).map_or("", |text| text),
            Err(_) => show::text(self.rules, self.table, text),
        }
    }

    /// The value of a text. Equal texts have the same one.
    pub fn intern(&mut self, text: &str) -> Outcome {
        let kept = self.table.texts();
        let new = &mut self.work.new_texts;
        if let Some(index) = kept.get_index_of(text) {
            return Ok(BUILT + index as Value);
        } else if let Some(index) = self.rules.texts.get_index_of(text) {
            return Ok(index as Value);
        }
        let is_full = kept.len() + new.len() == limits::BUILT_TEXTS && !new.contains(text);
        if text.len() > limits::TEXT_BYTES || is_full {
            let (count, bytes) = (limits::BUILT_TEXTS, limits::TEXT_BYTES);
            let message = format!("scripts may build {count} texts of {bytes} bytes each");
            return Err(over_limit(message, "look for a text that grows in a loop"));
        }
        Ok(BUILT + (kept.len() + new.insert_full(text.into()).0) as Value)
    }

    /// Of the texts that have been built and not yet kept, forgets all but the first so many.
    #[inline]
    pub(super) fn forget_texts_after(&mut self, count: usize) {
        if self.work.new_texts.len() > count {
            self.work.new_texts.truncate(count);
            // A cached result may be one of them.
            self.work.cache.clear();
        }
    }

    /// Some values, one after the other, as one text.
    pub(in crate::engine) fn write(&mut self, values: &[Value], types: &[Type]) -> Outcome {
        let mut writing = Writing::default();
        for (&value, ty) in values.iter().zip(types) {
            if writing.text.len() <= limits::TEXT_BYTES {
                self.write_value(&mut writing, value, ty, ITEMS_SHOWN);
            }
        }
        self.work.budget.charge(writing.steps())?;
        self.intern(&writing.text)
    }

    /// For a designer, who may see everything.
    pub fn show(&self, value: Value, ty: &Type) -> String {
        let mut writing = Writing::default();
        self.write_value(&mut writing, value, ty, ITEMS_SHOWN);
        writing.text
    }

    /// As `show`, for a script, which pays for it.
    pub(in crate::engine) fn show_charged(&mut self, value: Value, ty: &Type) -> Outcome<String> {
        let mut writing = Writing::default();
        self.write_value(&mut writing, value, ty, ITEMS_SHOWN);
        self.work.budget.charge(writing.steps())?;
        Ok(writing.text)
    }

    fn write_value(&self, out: &mut Writing, value: Value, ty: &Type, most_items: usize) {
        let rules = self.rules;
        out.values += 1;
        match ty {
            Type::Unknown | Type::Never | Type::Unit | Type::Nothing => out.put("()"),
            thing if thing.is_thing() && value == NONE => out.put("()"),
            Type::Bool => out.put(value != 0),
            Type::Number => out.put(value),
            Type::Decimal => out.put(show_decimal(value)),
            Type::Mixed => match Mixed::of(value) {
                Mixed::Whole(number) => out.put(number),
                Mixed::Decimal(millionths) => out.put(show_decimal(millionths)),
            },
            Type::Date => out.put(show_date(value)),
            Type::Text(_) => out.put_start(self.text(value)),
            Type::Seat => out.put(Seat::of(value)),
            Type::Card(_) => {
                self.glance_at(CardId::of(value), crate::rules::field::NAME);
                out.put_start(&self.face(CardId::of(value)).name);
            }
            Type::Cell => out.put(Cell::of(value).name(rules)),
            Type::Zone => out.put(ZoneId::of(value).name(rules)),
            Type::Board => out.put(BoardId::of(value).name(rules)),
            Type::Game => out.put("game"),
            Type::List(item) => self.write_list(out, self.items(&value), item, most_items),
            Type::Table(entry) => {
                out.put("#{");
                for (index, (key, held)) in entries_of(self.items(&value)).take(most_items).enumerate() {
                    out.put(if index > 0 { ", " } else { " " });
                    self.write_value(out, key, &entry.0, most_items);
                    out.put(": ");
                    self.write_value(out, held, &entry.1, most_items);
                }
                out.put(" }");
            }
            Type::Record(members) => {
                out.put("#{ ");
                for (index, ((name, ty), &member)) in members.iter().zip(self.items(&value)).enumerate() {
                    out.put(format_args!("{}{name}: ", if index > 0 { ", " } else { "" }));
                    self.write_value(out, member, ty, most_items);
                }
                out.put(" }");
            }
        }
    }

    fn write_list(&self, out: &mut Writing, items: &[Value], ty: &Type, most_items: usize) {
        out.put("[");
        for (index, &item) in items.iter().enumerate() {
            out.put(if index > 0 { ", " } else { "" });
            if index == most_items || out.text.len() > BYTES_SHOWN {
                out.put(format_args!("and {} more", items.len() - index));
                break;
            }
            self.write_value(out, item, ty, most_items / 8);
        }
        out.put("]");
    }

    /// A card with where it lies.
    pub fn describe(&self, card: CardId) -> String {
        let name = &self.face(card).name;
        match self.table.ground(card) {
            Place::Cell(cell) => format!("{name} on {}", cell.name(self.rules)),
            Place::Zone(zone) => format!("{name} in {}", zone.phrase(self.rules)),
            Place::On(_) | Place::Nowhere => name.to_string(),
        }
    }
}
