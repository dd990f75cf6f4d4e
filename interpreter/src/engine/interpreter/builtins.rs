//! What each [`Builtin`] does. Its arguments are named where it is declared.

use super::arithmetic::{on_decimals, on_mixed, overflow};
use super::{Few, ListOf, Workspace};
use crate::diagnostic::listing;
use crate::engine::stop::{Outcome, Stop, fault, missing, no_items};
use crate::engine::{Reader, Run};
use crate::rules::tree::Builtin;
use crate::rules::types::{Type, recast_number};
use crate::rules::{Domain, field};
use crate::table::ids::{BoardId, CardId, Cell, Seat, Seats, Thing, ZoneId};
use crate::value::{Mixed, NONE, Value, entries_of};

/// Fails for `()`, saying what was asked of it.
#[inline]
fn present(value: Value, asked: &str) -> Outcome {
    if value == NONE { Err(missing(asked)) } else { Ok(value) }
}

#[inline]
fn card(value: Value, asked: &str) -> Outcome<CardId> {
    present(value, asked).map(CardId::of)
}

impl Run<'_> {
    #[inline]
    pub(super) fn builtin(&mut self, builtin: &Builtin, arguments: &[Value]) -> Outcome {
        let rules = self.rules;
        match (builtin, arguments) {
            (&Builtin::SetField(field), &[holder, value]) => {
                self.set_card_var(card(holder, &rules.fields[field].name)?, field, value)?;
            }
            (&Builtin::SetVariable(var), &[holder, value]) => {
                self.set_var(var, present(holder, &rules.vars.keys()[var])?, value)?;
            }
            (Builtin::SetOwner, &[owned, seat]) => self.set_owner(card(owned, "owner")?, Seat::present(seat))?,
            _ => return self.read(|reader| reader.builtin(builtin, arguments)),
        }
        self.work.budget.charge(1).map(|()| NONE)
    }
}

