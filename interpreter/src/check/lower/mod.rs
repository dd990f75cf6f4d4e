//! Checks a script's types and writes the Rhai that runs it, in one pass.
//!
//! The Rhai keeps the script's own variables, arithmetic, branches and loops, and has one native call
//! for each use of the API. Names have become indices, overloads have been chosen, and closures have
//! become the bodies of loops. An expression at fault gets the type `Unknown`, which fits anything, so that one slip
//! gives one error.

mod api;
mod assign;
mod calls;
mod convert;
mod expressions;
mod names;
mod operators;
mod statements;

use std::fmt::Display;

use rustc_hash::FxHashMap;

use super::Checker;
use super::scripts::{Gives, Replaced, Setting, Summary};
use crate::content::node::Snippet;
use crate::diagnostic::Diagnostic;
use crate::engine::api::{API, Effect};
use crate::rules::types::Type;
use crate::syntax::tree::{At, Block, Expr};
use crate::value::Value;

#[derive(Clone, Copy)]
pub(super) enum Body<'a> {
    Block(&'a Block),
    Expr(&'a Expr),
}

pub(super) struct Lowered {
    pub rhai: String,
    pub lines: Vec<At>,
    pub summary: Summary,
}

/// An expression as Rhai. A `Bool` is one of Rhai's own, and everything else an integer.
#[derive(Clone, Debug)]
struct Typed {
    code: String,
    ty: Type,
    at: At,
    origin: Origin,
}

/// Where a text came from, so that it can be held to the values that are listed for its use.
#[derive(Clone, Debug)]
enum Origin {
    Computed,
    Literals(Vec<(Value, At)>),
    Parameter(usize),
}

impl Typed {
    fn new(code: impl Into<String>, ty: Type, at: &At) -> Self {
        Self { code: code.into(), ty, at: at.clone(), origin: Origin::Computed }
    }

    fn unknown(at: &At) -> Self {
        Self::new("0", Type::Unknown, at)
    }

    fn constant(value: Value, ty: Type, at: &At) -> Self {
        match ty {
            Type::Bool => Self::new((value != 0).to_string(), ty, at),
            _ if value < 0 => Self::new(format!("({value})"), ty, at),
            _ => Self::new(value.to_string(), ty, at),
        }
    }

    fn as_constant(&self) -> Option<Value> {
        let code = self.code.trim_start_matches('(').trim_end_matches(')');
        code.parse().or_else(|_| code.parse::<bool>().map(Value::from)).ok()
    }

    /// Nothing can be said of what is made from such a value: it is at fault, or is never reached.
    fn is_void(&self) -> bool {
        matches!(self.ty, Type::Unknown | Type::Never)
    }
}

struct Local {
    name: String,
    code: String,
    ty: Type,
    /// Where it is declared, as a key of `Lowering::widened`. `None` if it cannot be assigned.
    declared: Option<usize>,
    parameter: Option<usize>,
}

/// The key of `Lowering::widened` for the script's result.
const RESULT: usize = usize::MAX;
/// Around the index of a place in the script, where a new line of Rhai is to start.
const SITE: char = '\u{1}';
/// Stands for the number of the line of Rhai that it is on.
const LINE: char = '\u{2}';

pub(super) struct Lowering<'a> {
    checker: &'a mut Checker,
    snippet: &'a Snippet,
    setting: &'a Setting,
    replaced: &'a Replaced,
    /// The types that variables, and the result, have proved to need: `let found = [];` learns what it
    /// holds from a later line. The script is lowered again until none changes.
    widened: FxHashMap<usize, Type>,
    is_settled: bool,
    locals: Vec<Local>,
    names_made: usize,
    sites: Vec<At>,
    summary: Summary,
    /// For each loop around this point, whether it has a `break`. A closure starts afresh.
    loops: Vec<bool>,
    in_closure: bool,
}

impl<'a> Lowering<'a> {
    pub fn run(
        checker: &'a mut Checker,
        snippet: &'a Snippet,
        setting: &'a Setting,
        body: Body,
        replaced: &'a Replaced,
    ) -> Lowered {
        const PASSES: usize = 8;
        let summary = Summary { returns: Type::Never, effect: Effect::Reads, uses_me: false, domains: Vec::new() };
        let (widened, locals, sites, loops) = Default::default();
        let mut lowering = Self {
            checker,
            snippet,
            setting,
            replaced,
            widened,
            is_settled: true,
            locals,
            names_made: 0,
            sites,
            summary,
            loops,
            in_closure: false,
        };
        let at = match body {
            Body::Block(block) => block.at.clone(),
            Body::Expr(expr) => expr.at.clone(),
        };
        let mut code = String::new();
        for pass in 1..=PASSES {
            let before = lowering.checker.faults.len();
            (lowering.is_settled, lowering.sites) = (true, vec![at.clone()]);
            code = stacker::maybe_grow(1 << 20, 4 << 20, || lowering.whole(body));
            if lowering.is_settled {
                break;
            }
            // What this pass found in functions that it called stands, as they are not checked again.
            let own = snippet.locate(at.clone());
            let is_own = |fault: &Diagnostic| {
                fault
                    .span
                    .as_ref()
                    .is_some_and(|s| s.identity().0 == own.identity().0 && (own.start..=own.end).contains(&s.start))
            };
            let found = lowering.checker.faults.split_off(before);
            lowering.checker.faults.extend(found.into_iter().filter(|fault| !is_own(fault)));
            if pass == PASSES {
                lowering.error(
                    "type-mismatch",
                    "a variable here keeps changing its type",
                    &at,
                    "give each variable one type",
                );
            }
        }
        lowering.finish(&code)
    }

