//! Calling a script: the depth limit, freeing its lists, modifiers of its result, and caching.

use super::cache::Call;
use super::{Outcome, Run, Stop, over_limit};
use crate::limits;
use crate::rules::{Script, ScriptId, Target};

use crate::value::{NONE, Value};

impl Run<'_> {
    /// Runs one of the ruleset's scripts, which takes as many of `values` as it has parameters.
    pub fn call(&mut self, id: ScriptId, me: Value, values: &[Value]) -> Outcome {
        let script = &self.rules.scripts[id];
        let values = &values[..script.parameters.len()];
        if !script.profile.is_cached {
            return self.call_script(id, script, me, values);
        }
        let mut call = Call::default();
        call.push((id as Value) << 8 | if script.profile.uses_me { me } else { 0 });
        for &position in &script.profile.used_parameters {
            let value = &values[position];
            if script.parameters[position].item().is_some() {
                call.push_list(self.heap.get(value))
            } else {
                call.push(*value)
            }
        }
        // Charged even for a cached result, or a loop of them would never be stopped.
        self.charge(1 + call.len() / 4).map_err(|stop| blame(stop, script))?;
        self.scratch.cache.drop_stale(std::mem::take(&mut self.table.changed));
        let is_list = script.returns.item().is_some();
        if let Some((items, read)) = self.scratch.cache.get(&call) {
            self.read |= read;
            self.steps -= items.len() as i64 / 16;
            let result = if is_list { self.heap.put(items) } else { items[0] };
            return if is_list { self.bounded(result) } else { Ok(result) };
        }
        let outer = std::mem::replace(&mut self.read, 0);
        let result = self.call_script(id, script, me, values)?;
        let items = if is_list { self.heap.get(&result) } else { std::slice::from_ref(&result) };
        self.scratch.cache.insert(&call, items, self.read);
        self.read |= outer;
        Ok(result)
    }

    pub(super) fn holds(&mut self, condition: Option<ScriptId>, me: Value, values: &[Value]) -> Outcome<bool> {
        condition.map_or(Ok(true), |condition| Ok(self.call(condition, me, values)? != 0))
    }

    fn call_script(&mut self, id: ScriptId, script: &Script, me: Value, values: &[Value]) -> Outcome {
        self.read |= script.profile.reads;
        self.charge(script.profile.steps).map_err(|stop| blame(stop, script))?;
        if let Some(log) = &mut self.log {
            log.scripts_run.insert(id);
        }
        let mark = self.heap.len();
        let result = self.deeper(script.profile.depth, |run| {
            let result = super::referee::run_script(run, id, script, me, values)?;
            script.modifiable.map_or(Ok(result), |function| run.modify(Target::Function(function), result, values))
        });
        let result = result.map_err(|stop| blame(stop, script))?;
        Ok(match script.returns.depth() {
            0 => {
                self.heap.truncate(mark);
                result
            }
            1 if script.returns.item().is_some() => self.heap.truncate_keeping(mark, result),
            _ => result,
        })
    }

    fn deeper(&mut self, levels: usize, body: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        if self.depth == limits::CALL_DEPTH || self.levels > limits::CALL_LEVELS {
            let message = format!("scripts ran inside one another {} deep", limits::CALL_DEPTH);
            return Err(over_limit(message, "look for a function, or cards, that set each other off in a circle"));
        }
        self.depth += 1;
        self.levels += levels;
        let result = crate::stack::with_room((256 << 10) + levels * (8 << 10), || body(self));
        self.depth -= 1;
        self.levels -= levels;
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

/// Points a fault that has no place of its own at the script.
#[cold]
fn blame(stop: Stop, script: &Script) -> Stop {
    match stop {
        Stop::Fault(fault) if fault.span.is_none() => {
            fault.at(&script.source.locate(script.tree.body.at.clone())).into()
        }
        other => other,
    }
}
