//! The table as one viewer may see it, for the page to draw.
//!
//! Nothing here counts pieces or decisions, as either would give hidden things away.

use serde_json::{Value as Json, json};

use super::boards::is_declared;
use super::cues::CuePainter;
use super::painter::Painter;
use super::question::{self, Pointing};
use super::{Sitting, Stage};
use crate::content::spec::Wins;
use crate::diagnostic::{Diagnostic, Error};
use crate::game::view::{
    Detail, LineKind, ScoreColumn, ScoreView, Sentence, Showing, StoryLine, TeamView, View, Viewer,
};
use crate::render::Look;
use crate::rules::Ruleset;
use crate::table::ids::{Seat, Seats, Thing};

/// How much a viewer is told of what went wrong.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Trust {
    /// Nothing that could tell of a hidden card.
    Player,
    /// The script's line too. This is whoever sits at a server that no other machine can reach.
    Designer,
    /// The seed and the moves too, and every link.
    Host,
}

pub(crate) fn scene(sitting: &Sitting, number: u32, viewer: Viewer, trust: Trust) -> Json {
    let (game, record, rules) = (&sitting.game, &sitting.record, &*sitting.game.rules);
    let look = &sitting.kit.look;
    let view = game.seen_by(viewer);
    let seat = |seat: Seat| {
        let chair = &record.seats[seat.index()];
        let name = record.name(seat.index());
        // A name that a person gave is not translated.
        let name = if chair.name.is_empty() { rules.say(&name) } else { name };
        json!({ "name": name, "bot": chair.bot, "choosing": chair.choosing, "out": view.is_out(seat) })
    };
    let mut scene = json!({
        "number": number,
        "title": rules.say(&rules.title),
        "about": rules.say(&rules.about),
        "language": language(rules),
        "edition": sitting.kit.stamp,
        "look": {
            "seats": Vec::from_iter(view.seats().map(|seat| look.seat_color(Some(seat)).to_string())),
            "inks": Vec::from_iter(view.seats().map(|seat| look.seat_color(Some(seat)).ink().to_string())),
            "table": look.felt(),
            "card_ratio": look.size.width / look.size.height,
        },
        "me": view.seat().map(Seat::index),
        "seats": Json::from_iter(view.seats().map(seat)),
        "trouble": trouble(sitting, trust),
        "fault": fault(sitting, trust),
        "has_hands": rules.known_zones.hand.is_some(),
        "links": (trust == Trust::Host).then_some(&record.keys),
    });
    // The deal is made afresh with each deck that is chosen, so nothing of it is shown until all are.
    if !sitting.is_gathering() {
        scene["play"] = play(sitting, view, trust);
    }
    scene
}

fn play(sitting: &Sitting, view: View, trust: Trust) -> Json {
    const RECENT_SHOWN: usize = 8;
    let (rules, me) = (view.rules(), view.seat());
    let (layout, look) = (view.layout(Detail::Captioned), &sitting.kit.look);
    let open = me.and_then(|seat| Some((seat, sitting.question_for(seat)?)));
    let asked = open.as_ref().and_then(|(seat, open)| open.game.seen_by(Viewer::Seat(*seat)).question(Detail::Stored));
    let painter = Painter { rules, look, me, layout: &layout, asked: asked.as_ref(), sitting };
    let cues = CuePainter { view, look, layout: &layout, shown: view.cues() };
    let is_being_played = sitting.question().is_some();
    let question = open.zip(asked.as_ref()).map(|((seat, open), asked)| {
        let pointing = Pointing { rules, look, layout: &layout, seat, question: asked };
        pointing.describe(&open)
    });
    // A seat that is asked in private cannot tell whether another is asked before it.
    let to_move = view.to_move().or(me.filter(|_| question.is_some())).filter(|_| is_being_played);
    let (score, recent) = (view.score(), Vec::from_iter(view.recent_cards().take(RECENT_SHOWN)));
    // An early answer ends it at once, or its going late would tell that an earlier seat was asked.
    let showing = view.showing().filter(|_| me.is_none_or(|seat| sitting.early_answer(seat).is_none()));
    let shown_faces = showing.iter().flat_map(|showing| &showing.cards).map(|card| card.face);
    let deadline = sitting.record.deadline.filter(|_| sitting.time_left().is_some());
    let boards = layout.boards.iter().filter(|board| is_declared(rules, board));
    let undoable = me.map(|seat| sitting.undoable(seat).map(|_| question::undo_ticket(sitting, seat)));
    let (undo, no_undo) = match undoable {
        Some(Ok(ticket)) => (Some(ticket), None),
        Some(Err(why)) => (None, Some(why.translated(rules.translation()))),
        None => (None, None),
    };
    json!({
        "boards": Json::from_iter(boards.map(|board| painter.board(board))),
        "zones": Json::from_iter(layout.zones.iter().map(|zone| painter.zone(zone))),
        "vars": Json::from_iter(layout.vars.iter().filter_map(|var| painter.var(var)).chain(cues.figures())),
        "cues": cues.marks(trust),
        "teams": Json::from_iter(view.teams().iter().map(team)),
        "columns": Json::from_iter(view.score_columns(&score).iter().map(score_column)),
        "score": score_parts(rules, score),
        "lowest_wins": rules.flow.wins == Wins::Lowest,
        "log": log(sitting, view),
        "recent": Vec::from_iter(recent.iter().map(|&face| &rules.cards[face].id)),
        "covers": painter.covers(recent.into_iter().chain(shown_faces).collect()),
        "showing": showing.as_ref().map(|showing| showing_json(rules, look, showing)),
        "to_move": to_move.map(Seat::index),
        "at_once": indexes(sitting.still_choosing()),
        "chosen": sealed_answer(sitting, view),
        "question": question,
        "undo": undo,
        "no_undo": no_undo,
        "winners": sitting.winners(),
        "over": sitting.game.is_over(),
        "why_over": view.why_over().map(|why| in_words(rules, look, &why)),
        "stopped": sitting.record.stopped,
        "deadline": deadline.and_then(|at| at.duration_since(web_time::UNIX_EPOCH).ok()).map(|at| at.as_millis()),
    })
}

