use super::api::{API, missing, no_items};
use super::arithmetic::{on_decimals, on_mixed, overflow};
use super::{Outcome, Run, fault};
use crate::limits;
use crate::rules::tree::{Builtin, Callee};
use crate::rules::types::{Type, recast_number};
use crate::table::aspects;
use crate::table::geometry::board_of;
use crate::value::{Items, Mixed, NONE, Value};

fn present(value: Value, name: &str) -> Outcome {
    if value == NONE { Err(missing(name)) } else { Ok(value) }
}

impl Run<'_> {
    pub(super) fn invoke(&mut self, callee: &Callee, arguments: &[Value]) -> Outcome {
        match callee {
            Callee::Api(function) => API.functions[*function].call(self, arguments),
            Callee::Builtin(builtin) => {
                self.charge(1)?;
                self.builtin(builtin, arguments)
            }
            Callee::Script(script) => self.call(*script, arguments[0], &arguments[1..]),
        }
    }

    fn builtin(&mut self, builtin: &Builtin, arguments: &[Value]) -> Outcome {
        let rules = self.rules;
        let run = self;
        let at = |index: usize| arguments.get(index).copied().unwrap_or(NONE);
        let (a, b, c) = (at(0), at(1), at(2));
        match *builtin {
            Builtin::Field(field) => run.required_field(present(a, &rules.fields[field].name)?, field),
            Builtin::StoredField(field) => {
                let card = present(a, &rules.fields[field].name)?;
                run.unmodified(card, field).map_or_else(|| run.required_field(card, field), Ok)
            }
            Builtin::SetField(field) => {
                run.set_card_var(present(a, &rules.fields[field].name)?, field, b).map(|()| NONE)
            }
            Builtin::Variable(var) => run.var(var, present(a, &rules.vars.keys()[var])?),
            Builtin::SetVariable(var) => run.set_var(var, present(a, &rules.vars.keys()[var])?, b).map(|()| NONE),
            Builtin::SetOwner => {
                if std::mem::replace(&mut run.piece(present(a, "owner")?)?.owner, b) != b {
                    run.table.changed |= aspects::PLAY;
                    run.say(|run| {
                        vec![
                            run.mention(a),
                            " now belongs to ".into(),
                            run.show(b, &Type::Seat).replace("()", "nobody").into(),
                            ".".into(),
                        ]
                    });
                }
                Ok(NONE)
            }
            Builtin::OfSeat(first) => Ok(first + present(a, "this")?),
            Builtin::CardsOfSeats(first) => {
                let cards: Items = run
                    .heap
                    .get(&a)
                    .iter()
                    .flat_map(|seat| &run.table.zones[(first + seat) as usize])
                    .copied()
                    .collect();
                run.list(&cards)
            }
            Builtin::CardsOfZones => {
                let mut cards = NONE;
                for zone in run.items(a) {
                    let more = run.zone_cards(zone)?;
                    cards = run.distinct(cards, more)?;
                }
                Ok(cards)
            }
            Builtin::OfKind(kind) => run.keep(a, |run, card| run.face(card).kind == kind),
            Builtin::OnBoard(kind) => {
                let board = present(a, &rules.kinds.keys()[kind])? as usize;
                run.gather(|run, cards| {
                    let is_of_kind = |card: &&Value| run.face(**card).kind == kind;
                    let is_here = |card: &&Value| run.table.cell_of(**card).is_some_and(|cell| board_of(cell) == board);
                    cards.extend(run.table.boards[board].cards.iter().filter(is_of_kind));
                    cards.extend(run.table.attached.iter().filter(is_of_kind).filter(is_here));
                    run.table.in_play.len() / 4
                })
            }
            Builtin::CellOf => Ok(run.table.cell_of(a).unwrap_or(NONE)),
            Builtin::CardsNamed => {
                let find = |&id: &Value| {
                    let unknown = || {
                        fault(format!("there is no card `{}`", run.text(id)), "give the id of one of the game's cards")
                    };
                    run.rules.cards.get(run.text(id)).map(|card| card.in_pool).ok_or_else(unknown)
                };
                let cards = run.heap.get(&a).iter().map(find).collect::<Outcome<Items>>()?;
                run.list(&cards)
            }
            Builtin::Write(ref types) => {
                let text: String = types.iter().zip(arguments).map(|(ty, &value)| run.show(value, ty)).collect();
                run.charge(text.len() / 4)?;
                run.intern(&text)
            }
            Builtin::Rank(domain) => Ok(run.position_in(domain, a)),
            Builtin::Recast { ref from, ref to } => run.recast(a, from, to),
            Builtin::Decimal(operator) => on_decimals(operator, a, b),
            Builtin::Mixed(operator) => on_mixed(operator, Mixed::of(a), Mixed::of(b)),
            Builtin::List => run.list(arguments),
            Builtin::ListOfThings => {
                run.list(&Items::from_iter(arguments.iter().copied().filter(|&item| item != NONE)))
            }
            Builtin::Numbers => {
                let numbers: Items = (a..b).take(limits::LIST_ITEMS + 1).collect();
                run.charge(numbers.len() / 8)?;
                run.list(&numbers)
            }
            Builtin::Item => Ok(run.heap.get(&a)[run.index(a, b)?]),
            Builtin::WithItem { is_thing } => {
                let (mut items, index) = (run.items(a), run.index(a, b)?);
                items[index] = if is_thing { present(c, "this list")? } else { c };
                run.list(&items)
            }
            Builtin::NotEmpty => {
                if run.heap.get(&a).is_empty() {
                    Err(no_items())
                } else {
                    Ok(a)
                }
            }
            Builtin::Contains => Ok(run.items(a).contains(&b).into()),
            Builtin::Union => run.distinct(a, b),
            Builtin::Append => {
                let (more, before) = (run.items(b), run.heap.len());
                let joined = run.heap.extend(a, &more);
                run.steps -= (run.heap.len() - before) as i64 / 16;
                run.bounded(joined)
            }
            Builtin::Intersect => run.among(a, b, |_, item| item, true),
            Builtin::Subtract => run.among(a, b, |_, item| item, false),
            Builtin::Inside => run.among(a, b, |run, card| run.table.cell_of(card).unwrap_or(NONE), true),
            Builtin::Outside => run.among(a, b, |run, card| run.table.cell_of(card).unwrap_or(NONE), false),
            Builtin::TakeAway => {
                let mut items = run.items(a);
                for other in run.items(b) {
                    run.charge(items.len() / 16)?;
                    items.iter().position(|&item| item == other).map(|index| items.remove(index));
                }
                run.list(&items)
            }
            Builtin::SameList => Ok((run.items(a) == run.items(b)).into()),
            Builtin::SameSet => {
                let (a, b) = (run.items(a), run.items(b));
                let mut covers = |all: &[Value], some: &[Value]| {
                    let marks = run.scratch.marks.of(all);
                    some.iter().all(|&item| marks.contains(item))
                };
                Ok((covers(&a, &b) && covers(&b, &a)).into())
            }
        }
    }

    fn recast(&mut self, value: Value, from: &Type, to: &Type) -> Outcome {
        let mut parts = Items::new();
        match (from, to) {
            _ if from == to => return Ok(value),
            (Type::List(from), Type::List(to)) => {
                for item in self.items(value) {
                    parts.push(self.recast(item, from, to)?);
                }
            }
            (Type::Record(from), Type::Record(to)) => {
                for (member, (from, to)) in self.items(value).into_iter().zip(from.iter().zip(to.iter())) {
                    parts.push(self.recast(member, &from.1, &to.1)?);
                }
            }
            _ if from.is_numeric() => return recast_number(value, from, to).ok_or_else(overflow),
            _ => return Ok(value),
        }
        self.list(&parts)
    }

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
