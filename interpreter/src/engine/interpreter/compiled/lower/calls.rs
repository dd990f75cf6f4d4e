//! Calls: of functions, which are inlined if small, and of the API, of which the commonest have instructions.

use super::control::bare;
use super::operands::{Cause, Operand, Slot};
use super::{Lowering, Scope};
use crate::content::spec::Per;
use crate::engine::api::{API, Implementation};
use crate::engine::interpreter::compiled::code::{CallSite, Instruction, Label, Nesting, Register};
use crate::rules::tree::{Builtin, Callee, LocalId, Op, Term};
use crate::rules::types::Type;
use crate::rules::{self, Script, ScriptId};
use crate::value::NONE;

/// Of one function that is inlined, and of all in one script.
const INLINED_TERMS: usize = 250;
const INLINED_TERMS_IN_ALL: usize = 2_000;
const INLINED_DEPTH: usize = 6;
/// No function is inlined while more are in use.
const INLINED_REGISTERS: usize = 90;

/// As the API table has it, as in `list.top(count: number)`. Empty for any other callee.
pub(super) fn usage(callee: &Callee) -> &'static str {
    if let Callee::Api(function) = callee { API.functions[*function].usage() } else { "" }
}

/// The one argument, if a term is a call of this function of the API.
fn argument_of<'t>(term: &'t Term, function: &str) -> Option<&'t Term> {
    match bare(term) {
        Op::Call { callee, arguments, .. } if usage(callee) == function => arguments.first(),
        _ => None,
    }
}

fn is_plainly_printed(field: &rules::Field) -> bool {
    field.column.is_some() && !field.modified && !matches!(field.ty, Type::List(_) | Type::Text(Some(_)))
}

