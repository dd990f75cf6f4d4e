//! Picking cards, and the verbs that move them.

use super::{Api, Effect, FieldTest};
use crate::engine::interpreter::Few;
use crate::engine::run::{Destinations, UNDER};
use crate::engine::{ListOf, Outcome, Reader, Run};
use crate::rules::columns::FaceTest;
use crate::rules::field;
use crate::table::ids::{CardId, Seat, Thing, ZoneId};
use crate::table::{Place, aspects};
use crate::value::{NONE, Value};

type CardList = ListOf<CardId>;

pub(super) fn register(api: &mut Api) {
    picking(api);
    properties(api);
    verbs(api);
}

fn picking(api: &mut Api) {
    api.topic = "Picking cards";
    api.reads("pool -> cards", "The game's cards with their copies, to `create` from.", |reader, ()| {
        Ok(reader.rules.pool)
    });
    api.reads(
        "in_play -> cards",
        "Every card on a board, attached, or in a zone that is in play; oldest first.",
        |reader, ()| reader.work.list_of(reader.table.in_play()),
    );
    api.reads(
        "zone.cards -> cards",
        "Its cards, top first. A zone serves wherever cards are wanted.",
        |reader, (zone,)| reader.work.list_of(reader.table.in_zone(zone)),
    );
    api.reads(
        "cards.where(field, values) -> same",
        "Those with the value, or with any of a list.",
        |reader, (cards, field, values)| matching(reader, cards, field, values, true),
    );
    api.reads(
        "cards.except(field, values) -> same",
        "Those with none of the values.",
        |reader, (cards, field, values)| matching(reader, cards, field, values, false),
    );
    api.reads(
        "cards.between(field: ordered_field, least: value, most: value) -> same",
        "Those in the range, both ends included.",
        |reader, (cards, field, least, most)| between(reader, cards, field, Some(least), Some(most)),
    );
    api.reads(
        "cards.at_least(field: ordered_field, value) -> same",
        "Those with the value or more.",
        |reader, (cards, field, least)| between(reader, cards, field, Some(least), None),
    );
    api.reads(
        "cards.at_most(field: ordered_field, value) -> same",
        "Those with the value or less.",
        |reader, (cards, field, most)| between(reader, cards, field, None, Some(most)),
    );
    api.reads("cards.values(field) -> values", "The different values that they have.", |reader, (cards, field)| {
        different_values(reader, cards, field)
    });
    api.reads(
        "cards.owned_by(seats) -> same",
        "Those of a seat, or of any of several.",
        |reader, (cards, seats): (CardList, _)| {
            let seats = reader.seat_set(seats);
            reader.work.keep(cards, |card| reader.table.owner(card).is_some_and(|owner| seats.contains(owner)))
        },
    );
    api.reads("cards.having(ids) -> same", "Those to which such a card is attached.", |reader, (cards, ids)| {
        hosts(reader, cards, ids, true)
    });
    api.reads("cards.without(ids) -> same", "Those to which no such card is attached.", |reader, (cards, ids)| {
        hosts(reader, cards, ids, false)
    });
    api.reads("cards.bare -> same", "Those with nothing attached.", |reader, (cards,): (CardList,)| {
        reader.work.keep(cards, |card| reader.table.is_bare(card))
    });
    api.reads("cards.attached -> cards", "The cards attached to them.", |reader, (hosts,): (CardList,)| {
        let table = reader.table;
        if table.attached().is_empty() {
            return Ok(CardList::EMPTY);
        }
        let attached = reader.work.list_of(table.attached())?;
        reader.work.mark(hosts);
        reader.work.keep_marked(attached, true, |card| table.host(card).map_or(NONE, CardId::value))
    });
    api.reads(
        "cards.older_than(card) -> same",
        "Those that have been in their place longer than this card has been in its own.",
        |reader, (cards, card): (CardList, CardId)| {
            let arrived = reader.piece(card)?.arrived;
            reader.work.keep(cards, |card| reader.table.piece(card).is_some_and(|piece| piece.arrived < arrived))
        },
    )
    .also_reads(aspects::ZONES);
}

