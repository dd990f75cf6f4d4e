//! The fast engine: a script's typed tree as instructions over registers.
//!
//! | Part | Job |
//! |---|---|
//! | `code` | the instructions |
//! | `lower` | from a tree to code, with small functions inlined and cells as bits where that cannot show |
//! | `execute`, `bit_sets`, `growing` | what each instruction does |
//!
//! Whatever has no instruction of its own is a call of the one body that Rhai uses too. Compiled code never words a
//! fault: it gives up, and the referee plays again (see [`Engine`](crate::engine::Engine)).

mod bit_sets;
mod code;
mod execute;
mod growing;
mod lower;

use std::cell::OnceCell;
use std::rc::Rc;

use super::call::{Caller, free_lists};
use super::{Workspace, call};
use crate::engine::stop::{Outcome, Stop, fault};
use crate::engine::{Reader, Run};
use crate::rules::{Ruleset, Script, ScriptId, Target};
use crate::stack;
use crate::table::Table;
use crate::table::ids::{Seat, Thing};
use crate::table::window::MOST_WORDS;
use crate::value::Value;
use code::{Code, Instruction, RegisterFile};
use execute::{Exit, execute};
use growing::GrowingList;

/// With more cards in play, an operation on a board may be a bulky one.
const MOST_IN_PLAY: usize = 1_000;
/// The stack is looked at only when scripts are deeper than this, as a thread has room for so many.
const SHALLOW_CALLS: usize = 8;

/// How a script's code holds cells, and the cards in them.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Holding {
    Bits,
    Lists,
}

impl Holding {
    #[inline]
    fn best_for(table: &Table) -> Self {
        if table.planes().window.words > 0 && table.in_play().len() <= MOST_IN_PLAY { Self::Bits } else { Self::Lists }
    }
}

/// One ruleset's scripts on one thread, by script and by [`Holding`]. Each is compiled when first run.
#[derive(Default)]
pub(super) struct Routines(Vec<[Routine; 2]>);

#[derive(Default)]
struct Routine {
    /// The first of a chain of those that are not running.
    idle: Option<Box<Activation>>,
    /// `None` if the script is too large, and is left to Rhai.
    code: OnceCell<Option<Rc<Code>>>,
}

/// One run of a script. It is kept for the next, with the constants in their registers.
struct Activation {
    code: Rc<Code>,
    registers: Registers,
    /// A script that calls itself needs several.
    next_idle: Option<Box<Activation>>,
}

struct Registers {
    values: RegisterFile,
    /// Of each, as many words are used as the table's window has.
    sets: Box<[[u64; MOST_WORDS]]>,
    /// What the closures that are running have found so far.
    gathered: Vec<Value>,
    growing: GrowingList,
    /// What its instructions have been charged.
    own_steps: u64,
    stopped: Option<Stop>,
}

impl Registers {
    #[cold]
    fn take_stop(&mut self) -> Stop {
        self.stopped.take().unwrap_or_else(give_up)
    }
}

impl Routines {
    #[inline(always)]
    fn take(&mut self, rules: &Ruleset, id: ScriptId, holding: Holding) -> Option<Box<Activation>> {
        if let Some(routines) = self.0.get_mut(id)
            && let Some(mut activation) = routines[holding as usize].idle.take()
        {
            std::mem::swap(&mut routines[holding as usize].idle, &mut activation.next_idle);
            return Some(activation);
        }
        self.activate(rules, id, holding)
    }

    #[inline(always)]
    fn put_back(&mut self, id: ScriptId, holding: Holding, mut activation: Box<Activation>) {
        let idle = &mut self.0[id][holding as usize].idle;
        std::mem::swap(idle, &mut activation.next_idle);
        *idle = Some(activation);
    }

    #[cold]
    fn activate(&mut self, rules: &Ruleset, id: ScriptId, holding: Holding) -> Option<Box<Activation>> {
        if self.0.len() <= id {
            self.0.resize_with(id + 1, Default::default);
        }
        let compile = || lower::script(rules, id, holding).map(Rc::new);
        let code = self.0[id][holding as usize].code.get_or_init(compile).clone()?;
        let mut values = [0; _];
        values.iter_mut().rev().zip(&code.constants).for_each(|(register, &constant)| *register = constant);
        let sets = vec![[0; MOST_WORDS]; code.sets].into();
        let registers =
            Registers { values, sets, gathered: Vec::new(), growing: GrowingList::EMPTY, own_steps: 0, stopped: None };
        Some(Box::new(Activation { code, registers, next_idle: None }))
    }
}

impl Activation {
    /// Charges for a call, and goes one deeper.
    #[inline(always)]
    fn begin(&mut self, work: &mut Workspace, script: &Script, me: Seat, arguments: &[Value]) -> Outcome<()> {
        let registers = &mut self.registers;
        registers.values[0] = me.value();
        for &position in &script.profile.used_parameters {
            registers.values[1 + position] = arguments[position];
        }
        registers.gathered.clear();
        registers.growing = GrowingList::EMPTY;
        registers.own_steps = 0;
        work.budget.charge_for(script.profile.cost, 1)?;
        work.budget.enter(self.code.nesting.calls, self.code.nesting.levels)
    }

