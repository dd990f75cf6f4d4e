//! From a typed tree to instructions.
//!
//! A list of cells, or of the cards in cells, is held as bits wherever that cannot show. Bits keep no order but the
//! reading order and the order of arrival. So lowering starts out hopeful, and each set carries the cause that lost its
//! order, if one did. When something then needs that order, the cause is told to make a list, and the script is lowered
//! again.

mod calls;
mod control;
mod hoisting;
mod loops;
mod operands;
mod sets;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Holding;
use super::code::{Code, Instruction, Label, Nesting, Price, Register, SetRegister};
use crate::rules::tree::LocalId;
use crate::rules::{Ruleset, ScriptId};
use crate::table::geometry::Grid;
use crate::table::window::MOST_WORDS;
use crate::value::{NONE, Value};
use hoisting::{HOISTED_SETS, Prelude};
use operands::{Binding, Needs, Operand, Slot};

/// A script that has not settled after so many tries is held in lists alone.
const MOST_TRIES: usize = 24;

/// Constants after so many are loaded when they are needed.
const MOST_CONSTANTS: usize = 80;

/// `None` if it needs more registers than there are.
pub(super) fn script(rules: &Ruleset, id: ScriptId, holding: Holding) -> Option<Code> {
    let mut needs = Needs::default();
    if holding == Holding::Bits {
        for _ in 0..MOST_TRIES {
            let code = Lowering::new(rules, id, Holding::Bits, &mut needs).finish()?;
            if !needs.take_news() {
                return Some(code);
            }
        }
    }
    Lowering::new(rules, id, Holding::Lists, &mut needs).finish()
}

struct Lowering<'l> {
    rules: &'l Ruleset,
    needs: &'l mut Needs,
    /// Whether cells may be held as bits, and cards too.
    has_bits: bool,
    has_card_bits: bool,
    has_open_board: bool,
    /// Whether an attached card would end the script, as it has no cell of its own and the script cannot begin again.
    minds_attached: bool,

    code: Code,
    taken: Taken,
    is_too_large: bool,
    /// Where each label stands.
    labels: Vec<u32>,
    /// The registers of variables that may be set again.
    variables: FxHashSet<Register>,
    set_variables: FxHashSet<SetRegister>,

    /// The script, and then the functions that are being inlined in it.
    scopes: Vec<Scope>,
    inlined_terms: usize,
    /// The loops that are open, in any scope.
    loops: Vec<LoopLabels>,
    /// Of each open loop, unless it is a `while` or changes the table.
    preludes: Vec<Option<Prelude>>,
    /// How many sets have been hoisted in all.
    hoisted: usize,
    /// In the stretch of code that is being written, for its [`Price`].
    calls_on_bits: u32,
}

/// How many registers are in use. Those of constants are counted from the other end.
#[derive(Clone, Copy)]
struct Taken {
    values: usize,
    sets: usize,
}

struct Scope {
    script: ScriptId,
    me: Register,
    locals: FxHashMap<LocalId, Binding>,
    /// Those that are set after they are declared.
    assigned: FxHashSet<LocalId>,
    /// Where an inlined function leaves its result, and where it ends.
    result: Option<(Slot, Label)>,
    nesting: Nesting,
}

#[derive(Clone, Copy)]
struct LoopLabels {
    next_round: Label,
    end: Label,
}

impl<'l> Lowering<'l> {
    fn new(rules: &'l Ruleset, id: ScriptId, holding: Holding, needs: &'l mut Needs) -> Self {
        let has_open_board = rules.boards.iter().any(|board| board.shape.grid == Grid::Open);
        // The window on an open board moves with its cards. And only a script that reads can begin again with lists.
        let may_move_window = has_open_board && !rules.scripts[id].profile.only_reads;
        let has_bits = holding == Holding::Bits && !rules.boards.is_empty() && !may_move_window;
        let mut lowering = Self {
            rules,
            needs,
            has_bits,
            has_card_bits: has_bits && rules.boards.iter().all(|board| !board.stacks),
            has_open_board,
            minds_attached: rules.bulk.attaches_cards && !rules.scripts[id].profile.only_reads,
            code: Code {
                instructions: Vec::new(),
                calls: Vec::new(),
                constants: Vec::new(),
                sets: 1,
                works_on_bits: false,
                reads: 0,
                nesting: Nesting::default(),
            },
            taken: Taken { values: 0, sets: 1 + HOISTED_SETS },
            is_too_large: false,
            labels: Vec::new(),
            variables: FxHashSet::default(),
            set_variables: FxHashSet::default(),
            scopes: Vec::new(),
            inlined_terms: 0,
            loops: Vec::new(),
            preludes: Vec::new(),
            hoisted: 0,
            calls_on_bits: 0,
        };
        // Lowering looks for these with `known_value`, so they get registers before those run out.
        for value in [NONE, 0, 1] {
            lowering.constant(value);
        }
        let me = lowering.register();
        let parameters =
            Vec::from_iter(rules.scripts[id].parameters.iter().map(|_| Operand::Plain(lowering.register())));
        lowering.open_scope(id, me, parameters, None);
        lowering
    }

