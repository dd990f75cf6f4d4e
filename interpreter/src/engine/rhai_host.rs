//! Everything that knows Rhai. The engine starts raw, and only ever compiles what the checker wrote:
//! integers, truths, arithmetic, branches, loops and the calls below. So no string, closure or package of
//! Rhai's is in a script's reach, and every limit is our own count.
//!
//! Calls are custom syntax, as in `api n17_4(a, b)`, because Rhai looks a registered function up by its
//! name and its arguments' types at every call, which takes longer than most of ours do. The word
//! before the brackets says all that the checker knew: see [`Site`].

use std::cell::Cell;
use std::rc::Rc;

use rhai::{
    Array, Caches, Dynamic, Engine, EvalAltResult, EvalContext, Expr, Expression, GlobalRuntimeState, ImmutableString,
    Position, Scope, Stmt,
};

use super::api::API;
use super::{Outcome, Run, Stop, fault};
use crate::diagnostic::{Diagnostic, Span};
use crate::rules::{Script, ScriptId};
use crate::value::{Items, NONE, Value};

type RhaiResult<T = Dynamic> = Result<T, Box<EvalAltResult>>;

/// The variables that every script starts with: `me`, then its parameters.
const GIVEN: [&str; 13] = ["me", "p0", "p1", "p2", "p3", "p4", "p5", "p6", "p7", "p8", "p9", "p10", "p11"];
const _: () = assert!(GIVEN.len() == 3 + crate::limits::PARAMETERS, "a card's scripts take two values more");

thread_local! {
    static ENGINE: Engine = engine();
    /// The run whose script Rhai is in, while it is.
    static CURRENT: Cell<*mut ()> = const { Cell::new(std::ptr::null_mut()) };
}

/// One ruleset's compiled scripts on one thread. Each is compiled when first run.
#[derive(Default)]
pub(super) struct Host {
    compiled: Vec<Option<Rc<Expr>>>,
    /// Idle frames. Keeping them saves declaring the variables again.
    #[expect(clippy::vec_box, reason = "a frame is large, and is moved at every call")]
    frames: Vec<Box<Frame>>,
}

struct Frame {
    global: GlobalRuntimeState,
    caches: Caches,
    scope: Scope<'static>,
}

/// What `each` makes of its closure's results. It is that call's index.
#[derive(Clone, Copy)]
pub(crate) enum Gather {
    /// The items for which it is true.
    Passing,
    /// Whether it is true, or false, for one.
    AnyTrue,
    AnyFalse,
    Results,
    /// The results less those that are `()`.
    Things,
}

/// One call in a script, written `n17_4`, or `b17_4` if it gives a truth.
#[derive(Clone, Copy)]
struct Site {
    /// Of the function or the script.
    index: usize,
    line: u16,
    gives_bool: bool,
}

impl Site {
    /// As one integer, which is the quickest thing for Rhai to keep.
    fn pack(word: &str) -> Option<Value> {
        let (index, line) = word.get(1..)?.split_once('_')?;
        let (index, line) = (index.parse::<Value>().ok()?, line.parse::<u16>().ok()?);
        Some(index << 17 | Value::from(line) << 1 | Value::from(word.starts_with('b')))
    }

    fn unpack(packed: Value) -> Self {
        Self { index: (packed >> 17) as usize, line: (packed >> 1) as u16, gives_bool: packed & 1 == 1 }
    }

    fn give(self, value: Value) -> Dynamic {
        if self.gives_bool { Dynamic::from_bool(value != 0) } else { Dynamic::from_int(value) }
    }