fn properties(api: &mut Api) {
    api.topic = "One card";
    api.reads("card.owner -> seat", "Whose it is. It can be set.", |reader, (card,)| Ok(reader.table.owner(card)));
    api.reads("card.holder -> seat", "The seat in whose zone or on whose board it lies.", |reader, (card,)| {
        Ok(reader.holder(reader.table.place(card)))
    })
    .also_reads(aspects::ZONES);
    api.reads("card.zone -> zone", "The zone that it lies in, or `()`.", |reader, (card,)| {
        Ok(if let Place::Zone(zone) = reader.table.place(card) { Some(zone) } else { None })
    })
    .also_reads(aspects::ZONES);
    api.reads("card.cell -> cell", "Where it, or its host, lies.", |reader, (card,)| Ok(reader.table.cell_of(card)));
    api.reads("card.host -> card", "The card that it is attached to.", |reader, (card,)| Ok(reader.table.host(card)));
    api.reads("card.has(ability) -> bool", "Whether it has the ability.", |reader, (card, ability)| {
        let abilities = ListOf::of(reader.required_field(card, field::ABILITIES)?);
        Ok(reader.work.position_of(abilities, ability).is_some())
    });
}

fn verbs(api: &mut Api) {
    api.topic = "Moving cards";
    api.changes(
        "cards.move_to(zone)",
        "Puts them on top of the zone. If that is a seat's zone and not in play, the seat becomes their owner.",
        |run, (cards, zone)| move_all(run, cards, Place::Zone(zone), 0),
    );
    api.changes(
        "cards.move_to(zone, position: number)",
        "Puts them under that many of the zone's other cards. 0 is on top.",
        |run, (cards, zone, position): (CardList, _, Value)| {
            let cards = run.work.copy(cards);
            run.insert_cards(&cards, zone, usize::try_from(position.max(0)).unwrap_or(UNDER))
        },
    );
    api.changes("cards.move_to(cell)", "Into the cell, with what is attached.", |run, (cards, cell)| {
        move_all(run, cards, Place::Cell(cell), 0)
    });
    api.changes("cards.move_under(zone)", "To the bottom of the zone.", |run, (cards, zone)| {
        move_all(run, cards, Place::Zone(zone), UNDER)
    });
    api.changes(
        "cards.attach_to(host: card)",
        "Attaches them. They move with the host while it stays in play, and are discarded when it goes anywhere else.",
        |run, (cards, host)| move_all(run, cards, Place::On(host), 0),
    );
    api.changes(
        "cards.detach()",
        "They wait in `pending`, still in play, to be put somewhere else.",
        |run, (cards,)| move_all(run, cards, Place::Zone(run.rules.known_zones.pending), 0),
    );
    api.changes(
        "cards.discard()",
        "Puts each in its owner's `discard`, or in the shared one. If there is neither, it leaves the game.",
        |run, (cards,): (CardList,)| {
            let cards = run.work.copy(cards);
            run.discard(&cards)
        },
    );
    api.changes(
        "cards.destroy()",
        "Out of the game. A script that still holds one can bring it back by moving it.",
        |run, (cards,)| move_all(run, cards, Place::Nowhere, 0),
    );
    api.changes(
        "seats.pass_round(zone: zone_name)",
        "Each one's cards in that zone go to the next seat of the list.",
        |run, (seats, zone)| run.pass_round(seats, zone),
    );
    api.changes(
        "seats.draw(count: number) -> cards",
        "Each seat draws from `deck` into `hand`. If too few cards are left, even after a `reshuffle`, it draws those.",
        |run, (seats, count): (ListOf<Seat>, Value)| {
            let mut drawn = Few::new();
            for seat in run.work.copy(seats) {
                drawn.extend(run.draw(seat, count)?);
            }
            run.work.list(drawn)
        },
    );
    api.does(
        Effect::Random,
        "zone.shuffle()",
        "Mixes it, and hides it from those who cannot see into it.",
        |run, (zone,): (ZoneId,)| {
            run.shuffle(zone);
            Ok(())
        },
    );
    api.changes(
        "zone.create(models) -> cards",
        "New copies of cards, named by id or taken from `pool`.",
        |run, (zone, models)| run.create(models, 1, Destinations::One(Place::Zone(zone)), None),
    );
    api.changes("zone.create(models, copies: number) -> cards", "So many of each.", |run, (zone, models, copies)| {
        run.create(models, copies, Destinations::One(Place::Zone(zone)), None)
    });
    api.changes(
        "card.create(models) -> cards",
        "Makes new cards, attached to this one. Its owner owns them.",
        |run, (host, models)| run.create(models, 1, Destinations::One(Place::On(host)), run.table.owner(host)),
    );
    api.changes(
        "cells.create(models) -> cards",
        "Makes new cards in each cell. If the board is a seat's, that seat owns them.",
        |run, (cells, models)| run.create(models, 1, Destinations::Cells(cells), None),
    );
    api.changes(
        "cells.create(models, owner: seat) -> cards",
        "Makes new cards in each cell, which this seat owns.",
        |run, (cells, models, owner)| run.create(models, 1, Destinations::Cells(cells), Some(owner)),
    );
}

