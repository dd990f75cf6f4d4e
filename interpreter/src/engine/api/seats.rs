//! Seats, questions, signals and the end of the game.

use super::{Api, Effect};
use crate::engine::log::Kind;
use crate::engine::{Run, fault};
use crate::table::{Place, aspects};
use crate::value::{Items, NONE, Value};

pub(super) fn register(api: &mut Api) {
    api.topic = "Seats";
    api.reads("seats -> seats", "Every seat, from `p1`, out or not.", |run, []| {
        run.list(&run.table.seats().collect::<Items>())
    });
    api.reads("seats.playing -> seats", "Those that are not out.", |run, [seats]| {
        run.keep(seats, |run, seat| run.table.is_playing(seat))
    });
    api.reads("seat.next -> seat", "The next seat that is not out.", |run, [seat]| {
        Ok(run.table.playing_from(seat + 1).next().unwrap_or(seat))
    });
    api.reads("seat.previous -> seat", "The one before that is not out.", |run, [seat]| {
        Ok(run.table.playing_from(seat).next_back().unwrap_or(seat))
    });
    api.reads("seat.others -> seats", "The other seats that are not out, from the next.", |run, [seat]| {
        run.list(&run.table.playing_from(seat).filter(|&other| other != seat).collect::<Items>())
    });
    api.reads("seat.index -> number", "0 for `p1`.", |_, [seat]| Ok(seat));
    api.reads("seat.score -> number", "The total of the ruleset's `score`, as the table stands.", |run, [seat]| {
        run.score(seat)
    });
    api.reads("seat.cards -> cards", "All that it owns in play, in `pending` and in seats' zones.", |run, [seat]| {
        run.steps -= run.table.pieces.len() as i64 / 8;
        let is_held = |&card: &Value| {
            let (piece, pending) = (&run.table.pieces[card as usize], Place::Zone(run.rules.known_zones.pending));
            piece.owner == seat && (piece.in_play || piece.place == pending || run.holder(piece.place) != NONE)
        };
        let cards: Items = (0..run.table.pieces.len() as Value).filter(is_held).collect();
        run.list(&cards)
    });
    api.also_reads(aspects::ZONES);
    api.reads(
        "seat.deck_list -> cards",
        "The cards of the list that it brought, to `create`; empty if it brought none.",
        |run, [seat]| run.list(&run.table.deck_lists.get(seat as usize).cloned().unwrap_or_default()),
    );
    api.changes("seats.eliminate()", "They are out, and are asked nothing more.", |run, [seats]| {
        run.items(seats).into_iter().for_each(|seat| run.eliminate(seat));
        Ok(NONE)
    });

    api.topic = "Questions";
    api.add(
        Effect::Asks,
        "seat.act(actions) -> action",
        "Asks for one of the actions, carries it out, and gives its name.",
        |run, [seat, actions]| run.act(seat, actions),
    );
    api.add(
        Effect::Asks,
        "seats.act_together(actions)",
        "Asks each in secret, then carries out the moves in seat order.",
        |run, [seats, actions]| run.act_together(seats, actions).map(|()| NONE),
    );
    api.reads("seat.can(actions) -> bool", "Whether one of the actions has a legal move.", |run, [seat, actions]| {
        let question = run.action_question(seat, actions, false)?;
        Ok((run.table.is_playing(seat) && !run.some_moves(&question, 1)?.is_empty()).into())
    });
    api.add(
        Effect::Asks,
        "seat.choose(verb: text, options) -> item",
        "Asks for one of them; the move is the verb and the choice.",
        |run, [seat, verb, options, ty]| {
            let options = run.items(options);
            Ok(run.choose(seat, verb, &options, run.shown_type(ty), false)?.unwrap_or(NONE))
        },
    );
    api.add(
        Effect::Asks,
        "seat.choose_any(verb: text, options) -> same",
        "Asks for one at a time, until `done`.",
        |run, [seat, verb, options, ty]| run.choose_any(seat, verb, options, Value::MAX, run.shown_type(ty)),
    );
    api.add(
        Effect::Asks,
        "seat.choose_any(verb: text, options, most: number) -> same",
        "The same, but stops at so many.",
        |run, [seat, verb, options, most, ty]| run.choose_any(seat, verb, options, most, run.shown_type(ty)),
    );

    api.topic = "The game";
    api.reads("game.turn -> number", "How many turns have begun.", |run, [_]| Ok(run.table.turn.into()));
    api.also_reads(aspects::TURN);
    api.reads("game.active -> seat", "The seat whose turn it is.", |run, [_]| Ok(run.table.active_seat));
    api.also_reads(aspects::TURN);
    api.changes("seat.go_next()", "The next turn is this seat's; if it is out, the next seat's.", |run, [seat]| {
        run.table.next_seat = seat;
        Ok(NONE)
    });
    api.changes(
        "raise(name: signal_name, payload) -> bool",
        "Lets cards answer and hear a signal; false if it was cancelled.",
        |run, [signal, payload]| {
            let values = run.items(payload);
            run.raise(signal as usize, &values, &[]).map(Value::from)
        },
    );
    api.changes("raise(name: signal_name) -> bool", "The same, for a signal that carries nothing.", |run, [signal]| {
        run.raise(signal as usize, &[], &[]).map(Value::from)
    });
    api.changes("signal.cancel()", "No more seats are asked, and no more triggers run.", |run, [_]| {
        *run.cancelled
            .last_mut()
            .ok_or_else(|| fault("no signal is being raised", "cancel in a trigger or a reaction"))? = true;
        Ok(NONE)
    });
    api.changes("finish() -> never", "Stops every script, runs `ending`, and lets the scores decide.", |run, []| {
        Err(run.finish(None, NONE))
    });
    api.changes(
        "finish(reason: text) -> never",
        "The same, with a few words for the log and for reports.",
        |run, [reason]| Err(run.finish(None, reason)),
    );
    api.changes("finish(winners: seats) -> never", "Names the winners; `[]` is a draw.", |run, [winners]| {
        Err(run.finish(Some(run.seat_set(winners)), NONE))
    });
    api.changes("finish(winners: seats, reason: text) -> never", "Names both.", |run, [winners, reason]| {
        Err(run.finish(Some(run.seat_set(winners)), reason))
    });
    api.changes("say(text)", "Adds a line to every seat's log.", |run, [text]| {
        run.steps -= run.text(text).len() as i64 / 4;
        run.say(|run| vec![run.text(text).into()]);
        Ok(NONE)
    });
    // The checker also hands over the file and line.
    api.add(
        Effect::Prints,
        "debug(anything)",
        "Prints a value with its file and line, for the designer alone.",
        |run, [value, ty, place]| {
            run.steps -= 200;
            run.record(Kind::Debug, |run| {
                vec![format!("{}: {}", run.text(place), run.show(value, run.shown_type(ty))).into()]
            });
            Ok(NONE)
        },
    );
}

impl<'a> Run<'a> {
    pub(super) fn shown_type(&self, index: Value) -> &'a crate::rules::types::Type {
        &self.rules.shown_types[index as usize]
    }
}