    #[inline]
    fn run<T>(self, body: impl FnOnce(&mut Run) -> Outcome<T>) -> RhaiResult<T> {
        // SAFETY: Rhai evaluates a call only from inside `Run::enter`, on its thread. That sets `CURRENT`
        // from its own `&mut Run`, and does not use the run again until Rhai has returned.
        #[expect(unsafe_code, reason = "Rhai cannot lend our functions a borrowed value")]
        let run = unsafe { &mut *CURRENT.get().cast::<Run>() };
        body(run).map_err(|stop| {
            run.stopped = Some((stop, self.line.into()));
            EvalAltResult::ErrorTerminated(Dynamic::UNIT, Position::NONE).into()
        })
    }
}

fn engine() -> Engine {
    let mut engine = Engine::new_raw();
    engine.set_max_expr_depths(0, 0).set_optimization_level(rhai::OptimizationLevel::None);
    engine.register_iterator::<Array>().register_iterator::<std::ops::Range<Value>>();
    let functions = API.functions.as_slice();
    register(&mut engine, "api", move |context, inputs, site| {
        with_integers(context, inputs, site, |run, values| functions[site.index].call(run, values))
    });
    register(&mut engine, "script", |context, inputs, site| {
        with_integers(context, inputs, site, |run, values| run.call(site.index, values[0], &values[1..]))
    });
    register(&mut engine, "each", each);
    register(&mut engine, "items", |context, inputs, site| {
        Ok(Dynamic::from_array(loop_items(context, inputs, site)?.into_iter().map(Dynamic::from_int).collect()))
    });
    engine
}

fn register(
    engine: &mut Engine,
    keyword: &str,
    evaluate: impl Fn(&mut EvalContext, &[Expression], Site) -> RhaiResult + 'static,
) {
    let next_symbol = |read: &[ImmutableString], ahead: &str, site: &mut Dynamic| {
        let next = match (read.len(), read[read.len() - 1].as_str(), ahead) {
            (1, ..) => {
                *site = Site::pack(ahead).map_or(Dynamic::UNIT, Dynamic::from_int);
                ahead
            }
            (2, ..) => "(",
            (_, ")", _) => return Ok(None),
            (_, _, ")") => ")",
            (_, "$expr$", _) => ",",
            _ => "$expr$",
        };
        Ok(Some(next.into()))
    };
    engine.register_custom_syntax_with_state_raw(keyword, next_symbol, false, move |context, inputs, site| {
        evaluate(context, inputs, Site::unpack(as_value(site)))
    });
}

#[inline]
fn as_value(value: &Dynamic) -> Value {
    value.as_int().or_else(|_| value.as_bool().map(Value::from)).unwrap_or(NONE)
}

#[inline(always)]
fn integer(context: &mut EvalContext, input: &Expression) -> RhaiResult<Value> {
    match **input {
        Expr::IntegerConstant(number, _) => Ok(number),
        _ => context.eval_expression_tree(input).map(|value| as_value(&value)),
    }
}

#[inline]
fn with_integers(
    context: &mut EvalContext,
    inputs: &[Expression],
    site: Site,
    call: impl FnOnce(&mut Run, &[Value]) -> Outcome,
) -> RhaiResult {
    let (mut few, mut many) = ([0; 4], Vec::new());
    let values = few.get_mut(..inputs.len()).unwrap_or_else(|| {
        many.resize(inputs.len(), 0);
        &mut many
    });
    for (value, input) in values.iter_mut().zip(inputs) {
        *value = integer(context, input)?;
    }
    site.run(|run| call(run, values)).map(|value| site.give(value))
}

/// The inputs are a list, and the steps that one turn of the loop is charged in advance.
fn loop_items(context: &mut EvalContext, inputs: &[Expression], site: Site) -> RhaiResult<Items> {
    let (list, weight) = (integer(context, &inputs[0])?, integer(context, &inputs[1])?);
    site.run(|run| {
        run.charge(1 + run.heap.get(&list).len() * weight as usize)?;
        Ok(run.items(list))
    })
}