/// Why the files as they now are cannot be played.
pub(crate) fn trouble(sitting: &Sitting, trust: Trust) -> Option<Json> {
    let trouble = sitting.trouble.as_ref()?;
    let stale_move = trouble.stage.stale_move().filter(|_| trust == Trust::Host);
    let headline = match (trouble.stage, stale_move) {
        (_, Some(index)) => {
            let text = sitting.record.played.moves.get(index).map_or("", |made| &made.text);
            &format!("Move {}, “{text}”, no longer holds. The last good version plays on.", index + 1)
        }
        (Stage::Load, None) => "The files have an error. The last good version plays on.",
        (Stage::SetUp, None) => "The edited game cannot be set up as this one was. The last good version plays on.",
        (Stage::Replay(_), None) => "A move no longer holds under the edited rules. The last good version plays on.",
    };
    let detail =
        if trouble.stage == Stage::Load { Some(trouble.error.to_string()) } else { detail(&trouble.error, trust) };
    let dropped = stale_move.map(|index| sitting.record.played.moves.len() - index);
    Some(json!({ "headline": headline, "detail": detail, "stale_move": stale_move, "dropped": dropped }))
}

/// The script that has failed since the last move.
pub(crate) fn fault(sitting: &Sitting, trust: Trust) -> Option<Json> {
    let error = &sitting.fault.as_ref()?.error;
    Some(json!({ "headline": "A script failed. The game stands as it was before.", "detail": detail(error, trust) }))
}

fn detail(error: &Error, trust: Trust) -> Option<String> {
    match trust {
        Trust::Player => None,
        // The notes hold the seed and every move.
        Trust::Designer => Some(error.clone().map(|fault| Diagnostic { notes: Vec::new(), ..fault }).to_string()),
        Trust::Host => Some(error.to_string()),
    }
}

fn log(sitting: &Sitting, view: View) -> Json {
    let kind = |line: &StoryLine| match line.kind {
        LineKind::Turn => "turn",
        LineKind::Move => "move",
        _ if line.is_said => "said",
        _ => "effect",
    };
    let (rules, look) = (view.rules(), &sitting.kit.look);
    let lines = view.story().into_iter().map(|line| {
        json!([kind(&line), in_words(rules, look, &line.sentence), line.mover.or(line.drawer).map(Seat::index)])
    });
    // It reads as it will once it is played, or its coming late would tell that an earlier seat was asked.
    let early = view.seat().and_then(|seat| {
        let (made, is_sealed) = (sitting.early_answer_in_words(seat)?, sitting.game.waiting()?.is_sealed);
        let line = if is_sealed {
            Sentence::new("{seat} has chosen.")
        } else {
            Sentence::new("{seat}: {move}").with("move", made)
        };
        let line = line.with("seat", seat);
        Some(json!(["move", in_words(rules, look, &line), seat.index()]))
    });
    lines.chain(early).collect()
}

fn showing_json(rules: &Ruleset, look: &Look, showing: &Showing) -> Json {
    let cards = showing.cards.iter().map(|card| {
        let printed = &rules.cards[card.face];
        json!({ "id": printed.id, "name": rules.say(&printed.name), "owner": card.owner.map(Seat::index) })
    });
    let lines = showing.lines.iter().map(|line| in_words(rules, look, &line.sentence));
    json!({ "cards": Json::from_iter(cards), "lines": Vec::from_iter(lines) })
}

/// With the look's labels for the game's fields.
pub(super) fn in_words(rules: &Ruleset, look: &Look, sentence: &Sentence) -> String {
    sentence.labelled(&|word| look.reworded(word), rules.translation())
}

/// For the page's own sentences, and for the names that it must also know in English. `None` for English.
pub(crate) fn language(rules: &Ruleset) -> Option<Json> {
    let translation = rules.translation();
    if translation.language.is_none() && translation.entries.is_empty() {
        return None;
    }
    let words = Json::from_iter(translation.entries.iter().map(|(key, entry)| (key, &*entry.text)));
    Some(json!({ "code": translation.language, "right_to_left": translation.is_right_to_left(), "words": words }))
}

/// What a seat has chosen, while it is known to wait for others.
fn sealed_answer(sitting: &Sitting, view: View) -> Option<String> {
    let seat = view.seat().filter(|_| !sitting.still_choosing().is_empty())?;
    let mut in_round = sitting.game.moves_made().skip(sitting.trail.round_began);
    let made =
        sitting.early_answer_in_words(seat).or_else(|| view.own_move(in_round.find(|&(mover, _)| mover == seat)?.1))?;
    Some(in_words(view.rules(), &sitting.kit.look, &made))
}

fn indexes(seats: Seats) -> Vec<usize> {
    seats.each().map(Seat::index).collect()
}

fn team(team: &TeamView) -> Json {
    json!({ "name": team.name, "seats": indexes(team.seats) })
}

fn score_column(column: &ScoreColumn) -> Json {
    json!({ "seat": column.seat.index(), "team": column.team.as_ref().map(team) })
}

/// Item by item. Points that depend on a hidden card are null.
fn score_parts(rules: &Ruleset, score: ScoreView) -> Json {
    let parts = rules.flow.score.iter().zip(score.parts);
    parts.map(|(part, points)| json!({ "name": part.name, "points": points })).collect()
}
