//! A board for the page to draw, with its routes, edges and corners among its cells. Lengths are in cells.

use serde_json::{Value as Json, json};

use super::painter::Painter;
use super::spots::cell_spot;
use crate::game::view::{BoardView, Datum, Ground, Pointer, WordView};
use crate::render::{Area, CELL_WIDTH, CellSite, Xy, place_name};
use crate::rules::Ruleset;
use crate::rules::maps::Stratum;
use crate::table::geometry::Grid;
use crate::table::ids::{Cell, Seat, Thing};

pub(super) fn is_declared(rules: &Ruleset, board: &BoardView) -> bool {
    board.id.stratum(rules) == Stratum::Main
}

fn in_cells(length: f32) -> f64 {
    (f64::from(length / CELL_WIDTH) * 1000.).round() / 1000.
}

fn point((x, y): Xy) -> [f64; 2] {
    [x, y].map(in_cells)
}

fn area(area: Area) -> [f64; 4] {
    [area.x, area.y, area.width, area.height].map(in_cells)
}

impl Painter<'_> {
    pub(super) fn board(&self, board: &BoardView) -> Json {
        let (rules, declared) = (self.rules, board.id.declared(self.rules));
        let (grid, mut cells) = match declared.shape.grid {
            Grid::Square => ("square", board.id.cells(rules).collect()),
            Grid::Hex => ("hex", board.id.cells(rules).collect()),
            Grid::Map => ("map", board.id.cells(rules).collect()),
            Grid::Open => ("open", self.cells_of_open_board(board)),
        };
        cells.extend(board.id.cells_between(rules));
        let underlay = self.look.underlay_area(rules, board.id);
        let bounds = self.look.chart(rules, board.id).bounds(rules, cells.iter().copied());
        let bounds = bounds.into_iter().chain(underlay).reduce(Area::union);
        json!({
            "name": declared.name,
            "number": board.id.index(),
            "holder": board.id.holder(rules).map(Seat::index),
            "grid": grid,
            "color": self.look.board_color(rules, board.id.index()).to_string(),
            "bounds": area(bounds.unwrap_or(Area::sized(CELL_WIDTH, CELL_WIDTH))),
            "upside_down": self.me.is_some_and(|me| self.look.is_upside_down_for(rules, board.id, me)),
            "underlay": underlay.map(area),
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
        for word in self.asked.iter().flat_map(|asked| &asked.words).flat_map(WordView::choices) {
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

    /// A variable of a cell: its name and its value in words.
    fn note(&self, name: &str, value: &Datum) -> Option<Json> {
        let (index, _, var) = self.rules.vars.get_full(name)?;
        let words = self.look.variable_in_words(self.rules, value, &var.ty)?;
        (!self.rules.cues.stand_for(index)).then(|| json!([self.rules.say(&name.replace('_', " ")), words]))
    }

    fn cell(&self, cell: Cell) -> Json {
        let (rules, look) = (self.rules, self.look.cell(self.rules, cell));
        let CellSite { at, width, ends } = self.look.chart(rules, cell.board()).site(rules, cell);
        let notes = self.layout.notes_on(rules, cell);
        let form = match cell.board().stratum(rules) {
            Stratum::Main if cell.shape(rules).grid == Grid::Map => Some("place"),
            Stratum::Main => None,
            Stratum::Routes => Some("route"),
            Stratum::Edges => Some("edge"),
            Stratum::Corners => Some("corner"),
        };
        let name = if form == Some("place") { place_name(rules, cell) } else { cell.name_on_its_board(rules) };
        json!({
            "spot": cell_spot(rules, cell),
            "name": name,
            "word": cell.name(rules),
            "form": form,
            "at": point(at),
            "width": in_cells(width),
            "ends": ends.map(|ends| ends.map(point)),
            "facts": self.look.cell_facts(rules, cell),
            "mark": rules.say(&look.label),
            "symbol": look.symbol,
            "color": if look.is_clear { "transparent".into() } else { look.color.to_string() },
            "ink": look.color.mix(look.color.ink(), 0.6).to_string(),
            "name_ink": look.color.starkest_ink().to_string(),
            "cards": self.cards(self.layout.cards_in(Ground::Cell(cell))),
            "notes": Json::from_iter(notes.iter().filter_map(|(name, value)| self.note(name, value))),
            "last": self.sitting.trail.last_cells.contains(&cell),
        })
    }
}
