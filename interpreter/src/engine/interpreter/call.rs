//! Calling a script: its steps, its depth, freeing its lists, and the cache.

use super::cache::CacheKey;
use super::{Workspace, referee};
use crate::engine::api::API;
use crate::engine::stop::{Outcome, Stop};
use crate::engine::{Reader, Run};
use crate::rules::tree::Callee;
use crate::rules::{Script, ScriptId, Target};
use crate::stack;
use crate::table::ids::{Seat, Thing};
use crate::value::Value;

/// The stack that the engine may take between one script and the next, and for each level of a script's tree.
/// Both have a wide margin, and an unoptimised build takes several times as much.
const ENGINE_BYTES: usize = 256 << 10;
const LEVEL_BYTES: usize = if cfg!(debug_assertions) { 16 << 10 } else { 4 << 10 };

/// What a running script's calls go to: a [`Reader`] if it only reads, and otherwise a [`Run`].
pub(super) trait Caller {
    fn workspace(&mut self) -> &mut Workspace;

    fn invoke(&mut self, callee: &Callee, arguments: &[Value]) -> Outcome;
}

impl Reader<'_> {
    /// Runs a script that only reads. It takes as many of `values` as it has parameters.
    pub fn call(&mut self, id: ScriptId, me: Seat, values: &[Value]) -> Outcome {
        let script = &self.rules.scripts[id];
        let values = &values[..script.parameters.len()];
        if script.profile.is_cached && self.work.cache.is_on() {
            self.call_cached(id, script, me, values)
        } else {
            self.call_afresh(id, script, me, values)
        }
    }

    /// No condition at all holds.
    pub fn holds(&mut self, condition: Option<ScriptId>, me: Seat, values: &[Value]) -> Outcome<bool> {
        match condition {
            Some(condition) => Ok(self.call(condition, me, values)? != 0),
            None => Ok(true),
        }
    }

    fn call_cached(&mut self, id: ScriptId, script: &Script, me: Seat, values: &[Value]) -> Outcome {
        let work = &mut *self.work;
        let key = CacheKey::new(id, script, me, values, &work.heap);
        // Charged even for a cached result, or a loop of them would never be stopped.
        let steps = 1 + key.len() / 4 + work.cache.drop_stale();
        work.budget.charge(steps).map_err(|stop| blame(stop, script))?;
        let gives_list = script.returns.item().is_some();
        match work.cache.get(&key) {
            Some(items) if gives_list => {
                let list = work.heap.put(items);
                return Ok(work.bounded::<Value>(list)?.0);
            }
            Some(items) => return Ok(items[0]),
            None => {}
        }
        let outer = work.cache.begin_entry();
        let result = self.call_afresh(id, script, me, values)?;
        let items = if gives_list { self.work.heap.get(&result) } else { std::slice::from_ref(&result) };
        self.work.budget.spend(items.len() / 16);
        self.work.cache.end_entry(&key, items, outer);
        Ok(result)
    }

    fn call_afresh(&mut self, id: ScriptId, script: &Script, me: Seat, values: &[Value]) -> Outcome {
        self.work.cache.note_read(script.profile.reads);
        if let Some(log) = &mut self.log {
            log.scripts_run.insert(id);
        }
        framed(self, script, |reader| {
            let result = referee::run_script(reader, id, script, me, values)?;
            match script.modifiable {
                Some(function) => reader.modify(Target::Function(function), result, values),
                None => Ok(result),
            }
        })
    }
}

impl Run<'_> {
    /// Runs any script. It takes as many of `values` as it has parameters.
    pub fn call(&mut self, id: ScriptId, me: Seat, values: &[Value]) -> Outcome {
        let script = &self.rules.scripts[id];
        if script.profile.only_reads {
            return self.read(|reader| reader.call(id, me, values));
        }
        if let Some(log) = &mut self.log {
            log.scripts_run.insert(id);
        }
        framed(self, script, |run| referee::run_script(run, id, script, me, values))
    }
}

impl Caller for Reader<'_> {
    fn workspace(&mut self) -> &mut Workspace {
        self.work
    }

    fn invoke(&mut self, callee: &Callee, arguments: &[Value]) -> Outcome {
        match callee {
            Callee::Api(function) => API.functions[*function].read(self, arguments),
            Callee::Builtin(builtin) => self.builtin(builtin, arguments),
            Callee::Script(script) => self.call(*script, Seat::of(arguments[0]), &arguments[1..]),
        }
    }
}

impl Caller for Run<'_> {
    fn workspace(&mut self) -> &mut Workspace {
        &mut self.work
    }

    fn invoke(&mut self, callee: &Callee, arguments: &[Value]) -> Outcome {
        match callee {
            Callee::Api(function) => API.functions[*function].perform(self, arguments),
            Callee::Builtin(builtin) => self.builtin(builtin, arguments),
            Callee::Script(script) => self.call(*script, Seat::of(arguments[0]), &arguments[1..]),
        }
    }
}

/// Runs `body` as one call of a script: charged, one deeper, with room on the stack, and with its lists freed after.
#[inline]
fn framed<C: Caller>(caller: &mut C, script: &Script, body: impl FnOnce(&mut C) -> Outcome) -> Outcome {
    let (work, levels) = (caller.workspace(), script.profile.depth);
    let entered = work.budget.charge(script.profile.steps).and_then(|()| work.budget.enter(levels));
    entered.map_err(|stop| blame(stop, script))?;
    let mark = work.heap.len();
    let result = stack::with_room(ENGINE_BYTES + levels * LEVEL_BYTES, || body(caller));
    let work = caller.workspace();
    work.budget.leave(levels);
    let result = result.map_err(|stop| blame(stop, script))?;
    match script.returns.item() {
        None if script.returns.depth() == 0 => work.heap.truncate(mark),
        Some(item) if item.depth() == 0 => {
            work.budget.spend(work.heap.len().saturating_sub(mark).min(work.heap.get(&result).len()) / 32);
            return Ok(work.heap.truncate_keeping(mark, result));
        }
        // A record, or a list of lists, points at others, which must all stay.
        _ => {}
    }
    Ok(result)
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
