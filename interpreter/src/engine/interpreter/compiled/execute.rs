//! Running instructions, up to the end of a script or its next change to the table.

use super::code::{Code, Instruction, Price, Register, RegisterFile};
use super::{Registers, bit_sets, give_up};
use crate::engine::api::matching;
use crate::engine::interpreter::builtins::index_in;
use crate::engine::interpreter::call::{Caller, note_running};
use crate::engine::{ListOf, Reader, Stop};
use crate::limits;
use crate::rules::Target;
use crate::rules::tree::Cost;
use crate::table::Note;
use crate::table::bits::Bits;
use crate::table::ids::{BoardId, CardId, Cell, Seat, Thing, ZoneId};
use crate::value::{NONE, Value};

/// For code that works on bits. This bounds the lists that the referee would be holding in one script, which may
/// outlast many decisions.
const MOST_OWN_STEPS: u64 = limits::HEAP_ITEMS as u64 / 3;

/// It fits two of the processor's registers, which spares copying it through memory.
#[derive(Clone, Copy)]
pub(super) enum Exit {
    Done(Value),
    /// The instruction at this place is a change, which needs a run.
    Change(Value),
    /// A set of bits cannot hold what it must.
    Outgrown,
    /// Why is in [`Registers::stopped`].
    Stopped,
}

/// Why an instruction cannot be done.
pub(super) enum Obstacle {
    Outgrown,
    Stopped(Stop),
}

impl From<Stop> for Obstacle {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

/// What the referee calls a fault.
#[cold]
pub(super) fn failed() -> Obstacle {
    Obstacle::Stopped(give_up())
}

/// The registers that hold values.
pub(super) struct ValueRegisters<'r>(&'r mut RegisterFile);

impl ValueRegisters<'_> {
    #[inline(always)]
    pub fn get(&self, register: Register) -> Value {
        self.0[usize::from(register)]
    }

    /// Fails for `()`.
    #[inline(always)]
    pub fn thing<T: Thing>(&self, register: Register) -> Result<T, Obstacle> {
        T::present(self.get(register)).ok_or_else(failed)
    }

    #[inline(always)]
    pub fn set(&mut self, register: Register, value: Value) {
        self.0[usize::from(register)] = value;
    }

    #[inline(always)]
    pub fn set_thing(&mut self, register: Register, thing: Option<impl Thing>) {
        self.set(register, thing.map_or(NONE, Thing::value));
    }

    #[inline(always)]
    fn calculate(
        &mut self,
        [to, left, right]: [Register; 3],
        how: fn(Value, Value) -> Option<Value>,
    ) -> Result<(), Obstacle> {
        self.set(to, how(self.get(left), self.get(right)).ok_or_else(failed)?);
        Ok(())
    }
}

#[inline]
pub(super) fn execute(reader: &mut Reader, code: &Code, registers: &mut Registers, start: usize) -> Exit {
    match reader.table.planes().window.words {
        ..=1 => execute_to_exit::<1>(reader, code, registers, start),
        2 => execute_to_exit::<2>(reader, code, registers, start),
        4 => execute_to_exit::<4>(reader, code, registers, start),
        _ => execute_to_exit::<8>(reader, code, registers, start),
    }
}

/// A set has `N` words.
#[inline(never)]
fn execute_to_exit<const N: usize>(reader: &mut Reader, code: &Code, registers: &mut Registers, start: usize) -> Exit {
    match execute_with::<N>(reader, code, registers, start) {
        Ok(exit) => exit,
        Err(Obstacle::Outgrown) => Exit::Outgrown,
        Err(Obstacle::Stopped(stop)) => {
            registers.stopped = Some(stop);
            Exit::Stopped
        }
    }
}

