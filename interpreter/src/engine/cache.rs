//! The results of scripts that only read, each kept until a part of the table that it read changes.

use std::hash::{Hash, Hasher};

use rustc_hash::{FxHashMap, FxHasher};

use crate::table::aspects::{self, Aspects};
use crate::value::Value;

/// Items of calls and results kept before the cache starts afresh.
const CAPACITY: usize = 1 << 16;

#[derive(Default)]
pub(super) struct Cache {
    /// By the hash of the call.
    entries: FxHashMap<u64, Entry>,
    /// Each call, followed by its result.
    items: Vec<Value>,
}

struct Entry {
    start: u32,
    result: u32,
    end: u32,
    read: Aspects,
}

/// A script, `me`, and the arguments that it uses with their lists written out.
#[derive(Default)]
pub(super) struct Call {
    values: smallvec::SmallVec<[Value; 62]>,
    hasher: FxHasher,
}

impl Call {
    #[inline]
    pub fn push(&mut self, value: Value) {
        self.values.push(value);
        value.hash(&mut self.hasher);
    }

    pub fn push_list(&mut self, items: &[Value]) {
        self.push(items.len() as Value);
        self.values.extend_from_slice(items);
        Value::hash_slice(items, &mut self.hasher);
    }

    pub fn len(&self) -> usize {
        self.values.len()
    }

    fn key(&self) -> u64 {
        self.hasher.finish()
    }
}

impl Cache {
    pub fn clear(&mut self) {
        self.entries.clear();
        self.items.clear();
    }

    #[inline]
    pub fn drop_stale(&mut self, changed: Aspects) {
        if changed & aspects::PLAY != 0 || self.items.len() > CAPACITY {
            self.clear();
        } else if changed != 0 {
            self.entries.retain(|_, entry| entry.read & changed == 0);
        }
    }

    /// The result's items, and what was read to get it.
    pub fn get(&self, call: &Call) -> Option<(&[Value], Aspects)> {
        let entry = self.entries.get(&call.key())?;
        let (known, result) = self.items[entry.start as usize..entry.end as usize].split_at(entry.result as usize);
        known.iter().eq(&call.values).then_some((result, entry.read))
    }

    pub fn insert(&mut self, call: &Call, result: &[Value], read: Aspects) {
        let start = self.items.len() as u32;
        self.items.extend_from_slice(&call.values);
        self.items.extend_from_slice(result);
        self.entries
            .insert(call.key(), Entry { start, result: call.values.len() as u32, end: self.items.len() as u32, read });
    }
}
