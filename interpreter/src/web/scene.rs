//! The table as one viewer may see it, for the page to draw.
//!
//! Nothing here counts pieces or decisions, as either would give hidden things away. A thing is known by its
//! *spot*, which says only where it lies.

use indexmap::IndexSet;
use serde_json::{Value as Json, json};

use super::edition::pack;
use super::question;
use super::sitting::{Sitting, Stage};
use crate::content::spec::{Per, Wins};
use crate::engine::Run;
use crate::engine::log::{Kind, Viewer};
use crate::engine::moves::Asks;
use crate::game::{Game, view};
use crate::render::Now;
use crate::rules::{Role, Ruleset, Target};
use crate::table::geometry::{Grid, board_of, position};
use crate::table::{Place, Table, seat_name};
use crate::terminal::cards::{plain, state};
use crate::terminal::sight;
use crate::value::{NONE, Value};

/// The host also gets what went wrong in full.
pub(super) fn scene(sitting: &Sitting, number: u32, viewer: Viewer, is_host: bool) -> Json {
    let (game, record, rules) = (&sitting.game, &sitting.record, &*sitting.game.rules);
    let look = &sitting.edition.look;
    let me = if let Viewer::Seat(seat) = viewer { Some(seat) } else { None };
    let seat = |seat: Value| {
        let (chair, out) = (&record.seats[seat as usize], !game.table.is_playing(seat));
        json!({ "name": record.name(seat as usize), "bot": chair.bot, "choosing": chair.choosing, "out": out })
    };
    let mut scene = json!({
        "number": number,
        "title": rules.title,
        "edition": sitting.edition.stamp,
        "look": {
            "seats": Vec::from_iter(game.table.seats().map(|seat| look.seat_color(seat).to_string())),
            "card_ratio": look.size.width / look.size.height,
        },
        "me": me,
        "seats": Json::from_iter(game.table.seats().map(seat)),
        "trouble": trouble(sitting, is_host),
        "has_hands": rules.known_zones.hand.is_some(),
        "links": is_host.then_some(&record.keys),
    });
    // The deal is made afresh with each deck that is chosen, so nothing of it is shown until all are.
    if !sitting.is_gathering() {
        let mut painter = Painter { run: sight::inspect(game, viewer), sitting, viewer };
        let boards = (0..rules.boards.len()).filter(|&board| rules.boards[board].holder < game.table.players as Value);
        let deadline = record.deadline.filter(|_| sitting.time_left().is_some());
        let is_told = |seat: Value, asks: &Asks| me == Some(seat) || !matches!(asks, Asks::Reaction { .. });
        scene["play"] = json!({
            "boards": Json::from_iter(boards.map(|board| painter.board(board))),
            "zones": Json::from_iter(Vec::from_iter(view::zones(&painter.run)).into_iter().map(|z| painter.zone(z))),
            "vars": painter.vars(),
            "score": score(game, viewer),
            "lowest_wins": rules.flow.wins == Wins::Lowest,
            "log": log(game, viewer),
            "recent": recent(game, viewer),
            "to_move": sitting.question().filter(|asked| is_told(asked.seat, &asked.asks)).map(|asked| asked.seat),
            "question": me.and_then(|seat| question::describe(sitting, seat)),
            "undo": me.and_then(|seat| sitting.undoable(seat).map(|_| question::undo_ticket(sitting, seat))),
            "winners": sitting.winners(),
            "stopped": record.stopped,
            "deadline": deadline.and_then(|at| at.duration_since(std::time::UNIX_EPOCH).ok()).map(|at| at.as_millis()),
        });
    }
    scene
}

fn trouble(sitting: &Sitting, is_host: bool) -> Option<Json> {
    let trouble = sitting.trouble.as_ref()?;
    let (headline, stale_move) = match trouble.stage {
        Stage::Load => ("The files have an error. The last good version plays on.".into(), None),
        Stage::SetUp => {
            ("The edited game cannot be set up as this one was. The last good version plays on.".into(), None)
        }
        Stage::Play => ("A script failed. The game stands as it was before.".into(), None),
        Stage::Replay(index) if is_host => {
            let text = sitting.record.moves.get(index).map_or("", String::as_str);
            let (number, rest) = (index + 1, "no longer holds. The last good version plays on.");
            (format!("Move {number}, “{text}”, {rest}"), Some(index))
        }
        Stage::Replay(_) => {
            ("A move no longer holds under the edited rules. The last good version plays on.".into(), None)
        }
    };
    let detail = (is_host || trouble.stage == Stage::Load).then(|| trouble.error.to_string());
    Some(json!({ "headline": headline, "detail": detail, "stale_move": stale_move }))
}

fn log(game: &Game, viewer: Viewer) -> Json {
    let kind = |kind| match kind {
        Kind::Turn => "turn",
        Kind::Move => "move",
        _ => "effect",
    };
    game.log.iter().filter_map(|entry| Some(json!([kind(entry.kind), entry.read(viewer)?]))).collect()
}

