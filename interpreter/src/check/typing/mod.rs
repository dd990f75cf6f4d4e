//! From a script's syntax to its typed tree, reporting what does not fit.
//!
//! An expression at fault gets the type `Unknown`, which fits anything, so that one slip gives one error.

mod api;
mod assign;
mod because;
mod branches;
mod calls;
mod cell_fields;
mod convert;
mod expressions;
mod names;
mod offers;
mod operators;
mod spelt_out;
mod statements;
mod supposing;
mod tables;
mod unknown_names;

use rustc_hash::FxHashMap;

use super::Checker;
use super::passes::{cost, inputs};
use super::scripts::{Gives, Replaced, Setting, Summary};
use crate::content::node::Snippet;
use crate::diagnostic::Diagnostic;
use crate::engine::api::Effect;
use crate::rules::names::{Mention, Symbol};
use crate::rules::tree::{Builtin, Callee, LocalId, Occasion, Op, Round, Term, Tree, Words};
use crate::rules::types::{Type, Which};
use crate::stack;
use crate::syntax::tree::{At, Block, Expr};
use crate::value::Value;
use statements::Wanted;

/// What is checked as one script.
#[derive(Clone, Copy)]
pub(super) enum Fragment<'a> {
    Block(&'a Block),
    Expr(&'a Expr),
}

/// A term while its script is being checked.
#[derive(Clone, Debug)]
struct Typed {
    term: Term,
    texts: TextSource,
}

/// Where a text came from, so that it can be held to the values that are listed for its use.
#[derive(Clone, Debug)]
enum TextSource {
    Computed,
    Literals(Vec<(Value, At)>),
    Parameter(usize),
}

impl std::ops::Deref for Typed {
    type Target = Term;

    fn deref(&self) -> &Term {
        &self.term
    }
}

impl From<Term> for Typed {
    fn from(term: Term) -> Self {
        Self { term, texts: TextSource::Computed }
    }
}

impl Typed {
    fn new(op: Op, ty: Type, at: &At) -> Self {
        Term::new(op, ty, at).into()
    }

    fn faulty(parts: Vec<Term>, at: &At) -> Self {
        Self::new(Op::Faulty(parts), Type::Unknown, at)
    }

    fn unknown(at: &At) -> Self {
        Self::faulty(Vec::new(), at)
    }

    fn of_constant(value: Value, ty: Type, at: &At) -> Self {
        Self::new(Op::Constant(value), ty, at)
    }

    /// A statement that does nothing.
    fn nothing(at: &At) -> Self {
        Self::new(Op::Block(Vec::new()), Type::Unit, at)
    }

    fn call(callee: Callee, arguments: Vec<Term>, ty: Type, at: &At) -> Self {
        Self::new(Op::Call { callee, arguments, site: at.clone() }, ty, at)
    }

    fn builtin<const N: usize>(builtin: Builtin, arguments: [&Term; N], ty: Type, at: &At) -> Self {
        Self::call(Callee::Builtin(builtin), arguments.map(Term::clone).into(), ty, at)
    }

    /// The same stored value, taken as another type.
    fn taken_as(self, ty: Type) -> Self {
        if self.ty == ty {
            return self;
        }
        let at = self.at.clone();
        Self { term: Term::new(Op::As(self.term), ty, &at), texts: self.texts }
    }

    fn placed(mut self, at: &At) -> Self {
        self.term.at = at.clone();
        self
    }

    /// This, once some statements have run.
    fn after(self, mut statements: Vec<Term>) -> Self {
        if statements.is_empty() {
            return self;
        }
        let (ty, at) = (self.ty.clone(), self.at.clone());
        statements.push(self.term);
        Self { term: Term::new(Op::Block(statements), ty, &at), texts: self.texts }
    }

    /// Lets a term that is at fault keep what was checked of its parts.
    fn keeping<'t>(self, parts: impl IntoIterator<Item = &'t Typed>) -> Self {
        Self::faulty(parts.into_iter().map(|part| part.term.clone()).collect(), &self.at)
    }

    fn literals(&self) -> &[(Value, At)] {
        if let TextSource::Literals(texts) = &self.texts { texts } else { &[] }
    }

    /// Nothing can be said of what is made from such a value: it is at fault, or is never reached.
    fn is_void(&self) -> bool {
        matches!(self.ty, Type::Unknown | Type::Never)
    }
}

