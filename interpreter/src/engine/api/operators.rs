//! What the checker turns operators, declared names and conversions into. Users never name these.

use super::lists::no_items;
use super::{Api, Body, Effect, missing, overflow};
use crate::engine::{Outcome, Run, fault};
use crate::limits;
use crate::rules::types::Type;
use crate::table::aspects;
use crate::table::geometry::board_of;
use crate::value::{DECIMAL_ONE, Items, NONE, Value};

pub(super) fn register(api: &mut Api) {
    declared_names(api);
    list_operators(api);
    api.internal("tick", |run, [steps]| run.charge(steps as usize).map(|()| NONE));
    api.internal("to_text", |run, [value, ty]| {
        let text = run.show(value, run.shown_type(ty));
        run.intern(&text)
    });
    api.internal("join_texts", |run, [a, b]| run.intern(&[run.text(a), run.text(b)].concat()));
    api.internal("position_in", |run, [domain, text]| Ok(run.position_in(domain as usize, text)));
    api.internal("times_decimal", |_, [a, b]| {
        Value::try_from(i128::from(a) * i128::from(b) / i128::from(DECIMAL_ONE)).map_err(|_| overflow())
    });
    api.internal("over_decimal", |_, [a, b]| {
        let quotient = (i128::from(a) * i128::from(DECIMAL_ONE)).checked_div(b.into());
        Value::try_from(quotient.ok_or_else(|| fault("division by zero", "test the divisor first"))?)
            .map_err(|_| overflow())
    });
}

fn present(value: Value, name: &str) -> Outcome {
    if value == NONE { Err(missing(name)) } else { Ok(value) }
}

fn declared_names(api: &mut Api) {
    api.internal("field", |run, [card, field]| {
        run.required_field(present(card, &run.rules.fields[field as usize].name)?, field as usize)
    });
    // `card.damage += 1` must not write what modifiers add into the table.
    api.internal("stored_field", |run, [card, field]| {
        let card = present(card, &run.rules.fields[field as usize].name)?;
        run.unmodified(card, field as usize).map_or_else(|| run.required_field(card, field as usize), Ok)
    });
    api.internal("set_field", |run, [card, field, value]| {
        run.set_card_var(present(card, &run.rules.fields[field as usize].name)?, field as usize, value).map(|()| NONE)
    });
    api.internal("variable", |run, [holder, var]| {
        run.var(var as usize, present(holder, &run.rules.vars.keys()[var as usize])?)
    });
    api.internal("set_variable", |run, [holder, var, value]| {
        run.set_var(var as usize, present(holder, &run.rules.vars.keys()[var as usize])?, value).map(|()| NONE)
    });
    api.internal("set_owner", |run, [card, _, seat]| {
        if std::mem::replace(&mut run.piece(present(card, "owner")?)?.owner, seat) != seat {
            run.table.changed |= aspects::PLAY;
            run.say(|run| {
                vec![
                    run.mention(card),
                    " now belongs to ".into(),
                    run.show(seat, &Type::Seat).replace("()", "nobody").into(),
                    ".".into(),
                ]
            });
        }
        Ok(NONE)
    });
    api.internal("of_seat", |_, [seat, first]| Ok(first + present(seat, "this")?));
    api.internal("cards_of_seats", |run, [seats, first]| {
        run.read |= run.heap.get(&seats).iter().fold(0, |read, seat| read | aspects::zone(first + seat));
        let cards: Items =
            run.heap.get(&seats).iter().flat_map(|seat| &run.table.zones[(first + seat) as usize]).copied().collect();
        run.list(&cards)
    });
    api.internal("cards_of_zones", |run, [zones]| {
        let mut cards = NONE;
        for zone in run.items(zones) {
            let more = run.zone_cards(zone)?;
            cards = run.distinct(cards, more)?;
        }
        Ok(cards)
    });
    api.internal("of_kind", |run, [cards, kind]| run.keep(cards, |run, card| run.face(card).kind == kind as usize));
    api.internal("on_board", |run, [board, kind]| {
        let board = present(board, &run.rules.kinds.keys()[kind as usize])? as usize;
        run.gather(|run, cards| {
            let is_of_kind = |card: &&Value| run.face(**card).kind == kind as usize;
            let is_here = |card: &&Value| run.table.cell_of(**card).is_some_and(|cell| board_of(cell) == board);
            cards.extend(run.table.boards[board].cards.iter().filter(is_of_kind));
            cards.extend(run.table.attached.iter().filter(is_of_kind).filter(is_here));
            run.table.in_play.len() / 4
        })
    });
    api.internal("cell_of", |run, [card]| Ok(run.table.cell_of(card).unwrap_or(NONE)));
    api.internal("cards_named", |run, [ids]| {
        let find = |&id: &Value| {
            let unknown =
                || fault(format!("there is no card `{}`", run.text(id)), "give the id of one of the game's cards");
            run.rules.cards.get(run.text(id)).map(|card| card.in_pool).ok_or_else(unknown)
        };
        let cards = run.heap.get(&ids).iter().map(find).collect::<Outcome<Items>>()?;
        run.list(&cards)
    });
}

