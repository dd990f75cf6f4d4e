//! Everything that knows Rhai. The engine starts raw, and only ever parses what `print` wrote. So no string,
//! closure or package of Rhai's is in a script's reach, and every limit is our own count.
//!
//! Calls back to us are custom syntax, because Rhai looks a registered function up by its name and its arguments'
//! types at every call, which takes longer than most of ours do.

mod lending;
mod print;
mod requests;

use std::rc::Rc;

use rhai::{Caches, Dynamic, Engine, EvalAltResult, EvalContext, Expr, GlobalRuntimeState, Position, Scope, Stmt};

use super::call::Caller;
use crate::diagnostic::{Diagnostic, Span};
use crate::engine::stop::{Outcome, Stop, fault};
use crate::rules::types::Type;
use crate::rules::{Script, ScriptId};
use crate::stack;
use crate::table::ids::{Seat, Thing};
use crate::value::{NONE, Value};
use lending::Lent;
use print::Site;

/// The variables that every script starts with: `me`, then its parameters.
const GIVEN: [&str; 13] = ["me", "v0", "v1", "v2", "v3", "v4", "v5", "v6", "v7", "v8", "v9", "v10", "v11"];
const _: () = assert!(GIVEN.len() == 3 + crate::limits::PARAMETERS, "a card's scripts take two values more");

/// The stack that Rhai may take to parse one level of a script's tree, with a wide margin.
const PARSING_BYTES: usize = if cfg!(debug_assertions) { 96 << 10 } else { 24 << 10 };

thread_local! {
    static ENGINE: Engine = engine();
}

/// One ruleset's scripts as Rhai has parsed them, on one thread. Each is parsed when first run.
#[derive(Default)]
pub(super) struct Referee {
    parsed: Vec<Option<Rc<ParsedScript>>>,
    /// Keeping them saves declaring the variables again.
    #[expect(clippy::vec_box, reason = "a frame is large, and is moved at every call")]
    idle_frames: Vec<Box<Frame>>,
}

struct ParsedScript {
    body: Expr,
    sites: Vec<Site>,
}

struct Frame {
    global: GlobalRuntimeState,
    caches: Caches,
    scope: Scope<'static>,
}

fn engine() -> Engine {
    let mut engine = Engine::new_raw();
    engine.set_max_expr_depths(0, 0).set_optimization_level(rhai::OptimizationLevel::None);
    engine.register_iterator::<rhai::Array>().register_iterator::<std::ops::Range<Value>>();
    requests::register(&mut engine);
    engine
}

#[inline]
fn from_rhai(value: &Dynamic) -> Value {
    value.as_int().or_else(|_| value.as_bool().map(Value::from)).unwrap_or(NONE)
}

#[inline]
fn to_rhai(value: Value, is_bool: bool) -> Dynamic {
    if is_bool { Dynamic::from_bool(value != 0) } else { Dynamic::from_int(value) }
}

#[inline]
fn set(scope: &mut Scope, variable: &str, value: Dynamic) {
    if let Some(slot) = scope.get_mut(variable) {
        *slot = value;
    }
}

/// Has Rhai parse a script now, to find any fault before play.
pub(crate) fn verify(script: &Script) -> Result<(), Diagnostic> {
    parse(script).map(drop)
}

fn parse(script: &Script) -> Result<ParsedScript, Diagnostic> {
    stack::with_room((8 + script.profile.depth) * PARSING_BYTES, || {
        let print::PrintedRhai { text, sites, .. } = print::print(script);
        // Declared as a frame has them, so that Rhai knows each variable's place.
        let given: String =
            GIVEN[..=script.parameters.len()].iter().rev().map(|name| format!("let {name}; ")).collect();
        let ast = ENGINE.with(|engine| engine.compile(format!("{given}({text})"))).map_err(|error| {
            Diagnostic::error("syntax", format!("Rhai cannot compile this: {}", error.0))
                .at(&place(script, &sites, site_on(error.1)))
                .help("write it more simply")
        })?;
        let body = match ast.statements() {
            [.., Stmt::Expr(body)] => Expr::clone(body),
            _ => Expr::Unit(Position::NONE),
        };
        Ok(ParsedScript { body, sites })
    })
}

