//! The table as one viewer may see it, for the page to draw.
//!
//! Nothing here counts pieces or decisions, as either would give hidden things away. A thing is known by its
//! *spot*, which says only where it lies.

use serde_json::{Value as Json, json};

use super::boards::is_declared;
use super::cues::CuePainter;
use super::kit::pack;
use super::question::{self, Pointing};
use super::{Sitting, Stage};
use crate::content::spec::Wins;
use crate::diagnostic::{Diagnostic, Error};
use crate::game::view::{
    Asked, CardView, ClueView, Datum, Detail, FieldChange, Ground, KnownCard, Layout, LineKind, QuestionView,
    ScoreColumn, ScoreView, Sentence, Showing, Spot, StoryLine, TeamView, VarHolder, VarView, View, Viewer, ZoneRole,
    ZoneView, covered_text,
};
use crate::render::{CardRow, Look, Now, edges_of, stand_at};
use crate::rules::{Role, Ruleset};
use crate::table::ids::{Cell, Seat, Seats, Thing, ZoneId};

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
        let (chair, out) = (&record.seats[seat.index()], view.is_out(seat));
        let name = record.name(seat.index());
        json!({ "name": if chair.name.is_empty() { rules.say(&name) } else { name }, "bot": chair.bot, "choosing": chair.choosing, "out": out })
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
    json!({
        "boards": Json::from_iter(layout.boards.iter().filter(|board| is_declared(rules, board)).map(|board| painter.board(board))),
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
        "undo": me.and_then(|seat| sitting.undoable(seat).ok().map(|_| question::undo_ticket(sitting, seat))),
        "no_undo": me.and_then(|seat| sitting.undoable(seat).err()).map(|why| why.translated(rules.translation())),
        "winners": sitting.winners(),
        "over": sitting.game.is_over(),
        "why_over": view.why_over().map(|why| in_words(rules, look, &why)),
        "stopped": sitting.record.stopped,
        "deadline": deadline.and_then(|at| at.duration_since(web_time::UNIX_EPOCH).ok()).map(|at| at.as_millis()),
    })
}