    fn finish(mut self) -> Option<Code> {
        let body = &self.rules.scripts[self.scopes[0].script].tree.body;
        // The script's own cost is charged by whoever calls it, so this is only for its calls on bits.
        let opening_charge = self.code.instructions.len();
        self.priced(Instruction::UNPRICED_CHARGE, 0, |lowering| {
            let value = lowering.value(body);
            lowering.emit(Instruction::Return { value });
        });
        if self.is_too_large {
            return None;
        }
        if matches!(self.code.instructions[opening_charge], Instruction::Charge { price } if price.steps == 0) {
            self.code.instructions.remove(opening_charge);
            // Every label stands after it.
            self.labels.iter_mut().for_each(|place| *place = place.saturating_sub(1));
        }
        for target in self.code.instructions.iter_mut().filter_map(Instruction::target_mut) {
            *target = self.labels[*target as usize];
        }
        self.code.sets = self.code.sets.max(1 + self.hoisted);
        Some(self.code)
    }

    fn scope(&mut self) -> &mut Scope {
        self.scopes.last_mut().expect("the script's own scope is always open")
    }

    fn emit(&mut self, instruction: Instruction) {
        self.code.instructions.push(instruction);
    }

    /// Writes an instruction that gives a value, and returns where that is.
    fn compute(&mut self, instruction: impl FnOnce(Register) -> Instruction) -> Register {
        let to = self.register();
        self.emit(instruction(to));
        to
    }

    /// As `compute`, for a set.
    fn compute_set(&mut self, instruction: impl Fn(SetRegister) -> Instruction) -> SetRegister {
        if let Some(hoisted) = self.hoist(&instruction) {
            return hoisted;
        }
        let to = self.set_register();
        self.emit(instruction(to));
        to
    }

    fn register(&mut self) -> Register {
        self.taken.values += 1;
        self.is_too_large |= self.taken.values + MOST_CONSTANTS > Register::MAX.into();
        (self.taken.values - 1) as Register
    }

    fn set_register(&mut self) -> SetRegister {
        self.taken.sets += 1;
        self.code.sets = self.code.sets.max(self.taken.sets);
        self.is_too_large |= self.taken.sets > SetRegister::MAX.into();
        (self.taken.sets - 1) as SetRegister
    }

    /// The registers that `write` takes are free again after it.
    fn with_own_registers(&mut self, write: impl FnOnce(&mut Self)) {
        let before = self.taken;
        write(self);
        self.taken = before;
        self.variables.retain(|&register| usize::from(register) < before.values);
        self.set_variables.retain(|&register| usize::from(register) < before.sets);
    }

    fn constant(&mut self, value: Value) -> Register {
        let constants = &mut self.code.constants;
        let index = constants.iter().position(|&known| known == value).unwrap_or(constants.len());
        if index == MOST_CONSTANTS {
            return self.compute(|to| Instruction::Load { to, value });
        } else if index == constants.len() {
            constants.push(value);
        }
        Register::MAX - index as Register
    }

    fn known_value(&self, register: Register) -> Option<Value> {
        self.code.constants.get(usize::from(Register::MAX - register)).copied()
    }

    fn label(&mut self) -> Label {
        self.labels.push(0);
        self.labels.len() as Label - 1
    }

    fn place(&mut self, label: Label) {
        self.labels[label as usize] = self.code.instructions.len() as u32;
    }

    /// The referee's lists are no longer than the window, and it pays for each board that they span.
    fn steps_for_call_on_bits(&self) -> u32 {
        let cells = if self.has_open_board { MOST_WORDS * 64 } else { self.rules.blank_table.planes().window.size };
        (cells * 3 / 4 + 8 * self.rules.boards.len()) as u32
    }

    /// Writes `charging`, then a stretch of code, and gives the one the price of the other.
    fn priced<T>(&mut self, charging: Instruction, effort: usize, stretch: impl FnOnce(&mut Self) -> T) -> T {
        let position = self.code.instructions.len();
        let outer = std::mem::take(&mut self.calls_on_bits);
        self.emit(charging);
        let result = stretch(self);
        let calls_on_bits = std::mem::replace(&mut self.calls_on_bits, outer);
        self.code.works_on_bits |= calls_on_bits > 0;
        let steps = calls_on_bits.saturating_mul(self.steps_for_call_on_bits()).saturating_add(effort as u32);
        let price = Price { effort: effort as u32, steps };
        *self.code.instructions[position].price_mut().expect("it charges") = price;
        result
    }
}
