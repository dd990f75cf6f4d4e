//! Seats, questions, signals and the end of the game.

use super::{Api, Effect};
use crate::engine::log::{LineKind, Voice};
use crate::engine::moves::Question;
use crate::engine::{ListOf, Outcome, Reader, Run};
use crate::table::ids::{CardId, Seat, Seats, Thing};
use crate::table::{Place, aspects};
use crate::value::Value;

pub(super) fn register(api: &mut Api) {
    seats(api);
    questions(api);
    the_game(api);
}

fn seats(api: &mut Api) {
    api.topic = "Seats";
    api.reads("seats -> seats", "Every seat, from `p1`, out or not.", |reader, ()| {
        reader.work.list(reader.table.seats())
    });
    api.reads("seats.playing -> seats", "Those that are not out.", |reader, (seats,): (ListOf<Seat>,)| {
        reader.work.keep(seats, |seat| reader.table.is_playing(seat))
    });
    api.reads("seat.next -> seat", "The next seat that is not out.", |reader, (seat,)| {
        Ok(reader.table.playing_after(seat).unwrap_or(seat))
    });
    api.reads("seat.previous -> seat", "The one before that is not out.", |reader, (seat,)| {
        Ok(reader.table.playing_from(seat).next_back().unwrap_or(seat))
    });
    api.reads("seat.others -> seats", "The other seats that are not out, from the next.", |reader, (seat,)| {
        reader.work.list(reader.table.playing_from(seat).filter(|&other| other != seat))
    });
    api.reads("seat.team -> seats", "The seats of its team, itself among them, out or not.", |reader, (seat,)| {
        let team = reader.with_teammates(Seats::only(seat))?;
        reader.work.list(team.each())
    });
    api.reads(
        "seat.rivals -> seats",
        "The seats that are not out and not in its team, from the next.",
        |reader, (seat,)| {
            let team = reader.with_teammates(Seats::only(seat))?;
            reader.work.list(reader.table.playing_from(seat).filter(|&other| !team.contains(other)))
        },
    );
    api.reads("seat.index -> number", "0 for `p1`.", |_, (seat,): (Seat,)| Ok(seat.index()));
    api.reads("seat.score -> number", "The total of the ruleset's `score`, as the table stands.", |reader, (seat,)| {
        reader.score(seat)
    });
    api.reads(
        "seat.cards -> cards",
        "All that it owns in play, in `pending` and in seats' zones.",
        |reader, (seat,)| cards_of(reader, seat),
    )
    .also_reads(aspects::ZONES);
    api.reads(
        "seat.deck_list -> cards",
        "The cards of the list that it brought, to `create`; empty if it brought none.",
        |reader, (seat,)| reader.work.list_of(reader.table.deck_list(seat)),
    );
    api.changes("seats.eliminate()", "They are out, and are asked nothing more.", |run, (seats,): (ListOf<Seat>,)| {
        run.work.copy(seats).into_iter().for_each(|seat| run.eliminate(seat));
        Ok(())
    });
}

/// After the options, the checker hands over the type of one.
fn questions(api: &mut Api) {
    api.topic = "Questions";
    api.does(
        Effect::Asks,
        "seat.act(actions) -> action",
        "Asks for one of the actions, carries it out, and gives its name.",
        |run, (seat, actions)| run.act(seat, actions),
    );
    api.does(
        Effect::Asks,
        "seats.act_together(actions)",
        "Asks each in secret, then carries out the moves in seat order.",
        |run, (seats, actions)| run.act_together(seats, actions, false).map(drop),
    );
    api.does(
        Effect::Asks,
        "seats.who_will(actions) -> seats",
        "The same, but each may `pass`. Gives those that did not, in the order of the list.",
        |run, (seats, actions)| {
            let willing = run.act_together(seats, actions, true)?;
            run.work.keep(seats, |seat| willing.contains(seat))
        },
    );
    api.reads(
        "seat.can(actions) -> bool",
        "Whether one of the actions has a legal move.",
        |reader, (seat, actions)| {
            let mut question = Question::for_action(seat, None);
            reader.name_actions(actions, &mut question)?;
            Ok(reader.table.is_playing(seat) && reader.has_moves(&question, 1)?)
        },
    );
    api.does(
        Effect::Asks,
        "seat.choose(verb: text, options) -> item",
        "Asks for one of them; the move is the verb and the choice.",
        |run, (seat, verb, options, ty): (_, _, _, usize)| {
            run.choose(seat, verb, options, &run.rules.shown_types[ty], false)
        },
    );
    api.does(
        Effect::Asks,
        "seat.choose_secretly(verb: text, options) -> item",
        "The same, but the others learn neither the answer nor who is asked.",
        |run, (seat, verb, options, ty): (_, _, _, usize)| {
            run.choose(seat, verb, options, &run.rules.shown_types[ty], true)
        },
    );
    api.does(
        Effect::Asks,
        "seat.choose_any(verb: text, options) -> same",
        "Asks for one at a time, until `done`.",
        |run, (seat, verb, options, ty): (_, _, _, usize)| {
            run.choose_any(seat, verb, options, Value::MAX, &run.rules.shown_types[ty])
        },
    );
    api.does(
        Effect::Asks,
        "seat.choose_any(verb: text, options, most: number) -> same",
        "The same, but stops at so many.",
        |run, (seat, verb, options, most, ty): (_, _, _, _, usize)| {
            run.choose_any(seat, verb, options, most, &run.rules.shown_types[ty])
        },
    );
}