/// Why the files as they now are cannot be played.
pub(crate) fn trouble(sitting: &Sitting, trust: Trust) -> Option<Json> {
    let (trouble, is_host) = (sitting.trouble.as_ref()?, trust == Trust::Host);
    let (headline, stale_move) = match trouble.stage {
        Stage::Load => ("The files have an error. The last good version plays on.".into(), None),
        Stage::SetUp => {
            ("The edited game cannot be set up as this one was. The last good version plays on.".into(), None)
        }
        Stage::Replay(index) if is_host => {
            let text = sitting.record.played.moves.get(index).map_or("", |made| &made.text);
            let (number, rest) = (index + 1, "no longer holds. The last good version plays on.");
            (format!("Move {number}, “{text}”, {rest}"), Some(index))
        }
        Stage::Replay(_) => {
            ("A move no longer holds under the edited rules. The last good version plays on.".into(), None)
        }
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
    json!({ "cards": Json::from_iter(cards), "lines": Vec::from_iter(showing.lines.iter().map(|line| in_words(rules, look, &line.sentence))) })
}

/// With the look's labels for the game's fields.
pub(super) fn in_words(rules: &Ruleset, look: &Look, sentence: &Sentence) -> String {
    sentence.labelled(&|word| look.reworded(word), rules.translation())
}

/// For the page's own sentences, and for the names that it must also know in English. `None` for English.
pub(crate) fn language(rules: &Ruleset) -> Option<Json> {
    let translation = rules.translation();
    let words = translation.entries.iter().map(|(key, entry)| (key, &*entry.text));
    (translation.language.is_some() || !translation.entries.is_empty()).then(|| {
        json!({ "code": translation.language, "right_to_left": translation.is_right_to_left(), "words": Json::from_iter(words) })
    })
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

pub(super) fn cell_spot(rules: &Ruleset, cell: Cell) -> String {
    format!("cell:{}", cell.name(rules))
}

pub(super) fn card_spot(rules: &Ruleset, spot: &Spot) -> String {
    let ground = match spot.ground {
        Ground::Zone(zone) => zone_spot(rules, zone),
        Ground::Cell(cell) => cell_spot(rules, cell),
    };
    let attachments: String = spot.attachments.iter().map(|index| format!("/{index}")).collect();
    format!("{ground}/{}{attachments}", spot.position)
}

pub(super) fn zone_spot(rules: &Ruleset, zone: ZoneId) -> String {
    format!("zone:{}", zone.name(rules))
}

/// Of the gap in a row that has so many cards before it.
pub(super) fn gap_spot(rules: &Ruleset, zone: ZoneId, cards_before: usize) -> String {
    format!("gap:{}:{cards_before}", zone.name(rules))
}

pub(super) fn var_spot(name: &str) -> String {
    format!("var:{name}")
}

pub(super) struct Painter<'a> {
    pub rules: &'a Ruleset,
    pub look: &'a Look,
    pub me: Option<Seat>,
    pub layout: &'a Layout,
    /// If the viewer is to move.
    pub asked: Option<&'a QuestionView>,
    pub sitting: &'a Sitting,
}

impl Painter<'_> {
    pub fn cards(&self, cards: &[CardView]) -> Json {
        cards.iter().map(|card| self.card(card)).collect()
    }

    fn card(&self, card: &CardView) -> Json {
        let rules = self.rules;
        let (spot, mut attached) = (card_spot(rules, &card.spot), self.cards(&card.attached));
        let (owner, clues) = (card.owner.map(Seat::index), self.clues(&card.clues));
        let Some(known) = &card.known else {
            return json!({ "spot": spot, "attached": attached, "owner": owner, "clues": clues });
        };
        let edges = edges_of(rules, known.printed(rules));
        for (index, rider) in card.attached.iter().enumerate() {
            let side = rider.known.as_ref().and_then(|rider| rider.side_stood_on(rules, edges?));
            attached[index]["stands"] = json!(edges.zip(side).map(|(edges, side)| stand_at(edges, side)));
        }
        let (printed, now) = (known.printed(rules), self.look.now(rules, known));
        json!({
            "spot": spot,
            "attached": attached,
            "id": printed.id,
            "name": rules.say(&printed.name),
            "text": rules.say(&covered_text(rules, printed, &known.covered)),
            "order": known.face,
            "owner": owner,
            "clues": clues,
            "open_clues": self.clues(&card.open_clues),
            "face_down": card.is_face_down,
            "piece": self.look.is_piece(known.face),
            "shows": now.shows.as_deref().map(|shows| rules.say(shows)),
            "now": pack(now),
            "changes": Json::from_iter(known.changes.iter().filter_map(|change| self.change(change))),
            "state": self.state(known, known.notable_vars(rules)),
            "tags": self.state(known, known.vars_beyond_its_pose(rules)),
            "angle": rules.kinds[printed.kind].turning.as_ref().map(|turning| turning.degrees(known.rotation(rules))),
            "sides": edges.map(|edges| edges.sides.len()),
            "fresh": known.arrived > self.sitting.trail.last_clock,
        })
    }

    /// Variables of a card, each as in `damage 2` or `wounded`.
    fn state<'v>(&self, card: &KnownCard, vars: impl Iterator<Item = (&'v str, &'v Datum)>) -> Vec<String> {
        let rules = self.rules;
        let in_words = |(name, value): (&str, &Datum)| {
            let mut fields = card.vars.iter().map(|&(field, _)| &rules.fields[field]);
            let (ty, name) = (
                &fields.find(|field| &*field.name == name)?.ty,
                rules.say(&self.look.reworded(name).replace('_', " ")),
            );
            Some(match self.look.variable_in_words(rules, value, ty) {
                Some(words) => format!("{name} {words}").trim_end().into(),
                None if *value == Datum::Bool(false) => rules.translation().say_with("not {name}", &name),
                None => rules.translation().say_with("no {name}", &name),
            })
        };
        vars.filter_map(in_words).collect()
    }

    fn clues(&self, clues: &[ClueView]) -> Json {
        let rules = self.rules;
        let in_words = |values: &[Datum]| Vec::from_iter(values.iter().map(|value| value.plain(rules)));
        let clue = |clue: &ClueView| {
            let color = clue.is.first().and_then(|value| self.look.value_color(rules, clue.field, value));
            json!({
                "text": clue.plain(rules),
                "field": self.look.reworded(&rules.fields[clue.field].name),
                "is": in_words(&clue.is),
                "not": in_words(&clue.is_not),
                "color": color.map(|color| color.to_string()),
                "ink": color.map(|color| color.ink().to_string()),
            })
        };
        clues.iter().map(clue).collect()
    }

    /// How to draw the cards that are named by their faces alone: the recent ones, and those that a reaction would
    /// answer. Whatever a zone might cover stays covered, unless a copy lies open on the table.
    fn covers(&self, mut faces: Vec<usize>) -> Json {
        let rules = self.rules;
        if let Some(Asked::Reaction { values, .. }) = self.asked.map(|asked| &asked.asked) {
            faces.extend(values.iter().filter_map(Datum::face));
        }
        let in_zones = self.layout.zones.iter().flat_map(|zone| &zone.cards);
        let on_boards = self.layout.boards.iter().flat_map(|board| board.stacks.values().flatten());
        let lying = in_zones.chain(on_boards).filter_map(|card| card.known.as_ref());
        let cover = |face: usize| {
            let is_open = |field| lying.clone().any(|known| known.face == face && !known.covered.contains(&field));
            let fields = rules.cards[face].values.iter().map(|&(field, _)| field);
            let covered = fields.filter(|&field| rules.fields[field].is_covered && !is_open(field)).collect();
            Some((&*rules.cards[face].id, pack(Now { covered, ..Now::default() })?))
        };
        faces.into_iter().filter_map(cover).collect()
    }

    /// What modifiers make of a field, and which cards changed it.
    fn change(&self, change: &FieldChange) -> Option<Json> {
        let (rules, field) = (self.rules, &self.rules.fields[change.field]);
        if change.by.is_empty() || matches!(field.role, Role::Variable { quiet: true, .. }) {
            return None;
        }
        Some(json!({
            "field": field.name,
            "printed": rules.say(&change.before.plain(rules)),
            "now": rules.say(&change.now.plain(rules)),
            "by": Vec::from_iter(change.by.iter().map(|&face| rules.say(&rules.cards[face].name))),
        }))
    }

    fn zone(&self, zone: &ZoneView) -> Json {
        let role = match zone.id.role(self.rules) {
            ZoneRole::Hand => "hand",
            ZoneRole::Deck | ZoneRole::Discard => "pile",
            ZoneRole::Pending => "pending",
            ZoneRole::Other => "spread",
        };
        let (rules, declared) = (self.rules, zone.id.declared(self.rules));
        json!({
            "spot": zone_spot(rules, zone.id),
            "name": declared.name,
            "holder": declared.holder.map(Seat::index),
            "team": zone.team(rules),
            "mine": self.me.is_some_and(|me| declared.holders.contains(me)),
            "role": role,
            "open": zone.lies_open_to(rules, self.me),
            "blind": !zone.lies_open_to(rules, declared.holder),
            "only_top": declared.only_top,
            "public": zone.lies_open_to(rules, None),
            "in_play": declared.in_play,
            "form": self.look.zone_form(rules, zone.id, zone.numbered_among(rules)),
            "among": zone.numbered_among(rules),
            "row": self.look.rows.iter().find(|row| row.lays_out(rules, zone.id)).map(|row| self.row(row, zone)),
            "cards": self.cards(&zone.cards),
        })
    }

    fn row(&self, row: &CardRow, zone: &ZoneView) -> Json {
        let captions = zone.cards.iter().map(|card| row.caption_of(self.rules, card.known.as_ref()?));
        json!({
            "plain": row.is_plain(),
            "gaps": Vec::from_iter((0..=zone.cards.len()).map(|before| gap_spot(self.rules, zone.id, before))),
            "captioned": row.caption.as_deref().map(|field| self.look.reworded(field)),
            "captions": Vec::from_iter(captions),
            "ends": Vec::from_iter(row.ends.iter().map(|end| self.rules.say(end))),
        })
    }

    /// `None` for one that is not worth showing, or that is drawn on its cell.
    fn var(&self, var: &VarView) -> Option<Json> {
        let (rules, declared) = (self.rules, var.declared(self.rules));
        let holder = match var.holder {
            _ if !var.is_worth_showing(rules) || rules.cues.stand_for(var.index) => return None,
            VarHolder::Cell(_) => return None,
            VarHolder::Game => None,
            VarHolder::Seat(seat) => Some(seat),
        };
        let text = self.look.variable_in_words(rules, &var.value, &declared.ty);
        let text = text.or(declared.dice.then(String::new))?;
        let is_secret = var.value == Datum::Secret;
        let shown_dice = || if is_secret { json!([null]) } else { var.value.to_json(rules) };
        Some(json!({
            "spot": var_spot(&var.name),
            "name": var.own_name(rules),
            "holder": holder.map(Seat::index),
            "team": var.team(rules),
            "mine": self.me.is_some_and(|me| var.is_held_by(rules, me)),
            "text": text,
            "dice": declared.dice.then(shown_dice),
            "compass": self.compass(var),
        }))
    }

    fn compass(&self, var: &VarView) -> Option<Json> {
        let compass = self.look.compasses.iter().find(|compass| compass.var == var.index)?;
        let Datum::Text(direction) = &var.value else { return None };
        Some(json!({ "side": compass.side(direction)?, "symbol": compass.symbol }))
    }
}
