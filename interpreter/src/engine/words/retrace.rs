//! Goes through a script that only reads, and keeps each value with those that it came from.
//!
//! Calls go to the same bodies as in play. A function is gone into only when somebody asks how it got its result.

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Sentence;
use crate::engine::interpreter::Caller;
use crate::engine::{Reader, Stop};
use crate::rules::tree::{Arithmetic, Builtin, Callee, Comparator, Gather, LocalId, Op, Term, Words};
use crate::rules::types::Type;
use crate::rules::{Script, ScriptId};
use crate::stack;
use crate::table::ids::{Seat, Thing};
use crate::value::{NONE, Value};

/// Beyond so many there are no words, which never changes a game.
const MOST_FINDINGS: usize = 50_000;

pub(super) type FindingId = usize;

/// What one term came to.
#[derive(Clone)]
pub(super) struct TermFinding<'r> {
    pub term: Term,
    pub value: Value,
    /// Its operands. For a closure, the list and then the result for each item.
    pub parts: Vec<FindingId>,
    /// The one whose value it hands on, as a variable, a block or a branch does.
    pub source: Option<FindingId>,
    /// The last condition that led to that one.
    pub guard: Option<FindingId>,
    pub scope: Surroundings<'r>,
}

/// What a term is worked out in.
#[derive(Clone)]
pub(super) struct Surroundings<'r> {
    pub me: Seat,
    text: Arc<str>,
    words: &'r [Arc<Words>],
    locals: Rc<FxHashMap<LocalId, FindingId>>,
    /// The last condition that could have made the script return.
    guard: Option<FindingId>,
}

/// Why a term gave no value.
enum Departure {
    Break,
    Continue,
    Return(FindingId),
    Failed,
}

impl From<Stop> for Departure {
    fn from(_: Stop) -> Self {
        Self::Failed
    }
}

pub(super) struct Retrace<'a, 'r> {
    pub reader: &'a mut Reader<'r>,
    findings: Vec<TermFinding<'r>>,
    /// The templates that are wanted as sentences. To write one out would read the names of hidden cards.
    unwritten: Vec<*const Op>,
}

impl<'r> Surroundings<'r> {
    fn of(script: &'r Script, me: Seat) -> Self {
        Self { me, text: script.source.text.clone(), words: &script.tree.words, locals: Rc::default(), guard: None }
    }

    fn set(&mut self, local: LocalId, finding: FindingId) {
        Rc::make_mut(&mut self.locals).insert(local, finding);
    }

    /// What the author says of a term.
    pub fn words_on(&self, term: &Term) -> Option<&'r Words> {
        self.words.iter().rfind(|words| Arc::ptr_eq(&words.about.op, &term.op)).map(|words| &**words)
    }
}

impl<'r> std::ops::Index<FindingId> for Retrace<'_, 'r> {
    type Output = TermFinding<'r>;

    fn index(&self, id: FindingId) -> &TermFinding<'r> {
        &self.findings[id]
    }
}

impl<'a, 'r> Retrace<'a, 'r> {
    pub fn new(reader: &'a mut Reader<'r>) -> Self {
        Self { reader, findings: Vec::new(), unwritten: Vec::new() }
    }

    /// Without what modifiers make of its result. `None` if it fails.
    pub fn script(&mut self, id: ScriptId, me: Seat, values: &[Value]) -> Option<FindingId> {
        let script = &self.reader.rules.scripts[id];
        let mut scope = Surroundings::of(script, me);
        for (position, (ty, &value)) in script.parameters.iter().zip(values).enumerate() {
            scope.set(LocalId(position), self.given(value, ty, &scope));
        }
        self.body(script, scope)
    }

    /// The result of the function that was called, before modifiers. `None` for any other term.
    pub fn inside(&mut self, call: FindingId) -> Option<FindingId> {
        let Op::Call { callee: Callee::Script(id), .. } = *self[call].term.op else { return None };
        let script = &self.reader.rules.scripts[id];
        let mut scope = Surroundings::of(script, self[call].scope.me);
        for (position, &argument) in self[call].parts[1..].iter().enumerate() {
            scope.set(LocalId(position), argument);
        }
        self.body(script, scope)
    }

