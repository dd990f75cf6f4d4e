//! Two sets for the list operations to work in: any values, emptied in one step; and cells, in order.

use rustc_hash::FxHashSet;

use crate::value::Value;

/// Values below this (seats, cards and cells) index a table; any other is hashed.
const DENSE: usize = 1 << 22;

#[derive(Default)]
pub(super) struct Marks {
    /// The generation in which each value was last marked.
    dense: Vec<u16>,
    generation: u16,
    sparse: FxHashSet<Value>,
}

impl Marks {
    /// Empties the set, then marks `items`.
    #[inline]
    pub fn of(&mut self, items: &[Value]) -> &mut Self {
        if self.generation == u16::MAX {
            self.dense.fill(0);
            self.generation = 0;
        }
        self.generation += 1;
        if !self.sparse.is_empty() {
            self.sparse.clear();
        }
        for &item in items {
            self.insert(item);
        }
        self
    }

    /// Whether the value is new.
    #[inline]
    pub fn insert(&mut self, value: Value) -> bool {
        match self.dense.get_mut(value as usize) {
            Some(mark) => std::mem::replace(mark, self.generation) != self.generation,
            None => self.insert_beyond(value),
        }
    }

    #[cold]
    fn insert_beyond(&mut self, value: Value) -> bool {
        if value as usize >= DENSE {
            return self.sparse.insert(value);
        }
        self.dense.resize((value as usize + 1).next_power_of_two(), 0);
        self.insert(value)
    }

    /// Whether the value was there.
    #[inline]
    pub fn remove(&mut self, value: Value) -> bool {
        match self.dense.get_mut(value as usize) {
            Some(mark) => std::mem::take(mark) == self.generation,
            None => self.sparse.remove(&value),
        }
    }

    #[inline]
    pub fn contains(&self, value: Value) -> bool {
        self.dense.get(value as usize).map_or_else(|| self.sparse.contains(&value), |&mark| mark == self.generation)
    }
}

/// One bit for each cell, which puts cells in reading order without sorting them.
#[derive(Default)]
pub(super) struct CellSet(Vec<u64>);

impl CellSet {
    /// Adds each of `cells` once to `ordered`, and gives the steps that it took.
    #[inline]
    pub fn order(&mut self, cells: impl Iterator<Item = Value>, ordered: &mut Vec<Value>) -> usize {
        let (mut start, mut end) = (usize::MAX, 0);
        cells.for_each(|cell| {
            let word = cell as usize / 64;
            if word >= self.0.len() {
                self.0.resize(word + 1, 0);
            }
            self.0[word] |= 1 << (cell & 63);
            (start, end) = (start.min(word), end.max(word + 1));
        });
        for word in start..end {
            let mut bits = std::mem::take(&mut self.0[word]);
            while bits != 0 {
                ordered.push(word as Value * 64 + Value::from(bits.trailing_zeros()));
                bits &= bits - 1;
            }
        }
        ordered.len() / 2 + end.saturating_sub(start) / 64
    }
}
