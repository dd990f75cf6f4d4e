//! The audit of twins: two games that differ only in what a seat cannot know must look the same from that seat.

use crate::bots::Bot;
use crate::content::spec::SeenBy;
use crate::diagnostic::{Diagnostic, Span};
use crate::engine::log::{Entry, Log, Viewer, Voice};
use crate::engine::moves::{Choice, Question};
use crate::engine::{Engine, FreshDeal, Run, Stop};
use crate::game::readings::{VarHolder, readings};
use crate::game::view::Detail;
use crate::game::{Game, STREAM_OF_PLAYERS};
use crate::rules::Ruleset;
use crate::rules::types::Type;
use crate::table::ids::{Seat, Seats, Thing};
use crate::table::rng::Rng;
use crate::table::{Note, Table};
use crate::value::{NONE, Value};

const TWINS: u64 = 3;
const KEEP_SECRETS_OUT: &str =
    "let `when` and `args` read only what the seat knows, and test the secret in the `effect`";

/// Of the seat to move: its view, its score, its moves and the refusals of some others.
pub(crate) fn decision_differs(game: &Game) -> Option<Diagnostic> {
    let seat = game.waiting()?.seat;
    let has_secrets = game.rules.secrecy.goes_beyond_zones()
        || game.table.cards().any(|card| !game.table.seen_by(card).contains(seat));
    if !has_secrets {
        return None;
    }
    (0..TWINS).find_map(|number| {
        let mut table = game.table.clone();
        scramble(&game.rules, &mut table, &game.table, seat, number);
        compare(game, &twin_at(game, table)?, seat)
    })
}

/// The game with another table under the same question. `None` if its scripts fail there, as it may never arise.
fn twin_at(game: &Game, table: Table) -> Option<Game> {
    let mut twin = game.clone();
    twin.standings = Run::standings(&game.rules, Engine::Rhai, &table, None).ok()?;
    twin.table = table;
    let question = &game.decision.as_ref()?.question;
    twin.decision.as_mut()?.moves = twin.read(|reader| reader.some_moves(question, crate::limits::LEGAL_MOVES)).ok()?;
    Some(twin)
}

fn compare(game: &Game, twin: &Game, seat: Seat) -> Option<Diagnostic> {
    let (view, other) = (game.seen_by(Viewer::Seat(seat)), twin.seen_by(Viewer::Seat(seat)));
    let (moves, others) = (game.moves(), twin.moves());
    if moves != others {
        let lacks = |own: &[String], others: &[String]| own.iter().position(|text| !others.contains(text));
        let (example, within) = match (lacks(&moves, &others), lacks(&others, &moves)) {
            (Some(place), _) => (place, game),
            (None, Some(place)) => (place, twin),
            // They differ only in their order.
            (None, None) => (0, game),
        };
        let example = &within.decision.as_ref()?.moves[example];
        let fault = Diagnostic::error("leak", format!("{seat} can tell a secret from its legal moves"))
            .note(format!("`{}` is legal or not by something that {seat} has not seen", within.spell(example)))
            .help(KEEP_SECRETS_OUT);
        return Some(Diagnostic { span: source_of(game, example.choice), ..fault });
    }
    let part = if view.layout(Detail::Captioned) != other.layout(Detail::Captioned) {
        "table"
    } else if view.score() != other.score() {
        "score"
    } else if view.question(Detail::Stored) != other.question(Detail::Stored) || view.asking() != other.asking() {
        "question"
    } else {
        return refusals_differ(game, twin, seat);
    };
    Some(
        Diagnostic::error("leak", format!("the {part} that {seat} sees depends on a secret"))
            .help("this is a fault in Cardwright"),
    )
}

/// The first script that decides whether a move is legal.
fn source_of(game: &Game, choice: Choice) -> Option<Span> {
    let Choice::Action(action) = choice else { return None };
    let play = &game.rules.actions[action].play;
    let script = play.conditions.first().copied().or(Some(play.arguments.last()?.from))?;
    Some(game.rules.scripts[script].source.span.clone())
}

/// Each action by itself, and with each card that the seat sees in its own zones.
fn refusals_differ(game: &Game, twin: &Game, seat: Seat) -> Option<Diagnostic> {
    const CARDS_TRIED: usize = 8;
    let (rules, table) = (&game.rules, &game.table);
    let own = table.in_zones().filter(|(zone, _)| zone.holder(rules) == Some(seat)).flat_map(|(_, cards)| cards);
    let seen = own.filter(|&&card| table.seen_by(card).contains(seat)).take(CARDS_TRIED);
    let words = Vec::from_iter(seen.map(|&card| &*rules.printed(table, card).id).chain([""]));
    let mut texts = rules.actions.keys().flat_map(|verb| words.iter().map(move |word| format!("{verb} {word}")));
    let refusal =
        |game: &Game, text: &str| (game.find(text).err().map(|error| error.to_string()), game.reason_against(text));
    let text = texts.find(|text| refusal(game, text) != refusal(twin, text))?;
    let fault = Diagnostic::error("leak", format!("{seat} can tell a secret from why `{}` is refused", text.trim()));
    Some(fault.help(KEEP_SECRETS_OUT))
}