fn list_operators(api: &mut Api) {
    let of_things = |run: &mut Run, items: &[Value]| {
        run.list(&Items::from_iter(items.iter().copied().filter(|&item| item != NONE)))
    };
    api.add_with(Effect::Reads, "list_of_things", "", Body::Native(Box::new(of_things)));
    api.add_with(Effect::Reads, "list", "", Body::Native(Box::new(|run, items| run.list(items))));
    api.internal("numbers", |run, [from, to]| {
        let numbers: Items = (from..to).take(limits::LIST_ITEMS + 1).collect();
        run.charge(numbers.len() / 8)?;
        run.list(&numbers)
    });
    api.internal("item", |run, [list, index]| Ok(run.heap.get(&list)[run.index(list, index)?]));
    api.internal("with_item", |run, [list, index, item, is_thing]| {
        let (mut items, index) = (run.items(list), run.index(list, index)?);
        items[index] = if is_thing == 1 { present(item, "this list")? } else { item };
        run.list(&items)
    });
    api.internal("some_items", |run, [list]| if run.heap.get(&list).is_empty() { Err(no_items()) } else { Ok(list) });
    api.internal("holds", |run, [list, item]| Ok(run.items(list).contains(&item).into()));
    api.internal("union", |run, [a, b]| run.distinct(a, b));
    api.internal("append", |run, [list, more]| {
        let (more, before) = (run.items(more), run.heap.len());
        let joined = run.heap.extend(list, &more);
        run.steps -= (run.heap.len() - before) as i64 / 16;
        run.bounded(joined)
    });
    api.internal("intersect", |run, [list, others]| run.among(list, others, |_, item| item, true));
    api.internal("subtract", |run, [list, others]| run.among(list, others, |_, item| item, false));
    api.internal("inside", |run, [cards, cells]| {
        run.among(cards, cells, |run, card| run.table.cell_of(card).unwrap_or(NONE), true)
    });
    api.internal("outside", |run, [cards, cells]| {
        run.among(cards, cells, |run, card| run.table.cell_of(card).unwrap_or(NONE), false)
    });
    api.internal("take_away", |run, [list, others]| {
        let mut items = run.items(list);
        for other in run.items(others) {
            run.charge(items.len() / 16)?;
            items.iter().position(|&item| item == other).map(|index| items.remove(index));
        }
        run.list(&items)
    });
    api.internal("same_list", |run, [a, b]| Ok((run.items(a) == run.items(b)).into()));
    api.internal("same_set", |run, [a, b]| {
        let (a, b) = (run.items(a), run.items(b));
        let mut covers = |all: &[Value], some: &[Value]| {
            let marks = run.scratch.marks.of(all);
            some.iter().all(|&item| marks.contains(item))
        };
        Ok((covers(&a, &b) && covers(&b, &a)).into())
    });
}

impl Run<'_> {
    /// As in Rhai, -1 is the last.
    fn index(&self, list: Value, index: Value) -> Outcome<usize> {
        let length = self.heap.get(&list).len() as Value;
        if !(-length..length).contains(&index) {
            return Err(fault(
                format!("there is no item {index} in a list of {length}"),
                "the first is 0; test `len` first",
            ));
        }
        Ok(index.rem_euclid(length) as usize)
    }

    #[inline]
    fn among(&mut self, list: Value, others: Value, key: impl Fn(&Self, Value) -> Value, sense: bool) -> Outcome {
        let others = self.heap.get(&others);
        if let &[only] = others {
            return self.keep(list, |run, item| (key(run, item) == only) == sense);
        }
        self.steps -= others.len() as i64 / 4;
        self.scratch.marks.of(others);
        self.keep(list, |run, item| run.scratch.marks.contains(key(run, item)) == sense)
    }
}