fn the_game(api: &mut Api) {
    api.topic = "The game";
    api.reads("game.turn -> number", "How many turns have begun.", |reader, ()| Ok(Value::from(reader.table.turn())))
        .also_reads(aspects::TURN);
    api.reads(
        "game.round -> number",
        "How many rounds have begun. One ends when every seat has had a turn.",
        |reader, ()| Ok(Value::from(reader.table.round())),
    )
    .also_reads(aspects::TURN);
    api.reads("game.ends_round -> bool", "Whether this turn is the last of its round.", |reader, ()| {
        Ok(reader.table.has_everyone_had_a_turn())
    })
    .also_reads(aspects::TURN);
    api.reads("game.active -> seat", "The seat whose turn it is.", |reader, ()| Ok(reader.table.active_seat()))
        .also_reads(aspects::TURN);
    api.changes("seat.go_next()", "The next turn is this seat's; if it is out, the next seat's.", |run, (seat,)| {
        run.table.set_next_seat(seat);
        Ok(())
    });
    api.changes(
        "raise(name: signal_name, payload) -> bool",
        "Raises a signal, so that cards can react and trigger. Gives false if one cancelled it.",
        |run, (signal, payload): (usize, ListOf)| {
            let values = run.work.copy(payload);
            run.raise(signal, &values)
        },
    );
    api.changes(
        "raise(name: signal_name) -> bool",
        "The same, for a signal that carries nothing.",
        |run, (signal,)| run.raise(signal, &[]),
    );
    api.changes("signal.cancel()", "No more seats are asked, and no more triggers run.", |run, ()| run.cancel_signal());
    api.changes("finish() -> never", "Stops every script, runs `ending`, and lets the scores decide.", |run, ()| {
        finish(run, None, None)
    });
    api.changes(
        "finish(reason: text) -> never",
        "The same, with a few words for the log and for reports.",
        |run, (reason,)| finish(run, None, Some(reason)),
    );
    api.changes("finish(winners: seats) -> never", "Names the winners; `[]` is a draw.", |run, (winners,)| {
        finish(run, Some(winners), None)
    });
    api.changes("finish(winners: seats, reason: text) -> never", "Names both.", |run, (winners, reason)| {
        finish(run, Some(winners), Some(reason))
    });
    api.changes("say(text)", "Adds a line to every seat's log.", |run, (text,): (Value,)| {
        run.tell(Voice::Said, Seats::EVERYONE, text)
    });
    // The checker also hands over the value's type, and the file and line.
    api.reads(
        "debug(anything)",
        "Prints a value with its file and line, for the designer alone.",
        |reader, (value, ty, place): (Value, usize, Value)| {
            let shown = reader.show_charged(value, &reader.rules.shown_types[ty])?;
            reader.work.budget.spend(200 + shown.len() / 8);
            reader.aside(LineKind::Debug, format!("{}: {shown}", reader.text(place)));
            Ok(())
        },
    )
    .effect = Effect::Prints;
}

fn cards_of(reader: &mut Reader, seat: Seat) -> Outcome<ListOf<CardId>> {
    let (rules, table) = (reader.rules, reader.table);
    let is_held = |card: &CardId| {
        let place = table.place(*card);
        table.is_in_play(*card)
            || place == Place::Zone(rules.known_zones.pending)
            || rules.holder_of(table, place).is_some()
    };
    reader.work.budget.spend(table.pieces().len() / 8);
    reader.work.list(table.cards().filter(|&card| table.owner(card) == Some(seat)).filter(is_held))
}

fn finish(run: &mut Run, winners: Option<ListOf<Seat>>, reason: Option<Value>) -> Outcome<()> {
    let winners = winners.map(|winners| run.read(|reader| reader.seat_set(winners)));
    Err(run.finish(winners, reason))
}