impl Reader<'_> {
    pub(super) fn builtin(&mut self, builtin: &Builtin, arguments: &[Value]) -> Outcome {
        self.work.budget.charge(1)?;
        let (rules, table) = (self.rules, self.table);
        let cell_of = |card| table.cell_of(card).map_or(NONE, Cell::value);
        match (builtin, arguments) {
            (&Builtin::Field(field), &[holder]) => self.required_field(card(holder, &rules.fields[field].name)?, field),
            (&Builtin::StoredField(field), &[holder]) => {
                let card = card(holder, &rules.fields[field].name)?;
                self.unmodified(card, field).ok_or_else(|| self.lacks_field(card, field))
            }
            (&Builtin::CellField(field), &[cell]) => {
                Ok(rules.cell_fields[field].of(Cell::of(present(cell, &rules.cell_fields.keys()[field])?)))
            }
            (&Builtin::Variable(var), &[holder]) => self.var(var, present(holder, &rules.vars.keys()[var])?),
            (Builtin::OfSeat(first), &[seat]) => Ok(first + present(seat, "this")?),
            (Builtin::Captain, &[seat]) => Ok(rules.captain(Seat::of(present(seat, "this")?)).value()),
            (Builtin::Captains, &[seats]) => {
                let seats = self.seat_set(ListOf::of(seats));
                Ok(self.work.list(Seats::from_iter(seats.each().map(|seat| rules.captain(seat))).each())?.0)
            }
            (Builtin::CardsOfSeats(first), &[seats]) => self.cards_in(ListOf::of(seats), *first),
            (Builtin::CardsOfZones, &[zones]) => {
                let zones = self.work.distinct(ListOf::of(zones))?;
                self.cards_in(zones, 0)
            }
            (&Builtin::OfKind(kind), &[cards]) => {
                self.glance_at_each(self.work.each(&ListOf::of(cards)), field::KIND);
                Ok(self.work.keep(ListOf::of(cards), |card| rules.kind_of(table, card) == kind)?.0)
            }
            (&Builtin::OnBoard(kind), &[board]) => {
                Ok(self.of_kind_on(BoardId::of(present(board, &rules.kinds.keys()[kind])?), kind)?.0)
            }
            (Builtin::CellOf, &[card]) => Ok(CardId::present(card).map_or(NONE, cell_of)),
            (Builtin::FieldNamed(fields), &[name]) => self.field_named(fields, name),
            (Builtin::CardsNamed, &[ids]) => Ok(self.cards_named(ListOf::of(ids))?.0),
            (&Builtin::Suppose { change, question }, &[me, ref values @ ..]) => {
                self.suppose(change, question, Seat::of(me), values)
            }
            (Builtin::Inside, &[cards, cells]) => self.work.among(cards, cells, true, cell_of),
            (Builtin::Outside, &[cards, cells]) => self.work.among(cards, cells, false, cell_of),
            (Builtin::Write(types), _) => self.write(arguments, types),
            (&Builtin::Listed(domain), &[text]) => self.listed(&rules.domains[domain], text),
            (&Builtin::Rank(domain), &[text]) => Ok(rules.domains[domain].position(text)),
            _ => self.work.builtin(builtin, arguments),
        }
    }

    /// The cards in some zones, which are counted from `first`.
    #[inline(never)]
    fn cards_in(&mut self, zones: ListOf, first: Value) -> Outcome {
        let start = self.work.heap.len();
        self.work.budget.spend(self.work.len(zones) / 4);
        for index in 0..self.work.len(zones) {
            let cards = self.table.in_zone(ZoneId::of(first + self.work.nth(zones, index)));
            self.work.heap.collect(cards.iter().map(|card| card.value()));
            self.work.allow_length(self.work.heap.len() - start)?;
        }
        Ok(self.work.bounded::<Value>(self.work.heap.since(start))?.0)
    }

    #[inline(never)]
    fn of_kind_on(&mut self, board: BoardId, kind: usize) -> Outcome<ListOf<CardId>> {
        let (rules, table) = (self.rules, self.table);
        let in_cells = table.on_board(board);
        let attached = table.attached();
        self.work.budget.spend((in_cells.len() + attached.len()) / 6);
        let is_of_kind = |card: &CardId| rules.kind_of(table, *card) == kind;
        let is_here = |card: &CardId| table.cell_of(*card).is_some_and(|cell| cell.board() == board);
        self.glance_at_each(in_cells.iter().chain(attached).copied().filter(is_here), field::KIND);
        let start = self.work.heap.len();
        for card in in_cells {
            if is_of_kind(card) {
                self.work.heap.push(card.value());
            }
        }
        if table.planes().may_have_attached(kind) {
            self.work.heap.collect(attached.iter().copied().filter(is_of_kind).filter(is_here).map(CardId::value));
        }
        self.work.bounded(self.work.heap.since(start))
    }

    #[inline(never)]
    fn listed(&self, domain: &Domain, text: Value) -> Outcome {
        if domain.values.contains(&text) {
            return Ok(text);
        }
        let known = Vec::from_iter(domain.values.iter().map(|&known| self.text(known)));
        Err(fault(
            format!("`{}` is not {}", self.text(text), domain.noun),
            format!("give one of {}", listing(&known, 12)),
        ))
    }

    #[inline(never)]
    fn field_named(&mut self, fields: &[usize], name: Value) -> Outcome {
        self.work.budget.spend(fields.len() / 8);
        let names = fields.iter().map(|&field| &*self.rules.fields[field].name);
        match names.clone().position(|known| known == self.text(name)) {
            Some(place) => Ok(fields[place] as Value),
            None => {
                let help = format!("name one of {}", listing(&Vec::from_iter(names), 12));
                Err(fault(format!("`{}` is not a field that can be used here", self.text(name)), help))
            }
        }
    }

    #[inline(never)]
    fn cards_named(&mut self, ids: ListOf) -> Outcome<ListOf<CardId>> {
        let mut cards = Few::new();
        for id in self.work.copy(ids) {
            self.work.budget.charge(1 + self.text(id).len() / 64)?;
            let Some(card) = self.rules.cards.get(self.text(id)) else {
                let message = format!("there is no card `{}`", self.text(id));
                return Err(fault(message, "give the id of one of the game's cards"));
            };
            cards.push(card.in_pool);
        }
        self.work.list(cards)
    }
}