    #[inline(always)]
    fn end(&self, work: &mut Workspace) {
        work.budget.leave(self.code.nesting.calls, self.code.nesting.levels);
    }
}

/// Runs a script that only reads, and lets modifiers change its result.
#[inline]
pub(super) fn read(reader: &mut Reader, id: ScriptId, script: &Script, me: Seat, arguments: &[Value]) -> Outcome {
    let holding = Holding::best_for(reader.table);
    if reader.work.budget.calls() <= SHALLOW_CALLS {
        return read_holding(reader, id, script, me, arguments, holding);
    }
    deeply(|| read_holding(reader, id, script, me, arguments, holding))
}

#[cold]
fn deeply(call: impl FnOnce() -> Outcome) -> Outcome {
    stack::with_room(call::ENGINE_BYTES, call)
}

/// If bits will not do, it begins again with lists.
fn read_holding(
    reader: &mut Reader,
    id: ScriptId,
    script: &Script,
    me: Seat,
    arguments: &[Value],
    holding: Holding,
) -> Outcome {
    let Some(mut activation) = reader.work.routines.take(reader.rules, id, holding) else {
        return reader.call_in_rhai(id, script, me, arguments);
    };
    let before = reader.work.budget.spent();
    let mark = reader.work.heap.len();
    activation.begin(reader.work, script, me, arguments)?;
    reader.work.cache.note_read(activation.code.reads);
    let result = match (execute(reader, &activation.code, &mut activation.registers, 0), script.modifiable) {
        (Exit::Done(result), None) => Ok(result),
        (Exit::Done(result), Some(function)) => reader.modify(Target::Function(function), result, arguments),
        (Exit::Outgrown, _) if holding == Holding::Bits => {
            activation.end(reader.work);
            reader.work.routines.put_back(id, holding, activation);
            reader.work.budget.go_back_to(before);
            reader.work.heap.truncate(mark);
            return read_holding(reader, id, script, me, arguments, Holding::Lists);
        }
        _ => Err(activation.registers.take_stop()),
    };
    activation.end(reader.work);
    reader.work.routines.put_back(id, holding, activation);
    Ok(free_lists(reader.work, script, mark, result?))
}

/// Runs a script that may change the table.
#[inline]
pub(super) fn perform(run: &mut Run, id: ScriptId, script: &Script, me: Seat, arguments: &[Value]) -> Outcome {
    if run.work.budget.calls() <= SHALLOW_CALLS {
        return perform_here(run, id, script, me, arguments);
    }
    deeply(|| perform_here(run, id, script, me, arguments))
}

fn perform_here(run: &mut Run, id: ScriptId, script: &Script, me: Seat, arguments: &[Value]) -> Outcome {
    let holding = Holding::best_for(&run.table);
    let work = &mut *run.work;
    let Some(mut activation) = work.routines.take(run.rules, id, holding) else {
        return run.call_in_rhai(id, script, me, arguments);
    };
    let mark = work.heap.len();
    activation.begin(work, script, me, arguments)?;
    let result = perform_code(run, &activation.code, &mut activation.registers);
    let work = &mut *run.work;
    activation.end(work);
    work.routines.put_back(id, holding, activation);
    Ok(free_lists(work, script, mark, result?))
}

/// The stretches between changes are run by a reader.
#[inline(always)]
fn perform_code(run: &mut Run, code: &Code, registers: &mut Registers) -> Outcome {
    let mut position = 0;
    loop {
        let place = match run.read(|reader| execute(reader, code, registers, position)) {
            Exit::Done(result) => return Ok(result),
            Exit::Change(place) => place as usize,
            Exit::Stopped | Exit::Outgrown => return Err(registers.take_stop()),
        };
        let Instruction::Change { to, call } = code.instructions[place] else {
            unreachable!("only a change stops there")
        };
        let call = &code.calls[call as usize];
        registers.values[usize::from(to)] =
            call.with_arguments(&registers.values, |arguments| run.invoke(&call.callee, arguments))?;
        position = place + 1;
        if code.works_on_bits && run.table.in_play().len() > MOST_IN_PLAY {
            return Err(give_up());
        }
    }
}

#[cold]
fn give_up() -> Stop {
    fault("compiled code gave up", "this is a fault in Cardwright; play with `--engine rhai`")
}

/// The names of the instructions that a ruleset's scripts are made of.
#[cfg(test)]
pub(crate) fn instructions_used(rules: &Ruleset) -> std::collections::BTreeSet<String> {
    let codes = (0..rules.scripts.len()).filter_map(|id| lower::script(rules, id, Holding::Bits));
    let name = |instruction| format!("{instruction:?}").split(' ').next().unwrap_or_default().to_string();
    codes.flat_map(|code| code.instructions).map(name).collect()
}
