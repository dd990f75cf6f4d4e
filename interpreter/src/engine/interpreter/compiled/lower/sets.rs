//! The calls that have a form on bits, and what each does to the order.

use super::Lowering;
use super::calls::usage;
use super::operands::{BitSet, Cause, Operand, SetOrder};
use crate::engine::interpreter::compiled::code::Members::{Cards, Cells};
use crate::engine::interpreter::compiled::code::{EMPTY_SET, Instruction, Members, Rays, Register, SetRegister};
use crate::rules::tree::{Builtin, Callee, Term};
use crate::rules::types::Type;
use crate::table::planes::INDEXED_KINDS;

use Instruction::*;
use Operand::{Plain, Set};

impl Lowering<'_> {
    /// `None` if the call is to work on lists. Nothing has been written then.
    pub(super) fn on_bits(
        &mut self,
        whole: &Term,
        callee: &Callee,
        arguments: &[Term],
        operands: &[Operand],
    ) -> Option<Operand> {
        if !self.has_bits {
            return None;
        }
        // The order of a result that bits cannot keep in order. With `None`, an earlier try has missed that order.
        let cause = Cause::of(whole);
        let lost = if self.needs.is_list(cause) { None } else { Some(SetOrder::Lost(cause)) };
        if let Callee::Builtin(builtin) = callee {
            return self.operator_on_bits(builtin, arguments, operands, lost);
        }
        let function = usage(callee);
        self.whole_board(function, operands)
            .or_else(|| self.cells_on_bits(function, operands, lost))
            .or_else(|| self.cards_on_bits(function, operands))
            .or_else(|| self.list_on_bits(function, operands))
            .or_else(|| self.regardless_of_order(callee, operands))
    }

    /// Calls that need a list of cards, but come to the same in any order.
    fn regardless_of_order(&mut self, callee: &Callee, operands: &[Operand]) -> Option<Operand> {
        let &[Set(cards), Plain(field)] = operands else { return None };
        let is_about_field = self.known_value(field).is_some_and(|field| field >= 0);
        let is_order_free = matches!(usage(callee), "list.sum(amount)" | "cards.longest_path(field: ordered_field)");
        if !is_about_field || !is_order_free {
            return None;
        }
        self.forbid_repeats(cards);
        let cards = self.in_any_order(Set(cards));
        Some(Plain(self.on_values(callee, vec![cards, field])))
    }

    fn set(&mut self, of: Members, order: SetOrder, instruction: impl Fn(SetRegister) -> Instruction) -> Operand {
        Set(BitSet { register: self.compute_set(instruction), of, order, variable: None })
    }

    /// Some of a set, in its order.
    fn part(&mut self, whole: BitSet, instruction: impl Fn(SetRegister) -> Instruction) -> Operand {
        self.set(whole.of, whole.order, instruction)
    }

    fn answer(&mut self, instruction: impl FnOnce(Register) -> Instruction) -> Operand {
        Plain(self.compute(instruction))
    }

    pub(super) fn is_empty_set(&mut self, set: BitSet) -> Register {
        self.compute(|to| IsEmpty { to, set: set.register })
    }

    fn whole_board(&mut self, function: &str, operands: &[Operand]) -> Option<Operand> {
        Some(match (function, operands) {
            ("board.filled", &[Plain(board)]) => self.set(Cells, SetOrder::Reading, |to| BoardFilled { to, board }),
            ("board.cards", &[Plain(board)]) if self.has_card_bits => {
                self.set(Cards, SetOrder::Arrival, |to| BoardFilled { to, board })
            }
            // The rest are faults on an open board.
            _ if self.has_open_board => return None,
            ("board.cells", &[Plain(board)]) => self.set(Cells, SetOrder::Reading, |to| BoardCells { to, board }),
            ("board.empty", &[Plain(board)]) => self.set(Cells, SetOrder::Reading, |to| BoardEmpty { to, board }),
            _ if !self.rules.boards.iter().all(|board| board.shape.is_plainly_numbered()) => return None,
            ("board.column(number)", &[Plain(board), Plain(number)]) => {
                self.set(Cells, SetOrder::Reading, |to| Column { to, board, number })
            }
            ("board.row(number)", &[Plain(board), Plain(number)]) => {
                self.set(Cells, SetOrder::Reading, |to| Row { to, board, number })
            }
            ("cells.columns", &[Set(cells)]) => self.answer(|to| Columns { to, cells: cells.register }),
            _ => return None,
        })
    }

    fn cells_on_bits(&mut self, function: &str, operands: &[Operand], lost: Option<SetOrder>) -> Option<Operand> {
        Some(match (function, operands) {
            ("cells.empty", &[Set(cells)]) => self.part(cells, |to| Empty { to, cells: cells.register }),
            ("cells.filled", &[Set(cells)]) => self.part(cells, |to| Filled { to, cells: cells.register }),
            ("cells.cards", &[Set(cells)]) if self.has_card_bits => {
                self.set(Cards, cells.order, |to| Filled { to, cells: cells.register })
            }
            ("cells.around", &[cells]) => {
                Set(BitSet { register: self.around(cells), of: Cells, order: SetOrder::Reading, variable: None })
            }
            ("cells.adjacent", &[cells]) if self.has_card_bits => {
                let order = lost?;
                let cells = self.around(cells);
                self.set(Cards, order, |to| Filled { to, cells })
            }
            (
                "cells.reach(steps: number)" | "cells.reach(steps: number, blocked: cells)",
                &[from, Plain(steps), ..],
            ) => {
                let from = self.as_bits(from, Cells);
                let blocked = self.obstacles(operands.get(2));
                self.set(Cells, SetOrder::Reading, |to| Reach { to, from, steps, blocked })
            }
            (
                "cells.rays(directions, length: number)" | "cells.rays(directions, length: number, stops: cells)",
                &[from, Plain(directions), Plain(length), ..],
            ) => {
                let from = if lost.is_some() { self.in_any_order(from) } else { self.exact(from) };
                let rays = Rays { from, directions, length, stops: self.obstacles(operands.get(3)) };
                match lost {
                    Some(order) => self.set(Cells, order, |to| RaySet { to, rays }),
                    None => self.answer(|to| RayList { to, rays }),
                }
            }
            ("cells.flood(through: cards)" | "cells.flood(through: cells)", &[from, Set(through)]) => {
                let from = self.as_bits(from, Cells);
                self.part(through, |to| Flood { to, from, through: through.register })
            }
            ("cells.has_line(length: number)", &[cells, Plain(length)]) => {
                let cells = self.as_bits(cells, Cells);
                self.answer(|to| HasLine { to, cells, length })
            }
            ("cards.cells", &[Set(cards)]) => Set(BitSet { of: Cells, variable: None, ..cards }),
            ("cards.cells", &[Plain(list)]) => {
                // A card that is listed twice may give its cell twice.
                let SetOrder::Lost(cause) = lost? else { return None };
                self.set(Cells, SetOrder::LostWithRepeats(cause), |to| CellsOfCards { to, list })
            }
            _ => return None,
        })
    }

    fn around(&mut self, cells: Operand) -> SetRegister {
        match cells {
            Plain(list) => self.compute_set(|to| AroundList { to, list }),
            Set(cells) => self.compute_set(|to| Around { to, cells: cells.register }),
        }
    }

    /// An argument that may be left out.
    fn obstacles(&mut self, cells: Option<&Operand>) -> SetRegister {
        match cells {
            Some(&cells) => self.as_bits(cells, Cells),
            None => EMPTY_SET,
        }
    }

    fn cards_on_bits(&mut self, function: &str, operands: &[Operand]) -> Option<Operand> {
        let &[Set(whole @ BitSet { register: cards, .. }), Plain(first), ref rest @ ..] = operands else { return None };
        match function {
            "cards.owned_by(seats)" => return Some(self.part(whole, |to| OwnedBy { to, cards, seats: first })),
            "cards.older_than(card)" => return Some(self.part(whole, |to| OlderThan { to, cards, card: first })),
            _ => {}
        }
        let field = self.known_value(first)? as u32;
        let instruction: &dyn Fn(SetRegister) -> Instruction = match (function, rest) {
            ("cards.where(field, values)", &[Plain(values)]) => {
                &move |to| Matching { to, cards, field, values, wanted: true }
            }
            ("cards.except(field, values)", &[Plain(values)]) => {
                &move |to| Matching { to, cards, field, values, wanted: false }
            }
            ("cards.between(field: ordered_field, least: value, most: value)", &[Plain(least), Plain(most)]) => {
                &move |to| Between { to, cards, field, least: Some(least), most: Some(most) }
            }
            ("cards.at_least(field: ordered_field, value)", &[Plain(least)]) => {
                &move |to| Between { to, cards, field, least: Some(least), most: None }
            }
            ("cards.at_most(field: ordered_field, value)", &[Plain(most)]) => {
                &move |to| Between { to, cards, field, least: None, most: Some(most) }
            }
            _ => return None,
        };
        // A modifier runs, and is counted, once for each item.
        if self.rules.fields[field as usize].modified {
            self.forbid_repeats(whole);
        }
        Some(self.part(whole, instruction))
    }

    fn list_on_bits(&mut self, function: &str, operands: &[Operand]) -> Option<Operand> {
        let &[Set(whole @ BitSet { register: set, of, order, .. })] = operands else { return None };
        Some(match (function, order) {
            ("list.len", _) => {
                self.forbid_repeats(whole);
                self.answer(|to| Count { to, set })
            }
            ("list.first", SetOrder::Reading) => self.answer(|to| FirstInSet { to, set, of }),
            ("list.last", SetOrder::Reading) => self.answer(|to| LastInSet { to, set, of }),
            ("list.distinct", SetOrder::LostWithRepeats(cause)) => {
                Set(BitSet { order: SetOrder::Lost(cause), ..whole })
            }
            ("list.distinct", _) => Set(whole),
            _ => return None,
        })
    }

    fn operator_on_bits(
        &mut self,
        builtin: &Builtin,
        arguments: &[Term],
        operands: &[Operand],
        lost: Option<SetOrder>,
    ) -> Option<Operand> {
        let wanted = matches!(builtin, Builtin::Intersect | Builtin::Inside);
        let of_cells = || arguments.iter().any(|argument| argument.ty.item() == Some(&Type::Cell));
        Some(match (builtin, operands) {
            (&Builtin::OnBoard(kind), &[Plain(board)])
                if self.has_card_bits && kind < INDEXED_KINDS && !self.minds_attached =>
            {
                self.set(Cards, SetOrder::Arrival, |to| BoardOfKind { to, board, kind: kind as u32 })
            }
            (&Builtin::OfKind(kind), &[Set(cards)]) if kind < INDEXED_KINDS => {
                self.part(cards, |to| OfKind { to, cards: cards.register, kind: kind as u32 })
            }
            (Builtin::Contains, &[Set(set), Plain(item)]) => match set.of {
                Cells => self.answer(|to| HasCell { to, cells: set.register, cell: item }),
                Cards => self.answer(|to| HasCard { to, cards: set.register, card: item }),
            },
            (Builtin::Union, &[left, right]) => {
                let of = match (left, right) {
                    _ if of_cells() => Cells,
                    (Set(_), Set(_)) => Cards,
                    (Set(_), list) | (list, Set(_)) if self.is_empty_list(list) => Cards,
                    // A card of a list may lie in no cell.
                    _ => return None,
                };
                let order = lost?;
                let (left, right) = (self.as_bits(left, of), self.as_bits(right, of));
                self.set(of, order, |to| Union { to, left, right })
            }
            (Builtin::Intersect | Builtin::Subtract | Builtin::Inside | Builtin::Outside, &[Set(whole), others]) => {
                let of = if matches!(builtin, Builtin::Inside | Builtin::Outside) { Cells } else { whole.of };
                let (left, right) = (whole.register, self.as_bits(others, of));
                self.part(whole, |to| if wanted { Intersect { to, left, right } } else { Without { to, left, right } })
            }
            (Builtin::Intersect | Builtin::Subtract, &[Plain(list), Set(others)]) if others.of == Cells => {
                self.answer(|to| Keep { to, list, cells: others.register, wanted })
            }
            (
                Builtin::Intersect | Builtin::Subtract | Builtin::Inside | Builtin::Outside,
                &[Plain(list), others @ Set(_)],
            ) => {
                let others = self.in_any_order(others);
                Plain(self.on_values(&Callee::Builtin(builtin.clone()), vec![list, others]))
            }
            (Builtin::SameSet, &[left, right]) if matches!(left, Set(_)) || matches!(right, Set(_)) => {
                let sides = vec![self.in_any_order(left), self.in_any_order(right)];
                Plain(self.on_values(&Callee::Builtin(Builtin::SameSet), sides))
            }
            _ => return None,
        })
    }
}
