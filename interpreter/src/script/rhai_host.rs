//! Everything that knows Rhai. The engine starts raw and gets the API table and nothing else, and it
//! only ever compiles what the checker wrote: integers, arrays of them, loops and calls of that table.
//! So no string, closure or package of Rhai's is in a script's reach, and every limit is our own count.

use std::any::TypeId;
use std::cell::Cell;
use std::rc::Rc;

use rhai::{
    Array, Caches, Dynamic, Engine, EvalAltResult, EvalContext, GlobalRuntimeState, Module, NativeCallContext,
    Position, Scope,
};
use smallvec::SmallVec;

use super::api::{API, Form};
use super::{Outcome, Run, Stop, fault};
use crate::diagnostic::Diagnostic;
use crate::limits;
use crate::rules::{Script, ScriptId};
use crate::value::{Items, NONE, Value};

type RhaiResult<T> = Result<T, Box<EvalAltResult>>;

thread_local! {
    static ENGINE: Engine = engine();
    /// The run whose script Rhai is in, while it is.
    static CURRENT: Cell<*mut ()> = const { Cell::new(std::ptr::null_mut()) };
}

/// One ruleset's compiled scripts on one thread. Each is compiled when first run.
#[derive(Default)]
pub(super) struct Host {
    compiled: Vec<Option<Rc<Compiled>>>,
    /// Idle frames. Keeping them keeps Rhai's caches of resolved functions warm.
    #[expect(clippy::vec_box, reason = "a frame is large, and is moved at every call")]
    frames: Vec<Box<Frame>>,
}

struct Compiled {
    name: String,
    module: Rc<Module>,
}

struct Frame {
    global: GlobalRuntimeState,
    caches: Caches,
    scope: Scope<'static>,
}

fn engine() -> Engine {
    let mut engine = Engine::new_raw();
    engine.set_max_expr_depths(0, 0).set_max_call_levels(8).set_optimization_level(rhai::OptimizationLevel::None);
    engine.register_iterator::<Array>().register_iterator::<std::ops::Range<Value>>();
    let integer = TypeId::of::<Value>();
    for function in API.functions.iter().filter(|function| function.inline.is_none()) {
        for arity in function.arities.clone() {
            engine.register_raw_fn(&function.rhai_name, vec![integer; arity], move |context, arguments| {
                native(&context, |run| function.call(run, &integers(arguments)[..arity]))
            });
        }
        // With one argument more, the first is the index of a property to read of the second.
        if matches!(function.form, Form::Method | Form::Property) {
            let arity = function.arities.end() + 1;
            engine.register_raw_fn(&function.rhai_name, vec![integer; arity], move |context, arguments| {
                native(&context, |run| {
                    let mut values = integers(arguments);
                    values[1] = API.functions[values[0] as usize].call(run, &values[1..2])?;
                    function.call(run, &values[1..arity])
                })
            });
        }
    }
    // Each turn of a loop is charged its `weight` in advance.
    engine.register_fn("to_array", |context: NativeCallContext, list: Value, weight: Value| {
        native(&context, |run| {
            run.charge(1 + run.heap.get(&list).len() * weight as usize)?;
            Ok(run.heap.get(&list).iter().map(|&item| Dynamic::from_int(item)).collect::<Array>())
        })
    });
    engine.register_fn("to_list", |context: NativeCallContext, array: Array, of_things: bool| {
        let items = array.iter().filter_map(|item| item.as_int().ok());
        native(&context, |run| run.list(&items.filter(|&item| !of_things || item != NONE).collect::<Items>()))
    });
    engine
}

#[inline]
fn integers(arguments: &[&mut Dynamic]) -> [Value; limits::PARAMETERS + 4] {
    let mut values = [0; _];
    values.iter_mut().zip(arguments).for_each(|(value, argument)| *value = argument.as_int().unwrap_or(NONE));
    values
}

#[inline]
fn native<T>(context: &NativeCallContext, body: impl FnOnce(&mut Run) -> Outcome<T>) -> RhaiResult<T> {
    // SAFETY: Rhai calls a native function only from inside `Run::enter`, on its thread. That sets
    // `CURRENT` from its own `&mut Run`, and does not use the run again until Rhai has returned.
    #[expect(unsafe_code, reason = "Rhai cannot lend native functions a borrowed value")]
    let run = unsafe { &mut *CURRENT.get().cast::<Run>() };
    body(run).map_err(|stop| {
        run.stopped = Some((stop, context.call_position().line().unwrap_or(1)));
        EvalAltResult::ErrorTerminated(Dynamic::UNIT, Position::NONE).into()
    })
}

