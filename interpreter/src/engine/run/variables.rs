//! Writing the variables of the game, its seats, cells and cards.

use super::narration::VariableName;
use crate::content::spec::{Per, SeenBy};
use crate::engine::stop::{Outcome, Stop, fault, over_limit};
use crate::engine::words::{Filling, Sentence};
use crate::engine::{Reader, Run};
use crate::limits;
use crate::rules::{Role, Var};
use crate::table::Note;
use crate::table::ids::{CardId, Cell, Seat, Seats, Thing};
use crate::value::Value;

impl Run<'_> {
    /// `holder` is a seat or a cell, or 0 for the game.
    pub fn set_var(&mut self, index: usize, holder: Value, value: Value) -> Outcome<()> {
        let var = &self.rules.vars[index];
        let has_changed = if var.per == Per::Cell {
            self.set_note(Note::Cell { cell: Cell::of(holder), var: index }, value).unwrap_or(var.start) != value
        } else {
            self.set_slot(index, var.slot + holder as usize, value)
        };
        if self.table.items_in_lists() > limits::STORED_ITEMS {
            return Err(too_many_stored_items());
        }
        if var.seen_by != SeenBy::All {
            self.table.conceal_vars(|revealed, of| (revealed, of) == (index, holder));
        }
        if has_changed && !var.quiet {
            let audience =
                if self.log.is_some() { self.rules.knowers_of_var(&self.table, index, holder) } else { Seats::NOBODY };
            self.say_var(audience, index, holder, value);
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn say_var(&mut self, audience: Seats, index: usize, holder: Value, value: Value) {
        let (name, var) = self.rules.vars.get_index(index).expect("checked");
        let subject = |reader: &Reader| {
            let (template, holder) = match var.per {
                Per::Seat => ("{holder}'s {name}", Some(Seat::of(holder).into())),
                Per::Team => ("{holder}'s {name}", Some(Filling::Verbatim(reader.rules.team_name(Seat::of(holder))))),
                Per::Cell => ("The {name} on {holder}", Some(reader.name_cell(Cell::of(holder)))),
                Per::Game | Per::Card => ("{name}", None),
            };
            VariableName { template, holder, name: Filling::word(name) }
        };
        self.say_value(audience, subject, value, &var.ty);
    }

    /// Returns whether it held something else.
    #[inline]
    fn set_slot(&mut self, var: usize, slot: usize, value: Value) -> bool {
        if !self.rules.vars[var].is_list() {
            return self.table.set_scalar(var, slot, value);
        }
        let work = &mut *self.work;
        let items = work.heap.get(&value);
        work.budget.spend(items.len() / 8);
        self.table.set_list(var, slot, items)
    }

    /// Returns what it held, if it was set. A new one is dear, as it takes memory in every copy of the table.
    #[inline]
    fn set_note(&mut self, note: Note, value: Value) -> Option<Value> {
        let before = self.table.set_note(note, value);
        if before.is_none() {
            self.work.budget.spend(4);
        }
        before
    }

    pub fn set_card_var(&mut self, card: CardId, field: usize, value: Value) -> Outcome<()> {
        let declared = &self.rules.fields[field];
        let seen = self.piece(card)?.seen;
        let before = self.read(|reader| reader.unmodified(card, field));
        if before.is_none() && declared.role != Role::Argument {
            let message = format!("{} has no `{}`", self.face(card).name, declared.name);
            return Err(fault(message, "narrow the cards to the kind that has it"));
        }
        let turning = self.rules.turning_of(&self.table, card).filter(|turning| turning.rotation == field);
        let value = turning.map_or(value, |turning| self.rotate(card, turning, value));
        self.set_note(Note::Card { card, field }, value);
        if before != Some(value) && matches!(declared.role, Role::Variable { quiet: false, .. }) {
            let subject = |reader: &Reader| VariableName {
                template: "{holder}'s {name}",
                holder: Some(reader.name_card(card)),
                name: Filling::word(&declared.name),
            };
            self.say_value(seen, subject, value, &declared.ty);
        }
        Ok(())
    }

    pub(in crate::engine) fn set_owner(&mut self, card: CardId, owner: Option<Seat>) -> Outcome<()> {
        self.piece(card)?;
        if self.table.set_owner(card, owner) {
            if self.rules.secrecy.of_single_cards {
                self.expose(card);
            }
            self.say(|reader| {
                let line = Sentence::new("{card} now belongs to {owner}.").with("card", reader.name_card(card));
                line.with("owner", owner.map_or(Filling::phrase("nobody"), Filling::Seat))
            });
        }
        Ok(())
    }

    /// Gives their starting values to some of the variables of the game and of the seats.
    pub(super) fn reset_vars(&mut self, is_reset: impl Fn(&Var) -> bool) {
        let rules = self.rules;
        for (index, var) in rules.vars.values().enumerate().filter(|(_, var)| is_reset(var)) {
            self.work.budget.spend(rules.slots_of(var).len() / 4);
            for slot in rules.slots_of(var) {
                self.set_slot(index, slot, var.start);
            }
        }
    }

    /// Puts back every variable that lasts one turn.
    pub(super) fn reset_for_turn(&mut self) {
        let rules = self.rules;
        self.work.budget.spend(rules.vars.len() / 8 + self.table.note_count() / 4);
        self.reset_vars(|var| var.each_turn);
        self.table.conceal_vars(|var, _| rules.vars[var].each_turn);
        self.table.drop_notes(|note| match note {
            Note::Card { field, .. } => matches!(rules.fields[field].role, Role::Variable { each_turn: true, .. }),
            Note::Cell { var, .. } => rules.vars[var].each_turn,
        });
    }
}

#[cold]
fn too_many_stored_items() -> Stop {
    over_limit(format!("a game's variables may hold {} items", limits::STORED_ITEMS), "look for a list that only grows")
}