    fn whole(&mut self, body: Body) -> String {
        self.locals.clear();
        let mut widenings = String::new();
        for (index, (name, ty)) in self.setting.parameters.iter().enumerate() {
            let code = format!("p{index}");
            let declared = Some(RESULT - 1 - index);
            let mut local = Local { name: name.to_string(), code, ty: ty.clone(), declared, parameter: Some(index) };
            if let Some(wider) = declared.and_then(|key| self.widened.get(&key)).cloned() {
                let widened = self.convert(Typed::new(&local.code, ty.clone(), &(0..0)), &wider);
                widenings += &widened.map(|value| format!("{} = {}; ", local.code, value.code)).unwrap_or_default();
                local.ty = wider;
            }
            self.locals.push(local);
        }
        let wanted = match self.setting.gives {
            Gives::Nothing => statements::Wanted::Nothing,
            Gives::Whatever => statements::Wanted::Either,
            _ => statements::Wanted::Value,
        };
        let value = match body {
            Body::Block(block) => self.block(block, wanted),
            Body::Expr(expr) => self.expr(expr),
        };
        let result = self.result(value);
        let used = self.setting.parameters.iter().enumerate().map(|(index, (_, ty))| (format!("p{index}"), ty));
        let used = used.filter(|(code, _)| result.contains(code) || widenings.contains(code));
        let prelude = String::from_iter(used.map(|(code, ty)| Self::unpack(&code, ty))) + widenings.as_str();
        if prelude.is_empty() && !result.is_empty() { result } else { format!("{{ {prelude}{result} }}") }
    }

    /// Starts a line of Rhai at each site.
    fn finish(mut self, code: &str) -> Lowered {
        let (mut rhai, mut lines) = (String::new(), vec![self.sites[0].clone()]);
        for (index, part) in code.split(SITE).enumerate() {
            match part.parse::<usize>() {
                // Rhai counts lines in 16 bits.
                Ok(site) if index % 2 == 1 && lines.len() < usize::from(u16::MAX) - 1 => {
                    rhai.push('\n');
                    lines.push(self.sites[site].clone());
                }
                _ if index % 2 == 1 => {}
                _ => rhai.push_str(&part.replace(LINE, &lines.len().to_string())),
            }
        }
        self.summary.returns = match &self.setting.gives {
            Gives::Nothing => Type::Unit,
            Gives::Is(ty) => ty.clone(),
            _ => self.widened.remove(&RESULT).unwrap_or(Type::Never),
        };
        self.summary.domains.sort_unstable();
        self.summary.domains.dedup();
        Lowered { rhai, lines, summary: self.summary }
    }

    /// Put before what can fail in play, so that the fault shows this place.
    fn site(&mut self, at: &At) -> String {
        self.sites.push(at.clone());
        format!("{SITE}{}{SITE}", self.sites.len() - 1)
    }

    /// One of the calls that `engine/rhai_host.rs` defines.
    fn emit(&mut self, keyword: &str, index: usize, arguments: &[&dyn Display], ty: Type, at: &At) -> Typed {
        let arguments: Vec<_> = arguments.iter().map(ToString::to_string).collect();
        let (site, gives) = (self.site(at), if ty == Type::Bool { 'b' } else { 'n' });
        // The space keeps Rhai from reading empty brackets as `()`.
        Typed::new(format!("{site}{keyword} {gives}{index}_{LINE}({} )", arguments.join(", ")), ty, at)
    }

    /// A call of one of the API's internal functions.
    fn native(&mut self, name: &str, arguments: &[&dyn Display], ty: Type, at: &At) -> Typed {
        self.emit("api", API.internal_index(name), arguments, ty, at)
    }

    fn fresh_name(&mut self) -> String {
        self.names_made += 1;
        format!("v{}", self.names_made)
    }

    fn fault(&self, code: &'static str, message: impl Into<String>, at: &At) -> Diagnostic {
        let span = self.snippet.locate(at.clone());
        let fault = Diagnostic::error(code, message).at(&span);
        // A kind's or an ability's script is not the card's, which lies elsewhere.
        let is_cards_own =
            matches!(self.setting.parameters.first(), Some((_, Type::Card(crate::rules::types::Which::Face { .. }))));
        match self.checker.scripts.card.as_ref().filter(|_| is_cards_own) {
            Some(card) => fault.label(card, "in this card"),
            None => fault,
        }
    }

    fn report(&mut self, fault: Diagnostic, at: &At) -> Typed {
        self.checker.report(fault);
        Typed::unknown(at)
    }

    fn error(&mut self, code: &'static str, message: impl Into<String>, at: &At, help: impl Into<String>) -> Typed {
        self.report(self.fault(code, message, at).help(help), at)
    }

    /// The user's own words for an expression, if they are few.
    fn quote(&self, at: &At) -> String {
        let text = self.snippet.text.get(at.clone()).unwrap_or_default().trim();
        if text.len() <= 40 && !text.is_empty() && !text.contains('\n') { format!("`{text}`") } else { "this".into() }
    }

    /// Notes what a call does, and reports it if the script may not.
    fn perform(&mut self, effect: Effect, name: &str, at: &At) {
        self.summary.effect = self.summary.effect.max(effect);
        let does = match effect {
            Effect::Reads | Effect::Prints => return,
            Effect::Random => "draws at random",
            Effect::Changes => "changes the game",
            Effect::Asks => "asks a question",
        };
        if let Some(what) = self.setting.only_reads {
            let help = "this is worked out again and again, and may only read; do it in an effect";
            self.error("side-effect", format!("{name} {does}, which {what} may not"), at, help);
        } else if effect == Effect::Asks && !self.setting.may_ask {
            self.error("side-effect", format!("{name} {does}, which `setup` may not"), at, "ask in `opening`");
        }
    }
}
