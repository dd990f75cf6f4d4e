//! Two sets for the list operations to work in: any values, emptied in one step; and cells, in order.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::Item;
use crate::table::ids::{Cell, Thing};
use crate::value::Value;

/// Values below this (seats, cards and cells) index a table; any other is hashed.
const DENSE: usize = 1 << 22;
/// Emptying a hash set takes as long as it has ever been large, so a larger one is dropped instead.
const SPARSE_KEPT: usize = 256;

#[derive(Default)]
pub(in crate::engine) struct Marks {
    /// The generation in which each value was last marked.
    dense: Vec<u16>,
    generation: u16,
    sparse: FxHashSet<Value>,
}

impl Marks {
    /// Must come before any other use.
    #[inline]
    pub fn clear(&mut self) {
        if self.generation == u16::MAX {
            self.dense.fill(0);
            self.generation = 0;
        }
        self.generation += 1;
        if self.sparse.capacity() > SPARSE_KEPT {
            self.sparse = FxHashSet::default();
        } else if !self.sparse.is_empty() {
            self.sparse.clear();
        }
    }

    /// Empties the set, then marks `items`.
    #[inline]
    pub fn of<T: Item>(&mut self, items: impl IntoIterator<Item = T>) -> &mut Self {
        self.clear();
        for item in items {
            self.insert(item);
        }
        self
    }

    /// Whether the item is new.
    #[inline]
    pub fn insert(&mut self, item: impl Item) -> bool {
        match self.dense.get_mut(dense_index(item)) {
            Some(mark) => std::mem::replace(mark, self.generation) != self.generation,
            None => self.insert_beyond(item.stored()),
        }
    }

    #[cold]
    fn insert_beyond(&mut self, value: Value) -> bool {
        if dense_index(value) >= DENSE {
            return self.sparse.insert(value);
        }
        self.dense.resize((value as usize + 1).next_power_of_two(), 0);
        self.insert(value)
    }

    /// Whether the item was there.
    #[inline]
    pub fn remove(&mut self, item: impl Item) -> bool {
        match self.dense.get_mut(dense_index(item)) {
            Some(mark) => std::mem::take(mark) == self.generation,
            None => self.sparse.remove(&item.stored()),
        }
    }

    #[inline]
    pub fn contains(&self, item: impl Item) -> bool {
        match self.dense.get(dense_index(item)) {
            Some(&mark) => mark == self.generation,
            None => self.sparse.contains(&item.stored()),
        }
    }
}

/// Beyond any table for a value that is no index, also where a `usize` has only 32 bits.
#[inline]
fn dense_index(item: impl Item) -> usize {
    usize::try_from(item.stored() as u64).unwrap_or(usize::MAX)
}

/// One bit for each cell, which puts cells in reading order without sorting them.
#[derive(Default)]
pub(super) struct CellSet {
    words: Vec<u64>,
    /// No word outside these has a bit set.
    used: Option<Range<usize>>,
}

impl CellSet {
    #[inline]
    pub fn extend(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let Range { mut start, mut end } = self.used.take().unwrap_or(Range { start: usize::MAX, end: 0 });
        cells.into_iter().for_each(|cell| {
            let word = cell.index() / 64;
            if word >= self.words.len() {
                self.words.resize(word + 1, 0);
            }
            self.words[word] |= 1 << (cell.index() % 64);
            start = start.min(word);
            end = end.max(word + 1);
        });
        self.used = Some(start..end);
    }

    /// The words that `drain` must look at.
    pub fn span(&self) -> usize {
        self.used.as_ref().map_or(0, Range::len)
    }

    /// Empties the set, in reading order.
    #[inline]
    pub fn drain(&mut self, mut take: impl FnMut(Cell)) {
        for word in self.used.take().unwrap_or(0..0) {
            let mut bits = std::mem::take(&mut self.words[word]);
            while bits != 0 {
                take(Cell::at(word * 64 + bits.trailing_zeros() as usize));
                bits &= bits - 1;
            }
        }
    }
}
