//! A typed tree as the Rhai that runs it: integers, truths, arithmetic, branches and loops, and for all else a
//! call back to us, written `host s17(a, b)`. The number is that of a [`Site`], which says what is meant.

use std::fmt::Write;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::rules::Script;
use crate::rules::tree::{
    Arithmetic, Builtin, Callee, Comparator, Cost, Gather, LocalId, Occasion, Op, Round, Term, Words,
};
use crate::rules::types::Type;
use crate::syntax::tree::At;

pub(super) const KEYWORD: &str = "host";

/// A place in the printed script where something can fail. Each starts a line, so site 0 is on line 2.
pub(super) struct Site {
    pub request: Request,
    /// The user's own text behind it.
    pub at: At,
    /// Rhai holds a truth as one of its own, and any other value as an integer.
    pub gives_bool: bool,
}

pub(super) enum Request {
    /// None: it is Rhai's own arithmetic.
    Nothing,
    Call(Callee),
    /// One round of a loop.
    Charge(Cost),
    /// (list) Its items as Rhai's array.
    Items(Looping),
    /// (list, body) The body, with each item in the variable.
    Each(Looping, Gather, String),
    /// (me, the words' variables, a part) The part, while the log has these words for it.
    Worded(Arc<Words>),
}

pub(super) struct Looping {
    /// For each item.
    pub cost: Cost,
    pub over_bools: bool,
}

#[derive(Default)]
pub(super) struct PrintedRhai {
    /// One expression, in which the parameters are `v0`, `v1`, …
    pub text: String,
    pub sites: Vec<Site>,
    /// Those for the log and for questions, by their terms.
    words: FxHashMap<*const Op, Arc<Words>>,
}

pub(super) fn print(script: &Script) -> PrintedRhai {
    let told = script.tree.words.iter().filter(|words| words.occasion != Occasion::Refusal);
    let words = told.map(|words| (Arc::as_ptr(&words.about.op), words.clone())).collect();
    let mut printed = PrintedRhai { words, ..PrintedRhai::default() };
    printed.expression(&script.tree.body);
    printed
}

fn variable(local: LocalId) -> String {
    format!("v{}", local.0)
}

impl PrintedRhai {
    fn put(&mut self, text: impl std::fmt::Display) {
        write!(self.text, "{text}").expect("a string takes any text");
    }

    /// Returns whether the term has words, and has been written with them.
    fn worded(&mut self, term: &Term) -> bool {
        let Some((key, words)) = self.words.remove_entry(&Arc::as_ptr(&term.op)) else { return false };
        let given = words.locals.iter().map(|&local| Op::Local(local));
        let given = Vec::from_iter([Op::Me].into_iter().chain(given).map(|op| Term::new(op, Type::Unknown, &term.at)));
        self.request(Request::Worded(words.clone()), given.iter().chain([term]), &term.ty, &term.at);
        self.words.insert(key, words);
        true
    }

    /// Whatever is written needs no brackets round it.
    fn expression(&mut self, term: &Term) {
        if self.worded(term) {
            return;
        }
        match &*term.op {
            Op::Constant(value) if term.ty == Type::Bool => self.put(*value != 0),
            Op::Constant(value) => self.put(format_args!("({value})")),
            Op::Me => self.put("me"),
            Op::Local(local) => self.put(variable(*local)),
            Op::As(inner) => self.expression(inner),
            // `me` is always a seat, so there is nothing for us to check.
            Op::Call { callee: Callee::Builtin(Builtin::OfSeat(first)), arguments, .. }
                if matches!(*arguments[0].op, Op::Me) =>
            {
                self.put(format_args!("(me + {first})"));
            }
            Op::Call { callee, arguments, site } => {
                self.request(Request::Call(callee.clone()), arguments, &term.ty, site)
            }
            Op::Arithmetic { operator, left, right, site } => {
                self.put("(");
                self.expression(left);
                self.site(Request::Nothing, &term.ty, site);
                self.put(arithmetic_symbol(*operator));
                self.expression(right);
                self.put(")");
            }
            Op::Compare(comparison, left, right) => self.bracketed([left, right], comparison_symbol(*comparison)),
            Op::All(terms) => self.bracketed(terms, " && "),
            Op::Any(terms) => self.bracketed(terms, " || "),
            Op::Not(inner) => {
                self.put("(!");
                self.expression(inner);
                self.put(")");
            }
            Op::If { branches, otherwise } => {
                self.put("(");
                self.branches(branches, otherwise);
                self.put(")");
            }
            Op::Each { gather, item, list, round } => {
                self.put(format_args!("({{ let {}; ", variable(*item)));
                let each = Request::Each(looping(list, round), *gather, variable(*item));
                self.request(each, [list, &round.body], &term.ty, &term.at);
                self.put(" })");
            }
            _ => {
                self.put("(");
                self.braced(term);
                self.put(")");
            }
        }
    }