fn compile(id: ScriptId, script: &Script) -> Result<Compiled, Diagnostic> {
    let name = format!("s{id}");
    match ENGINE.with(|engine| engine.compile(format!("fn {name}{}", script.rhai))) {
        Ok(ast) => Ok(Compiled { name, module: AsRef::<Rc<Module>>::as_ref(&ast).clone() }),
        Err(error) => Err(Diagnostic::error("syntax", format!("Rhai cannot compile this: {}", error.0))
            .at(&script.line(error.1.line().unwrap_or(1)))
            .help("write it more simply")),
    }
}

/// Compiles a script now, to find any fault before play.
pub(crate) fn verify(script: &Script) -> Result<(), Diagnostic> {
    compile(0, script).map(drop)
}

impl Script {
    /// The user's own text behind a line of the Rhai, counted from 1.
    fn line(&self, line: usize) -> crate::diagnostic::Span {
        self.source.locate(self.lines.get(line - 1).cloned().unwrap_or(0..self.source.text.len()))
    }
}

impl Run<'_> {
    pub(super) fn enter(&mut self, id: ScriptId, script: &Script, me: Value, arguments: &[Value]) -> Outcome {
        let host = &mut self.scratch.host;
        if host.compiled.len() <= id {
            host.compiled.resize(id + 1, None);
        }
        let compiled = match &host.compiled[id] {
            Some(compiled) => compiled.clone(),
            None => host.compiled[id].insert(Rc::new(compile(id, script)?)).clone(),
        };
        let idle = host.frames.pop();
        let mut values = SmallVec::<[Dynamic; 6]>::new();
        values.push(Dynamic::from_int(me));
        arguments.iter().for_each(|&value| values.push(Dynamic::from_int(value)));
        let mut references = SmallVec::<[&mut Dynamic; 6]>::new();
        values.iter_mut().for_each(|value| references.push(value));

        let outer = CURRENT.replace(std::ptr::from_mut(self).cast());
        let (result, frame) = ENGINE.with(|engine| {
            let fresh =
                || Frame { global: engine.new_global_runtime_state(), caches: Caches::new(), scope: Scope::new() };
            let mut frame = idle.unwrap_or_else(|| Box::new(fresh()));
            let Frame { global, caches, scope } = &mut *frame;
            global.lib.push(compiled.module.clone());
            let mut context = EvalContext::new(engine, global, caches, scope, None);
            let result = context.call_fn_raw(&compiled.name, false, false, &mut references);
            global.lib.clear();
            scope.rewind(0);
            (result, frame)
        });
        CURRENT.set(outer);

        self.scratch.host.frames.push(frame);
        match result {
            Ok(value) => Ok(value.as_int().or_else(|_| value.as_bool().map(Value::from)).unwrap_or(NONE)),
            Err(error) => Err(self.explain(&error, script)),
        }
    }

    #[cold]
    fn explain(&mut self, error: &EvalAltResult, script: &Script) -> Stop {
        let (stop, line) = self.stopped.take().unwrap_or_else(|| {
            let inner = error.unwrap_inner();
            let stop = match inner {
                EvalAltResult::ErrorArithmetic(message, _) => {
                    fault(message.to_lowercase(), "numbers have up to 18 digits, and nothing divides by 0")
                }
                other => fault(other.to_string(), "write it more simply"),
            };
            (stop, inner.position().line().unwrap_or(1))
        });
        match stop {
            Stop::Fault(fault) if fault.span.is_none() => fault.at(&script.line(line)).into(),
            stop => stop.through(|| format!("reached from {}", script.line(line))),
        }
    }
}

impl Stop {
    /// Adds a link to the chain of calls and cards that led to a fault. A circle is told once.
    pub(super) fn through(mut self, link: impl FnOnce() -> String) -> Self {
        const LINKS_SHOWN: usize = 12;
        if let Self::Fault(fault) = &mut self
            && fault.notes.len() < LINKS_SHOWN
        {
            let link = link();
            fault.notes.extend((!fault.notes.contains(&link)).then_some(link));
        }
        self
    }
}
