//! Reading a card's field, and what cards in play make of a value. Nothing here writes to the table.

use smallvec::SmallVec;

use super::{Outcome, Run, fault};
use crate::rules::{Filter, Modifier, Role, Target};
use crate::table::Note;
use crate::value::{NONE, Value};

impl<'a> Run<'a> {
    /// `None` if the card has no such field.
    #[inline]
    pub fn field(&mut self, card: Value, field: usize) -> Outcome<Option<Value>> {
        match self.unmodified(card, field) {
            Some(value) if self.rules.fields[field].modified => {
                self.modify(Target::Field(field), value, &[card]).map(Some)
            }
            value => Ok(value),
        }
    }

    #[inline]
    pub fn unmodified(&self, card: Value, field: usize) -> Option<Value> {
        let is_printed = self.rules.fields[field].role == Role::Printed;
        let stored = if is_printed { None } else { self.table.notes.get(&Note::Card { card, field }) };
        stored.copied().or_else(|| self.face(card).value(field))
    }

    pub(super) fn required_field(&mut self, card: Value, field: usize) -> Outcome {
        self.field(card, field)?.ok_or_else(|| {
            let (face, field) = (self.face(card), &self.rules.fields[field]);
            let help = match field.role {
                Role::Argument => "it is set when the card is played; in `given`, write it beside `card`",
                _ => "narrow the cards to the kind that has it, or test `kind` first",
            };
            fault(format!("{} has no `{}`", face.name, field.name), help)
        })
    }

    /// The modifiers of a target with their cards, oldest first unless they give an order. `subject` is
    /// the value that the target is about.
    pub fn modifiers_of(&self, target: Target, subject: Option<Value>) -> SmallVec<[(Value, &'a Modifier); 4]> {
        let mut found = SmallVec::<[(Value, &Modifier); 4]>::new();
        for &card in &self.table.active {
            let own = self.face(card).modifiers.iter().filter(|m| m.target == target && !self.muted.contains(&card));
            own.for_each(|modifier| found.push((card, modifier)));
        }
        if let Some(card) = subject.filter(|&card| self.rules.modified_anywhere.contains(&target) && self.is_idle(card))
        {
            found.extend(
                self.face(card).modifiers.iter().filter(|m| m.target == target && m.anywhere).map(|m| (card, m)),
            );
        }
        if found.len() > 1 {
            found.sort_by_key(|(_, modifier)| modifier.order);
        }
        found
    }

    /// A quick test, which mostly spares gathering the modifiers.
    #[inline]
    pub(super) fn may_be_modified(&self, target: Target) -> bool {
        let modifies = |&card: &Value| self.face(card).modifiers.iter().any(|modifier| modifier.target == target);
        self.table.active.iter().any(modifies) || self.rules.modified_anywhere.contains(&target)
    }

    fn is_idle(&self, card: Value) -> bool {
        card != NONE && self.table.pieces.get(card as usize).is_none_or(|piece| !piece.in_play)
    }

    /// `about` is the card whose field it is, or the function's arguments.
    pub(super) fn modify(&mut self, target: Target, mut value: Value, about: &[Value]) -> Outcome {
        self.charge(self.table.active.len() / 8)?;
        if !self.may_be_modified(target) {
            return Ok(value);
        }
        for &(card, modifier) in &self.modifiers_of(target, about.first().copied()) {
            value = self.apply(card, modifier, value, about)?;
        }
        Ok(value)
    }

    /// What one modifier makes of a value.
    pub fn apply(&mut self, card: Value, modifier: &Modifier, before: Value, about: &[Value]) -> Outcome {
        let rules = self.rules;
        let (name, ty) = match modifier.target {
            Target::Field(field) => (&rules.fields[field].name, &rules.fields[field].ty),
            Target::Function(index) => {
                rules.modifiable.get_index(index).map(|(name, f)| (name, &f.returns)).expect("checked")
            }
        };
        let mut values = SmallVec::<[Value; 6]>::from_slice(&[card, before]);
        about.iter().for_each(|&value| values.push(value));
        let doing = || format!("the modifier on `{name}`");
        self.as_card(card, doing, |run| {
            if !run.passes(modifier.filter, about.first().copied(), &values)? {
                return Ok(before);
            }
            let me = run.controller(card);
            let after = run.call(modifier.to, me, &values)?;
            run.trace_once(|run| {
                let subjects: Vec<_> = match modifier.target {
                    Target::Field(_) => vec![run.describe(about[0])],
                    Target::Function(index) => rules.modifiable[index]
                        .parameters
                        .iter()
                        .zip(about)
                        .map(|((_, ty), &v)| run.show(v, ty))
                        .collect(),
                };
                let (before, after) = (run.show(before, ty), run.show(after, ty));
                format!("modifier of {}: {name} of {}: {before} -> {after}", run.describe(card), subjects.join(", "))
            });
            Ok(after)
        })
    }

    /// Whether a trigger, reaction or modifier holds. `values` start with its card.
    pub(super) fn passes(&mut self, filter: Filter, subject: Option<Value>, values: &[Value]) -> Outcome<bool> {
        let me = self.controller(values[0]);
        if let (Some(of), Some(subject)) = (filter.of, subject) {
            let mark = self.heap.len();
            let subjects = self.call(of, me, values)?;
            let is_about = self.heap.get(&subjects).contains(&subject);
            self.heap.truncate(mark);
            if !is_about {
                return Ok(false);
            }
        }
        self.holds(filter.when, me, values)
    }
}