impl Workspace {
    /// Those that need no table.
    #[inline(always)]
    fn builtin(&mut self, builtin: &Builtin, arguments: &[Value]) -> Outcome {
        let list = ListOf::<Value>::of;
        let made = match (builtin, arguments) {
            (Builtin::Recast { from, to }, &[value]) => return self.recast(value, from, to),
            (&Builtin::Decimal(operator), &[a, b]) => return on_decimals(operator, a, b),
            (&Builtin::Mixed(operator), &[a, b]) => return on_mixed(operator, Mixed::of(a), Mixed::of(b)),
            (Builtin::Item, &[items, position]) => return self.item(items, position),
            (Builtin::NotEmpty, &[items]) => return if items == NONE { Err(no_items()) } else { Ok(items) },
            (Builtin::Contains, &[items, item]) => return Ok(self.position_of(list(items), item).is_some().into()),
            (Builtin::SameList, &[a, b]) => {
                self.budget.spend(self.len(list(a)) / 16);
                return Ok((self.heap.get(&a) == self.heap.get(&b)).into());
            }
            (Builtin::SameSet, &[a, b]) => {
                return Ok((self.covers(list(a), list(b)) && self.covers(list(b), list(a))).into());
            }
            (Builtin::Intersect, &[a, b]) => return self.items_among(a, b, true),
            (Builtin::Subtract, &[a, b]) => return self.items_among(a, b, false),
            (Builtin::Append, &[a, b]) => return self.append(a, list(b)),
            (Builtin::Entry, &[table, key]) => return Ok(self.entry(table, key)),

            (Builtin::WithEntry, &[table, key, value]) => self.with_entry(table, key, value),
            (&Builtin::PartOfEntries { keys, are_things }, &[table]) => self.part_of_entries(table, keys, are_things),
            (Builtin::List, items) => self.list_of(items),
            (Builtin::ListOfThings, things) => self.list(things.iter().copied().filter(|&thing| thing != NONE)),
            (Builtin::Numbers, &[from, to]) => self.list(from..to),
            (&Builtin::WithItem { is_thing }, &[items, position, item]) => {
                self.index(items, position)?;
                return self.with_item(items, position, if is_thing { present(item, "this list")? } else { item });
            }
            (Builtin::Union, &[a, b]) => self.union(list(a), list(b)),
            (Builtin::TakeAway, &[a, b]) => self.take_away(list(a), list(b)),
            _ => unreachable!("the checker gives each its arguments, and no script that only reads a setter"),
        };
        Ok(made?.0)
    }

    #[inline]
    pub(super) fn item(&self, list: Value, position: Value) -> Outcome {
        Ok(self.heap.get(&list)[self.index(list, position)?])
    }

    pub(super) fn with_item(&mut self, list: Value, position: Value, item: Value) -> Outcome {
        let copy = self.heap.with_item(list, self.index(list, position)?, item);
        Ok(self.bounded::<Value>(copy)?.0)
    }

    pub(super) fn items_among(&mut self, list: Value, others: Value, wanted: bool) -> Outcome {
        if others == NONE && !wanted { Ok(list) } else { self.among(list, others, wanted, |item: Value| item) }
    }

    #[inline]
    fn index(&self, list: Value, position: Value) -> Outcome<usize> {
        index_in(self.heap.get(&list).len(), position)
    }

