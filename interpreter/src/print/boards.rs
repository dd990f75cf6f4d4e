//! Fixed boards on as many pages as they need, and the pieces that stand on them, to the same scale.

use std::sync::Arc;

use super::paper::{Heading, PlacedSide, PrintedPage};
use super::sheets::HAIRLINE;
use super::{Arrangement, Job, Paper, Sheets};
use crate::diagnostic::Diagnostic;
use crate::game::view::held_by;
use crate::limits;
use crate::render::{
    Area, CELL_WIDTH, Color, Drawing, Emphasis, HEXAGON_HEIGHT, Now, Rich, Typesetting, edges_of, other_side,
};
use crate::rules::maps::Stratum;
use crate::table::geometry::Grid;
use crate::table::ids::{BoardId, Thing};

const MARGIN: f32 = 10.;
const HEADING: f32 = 10.;
/// A cell is as large as lets its board fit one page, within these widths.
const LEAST_CELL: f32 = 15.;
const LARGEST_CELL: f32 = 40.;
/// On a map, in place of `LEAST_CELL`.
const LEAST_PLACE: f32 = 12.;
const USUAL_CELL: f32 = 25.;
const USUAL_TILE: f32 = 40.;
/// The share of a cell that is left for a piece on a corner, on an edge or on a part of a tile.
const SMALL_PIECE: f32 = 0.42;
const PIECE_GAP: f32 = 2.;

pub(super) struct PrintedPiece {
    /// Of its file.
    pub name: String,
    pub face: Arc<Drawing>,
    /// Its second side.
    pub back: Option<Arc<Drawing>>,
    pub width: f32,
    pub count: usize,
}

fn room(paper: Paper) -> Area {
    let mut room = paper.area().inset(MARGIN, MARGIN);
    room.take_top(HEADING);
    room
}

