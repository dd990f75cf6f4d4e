//! What cards in play make of a value.

use smallvec::SmallVec;

use crate::engine::moves::Values;
use crate::engine::{ListOf, Outcome, Reader};
use crate::rules::columns::FieldColumn;
use crate::rules::{Filter, Lending, Modifier, PlainSubject, ScriptId, Target, field};
use crate::table::aspects;
use crate::table::ids::{CardId, Seat, Thing};
use crate::value::{NONE, Value};

type Modifiers<'r> = SmallVec<[(CardId, &'r Modifier); 4]>;

impl<'r> Reader<'r> {
    /// The modifiers of a target with their cards, oldest first unless they give an order. `subject` is the card
    /// that the target is about, if it is about one.
    pub fn modifiers_of(&mut self, target: Target, subject: Option<CardId>) -> Modifiers<'r> {
        let mut found = Modifiers::new();
        self.gather_modifiers(target, subject, None, &mut found);
        found
    }

    /// The cards in play that modify a target, for `about` if that is given, and seldom some more.
    #[inline(always)]
    fn likely_to_modify(&self, target: Target, about: Option<Value>) -> impl Iterator<Item = CardId> + use<'r> {
        let targets = &self.rules.targets_of_face[..];
        let pieces = self.table.pieces();
        let bit = target.bit();
        self.table.active().iter().copied().filter(move |card| {
            let targets = targets[pieces[card.index()].face];
            let may_be_itself = about.is_none_or(|about| about == card.value());
            let modified = if may_be_itself { targets.all } else { targets.of_others };
            modified & bit != 0
        })
    }

    /// Leaves out those that are plainly about something else than `about`.
    #[inline(always)]
    fn gather_modifiers(
        &mut self,
        target: Target,
        subject: Option<CardId>,
        about: Option<Value>,
        found: &mut Modifiers<'r>,
    ) {
        for card in self.likely_to_modify(target, about) {
            for modifier in self.face(card).modifiers.iter().filter(|modifier| modifier.target == target) {
                let is_about = about.and_then(|about| self.is_plainly_about(modifier.filter, card, about));
                if is_about != Some(false) && !self.work.muted.contains(&card) {
                    found.push((card, modifier));
                }
            }
        }
        if let Some(card) = subject
            && self.rules.modified_anywhere.contains(&target)
            && !self.table.is_in_play(card)
        {
            let anywhere =
                self.face(card).modifiers.iter().filter(|modifier| modifier.anywhere && modifier.target == target);
            found.extend(anywhere.map(|modifier| (card, modifier)));
        }
        if found.len() > 1 {
            found.sort_by_key(|(_, modifier)| modifier.order);
        }
    }

    /// `None` if its `of` must be run to tell.
    #[inline(always)]
    fn is_plainly_about(&mut self, filter: Filter, card: CardId, subject: Value) -> Option<bool> {
        let plain = match filter.plainly_of? {
            PlainSubject::Itself => Some(card.value()),
            PlainSubject::Host => self.table.host(card).map(CardId::value),
            PlainSubject::Controller => Some(self.controller(card).value()),
        };
        if let Some((log, of)) = self.log.as_deref_mut().zip(filter.of) {
            log.note_script(of);
        }
        Some(plain == Some(subject))
    }

    #[inline(always)]
    fn charge_for_looking(&mut self) -> Outcome<()> {
        let per_card = self.rules.bulk.per_card();
        let looks = (1 + self.table.active().len()) * per_card + self.rules.modified_anywhere.len() / 8;
        self.work.budget.spend_aside(looks / 8);
        self.work.budget.check()
    }

    #[inline(always)]
    pub(in crate::engine) fn may_be_modified(&mut self, target: Target) -> Outcome<bool> {
        self.charge_for_looking()?;
        self.glance_at_modifiers();
        Ok(self.likely_to_modify(target, None).next().is_some() || self.rules.modified_anywhere.contains(&target))
    }

    /// Whether `modify` might change the value. If not, it would run no script either.
    #[inline(always)]
    pub(in crate::engine) fn may_be_modified_for(&mut self, target: Target, about: Option<Value>) -> Outcome<bool> {
        Ok(self.may_be_modified(target)? && self.has_modifier_about(target, about))
    }

    fn has_modifier_about(&mut self, target: Target, about: Option<Value>) -> bool {
        let mut found = Modifiers::new();
        self.gather_modifiers(target, about.and_then(CardId::present), about, &mut found);
        !found.is_empty()
    }

    /// If every card has in this field just what is printed on it, and no watch must hear of each card.
    #[inline(always)]
    pub(in crate::engine) fn printed_column(&mut self, field: usize) -> Outcome<Option<&'r FieldColumn>> {
        let declared = &self.rules.fields[field];
        let is_modified = declared.modified && self.may_be_modified(Target::Field(field))?;
        Ok(declared.column.as_ref().filter(|_| !is_modified && self.work.watch.is_none()))
    }

    /// `about` is the card whose field it is, or the function's arguments.
    #[inline(always)]
    pub(in crate::engine) fn modify(&mut self, target: Target, value: Value, about: &[Value]) -> Outcome {
        if self.may_be_modified(target)? { self.apply_all(target, value, about) } else { Ok(value) }
    }

    fn apply_all(&mut self, target: Target, mut value: Value, about: &[Value]) -> Outcome {
        // The checker allows `anywhere` only where the first value is a card.
        let first = about.first().copied();
        let mut found = Modifiers::new();
        self.gather_modifiers(target, first.and_then(CardId::present), first, &mut found);
        for &(card, modifier) in &found {
            value = self.apply(card, modifier, value, about)?;
        }
        Ok(value)
    }

    /// What one modifier makes of a value.
    #[inline]
    pub fn apply(&mut self, card: CardId, modifier: &Modifier, before: Value, about: &[Value]) -> Outcome {
        let Some(loan) = modifier.loan else { return self.apply_as(card, modifier, before, about) };
        let borrowers = self.borrowers(card, loan, self.table.in_play())?;
        borrowers.into_iter().try_fold(before, |value, borrower| self.apply_as(borrower, modifier, value, about))
    }

    /// Those of some cards to which a card lends an ability.
    #[cold]
    pub(in crate::engine) fn borrowers(
        &mut self,
        lender: CardId,
        Lending(filter): Lending,
        among: &[CardId],
    ) -> Outcome<Vec<CardId>> {
        let mut borrowers = Vec::new();
        for &card in among {
            self.work.budget.charge(1)?;
            let abilities = self.unmodified(card, field::ABILITIES).unwrap_or(NONE);
            let passes = self.passes(filter, Some(card.value()), &[lender.value(), abilities, card.value()]);
            if passes.map_err(|stop| stop.in_card(self.face(lender), "the modifier on `abilities`"))? {
                borrowers.push(card);
            }
        }
        Ok(borrowers)
    }

    fn apply_as(&mut self, card: CardId, modifier: &Modifier, before: Value, about: &[Value]) -> Outcome {
        let mut values = Values::from_slice(&[card.value(), before]);
        about.iter().for_each(|&value| values.push(value));
        let rules = self.rules;
        let after = match self.passes(modifier.filter, about.first().copied(), &values) {
            Ok(false) => return Ok(before),
            Ok(true) => {
                let me = self.controller(card);
                self.call(modifier.to, me, &values)
            }
            Err(stop) => Err(stop),
        };
        let after = after.map_err(|stop| {
            stop.in_card(self.face(card), format_args!("the modifier on `{}`", rules.target(modifier.target).0))
        })?;
        self.trace_once(|reader| {
            let (name, ty) = rules.target(modifier.target);
            let subject = reader.subject(modifier.target, about);
            let card = reader.describe(card);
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
    #[inline]
    pub(in crate::engine) fn passes(
        &mut self,
        filter: Filter,
        subject: Option<Value>,
        values: &[Value],
    ) -> Outcome<bool> {
        let card = CardId::of(values[0]);
        let me = self.controller(card);
        let is_about = match subject {
            Some(subject) => match self.is_plainly_about(filter, card, subject) {
                Some(is_about) => is_about,
                None => self.gives_subject(filter.of, subject, me, values)?,
            },
            None => true,
        };
        Ok(is_about && self.holds(filter.when, me, values)?)
    }

    /// With no `of`, a filter is about every subject.
    #[inline]
    fn gives_subject(&mut self, of: Option<ScriptId>, subject: Value, me: Seat, values: &[Value]) -> Outcome<bool> {
        let Some(of) = of else { return Ok(true) };
        let mark = self.work.heap.len();
        let subjects = self.call(of, me, values)?;
        let is_among_them = self.work.position_of(ListOf::of(subjects), subject).is_some();
        self.work.heap.truncate(mark);
        Ok(is_among_them)
    }

    /// Who `me` is in a card's triggers and modifiers.
    #[inline]
    pub(in crate::engine) fn controller(&mut self, card: CardId) -> Seat {
        self.table.owner(card).unwrap_or_else(|| {
            self.work.cache.note_read(aspects::TURN);
            self.table.active_seat()
        })
    }
}
