//! Calling a script: the depth limit, freeing its lists, modifiers of its result, and the cache.

use std::ops::Range;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Outcome, Run, Stop, over_limit};
use crate::limits;
use crate::rules::{self, Script, ScriptId, Target};
use crate::value::{NONE, Value};

/// Results of scripts that only read, which hold until the table changes.
#[derive(Default)]
pub(super) struct Cache {
    version: u64,
    results: FxHashMap<Key, Range<usize>>,
    items: Vec<Value>,
}

/// The script, `me`, and up to three arguments.
type Key = (u32, i8, [Value; 3]);

impl Cache {
    pub fn clear(&mut self) {
        self.results.clear();
        self.items.clear();
    }
}

impl Run<'_> {
    /// Runs one of the ruleset's scripts, which takes as many of `values` as it has parameters.
    pub fn call(&mut self, id: ScriptId, me: Value, values: &[Value]) -> Outcome {
        let script = &self.rules.scripts[id];
        let values = &values[..script.arity];
        if script.cache == rules::Cache::No || values.len() > 3 {
            return self.call_script(id, script, me, values);
        }
        let mut key = (id as u32, if script.cache == rules::Cache::ForEachSeat { me as i8 } else { -1 }, [0; 3]);
        key.2[..values.len()].copy_from_slice(values);
        let cache = &mut self.scratch.cache;
        if cache.version != self.table.version || cache.items.len() > limits::LIST_ITEMS {
            cache.clear();
            cache.version = self.table.version;
        }
        let is_list = script.returns.depth() > 0;
        if let Some(range) = cache.results.get(&key) {
            let items = &cache.items[range.clone()];
            let result = if is_list { self.heap.put(items) } else { items[0] };
            return if is_list { self.bounded(result) } else { Ok(result) };
        }
        let result = self.call_script(id, script, me, values)?;
        let cache = &mut self.scratch.cache;
        let start = cache.items.len();
        cache.items.extend_from_slice(if is_list { self.heap.get(&result) } else { std::slice::from_ref(&result) });
        cache.results.insert(key, start..cache.items.len());
        Ok(result)
    }

    pub(super) fn holds(&mut self, condition: Option<ScriptId>, me: Value, values: &[Value]) -> Outcome<bool> {
        condition.map_or(Ok(true), |condition| Ok(self.call(condition, me, values)? != 0))
    }

    fn call_script(&mut self, id: ScriptId, script: &Script, me: Value, values: &[Value]) -> Outcome {
        let blame = |stop| match stop {
            Stop::Fault(fault) if fault.span.is_none() => {
                fault.at(&script.source.locate(script.lines[0].clone())).into()
            }
            other => other,
        };
        self.charge(2 + script.rhai.len() / 64).map_err(blame)?;
        if let Some(log) = &mut self.log {
            log.scripts_run.insert(id);
        }
        let mark = self.heap.len();
        let arguments: SmallVec<[Value; 8]> = std::iter::once(me).chain(values.iter().copied()).collect();
        let result = self.deeper(|run| {
            let result = run.enter(id, script, &arguments)?;
            script.modifiable.map_or(Ok(result), |function| run.modify(Target::Function(function), result, values))
        });
        let result = result.map_err(blame)?;
        Ok(match script.returns.depth() {
            0 => {
                self.heap.truncate(mark);
                result
            }
            1 if script.returns.item().is_some() => self.heap.truncate_keeping(mark, result),
            _ => result,
        })
    }

    fn deeper(&mut self, body: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        if self.depth == limits::CALL_DEPTH {
            let message = format!("scripts ran inside one another {} deep", limits::CALL_DEPTH);
            return Err(over_limit(message, "look for a function, or cards, that set each other off in a circle"));
        }
        self.depth += 1;
        let result = stacker::maybe_grow(512 << 10, 4 << 20, || body(self));
        self.depth -= 1;
        result
    }

    /// Runs a card's script, so that the log and any fault name the card.
    pub(super) fn as_card<T>(
        &mut self,
        card: Value,
        doing: impl FnOnce() -> String,
        body: impl FnOnce(&mut Self) -> Outcome<T>,
    ) -> Outcome<T> {
        let outer = std::mem::replace(&mut self.cause, card);
        let result = body(self);
        self.cause = outer;
        result.map_err(|stop| {
            if card == NONE { stop } else { stop.through(|| format!("in {} of {}", doing(), self.face(card).name)) }
        })
    }
}