/// The site that starts a line of the printed script. Rhai counts lines in 16 bits.
fn site_on(position: Position) -> Option<usize> {
    const LINE_OF_FIRST_SITE: usize = 2;
    position.line().filter(|&line| line < u16::MAX.into())?.checked_sub(LINE_OF_FIRST_SITE)
}

fn place(script: &Script, sites: &[Site], site: Option<usize>) -> Span {
    let at = site.and_then(|site| sites.get(site)).map_or(&script.tree.body.at, |site| &site.at);
    script.source.locate(at.clone())
}

impl Referee {
    fn parsed(&mut self, id: ScriptId, script: &Script) -> Result<Rc<ParsedScript>, Diagnostic> {
        if self.parsed.len() <= id {
            self.parsed.resize(id + 1, None);
        }
        Ok(match &mut self.parsed[id] {
            Some(parsed) => parsed.clone(),
            unparsed => unparsed.insert(Rc::new(parse(script)?)).clone(),
        })
    }
}

impl Frame {
    #[cold]
    fn new(engine: &Engine) -> Box<Self> {
        let scope = GIVEN.into_iter().rev().map(|name| (name, Dynamic::UNIT)).collect();
        Box::new(Self { global: engine.new_global_runtime_state(), caches: Caches::new(), scope })
    }
}

/// Lets Rhai run one script.
pub(super) fn run_script(
    caller: &mut dyn Caller,
    id: ScriptId,
    script: &Script,
    me: Seat,
    arguments: &[Value],
) -> Outcome {
    let referee = &mut caller.workspace().referee;
    let parsed = referee.parsed(id, script)?;
    let mut frame = referee.idle_frames.pop().unwrap_or_else(|| ENGINE.with(Frame::new));
    let Frame { global, caches, scope } = &mut *frame;
    let mut give = |position: usize| {
        set(scope, GIVEN[1 + position], to_rhai(arguments[position], script.parameters[position] == Type::Bool));
    };
    // Words may read what the script itself does not.
    let has_words = !script.profile.only_reads && !script.tree.words.is_empty();
    if has_words {
        (0..script.parameters.len()).for_each(give)
    } else {
        script.profile.used_parameters.iter().for_each(|&position| give(position))
    }
    if script.profile.uses_me || has_words {
        set(scope, GIVEN[0], Dynamic::from_int(me.value()));
    }
    let mut lent = Lent { caller, stopped: None };
    let result = lending::lend(&mut lent, &parsed.sites, || {
        let body = (&parsed.body).into();
        ENGINE.with(|engine| EvalContext::new(engine, global, caches, scope, None).eval_expression_tree(&body))
    });
    lent.caller.workspace().referee.idle_frames.push(frame);
    match result.as_ref().map_err(Box::as_ref) {
        Ok(value) | Err(EvalAltResult::Return(value, _)) => Ok(from_rhai(value)),
        Err(error) => Err(explain(lent.stopped, error, script, &parsed.sites)),
    }
}

/// Why a script stopped, with the user's own line.
#[cold]
fn explain(stopped: Option<(Stop, usize)>, error: &EvalAltResult, script: &Script, sites: &[Site]) -> Stop {
    let error = error.unwrap_inner();
    let (stop, site) = match (stopped, error) {
        (Some((stop, site)), _) => (stop, Some(site)),
        (None, EvalAltResult::ErrorArithmetic(message, position)) => (
            fault(message.to_lowercase(), "numbers have up to 18 digits, and nothing divides by 0"),
            site_on(*position),
        ),
        (None, other) => (fault(other.to_string(), "write it more simply"), site_on(other.position())),
    };
    match stop {
        Stop::Fault(fault) if fault.span.is_none() => fault.at(&place(script, sites, site)).into(),
        stop => stop.through(|| format!("reached from {}", place(script, sites, site))),
    }
}