impl Job<'_> {
    /// Millimetres across and down for a cell of a board that is drawn with this view.
    pub(super) fn cell_size(&self, board: usize, view: Area, paper: Paper) -> (f32, f32) {
        let holds_cards = !(0..self.rules.cards.len()).any(|card| self.look.is_piece(card));
        let card = self.finish.size;
        let room = room(paper);
        let grid = self.rules.boards[board].shape.grid;
        let fitting = |width: f32, height: f32| (CELL_WIDTH * (width / view.width).min(height / view.height)).floor();
        let width = match self.look.cell_size(self.rules, board) {
            Some(width) => width,
            None if grid == Grid::Map => {
                let best = fitting(room.width, room.height).max(fitting(room.height, room.width));
                best.clamp(LEAST_PLACE, LARGEST_CELL)
            }
            None if holds_cards && grid == Grid::Square => {
                return (card.width, card.height);
            }
            None if holds_cards => card.width.hypot(card.height) * 0.9,
            None => fitting(room.width, room.height).clamp(LEAST_CELL, LARGEST_CELL),
        };
        (width, width)
    }

    /// Each fixed board, with its size in millimetres.
    pub(super) fn boards(&self, paper: Paper) -> Vec<(usize, Drawing, Area)> {
        let wanted = (0..self.rules.boards.len()).filter(|_| self.selection.boards);
        let drawn = |board| {
            let (across, down) = self.cell_size(board, self.look.board(self.rules, board, 1., true)?.view, paper);
            let drawing = self.look.board(self.rules, board, down / across, self.finish.save_ink)?;
            let size = Area::sized(drawing.view.width * across / CELL_WIDTH, drawing.view.height * across / CELL_WIDTH);
            Some((board, drawing, size))
        };
        wanted.filter_map(drawn).collect()
    }

    fn titled(&self, paper: Paper, title: &str) -> Drawing {
        let mut page = paper.blank();
        let title = Rich::new(&format!("{}: ", self.rules.title), Emphasis::BOLD).and(title, Emphasis::PLAIN);
        let heading = paper.area().inset(MARGIN, MARGIN).take_top(HEADING - 3.);
        self.look.write(&mut page, &title, heading, Typesetting::left(4., Color::INK));
        page
    }

    pub(super) fn board_pages(&mut self, sheets: &Sheets) -> Vec<PrintedPage> {
        let room = room(sheets.paper);
        let mut pages = Vec::new();
        for (board, drawing, size) in self.boards(sheets.paper) {
            let name = BoardId::at(board).name(self.rules);
            let drawing = Arc::new(drawing);
            let parts = |whole: f32, most: f32| (whole / most - 0.001).ceil().max(1.) as usize;
            let (columns, rows) = (parts(size.width, room.width), parts(size.height, room.height));
            let is_map = self.rules.boards[board].shape.grid == Grid::Map;
            let is_cut_up = columns * rows > 1;
            let fits_on_its_side = parts(size.height, room.width) == 1 && parts(size.width, room.height) == 1;
            if is_map && is_cut_up && fits_on_its_side {
                let place = Area::around(room.centre(), size.height, size.width);
                let sides = vec![PlacedSide { drawing, place, heading: Heading::Right }];
                pages.push(PrintedPage { sides, ..self.titled(sheets.paper, &name).into() });
                continue;
            }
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
                let mut page = self.titled(sheets.paper, &format!("{name}{}", if is_cut_up { &part } else { "" }));
                let mut window = Drawing::new(Area::new(column as f32 * width, row as f32 * height, width, height));
                window.inset(drawing.clone(), size);
                let place = Area::around(room.centre(), width, height);
                page.inset(window, place);
                if is_cut_up {
                    page.stroke(place.rounded(0.), Color::GREY, HAIRLINE);
                }
                pages.push(page.into());
            }
        }
        pages
    }

    /// Each different piece. They are cut from the smallest cell, so that they fit every board.
    pub(super) fn pieces(&self, paper: Paper) -> Vec<PrintedPiece> {
        let (rules, look) = (self.rules, self.look);
        let has_tiles = rules.cards.values().any(|card| edges_of(rules, card).is_some());
        let cell = |board| match look.board(rules, board, 1., true) {
            Some(drawing) => Some(self.cell_size(board, drawing.view, paper).0),
            None => look.cell_size(rules, board),
        };
        let cell = (0..rules.boards.len()).filter_map(cell).reduce(f32::min);
        let cell = cell.unwrap_or(if has_tiles { USUAL_TILE } else { USUAL_CELL });
        let are_small = has_tiles || rules.board_ids().any(|board| board.stratum(rules) == Stratum::Corners);
        let mut all = Vec::new();
        for pieces in &self.selection.pieces {
            let edges = edges_of(rules, &rules.cards[pieces.card]);
            let side = |card: usize| {
                let mut drawing = look.piece(rules, card, pieces.owner, &Now::default(), self.finish.save_ink);
                if edges.is_none() {
                    drawing.view = drawing.view.square((look.piece_scale(pieces.card) + 0.12).min(1.));
                }
                if look.is_bare(card) {
                    drawing.stroke(drawing.view.inset(0.5, 0.5).rounded(8.), Color::GREY, 0.6);
                }
                Arc::new(drawing)
            };
            let (face, back) = (side(pieces.card), other_side(rules, pieces.card).map(side));
            let share = match edges {
                Some(edges) if edges.sides.len() == 6 => HEXAGON_HEIGHT / CELL_WIDTH,
                None if are_small => SMALL_PIECE,
                _ => 1.,
            };
            let name = held_by(pieces.owner, &rules.cards[pieces.card].id);
            let width = face.view.width * cell * share / CELL_WIDTH;
            all.push(PrintedPiece { name, face, back, width, count: pieces.count });
        }
        for compass in look.compasses.iter().filter(|_| self.selection.boards) {
            let (name, face) = (format!("_{}", compass.symbol), look.marker(compass).into());
            all.push(PrintedPiece { name, face, back: None, width: cell * 0.7, count: 1 });
        }
        all
    }

    /// Each page with what goes behind it. On one side of the paper, a second side follows its piece.
    pub(super) fn piece_pages(&self, sheets: &Sheets) -> Vec<(PrintedPage, PrintedPage)> {
        let duplex = if let Arrangement::BothSides(duplex) = sheets.arrangement { Some(duplex) } else { None };
        let mut pieces = self.pieces(sheets.paper);
        // Rows of one size waste no paper, and take straight cuts.
        pieces.sort_by(|a, b| b.width.total_cmp(&a.width));
        // What is still free of the last page, and of its last row.
        let mut rest = Area::sized(0., 0.);
        let mut row = Area::sized(0., 0.);
        let mut pages = Vec::<(PrintedPage, PrintedPage)>::new();
        for PrintedPiece { face, back, width, count, .. } in pieces {
            let sides = [&face].into_iter().chain(back.as_ref().filter(|_| duplex.is_none()));
            for drawing in std::iter::repeat_n(sides, count).flatten() {
                if row.width < width {
                    if rest.height < width {
                        pages.push((self.titled(sheets.paper, "pieces").into(), sheets.paper.blank().into()));
                        rest = room(sheets.paper);
                    }
                    row = rest.take_top(width + PIECE_GAP);
                }
                let place = Area { width, height: width, ..row.take_left(width + PIECE_GAP) };
                let Some((page, behind)) = pages.last_mut() else { continue };
                let side = PlacedSide { drawing: drawing.clone(), place, heading: Heading::Up };
                if let (Some(duplex), Some(back)) = (duplex, &back) {
                    behind.sides.push(duplex.behind(&side, back, sheets.paper.area()));
                }
                page.sides.push(side);
            }
        }
        pages
    }
}
