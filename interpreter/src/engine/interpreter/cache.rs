//! The results of scripts that only read, each kept until a part of the table that it read changes.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::budget::Spent;
use crate::engine::Engine;
use crate::rules::{Ruleset, Script, ScriptId};
use crate::table::aspects::{self, Aspects};
use crate::table::ids::{Seat, Thing};
use crate::value::{Heap, Value};

/// Items of keys and results kept before the cache starts afresh.
const CAPACITY: usize = 1 << 16;
/// Emptying a hash map takes as long as it has ever been large, so a larger one is dropped instead.
const ENTRIES_KEPT: usize = 2_000;

/// What looking a result up and storing it are taken to cost compiled code, in effort.
const HIT_EFFORT: i64 = 10;
const MISS_EFFORT: i64 = 20;
/// A script may lose so much by the cache. It then does without for so many calls, and has another try with less.
const CREDIT: i64 = 4_000;
const CALLS_WITHOUT: u32 = 20_000;
const CREDIT_FOR_ANOTHER_TRY: i64 = CREDIT / 8;

/// Whether the cache has been paying its way for one compiled script.
#[derive(Clone, Copy)]
enum CacheAccount {
    Open { credit: i64 },
    Closed { calls_left: u32 },
}

pub(in crate::engine) struct Cache {
    engine: Engine,
    /// By script. Empty under Rhai.
    accounts: Vec<CacheAccount>,
    /// By the hash of the key.
    entries: FxHashMap<u64, Cached>,
    /// Each key, followed by its result.
    items: Vec<Value>,
    /// What all the entries have read, or more.
    all_read: Aspects,
    /// What has changed since they were last looked at.
    changed: Aspects,
    /// What the script whose result is being worked out has read so far.
    reading: Aspects,
    is_off: bool,
}

/// Places in `Cache::items`.
#[derive(Clone, Copy)]
struct Cached {
    key: u32,
    result: u32,
    end: u32,
    read: Aspects,
    spent: Spent,
}

/// A script, `me`, and the arguments that it uses with their lists written out.
pub(super) struct CacheKey {
    script: ScriptId,
    values: SmallVec<[Value; 62]>,
    hash: u64,
}

impl CacheKey {
    #[inline]
    pub fn new(id: ScriptId, script: &Script, me: Seat, arguments: &[Value], heap: &Heap) -> Self {
        let mut values = SmallVec::<[Value; _]>::new();
        let seat = if script.profile.uses_me { me.value() } else { 0 };
        // A seat fits a byte.
        values.push((id as Value) << 8 | seat);
        for &position in &script.profile.used_parameters {
            if script.parameters[position].item().is_some() {
                let items = heap.get(&arguments[position]);
                values.push(items.len() as Value);
                values.extend_from_slice(items);
            } else {
                values.push(arguments[position]);
            }
        }
        let hash = FxBuildHasher.hash_one(&values[..]);
        Self { script: id, values, hash }
    }

    pub fn len(&self) -> usize {
        self.values.len()
    }
}

impl Cache {
    pub(super) fn new(rules: &Ruleset, engine: Engine) -> Self {
        Self {
            engine,
            accounts: match engine {
                Engine::Rhai => Vec::new(),
                Engine::Compiled => vec![CacheAccount::Open { credit: CREDIT }; rules.scripts.len()],
            },
            entries: FxHashMap::default(),
            items: Vec::new(),
            all_read: 0,
            changed: 0,
            reading: 0,
            is_off: false,
        }
    }

    /// The referee's choice is fixed, as its steps depend on it. Compiled code is charged alike either way, and so
    /// can go by experience.
    #[inline]
    pub(super) fn is_used_for(&mut self, id: ScriptId, script: &Script) -> bool {
        if self.is_off || !script.profile.may_be_cached {
            return false;
        }
        let Some(account) = self.accounts.get_mut(id) else { return script.profile.is_worth_caching };
        let CacheAccount::Closed { calls_left } = account else { return true };
        *calls_left -= 1;
        if *calls_left == 0 {
            *account = CacheAccount::Open { credit: CREDIT_FOR_ANOTHER_TRY };
        }
        false
    }

    #[inline]
    fn note_gain(&mut self, id: ScriptId, gain: i64) {
        let Some(account) = self.accounts.get_mut(id) else { return };
        let CacheAccount::Open { credit } = account else { return };
        *credit = CREDIT.min(*credit + gain);
        if *credit < 0 {
            *account = CacheAccount::Closed { calls_left: CALLS_WITHOUT };
        }
    }

    /// To show that it changes no result.
    #[cfg(test)]
    pub fn turn_off(&mut self) {
        self.is_off = true;
    }

    /// For another table.
    pub(super) fn reset(&mut self) {
        self.clear();
        self.is_off = false;
    }

    pub fn clear(&mut self) {
        if self.entries.capacity() > ENTRIES_KEPT {
            self.entries = FxHashMap::default();
        }
        self.entries.clear();
        self.items.clear();
        self.all_read = 0;
    }

    #[inline]
    pub fn note_changes(&mut self, changed: Aspects) {
        self.changed |= changed;
    }

    #[inline]
    pub fn note_read(&mut self, read: Aspects) {
        self.reading |= read;
    }

    /// Gives the steps that it took.
    #[inline]
    pub(super) fn drop_stale(&mut self) -> usize {
        let changed = std::mem::take(&mut self.changed) & self.all_read;
        if changed == 0 && self.items.len() <= CAPACITY {
            return 0;
        }
        let steps = self.entries.len() / 16;
        // Every script is taken to read `PLAY`. A large map is not worth searching again and again.
        if changed & aspects::PLAY != 0 || self.items.len() > CAPACITY || self.entries.capacity() > ENTRIES_KEPT {
            self.clear();
            return 0;
        }
        self.all_read = 0;
        self.entries.retain(|_, entry| {
            let is_fresh = entry.read & changed == 0;
            if is_fresh {
                self.all_read |= entry.read;
            }
            is_fresh
        });
        steps
    }

    /// The result's items, and what to charge for it. What was read to get them counts as read again.
    #[inline]
    pub(super) fn get(&mut self, key: &CacheKey) -> Option<(&[Value], Spent)> {
        let entry = *self.entries.get(&key.hash)?;
        if !self.items[entry.key as usize..entry.result as usize].iter().eq(&key.values) {
            return None;
        }
        self.reading |= entry.read;
        self.note_gain(key.script, entry.spent.effort as i64 - HIT_EFFORT);
        let steps = match self.engine {
            Engine::Rhai => 0,
            // The referee might not have had it.
            Engine::Compiled => entry.spent.steps,
        };
        Some((&self.items[entry.result as usize..entry.end as usize], Spent { steps, ..entry.spent }))
    }

    /// Starts noting what is read for one result. Gives what the outer script had read, for `end_entry`.
    pub(super) fn begin_entry(&mut self) -> Aspects {
        std::mem::take(&mut self.reading)
    }

    pub(super) fn end_entry(&mut self, key: &CacheKey, result: &[Value], spent: Spent, outer: Aspects) {
        self.note_gain(key.script, -MISS_EFFORT);
        let start = self.items.len() as u32;
        self.items.extend_from_slice(&key.values);
        self.items.extend_from_slice(result);
        let entry = Cached {
            key: start,
            result: start + key.len() as u32,
            end: self.items.len() as u32,
            read: self.reading,
            spent,
        };
        self.entries.insert(key.hash, entry);
        self.all_read |= self.reading;
        self.reading |= outer;
    }
}
