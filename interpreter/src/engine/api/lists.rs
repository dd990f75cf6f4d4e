//! Numbers, and lists of anything.

use super::{Api, Effect};
use crate::engine::arithmetic::{overflow, total};
use crate::engine::{Outcome, Run, fault};
use crate::rules::POOL_BASE;
use crate::rules::types::Type;
use crate::value::{DECIMAL_ONE, Items, NONE, Value};

pub(in crate::engine) fn register(api: &mut Api) {
    api.topic = "Numbers";
    api.reads("min(a: number, b: number) -> number", "The smaller.", |_, [a, b]| Ok(a.min(b)));
    api.reads("max(a: number, b: number) -> number", "The larger.", |_, [a, b]| Ok(a.max(b)));
    api.reads("abs(number) -> number", "Without its sign.", |_, [n]| n.checked_abs().ok_or_else(overflow));
    api.reads("decimal.floor -> number", "Rounded down.", |_, [n]| Ok(n.div_euclid(DECIMAL_ONE)));
    api.reads("date.year -> number", "Its year.", |_, [date]| Ok(date / 10_000));
    api.add(Effect::Random, "roll() -> number", "One six-sided die.", |run, []| run.roll(6));
    api.add(Effect::Random, "roll(count: number) -> numbers", "Six-sided dice.", |run, [count]| {
        run.roll_many(count, 6)
    });
    api.add(Effect::Random, "roll(count: number, sides: number) -> numbers", "Other dice.", |run, [count, sides]| {
        run.roll_many(count, sides)
    });

    api.topic = "Lists";
    api.reads("list.len -> number", "How many items.", |run, [list]| Ok(run.heap.get(&list).len() as Value));
    api.reads("list.is_empty -> bool", "Whether it has none.", |_, [list]| Ok((list == NONE).into()));
    api.reads("list.first -> item", "The first: the top of a pile, the oldest on a board.", |run, [list]| {
        Ok(run.heap.get(&list).first().copied().unwrap_or(NONE))
    });
    api.reads("list.last -> item", "The last.", |run, [list]| Ok(run.heap.get(&list).last().copied().unwrap_or(NONE)));
    api.reads("list.top(count: number) -> same", "The first few, or all that there are.", |run, [list, count]| {
        let items: Items = run.heap.get(&list).iter().take(count.max(0) as usize).copied().collect();
        run.list(&items)
    });
    api.reads("list.index_of(item) -> number", "Its position from 0, or -1.", |run, [list, item]| {
        Ok(run.items(list).iter().position(|&other| other == item).map_or(-1, |index| index as Value))
    });
    api.reads("list.reversed -> same", "Last first.", |run, [list]| {
        let items: Items = run.items(list).into_iter().rev().collect();
        run.list(&items)
    });
    api.reads("list.distinct -> same", "Each item once.", |run, [list]| run.distinct(list, NONE));
    api.add(
        Effect::Random,
        "list.sample(count: number) -> same",
        "Some at random, or all that there are.",
        |run, [list, count]| run.sample(list, count),
    );
    api.looping("list.filter(test) -> same", "Those that pass: `filter(|s| s.points > 2)`.");
    api.looping("list.count(test: test_count) -> number", "How many pass.");
    api.looping("list.any(test: test_any) -> bool", "Whether one passes.");
    api.looping("list.all(test: test_all) -> bool", "Whether none fails.");
    api.looping("list.map(closure) -> results", "What the closure gives for each.");
    api.reads("numbers.sum() -> number", "The total.", |run, [list]| total(run.items(list).into_iter()));
    api.reads("list.sum(amount) -> number", "The total of a field, or of a closure.", |run, [list, key]| {
        total(run.keyed(list, key)?.into_iter().map(|(_, amount)| amount))
    });
    api.reads("numbers.max() -> number", "The largest.", |run, [list]| {
        run.items(list).into_iter().max().ok_or_else(no_items)
    });
    api.reads("numbers.min() -> number", "The smallest.", |run, [list]| {
        run.items(list).into_iter().min().ok_or_else(no_items)
    });
    api.reads("list.highest(key) -> same", "All that tie for the highest.", |run, [list, key]| {
        run.best(list, key, Value::max)
    });
    api.reads("list.lowest(key) -> same", "All that tie for the lowest.", |run, [list, key]| {
        run.best(list, key, Value::min)
    });
    api.reads("list.sorted(key) -> same", "Lowest first; ties keep their order.", |run, [list, key]| {
        let mut keyed = run.keyed(list, key)?;
        keyed.sort_by_key(|&(_, key)| key);
        run.list(&keyed.into_iter().map(|(item, _)| item).collect::<Items>())
    });
}