/// A variable that is in sight.
struct Local {
    name: String,
    id: LocalId,
    ty: Type,
    /// `None` if it cannot be assigned.
    variable: Option<Widening>,
    parameter: Option<usize>,
}

/// Something whose type a later line may widen.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Widening {
    /// By where its name starts.
    Variable(usize),
    Parameter(usize),
    Result,
}

/// The checking of one script.
pub(super) struct Typing<'a> {
    checker: &'a mut Checker,
    snippet: &'a Snippet,
    setting: &'a Setting,
    replaced: &'a Replaced,
    /// The types that variables, and the result, have proved to need: `let found = [];` learns what it
    /// holds from a later line. The script is checked again until none changes.
    widened: FxHashMap<Widening, Type>,
    is_settled: bool,
    locals: Vec<Local>,
    locals_made: usize,
    mentions: Vec<Mention>,
    words: Vec<Words>,
    summary: Summary,
    /// For each loop around this point, whether it has a `break`. A closure starts afresh.
    loops: Vec<bool>,
    in_closure: bool,
}

impl<'a> Typing<'a> {
    pub fn run(
        checker: &'a mut Checker,
        snippet: &'a Snippet,
        setting: &'a Setting,
        fragment: Fragment,
        replaced: &'a Replaced,
    ) -> (Tree, Summary) {
        let mut typing = Self {
            checker,
            snippet,
            setting,
            replaced,
            widened: FxHashMap::default(),
            is_settled: true,
            locals: Vec::new(),
            locals_made: 0,
            mentions: Vec::new(),
            words: Vec::new(),
            summary: Summary::giving(Type::Never),
            loops: Vec::new(),
            in_closure: false,
        };
        let body = stack::with_room(1 << 20, || typing.until_settled(fragment));
        let mut summary = typing.summary;
        summary.returns = match &setting.gives {
            Gives::Nothing => Type::Unit,
            Gives::Is(ty) => ty.clone(),
            _ => typing.widened.remove(&Widening::Result).unwrap_or(Type::Never),
        };
        // A refusal is gone through afresh, with `me` at hand. Other words get it from the script's caller.
        let needs_me = |words: &Words| words.occasion != Occasion::Refusal && inputs::uses_me(&words.text);
        summary.uses_me = inputs::uses_me(&body) || typing.words.iter().any(needs_me);
        summary.domains.sort_unstable();
        summary.domains.dedup();
        let words = typing.words.into_iter().map(std::sync::Arc::new).collect();
        (Tree { body, mentions: typing.mentions, words }, summary)
    }

    fn until_settled(&mut self, fragment: Fragment) -> Term {
        const PASSES: usize = 8;
        let at = match fragment {
            Fragment::Block(block) => &block.at,
            Fragment::Expr(expr) => &expr.at,
        };
        let mut passes = 0;
        loop {
            let first_fault = self.checker.faults.len();
            let body = self.whole(fragment, at);
            passes += 1;
            if self.is_settled {
                return body;
            }
            self.drop_own_faults(first_fault, at);
            if passes == PASSES {
                let message = "a variable here keeps changing its type";
                self.error("type-mismatch", message, at, "give each variable one type");
                return body;
            }
        }
    }

    /// What a pass found in the functions that it called stands, as they are not checked again.
    fn drop_own_faults(&mut self, first: usize, at: &At) {
        let own = self.snippet.locate(at.clone());
        let is_own = |fault: &Diagnostic| {
            let Some(span) = &fault.span else { return false };
            std::sync::Arc::ptr_eq(&span.source, &own.source) && (own.start..=own.end).contains(&span.start)
        };
        let found = self.checker.faults.split_off(first);
        self.checker.faults.extend(found.into_iter().filter(|fault| !is_own(fault)));
    }

