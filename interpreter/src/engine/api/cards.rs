//! Picking cards, and the verbs that move them.

use super::{Api, Effect};
use crate::engine::verbs::UNDER;
use crate::engine::{Outcome, Run};
use crate::rules::{Role, Target, field};
use crate::table::{Place, aspects};
use crate::value::{Items, NONE, Value};

pub(super) fn register(api: &mut Api) {
    picking(api);
    properties(api);
    verbs(api);
}

fn picking(api: &mut Api) {
    api.topic = "Picking cards";
    api.reads("pool -> cards", "The game's cards with their copies, to `create` from.", |run, []| Ok(run.rules.pool));
    api.reads(
        "in_play -> cards",
        "Every card on a board, attached, or in a zone that is in play; oldest first.",
        |run, []| run.list(&Items::from_slice(&run.table.in_play)),
    );
    api.reads(
        "zone.cards -> cards",
        "Its cards, top first. A zone serves wherever cards are wanted.",
        |run, [zone]| run.zone_cards(zone),
    );
    api.reads(
        "cards.where(field, values) -> same",
        "Those with the value, or with any of a list.",
        |run, [cards, field, values]| run.matching(cards, field, values, true),
    );
    api.reads(
        "cards.except(field, values) -> same",
        "Those with none of the values.",
        |run, [cards, field, values]| run.matching(cards, field, values, false),
    );
    api.reads(
        "cards.between(field: ordered_field, least: value, most: value) -> same",
        "Those in the range, both ends included.",
        |run, [cards, field, least, most]| run.between(cards, field, Some(least), Some(most)),
    );
    api.reads(
        "cards.at_least(field: ordered_field, value) -> same",
        "Those with the value or more.",
        |run, [cards, field, least]| run.between(cards, field, Some(least), None),
    );
    api.reads(
        "cards.at_most(field: ordered_field, value) -> same",
        "Those with the value or less.",
        |run, [cards, field, most]| run.between(cards, field, None, Some(most)),
    );
    api.reads("cards.values(field) -> values", "The different values that they have.", |run, [cards, field]| {
        let mut values = Items::new();
        for card in run.items(cards) {
            let Some(value) = run.field(card, field as usize)? else { continue };
            values.extend_from_slice(run.values_in(field, &value));
        }
        let values = run.list(&values)?;
        run.distinct(values, NONE)
    });
    api.reads("cards.owned_by(seats) -> same", "Those of a seat, or of any of several.", |run, [cards, seats]| {
        let seats = run.seat_set(seats);
        run.keep(cards, |run, card| seats & crate::table::only(run.owner(card)) != 0)
    });
    api.reads("cards.having(ids) -> same", "Those to which such a card is attached.", |run, [cards, ids]| {
        run.hosts(cards, ids, true)
    });
    api.reads("cards.without(ids) -> same", "Those to which no such card is attached.", |run, [cards, ids]| {
        run.hosts(cards, ids, false)
    });
    api.reads("cards.bare -> same", "Those with nothing attached.", |run, [cards]| {
        run.keep(cards, |run, card| run.table.attached_to(card).next().is_none())
    });
    api.reads("cards.attached -> cards", "The cards attached to them.", |run, [cards]| {
        let hosts = run.scratch.marks.of(run.heap.get(&cards));
        let is_on_one = |&card: &Value| matches!(run.table.place(card), Place::On(host) if hosts.contains(host));
        let attached: Items = run.table.attached.iter().copied().filter(is_on_one).collect();
        run.list(&attached)
    });
    api.reads(
        "cards.older_than(card) -> same",
        "Those that reached their place before it reached its own.",
        |run, [cards, card]| {
            let arrived = run.piece(card)?.arrived;

            run.keep(cards, |run, card| {
                run.table.pieces.get(card as usize).is_some_and(|piece| piece.arrived < arrived)
            })
        },
    );
    api.also_reads(aspects::ZONES);
}