    fn body(&mut self, script: &Script, mut scope: Surroundings<'r>) -> Option<FindingId> {
        let (Ok(result) | Err(Departure::Return(result))) = self.term(&script.tree.body, &mut scope) else {
            return None;
        };
        let whole = self.given(self[result].value, &script.returns, &scope);
        self.findings[whole].source = Some(result);
        self.findings[whole].guard = scope.guard;
        Some(whole)
    }

    /// A value that comes from outside any script.
    fn given(&mut self, value: Value, ty: &Type, scope: &Surroundings<'r>) -> FindingId {
        let term = Term::new(Op::Block(Vec::new()), ty.clone(), &(0..0));
        self.findings.push(TermFinding {
            term,
            value,
            parts: Vec::new(),
            source: None,
            guard: None,
            scope: scope.clone(),
        });
        self.findings.len() - 1
    }

    /// The author's words on what was found, about an item of it. `None` if they need one and there is none.
    pub fn words_on(&mut self, finding: FindingId, item: Option<Value>) -> Option<Sentence> {
        let TermFinding { term, mut scope, .. } = self[finding].clone();
        let words = scope.words_on(&term)?;
        if let Some(local) = words.item {
            scope.set(local, self.given(item?, term.ty.scalar(), &scope));
        }
        self.sentence(&words.text, scope)
    }

    /// Words in a script that is running, given the values of their variables.
    pub fn words_with(&mut self, words: &Words, me: Seat, values: &[Value]) -> Option<Sentence> {
        let mut scope = Surroundings { me, text: words.script.clone(), words: &[], locals: Rc::default(), guard: None };
        for (&local, &value) in words.locals.iter().zip(values) {
            scope.set(local, self.given(value, &Type::Unknown, &scope));
        }
        self.sentence(&words.text, scope)
    }

    fn sentence(&mut self, text: &Term, mut scope: Surroundings<'r>) -> Option<Sentence> {
        self.unwritten = results_of(text);
        let text = self.term(text, &mut scope).ok()?;
        let sentence = self.template(text).unwrap_or_else(|| Sentence::quoting(self.reader.text(self[text].value)));
        if self.reader.is_out_of_steps() { None } else { Some(sentence) }
    }

    /// A text as the template that it was written with. `None` if it has no holes.
    fn template(&mut self, mut text: FindingId) -> Option<Sentence> {
        while let Some(inner) = self[text].source.or_else(|| self.inside_unless_modified(text)) {
            text = inner;
        }
        let found = self[text].clone();
        if !matches!(*found.term.op, Op::Call { callee: Callee::Builtin(Builtin::Write(_)), .. }) {
            return None;
        }
        self.reader.work.budget.charge(found.parts.len()).ok()?;
        let mut sentence = Sentence::new("");
        for &part in &found.parts {
            let TermFinding { term, value, .. } = self[part].clone();
            let script = found.scope.text.get(term.at.clone()).unwrap_or_default();
            let is_text = matches!(term.ty, Type::Text(_));
            if is_written_text(&term, script) {
                sentence.push_text(self.reader.text(value));
            } else if is_text && let Some(inner) = stack::with_room(64 << 10, || self.template(part)) {
                sentence.push_hole(script, inner.into());
            } else {
                sentence.push_hole(script, self.reader.name_value(value, &term.ty));
            }
        }
        self.reader.work.budget.charge(8 * sentence.fillings().count()).ok()?;
        Some(sentence)
    }

    fn inside_unless_modified(&mut self, call: FindingId) -> Option<FindingId> {
        self.inside(call).filter(|&result| self[result].value == self[call].value)
    }