    /// One pass over the script.
    fn whole(&mut self, fragment: Fragment, at: &At) -> Term {
        self.is_settled = true;
        self.mentions.clear();
        self.words.clear();
        let widenings = self.declare_parameters(at);
        let wanted = match self.setting.gives {
            Gives::Nothing => Wanted::Nothing,
            Gives::Whatever => Wanted::Either,
            _ => Wanted::Value,
        };
        let value = match fragment {
            Fragment::Block(block) => self.block(block, wanted),
            Fragment::Expr(expr) => self.expr(expr),
        };
        self.result(value).after(widenings).placed(at).term
    }

    /// A parameter that is later given a wider type is copied into a variable of that type. Gives those statements.
    fn declare_parameters(&mut self, at: &At) -> Vec<Term> {
        self.locals.clear();
        self.locals_made = self.setting.parameters.len();
        let mut widenings = Vec::new();
        for (position, (name, ty)) in self.setting.parameters.iter().enumerate() {
            let variable = Widening::Parameter(position);
            let (mut id, mut ty) = (LocalId(position), ty.clone());
            if let Some(wider) = self.widened.get(&variable).cloned() {
                let given = Typed::new(Op::Local(id), ty, at);
                let value = self.convert(given.clone(), &wider).unwrap_or(given);
                id = self.new_local();
                ty = wider;
                widenings.push(Term::new(Op::Let(id, value.term), Type::Unit, at));
            }
            let name = name.to_string();
            self.locals.push(Local { name, id, ty, variable: Some(variable), parameter: Some(position) });
        }
        widenings
    }

    fn new_local(&mut self) -> LocalId {
        self.locals_made += 1;
        LocalId(self.locals_made - 1)
    }

    /// Works a value out once, in `statements`, so that it can be used later or several times.
    fn hold(&mut self, value: Typed, statements: &mut Vec<Term>) -> Typed {
        if value.constant().is_some() || matches!(*value.op, Op::Me) {
            return value;
        }
        let local = self.new_local();
        let held = Term::new(Op::Local(local), value.ty.clone(), &value.at);
        statements.push(Term::new(Op::Let(local, value.term), Type::Unit, &held.at));
        Typed { term: held, texts: value.texts }
    }

    /// `each_time` is what else the loop works out in every round.
    fn round(body: Term, each_time: Option<&Term>) -> Round {
        let cost = cost::of(&Vec::from_iter([&body].into_iter().chain(each_time)));
        Round { body, cost }
    }

    fn mention(&mut self, symbol: Symbol, at: &At) {
        self.mentions.push(Mention { symbol, at: at.clone(), is_definition: false });
    }

    fn fault(&self, code: &'static str, message: impl Into<String>, at: &At) -> Diagnostic {
        // An editor's questions show no fault, and finding its place takes a pass over the script.
        let place =
            if self.checker.notes.is_some() { self.snippet.span.clone() } else { self.snippet.locate(at.clone()) };
        let fault = Diagnostic::error(code, message).at(&place);
        // A kind's or an ability's script is not the card's, which lies elsewhere.
        let is_cards_own = matches!(self.setting.parameters.first(), Some((_, Type::Card(Which::Face { .. }))));
        match &self.checker.scripts.card {
            Some(card) if is_cards_own => fault.label(card, "in this card"),
            _ => fault,
        }
    }

    fn report(&mut self, fault: Diagnostic, at: &At) -> Typed {
        self.checker.report(fault);
        Typed::unknown(at)
    }

    fn error(&mut self, code: &'static str, message: impl Into<String>, at: &At, help: impl Into<String>) -> Typed {
        self.report(self.fault(code, message, at).help(help), at)
    }

    /// The commonest error.
    fn mismatch(&mut self, message: impl Into<String>, value: &Typed, help: impl Into<String>) -> Typed {
        self.error("type-mismatch", message, &value.at, help).keeping([value])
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
