//! What each [`Builtin`] does. Its arguments are named where it is declared.

use super::arithmetic::{on_decimals, on_mixed, overflow};
use super::{Few, ListOf, Workspace};
use crate::engine::stop::{Outcome, fault, missing, no_items};
use crate::engine::{Reader, Run};
use crate::rules::tree::Builtin;
use crate::rules::types::{Type, recast_number};
use crate::table::ids::{BoardId, CardId, Cell, Seat, Thing, ZoneId};
use crate::value::{Mixed, NONE, Value};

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
            (&Builtin::Variable(var), &[holder]) => self.var(var, present(holder, &rules.vars.keys()[var])?),
            (Builtin::OfSeat(first), &[seat]) => Ok(first + present(seat, "this")?),
            (Builtin::CardsOfSeats(first), &[seats]) => {
                let zones = self.work.copy::<Value>(ListOf::of(seats)).into_iter().map(|seat| ZoneId::of(first + seat));
                Ok(self.work.list(zones.flat_map(|zone| table.in_zone(zone)).copied())?.0)
            }
            (Builtin::CardsOfZones, &[zones]) => {
                let zones = self.work.distinct::<ZoneId>(ListOf::of(zones))?;
                let zones = self.work.copy(zones).into_iter();
                Ok(self.work.list(zones.flat_map(|zone| table.in_zone(zone)).copied())?.0)
            }
            (&Builtin::OfKind(kind), &[cards]) => {
                Ok(self.work.keep(ListOf::of(cards), |card| rules.printed(table, card).kind == kind)?.0)
            }
            (&Builtin::OnBoard(kind), &[board]) => {
                Ok(self.of_kind_on(BoardId::of(present(board, &rules.kinds.keys()[kind])?), kind)?.0)
            }
            (Builtin::CellOf, &[card]) => Ok(CardId::present(card).map_or(NONE, cell_of)),
            (Builtin::CardsNamed, &[ids]) => Ok(self.cards_named(ListOf::of(ids))?.0),
            (Builtin::Inside, &[cards, cells]) => self.work.among(cards, cells, true, cell_of),
            (Builtin::Outside, &[cards, cells]) => self.work.among(cards, cells, false, cell_of),
            (Builtin::Write(types), _) => self.write(arguments, types),
            (&Builtin::Rank(domain), &[text]) => Ok(rules.domains[domain].position(text)),
            _ => self.work.builtin(builtin, arguments),
        }
    }

    fn of_kind_on(&mut self, board: BoardId, kind: usize) -> Outcome<ListOf<CardId>> {
        let (rules, table) = (self.rules, self.table);
        let (in_cells, attached) = (table.on_board(board), table.attached());
        self.work.budget.spend((in_cells.len() + attached.len()) / 6);
        let is_of_kind = |card: &CardId| rules.printed(table, *card).kind == kind;
        let is_here = |card: &CardId| table.cell_of(*card).is_some_and(|cell| cell.board() == board);
        let attached = attached.iter().copied().filter(is_of_kind).filter(is_here);
        self.work.list(in_cells.iter().copied().filter(is_of_kind).chain(attached))
    }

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
    fn builtin(&mut self, builtin: &Builtin, arguments: &[Value]) -> Outcome {
        let list = ListOf::<Value>::of;
        let made = match (builtin, arguments) {
            (Builtin::Recast { from, to }, &[value]) => return self.recast(value, from, to),
            (&Builtin::Decimal(operator), &[a, b]) => return on_decimals(operator, a, b),
            (&Builtin::Mixed(operator), &[a, b]) => return on_mixed(operator, Mixed::of(a), Mixed::of(b)),
            (Builtin::Item, &[items, position]) => return Ok(self.heap.get(&items)[self.index(items, position)?]),
            (Builtin::NotEmpty, &[items]) => return if items == NONE { Err(no_items()) } else { Ok(items) },
            (Builtin::Contains, &[items, item]) => return Ok(self.position_of(list(items), item).is_some().into()),
            (Builtin::SameList, &[a, b]) => {
                self.budget.spend(self.len(list(a)) / 16);
                return Ok((self.heap.get(&a) == self.heap.get(&b)).into());
            }
            (Builtin::SameSet, &[a, b]) => {
                return Ok((self.covers(list(a), list(b)) && self.covers(list(b), list(a))).into());
            }
            (Builtin::Intersect, &[a, b]) => return self.among(a, b, true, |item: Value| item),
            (Builtin::Subtract, &[a, b]) => return self.among(a, b, false, |item: Value| item),
            (Builtin::Append, &[a, b]) => return self.append(a, list(b)),

            (Builtin::List, items) => self.list_of(items),
            (Builtin::ListOfThings, things) => self.list(things.iter().copied().filter(|&thing| thing != NONE)),
            (Builtin::Numbers, &[from, to]) => self.list(from..to),
            (&Builtin::WithItem { is_thing }, &[items, position, item]) => {
                let index = self.index(items, position)?;
                let item = if is_thing { present(item, "this list")? } else { item };
                let copy = self.heap.with_item(items, index, item);
                self.bounded(copy)
            }
            (Builtin::Union, &[a, b]) => self.union(list(a), list(b)),
            (Builtin::TakeAway, &[a, b]) => self.take_away(list(a), list(b)),
            _ => unreachable!("the checker gives each its arguments, and no script that only reads a setter"),
        };
        Ok(made?.0)
    }

    /// As in Rhai, -1 is the last.
    fn index(&self, list: Value, position: Value) -> Outcome<usize> {
        let length = self.heap.get(&list).len() as Value;
        if !(-length..length).contains(&position) {
            let message = format!("there is no item {position} in a list of {length}");
            return Err(fault(message, "the first is 0; test `len` first"));
        }
        Ok(position.rem_euclid(length) as usize)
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

    fn covers(&mut self, all: ListOf, some: ListOf) -> bool {
        self.mark(all);
        self.each(&some).all(|item| self.marks.contains(item))
    }

    /// A list that was made last grows in place, so only what is copied is charged.
    fn append(&mut self, list: Value, more: ListOf) -> Outcome {
        let (more, before) = (self.copy(more), self.heap.len());
        let joined = self.heap.extend(list, &more);
        self.budget.spend((self.heap.len() - before) / 16);
        self.allow_length(self.heap.get(&joined).len())?;
        self.bounded::<Value>(NONE).map(|_| joined)
    }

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