impl Lowering<'_> {
    pub(super) fn call(&mut self, whole: &Term, callee: &Callee, arguments: &[Term]) -> Operand {
        if let Some(result) = self.without_list(whole, callee, arguments) {
            return Operand::Plain(result);
        }
        let operands = self.in_turn(arguments);
        if let Callee::Script(script) = *callee
            && self.takes_inline(script, &operands[1..])
        {
            return self.inline(whole, script, operands);
        }
        if let Some(result) = self.on_bits(whole, callee, arguments, &operands) {
            self.calls_on_bits += 1;
            return result;
        }
        let registers = Vec::from_iter(operands.into_iter().map(|operand| self.exact(operand)));
        Operand::Plain(self.on_values(callee, registers))
    }

    /// Calls that would make a list only to look at it once.
    fn without_list(&mut self, whole: &Term, callee: &Callee, arguments: &[Term]) -> Option<Register> {
        match usage(callee) {
            "" => self.stored_item(callee, arguments),
            "list.len" => self.zone_length(&arguments[0]),
            "list.first" => {
                let zone = self.value(argument_of(&arguments[0], "zone.cards")?);
                Some(self.compute(|to| Instruction::ZoneTop { to, zone }))
            }
            // The list is in a variable of the checker's by now, so leaving it out loses nothing.
            "list.sum(amount)" => self.sum(&arguments[1]),
            "list.is_empty" | "cell.is_empty" => {
                Some(self.truth_of(|lowering, if_false| lowering.jump_if(whole, false, if_false)))
            }
            _ => None,
        }
    }

    /// One item of a list variable, as in `game.houses[3]`.
    fn stored_item(&mut self, callee: &Callee, arguments: &[Term]) -> Option<Register> {
        let (Callee::Builtin(Builtin::Item), [list, position]) = (callee, arguments) else { return None };
        let Op::Call { callee: Callee::Builtin(Builtin::Variable(var)), arguments, .. } = bare(list) else {
            return None;
        };
        let var = &self.rules.vars[*var];
        if var.ty.item().is_none() || self.changes_table(position) {
            return None;
        }
        let [holder, position] = self.two_values([&arguments[0], position]);
        Some(self.compute(|to| Instruction::StoredItem { to, holder, position, slot: var.slot as u32 }))
    }

    fn zone_length(&mut self, list: &Term) -> Option<Register> {
        let zone = self.value(argument_of(list, "zone.cards")?);
        Some(self.compute(|to| Instruction::ZoneLen { to, zone }))
    }

    /// For a term that is `is_empty`: two registers that are equal if it is true.
    pub(super) fn emptiness(&mut self, condition: &Term) -> Option<[Register; 2]> {
        if let Some(cell) = argument_of(condition, "cell.is_empty") {
            let cell = self.value(cell);
            return Some([self.compute(|to| Instruction::Occupant { to, cell }), self.constant(NONE)]);
        }
        let list = argument_of(condition, "list.is_empty")?;
        if let Some(length) = self.zone_length(list) {
            return Some([length, self.constant(0)]);
        }
        Some(match self.term(list) {
            Operand::Plain(list) => [list, self.constant(NONE)],
            Operand::Set(set) => [self.is_empty_set(set), self.constant(1)],
        })
    }

    pub(super) fn on_values(&mut self, callee: &Callee, arguments: Vec<Register>) -> Register {
        let to = self.register();
        let instruction = self.instruction_for(callee, &arguments, to).unwrap_or_else(|| {
            let call = self.code.calls.len() as u32;
            let body = if let Callee::Api(function) = callee { API.functions[*function].reading_body() } else { None };
            self.code.calls.push(CallSite { callee: callee.clone(), body, arguments });
            match body {
                Some(_) => Instruction::Api { to, call },
                None if self.is_change(callee) => Instruction::Change { to, call },
                None => Instruction::Read { to, call },
            }
        });
        self.emit(instruction);
        to
    }

    fn instruction_for(&mut self, callee: &Callee, arguments: &[Register], to: Register) -> Option<Instruction> {
        use Instruction::*;
        let Callee::Builtin(builtin) = callee else {
            return Some(match (usage(callee), arguments) {
                ("list.len", &[list]) => Len { to, list },
                ("list.first", &[list]) => First { to, list },
                ("list.last", &[list]) => Last { to, list },
                ("zone.cards", &[zone]) => ZoneCards { to, zone },
                ("cell.column", &[cell]) => ColumnOf { to, cell },
                ("cell.row", &[cell]) => RowOf { to, cell },
                ("cards.where(field, values)", &[cards, field, values]) => {
                    Where { to, cards, values, field: self.known_value(field)? as u32 }
                }
                ("seat.next", &[seat]) => NextSeat { to, seat },
                ("card.owner", &[card]) => Owner { to, card },
                ("cell.card", &[cell]) => Occupant { to, cell },
                ("board.cell(column: number, row: number)", &[board, column, row]) => CellAt { to, board, column, row },
                ("cell.step(direction)", &[cell, direction]) => Step { to, cell, direction },
                _ => return None,
            });
        };
        Some(match (builtin, arguments) {
            (Builtin::Item, &[list, position]) => Item { to, list, position },
            (Builtin::Contains, &[list, item]) => Contains { to, list, item },
            (Builtin::WithItem { is_thing: false }, &[list, position, item]) => WithItem { to, list, position, item },
            (Builtin::Union, &[left, right]) => ListUnion { to, left, right },
            (Builtin::Intersect, &[list, others]) => Among { to, list, others, wanted: true },
            (Builtin::Subtract, &[list, others]) => Among { to, list, others, wanted: false },
            (&Builtin::OfSeat(first), &[seat]) => OfSeat { to, seat, first: first as u32 },
            (&Builtin::Field(field), &[card]) if is_plainly_printed(&self.rules.fields[field]) => {
                Printed { to, card, field: field as u32 }
            }
            (&Builtin::Field(field), &[card]) => Field { to, card, field: field as u32 },
            (Builtin::CellOf, &[card]) => CellOf { to, card },
            (&Builtin::Variable(index), &[holder]) => match &self.rules.vars[index] {
                var if var.per == Per::Cell => {
                    CellVariable { to, cell: holder, var: index as u32, start: self.constant(var.start) }
                }
                var if !var.is_list() => Scalar { to, holder, slot: var.slot as u32 },
                var => ListVariable { to, holder, slot: var.slot as u32 },
            },
            _ => return None,
        })
    }

    fn is_change(&self, callee: &Callee) -> bool {
        match callee {
            Callee::Api(function) => matches!(API.functions[*function].implementation, Implementation::Playing(_)),
            Callee::Builtin(builtin) => {
                matches!(builtin, Builtin::SetField(_) | Builtin::SetVariable(_) | Builtin::SetOwner)
            }
            Callee::Script(script) => !self.rules.scripts[*script].profile.only_reads,
        }
    }

    pub(super) fn changes_table(&self, term: &Term) -> bool {
        term.contains(|op| matches!(op, Op::Call { callee, .. } if self.is_change(callee)))
    }

    /// Whether the cache may well know the result of a function with a loop. It seldom does for one that is about a
    /// card or a cell, unless a loop asks it the same in every round.
    fn is_for_cache(&self, script: &Script, arguments: &[Operand]) -> bool {
        let is_loop =
            |op: &Op| matches!(op, Op::While { .. } | Op::ForNumbers { .. } | Op::ForItems { .. } | Op::Each { .. });
        let is_one_of_many = |&position: &usize| match (&script.parameters[position], arguments[position]) {
            (Type::Card(_) | Type::Cell, Operand::Plain(register)) => {
                self.loops.is_empty() || self.varies_in_loop(register)
            }
            _ => false,
        };
        script.profile.may_be_cached
            && script.tree.body.contains(is_loop)
            && !script.profile.used_parameters.iter().any(is_one_of_many)
    }

    fn takes_inline(&mut self, id: ScriptId, arguments: &[Operand]) -> bool {
        let script = &self.rules.scripts[id];
        let terms = script.tree.body.all().take(INLINED_TERMS + 1).count();
        let is_small = terms <= INLINED_TERMS
            && self.inlined_terms + terms <= INLINED_TERMS_IN_ALL
            && self.taken.values <= INLINED_REGISTERS;
        let is_too_deep = self.scopes.len() > INLINED_DEPTH;
        let is_recursive = self.scopes.iter().any(|scope| scope.script == id);
        // Where the window may move, a function that only reads has bits only if it stands alone.
        let would_lose_bits = self.has_open_board
            && script.profile.only_reads
            && !self.rules.scripts[self.scopes[0].script].profile.only_reads;
        if !is_small || is_too_deep || is_recursive || would_lose_bits || self.is_for_cache(script, arguments) {
            return false;
        }
        self.inlined_terms += terms;
        true
    }

    /// The first operand is `me`.
    fn inline(&mut self, whole: &Term, id: ScriptId, operands: Vec<Operand>) -> Operand {
        let script = &self.rules.scripts[id];
        let Some(function) = script.modifiable else { return self.inline_body(whole, id, operands) };
        let slot = self.slot(Cause::of(whole), &script.returns, false);
        let modified = self.label();
        let end = self.label();
        let about = operands.get(1).map(|&first| self.exact(first));
        self.emit(Instruction::JumpIfModified { about, function: function as u32, target: modified });
        let result = self.inline_body(&script.tree.body, id, operands.clone());
        self.write(slot, result);
        self.emit(Instruction::Jump { target: end });

        self.place(modified);
        let arguments = Vec::from_iter(operands.into_iter().map(|operand| self.exact(operand)));
        let result = self.on_values(&Callee::Script(id), arguments);
        self.write(slot, Operand::Plain(result));
        self.place(end);
        self.read(slot)
    }

    /// `place` is the cause of its result.
    fn inline_body(&mut self, place: &Term, id: ScriptId, operands: Vec<Operand>) -> Operand {
        let script = &self.rules.scripts[id];
        let body = &script.tree.body;
        let me = self.exact(operands[0]);
        let has_return = body.contains(|op| matches!(op, Op::Return(_)));
        let exit = has_return.then(|| (self.slot(Cause::of_result(place), &script.returns, false), self.label()));
        self.priced(Instruction::enter(id), script.profile.cost.effort, |lowering| {
            for (&operand, ty) in operands[1..].iter().zip(&script.parameters) {
                lowering.weigh(id, operand, ty);
            }
            lowering.open_scope(id, me, operands[1..].to_vec(), exit);
            let mut result = lowering.term(body);
            lowering.scopes.pop();
            if let Some((slot, end)) = exit {
                lowering.write(slot, result);
                lowering.place(end);
                result = lowering.read(slot);
            }
            lowering.weigh(id, result, &script.returns);
            result
        })
    }

    /// The referee would have copied a list to its cache.
    fn weigh(&mut self, id: ScriptId, operand: Operand, ty: &Type) {
        match operand {
            _ if ty.item().is_none() || !self.rules.scripts[id].profile.is_worth_caching => {}
            Operand::Plain(list) => self.emit(Instruction::Weigh { list }),
            Operand::Set(_) => self.calls_on_bits += 1,
        }
    }

    pub(super) fn open_scope(
        &mut self,
        id: ScriptId,
        me: Register,
        arguments: Vec<Operand>,
        result: Option<(Slot, Label)>,
    ) {
        let script = &self.rules.scripts[id];
        let assigned =
            script.tree.body.all().filter_map(|term| if let Op::Set(local, _) = *term.op { Some(local) } else { None });
        let outer = self.scopes.last().map(|outer| outer.nesting).unwrap_or_default();
        let nesting = Nesting { calls: outer.calls + 1, levels: outer.levels + script.profile.depth };
        self.code.reads |= script.profile.reads;
        let deepest = &mut self.code.nesting;
        *deepest = Nesting { calls: deepest.calls.max(nesting.calls), levels: deepest.levels.max(nesting.levels) };
        self.scopes.push(Scope {
            script: id,
            me,
            locals: Default::default(),
            assigned: assigned.collect(),
            result,
            nesting,
        });
        for (index, (operand, ty)) in arguments.into_iter().zip(&script.parameters).enumerate() {
            self.declare(LocalId(index), ty, operand);
        }
    }
}