    fn term(&mut self, term: &Term, scope: &mut Surroundings<'r>) -> Result<FindingId, Departure> {
        self.reader.work.budget.charge(2 + scope.locals.len() / 8)?;
        if self.findings.len() > MOST_FINDINGS {
            return Err(Departure::Failed);
        }
        let mut found = TermFinding {
            term: term.clone(),
            value: NONE,
            parts: Vec::new(),
            source: None,
            guard: None,
            scope: scope.clone(),
        };
        stack::with_room(64 << 10, || self.work_out(term, &mut found, scope))?;
        if let Some(source) = found.source {
            found.value = self[source].value;
        }
        self.findings.push(found);
        Ok(self.findings.len() - 1)
    }

    fn operand(&mut self, term: &Term, of: &mut TermFinding, scope: &mut Surroundings<'r>) -> Result<Value, Departure> {
        let part = self.term(term, scope)?;
        of.parts.push(part);
        Ok(self[part].value)
    }

    fn work_out(
        &mut self,
        term: &Term,
        found: &mut TermFinding,
        scope: &mut Surroundings<'r>,
    ) -> Result<(), Departure> {
        match &*term.op {
            Op::Constant(value) => found.value = *value,
            Op::Me => found.value = scope.me.value(),
            Op::Local(local) => found.source = Some(*scope.locals.get(local).ok_or(Departure::Failed)?),
            Op::As(inner) => found.source = Some(self.term(inner, scope)?),
            Op::Call { callee, arguments, .. } => {
                let mut values = Vec::new();
                for argument in arguments {
                    values.push(self.operand(argument, found, scope)?);
                }
                let is_template = matches!(callee, Callee::Builtin(Builtin::Write(_)));
                if !(is_template && self.unwritten.contains(&Arc::as_ptr(&term.op))) {
                    found.value = self.reader.invoke(callee, &values)?;
                }
            }
            Op::Arithmetic { operator, left, right, .. } => {
                let (left, right) = (self.operand(left, found, scope)?, self.operand(right, found, scope)?);
                found.value = calculate(*operator, left, right).ok_or(Departure::Failed)?;
            }
            Op::Compare(comparator, left, right) => {
                let (left, right) = (self.operand(left, found, scope)?, self.operand(right, found, scope)?);
                found.value = compare(*comparator, left, right).into();
            }
            Op::Not(inner) => found.value = 1 - self.operand(inner, found, scope)?,
            Op::All(terms) | Op::Any(terms) => {
                let decisive = Value::from(matches!(*term.op, Op::Any(_)));
                for term in terms {
                    found.value = self.operand(term, found, scope)?;
                    if found.value == decisive {
                        break;
                    }
                }
            }
            Op::If { branches, otherwise } => {
                let mut taken = otherwise;
                for (condition, branch) in branches {
                    let holds = self.operand(condition, found, scope)? != 0;
                    found.guard = found.parts.last().copied();
                    if term.contains(|op| matches!(op, Op::Return(_))) {
                        scope.guard = found.guard;
                    }
                    if holds {
                        taken = branch;
                        break;
                    }
                }
                found.source = Some(self.term(taken, scope)?);
            }
            Op::Block(terms) | Op::Faulty(terms) => {
                for term in terms {
                    found.source = Some(self.term(term, scope)?);
                }
            }
            Op::Let(local, value) | Op::Set(local, value) => {
                let value = self.term(value, scope)?;
                scope.set(*local, value);
            }
            Op::While { condition, round } => {
                while self.operand(condition, found, scope)? != 0 && self.round(&round.body, scope)? {}
            }
            Op::ForNumbers { item, counter, from, to, round } => {
                let numbers = self.operand(from, found, scope)?..self.operand(to, found, scope)?;
                self.for_each(numbers, &Type::Number, (*item, *counter), &round.body, scope)?;
            }
            Op::ForItems { item, counter, list, round } => {
                let items = self.operand(list, found, scope)?;
                let items = self.reader.items(&items).to_vec();
                self.for_each(items, list.ty.scalar(), (*item, *counter), &round.body, scope)?;
            }
            Op::Each { gather, item, list, round } => {
                let items = self.operand(list, found, scope)?;
                let mut results = Vec::new();
                for one in self.reader.items(&items).to_vec() {
                    scope.set(*item, self.given(one, list.ty.scalar(), scope));
                    let result = self.operand(&round.body, found, scope)?;
                    results.push((one, result));
                    if matches!((gather, result), (Gather::Any, 1) | (Gather::All, 0)) {
                        break;
                    }
                }
                found.value = self.gathered(*gather, &results)?;
            }
            Op::Break => return Err(Departure::Break),
            Op::Continue => return Err(Departure::Continue),
            Op::Return(value) => return Err(Departure::Return(self.term(value, scope)?)),
        }
        Ok(())
    }

