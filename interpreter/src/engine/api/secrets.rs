//! Showing and hiding.

use super::Api;
use crate::engine::log::Voice;
use crate::engine::{ListOf, Outcome, Run};
use crate::table::aspects;
use crate::table::ids::{CardId, Seat, Seats};

pub(super) fn register(api: &mut Api) {
    api.topic = "Secrets";
    cards(api);
    variables(api);
    api.changes("seats.tell(text)", "Adds a line to these seats' logs alone.", |run, (seats, text)| {
        let seats = seat_set(run, seats);
        run.tell(Voice::Told, seats, text)
    });
}

fn cards(api: &mut Api) {
    api.changes("cards.show_to(seats)", "The seats know them until they are shuffled.", |run, (cards, seats)| {
        let seats = seat_set(run, seats);
        each_card(run, cards, |run, card| run.show_to(card, seats))
    });
    api.changes(
        "cards.hide_from(seats)",
        "The seats forget them, and they stay face down for those seats.",
        |run, (cards, seats)| {
            let seats = seat_set(run, seats);
            each_card(run, cards, |run, card| run.hide_from(card, seats))
        },
    );
    api.reads("cards.face_up -> same", "Those that `hide_from` has not turned face down.", |reader, (cards,)| {
        let table = reader.table;
        reader.work.keep(cards, |card: CardId| !table.veiled_from(card).overlaps(table.seated()))
    })
    .also_reads(aspects::ZONES);
    api.changes("cards.reveal(field: printed_field)", "Everyone learns this one field.", |run, (cards, field)| {
        each_card(run, cards, |run, card| run.reveal_field(card, field, Seats::EVERYONE))
    });
    api.changes("cards.reveal(field: printed_field, to: seats)", "Some seats do.", |run, (cards, field, seats)| {
        let seats = seat_set(run, seats);
        each_card(run, cards, |run, card| run.reveal_field(card, field, seats))
    });
    api.changes(
        "cards.reveal_which(field: printed_field, value)",
        "Everyone learns which of them have the value, and that the others do not.",
        |run, (cards, field, value): (ListOf<CardId>, _, _)| {
            let cards = run.work.copy(cards);
            run.reveal_which(&cards, field, value)
        },
    );
}

/// The game is its own holder, 0, which serves as the list of itself.
fn variables(api: &mut Api) {
    const UNTIL_SET: &str = "Everyone sees the variable until it is next set.";
    for signature in ["seats.reveal(variable)", "game.reveal(variable)", "cells.reveal(variable)"] {
        api.changes(signature, UNTIL_SET, |run, (holders, var)| reveal(run, holders, var, Seats::EVERYONE));
    }
    for signature in
        ["seats.reveal(variable, to: seats)", "game.reveal(variable, to: seats)", "cells.reveal(variable, to: seats)"]
    {
        api.changes(signature, "Some seats do.", |run, (holders, var, seats)| {
            let seats = seat_set(run, seats);
            reveal(run, holders, var, seats)
        });
    }
}

fn seat_set(run: &mut Run, seats: ListOf<Seat>) -> Seats {
    run.read(|reader| reader.seat_set(seats))
}

fn each_card(run: &mut Run, cards: ListOf<CardId>, verb: impl Fn(&mut Run, CardId) -> Outcome<()>) -> Outcome<()> {
    run.work.copy(cards).into_iter().try_for_each(|card| verb(run, card))
}

fn reveal(run: &mut Run, holders: ListOf, var: usize, seats: Seats) -> Outcome<()> {
    let holders = run.work.copy(holders);
    run.reveal_var(var, &holders, seats)
}