/// A line of the log that the last move gave a seat, and that says more than the table does. `before` is the game
/// without that move.
pub(crate) fn log_differs(before: &Game, game: &Game) -> Option<(Seat, String)> {
    let mover = game.history.last()?.seat;
    [mover, Seat::at((mover.index() + 1) % game.table.players())].into_iter().find_map(|seat| {
        let viewer = Viewer::Seat(seat);
        if game.is_over() || game.news.iter().any(|entry| entry.voice == Voice::Told && entry.is_for(viewer)) {
            return None;
        }
        let known = known_at_either_end(before, game, seat);
        let (table, lines) = after_last_move(before, game, seat, |_| {})?;
        (0..TWINS).find_map(|number| {
            let (other, others) =
                after_last_move(before, game, seat, |table| scramble(&game.rules, table, &known, seat, number))?;
            let (line, _) = lines.iter().zip(&others).find(|(line, other)| line != other)?;
            let seen = |table: &Table| {
                let mut standing = game.clone();
                standing.table = table.clone();
                standing.seen_by(viewer).layout(Detail::Stored)
            };
            let is_own_words =
                game.news.iter().any(|entry| entry.voice == Voice::Said && entry.read(viewer).as_ref() == Some(line));
            (is_own_words && lines.len() == others.len() && seen(&table) == seen(&other)).then(|| (seat, line.clone()))
        })
    })
}

/// The table before the move, with all that the seat learns by the move as known.
fn known_at_either_end(before: &Game, game: &Game, seat: Seat) -> Table {
    let (mut known, seats) = (before.table.clone(), Seats::only(seat));
    for card in before.table.cards() {
        if game.rules.knowers_of_field(&game.table, card, crate::rules::field::ID).contains(seat)
            || game.news.iter().any(|entry| entry.shows(Viewer::Seat(seat), card))
        {
            known.show(card, seats);
        }
    }
    known
}

/// Makes the last move again on a table that `change` has been shown first. Gives the table and the seat's log.
fn after_last_move(
    before: &Game,
    game: &Game,
    seat: Seat,
    change: impl Fn(&mut Table),
) -> Option<(Table, Vec<String>)> {
    let mut last = game.history.last();
    let mut player = |run: &mut Run, _: &Question| {
        let made = last.take().ok_or(Stop::Asked)?;
        change(&mut run.table);
        run.log = Some(Log::new(false));
        Ok(made.chosen.clone())
    };
    before.resume(&mut player, |run, outcome| {
        let read = |entry: &Entry| entry.read(Viewer::Seat(seat));
        let lines = run.log.iter().flat_map(|log| &log.entries).filter_map(read).collect();
        matches!(outcome, Err(Stop::Asked)).then(|| (run.as_it_stands().0, lines))
    })
}

/// Whether a bot's move owes anything to what its seat cannot know.
pub(crate) fn bot_differs(game: &Game) -> Option<Diagnostic> {
    let seat = game.decision.as_ref().filter(|decision| decision.moves.len() > 1)?.question.seat;
    let [one, other] = Bot::Greedy
        .in_twins(game, &mut Rng::stream(game.setup.seed, STREAM_OF_PLAYERS))?
        .map(|chosen| game.spell(&chosen));
    (one != other).then(|| {
        Diagnostic::error("leak", format!("a bot at {seat} goes by something that it has not seen"))
            .note(format!("it plays `{one}`, and `{other}` in a game that looks just the same"))
            .help("keep each secret in a hidden card, or in a variable with `seen_by`")
    })
}

/// Changes on `table` all that the seat does not know on `known`, which has the same cards.
fn scramble(rules: &Ruleset, table: &mut Table, known: &Table, seat: Seat, number: u64) {
    let mut rng = Rng::stream(number, STREAM_OF_PLAYERS);
    FreshDeal::new(rules, known, seat, rng.split()).lay_on(rules, table);
    let mut run = Run::new(rules, Engine::Rhai, known);
    for reading in run.read(readings) {
        let var = &rules.vars[reading.var];
        if var.seen_by == SeenBy::All || run.read(|reader| reading.is_known_to(reader, Viewer::Seat(seat))) {
            continue;
        }
        let slot = var.slot + reading.holder.value() as usize;
        let held = if let Type::Table(entry) = &var.ty { &entry.1 } else { var.ty.scalar() };
        let mut other = |value: Value| other_value(rules, known, value, held, var.start, &mut rng);
        match reading.holder {
            VarHolder::Cell(cell) => _ = table.set_note(Note::Cell { cell, var: reading.var }, other(reading.value)),
            _ if !var.is_list() => _ = table.set_scalar(reading.var, slot, other(reading.value)),
            _ => {
                // A table is stored as one item of its own, and then each key and its value. Only the values change.
                let (first, step) = if matches!(var.ty, Type::Table(_)) { (2, 2) } else { (0, 1) };
                let mut items = known.list(slot).to_vec();
                items.iter_mut().skip(first).step_by(step).for_each(|item| *item = other(*item));
                table.set_list(reading.var, slot, &items);
            }
        }
    }
}

/// One that is near, so that it is likely to be one that the rules allow.
fn other_value(rules: &Ruleset, table: &Table, value: Value, ty: &Type, start: Value, rng: &mut Rng) -> Value {
    match ty {
        Type::Bool => 1 - value,
        Type::Number => value.saturating_add([-2, -1, 1, 2][rng.below(4)]).max(value.min(1)),
        Type::Seat if value != NONE => rng.below(table.players()) as Value,
        Type::Text(Some(domain)) => {
            let values = &rules.domains[*domain].values;
            values.get_index(rng.below(values.len().max(1))).copied().unwrap_or(value)
        }
        Type::Text(None) if start >= 0 && value != start => start,
        Type::Text(None) => rng.below(rules.texts.len()) as Value,
        _ => value,
    }
}
