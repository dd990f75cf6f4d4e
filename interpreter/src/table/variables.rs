//! The values that a table stores for scripts: variables, and the texts that scripts have built.

use std::ops::RangeInclusive;
use std::sync::Arc;

use indexmap::IndexSet;

use super::ids::{CardId, Cell};
use super::{Table, aspects};
use crate::value::Value;

/// What a stored value belongs to, beside the game and the seats. Only those that have been set are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Note {
    Card { card: CardId, field: usize },
    Cell { cell: Cell, var: usize },
}

impl Note {
    fn aspect(self) -> aspects::Aspects {
        match self {
            Self::Card { .. } => aspects::PLAY,
            Self::Cell { var, .. } => aspects::var(var),
        }
    }

    fn all_of(card: CardId) -> RangeInclusive<Self> {
        Self::Card { card, field: 0 }..=Self::Card { card, field: usize::MAX }
    }
}

impl Table {
    #[inline]
    pub fn scalar(&self, slot: usize) -> Value {
        self.scalars[slot]
    }

    pub fn list(&self, slot: usize) -> &[Value] {
        &self.lists[slot]
    }

    pub fn items_in_lists(&self) -> usize {
        self.items_in_lists
    }

    #[inline]
    pub fn note(&self, note: Note) -> Option<Value> {
        self.notes.get(&note).copied()
    }

    pub fn notes(&self) -> impl ExactSizeIterator<Item = Note> {
        self.notes.keys().copied()
    }

    /// A card's variables that have been set, and the arguments that it keeps: each a field and its value.
    pub fn card_notes(&self, card: CardId) -> impl Iterator<Item = (usize, Value)> {
        self.notes.range(Note::all_of(card)).filter_map(|(note, &value)| match *note {
            Note::Card { field, .. } => Some((field, value)),
            Note::Cell { .. } => None,
        })
    }

    pub fn texts(&self) -> &IndexSet<Arc<str>> {
        &self.texts
    }

    /// `slot` is one of the variable `var`. Returns whether it held something else.
    #[inline]
    pub fn set_scalar(&mut self, var: usize, slot: usize, value: Value) -> bool {
        let differs = std::mem::replace(&mut self.scalars[slot], value) != value;
        if differs {
            self.changed |= aspects::var(var);
        }
        differs
    }

    /// As `set_scalar`.
    pub fn set_list(&mut self, var: usize, slot: usize, items: &[Value]) -> bool {
        let list = &mut self.lists[slot];
        let differs = list != items;
        if differs {
            self.items_in_lists = self.items_in_lists - list.len() + items.len();
            items.clone_into(list);
            self.changed |= aspects::var(var);
        }
        differs
    }

    /// Returns what it held, if it was set.
    pub fn set_note(&mut self, note: Note, value: Value) -> Option<Value> {
        self.changed |= note.aspect();
        self.notes.insert(note, value)
    }

    pub fn drop_notes(&mut self, goes: impl Fn(Note) -> bool) {
        for (note, _) in self.notes.extract_if(.., |&note, _| goes(note)) {
            self.changed |= note.aspect();
        }
    }

    pub fn drop_card_notes(&mut self, card: CardId) {
        for (note, _) in self.notes.extract_if(Note::all_of(card), |_, _| true) {
            self.changed |= note.aspect();
        }
    }

    /// They must be new.
    pub fn keep_texts(&mut self, texts: impl Iterator<Item = Arc<str>>) {
        self.texts.extend(texts);
    }
}
