//! What cards in play make of a value.

use smallvec::SmallVec;

use crate::engine::moves::Values;
use crate::engine::{ListOf, Outcome, Reader};
use crate::rules::{Filter, Modifier, Target};
use crate::table::aspects;
use crate::table::ids::{CardId, Seat, Thing};
use crate::value::Value;

impl<'r> Reader<'r> {
    /// The modifiers of a target with their cards, oldest first unless they give an order. `subject` is the card
    /// that the target is about, if it is about one.
    pub fn modifiers_of(&self, target: Target, subject: Option<CardId>) -> SmallVec<[(CardId, &'r Modifier); 4]> {
        let mut found = SmallVec::<[(CardId, &Modifier); 4]>::new();
        let own = |card: CardId| self.face(card).modifiers.iter().filter(move |modifier| modifier.target == target);
        for &card in self.table.active() {
            for modifier in own(card).filter(|_| !self.work.muted.contains(&card)) {
                found.push((card, modifier));
            }
        }
        if let Some(card) = subject
            && self.rules.modified_anywhere.contains(&target)
            && !self.table.is_in_play(card)
        {
            found.extend(own(card).filter(|modifier| modifier.anywhere).map(|modifier| (card, modifier)));
        }
        if found.len() > 1 {
            found.sort_by_key(|(_, modifier)| modifier.order);
        }
        found
    }

    /// A quick test, which mostly spares gathering the modifiers.
    #[inline]
    pub(in crate::engine) fn may_be_modified(&mut self, target: Target) -> Outcome<bool> {
        let (active, anywhere) = (self.table.active(), &self.rules.modified_anywhere);
        let per_card = 1 + self.rules.bulk.most_abilities / 8;
        self.work.budget.charge(((1 + active.len()) * per_card + anywhere.len() / 8) / 8)?;
        let modifies = |&card: &CardId| self.face(card).modifiers.iter().any(|modifier| modifier.target == target);
        Ok(active.iter().any(modifies) || anywhere.contains(&target))
    }

    /// `about` is the card whose field it is, or the function's arguments.
    pub(in crate::engine) fn modify(&mut self, target: Target, mut value: Value, about: &[Value]) -> Outcome {
        if !self.may_be_modified(target)? {
            return Ok(value);
        }
        // The checker allows `anywhere` only where the first value is a card.
        let subject = about.first().and_then(|&first| CardId::present(first));
        for &(card, modifier) in &self.modifiers_of(target, subject) {
            value = self.apply(card, modifier, value, about)?;
        }
        Ok(value)
    }

    /// What one modifier makes of a value.
    pub fn apply(&mut self, card: CardId, modifier: &Modifier, before: Value, about: &[Value]) -> Outcome {
        let mut values = Values::from_slice(&[card.value(), before]);
        values.extend(about.iter().copied());
        let (name, ty) = self.rules.target(modifier.target);
        let after = match self.passes(modifier.filter, about.first().copied(), &values) {
            Ok(false) => return Ok(before),
            Ok(true) => {
                let me = self.controller(card);
                self.call(modifier.to, me, &values)
            }
            Err(stop) => Err(stop),
        };
        let after = after.map_err(|stop| stop.in_card(self.face(card), format_args!("the modifier on `{name}`")))?;
        self.trace_once(|reader| {
            let (subject, card) = (reader.subject(modifier.target, about), reader.describe(card));
            format!(
                "modifier of {card}: {name} of {subject}: {} -> {}",
                reader.show(before, ty),
                reader.show(after, ty)
            )
        });
        Ok(after)
    }

    fn subject(&self, target: Target, about: &[Value]) -> String {
        match target {
            Target::Field(_) => self.describe(CardId::of(about[0])),
            Target::Function(function) => {
                let parameters = self.rules.modifiable[function].parameters.iter().zip(about);
                Vec::from_iter(parameters.map(|((_, ty), &value)| self.show(value, ty))).join(", ")
            }
        }
    }

    /// Whether a trigger, reaction or modifier holds. `values` start with its card.
    pub(in crate::engine) fn passes(
        &mut self,
        filter: Filter,
        subject: Option<Value>,
        values: &[Value],
    ) -> Outcome<bool> {
        let me = self.controller(CardId::of(values[0]));
        if let (Some(of), Some(subject)) = (filter.of, subject) {
            let mark = self.work.heap.len();
            let subjects = self.call(of, me, values)?;
            let is_about = self.work.position_of(ListOf::of(subjects), subject).is_some();
            self.work.heap.truncate(mark);
            if !is_about {
                return Ok(false);
            }
        }
        self.holds(filter.when, me, values)
    }

    /// Who `me` is in a card's triggers and modifiers.
    pub(in crate::engine) fn controller(&mut self, card: CardId) -> Seat {
        self.table.owner(card).unwrap_or_else(|| {
            self.work.cache.note_read(aspects::TURN);
            self.table.active_seat()
        })
    }
}
