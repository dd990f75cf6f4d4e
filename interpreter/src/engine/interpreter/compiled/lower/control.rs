//! Terms, conditions and branches.

use super::operands::{Binding, Cause, Operand};
use super::{Lowering, Scope};
use crate::engine::interpreter::compiled::code::{Instruction, Label, Register};
use crate::rules::tree::{Arithmetic, Comparator, LocalId, Op, Term};
use crate::rules::types::Type;
use crate::stack;
use crate::value::NONE;

/// The stack that lowering may take from one term to those inside it, with a wide margin.
const TERM_BYTES: usize = 128 << 10;

impl Lowering<'_> {
    /// As the referee would have it.
    pub(super) fn value(&mut self, term: &Term) -> Register {
        let operand = self.term(term);
        self.exact(operand)
    }

    pub(super) fn term(&mut self, term: &Term) -> Operand {
        if self.is_too_large {
            // The code will be thrown away, and a long script takes long to go through.
            return Operand::Plain(0);
        }
        stack::with_room(TERM_BYTES, || match self.valued(term) {
            Some(operand) => operand,
            None => Operand::Plain(self.constant(NONE)),
        })
    }

    /// `None` for a term that gives nothing.
    fn valued(&mut self, term: &Term) -> Option<Operand> {
        match &*term.op {
            Op::Constant(value) => return Some(Operand::Plain(self.constant(*value))),
            Op::Me => return Some(Operand::Plain(self.scope().me)),
            Op::Local(local) => {
                // Only a faulty part, which is never reached, has lost the declaration of one.
                return Some(match *self.scope().locals.get(local)? {
                    Binding::Fixed(operand) => operand,
                    Binding::Variable(slot) => self.read(slot),
                });
            }
            Op::As(inner) => {
                let operand = self.term(inner);
                if term.ty != Type::Unit {
                    return Some(operand);
                }
            }
            Op::Call { callee, arguments, .. } => return Some(self.call(term, callee, arguments)),
            Op::Arithmetic { operator, left, right, .. } => {
                let to = self.register();
                self.arithmetic(to, *operator, left, right);
                return Some(Operand::Plain(to));
            }
            Op::Compare(..) | Op::Not(_) | Op::All(_) | Op::Any(_) => return Some(Operand::Plain(self.truth(term))),
            Op::If { branches, otherwise } => return self.branches(term, branches, otherwise),
            Op::Block(terms) | Op::Faulty(terms) => {
                let (last, others) = terms.split_last()?;
                others.iter().for_each(|statement| self.statement(statement));
                return Some(self.term(last));
            }
            Op::Each { gather, item, list, round } => return Some(self.closure(*gather, *item, list, round)),

            Op::Let(local, value) => {
                let operand = self.term(value);
                let operand = self.detached(operand);
                self.declare(*local, &value.ty, operand);
            }
            Op::Set(local, value) => self.assign(*local, value),
            Op::While { condition, round } => self.while_loop(condition, round),
            Op::ForNumbers { item, counter, from, to, round } => self.for_numbers(*item, *counter, [from, to], round),
            Op::ForItems { item, counter, list, round } => self.for_items(*item, *counter, list, round),
            Op::Break => self.emit(Instruction::Jump { target: self.loops.last()?.end }),
            Op::Continue => self.emit(Instruction::Jump { target: self.loops.last()?.next_round }),
            Op::Return(value) => self.leave(value),
        }
        None
    }

    /// A term whose value is not used.
    pub(super) fn statement(&mut self, term: &Term) {
        match bare(term) {
            Op::Let(..) => _ = self.term(term),
            _ => self.with_own_registers(|lowering| _ = lowering.term(term)),
        }
    }

    /// Works terms out in order, and keeps each value safe from those after it.
    pub(super) fn in_turn<'t>(&mut self, terms: impl IntoIterator<Item = &'t Term>) -> Vec<Operand> {
        let terms = Vec::from_iter(terms);
        let last_to_assign = terms.iter().rposition(|term| term.contains(|op| matches!(op, Op::Set(..))));
        let last_to_change = terms.iter().rposition(|term| self.changes_table(term));
        let mut operands = Vec::new();
        for (index, term) in terms.into_iter().enumerate() {
            let mut operand = self.term(term);
            if last_to_change.is_some_and(|last| index < last) {
                operand = self.lasting(operand, Cause::of(term));
            }
            if last_to_assign.is_some_and(|last| index < last) {
                operand = self.detached(operand);
            }
            operands.push(operand);
        }
        operands
    }

    pub(super) fn two_values(&mut self, terms: [&Term; 2]) -> [Register; 2] {
        let operands = self.in_turn(terms);
        [self.exact(operands[0]), self.exact(operands[1])]
    }

    pub(super) fn declare(&mut self, local: LocalId, ty: &Type, operand: Operand) {
        let Scope { script, assigned, .. } = self.scope();
        let is_assigned = assigned.contains(&local);
        let script = *script;
        let script = &self.rules.scripts[script];
        let cause = Cause::of_local(&script.tree.body, local);
        let outlives_changes = !script.profile.only_reads;
        let binding = if is_assigned {
            let slot = self.variable(cause, ty, outlives_changes);
            self.write(slot, operand);
            Binding::Variable(slot)
        } else {
            self.fix(operand, cause, outlives_changes)
        };
        self.scope().locals.insert(local, binding);
    }

    fn assign(&mut self, local: LocalId, value: &Term) {
        let Some(&Binding::Variable(slot)) = self.scope().locals.get(&local) else { return };
        if let (Some(to), Op::Arithmetic { operator, left, right, .. }) = (Self::plain_register(slot), bare(value)) {
            return self.arithmetic(to, *operator, left, right);
        }
        let operand = self.term(value);
        self.write(slot, operand);
    }

    fn arithmetic(&mut self, to: Register, operator: Arithmetic, left: &Term, right: &Term) {
        let [left, right] = self.two_values([left, right]);
        self.emit(match operator {
            Arithmetic::Add => Instruction::Add { to, left, right },
            Arithmetic::Subtract => Instruction::Subtract { to, left, right },
            Arithmetic::Multiply => Instruction::Multiply { to, left, right },
            Arithmetic::Divide => Instruction::Divide { to, left, right },
            Arithmetic::Remainder => Instruction::Remainder { to, left, right },
        });
    }

    fn leave(&mut self, value: &Term) {
        let operand = self.term(value);
        if let Some((slot, target)) = self.scope().result {
            self.write(slot, operand);
            self.emit(Instruction::Jump { target });
        } else {
            let value = self.exact(operand);
            self.emit(Instruction::Return { value });
        }
    }

    fn branches(&mut self, whole: &Term, branches: &[(Term, Term)], otherwise: &Term) -> Option<Operand> {
        let gives_value = !matches!(whole.ty, Type::Unit | Type::Never);
        let slot = gives_value.then(|| self.slot(Cause::of(whole), &whole.ty, false));
        let end = self.label();
        let take = |lowering: &mut Self, branch: &Term| {
            lowering.with_own_registers(|lowering| {
                let operand = lowering.term(branch);
                if let Some(slot) = slot {
                    lowering.write(slot, operand);
                }
            });
        };
        let has_no_else = slot.is_none() && matches!(bare(otherwise), Op::Block(terms) if terms.is_empty());
        for (index, (condition, branch)) in branches.iter().enumerate() {
            let next = self.label();
            self.jump_if(condition, false, next);
            take(self, branch);
            if !(has_no_else && index + 1 == branches.len()) {
                self.emit(Instruction::Jump { target: end });
            }
            self.place(next);
        }
        take(self, otherwise);
        self.place(end);
        slot.map(|slot| self.read(slot))
    }

    /// A condition as 0 or 1.
    fn truth(&mut self, condition: &Term) -> Register {
        self.truth_of(|lowering, if_false| lowering.jump_if(condition, false, if_false))
    }

    /// 0 if `test` jumps to the label that it is given, and otherwise 1.
    pub(super) fn truth_of(&mut self, test: impl FnOnce(&mut Self, Label)) -> Register {
        let no = self.constant(0);
        let yes = self.constant(1);
        let end = self.label();
        let to = self.compute(|to| Instruction::Copy { to, from: no });
        test(self, end);
        self.emit(Instruction::Copy { to, from: yes });
        self.place(end);
        to
    }

    /// Jumps if the condition comes out as `wanted`.
    pub(super) fn jump_if(&mut self, condition: &Term, wanted: bool, target: Label) {
        stack::with_room(TERM_BYTES, || self.with_own_registers(|lowering| lowering.test(condition, wanted, target)));
    }

    fn test(&mut self, condition: &Term, wanted: bool, target: Label) {
        match bare(condition) {
            Op::Not(inner) => self.jump_if(inner, !wanted, target),
            Op::All(terms) => self.jump_if_settled(terms, false, wanted, target),
            Op::Any(terms) => self.jump_if_settled(terms, true, wanted, target),
            Op::Compare(comparator, left, right) => {
                let sides = self.two_values([left, right]);
                self.jump_by(*comparator, sides, wanted, target);
            }
            Op::Block(terms) if let Some((last, others)) = terms.split_last() => {
                others.iter().for_each(|statement| self.statement(statement));
                self.jump_if(last, wanted, target);
            }
            _ => {
                let (comparator, sides) = match self.emptiness(condition) {
                    Some(sides) => (Comparator::Equal, sides),
                    None => (Comparator::NotEqual, [self.value(condition), self.constant(0)]),
                };
                self.jump_by(comparator, sides, wanted, target);
            }
        }
    }

    /// For `&&` and `||`, which any one term that is `decisive` settles.
    fn jump_if_settled(&mut self, terms: &[Term], decisive: bool, wanted: bool, target: Label) {
        let past = self.label();
        for (index, term) in terms.iter().enumerate() {
            if wanted == decisive || index + 1 == terms.len() {
                self.jump_if(term, wanted, target);
            } else {
                self.jump_if(term, decisive, past);
            }
        }
        if terms.is_empty() && wanted != decisive {
            self.emit(Instruction::Jump { target });
        }
        self.place(past);
    }

    pub(super) fn jump_by(
        &mut self,
        comparator: Comparator,
        [left, right]: [Register; 2],
        wanted: bool,
        target: Label,
    ) {
        let comparator = if wanted { comparator } else { comparator.opposite() };
        self.emit(match comparator {
            Comparator::Equal => Instruction::JumpIfEqual { left, right, target },
            Comparator::NotEqual => Instruction::JumpIfNotEqual { left, right, target },
            Comparator::Less => Instruction::JumpIfLess { left, right, target },
            Comparator::AtMost => Instruction::JumpIfAtMost { left, right, target },
            Comparator::Greater => Instruction::JumpIfLess { left: right, right: left, target },
            Comparator::AtLeast => Instruction::JumpIfAtMost { left: right, right: left, target },
        });
    }
}

/// What a term is, whatever it is taken as.
pub(super) fn bare(term: &Term) -> &Op {
    match &*term.op {
        Op::As(inner) => bare(inner),
        op => op,
    }
}
