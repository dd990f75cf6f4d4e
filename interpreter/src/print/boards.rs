//! Fixed boards on as many pages as they need, and the pieces that stand on them, to the same scale.

use std::sync::Arc;

use super::sheets::HAIRLINE;
use super::{Job, Paper, Sheets};
use crate::diagnostic::Diagnostic;
use crate::game::view::held_by;
use crate::limits;
use crate::render::{Area, Color, Drawing, Emphasis, Now, Rich, Typesetting};
use crate::table::geometry::Grid;
use crate::table::ids::{BoardId, Thing};

const MARGIN: f32 = 10.;
const HEADING: f32 = 10.;
/// A cell is as large as lets its board fit one page, within these widths.
const CELL_WIDTHS: (f32, f32) = (15., 40.);
const USUAL_CELL: f32 = 25.;
const PIECE_GAP: f32 = 2.;

fn room(paper: Paper) -> Area {
    let mut room = paper.area().inset(MARGIN, MARGIN);
    room.take_top(HEADING);
    room
}

impl Job<'_> {
    /// Millimetres across and down for a cell of a board that is drawn with this view.
    pub(super) fn cell_size(&self, board: usize, view: Area, paper: Paper) -> (f32, f32) {
        let holds_cards = !(0..self.rules.cards.len()).any(|card| self.look.is_piece(card));
        let (card, room) = (self.finish.size, room(paper));
        let width = match self.look.cell_size(self.rules, board) {
            Some(width) => width,
            None if holds_cards && self.rules.boards[board].shape.grid == Grid::Square => {
                return (card.width, card.height);
            }
            None if holds_cards => card.width.hypot(card.height) * 0.9,
            None => (100. * (room.width / view.width).min(room.height / view.height))
                .floor()
                .clamp(CELL_WIDTHS.0, CELL_WIDTHS.1),
        };
        (width, width)
    }

    /// Each fixed board, with its size in millimetres.
    pub(super) fn boards(&self, paper: Paper) -> Vec<(usize, Drawing, Area)> {
        let wanted = (0..self.rules.boards.len()).filter(|_| self.selection.boards);
        let drawn = |board| {
            let (across, down) = self.cell_size(board, self.look.board(self.rules, board, 1., true)?.view, paper);
            let drawing = self.look.board(self.rules, board, down / across, self.finish.save_ink)?;
            let size = Area::sized(drawing.view.width * across / 100., drawing.view.height * across / 100.);
            Some((board, drawing, size))
        };
        wanted.filter_map(drawn).collect()
    }

    fn titled(&self, paper: Paper, title: &str) -> Drawing {
        let (mut page, title) =
            (paper.blank(), Rich::new(&format!("{}: ", self.rules.title), Emphasis::BOLD).and(title, Emphasis::PLAIN));
        let heading = paper.area().inset(MARGIN, MARGIN).take_top(HEADING - 3.);
        self.look.write(&mut page, &title, heading, Typesetting::left(4., Color::INK));
        page
    }

    pub(super) fn board_pages(&mut self, sheets: &Sheets) -> Vec<Drawing> {
        let (room, mut pages) = (room(sheets.paper), Vec::new());
        for (board, drawing, size) in self.boards(sheets.paper) {
            let (name, drawing) = (BoardId::at(board).name(self.rules), Arc::new(drawing));
            let parts = |whole: f32, most: f32| (whole / most - 0.001).ceil().max(1.) as usize;
            let (columns, rows) = (parts(size.width, room.width), parts(size.height, room.height));
            if columns * rows > limits::BOARD_PAGES {
                let message = format!("the board `{name}` is left out, as it would take {} pages", columns * rows);
                let help =
                    format!("give it a smaller `cell_size` in the look; a board may take {}", limits::BOARD_PAGES);
                self.warnings.push(Diagnostic::warning("limit", message).help(help));
                continue;
            }
            let (width, height) = (size.width / columns as f32, size.height / rows as f32);
            for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
                let part = format!(", row {} of {rows}, part {} of {columns}", row + 1, column + 1);
                let mut page =
                    self.titled(sheets.paper, &format!("{name}{}", if columns * rows > 1 { &part } else { "" }));
                let mut window = Drawing::new(Area::new(column as f32 * width, row as f32 * height, width, height));
                window.inset(drawing.clone(), size);
                let place = Area::around(room.centre(), width, height);
                page.inset(window, place);
                if columns * rows > 1 {
                    page.stroke(place.rounded(0.), Color::GREY, HAIRLINE);
                }
                pages.push(page);
            }
        }
        pages
    }

    /// Each different piece with the name of its file, its width, and how many there are. They are cut from
    /// the smallest cell, so that they fit every board.
    pub(super) fn pieces(&self, paper: Paper) -> Vec<(String, Drawing, f32, usize)> {
        let (rules, look) = (self.rules, self.look);
        let cell = |board| Some(self.cell_size(board, look.board(rules, board, 1., true)?.view, paper).0);
        let cell = (0..rules.boards.len()).filter_map(cell).reduce(f32::min).unwrap_or(USUAL_CELL);
        let mut all = Vec::new();
        for pieces in &self.selection.pieces {
            let mut drawing = look.piece(rules, pieces.card, pieces.owner, &Now::default(), self.finish.save_ink);
            drawing.view = drawing.view.square((look.piece_scale(pieces.card) + 0.12).min(1.));
            if look.is_bare(pieces.card) {
                drawing.stroke(drawing.view.inset(0.5, 0.5).rounded(8.), Color::GREY, 0.6);
            }
            let name = held_by(pieces.owner, &rules.cards[pieces.card].id);
            let width = drawing.view.width * cell / 100.;
            all.push((name, drawing, width, pieces.count));
        }
        for compass in look.compasses.iter().filter(|_| self.selection.boards) {
            all.push((format!("_{}", compass.symbol), look.marker(compass), cell * 0.7, 1));
        }
        all
    }

    pub(super) fn piece_pages(&self, sheets: &Sheets) -> Vec<Drawing> {
        let mut pieces = self.pieces(sheets.paper);
        // Rows of one size waste no paper, and take straight cuts.
        pieces.sort_by(|a, b| b.2.total_cmp(&a.2));
        let (mut pages, mut rest, mut row) = (Vec::new(), Area::sized(0., 0.), Area::sized(0., 0.));
        for (_, drawing, width, count) in pieces {
            let (drawing, step) = (Arc::new(drawing), width + PIECE_GAP);
            for _ in 0..count {
                if row.width < width {
                    if rest.height < width {
                        pages.push(self.titled(sheets.paper, "pieces"));
                        rest = room(sheets.paper);
                    }
                    row = rest.take_top(step);
                }
                let place = Area { width, height: width, ..row.take_left(step) };
                pages.last_mut().into_iter().for_each(|page| page.inset(drawing.clone(), place));
            }
        }
        pages
    }
}
