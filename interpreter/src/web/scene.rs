//! The table as one viewer may see it, for the page to draw.
//!
//! Nothing here counts pieces or decisions, as either would give hidden things away. A thing is known by its
//! *spot*, which says only where it lies.

use serde_json::{Value as Json, json};

use super::kit::pack;
use super::question;
use super::sitting::{Sitting, Stage};
use crate::content::spec::Wins;
use crate::diagnostic::{Diagnostic, Error};
use crate::game::view::{
    BoardView, CardView, Datum, Detail, FieldChange, Ground, Layout, LineKind, Pointer, QuestionView, Spot, VarHolder,
    VarView, View, Viewer, ZoneRole, ZoneView,
};
use crate::render::{Look, Now};
use crate::rules::{Role, Ruleset};
use crate::table::geometry::Grid;
use crate::table::ids::{Cell, Seat, Thing};

/// How much a viewer is told of what went wrong.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Trust {
    /// Nothing that could tell of a hidden card.
    Player,
    /// The script's line too. This is whoever sits at a server that no other machine can reach.
    Designer,
    /// The seed and the moves too, and every link.
    Host,
}

pub(super) fn scene(sitting: &Sitting, number: u32, viewer: Viewer, trust: Trust) -> Json {
    let (game, record, rules) = (&sitting.game, &sitting.record, &*sitting.game.rules);
    let look = &sitting.kit.look;
    let view = game.seen_by(viewer);
    let seat = |seat: Seat| {
        let (chair, out) = (&record.seats[seat.index()], view.is_out(seat));
        json!({ "name": record.name(seat.index()), "bot": chair.bot, "choosing": chair.choosing, "out": out })
    };
    let mut scene = json!({
        "number": number,
        "title": rules.title,
        "edition": sitting.kit.stamp,
        "look": {
            "seats": Vec::from_iter(view.seats().map(|seat| look.seat_color(Some(seat)).to_string())),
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
        scene["play"] = play(sitting, view);
    }
    scene
}

fn play(sitting: &Sitting, view: View) -> Json {
    const RECENT_SHOWN: usize = 8;
    let (rules, me) = (view.rules(), view.seat());
    let (layout, asked) = (view.layout(Detail::Captioned), view.question(Detail::Stored));
    let painter = Painter { rules, look: &sitting.kit.look, layout: &layout, asked: asked.as_ref(), sitting };
    let is_being_played = sitting.question().is_some();
    let question = me.zip(asked.as_ref()).filter(|_| is_being_played);
    let deadline = sitting.record.deadline.filter(|_| sitting.time_left().is_some());
    json!({
        "boards": Json::from_iter(layout.boards.iter().map(|board| painter.board(board))),
        "zones": Json::from_iter(layout.zones.iter().map(|zone| painter.zone(zone))),
        "vars": Json::from_iter(layout.vars.iter().filter_map(|var| painter.var(var))),
        "score": score(view),
        "lowest_wins": rules.flow.wins == Wins::Lowest,
        "log": log(view),
        "recent": Vec::from_iter(view.recent_cards().take(RECENT_SHOWN).map(|face| &rules.cards[face].id)),
        "to_move": view.to_move().filter(|_| is_being_played).map(Seat::index),
        "question": question.map(|(seat, asked)| question::describe(sitting, &layout, seat, asked)),
        "undo": me.and_then(|seat| sitting.undoable(seat).map(|_| question::undo_ticket(sitting, seat))),
        "winners": sitting.winners(),
        "over": sitting.game.is_over(),
        "stopped": sitting.record.stopped,
        "deadline": deadline.and_then(|at| at.duration_since(std::time::UNIX_EPOCH).ok()).map(|at| at.as_millis()),
    })
}

/// Why the files as they now are cannot be played.
pub(super) fn trouble(sitting: &Sitting, trust: Trust) -> Option<Json> {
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
pub(super) fn fault(sitting: &Sitting, trust: Trust) -> Option<Json> {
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

fn log(view: View) -> Json {
    let kind = |kind| match kind {
        LineKind::Turn => "turn",
        LineKind::Move => "move",
        _ => "effect",
    };
    view.log().into_iter().map(|line| json!([kind(line.kind), line.text])).collect()
}

/// Item by item. Points that depend on a hidden card are null.
fn score(view: View) -> Json {
    let parts = view.rules().flow.score.iter().zip(view.score().parts);
    parts.map(|(part, points)| json!({ "name": part.name, "points": points })).collect()
}

pub(super) fn cell_spot(rules: &Ruleset, cell: Cell) -> String {
    format!("cell:{}", cell.name(rules))
}

pub(super) fn card_spot(rules: &Ruleset, spot: &Spot) -> String {
    let ground = match spot.ground {
        Ground::Zone(zone) => format!("zone:{}", zone.name(rules)),
        Ground::Cell(cell) => cell_spot(rules, cell),
    };
    let attachments: String = spot.attachments.iter().map(|index| format!("/{index}")).collect();
    format!("{ground}/{}{attachments}", spot.position)
}

pub(super) fn var_spot(name: &str) -> String {
    format!("var:{name}")
}

struct Painter<'a> {
    rules: &'a Ruleset,
    look: &'a Look,
    layout: &'a Layout,
    /// If the viewer is to move.
    asked: Option<&'a QuestionView>,
    sitting: &'a Sitting,
}

impl Painter<'_> {
    fn cards(&self, cards: &[CardView]) -> Json {
        cards.iter().map(|card| self.card(card)).collect()
    }

    fn card(&self, card: &CardView) -> Json {
        let rules = self.rules;
        let (spot, attached) = (card_spot(rules, &card.spot), self.cards(&card.attached));
        let Some(known) = &card.known else { return json!({ "spot": spot, "attached": attached }) };
        let (printed, now) = (known.printed(rules), Now::of(rules, known));
        json!({
            "spot": spot,
            "attached": attached,
            "id": printed.id,
            "name": printed.name,
            "text": printed.text,
            "order": known.face,
            "owner": known.owner.map(Seat::index),
            "piece": self.look.is_piece(known.face),
            "shows": now.shows.clone(),
            "now": pack(now),
            "changes": Json::from_iter(known.changes.iter().filter_map(|change| self.change(change))),
            "state": known.state(rules),
            "fresh": known.arrived > self.sitting.trail.last_clock,
        })
    }

    /// What modifiers make of a field, and which cards changed it.
    fn change(&self, change: &FieldChange) -> Option<Json> {
        let (rules, field) = (self.rules, &self.rules.fields[change.field]);
        if change.by.is_empty() || matches!(field.role, Role::Variable { quiet: true, .. }) {
            return None;
        }
        Some(json!({
            "field": field.name,
            "printed": change.before.plain(rules),
            "now": change.now.plain(rules),
            "by": Vec::from_iter(change.by.iter().map(|&face| &rules.cards[face].name)),
        }))
    }

    fn zone(&self, zone: &ZoneView) -> Json {
        let role = match zone.id.role(self.rules) {
            ZoneRole::Hand => "hand",
            ZoneRole::Deck | ZoneRole::Discard => "pile",
            ZoneRole::Pending => "pending",
            ZoneRole::Other => "spread",
        };
        let (name, holder) = (&zone.id.declared(self.rules).name, zone.id.holder(self.rules).map(Seat::index));
        json!({ "name": name, "holder": holder, "role": role, "cards": self.cards(&zone.cards) })
    }

    fn board(&self, board: &BoardView) -> Json {
        let (rules, declared) = (self.rules, board.id.declared(self.rules));
        let (grid, cells) = match declared.shape.grid {
            Grid::Square => ("square", board.id.cells(rules).collect()),
            Grid::Hex => ("hex", board.id.cells(rules).collect()),
            Grid::Open => ("open", self.cells_of_open_board(board)),
        };
        json!({
            "name": declared.name,
            "holder": board.id.holder(rules).map(Seat::index),
            "grid": grid,
            "color": self.look.board_color(rules, board.id.index()).to_string(),
            "cells": Json::from_iter(cells.into_iter().map(|cell| self.cell(cell))),
        })
    }

    /// An open board is drawn around its cards, and wherever the viewer may point.
    fn cells_of_open_board(&self, board: &BoardView) -> Vec<Cell> {
        let mut cells = Vec::from_iter(board.id.cell_at(self.rules, 0, 0));
        for &filled in board.stacks.keys() {
            cells.push(filled);
            cells.extend(filled.neighbours(self.rules));
        }
        for word in self.asked.iter().flat_map(|asked| &asked.words) {
            if let Pointer::Cell(offered) = word.points_at {
                cells.push(offered);
            }
        }
        cells.extend(&self.sitting.trail.last_cells);
        cells.retain(|cell| cell.board() == board.id);
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    fn cell(&self, cell: Cell) -> Json {
        let (rules, look, (x, y)) = (self.rules, self.look.cell(self.rules, cell), cell.position());
        let notes = self.layout.notes_on(rules, cell);
        json!({
            "spot": cell_spot(rules, cell),
            "name": cell.name_on_its_board(rules),
            "word": cell.name(rules),
            "x": x,
            "y": y,
            "mark": look.label,
            "symbol": look.symbol,
            "color": look.color.to_string(),
            "ink": look.color.mix(look.color.ink(), 0.6).to_string(),
            "cards": self.cards(self.layout.cards_in(Ground::Cell(cell))),
            "notes": Json::from_iter(notes.iter().map(|(name, value)| json!([name, value.plain(rules)]))),
            "last": self.sitting.trail.last_cells.contains(&cell),
        })
    }

    /// `None` for one that is quiet, or that is drawn on its cell.
    fn var(&self, var: &VarView) -> Option<Json> {
        let (rules, declared) = (self.rules, var.declared(self.rules));
        let holder = match var.holder {
            _ if declared.quiet => return None,
            VarHolder::Cell(_) => return None,
            VarHolder::Game => None,
            VarHolder::Seat(seat) => Some(seat.index()),
        };
        Some(json!({
            "spot": var_spot(&var.name),
            "name": var.own_name(rules),
            "holder": holder,
            "text": var.value.plain(rules),
            "dice": declared.dice.then(|| var.value.to_json(rules)),
            "compass": self.compass(var),
        }))
    }

    fn compass(&self, var: &VarView) -> Option<Json> {
        let compass = self.look.compasses.iter().find(|compass| compass.var == var.index)?;
        let Datum::Text(direction) = &var.value else { return None };
        Some(json!({ "side": compass.side(direction)?, "symbol": compass.symbol }))
    }
}