fn properties(api: &mut Api) {
    api.topic = "One card";
    api.reads("card.owner -> seat", "Whose it is. It can be set.", |run, [card]| Ok(run.owner(card)));
    api.reads("card.holder -> seat", "The seat in whose zone or on whose board it lies.", |run, [card]| {
        Ok(run.holder(run.table.place(card)))
    });
    api.also_reads(aspects::ZONES);
    api.reads("card.cell -> cell", "Where it, or its host, lies.", |run, [card]| {
        Ok(run.table.cell_of(card).unwrap_or(NONE))
    });
    api.reads("card.host -> card", "The card that it is attached to.", |run, [card]| {
        Ok(if let Place::On(host) = run.table.place(card) { host } else { NONE })
    });
    api.reads("card.has(ability) -> bool", "Whether it has the ability.", |run, [card, ability]| {
        let abilities = run.required_field(card, field::ABILITIES)?;
        Ok(run.heap.get(&abilities).contains(&ability).into())
    });
}

fn verbs(api: &mut Api) {
    api.topic = "Moving cards";
    api.changes(
        "cards.move_to(zone)",
        "On top of the zone. A seat's zone that is not in play makes them that seat's.",
        |run, [cards, zone]| run.move_list(cards, Place::Zone(zone), 0),
    );
    api.changes("cards.move_to(cell)", "Into the cell, with what is attached.", |run, [cards, cell]| {
        run.move_list(cards, Place::Cell(cell), 0)
    });
    api.changes("cards.move_under(zone)", "To the bottom of the zone.", |run, [cards, zone]| {
        run.move_list(cards, Place::Zone(zone), UNDER)
    });
    api.changes(
        "cards.attach_to(host: card)",
        "They travel with the host within play, and are discarded when it goes anywhere else.",
        |run, [cards, host]| run.move_list(cards, Place::On(host), 0),
    );
    api.changes(
        "cards.detach()",
        "They wait in `pending`, still in play, to be put somewhere else.",
        |run, [cards]| run.move_list(cards, Place::Zone(run.rules.known_zones.pending), 0),
    );
    api.changes(
        "cards.discard()",
        "Each to its owner's `discard`, or the shared one; with neither, out of the game.",
        |run, [cards]| {
            let cards = run.items(cards);
            run.discard(&cards).map(|()| NONE)
        },
    );
    api.changes("cards.destroy()", "Out of the game.", |run, [cards]| run.move_list(cards, Place::Nowhere, 0));
    api.changes("cards.show_to(seats)", "The seats know them until they are shuffled.", |run, [cards, seats]| {
        let seats = run.seat_set(seats);
        run.items(cards).into_iter().try_for_each(|card| run.show_to(card, seats)).map(|()| NONE)
    });
    api.changes(
        "seats.draw(count: number) -> cards",
        "From each one's `deck` to its `hand`; what is left, once any `reshuffle` is used up too.",
        |run, [seats, count]| {
            let mut drawn = Items::new();
            for seat in run.items(seats) {
                drawn.extend(run.draw(seat, count)?);
            }
            run.list(&drawn)
        },
    );
    api.add(
        Effect::Random,
        "zone.shuffle()",
        "Mixes it, and hides it from those who cannot see into it.",
        |run, [zone]| {
            run.shuffle(zone);
            Ok(NONE)
        },
    );
    api.changes(
        "zone.create(models) -> cards",
        "New copies of cards, named by id or taken from `pool`.",
        |run, [zone, models]| run.create(models, 1, &[Place::Zone(zone)], NONE),
    );
    api.changes("zone.create(models, copies: number) -> cards", "So many of each.", |run, [zone, models, copies]| {
        run.create(models, copies, &[Place::Zone(zone)], NONE)
    });
    api.changes(
        "card.create(models) -> cards",
        "New copies attached to the card, for its owner.",
        |run, [host, models]| run.create(models, 1, &[Place::On(host)], run.owner(host)),
    );
    api.changes(
        "cells.create(models) -> cards",
        "New copies in each cell, for the board's holder if it has one.",
        |run, [cells, models]| run.create_in(cells, models, NONE),
    );
    api.changes(
        "cells.create(models, owner: seat) -> cards",
        "New copies in each cell, for a seat.",
        |run, [cells, models, owner]| run.create_in(cells, models, owner),
    );
}