/// The cards that the last move turned up or moved, which may be out of sight again by now.
fn recent(game: &Game, viewer: Viewer) -> Vec<&str> {
    const SHOWN: usize = 8;
    let last = game.log.iter().rposition(|entry| entry.kind == Kind::Move && entry.read(viewer).is_some());
    let since = game.log.iter().skip(last.unwrap_or(usize::MAX)).take_while(|entry| entry.kind != Kind::Turn);
    let names = IndexSet::<_>::from_iter(since.flat_map(|entry| entry.cards(viewer)));
    let id = |name: &str| Some(&*game.rules.cards.values().find(|card| &*card.name == name)?.id);
    names.into_iter().filter_map(id).take(SHOWN).collect()
}

/// Item by item. Points that depend on a hidden card are null.
fn score(game: &Game, viewer: Viewer) -> Json {
    let parts = game.rules.flow.score.iter().zip(sight::points(game, viewer));
    parts.map(|(part, points)| json!({ "name": part.name, "points": points })).collect()
}

pub(super) fn cell_spot(rules: &Ruleset, cell: Value) -> String {
    format!("cell:{}", rules.cell_name(cell))
}

/// `None` for a card that is not on the table.
pub(super) fn card_spot(rules: &Ruleset, table: &Table, card: Value) -> Option<String> {
    let among = |others: &mut dyn Iterator<Item = Value>| others.take_while(|&other| other != card).count();
    Some(match table.place(card) {
        Place::Nowhere => return None,
        Place::Zone(zone) => {
            format!("zone:{}/{}", rules.zone_name(zone), among(&mut table.zones[zone as usize].iter().copied()))
        }
        Place::Cell(cell) => format!("{}/{}", cell_spot(rules, cell), among(&mut table.cards_in(cell))),
        Place::On(host) => format!("{}/{}", card_spot(rules, table, host)?, among(&mut table.attached_to(host))),
    })
}

pub(super) fn var_spot(name: &str) -> String {
    format!("var:{name}")
}

fn seat_or_null(seat: Value) -> Option<Value> {
    (seat != NONE).then_some(seat)
}

struct Painter<'a> {
    run: Run<'a>,
    sitting: &'a Sitting,
    viewer: Viewer,
}

