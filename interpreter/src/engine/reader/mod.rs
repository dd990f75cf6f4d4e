//! Reading a table under its rules: variables, fields as modifiers make them, scores and legal moves.
//!
//! A [`Reader`] holds its table by a shared reference, so nothing that it does can change the game.

mod listing;
mod modifiers;
mod offers;
mod position;
mod several;
mod teams;
mod texts;
mod watch;

use smallvec::SmallVec;

use super::interpreter::arithmetic::total;
use super::log::{LineKind, Log};
use super::stop::{Outcome, Stop, fault};
use super::{ListOf, Workspace};
use crate::content::spec::Per;
use crate::rules::{Card, Field, Role, Ruleset, ScorePart, Target};
use crate::table::ids::{CardId, Cell, Seat, Seats, Thing, ZoneId};
use crate::table::{Note, Piece, Place, Table};
use crate::value::Value;
pub(super) use listing::Listing;
pub(crate) use several::Choices;
pub(crate) use watch::{Glance, SecretWatch};

pub(crate) struct Reader<'r> {
    pub rules: &'r Ruleset,
    pub table: &'r Table,
    pub(super) work: &'r mut Workspace,
    /// It hears only of the trace, of `debug` and of which scripts ran.
    pub(super) log: Option<&'r mut Log>,
}

impl<'r> Reader<'r> {
    /// The workspace must not have been used for another table.
    pub fn new(rules: &'r Ruleset, table: &'r Table, work: &'r mut Workspace) -> Self {
        Self { rules, table, work, log: None }
    }

    pub fn with_log(self, log: Option<&'r mut Log>) -> Self {
        Self { log, ..self }
    }

    /// Leaves out these cards' modifiers from now on.
    pub fn mute(&mut self, cards: Vec<CardId>) {
        self.work.muted = cards;
        self.work.cache.clear();
        self.work.budget.renew();
    }

    pub fn is_out_of_steps(&self) -> bool {
        self.work.budget.check().is_err()
    }

    /// The items of a list, or the members of a record.
    #[inline]
    pub fn items<'a>(&'a self, list: &'a Value) -> &'a [Value] {
        self.work.heap.get(list)
    }

    /// A list of these items, as scripts take one.
    pub fn list(&mut self, items: impl IntoIterator<Item = Value>) -> Outcome {
        Ok(self.work.list(items)?.0)
    }

    #[inline]
    pub fn face(&self, card: CardId) -> &'r Card {
        self.rules.printed(self.table, card)
    }

    /// Fails for a card of the pool.
    pub(super) fn piece(&self, card: CardId) -> Outcome<&'r Piece> {
        self.table.piece(card).ok_or_else(|| in_pool(self.face(card)))
    }

    /// The seat whose zone or board a place is in.
    pub fn holder(&self, place: Place) -> Option<Seat> {
        self.rules.holder_of(self.table, place)
    }

    pub(super) fn hand(&self, seat: Seat) -> &'r [CardId] {
        ZoneId::hand_of(self.rules, seat).map_or(&[], |hand| self.table.in_zone(hand))
    }

    pub(super) fn seat_set(&mut self, seats: ListOf<Seat>) -> Seats {
        self.work.budget.spend(self.work.len(seats) / 16);
        self.work.each(&seats).collect()
    }

    /// `holder` is a seat or a cell, or 0 for the game.
    #[inline]
    pub fn var(&mut self, index: usize, holder: Value) -> Outcome {
        let var = &self.rules.vars[index];
        self.glance_at_var(index, holder);
        if var.per == Per::Cell {
            return Ok(self.table.note(Note::Cell { cell: Cell::of(holder), var: index }).unwrap_or(var.start));
        }
        let slot = var.slot + holder as usize;
        if var.is_list() { Ok(self.work.list_of(self.table.list(slot))?.0) } else { Ok(self.table.scalar(slot)) }
    }

    /// As modifiers make it. `None` if the card has no such field.
    #[inline]
    pub fn field(&mut self, card: CardId, field: usize) -> Outcome<Option<Value>> {
        match self.unmodified(card, field) {
            Some(value) if self.rules.fields[field].modified => {
                self.modify(Target::Field(field), value, &[card.value()]).map(Some)
            }
            value => Ok(value),
        }
    }

    #[inline(always)]
    pub fn unmodified(&self, card: CardId, field: usize) -> Option<Value> {
        self.glance_at(card, field);
        let stored = match &self.rules.fields[field] {
            Field { turns: true, .. } => {
                return self.face(card).value(self.rules.turned_field(self.table, card, field));
            }
            Field { is_covered: true, .. } => self.table.borrowed(card, field),
            Field { role: Role::Printed, .. } => None,
            _ => self.table.note(Note::Card { card, field }),
        };
        stored.or_else(|| self.face(card).value(field))
    }

    #[inline]
    pub(super) fn required_field(&mut self, card: CardId, field: usize) -> Outcome {
        self.field(card, field)?.ok_or_else(|| self.lacks_field(card, field))
    }

    #[cold]
    pub(super) fn lacks_field(&self, card: CardId, field: usize) -> Stop {
        let field = &self.rules.fields[field];
        let help = match field.role {
            Role::Argument => "it is set when the card is played; in `given`, write it beside `card`",
            _ => "narrow the cards to the kind that has it, or test `kind` first",
        };
        fault(format!("{} has no `{}`", self.face(card).name, field.name), help)
    }

    /// The points for each part of the score, as the table stands. Their sum does not overflow.
    pub fn score_parts(&mut self, seat: Seat) -> Outcome<SmallVec<[Value; 8]>> {
        let mut parts = SmallVec::new();
        for part in &self.rules.flow.score {
            parts.push(self.points(part, seat)?);
        }
        total(parts.iter().copied())?;
        Ok(parts)
    }

    pub fn score(&mut self, seat: Seat) -> Outcome {
        let mut score = 0;
        for part in &self.rules.flow.score {
            score = total([score, self.points(part, seat)?].into_iter())?;
        }
        Ok(score)
    }

    pub fn points(&mut self, part: &ScorePart, seat: Seat) -> Outcome {
        if self.holds(part.when, seat, &[])? { self.call(part.points, seat, &[]) } else { Ok(0) }
    }

    #[inline]
    pub(super) fn is_tracing(&self) -> bool {
        self.log.as_ref().is_some_and(|log| log.is_tracing)
    }

    /// For what is worked out again and again with the same result.
    #[inline]
    fn trace_once(&mut self, line: impl FnOnce(&Self) -> String) {
        if self.is_tracing() {
            let line = line(self);
            if let Some(log) = &mut self.log {
                log.trace_once(line);
            }
        }
    }

    /// A line for the designer alone.
    pub(super) fn aside(&mut self, kind: LineKind, line: String) {
        if let Some(log) = &mut self.log {
            log.add_aside(kind, line);
        }
    }
}

#[cold]
pub(super) fn in_pool(card: &Card) -> Stop {
    let message = format!("this {} is in the pool, and not on the table", card.name);
    fault(message, "put a copy on the table with `create`")
}
