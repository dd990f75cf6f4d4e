//! The values that a table stores for scripts: variables, and the texts that scripts have built.

use std::sync::Arc;

use indexmap::IndexSet;

use super::ids::{CardId, Cell, Thing};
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

    /// In one word, which is quicker to look up.
    #[inline]
    fn key(self) -> u64 {
        match self {
            Self::Card { card, field } => (field as u64) << 33 | card.index() as u64,
            Self::Cell { cell, var } => (var as u64) << 33 | 1 << 32 | cell.index() as u64,
        }
    }

    fn of_key(key: u64) -> Self {
        let index = (key >> 33) as usize;
        let holder = key as u32 as usize;
        match key >> 32 & 1 {
            0 => Self::Card { card: CardId::at(holder), field: index },
            _ => Self::Cell { cell: Cell::at(holder), var: index },
        }
    }
}

impl Table {
    #[inline]
    pub fn scalar(&self, slot: usize) -> Value {
        self.scalars[slot]
    }

    #[inline]
    pub fn list(&self, slot: usize) -> &[Value] {
        &self.lists[slot]
    }

    pub fn items_in_lists(&self) -> usize {
        self.items_in_lists
    }

    #[inline]
    pub fn note(&self, note: Note) -> Option<Value> {
        self.notes.get(&note.key()).copied()
    }

    pub fn note_count(&self) -> usize {
        self.notes.len()
    }

    /// How many fields must be looked at to find all of a card's notes.
    pub fn noted_fields(&self) -> usize {
        self.noted_fields.len()
    }

    /// In order.
    pub fn notes(&self) -> Vec<Note> {
        let mut notes = Vec::from_iter(self.notes.keys().copied().map(Note::of_key));
        notes.sort_unstable();
        notes
    }

    /// A card's variables that have been set, and the arguments that it keeps: each a field and its value.
    pub fn card_notes(&self, card: CardId) -> impl Iterator<Item = (usize, Value)> {
        self.noted_fields.iter().filter_map(move |&field| Some((field, self.note(Note::Card { card, field })?)))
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
        let differs = !list.iter().eq(items);
        if differs {
            self.items_in_lists = self.items_in_lists - list.len() + items.len();
            super::copy_items(list, items);
            self.changed |= aspects::var(var);
        }
        differs
    }

    /// Returns what it held, if it was set.
    #[inline]
    pub fn set_note(&mut self, note: Note, value: Value) -> Option<Value> {
        if let Note::Card { field, .. } = note
            && let Err(position) = self.noted_fields.binary_search(&field)
        {
            self.noted_fields.insert(position, field);
        }
        let before = match self.notes.get_mut(&note.key()) {
            Some(stored) => Some(std::mem::replace(stored, value)),
            None => self.notes.insert(note.key(), value),
        };
        if before != Some(value) {
            self.changed |= note.aspect();
        }
        before
    }

    pub fn drop_notes(&mut self, goes: impl Fn(Note) -> bool) {
        for (key, _) in self.notes.extract_if(|&key, _| goes(Note::of_key(key))) {
            self.changed |= Note::of_key(key).aspect();
        }
        // Searching a map takes as long as it has ever been large.
        self.notes.shrink_to(64 + 4 * self.notes.len());
    }

    pub fn drop_card_notes(&mut self, card: CardId) {
        for &field in &self.noted_fields {
            let note = Note::Card { card, field };
            if self.notes.remove(&note.key()).is_some() {
                self.changed |= note.aspect();
            }
        }
    }

    /// They must be new.
    #[cold]
    pub fn keep_texts(&mut self, texts: impl Iterator<Item = Arc<str>>) {
        self.texts.extend(texts);
    }
}
