//! What is printed in one field of every card, laid out so that many cards are quick to test.

use super::types::Type;
use super::{Card, FaceTargets, Field, PlainSubject, Role, Ruleset};
use crate::value::Value;

/// Fields have columns until they come to so many entries.
const MOST_ENTRIES: usize = 1 << 20;
/// No value has so many digits.
const MISSING: Value = Value::MIN;

#[derive(Debug)]
pub(crate) struct FieldColumn {
    /// By face: its [`Ruleset::rank`]. Empty for a field that holds a list.
    ranks: Vec<Value>,
    /// By face: a bit for each value that it has, counted from `least`. Empty if the values lie too far apart.
    bits: Vec<u64>,
    least: Value,
}

/// Something asked of a field.
#[derive(Clone, Copy)]
pub(crate) enum FaceTest<'c> {
    AnyOf { bits: &'c [u64], values: u64, wanted: bool },
    Within { ranks: &'c [Value], least: Value, most: Value, wanted: bool },
}

impl FaceTest<'_> {
    #[inline(always)]
    pub fn passes(&self, face: usize) -> bool {
        match *self {
            Self::AnyOf { bits, values, wanted } => (bits[face] & values != 0) == wanted,
            Self::Within { ranks, least, most, wanted } => ((least <= ranks[face]) & (ranks[face] <= most)) == wanted,
        }
    }
}

impl FieldColumn {
    /// `None` for a card that lacks the field.
    #[inline]
    pub fn rank(&self, face: usize) -> Option<Value> {
        Some(self.ranks[face]).filter(|&rank| rank != MISSING)
    }

    /// Whether a card has one of the values, or has none, as `wanted` says. `None` if the column cannot tell.
    #[inline]
    pub fn one_of(&self, rules: &Ruleset, field: usize, values: &[Value], wanted: bool) -> Option<FaceTest<'_>> {
        if !self.bits.is_empty() {
            let mut mask = 0;
            for value in values {
                if let place @ 0..64 = value.saturating_sub(self.least) {
                    mask |= 1 << place;
                }
            }
            return Some(FaceTest::AnyOf { bits: &self.bits, values: mask, wanted });
        }
        let &[only] = values else { return None };
        let rank = rules.rank(field, only);
        if rank == MISSING || self.ranks.is_empty() {
            return None;
        }
        Some(FaceTest::Within { ranks: &self.ranks, least: rank, most: rank, wanted })
    }

    /// Of ranks, with both ends.
    #[inline]
    pub fn between(&self, least: Value, most: Value) -> FaceTest<'_> {
        FaceTest::Within { ranks: &self.ranks, least: least.max(MISSING + 1), most, wanted: true }
    }

    fn of(rules: &Ruleset, field: usize) -> Option<Self> {
        let ty = &rules.fields[field].ty;
        let printed = Vec::from_iter(rules.cards.values().map(|card| card.value(field)));
        let values_of = |printed| values_in(rules, ty, printed);
        let all = || printed.iter().flat_map(values_of).copied();
        let is_unlisted = |value| matches!(ty, Type::Text(Some(_))) && rules.rank(field, value) < 0;
        if ty.depth() > 1 || all().any(|value| value == MISSING || is_unlisted(value)) {
            return None;
        }
        let (least, most) = (all().min()?, all().max()?);
        let bits_of = |printed| values_of(printed).iter().fold(0, |bits, value| bits | 1 << (value - least));
        let rank_of = |printed: &Option<Value>| printed.map_or(MISSING, |value| rules.rank(field, value));
        Some(Self {
            ranks: if ty.item().is_none() { printed.iter().map(rank_of).collect() } else { Vec::new() },
            bits: if most.abs_diff(least) < 64 { printed.iter().map(bits_of).collect() } else { Vec::new() },
            least,
        })
    }
}

fn values_in<'a>(rules: &'a Ruleset, ty: &Type, printed: &'a Option<Value>) -> &'a [Value] {
    match printed {
        Some(list) if ty.item().is_some() => rules.constants.get(list),
        single => single.as_slice(),
    }
}

fn targets_of(card: &Card) -> FaceTargets {
    let mut targets = FaceTargets { all: 0, of_others: 0 };
    for modifier in &card.modifiers {
        targets.all |= modifier.target.bit();
        if !matches!(modifier.filter.plainly_of, Some(PlainSubject::Itself)) {
            targets.of_others |= modifier.target.bit();
        }
    }
    targets
}

impl Ruleset {
    /// Once every card is known.
    pub(crate) fn lay_out_columns(&mut self) {
        self.targets_of_face = self.cards.values().map(targets_of).collect();
        let is_printed = |&field: &usize| {
            matches!(self.fields[field], Field { role: Role::Printed, is_covered: false, turns: false, .. })
        };
        let printed = Vec::from_iter((0..self.fields.len()).filter(is_printed));
        for field in printed.into_iter().take(MOST_ENTRIES / self.cards.len().max(1)) {
            self.fields[field].column = FieldColumn::of(self, field);
        }
    }

    /// A field's value as something to order by. Listed values are in the order of their list.
    #[inline]
    pub(crate) fn rank(&self, field: usize, value: Value) -> Value {
        match self.fields[field].ty {
            Type::Text(Some(domain)) => self.domains[domain].position(value),
            _ => value,
        }
    }
}