    #[inline(never)]
    fn entry(&mut self, table: Value, key: Value) -> Value {
        let stored = self.heap.get(&table);
        self.budget.spend(stored.len() / 32);
        let default = stored.first().copied().unwrap_or(NONE);
        entries_of(stored).find(|&(known, _)| known == key).map_or(default, |(_, value)| value)
    }

    #[inline(never)]
    fn with_entry(&mut self, table: Value, key: Value, value: Value) -> Outcome<ListOf> {
        let mut stored = self.copy(ListOf::<Value>::of(table));
        let position = entries_of(&stored).position(|(known, _)| known == key);
        match position {
            // After the default, the earlier entries and its own key.
            Some(position) => stored[2 + 2 * position] = value,
            None => stored.extend([key, value]),
        }
        self.list_of(&stored)
    }

    #[inline(never)]
    fn part_of_entries(&mut self, table: Value, keys: bool, are_things: bool) -> Outcome<ListOf> {
        let stored = self.copy(ListOf::<Value>::of(table));
        let parts = entries_of(&stored).map(|(key, value)| if keys { key } else { value });
        self.list(parts.filter(|&part| !are_things || part != NONE))
    }

    /// The items whose key is among `others`, or is not, as `wanted` says.
    #[inline]
    fn among<T: super::Item>(&mut self, list: Value, others: Value, wanted: bool, key: impl Fn(T) -> Value) -> Outcome {
        let kept = if let &[only] = self.heap.get(&others) {
            self.keep(ListOf::of(list), |item| (key(item) == only) == wanted)
        } else {
            self.mark::<Value>(ListOf::of(others));
            self.keep_marked(ListOf::of(list), wanted, key)
        };
        Ok(kept?.0)
    }

    #[inline(never)]
    fn covers(&mut self, all: ListOf, some: ListOf) -> bool {
        self.mark(all);
        self.each(&some).all(|item| self.marks.contains(item))
    }

    /// A list that was made last grows in place, so only what is copied is charged.
    #[inline(never)]
    fn append(&mut self, list: Value, more: ListOf) -> Outcome {
        let more = self.copy(more);
        let before = self.heap.len();
        let joined = self.heap.extend(list, &more);
        self.budget.spend_aside((self.heap.len() - before) / 16);

        self.allow_length(self.heap.get(&joined).len())?;
        self.allow_heap().map(|()| joined)
    }

    #[inline(never)]
    fn take_away(&mut self, list: ListOf, others: ListOf) -> Outcome<ListOf> {
        let mut items = self.copy(list);
        for other in self.copy(others) {
            self.budget.charge(items.len() / 16)?;
            if let Some(index) = items.iter().position(|&item| item == other) {
                items.remove(index);
            }
        }
        self.list(items)
    }

    #[inline(never)]
    fn recast(&mut self, value: Value, from: &Type, to: &Type) -> Outcome {
        let mut parts = Few::new();
        match (from, to) {
            (Type::List(from), Type::List(to)) => {
                for item in self.copy(ListOf::of(value)) {
                    parts.push(self.recast(item, from, to)?);
                }
            }
            (Type::Record(from), Type::Record(to)) => {
                for (index, member) in self.copy(ListOf::of(value)).into_iter().enumerate() {
                    parts.push(self.recast(member, &from[index].1, &to[index].1)?);
                }
            }
            _ if from.is_numeric() && from != to => return recast_number(value, from, to).ok_or_else(overflow),
            _ => return Ok(value),
        }
        self.budget.charge(1)?;
        Ok(self.list(parts)?.0)
    }
}

/// As in Rhai, -1 is the last.
#[inline]
pub(super) fn index_in(length: usize, position: Value) -> Outcome<usize> {
    let length = length as Value;
    let index = if position < 0 { position + length } else { position };
    if (0..length).contains(&index) { Ok(index as usize) } else { Err(no_such_item(position, length)) }
}

#[cold]
fn no_such_item(position: Value, length: Value) -> Stop {
    fault(format!("there is no item {position} in a list of {length}"), "the first is 0; test `len` first")
}
