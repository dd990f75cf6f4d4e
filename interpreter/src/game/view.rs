//! All that one viewer may know, shaped as `given` is.

use serde_json::{Map, Value as Json, json};

use super::Game;
use crate::content::spec::Per;
use crate::diagnostic::Result;
use crate::engine::Run;
use crate::engine::log::Viewer;
use crate::rules::held;
use crate::rules::types::Type;
use crate::table::{Note, seat_name};
use crate::value::{DECIMAL_ONE, NONE, Value};

/// One variable of the game, of a seat or of a cell.
pub(crate) struct Reading {
    /// As `given` names it.
    pub name: String,
    pub var: usize,
    pub holder: Value,
    pub value: Value,
}

impl Game {
    /// All that a seat may know: `vars`, `zones`, `cells` and `log`. A hidden card is `{}`.
    pub fn view(&self, seat: &str) -> Result<Json> {
        Ok(self.view_for(Viewer::Seat(self.seat_named(seat)?)))
    }

    pub(crate) fn view_for(&self, viewer: Viewer) -> Json {
        let (rules, table, run) = (&*self.rules, &self.table, &mut self.inspect());
        let vars: Map<_, _> =
            readings(run).into_iter().map(|r| (r.name, value(run, r.value, &rules.vars[r.var].ty, viewer))).collect();
        let cards =
            |cards: &mut dyn Iterator<Item = Value>| Json::from_iter(cards.map(|shown| card(run, shown, viewer)));
        let with_attached = |&card: &Value| std::iter::once(card).chain(attachments(run, card));
        let zones = zones(run)
            .map(|zone| (rules.zone_name(zone), cards(&mut table.zones[zone as usize].iter().flat_map(with_attached))));
        let mut cells = Map::new();
        for first in table.boards.iter().flat_map(|board| &board.cards) {
            let name = table.cell_of(*first).map(|cell| rules.cell_name(cell)).unwrap_or_default();
            if let Json::Array(stack) = cells.entry(name).or_insert(json!([])) {
                stack.extend(with_attached(first).map(|shown| card(run, shown, viewer)));
            }
        }
        let log: Vec<_> = self.log.iter().filter_map(|entry| entry.read(viewer)).collect();
        json!({ "vars": vars, "zones": Map::from_iter(zones), "cells": cells, "log": log })
    }
}

/// The zones of the seats that are at the table, the shared ones, and `pending` if it holds anything.
pub(crate) fn zones<'r>(run: &'r Run) -> impl Iterator<Item = Value> + 'r {
    (0..run.rules.zones.len() as Value).filter(|&zone| {
        let is_idle = zone == run.rules.known_zones.pending && run.table.zones[zone as usize].is_empty();
        run.rules.zones[zone as usize].holder < run.table.players as Value && !is_idle
    })
}

/// What is attached to a card, and to those.
pub(crate) fn attachments(run: &Run, host: Value) -> Vec<Value> {
    run.table.attached_to(host).flat_map(|card| std::iter::once(card).chain(attachments(run, card))).collect()
}

/// Every variable, but of a cell's only those that have been set.
pub(crate) fn readings(run: &mut Run) -> Vec<Reading> {
    let rules = run.rules;
    let mut named = Vec::new();
    for (var, (name, declared)) in rules.vars.iter().enumerate() {
        let set_cell =
            |note: &Note| if let Note::Cell { cell, var: of } = *note { (of == var).then_some(cell) } else { None };
        match declared.per {
            Per::Seat => named.extend(run.table.seats().map(|seat| (held(seat, name), var, seat))),
            Per::Cell => named.extend(
                run.table.notes.keys().filter_map(set_cell).map(|c| (format!("{}.{name}", rules.cell_name(c)), var, c)),
            ),
            _ => named.push((name.to_string(), var, 0)),
        }
    }
    named
        .into_iter()
        .filter_map(|(name, var, holder)| Some(Reading { name, var, holder, value: run.var(var, holder).ok()? }))
        .collect()
}

/// The variables that do not hold what they start with.
pub(crate) fn changed_readings(run: &mut Run) -> Vec<Reading> {
    let mut readings = readings(run);
    readings.retain(|reading| match &run.rules.vars[reading.var] {
        var if var.ty.depth() > 0 => run.heap.get(&reading.value) != run.heap.get(&var.start),
        var => reading.value != var.start,
    });
    readings
}

/// A card's variables that have been set, and the arguments that it keeps: each a field and its value.
pub(crate) fn card_vars<'r>(run: &'r Run, card: Value) -> impl Iterator<Item = (usize, Value)> + 'r {
    let own = run.table.notes.range(Note::Card { card, field: 0 }..=Note::Card { card, field: usize::MAX });
    own.filter_map(|(note, &value)| if let Note::Card { field, .. } = *note { Some((field, value)) } else { None })
}

fn card(run: &Run, card: Value, viewer: Viewer) -> Json {
    let mut shown = card_name(run, card, viewer);
    if let Some(keys) = shown.as_object_mut().filter(|keys| !keys.is_empty()) {
        let field = |(field, held): (usize, Value)| {
            (run.rules.fields[field].name.to_string(), value(run, held, &run.rules.fields[field].ty, viewer))
        };
        keys.extend(card_vars(run, card).map(field));
    }
    shown
}

fn card_name(run: &Run, card: Value, viewer: Viewer) -> Json {
    let owner = run.table.pieces.get(card as usize).map(|piece| piece.owner).filter(|&owner| owner != NONE);
    if viewer.is_among(run.knowers(card)) {
        json!({ "card": run.face(card).id, "owner": owner.map(seat_name) })
    } else {
        json!({})
    }
}

pub(crate) fn value(run: &Run, shown: Value, ty: &Type, viewer: Viewer) -> Json {
    match ty {
        thing if thing.is_thing() && shown == NONE => Json::Null,
        Type::Bool => json!(shown != 0),
        Type::Number => json!(shown),
        Type::Decimal if shown % DECIMAL_ONE == 0 => json!(shown / DECIMAL_ONE),
        Type::Decimal => json!(shown as f64 / DECIMAL_ONE as f64),
        Type::Card(_) => card_name(run, shown, viewer),
        Type::Text(_) => json!(run.text(shown)),
        Type::List(item) => run.heap.get(&shown).iter().map(|&shown| value(run, shown, item, viewer)).collect(),
        Type::Record(members) => {
            let member = |((name, ty), &shown): (&(String, Type), _)| (name.clone(), value(run, shown, ty, viewer));
            Json::Object(members.iter().zip(run.heap.get(&shown)).map(member).collect())
        }
        _ => json!(run.show(shown, ty)),
    }
}