fn move_all(run: &mut Run, cards: CardList, to: Place, depth: usize) -> Outcome<()> {
    if let &[only] = run.work.heap.get(&cards.0) {
        return run.move_cards(&[CardId::of(only)], to, depth);
    }
    let cards = run.work.copy(cards);
    run.move_cards(&cards, to, depth)
}

#[inline(always)]
fn keep_by(reader: &mut Reader, cards: CardList, field: usize, test: FieldTest) -> Outcome<CardList> {
    let (rules, table) = (reader.rules, reader.table);
    match test.of_faces(reader, field)? {
        // Each arm is a loop of its own, with no test of which it is inside.
        Some(test @ FaceTest::AnyOf { .. }) => reader.work.keep(cards, |card| test.passes(rules.face_of(table, card))),
        Some(test) => reader.work.keep(cards, |card| test.passes(rules.face_of(table, card))),
        None => keep_one_by_one(reader, cards, field, test),
    }
}

#[inline(never)]
fn keep_one_by_one(reader: &mut Reader, cards: CardList, field: usize, test: FieldTest) -> Outcome<CardList> {
    let mut kept = Few::new();
    reader.work.budget.spend(reader.work.len(cards) / 4);
    for index in 0..reader.work.len(cards) {
        let card = reader.work.nth(cards, index);
        if test.passes(reader, card, field)? {
            kept.push(card);
        }
    }
    reader.work.list_of(&kept)
}

/// The cards whose field has one of the values, or has none, as `wanted` says.
pub(in crate::engine) fn matching(
    reader: &mut Reader,
    cards: CardList,
    field: usize,
    values: ListOf,
    wanted: bool,
) -> Outcome<CardList> {
    let count = reader.work.len(values);
    reader.work.budget.charge(count / 4 + reader.work.len(cards) * (count.max(1) - 1) / 64)?;
    keep_by(reader, cards, field, FieldTest::OneOf { values: values.0, wanted })
}

fn between(
    reader: &mut Reader,
    cards: CardList,
    field: usize,
    least: Option<Value>,
    most: Option<Value>,
) -> Outcome<CardList> {
    keep_by(reader, cards, field, FieldTest::between(reader.rules, field, least, most))
}

fn different_values(reader: &mut Reader, cards: CardList, field: usize) -> Outcome<ListOf> {
    let is_list = reader.rules.fields[field].ty.item().is_some();
    let mut values = Few::new();
    for card in reader.work.copy(cards) {
        match reader.field(card, field)? {
            Some(list) if is_list => values.extend_from_slice(reader.items(&list)),
            value => values.extend(value),
        }
        reader.work.allow_length(values.len())?;
    }
    let values = reader.work.list_of(&values)?;
    reader.work.distinct(values)
}

/// The cards to which one with such an id is attached, or to which none is, as `wanted` says.
fn hosts(reader: &mut Reader, cards: CardList, ids: ListOf, wanted: bool) -> Outcome<CardList> {
    let (rules, table) = (reader.rules, reader.table);
    reader.work.budget.spend(table.attached().len() / 4);
    reader.glance_at_each(table.attached().iter().copied(), field::ID);
    reader.work.mark(ids);
    let is_such =
        |card: &CardId| rules.printed(table, *card).value(field::ID).is_some_and(|id| reader.work.marks.contains(id));
    let hosts: Few<_> = table.attached().iter().copied().filter(is_such).filter_map(|card| table.host(card)).collect();
    reader.work.marks.of(hosts);
    reader.work.keep_marked(cards, wanted, CardId::value)
}