impl Painter<'_> {
    fn knows(&self, card: Value) -> bool {
        self.viewer.is_among(self.run.knowers(card))
    }

    fn card(&mut self, card: Value) -> Json {
        let rules = self.run.rules;
        let attached = Vec::from_iter(self.run.table.attached_to(card));
        let attached = Json::from_iter(attached.into_iter().map(|card| self.card(card)));
        let spot = card_spot(rules, &self.run.table, card);
        if !self.knows(card) {
            return json!({ "spot": spot, "attached": attached });
        }
        let (face, piece) = (self.run.face(card), self.run.table.pieces[card as usize].clone());
        let now = Now::of(&mut self.run, card);
        let fields = face.values.iter().map(|&(field, _)| field).filter(|&field| rules.fields[field].modified);
        let changes: Vec<_> = fields.filter_map(|field| self.change(card, field)).collect();
        json!({
            "spot": spot,
            "attached": attached,
            "id": face.id,
            "name": face.name,
            "text": face.text,
            "order": piece.face,
            "owner": seat_or_null(piece.owner),
            "piece": self.sitting.edition.look.is_piece(piece.face as usize),
            "shows": now.shows.clone(),
            "now": pack(now),
            "changes": changes,
            "state": state(&self.run, card, self.viewer),
            "fresh": piece.arrived > self.sitting.last_clock,
        })
    }

    /// What modifiers make of a field, and which cards changed it.
    fn change(&mut self, card: Value, field: usize) -> Option<Json> {
        let (declared, viewer) = (&self.run.rules.fields[field], self.viewer);
        let read = |run: &Run, value| plain(run, value, &declared.ty, viewer);
        let mut value = self.run.unmodified(card, field)?;
        let (printed, mut by) = (read(&self.run, value), Vec::new());
        for (cause, modifier) in self.run.modifiers_of(Target::Field(field), Some(card)) {
            let after = self.run.apply(cause, modifier, value, &[card]).ok()?;
            by.extend((read(&self.run, after) != read(&self.run, value)).then(|| self.run.face(cause).name.clone()));
            value = after;
        }
        let is_shown = !by.is_empty() && !matches!(declared.role, Role::Variable { quiet: true, .. });
        is_shown.then(|| json!({ "field": declared.name, "printed": printed, "now": read(&self.run, value), "by": by }))
    }

    fn zone(&mut self, zone: Value) -> Json {
        let rules = self.run.rules;
        let (declared, known) = (&rules.zones[zone as usize], &rules.known_zones);
        let is = |first: Option<Value>| first.is_some_and(|first| rules.zones[first as usize].name == declared.name);
        let role = match () {
            () if is(known.hand) => "hand",
            () if is(known.deck) || is(known.discard) => "pile",
            () if zone == known.pending => "pending",
            () => "spread",
        };
        let cards = Json::from_iter(self.run.table.zones[zone as usize].clone().into_iter().map(|c| self.card(c)));
        json!({ "name": declared.name, "holder": seat_or_null(declared.holder), "role": role, "cards": cards })
    }

    fn board(&mut self, board: usize) -> Json {
        let (rules, table) = (self.run.rules, &self.run.table);
        let (declared, shape) = (&rules.boards[board], &rules.boards[board].shape);
        let mut cells = shape.cells.clone();
        if shape.grid == Grid::Open {
            // An open board is drawn around its cards, and wherever the viewer may point.
            let filled = table.boards[board].cards.iter().filter_map(|&card| table.cell_of(card));
            cells.extend(filled.flat_map(|cell| shape.neighbours(cell).chain([cell])));
            let decision = self.sitting.game.decision.iter();
            let own = decision.filter(|decision| self.viewer == Viewer::Seat(decision.question.seat));
            let offered = own.flat_map(|d| &d.moves).flat_map(|known| &known.words).filter_map(|word| word.cell(table));
            cells.extend(offered.chain(self.sitting.last_cells.iter().copied()).filter(|&c| board_of(c) == board));
            cells.extend(shape.cell(board, 0, 0));
        }
        let mut cells = Vec::from_iter(cells.into_iter().map(position).filter_map(|(x, y)| shape.cell(board, x, y)));
        cells.sort_unstable();
        cells.dedup();
        let grid = match shape.grid {
            Grid::Square => "square",
            Grid::Hex => "hex",
            Grid::Open => "open",
        };
        let cells = Json::from_iter(cells.into_iter().map(|cell| self.cell(cell)));
        let (holder, color) = (seat_or_null(declared.holder), self.sitting.edition.look.board_color(rules, board));
        json!({ "name": declared.name, "holder": holder, "grid": grid, "color": color.to_string(), "cells": cells })
    }

    fn cell(&mut self, cell: Value) -> Json {
        let (rules, (x, y)) = (self.run.rules, position(cell));
        let cards = Json::from_iter(Vec::from_iter(self.run.table.cards_in(cell)).into_iter().map(|c| self.card(c)));
        let (look, mut notes) = (self.sitting.edition.look.cell(rules, cell), Vec::new());
        for (index, (name, var)) in
            rules.vars.iter().enumerate().filter(|(_, (_, var))| var.per == Per::Cell && !var.quiet)
        {
            let value = self.run.var(index, cell).unwrap_or(var.start);
            notes.push(json!([name, plain(&self.run, value, &var.ty, self.viewer)]));
        }
        json!({
            "spot": cell_spot(rules, cell),
            "name": rules.shape(cell).name(cell),
            "word": rules.cell_name(cell),
            "x": x,
            "y": y,
            "mark": look.label,
            "symbol": look.symbol,
            "color": look.color.to_string(),
            "ink": look.color.mix(look.color.ink(), 0.6).to_string(),
            "cards": cards,
            "notes": notes,
            "last": self.sitting.last_cells.contains(&cell),
        })
    }

    /// Those of the game and of the seats.
    fn vars(&mut self) -> Json {
        let (readings, run) = (view::readings(&mut self.run), &self.run);
        let shown = |reading: view::Reading| {
            let (name, var) = run.rules.vars.get_index(reading.var).filter(|(_, v)| !v.quiet && v.per != Per::Cell)?;
            let compass = self.sitting.edition.look.compasses.iter().find(|compass| compass.var == reading.var);
            let compass = compass.and_then(|c| Some(json!({ "side": c.side(reading.value)?, "symbol": c.symbol })));
            Some(json!({
                "spot": var_spot(&reading.name),
                "name": name,
                "holder": (var.per == Per::Seat).then_some(reading.holder),
                "text": plain(run, reading.value, &var.ty, self.viewer),
                "dice": var.dice.then(|| run.heap.get(&reading.value)),
                "compass": compass,
            }))
        };
        readings.into_iter().filter_map(shown).collect()
    }
}

/// A table's line in the host's list.
pub(super) fn summary(sitting: &Sitting, number: u32) -> Json {
    let (game, record) = (&sitting.game, &sitting.record);
    // Once it is over or stopped the result is the host's to know; until then the host may be a player.
    let winners = sitting.winners();
    let score = score(game, if winners.is_some() { Viewer::Referee } else { Viewer::Spectator });
    let seat = |(seat, chair): (usize, &super::sitting::Chair)| {
        let won = winners.as_ref().is_some_and(|winners| winners.contains(&seat_name(seat as Value)));
        json!({ "name": record.name(seat), "bot": chair.bot, "choosing": chair.choosing, "won": won })
    };
    json!({
        "number": number,
        "title": game.rules.title,
        "seats": Json::from_iter(record.seats.iter().enumerate().map(seat)),
        "links": record.keys,
        "score": score,
        "turn": game.table.turn,
        "over": game.decision.is_none(),
        "stopped": record.stopped,
        "trouble": trouble(sitting, true),
    })
}
