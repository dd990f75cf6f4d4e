//! Numbers, and lists of anything.

use std::cmp::Ordering;

use super::arguments::Key;
use super::{Api, Effect};
use crate::engine::interpreter::Few;
use crate::engine::interpreter::arithmetic::{overflow, total};
use crate::engine::stop::{Outcome, fault, no_items};
use crate::engine::{ListOf, Reader, Run};
use crate::table::ids::{CardId, Thing};
use crate::value::{DECIMAL_ONE, Value};

pub(super) fn register(api: &mut Api) {
    numbers(api);
    lists(api);
}

fn numbers(api: &mut Api) {
    api.topic = "Numbers";
    api.reads("min(a: number, b: number) -> number", "The smaller.", |_, (a, b): (Value, Value)| Ok(a.min(b)));
    api.reads("max(a: number, b: number) -> number", "The larger.", |_, (a, b): (Value, Value)| Ok(a.max(b)));
    api.reads("abs(number) -> number", "Without its sign.", |_, (n,): (Value,)| n.checked_abs().ok_or_else(overflow));
    api.reads("decimal.floor -> number", "Rounded down.", |_, (n,): (Value,)| Ok(n.div_euclid(DECIMAL_ONE)));
    api.reads("date.year -> number", "Its year.", |_, (date,): (Value,)| Ok(date / 10_000));
    api.does(Effect::Random, "roll() -> number", "One six-sided die.", |run, ()| roll(run, 6));
    api.does(Effect::Random, "roll(count: number) -> numbers", "Six-sided dice.", |run, (count,)| {
        roll_many(run, count, 6)
    });
    api.does(Effect::Random, "roll(count: number, sides: number) -> numbers", "Other dice.", |run, (count, sides)| {
        roll_many(run, count, sides)
    });
}

fn lists(api: &mut Api) {
    api.topic = "Lists";
    api.reads("list.len -> number", "How many items.", |reader, (list,): (ListOf,)| Ok(reader.work.len(list)));
    api.reads("list.is_empty -> bool", "Whether it has none.", |reader, (list,): (ListOf,)| {
        Ok(reader.work.len(list) == 0)
    });
    api.reads(
        "list.first -> item",
        "The first item. That is the top card of a pile, or the oldest card on a board.",
        |reader, (list,): (ListOf,)| Ok(reader.work.each(&list).next()),
    );
    api.reads("list.last -> item", "The last.", |reader, (list,): (ListOf,)| Ok(reader.work.each(&list).next_back()));
    api.reads(
        "list.top(count: number) -> same",
        "That many items from the start, or all of them if there are fewer.",
        |reader, (list, count): (ListOf, Value)| {
            let items: Few = reader.work.each(&list).take(count.max(0) as usize).collect();
            reader.work.list_of(&items)
        },
    );
    api.reads(
        "list.index_of(item) -> number",
        "The item's position, counted from 0. It is -1 if the item is not there.",
        |reader, (list, item)| Ok(reader.work.position_of(list, item).map_or(-1, |index| index as Value)),
    );
    api.reads("list.reversed -> same", "Last first.", |reader, (list,): (ListOf,)| {
        let items: Few = reader.work.each(&list).rev().collect();
        reader.work.list_of(&items)
    });
    api.reads("list.distinct -> same", "Each item once.", |reader, (list,): (ListOf,)| reader.work.distinct(list));
    api.does(
        Effect::Random,
        "list.sample(count: number) -> same",
        "That many items at random, or all of them if there are fewer.",
        |run, (list, count)| run.sample(list, count),
    );
    api.looping("list.filter(test) -> same", "Those that pass: `filter(|s| s.points > 2)`.");
    api.looping("list.count(test: test_count) -> number", "How many pass.");
    api.looping("list.any(test: test_any) -> bool", "Whether one passes.");
    api.looping("list.all(test: test_all) -> bool", "Whether all pass. It is true of an empty list.");
    api.looping("list.map(closure) -> results", "What the closure gives for each.");
    api.reads("numbers.sum() -> number", "The total.", |reader, (list,): (ListOf,)| {
        reader.work.budget.spend(reader.work.len(list) / 4);
        total(reader.work.each(&list))
    });
    api.reads("list.sum(amount) -> number", "The total of a field, or of a closure.", |reader, (list, key)| {
        sum(reader, list, key)
    });
    api.reads("numbers.max() -> number", "The largest.", |reader, (list,): (ListOf,)| {
        reader.work.copy(list).into_iter().max().ok_or_else(no_items)
    });
    api.reads("numbers.min() -> number", "The smallest.", |reader, (list,): (ListOf,)| {
        reader.work.copy(list).into_iter().min().ok_or_else(no_items)
    });
    api.reads("list.highest(key) -> same", "All that tie for the highest.", |reader, (list, key)| {
        best(reader, list, key, Ordering::Greater)
    });
    api.reads("list.lowest(key) -> same", "All that tie for the lowest.", |reader, (list, key)| {
        best(reader, list, key, Ordering::Less)
    });
    api.reads("list.sorted(key) -> same", "Lowest first; ties keep their order.", |reader, (list, key)| {
        let sorted = sorted(reader, list, key)?;
        reader.work.list(sorted.into_iter().map(|(item, _)| item))
    });
}