impl Run<'_> {
    pub(in crate::engine) fn zone_cards(&mut self, zone: Value) -> Outcome {
        let cards = &self.table.zones[zone as usize];

        self.steps -= cards.len() as i64 / 16;
        let list = self.heap.put(cards);
        self.bounded(list)
    }

    fn owner(&self, card: Value) -> Value {
        self.table.pieces.get(card as usize).map_or(NONE, |piece| piece.owner)
    }

    fn move_list(&mut self, cards: Value, to: Place, depth: usize) -> Outcome {
        let cards = self.items(cards);
        self.move_cards(&cards, to, depth).map(|()| NONE)
    }

    fn create_in(&mut self, cells: Value, models: Value, owner: Value) -> Outcome {
        let places: smallvec::SmallVec<[Place; 2]> =
            self.heap.get(&cells).iter().map(|&cell| Place::Cell(cell)).collect();
        self.create(models, 1, &places, owner)
    }

    /// A field's value as a list, whether it holds one value or several.
    fn values_in<'v>(&'v self, field: Value, value: &'v Value) -> &'v [Value] {
        match self.rules.fields[field as usize].ty.item() {
            Some(_) => self.heap.get(value),
            None => std::slice::from_ref(value),
        }
    }

    /// Keeps the cards whose field passes. One that lacks the field is tested with `None`.
    #[inline]
    fn keep_by(&mut self, cards: Value, field: Value, test: impl Fn(&Self, Option<Value>) -> bool) -> Outcome {
        let (target, declared) = (Target::Field(field as usize), &self.rules.fields[field as usize]);
        if declared.role == Role::Printed && !(declared.modified && self.may_be_modified(target)) {
            return self.keep(cards, |run, card| test(run, run.face(card).value(field as usize)));
        }
        let mut kept = Items::new();
        for card in self.items(cards) {
            let value = self.field(card, field as usize)?;
            kept.extend(test(self, value).then_some(card));
        }
        self.list(&kept)
    }

    fn matching(&mut self, cards: Value, field: Value, wanted: Value, sense: bool) -> Outcome {
        self.charge(self.heap.get(&cards).len() * self.heap.get(&wanted).len() / 64)?;
        let is_list = self.rules.fields[field as usize].ty.item().is_some();
        if let (&[only], false) = (self.heap.get(&wanted), is_list) {
            return self.keep_by(cards, field, |_, value| (value == Some(only)) == sense);
        }
        let wanted = self.items(wanted);
        let is_wanted = |own: &Value| wanted.iter().any(|wanted| wanted == own);
        self.keep_by(cards, field, |run, value| {
            let matches = |value| if is_list { run.heap.get(&value).iter().any(is_wanted) } else { is_wanted(&value) };
            value.is_some_and(matches) == sense
        })
    }

    fn between(&mut self, cards: Value, field: Value, least: Option<Value>, most: Option<Value>) -> Outcome {
        let rank = |value| self.rank(field as usize, value);
        let range = least.map_or(Value::MIN, rank)..=most.map_or(Value::MAX, rank);
        self.keep_by(cards, field, |run, value| {
            value.is_some_and(|value| range.contains(&run.rank(field as usize, value)))
        })
    }

    fn hosts(&mut self, cards: Value, ids: Value, sense: bool) -> Outcome {
        self.charge(self.table.attached.len() * self.heap.get(&ids).len() / 16)?;
        let is_such =
            |&&card: &&Value| self.face(card).value(field::ID).is_some_and(|id| self.heap.get(&ids).contains(&id));
        let host = |&card: &Value| if let Place::On(host) = self.table.place(card) { Some(host) } else { None };
        let hosts: Items = self.table.attached.iter().filter(is_such).filter_map(host).collect();
        self.scratch.marks.of(&hosts);
        self.keep(cards, |run, card| run.scratch.marks.contains(card) == sense)
    }
}
