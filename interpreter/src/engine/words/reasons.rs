//! Finds the part of a rule that refuses something: the condition that fails, or the step at which a set loses an item.
//!
//! The author's words nearest to that part are the reason. With none, `plain` has some.

use super::retrace::{FindingId, Retrace};
use super::{Filling, Sentence};
use crate::engine::api::{API, ApiType};
use crate::engine::log::Viewer;
use crate::engine::{Reader, SecretWatch};
use crate::rules::tree::{Builtin, Callee, Gather, Op};
use crate::rules::types::Type;
use crate::rules::{ScriptId, Target};
use crate::stack;
use crate::table::ids::{CardId, Cell, Seat, Thing};
use crate::value::{NONE, Value};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reason {
    pub sentence: Sentence,
    pub aptness: Aptness,
}

/// How much a reason tells of the thing that was chosen, from the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Aptness {
    Vague,
    /// The action would be refused whatever was chosen.
    OfTheAction,
    /// The thing is of the wrong sort, or in the wrong place, or taken. No words of the author's are about that.
    Obvious,
    Plain,
    Authored,
}

impl Reason {
    pub fn new(aptness: Aptness, sentence: Sentence) -> Self {
        Self { sentence, aptness }
    }
}

impl Reader<'_> {
    /// Why a condition does not hold.
    pub fn why_unmet(&mut self, condition: ScriptId, seat: Seat, values: &[Value]) -> Option<Reason> {
        self.reason_for(seat, |retrace| {
            let result = retrace.script(condition, seat, values)?;
            retrace.why_so(result)
        })
    }

    /// Why an item is not among the choices that a script gives; or, with no item, why there are none.
    pub fn why_not_among(
        &mut self,
        choices: ScriptId,
        seat: Seat,
        values: &[Value],
        item: Option<Value>,
    ) -> Option<Reason> {
        self.reason_for(seat, |retrace| {
            let result = retrace.script(choices, seat, values)?;
            if retrace.lacks(result, item) { retrace.why_not(result, item) } else { None }
        })
    }

    /// `None` if finding it reads anything that the seat does not know.
    fn reason_for(&mut self, seat: Seat, find: impl FnOnce(&mut Retrace) -> Option<Reason>) -> Option<Reason> {
        self.start_watch(SecretWatch::new(Viewer::Seat(seat)));
        let reason = find(&mut Retrace::new(self));
        reason.filter(|_| self.take_glance().is_empty())
    }
}

