//! Where a term's value is and in what form, and how one form becomes another.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Lowering;
use crate::engine::interpreter::compiled::code::{EMPTY_SET, Instruction, Members, Register, SetRegister};
use crate::rules::tree::{LocalId, Op, Term};
use crate::rules::types::Type;
use crate::value::NONE;

#[derive(Clone, Copy)]
pub(super) enum Operand {
    /// Any value as the referee would have it.
    Plain(Register),
    Set(BitSet),
}

#[derive(Clone, Copy)]
pub(super) struct BitSet {
    pub register: SetRegister,
    pub of: Members,
    pub order: SetOrder,
    /// The variable that it is, and how many loops were open at its `let`.
    pub variable: Option<(Cause, usize)>,
}

/// How the list that a set stands for can be had back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SetOrder {
    Reading,
    /// That in which the cards reached their board.
    Arrival,
    Lost(Cause),
    /// The list may also have held an item twice, so the set's size says nothing.
    LostWithRepeats(Cause),
}

/// Where a list comes from, and so what can be told to make a true list in place of bits. A term is known by its address.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Cause {
    Term(*const Op),
    /// What a function returns, as against what the term itself gives.
    Result(*const Op),
    /// A variable of the script that has this body.
    Local(*const Op, LocalId),
}

impl Cause {
    pub fn of(term: &Term) -> Self {
        Self::Term(Arc::as_ptr(&term.op))
    }

    pub fn of_result(term: &Term) -> Self {
        Self::Result(Arc::as_ptr(&term.op))
    }

    pub fn of_local(body: &Term, local: LocalId) -> Self {
        Self::Local(Arc::as_ptr(&body.op), local)
    }
}

/// What is known to be needed of a cause. It only ever moves down this list.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Need {
    /// Nothing but `[]` has been seen there.
    #[default]
    Open,
    Bits(SetOrder),
    List,
}

/// What earlier tries at a script have found out.
#[derive(Default)]
pub(super) struct Needs {
    known: FxHashMap<Cause, Need>,
    has_news: bool,
}

impl Needs {
    /// Whether one has changed since this was last asked, which makes the code of that try wrong.
    pub fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.has_news)
    }

    pub fn is_list(&self, cause: Cause) -> bool {
        self.of(cause) == Need::List
    }

    fn of(&self, cause: Cause) -> Need {
        self.known.get(&cause).copied().unwrap_or_default()
    }

    fn set(&mut self, cause: Cause, need: Need) {
        self.has_news |= self.known.insert(cause, need).unwrap_or_default() != need;
    }
}

/// What is written to from several places: a variable that is set, or the result of branches or of a function.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    cause: Cause,
    plain: Register,
    /// If its type can be held as bits.
    set: Option<(SetRegister, Members)>,
    outlives_changes: bool,
    loops: usize,
}

#[derive(Clone, Copy)]
pub(super) enum Binding {
    Fixed(Operand),
    Variable(Slot),
}

