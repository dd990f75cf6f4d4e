//! Reading and writing the variables of the game, its seats, cells and cards.

use super::{Outcome, Run, fault, over_limit};
use crate::content::spec::Per;
use crate::limits;
use crate::rules::Role;
use crate::table::{Note, aspects, seat_name};
use crate::value::Value;

impl Run<'_> {
    /// `holder` is a seat or a cell, or 0 for the game.
    pub fn var(&mut self, index: usize, holder: Value) -> Outcome {
        let var = &self.rules.vars[index];

        if var.per == Per::Cell {
            return Ok(self.table.notes.get(&Note::Cell { cell: holder, var: index }).copied().unwrap_or(var.start));
        }
        let slot = var.slot + holder as usize;
        if var.ty.item().is_none() {
            return Ok(self.table.scalars[slot]);
        }
        let list = self.heap.put(&self.table.lists[slot]);
        self.bounded(list)
    }

    pub fn set_var(&mut self, index: usize, holder: Value, value: Value) -> Outcome<()> {
        let (name, var) = self.rules.vars.get_index(index).expect("checked");
        let table = &mut self.table;
        table.changed |= aspects::var(index);
        let changed = if var.per == Per::Cell {
            table.notes.insert(Note::Cell { cell: holder, var: index }, value).unwrap_or(var.start) != value
        } else if var.ty.item().is_none() {
            std::mem::replace(&mut table.scalars[var.slot + holder as usize], value) != value
        } else {
            let (list, items) = (&mut table.lists[var.slot + holder as usize], self.heap.get(&value));
            let changed = list != items;
            items.clone_into(list);
            self.steps -= items.len() as i64 / 4;
            if table.lists.iter().map(Vec::len).sum::<usize>() > limits::STORED_ITEMS {
                let message = format!("a game's variables may hold {} items", limits::STORED_ITEMS);
                return Err(over_limit(message, "look for a list that only grows"));
            }
            changed
        };
        if changed && !var.quiet {
            self.say(|run| {
                let name = name.replace('_', " ");
                let subject = match var.per {
                    Per::Seat => format!("{}'s {name}", seat_name(holder)),
                    Per::Cell => format!("The {name} on {}", run.rules.cell_name(holder)),
                    _ => super::show::capitalised(&name),
                };
                [vec![format!("{subject}: ").into()], run.mention_value(value, &var.ty), vec![".".into()]].concat()
            });
        }
        Ok(())
    }

    pub fn set_card_var(&mut self, card: Value, field: usize, value: Value) -> Outcome<()> {
        let declared = &self.rules.fields[field];
        self.piece(card)?;
        let before = self.unmodified(card, field);
        if before.is_none() && declared.role != Role::Argument {
            let message = format!("{} has no `{}`", self.face(card).name, declared.name);
            return Err(fault(message, "narrow the cards to the kind that has it"));
        }
        self.table.notes.insert(Note::Card { card, field }, value);
        self.table.changed |= aspects::PLAY;
        if before != Some(value) && matches!(declared.role, Role::Variable { quiet: false, .. }) {
            self.say(|run| {
                let subject = vec![run.mention(card), format!("'s {}: ", declared.name.replace('_', " ")).into()];
                [subject, run.mention_value(value, &declared.ty), vec![".".into()]].concat()
            });
            self.restrict_last_entry(self.table.pieces[card as usize].seen);
        }
        Ok(())
    }

    /// Gives their starting values to all variables, or to those that last one turn.
    pub(super) fn reset_vars(&mut self, all: bool) {
        let (rules, table) = (self.rules, &mut self.table);
        for var in rules.vars.values().filter(|var| var.per != Per::Cell && (all || var.each_turn)) {
            let slots = var.slot..var.slot + if var.per == Per::Seat { rules.players.most } else { 1 };
            if var.ty.item().is_some() {
                table.lists.resize(table.lists.len().max(slots.end), Vec::new());
                table.lists[slots].iter_mut().for_each(|list| self.heap.get(&var.start).clone_into(list));
            } else {
                table.scalars.resize(table.scalars.len().max(slots.end), 0);
                table.scalars[slots].fill(var.start);
            }
        }
        let notes = table.notes.len();
        self.steps -= notes as i64 / 4;
        table.notes.retain(|note, _| match *note {
            Note::Card { field, .. } => !matches!(rules.fields[field].role, Role::Variable { each_turn: true, .. }),
            Note::Cell { var, .. } => !rules.vars[var].each_turn,
        });
        let reset = rules.vars.values().enumerate().filter(|(_, var)| all || var.each_turn);
        table.changed |= reset.fold(0, |changed, (index, _)| changed | aspects::var(index));
        table.changed |= if table.notes.len() == notes { 0 } else { aspects::PLAY };
    }

    /// A card that leaves play forgets its variables and arguments.
    pub(super) fn forget(&mut self, card: Value) {
        let own = Note::Card { card, field: 0 }..=Note::Card { card, field: usize::MAX };
        self.table.notes.extract_if(own, |_, _| true).for_each(drop);
        self.table.changed |= aspects::PLAY;
    }
}
