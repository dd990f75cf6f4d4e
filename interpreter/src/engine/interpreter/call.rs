//! Calling a script: its steps, its depth, freeing its lists, and the cache.

use super::cache::CacheKey;
use super::{Workspace, compiled, referee};
use crate::engine::api::API;
use crate::engine::log::Log;
use crate::engine::stop::{Outcome, Stop};
use crate::engine::{Engine, Reader, Run};
use crate::rules::tree::{Callee, Words};
use crate::rules::{Keeps, Script, ScriptId, Target};
use crate::stack;
use crate::table::ids::{Seat, Thing};
use crate::value::{NONE, Value};

/// The stack that the engine may take between one script and the next, and for each level of a script's tree.
/// Both have a wide margin, and an unoptimised build takes several times as much.
pub(super) const ENGINE_BYTES: usize = 256 << 10;
const LEVEL_BYTES: usize = if cfg!(debug_assertions) { 16 << 10 } else { 4 << 10 };

/// What a running script's calls go to: a [`Reader`] if it only reads, and otherwise a [`Run`].
pub(in crate::engine) trait Caller {
    fn workspace(&mut self) -> &mut Workspace;

    fn invoke(&mut self, callee: &Callee, arguments: &[Value]) -> Outcome;

    /// Round a part that has words on it. Only a run has a log for them.
    fn begin_words(&mut self, _: &Words, _me: Seat, _values: &[Value]) {}

    fn end_words(&mut self) {}
}

impl Reader<'_> {
    /// Runs a script that only reads. It takes as many of `values` as it has parameters.
    #[inline]
    pub fn call(&mut self, id: ScriptId, me: Seat, values: &[Value]) -> Outcome {
        let script = &self.rules.scripts[id];
        let values = &values[..script.parameters.len()];
        if self.work.cache.is_used_for(id, script) {
            self.call_cached(id, script, me, values)
        } else {
            self.call_afresh(id, script, me, values)
        }
    }

    /// No condition at all holds.
    #[inline]
    pub fn holds(&mut self, condition: Option<ScriptId>, me: Seat, values: &[Value]) -> Outcome<bool> {
        match condition {
            Some(condition) => Ok(self.call(condition, me, values)? != 0),
            None => Ok(true),
        }
    }

    #[inline(never)]
    fn call_cached(&mut self, id: ScriptId, script: &Script, me: Seat, values: &[Value]) -> Outcome {
        let work = &mut *self.work;
        let key = CacheKey::new(id, script, me, values, &work.heap);
        // Charged even for a cached result, or a loop of them would never be stopped.
        work.budget.spend_aside(1 + key.len() / 4 + work.cache.drop_stale());
        let gives_list = script.profile.keeps == Keeps::OneList;
        let cached = work.cache.get(&key).map(|(items, spent)| {
            work.budget.spend_again(spent);
            work.budget.spend_aside(items.len() / 16);
            if gives_list { work.heap.put(items) } else { items[0] }
        });
        work.budget.check().map_err(|stop| blame(stop, script))?;
        if let Some(result) = cached {
            return work.allow_heap().map(|()| result);
        }
        let outer = work.cache.begin_entry();
        let before = work.budget.spent();
        let result = self.call_afresh(id, script, me, values)?;
        let work = &mut *self.work;
        let items = if gives_list { work.heap.get(&result) } else { std::slice::from_ref(&result) };
        work.cache.end_entry(&key, items, work.budget.since(before), outer);
        work.budget.spend_aside(items.len() / 16);
        Ok(result)
    }

    #[inline]
    fn call_afresh(&mut self, id: ScriptId, script: &Script, me: Seat, values: &[Value]) -> Outcome {
        note_running(self.log.as_deref_mut(), id);
        match self.work.engine {
            Engine::Rhai => self.call_in_rhai(id, script, me, values),
            Engine::Compiled => compiled::read(self, id, script, me, values),
        }
    }

    #[inline(never)]
    pub(super) fn call_in_rhai(&mut self, id: ScriptId, script: &Script, me: Seat, values: &[Value]) -> Outcome {
        self.work.cache.note_read(script.profile.reads);
        framed(self, script, |reader| {
            let result = referee::run_script(reader, id, script, me, values)?;
            match script.modifiable {
                Some(function) => reader.modify(Target::Function(function), result, values),
                None => Ok(result),
            }
        })
    }
}

#[inline]
pub(super) fn note_running(log: Option<&mut Log>, id: ScriptId) {
    if let Some(log) = log {
        log.note_script(id);
    }
}

impl Run<'_> {
    /// Runs any script. It takes as many of `values` as it has parameters.
    #[inline]
    pub fn call(&mut self, id: ScriptId, me: Seat, values: &[Value]) -> Outcome {
        let script = &self.rules.scripts[id];
        if script.profile.only_reads {
            return self.read(|reader| reader.call(id, me, values));
        }
        note_running(self.log.as_mut(), id);
        match self.work.engine {
            Engine::Rhai => self.call_in_rhai(id, script, me, values),
            Engine::Compiled => compiled::perform(self, id, script, me, values),
        }
    }

    #[inline(never)]
    pub(super) fn call_in_rhai(&mut self, id: ScriptId, script: &Script, me: Seat, values: &[Value]) -> Outcome {
        framed(self, script, |run| referee::run_script(run, id, script, me, values))
    }
}

impl Caller for Reader<'_> {
    fn workspace(&mut self) -> &mut Workspace {
        self.work
    }

    #[inline]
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

    fn begin_words(&mut self, words: &Words, me: Seat, values: &[Value]) {
        self.open_words(words, me, values);
    }

    fn end_words(&mut self) {
        self.close_words();
    }

    #[inline]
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
    let work = caller.workspace();
    let levels = script.profile.depth;
    let entered = work.budget.charge_for(script.profile.cost, 1).and_then(|()| work.budget.enter(1, levels));
    entered.map_err(|stop| blame(stop, script))?;
    let mark = work.heap.len();
    let result = stack::with_room(ENGINE_BYTES + levels * LEVEL_BYTES, || body(caller));
    let work = caller.workspace();
    work.budget.leave(1, levels);
    Ok(free_lists(work, script, mark, result.map_err(|stop| blame(stop, script))?))
}

/// Cuts the heap back to where it was when a script began, and gives where its result now is.
#[inline(always)]
pub(super) fn free_lists(work: &mut Workspace, script: &Script, mark: usize, result: Value) -> Value {
    match script.profile.keeps {
        // An empty list, or a single item, takes no room in the heap.
        Keeps::OneList if result < NONE => {
            let made_since = work.heap.len().saturating_sub(mark);
            work.budget.spend_aside(made_since.min(work.heap.get(&result).len()) / 32);
            return work.heap.truncate_keeping(mark, result);
        }
        Keeps::Nothing | Keeps::OneList => work.heap.truncate(mark),
        Keeps::Everything => {}
    }
    result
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