impl Retrace<'_, '_> {
    /// The function of the API that gave a value, or else "".
    pub fn function(&self, finding: FindingId) -> &'static str {
        match *self[finding].term.op {
            Op::Call { callee: Callee::Api(function), .. } => API.functions[function].name,
            _ => "",
        }
    }

    pub fn builtin(&self, finding: FindingId) -> Option<&Builtin> {
        if let Op::Call { callee: Callee::Builtin(builtin), .. } = &*self[finding].term.op {
            Some(builtin)
        } else {
            None
        }
    }

    /// The term that made a value, past the variables and blocks that handed it on.
    pub fn origin(&self, mut finding: FindingId) -> FindingId {
        while let Some(source) = self[finding].source {
            finding = source;
        }
        finding
    }

    pub fn items(&self, list: FindingId) -> &[Value] {
        self.reader.items(&self[list].value)
    }

    fn lacks(&self, list: FindingId, item: Option<Value>) -> bool {
        list_lacks(self.items(list), item)
    }

    /// Goes one level further into the rule, and lets the words on this level stand in for any but the best.
    fn worded(
        &mut self,
        finding: FindingId,
        item: Option<Value>,
        within: impl FnOnce(&mut Self) -> Option<Reason>,
    ) -> Option<Reason> {
        self.reader.work.budget.charge(10).ok()?;
        let inner = stack::with_room(64 << 10, || within(self));
        if inner.as_ref().is_some_and(|reason| matches!(reason.aptness, Aptness::Obvious | Aptness::Authored)) {
            return inner;
        }
        self.words_on(finding, item).map(|words| Reason::new(Aptness::Authored, words)).or(inner)
    }

    /// For a value that is written out, such as `[]` or `false`: the condition that led to it.
    fn why_this_branch(&mut self, finding: FindingId) -> Option<Reason> {
        let guard = self[finding].guard?;
        let value = &self[self.origin(finding)];
        let is_written_out = value.term.constant().is_some() && (value.term.ty == Type::Bool || value.value == NONE);
        if is_written_out { self.why_so(guard) } else { None }
    }

    /// Why a condition came out as it did, which is what stands in the way.
    pub fn why_so(&mut self, condition: FindingId) -> Option<Reason> {
        self.worded(condition, None, |this| {
            let term = this[condition].term.clone();
            let parts = this[condition].parts.clone();
            let holds = this[condition].value != 0;
            if let Some(source) = this[condition].source {
                return this.why_so(source).or_else(|| this.why_this_branch(condition));
            }
            match &*term.op {
                Op::Any(_) if !holds => aptest(parts.iter().rev().map(|&part| this.why_so(part))),
                Op::All(_) if holds => aptest(parts.iter().rev().map(|&part| this.why_so(part))),
                Op::Not(_) | Op::All(_) | Op::Any(_) => this.why_so(*parts.last()?),
                // A closure that never ran, as its list is empty.
                Op::Each { .. } if parts.len() == 1 => this.why_not(parts[0], None),
                Op::Each { .. } => this.why_so(*parts.last()?),
                Op::Call { callee: Callee::Script(_), .. } => {
                    let value = this[condition].value;
                    this.why_call(condition, |_, result| result == value, |this, result| this.why_so(result))
                }
                Op::Call { callee: Callee::Builtin(Builtin::Contains), .. } => {
                    let item = this[parts[1]].value;
                    // What is looked for need not be what was chosen, so nothing about it is obvious.
                    let reason = if holds { this.why_in(parts[0], item) } else { this.why_not(parts[0], Some(item)) };
                    reason.map(|reason| Reason { aptness: reason.aptness.max(Aptness::Plain), ..reason })
                }
                _ => match this.emptiness_tested(condition) {
                    Some(list) => this.why_not(list, None),
                    None => this.plainly_so(condition),
                },
            }
        })
    }

    /// The list of `list.is_empty` or `list.len > 0`, if it is empty.
    fn emptiness_tested(&self, condition: FindingId) -> Option<FindingId> {
        let test = match *self[condition].term.op {
            Op::Compare(..) => self.origin(self[condition].parts[0]),
            _ => condition,
        };
        let list = *self[test].parts.first().filter(|_| matches!(self.function(test), "is_empty" | "len"))?;
        (self[list].term.ty.depth() > 0 && self.lacks(list, None)).then_some(list)
    }

    /// Why a list lacks an item; or, with no item, why it is empty.
    pub fn why_not(&mut self, list: FindingId, item: Option<Value>) -> Option<Reason> {
        let narrowed = self.narrowed(list);
        // Words that are about an item explain an empty list by the first that it lost.
        let example = item.or_else(|| self.items(narrowed?).first().copied());
        self.worded(list, example, |this| {
            let term = this[list].term.clone();
            let parts = this[list].parts.clone();
            if let Some(source) = this[list].source {
                return this.why_not(source, item).or_else(|| this.why_this_branch(list));
            }
            if let Some(obvious) = item.and_then(|item| this.obviously_not(list, item)) {
                return Some(obvious);
            }
            if let Some(wider) = narrowed.filter(|&wider| this.lacks(wider, item)) {
                return this.why_not(wider, item);
            }
            match &*term.op {
                Op::Each { gather: Gather::Passing, .. } => {
                    let position = this.items(parts[0]).iter().position(|&other| Some(other) == example)?;
                    this.why_so(parts[1 + position])
                }
                Op::Call { callee: Callee::Script(_), .. } => this.why_call(
                    list,
                    |reader, result| list_lacks(reader.items(&result), item),
                    |this, result| this.why_not(result, item),
                ),
                Op::Call { callee: Callee::Builtin(Builtin::Union | Builtin::Append), .. } => {
                    let (left, right) = (this.why_not(parts[0], item), this.why_not(parts[1], item));
                    // What is obvious of one side says nothing of the other.
                    let is_partial = |reason: &Reason| reason.aptness == Aptness::Obvious && left != right;
                    aptest([left.clone(), right.clone()].map(|side| side.filter(|reason| !is_partial(reason))))
                }
                Op::Call { callee: Callee::Builtin(builtin), .. } if narrowed.is_some() && parts.len() == 2 => {
                    this.why_right_side_drops(list, builtin, item, example?)
                }
                _ => this.words_on_converted(list).or_else(|| this.plainly_not(list, item)),
            }
        })
    }

    /// For `a & b` or `a - b`, where `a` has `example`: why `b` lacks it, or has it.
    fn why_right_side_drops(
        &mut self,
        list: FindingId,
        operator: &Builtin,
        item: Option<Value>,
        example: Value,
    ) -> Option<Reason> {
        let right = self[list].parts[1];
        let example = match operator {
            Builtin::Inside | Builtin::Outside => self.reader.table.cell_of(CardId::of(example))?.value(),
            _ => example,
        };
        let reason = match operator {
            Builtin::Intersect if self.lacks(right, None) => self.why_not(right, item),
            // Each item may be missing for a reason of its own, so words on the whole say it better.
            Builtin::Intersect if item.is_none() && self.words_on(list, Some(example)).is_some() => None,
            Builtin::Intersect | Builtin::Inside => self.why_not(right, Some(example)),
            _ => self.why_in(right, example),
        };
        // Plain words about "that cell" would not say which.
        reason.filter(|reason| item.is_some() || reason.aptness == Aptness::Authored)
    }

    /// The list of which this one is a part.
    fn narrowed(&self, list: FindingId) -> Option<FindingId> {
        use Builtin::{Inside, Intersect, OfKind, Outside, Subtract, TakeAway};
        let wider = *self[list].parts.first()?;
        let narrows = match &*self[list].term.op {
            Op::Each { gather, .. } => *gather == Gather::Passing,
            Op::Call { callee: Callee::Builtin(builtin), .. } => {
                matches!(builtin, Subtract | TakeAway | Intersect | Inside | Outside | OfKind(_))
            }
            Op::Call { callee: Callee::Api(function), .. } => {
                let function = &API.functions[*function];
                let gives_same = function.returns == ApiType::Same && function.name != "flood";
                gives_same || matches!(function.name, "empty" | "filled" | "playing")
            }
            _ => false,
        };
        (narrows && self[wider].term.ty.depth() > 0).then_some(wider)
    }

    /// The words on a zone that serves for its cards, or on cards that serve for their cells.
    fn words_on_converted(&mut self, list: FindingId) -> Option<Reason> {
        let is_converted = matches!(self.function(list), "cards" | "cells");
        let inner = *self[list].parts.first().filter(|_| is_converted)?;
        Some(Reason::new(Aptness::Authored, self.words_on(inner, None)?))
    }

    /// Why a list that is taken away has an item.
    fn why_in(&mut self, list: FindingId, item: Value) -> Option<Reason> {
        self.worded(list, Some(item), |this| {
            let parts = this[list].parts.clone();
            if let Some(source) = this[list].source.or_else(|| this.inside(list)).or_else(|| this.narrowed(list)) {
                return if this.lacks(source, Some(item)) { None } else { this.why_in(source, item) };
            }
            if matches!(this.builtin(list), Some(Builtin::Union | Builtin::Append)) {
                let side = *parts.iter().find(|&&side| !this.lacks(side, Some(item)))?;
                return this.why_in(side, item);
            }
            if this.function(list) == "cells" && this[parts[0]].term.ty.depth() > 0 {
                let lies_there = |card: &&Value| this.reader.table.cell_of(CardId::of(**card)) == Some(Cell::of(item));
                let card = *this.items(parts[0]).iter().find(lies_there)?;
                return this.why_in(parts[0], card).or_else(|| this.plainly_in(list, item));
            }
            this.plainly_in(list, item)
        })
    }

    /// Goes into a function, or else to the card whose modifier made its result one that `refuses`.
    fn why_call(
        &mut self,
        call: FindingId,
        refuses: impl Fn(&Reader, Value) -> bool,
        why: impl Fn(&mut Self, FindingId) -> Option<Reason>,
    ) -> Option<Reason> {
        let result = self.inside(call)?;
        if refuses(self.reader, self[result].value) {
            return why(self, result);
        }
        let Op::Call { callee: Callee::Script(script), .. } = *self[call].term.op else { return None };
        let target = Target::Function(self.reader.rules.scripts[script].modifiable?);
        let about = Vec::from_iter(self[call].parts[1..].iter().map(|&argument| self[argument].value));
        let mut value = self[result].value;
        let subject = about.first().copied().and_then(CardId::present);
        for (card, modifier) in self.reader.modifiers_of(target, subject) {
            let before = value;
            value = self.reader.apply(card, modifier, before, &about).ok()?;
            if !refuses(self.reader, value) {
                continue;
            }
            let me = self.reader.controller(card);
            let values = [&[card.value(), before], &about[..]].concat();
            let of_card = self.script(modifier.to, me, &values).and_then(|changed| why(self, changed));
            return of_card
                .filter(|reason| reason.aptness == Aptness::Authored)
                .or_else(|| Some(self.forbidden_by(card)));
        }
        None
    }

    /// A card's text is its author's reason.
    fn forbidden_by(&self, card: CardId) -> Reason {
        let name = self.reader.name_card(card);
        let text = &self.reader.face(card).text;
        let sentence = if text.is_empty() || self.reader.table.covering(card).is_some() {
            Sentence::new("{card} forbids it.")
        } else {
            Sentence::new("{card} forbids it: “{text}”").with("text", Filling::from(Sentence::quoting(text)))
        };
        Reason::new(Aptness::Authored, sentence.with("card", name))
    }
}

fn list_lacks(items: &[Value], item: Option<Value>) -> bool {
    item.map_or(items.is_empty(), |item| !items.contains(&item))
}

/// Of equals, the first.
fn aptest(reasons: impl IntoIterator<Item = Option<Reason>>) -> Option<Reason> {
    reasons.into_iter().flatten().min_by_key(|reason| std::cmp::Reverse(reason.aptness))
}
