//! A set of values that is emptied in one step, for the set operations.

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
    pub fn of(&mut self, items: &[Value]) -> &mut Self {
        if self.generation == u16::MAX {
            self.dense.fill(0);
            self.generation = 0;
        }
        self.generation += 1;
        self.sparse.clear();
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
