//! Loops and closures. Each tests for another round at its foot.

use super::control::bare;
use super::hoisting::Prelude;
use super::operands::{BitSet, Cause, Operand, SetOrder};
use super::{LoopLabels, Lowering};
use crate::engine::interpreter::budget::SHORT_LIST;
use crate::engine::interpreter::compiled::code::{Instruction, Price, Register};
use crate::rules::tree::{Builtin, Callee, Comparator, Gather, LocalId, Op, Round, Term};
use crate::rules::types::Type;
use crate::value::{NONE, Value};

/// What a loop goes through.
#[derive(Clone, Copy)]
enum Course {
    List(Register),
    Set(BitSet),
    /// A short range whose ends are known, which is never made into a list.
    Numbers(Value, Value),
}

impl Lowering<'_> {
    pub(super) fn while_loop(&mut self, condition: &Term, round: &Round) {
        let labels = self.loop_labels();
        let body = self.label();
        self.emit(Instruction::Jump { target: labels.next_round });
        self.place(body);
        self.loops.push(labels);
        self.preludes.push(None);
        let calls_in_condition = self.priced(Instruction::UNPRICED_CHARGE, round.cost.effort, |lowering| {
            lowering.statement(&round.body);
            lowering.place(labels.next_round);
            // A `break` in the condition is one of the loop around this.
            lowering.loops.pop();
            let calls_in_body = lowering.calls_on_bits;
            lowering.jump_if(condition, true, body);
            lowering.calls_on_bits - calls_in_body
        });
        // The condition is worked out once more than the body.
        self.calls_on_bits += calls_in_condition;
        self.preludes.pop();
        self.place(labels.end);
    }

    pub(super) fn for_numbers(&mut self, item: LocalId, counter: Option<LocalId>, ends: [&Term; 2], round: &Round) {
        let [from, end] = self.two_values(ends).map(Operand::Plain).map(|end| self.detached(end));
        let (from, end) = (self.exact(from), self.exact(end));
        let next = self.compute(|to| Instruction::Copy { to, from });
        let to = self.register();
        self.variables.insert(to);
        let advance = Instruction::NextNumber { to, next, end, target: 0 };
        self.go_round(round, advance, |lowering| {
            lowering.priced(Instruction::UNPRICED_CHARGE, round.cost.effort, |lowering| {
                lowering.declare(item, &Type::Number, Operand::Plain(to));
                if let Some(counter) = counter {
                    let count = lowering.compute(|count| Instruction::Subtract { to: count, left: to, right: from });
                    lowering.declare(counter, &Type::Number, Operand::Plain(count));
                }
                lowering.statement(&round.body);
            });
        });
    }

    pub(super) fn for_items(&mut self, item: LocalId, counter: Option<LocalId>, list: &Term, round: &Round) {
        let course = self.course(list, &round.body, true);
        let [before_first, one] = [-1, 1].map(|number| self.constant(number));
        let count = counter.map(|_| self.compute(|to| Instruction::Copy { to, from: before_first }));
        self.go_through(course, round, |lowering, value| {
            lowering.declare(item, list.ty.scalar(), Operand::Plain(value));
            if let Some((counter, count)) = counter.zip(count) {
                lowering.emit(Instruction::Add { to: count, left: count, right: one });
                lowering.declare(counter, &Type::Number, Operand::Plain(count));
            }
            lowering.statement(&round.body);
        });
    }

    pub(super) fn closure(&mut self, gather: Gather, item: LocalId, list: &Term, round: &Round) -> Operand {
        let body = &round.body;
        let assigns = body.contains(|op| matches!(op, Op::Set(..)));
        let is_order_free = matches!(gather, Gather::Passing | Gather::Count) && !assigns && !self.changes_table(body);
        let course = self.course(list, body, !is_order_free);
        let [no, yes, nothing] = [0, 1, NONE].map(|value| self.constant(value));
        // Runs `then` for each item of which the closure says `wanted`.
        let for_those = |lowering: &mut Self, wanted: bool, then: &dyn Fn(&mut Self, Register)| {
            lowering.go_through(course, round, |lowering, value| {
                lowering.declare(item, list.ty.scalar(), Operand::Plain(value));
                lowering.jump_if(body, !wanted, lowering.innermost().next_round);
                then(lowering, value);
            });
        };
        match (gather, course) {
            (Gather::Passing, Course::Set(set)) => {
                let to = self.compute_set(|to| Instruction::Clear { to });
                for_those(self, true, &|lowering, item| lowering.emit(Instruction::Insert { to, item, of: set.of }));
                self.calls_on_bits += 1;
                Operand::Set(BitSet { register: to, variable: None, ..set })
            }
            (Gather::Passing, _) => self.gathering(|lowering| {
                for_those(lowering, true, &|lowering, item| lowering.emit(Instruction::Gather { item }));
            }),
            (Gather::Count, _) => {
                let to = self.compute(|to| Instruction::Copy { to, from: no });
                for_those(self, true, &|lowering, _| lowering.emit(Instruction::Add { to, left: to, right: yes }));
                Operand::Plain(to)
            }
            (Gather::Any | Gather::All, _) => {
                // One item that passes settles `any`, and one that fails settles `all`.
                let decisive = gather == Gather::Any;
                let (usual, settled) = if decisive { (no, yes) } else { (yes, no) };
                let to = self.compute(|to| Instruction::Copy { to, from: usual });
                for_those(self, decisive, &|lowering, _| {
                    lowering.emit(Instruction::Copy { to, from: settled });
                    lowering.emit(Instruction::Jump { target: lowering.innermost().end });
                });
                Operand::Plain(to)
            }
            (Gather::Results | Gather::Things, _) => self.gathering(|lowering| {
                lowering.go_through(course, round, |lowering, value| {
                    lowering.declare(item, list.ty.scalar(), Operand::Plain(value));
                    let result = lowering.value(body);
                    if gather == Gather::Things {
                        lowering.jump_by(Comparator::Equal, [result, nothing], true, lowering.innermost().next_round);
                    }
                    lowering.emit(Instruction::Gather { item: result });
                });
            }),
        }
    }

    /// `list.sum(|item| …)`, with no list of the amounts. `None` if `amounts` is not such a closure.
    pub(super) fn sum(&mut self, amounts: &Term) -> Option<Register> {
        let Op::Each { gather: Gather::Results, item, list, round } = bare(amounts) else { return None };
        // If the total overflowed early, the changes after it would not be made.
        if self.changes_table(&round.body) {
            return None;
        }
        let course = self.course(list, &round.body, true);
        let zero = self.constant(0);
        let total = self.compute(|to| Instruction::Copy { to, from: zero });
        self.go_through(course, round, |lowering, value| {
            lowering.declare(*item, list.ty.scalar(), Operand::Plain(value));
            let amount = lowering.value(&round.body);
            lowering.emit(Instruction::Add { to: total, left: total, right: amount });
        });
        if let Course::List(list) = course {
            self.emit(Instruction::AsIfListed { list });
        }
        Some(total)
    }

    fn gathering(&mut self, gather: impl FnOnce(&mut Self)) -> Operand {
        let start = self.compute(|to| Instruction::StartGathering { to });
        gather(self);
        Operand::Plain(self.compute(|to| Instruction::EndGathering { to, start }))
    }

    fn course(&mut self, list: &Term, body: &Term, is_ordered: bool) -> Course {
        if let Op::Call { callee: Callee::Builtin(Builtin::Numbers), arguments, .. } = bare(list)
            && let (Some(from), Some(to)) = (arguments[0].constant(), arguments[1].constant())
            && to.checked_sub(from).is_some_and(|count| (0..=SHORT_LIST as Value).contains(&count))
        {
            return Course::Numbers(from, to);
        }
        let mut operand = self.term(list);
        if self.changes_table(body) {
            operand = self.lasting(operand, Cause::of(list));
        }
        match operand {
            Operand::Set(set) if set.order == SetOrder::Reading || !is_ordered => {
                self.forbid_repeats(set);
                Course::Set(set)
            }
            _ => {
                let operand = self.detached(operand);
                Course::List(self.exact(operand))
            }
        }
    }

    /// Every round is charged in advance, as the referee does it. `body` is given the register of the item.
    fn go_through(&mut self, course: Course, round: &Round, body: impl FnOnce(&mut Self, Register)) {
        let to = self.register();
        self.variables.insert(to);
        let next = self.register();
        let price = Price::default();
        let (begin, advance) = match course {
            Course::List(list) => {
                (Instruction::BeginItems { next, list, price }, Instruction::NextItem { to, next, list, target: 0 })
            }
            Course::Set(BitSet { register: set, of, .. }) => {
                let left = self.set_register();
                (Instruction::BeginSet { left, set, price }, Instruction::NextInSet { to, set: left, of, target: 0 })
            }
            Course::Numbers(first, after_last) => {
                let (from, end) = (self.constant(first), self.constant(after_last));
                (
                    Instruction::BeginNumbers { next, from, end, price },
                    Instruction::NextNumber { to, next, end, target: 0 },
                )
            }
        };
        self.priced(begin, round.cost.effort, |lowering| {
            lowering.go_round(round, advance, |lowering| body(lowering, to));
        });
    }

    /// `advance` is the instruction that jumps if there is another round. Its target is set here.
    fn go_round(&mut self, round: &Round, mut advance: Instruction, body: impl FnOnce(&mut Self)) {
        let labels = self.loop_labels();
        let entry = self.label();
        let start = self.label();
        self.emit(Instruction::Jump { target: entry });
        self.place(start);
        self.loops.push(labels);
        let prelude = Prelude { before: self.taken, instructions: Vec::new() };
        self.preludes.push(if self.changes_table(&round.body) { None } else { Some(prelude) });
        body(self);
        let hoisted = self.preludes.pop().flatten().map(|prelude| prelude.instructions).unwrap_or_default();
        self.loops.pop();
        self.place(entry);
        self.place(labels.next_round);
        *advance.target_mut().expect("it jumps") = start;
        self.emit(advance);
        // What is hoisted is known only now, so it stands after the loop, and the way in leads through it.
        if !hoisted.is_empty() {
            self.emit(Instruction::Jump { target: labels.end });
            self.place(entry);
            self.code.instructions.extend(hoisted);
            self.emit(Instruction::Jump { target: labels.next_round });
        }
        self.place(labels.end);
    }

    fn loop_labels(&mut self) -> LoopLabels {
        LoopLabels { next_round: self.label(), end: self.label() }
    }

    fn innermost(&self) -> LoopLabels {
        *self.loops.last().expect("a loop is open")
    }
}