#[inline(always)]
fn execute_with<const N: usize>(
    reader: &mut Reader,
    code: &Code,
    registers: &mut Registers,
    start: usize,
) -> Result<Exit, Obstacle> {
    use Instruction::*;
    let Registers { values, sets, gathered, own_steps, growing, .. } = registers;
    let mut values = ValueRegisters(values);
    let sets = &mut sets[..];
    let (rules, table) = (reader.rules, reader.table);
    let mut ahead = code.instructions[start..].iter();
    loop {
        let instruction = ahead.next().expect("code ends with a return");
        let mut jump_if = |holds: bool, target: u32| {
            if holds {
                ahead = code.instructions[target as usize..].iter();
            }
        };
        match *instruction {
            Copy { to, from } => values.set(to, values.get(from)),
            Load { to, value } => values.set(to, value),
            Add { to, left, right } => values.calculate([to, left, right], Value::checked_add)?,
            Subtract { to, left, right } => values.calculate([to, left, right], Value::checked_sub)?,
            Multiply { to, left, right } => values.calculate([to, left, right], Value::checked_mul)?,
            Divide { to, left, right } => values.calculate([to, left, right], Value::checked_div)?,
            Remainder { to, left, right } => values.calculate([to, left, right], Value::checked_rem)?,

            Jump { target } => jump_if(true, target),
            JumpIfEqual { left, right, target } => jump_if(values.get(left) == values.get(right), target),
            JumpIfNotEqual { left, right, target } => jump_if(values.get(left) != values.get(right), target),
            JumpIfLess { left, right, target } => jump_if(values.get(left) < values.get(right), target),
            JumpIfAtMost { left, right, target } => jump_if(values.get(left) <= values.get(right), target),
            JumpIfModified { about, function, target } => {
                let about = about.map(|about| values.get(about));
                jump_if(reader.may_be_modified_for(Target::Function(function as usize), about)?, target);
            }
            NextNumber { to, next, end, target } => {
                let number = values.get(next);
                if number < values.get(end) {
                    values.set(to, number);
                    values.set(next, number + 1);
                    jump_if(true, target);
                }
            }
            NextItem { to, next, list, target } => {
                let position = values.get(next);
                if let Some(&item) = reader.items(&values.get(list)).get(position as usize) {
                    values.set(to, item);
                    values.set(next, position + 1);
                    jump_if(true, target);
                }
            }
            Return { value } => return Ok(Exit::Done(values.get(value))),

            Charge { price } => charge(reader, code, price, 1, own_steps)?,
            BeginNumbers { next, from, end, price } => {
                values.set(next, values.get(from));
                charge(reader, code, price, (values.get(end) - values.get(from)) as usize, own_steps)?;
            }
            BeginItems { next, list, price } => {
                values.set(next, 0);
                charge(reader, code, price, reader.items(&values.get(list)).len(), own_steps)?;
            }
            BeginSet { left, set, price } => {
                let members = Bits::<N>::nth(&sets[usize::from(set)], 0);
                sets[usize::from(left)][..N].copy_from_slice(&members.0);
                charge(reader, code, price, members.len(), own_steps)?;
            }
            Enter { price, script } => {
                note_running(reader.log.as_deref_mut(), script as usize);
                charge(reader, code, price, 1, own_steps)?;
            }
            Weigh { list } => reader.work.budget.spend_aside(reader.items(&values.get(list)).len() / 4),

            AsIfListed { list } => reader.work.budget.spend(reader.items(&values.get(list)).len() / 16),

            StartGathering { to } => values.set(to, gathered.len() as Value),
            Gather { item } => gathered.push(values.get(item)),
            EndGathering { to, start } => {
                let start = values.get(start) as usize;
                values.set(to, reader.work.list_of(&gathered[start..])?.0);
                gathered.truncate(start);
            }

            Api { to, call } => {
                let call = &code.calls[call as usize];
                let body = call.body.expect("it reads");
                values.set(to, call.with_arguments(values.0, |arguments| body(reader, arguments))?);
            }
            Read { to, call } => {
                let call = &code.calls[call as usize];
                let result = call.with_arguments(values.0, |arguments| reader.invoke(&call.callee, arguments))?;
                values.set(to, result);
            }
            Change { .. } => {
                let place = code.instructions.len() - ahead.len() - 1;
                return Ok(Exit::Change(place as Value));
            }

            Len { to, list } => values.set(to, reader.items(&values.get(list)).len() as Value),
            Item { to, list, position } => {
                values.set(to, reader.work.item(values.get(list), values.get(position))?);
            }
            First { to, list } => values.set(to, *reader.items(&values.get(list)).first().unwrap_or(&NONE)),
            Last { to, list } => values.set(to, *reader.items(&values.get(list)).last().unwrap_or(&NONE)),
            Contains { to, list, item } => {
                let position = reader.work.position_of(ListOf::of(values.get(list)), values.get(item));
                values.set(to, position.is_some().into());
            }
            WithItem { to, list, position, item } => {
                values.set(to, reader.work.with_item(values.get(list), values.get(position), values.get(item))?);
            }
            ListUnion { to, left, right } => {
                values.set(to, growing.union(reader.work, values.get(left), values.get(right))?)
            }
            Among { to, list, others, wanted } => {
                values.set(to, reader.work.items_among(values.get(list), values.get(others), wanted)?);
            }
            ZoneCards { to, zone } => values.set(to, reader.work.list_of(table.in_zone(values.thing(zone)?))?.0),
            ZoneLen { to, zone } => values.set(to, in_zone(reader, values.thing(zone)?).len() as Value),
            ZoneTop { to, zone } => values.set_thing(to, in_zone(reader, values.thing(zone)?).first().copied()),
            OfSeat { to, seat, first } => values.set(to, Value::from(first) + values.thing::<Seat>(seat)?.value()),
            NextSeat { to, seat } => {
                let seat = values.thing(seat)?;
                values.set(to, table.playing_after(seat).unwrap_or(seat).value());
            }
            Scalar { to, holder, slot } => {
                values.set(to, table.scalar(slot as usize + values.thing::<Seat>(holder)?.index()));
            }
            ListVariable { to, holder, slot } => {
                let items = table.list(slot as usize + values.thing::<Seat>(holder)?.index());
                values.set(to, reader.work.list_of(items)?.0);
            }
            StoredItem { to, holder, position, slot } => {
                let items = table.list(slot as usize + values.thing::<Seat>(holder)?.index());
                reader.work.budget.spend(items.len() / 16);
                values.set(to, items[index_in(items.len(), values.get(position))?]);
            }
            CellVariable { to, cell, var, start } => {
                let note = Note::Cell { cell: values.thing(cell)?, var: var as usize };
                values.set(to, table.note(note).unwrap_or(values.get(start)));
            }
            Field { to, card, field } => values.set(to, reader.required_field(values.thing(card)?, field as usize)?),
            Printed { to, card, field } => {
                let column = rules.fields[field as usize].column.as_ref();
                let face = rules.face_of(table, values.thing(card)?);
                values.set(to, column.and_then(|column| column.rank(face)).ok_or_else(failed)?);
            }
            Where { to, cards, values: wanted, field } => {
                let cards = ListOf::of(values.get(cards));
                let wanted = ListOf::of(values.get(wanted));
                values.set(to, matching(reader, cards, field as usize, wanted, true)?.0);
            }
            Owner { to, card } => values.set_thing(to, table.owner(values.thing(card)?)),
            CellOf { to, card } => {
                values.set_thing(to, CardId::present(values.get(card)).and_then(|card| table.cell_of(card)));
            }
            Occupant { to, cell } => values.set_thing(to, table.occupant(values.thing(cell)?)),
            CellAt { to, board, column, row } => {
                let board: BoardId = values.thing(board)?;
                values.set_thing(to, board.cell_numbered(rules, values.get(column), values.get(row)));
            }
            ColumnOf { to, cell } => values.set(to, values.thing::<Cell>(cell)?.column(rules)),
            RowOf { to, cell } => values.set(to, values.thing::<Cell>(cell)?.row(rules)),
            Step { to, cell, direction } => {
                let from: Cell = values.thing(cell)?;
                let shape = from.shape(rules);
                let cell = from.plus(shape.offset(values.get(direction)).ok_or_else(failed)?);
                values.set_thing(to, shape.has(cell).then_some(cell));
            }

            _ => {
                if let Some(target) = bit_sets::execute::<N>(reader, instruction, &mut values, sets)? {
                    jump_if(true, target);
                }
            }
        }
    }
}

/// Charged as if its cards had been listed.
#[inline]
fn in_zone<'r>(reader: &mut Reader<'r>, zone: ZoneId) -> &'r [CardId] {
    let cards = reader.table.in_zone(zone);
    reader.work.budget.spend(cards.len() / 16);
    cards
}

/// `own_steps` are those of this run of the script.
#[inline(always)]
fn charge(reader: &mut Reader, code: &Code, price: Price, times: usize, own_steps: &mut u64) -> Result<(), Obstacle> {
    *own_steps += u64::from(price.steps) * times as u64;
    reader.work.budget.spend_for(Cost { steps: price.steps as usize, effort: price.effort as usize }, times);
    if reader.work.budget.is_running_low() || *own_steps > MOST_OWN_STEPS { run_low(reader, code) } else { Ok(()) }
}

/// Operations on bits are charged far more than lists are as a rule, so lists are worth a try.
#[cold]
fn run_low(reader: &Reader, code: &Code) -> Result<(), Obstacle> {
    if code.works_on_bits { Err(Obstacle::Outgrown) } else { Ok(reader.work.budget.check()?) }
}
