//! A card as it is printed.

use std::sync::Arc;

use super::tiles::TileParts;
use super::{Modifier, Play, Reaction, Trigger};
use crate::content::node::Word;
use crate::table::ids::{CardId, Thing};
use crate::value::Value;

/// A card as printed. The scripts for playing it take `card`, `reacting`, then its arguments.
#[derive(Debug)]
pub(crate) struct Card {
    pub id: Arc<str>,
    pub name: Arc<str>,
    pub kind: usize,
    pub copies: u32,
    /// With its `{fields}` filled in.
    pub text: String,
    /// Before that, for when some of those fields are covered.
    pub text_as_written: Option<Arc<str>>,
    pub abilities: Vec<Ability>,
    pub picture: Option<Word>,
    pub credit: Option<Word>,
    /// Printed fields, and where its variables start.
    pub values: Vec<(usize, Value)>,
    pub slots: Slots,
    /// The card that flipping makes of it.
    pub other_side: Option<usize>,
    /// Just for a tile with edges.
    pub parts: TileParts,
    /// Its first copy in the pool; a card with no copies has one all the same, for `create`.
    pub in_pool: CardId,

    /// `None` for a card that can only react.
    pub play: Option<Play>,
    pub reactions: Vec<Reaction>,
    pub triggers: Vec<Trigger>,
    pub modifiers: Vec<Modifier>,
}

/// Where each field is among a card's values, which saves searching them.
#[derive(Debug)]
pub(crate) struct Slots {
    /// By field. Most rulesets have no more. A field that the card lacks has a slot beyond all its values.
    first: [u32; 48],
    /// Each field with its slot, sorted.
    later: Vec<(usize, usize)>,
}

impl Slots {
    pub fn of(values: &[(usize, Value)]) -> Self {
        let mut slots = Self { first: [u32::MAX; _], later: Vec::new() };
        // If a field is there twice, the first counts.
        for (slot, &(field, _)) in values.iter().enumerate() {
            match slots.first.get_mut(field) {
                Some(known) => *known = (*known).min(slot as u32),
                None => slots.later.push((field, slot)),
            }
        }
        slots.later.sort_unstable();
        slots.later.dedup_by_key(|&mut (field, _)| field);
        slots
    }

    #[inline]
    fn get(&self, field: usize) -> Option<usize> {
        match self.first.get(field) {
            Some(&slot) => Some(slot as usize),
            None => {
                let place = self.later.binary_search_by_key(&field, |&(field, _)| field).ok()?;
                Some(self.later[place].1)
            }
        }
    }
}

impl Card {
    #[inline]
    pub fn value(&self, field: usize) -> Option<Value> {
        self.values.get(self.slots.get(field)?).map(|&(_, value)| value)
    }

    /// Whether it does anything by being in play.
    pub fn is_active(&self) -> bool {
        !self.triggers.is_empty() || !self.modifiers.is_empty()
    }

    /// Its first so many copies in the pool.
    pub fn copies_in_pool(&self, count: usize) -> impl Iterator<Item = CardId> + use<> {
        (self.in_pool.index()..).take(count).map(CardId::at)
    }
}

/// An ability as one card lists it.
#[derive(Clone, Debug)]
pub(crate) struct Ability {
    /// As listed: `armor 2`.
    pub listed: Arc<str>,
    /// As printed: `Armor 2`.
    pub title: String,
    pub reminder: String,
}