    fn for_each(
        &mut self,
        items: impl IntoIterator<Item = Value>,
        ty: &Type,
        (item, counter): (LocalId, Option<LocalId>),
        body: &Term,
        scope: &mut Surroundings<'r>,
    ) -> Result<(), Departure> {
        for (count, value) in (0..).zip(items) {
            scope.set(item, self.given(value, ty, scope));
            if let Some(counter) = counter {
                scope.set(counter, self.given(count, &Type::Number, scope));
            }
            if !self.round(body, scope)? {
                break;
            }
        }
        Ok(())
    }

    /// Whether the loop goes on.
    fn round(&mut self, body: &Term, scope: &mut Surroundings<'r>) -> Result<bool, Departure> {
        match self.term(body, scope) {
            Ok(_) | Err(Departure::Continue) => Ok(true),
            Err(Departure::Break) => Ok(false),
            Err(exit) => Err(exit),
        }
    }

    /// `results` are the items, each with what the closure gave.
    fn gathered(&mut self, gather: Gather, results: &[(Value, Value)]) -> Result<Value, Stop> {
        let passing = results.iter().filter(|(_, result)| *result == 1).map(|(item, _)| *item);
        let given = results.iter().map(|(_, result)| *result);
        match gather {
            Gather::Passing => self.reader.list(passing),
            Gather::Count => Ok(passing.count() as Value),
            Gather::Any => Ok((passing.count() > 0).into()),
            Gather::All => Ok((passing.count() == results.len()).into()),
            Gather::Results => self.reader.list(given),
            Gather::Things => self.reader.list(given.filter(|&thing| thing != NONE)),
        }
    }
}

/// Whether a part of a template is its own words. An option is a constant too, but it fills a hole.
pub(super) fn is_written_text(part: &Term, written: &str) -> bool {
    matches!(part.ty, Type::Text(_)) && part.constant().is_some() && !written.starts_with("options.")
}

/// The terms whose value may become that of the whole, and that serve nothing else.
fn results_of(whole: &Term) -> Vec<*const Op> {
    let mut waiting = vec![whole];
    let mut results = Vec::new();
    while let Some(term) = waiting.pop() {
        match &*term.op {
            Op::As(inner) => waiting.push(inner),
            Op::Block(terms) => waiting.extend(terms.last()),
            Op::If { branches, otherwise } => {
                waiting.extend(branches.iter().map(|(_, branch)| branch).chain([otherwise]))
            }
            _ => results.push(Arc::as_ptr(&term.op)),
        }
    }
    results
}

fn calculate(operator: Arithmetic, left: Value, right: Value) -> Option<Value> {
    match operator {
        Arithmetic::Add => left.checked_add(right),
        Arithmetic::Subtract => left.checked_sub(right),
        Arithmetic::Multiply => left.checked_mul(right),
        Arithmetic::Divide => left.checked_div(right),
        Arithmetic::Remainder => left.checked_rem(right),
    }
}

fn compare(comparator: Comparator, left: Value, right: Value) -> bool {
    match comparator {
        Comparator::Equal => left == right,
        Comparator::NotEqual => left != right,
        Comparator::Less => left < right,
        Comparator::AtMost => left <= right,
        Comparator::Greater => left > right,
        Comparator::AtLeast => left >= right,
    }
}