    fn statement(&mut self, term: &Term) {
        if self.worded(term) {
            return;
        }
        match &*term.op {
            Op::As(inner) => self.statement(inner),
            Op::Block(_) | Op::Faulty(_) => self.braced(term),
            Op::If { branches, otherwise } => self.branches(branches, otherwise),
            Op::Let(local, value) => self.ending_in(format_args!("let {} = ", variable(*local)), value),
            Op::Set(local, value) => self.ending_in(format_args!("{} = ", variable(*local)), value),
            Op::Return(value) => self.ending_in("return ", value),
            Op::Break => self.put("break"),
            Op::Continue => self.put("continue"),
            Op::While { condition, round } => {
                self.ending_in("while ", condition);
                self.charged(round, &condition.at);
            }
            Op::ForNumbers { item, counter, from, to, round } => {
                self.for_each(*item, *counter);
                self.bracketed([from, to], "..");
                self.charged(round, &(from.at.start..to.at.end));
            }
            Op::ForItems { item, counter, list, round } => {
                self.for_each(*item, *counter);
                self.request(Request::Items(looping(list, round)), [list], &list.ty, &list.at);
                self.braced(&round.body);
            }
            _ => self.expression(term),
        }
    }

    fn braced(&mut self, term: &Term) {
        self.put(" { ");
        self.statements(term);
        self.put(" }");
    }

    /// What goes between braces.
    fn statements(&mut self, term: &Term) {
        if self.worded(term) {
            return;
        }
        match &*term.op {
            Op::As(inner) => self.statements(inner),
            Op::Block(terms) | Op::Faulty(terms) => {
                for (index, term) in terms.iter().enumerate() {
                    self.put(if index > 0 { "; " } else { "" });
                    self.statement(term);
                }
            }
            _ => self.statement(term),
        }
    }

    fn ending_in(&mut self, start: impl std::fmt::Display, term: &Term) {
        self.put(start);
        self.expression(term);
    }

    fn bracketed<'t>(&mut self, terms: impl IntoIterator<Item = &'t Term>, between: &str) {
        // The space keeps Rhai from reading empty brackets as `()`.
        self.put("( ");
        for (index, term) in terms.into_iter().enumerate() {
            self.ending_in(if index > 0 { between } else { "" }, term);
        }
        self.put(")");
    }

    fn branches(&mut self, branches: &[(Term, Term)], otherwise: &Term) {
        for (condition, branch) in branches {
            self.ending_in("if ", condition);
            self.braced(branch);
            self.put(" else ");
        }
        self.braced(otherwise);
    }

    fn for_each(&mut self, item: LocalId, counter: Option<LocalId>) {
        match counter {
            Some(counter) => self.put(format_args!("for ({}, {}) in ", variable(item), variable(counter))),
            None => self.put(format_args!("for {} in ", variable(item))),
        }
    }

    /// The body of a loop whose length is not known in advance.
    fn charged(&mut self, round: &Round, at: &At) {
        self.put(" { ");
        self.request(Request::Charge(round.cost), [], &Type::Unit, at);
        self.put("; ");
        self.statements(&round.body);
        self.put(" }");
    }

    fn request<'t>(&mut self, request: Request, arguments: impl IntoIterator<Item = &'t Term>, gives: &Type, at: &At) {
        let site = self.site(request, gives, at);
        self.put(format_args!("{KEYWORD} s{site}"));
        self.bracketed(arguments, ", ");
    }

    fn site(&mut self, request: Request, gives: &Type, at: &At) -> usize {
        self.put("\n");
        self.sites.push(Site { request, at: at.clone(), gives_bool: *gives == Type::Bool });
        self.sites.len() - 1
    }
}

fn looping(list: &Term, round: &Round) -> Looping {
    Looping { cost: round.cost, over_bools: list.ty.item() == Some(&Type::Bool) }
}

fn arithmetic_symbol(operator: Arithmetic) -> &'static str {
    match operator {
        Arithmetic::Add => "+ ",
        Arithmetic::Subtract => "- ",
        Arithmetic::Multiply => "* ",
        Arithmetic::Divide => "/ ",
        Arithmetic::Remainder => "% ",
    }
}

fn comparison_symbol(comparison: Comparator) -> &'static str {
    match comparison {
        Comparator::Equal => " == ",
        Comparator::NotEqual => " != ",
        Comparator::Less => " < ",
        Comparator::AtMost => " <= ",
        Comparator::Greater => " > ",
        Comparator::AtLeast => " >= ",
    }
}