pub(in crate::engine) fn no_items() -> crate::engine::Stop {
    fault("this list is empty", "test `is_empty` first")
}

impl Run<'_> {
    fn roll(&mut self, sides: Value) -> Outcome {
        if !(1..=1_000_000).contains(&sides) {
            return Err(fault(format!("a die cannot have {sides} sides"), "give it from 1 to 1,000,000"));
        }
        match self.table.fixed_rolls.pop() {
            Some(fixed) if (1..=sides).contains(&fixed) => Ok(fixed),
            Some(fixed) => {
                Err(fault(format!("a die of {sides} sides cannot show {fixed}"), "change `dice` in `given`"))
            }
            None => Ok(1 + self.table.rng.below(sides as usize) as Value),
        }
    }

    fn roll_many(&mut self, count: Value, sides: Value) -> Outcome {
        let rolls = (0..count).map(|_| self.charge(2).and_then(|()| self.roll(sides))).collect::<Outcome<Items>>()?;
        self.list(&rolls)
    }

    fn sample(&mut self, list: Value, count: Value) -> Outcome {
        let mut items = self.items(list);
        let count = items.len().min(count.max(0) as usize);
        let pool = POOL_BASE..POOL_BASE + self.rules.pool_faces.len() as Value;
        // A search deals unseen cards afresh from all that they were drawn from.
        let is_lot = self.table.lots.len() < 256 && count < items.len() && items.iter().all(|item| pool.contains(item));
        self.table.lots.extend(is_lot.then(|| items.as_slice().into()));
        self.table.rng.sample(&mut items, count);
        if is_lot {
            self.sampled.extend(items[..count].iter().map(|&card| (card, self.table.lots.len() as u16 - 1)));
        }
        self.list(&items[..count])
    }

    /// The items of both lists, each once.
    pub(in crate::engine) fn distinct(&mut self, list: Value, more: Value) -> Outcome {
        let mut marks = std::mem::take(&mut self.scratch.marks);
        let items = self.gather(|run, items| {
            let (marks, both) = (marks.of(&[]), [run.heap.get(&list), run.heap.get(&more)]);
            both.iter().for_each(|all| items.extend(all.iter().copied().filter(|&item| marks.insert(item))));
            (both[0].len() + both[1].len()) / 4
        });
        self.scratch.marks = marks;
        items
    }

    /// Each item with its key. A card that lacks the field is left out.
    pub(in crate::engine) fn keyed(&mut self, list: Value, key: Value) -> Outcome<Vec<(Value, Value)>> {
        let items = self.items(list);
        if key < 0 {
            return Ok(items.into_iter().zip(self.items(key)).collect());
        }
        let mut keyed = Vec::with_capacity(items.len());
        for card in items {
            keyed.extend(self.field(card, key as usize)?.map(|value| (card, self.rank(key as usize, value))));
        }
        Ok(keyed)
    }

    /// A field's value as something to order by. Listed values are in the order of their list.
    pub(in crate::engine) fn rank(&self, field: usize, value: Value) -> Value {
        match self.rules.fields[field].ty {
            Type::Text(Some(domain)) => self.position_in(domain, value),
            _ => value,
        }
    }

    pub(in crate::engine) fn position_in(&self, domain: usize, text: Value) -> Value {
        self.rules.domains[domain].values.get_index_of(&text).map_or(-1, |index| index as Value)
    }

    fn best(&mut self, list: Value, key: Value, better: fn(Value, Value) -> Value) -> Outcome {
        let keyed = self.keyed(list, key)?;
        let best = keyed.iter().map(|&(_, key)| key).reduce(better);
        self.list(&keyed.iter().filter(|&&(_, key)| Some(key) == best).map(|&(item, _)| item).collect::<Items>())
    }

    /// The items of a list that pass a test of the table.
    #[inline]
    pub(in crate::engine) fn keep(&mut self, list: Value, test: impl Fn(&Self, Value) -> bool) -> Outcome {
        self.gather(|run, kept| {
            let all = run.heap.get(&list);
            // Each item is written and then perhaps kept, because a branch on the test cannot be predicted.
            kept.extend_from_slice(all);
            let mut count = 0;
            for &item in all {
                kept[count] = item;
                count += usize::from(test(run, item));
            }
            kept.truncate(count);
            all.len() / 4
        })
    }
}