/// After the inputs of any loop come a closure's variable and its body.
fn each(context: &mut EvalContext, inputs: &[Expression], site: Site) -> RhaiResult {
    use Gather::*;
    let gather = [Passing, AnyTrue, AnyFalse, Results, Things][site.index];
    let (variable, mut found) = (inputs[2].get_string_value().unwrap_or_default(), Items::new());
    for item in loop_items(context, inputs, site)? {
        set(context.scope_mut(), variable, item);
        match (gather, integer(context, &inputs[3])?) {
            (Passing, 1) => found.push(item),
            (AnyTrue, 1) | (AnyFalse, 0) => return Ok(Dynamic::TRUE),
            (Passing | AnyTrue | AnyFalse, _) | (Things, NONE) => {}
            (Results | Things, result) => found.push(result),
        }
    }
    if site.gives_bool { Ok(Dynamic::FALSE) } else { site.run(|run| run.list(&found)).map(Dynamic::from_int) }
}

#[inline]
fn set(scope: &mut Scope, variable: &str, value: Value) {
    if let Some(slot) = scope.get_mut(variable) {
        *slot = Dynamic::from_int(value);
    }
}

fn compile(script: &Script) -> Result<Expr, Diagnostic> {
    // Declared as a frame has them, so that Rhai knows each variable's place.
    let given: String = GIVEN[..=script.arity].iter().rev().map(|name| format!("let {name}; ")).collect();
    let ast = ENGINE.with(|engine| engine.compile(format!("{given}({})", script.rhai))).map_err(|error| {
        Diagnostic::error("syntax", format!("Rhai cannot compile this: {}", error.0))
            .at(&script.line(error.1.line().unwrap_or(1)))
            .help("write it more simply")
    })?;
    Ok(match ast.statements() {
        [.., Stmt::Expr(body)] => Expr::clone(body),
        _ => Expr::Unit(Position::NONE),
    })
}

/// Compiles a script now, to find any fault before play.
pub(crate) fn verify(script: &Script) -> Result<(), Diagnostic> {
    compile(script).map(drop)
}

impl Script {
    /// The user's own text behind a line of the Rhai, counted from 1.
    fn line(&self, line: usize) -> Span {
        self.source.locate(self.lines.get(line - 1).cloned().unwrap_or(0..self.source.text.len()))
    }
}

impl Frame {
    #[cold]
    fn new(engine: &Engine) -> Box<Self> {
        let scope = GIVEN.into_iter().rev().map(|name| (name, Dynamic::UNIT)).collect();
        Box::new(Self { global: engine.new_global_runtime_state(), caches: Caches::new(), scope })
    }
}

impl Run<'_> {
    pub(super) fn enter(&mut self, id: ScriptId, script: &Script, me: Value, arguments: &[Value]) -> Outcome {
        let host = &mut self.scratch.host;
        if host.compiled.len() <= id {
            host.compiled.resize(id + 1, None);
        }
        let body = match &host.compiled[id] {
            Some(body) => body.clone(),
            None => host.compiled[id].insert(Rc::new(compile(script)?)).clone(),
        };
        let idle = host.frames.pop();
        let outer = CURRENT.replace(std::ptr::from_mut(self).cast());
        let (result, frame) = ENGINE.with(|engine| {
            let mut frame = idle.unwrap_or_else(|| Frame::new(engine));
            let Frame { global, caches, scope } = &mut *frame;
            if script.uses_me {
                set(scope, GIVEN[0], me);
            }
            let used = arguments.iter().enumerate().filter(|(index, _)| script.used >> index & 1 == 1);
            used.for_each(|(index, &value)| set(scope, GIVEN[1 + index], value));
            (EvalContext::new(engine, global, caches, scope, None).eval_expression_tree(&(&*body).into()), frame)
        });
        CURRENT.set(outer);

        self.scratch.host.frames.push(frame);
        match result.as_ref().map_err(Box::as_ref) {
            Ok(value) | Err(EvalAltResult::Return(value, _)) => Ok(as_value(value)),
            Err(error) => Err(self.explain(error, script)),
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