fn roll(run: &mut Run, sides: Value) -> Outcome {
    if !(1..=1_000_000).contains(&sides) {
        return Err(fault(format!("a die cannot have {sides} sides"), "give it from 1 to 1,000,000"));
    }
    let from_zero = match run.table.take_fixed_roll() {
        Some(fixed) if (1..=sides).contains(&fixed) => fixed as usize - 1,
        Some(fixed) => {
            return Err(fault(format!("a die of {sides} sides cannot show {fixed}"), "change `dice` in `given`"));
        }
        None => run.table.rng_mut().below(sides as usize),
    };
    Ok(1 + run.drawn(from_zero, sides as usize) as Value)
}

fn roll_many(run: &mut Run, count: Value, sides: Value) -> Outcome<ListOf> {
    let mut rolls = Few::new();
    for _ in 0..count {
        run.work.budget.charge(2)?;
        rolls.push(roll(run, sides)?);
    }
    run.work.list(rolls)
}

/// Items, each with its key.
type Keyed = Vec<(Value, Value)>;

/// Shows `visit` each item with its key. A card that lacks the field is left out.
#[inline(always)]
fn for_each_keyed(reader: &mut Reader, list: ListOf, key: Key, mut visit: impl FnMut(Value, Value)) -> Outcome<()> {
    let field = match key {
        Key::Results(results) => {
            reader.work.each(&list).zip(reader.work.each(&results)).for_each(|(item, key)| visit(item, key));
            return Ok(());
        }
        Key::Field(field) => field,
    };
    reader.work.budget.spend(reader.work.len(list) / 4);
    if let Some(column) = reader.printed_column(field)? {
        for card in reader.work.each(&list) {
            if let Some(rank) = column.rank(reader.rules.face_of(reader.table, CardId::of(card))) {
                visit(card, rank);
            }
        }
        return Ok(());
    }
    for index in 0..reader.work.len(list) {
        let card = reader.work.nth(list, index);
        if let Some(value) = reader.field(CardId::of(card), field)? {
            visit(card, reader.rules.rank(field, value));
        }
    }
    Ok(())
}

fn sum(reader: &mut Reader, list: ListOf, key: Key) -> Outcome {
    let mut sum = 0;
    for_each_keyed(reader, list, key, |_, amount| sum += i128::from(amount))?;
    Value::try_from(sum).map_err(|_| overflow())
}

/// Lowest first.
pub(super) fn sorted(reader: &mut Reader, list: ListOf, key: Key) -> Outcome<Keyed> {
    let mut keyed = Vec::with_capacity(reader.work.len(list));
    for_each_keyed(reader, list, key, |item, key| keyed.push((item, key)))?;
    reader.work.budget.charge(keyed.len() * keyed.len().max(1).ilog2() as usize / 32)?;
    keyed.sort_by_key(|&(_, key)| key);
    Ok(keyed)
}

/// The items whose key no other is `better` than.
#[inline(always)]
fn best(reader: &mut Reader, list: ListOf, key: Key, better: Ordering) -> Outcome<ListOf> {
    let mut best = None;
    let mut items = Few::new();
    for_each_keyed(reader, list, key, |item, key| {
        if best.is_none_or(|best| key.cmp(&best) == better) {
            best = Some(key);
            items.clear();
        }
        if best == Some(key) {
            items.push(item);
        }
    })?;
    reader.work.list_of(&items)
}