impl Lowering<'_> {
    pub(super) fn members_of(&self, ty: &Type) -> Option<Members> {
        match ty.item()? {
            Type::Cell if self.has_bits => Some(Members::Cells),
            Type::Card(_) if self.has_card_bits => Some(Members::Cards),
            _ => None,
        }
    }

    /// As the referee would have it.
    pub(super) fn exact(&mut self, operand: Operand) -> Register {
        let set = match operand {
            Operand::Plain(register) => return register,
            Operand::Set(set) => set,
        };
        if let Some((variable, loops)) = set.variable
            && loops < self.loops.len()
        {
            // Better listed once than in every round.
            self.needs.set(variable, Need::List);
        }
        match set.order {
            SetOrder::Reading => {}
            SetOrder::Arrival => {
                return self.compute(|to| Instruction::ListByArrival { to, set: set.register, of: set.of });
            }
            SetOrder::Lost(cause) | SetOrder::LostWithRepeats(cause) => self.needs.set(cause, Need::List),
        }
        self.in_any_order(operand)
    }

    /// As a list, for what only asks whether something is in it.
    pub(super) fn in_any_order(&mut self, operand: Operand) -> Register {
        match operand {
            Operand::Plain(register) => register,
            Operand::Set(set) => self.compute(|to| Instruction::List { to, set: set.register, of: set.of }),
        }
    }

    /// As bits, for what only asks whether something on a board is in it.
    pub(super) fn as_bits(&mut self, operand: Operand, of: Members) -> SetRegister {
        match (operand, of) {
            (Operand::Set(set), _) => set.register,
            _ if self.is_empty_list(operand) => EMPTY_SET,
            (Operand::Plain(list), Members::Cells) => self.compute_set(|to| Instruction::FromCells { to, list }),
            (Operand::Plain(list), Members::Cards) => self.compute_set(|to| Instruction::FromCards { to, list }),
        }
    }

    /// The set is about to be taken for its items, each once.
    pub(super) fn forbid_repeats(&mut self, set: BitSet) {
        if let SetOrder::LostWithRepeats(cause) = set.order {
            self.needs.set(cause, Need::List);
        }
    }

    pub(super) fn is_empty_list(&self, operand: Operand) -> bool {
        matches!(operand, Operand::Plain(list) if self.known_value(list) == Some(NONE))
    }

    /// In a register that no assignment will write to.
    pub(super) fn detached(&mut self, operand: Operand) -> Operand {
        match operand {
            Operand::Plain(from) if self.variables.contains(&from) => {
                Operand::Plain(self.compute(|to| Instruction::Copy { to, from }))
            }
            Operand::Set(set) if self.set_variables.contains(&set.register) => {
                let register = self.compute_set(|to| Instruction::CopySet { to, from: set.register });
                Operand::Set(BitSet { register, ..set })
            }
            _ => operand,
        }
    }

    /// In a form that still means the same after the table has changed. `cause` is to blame if the order is missed.
    pub(super) fn lasting(&mut self, operand: Operand, cause: Cause) -> Operand {
        match operand {
            Operand::Set(set) if set.of == Members::Cards => Operand::Plain(self.exact(operand)),
            Operand::Set(BitSet { order: SetOrder::Arrival, .. }) if self.needs.is_list(cause) => {
                Operand::Plain(self.exact(operand))
            }
            Operand::Set(set @ BitSet { order: SetOrder::Arrival, .. }) => {
                Operand::Set(BitSet { order: SetOrder::Lost(cause), ..set })
            }
            _ => operand,
        }
    }

    /// A variable that is never set.
    pub(super) fn fix(&mut self, operand: Operand, cause: Cause, outlives_changes: bool) -> Binding {
        let operand = if outlives_changes { self.lasting(operand, cause) } else { operand };
        let operand = if self.needs.is_list(cause) { Operand::Plain(self.exact(operand)) } else { operand };
        Binding::Fixed(match operand {
            Operand::Set(set) => Operand::Set(BitSet { variable: Some((cause, self.loops.len())), ..set }),
            plain => plain,
        })
    }

    pub(super) fn slot(&mut self, cause: Cause, ty: &Type, outlives_changes: bool) -> Slot {
        let plain = self.register();
        let set = self.members_of(ty).map(|of| (self.set_register(), of));
        Slot { cause, plain, set, outlives_changes, loops: self.loops.len() }
    }

    /// A slot that is read and then written again.
    pub(super) fn variable(&mut self, cause: Cause, ty: &Type, outlives_changes: bool) -> Slot {
        let slot = self.slot(cause, ty, outlives_changes);
        self.variables.insert(slot.plain);
        self.set_variables.extend(slot.set.map(|(register, _)| register));
        slot
    }

    /// The register of a slot that is never held as bits.
    pub(super) fn plain_register(slot: Slot) -> Option<Register> {
        slot.set.is_none().then_some(slot.plain)
    }

    pub(super) fn read(&mut self, slot: Slot) -> Operand {
        match (slot.set, self.needs.of(slot.cause)) {
            (Some(_), Need::Open) => Operand::Plain(self.constant(NONE)),
            (Some((register, of)), Need::Bits(order)) => {
                Operand::Set(BitSet { register, of, order, variable: Some((slot.cause, slot.loops)) })
            }
            _ => Operand::Plain(slot.plain),
        }
    }

    pub(super) fn write(&mut self, slot: Slot, operand: Operand) {
        if let Some((to, of)) = slot.set {
            let need = self.need_after(slot, of, operand);
            self.needs.set(slot.cause, need);
            match (need, operand) {
                (Need::List, _) => {}
                (Need::Open, _) => return,
                _ if self.is_empty_list(operand) => return self.emit(Instruction::Clear { to }),
                (_, Operand::Set(set)) => return self.emit(Instruction::CopySet { to, from: set.register }),
                (_, Operand::Plain(list)) => return self.emit(Instruction::FromCells { to, list }),
            }
        }
        let from = self.exact(operand);
        if from != slot.plain {
            self.emit(Instruction::Copy { to: slot.plain, from });
        }
    }

    /// The form that holds both what a slot has held and this.
    fn need_after(&self, slot: Slot, of: Members, operand: Operand) -> Need {
        let before = self.needs.of(slot.cause);
        let cause = slot.cause;
        let order = match operand {
            _ if self.is_empty_list(operand) => return before,
            // A card of a list may lie in no cell.
            Operand::Plain(_) if of == Members::Cards => return Need::List,
            Operand::Set(_) if of == Members::Cards && slot.outlives_changes => return Need::List,
            Operand::Plain(_) => SetOrder::LostWithRepeats(cause),
            Operand::Set(set) => match set.order {
                SetOrder::Arrival if slot.outlives_changes => SetOrder::Lost(cause),
                SetOrder::Lost(_) => SetOrder::Lost(cause),
                SetOrder::LostWithRepeats(_) => SetOrder::LostWithRepeats(cause),
                kept => kept,
            },
        };
        match (before, order) {
            (Need::List, _) => Need::List,
            (Need::Open, _) | (_, SetOrder::LostWithRepeats(_)) => Need::Bits(order),
            (Need::Bits(SetOrder::LostWithRepeats(_)), _) => before,
            (Need::Bits(held), _) if held == order => before,
            (Need::Bits(_), _) => Need::Bits(SetOrder::Lost(cause)),
        }
    }
}
