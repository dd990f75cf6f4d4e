//! Boards: the shapes of grids, and the `map` that draws one as text.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Checker, lattice};
use crate::content::de::Named;
use crate::content::node::{Node, Snippet, Word};
use crate::content::spec::{BoardSpec, RowOrder};
use crate::diagnostic::{Diagnostic, counted, range_within};
use crate::limits;
use crate::rules::maps::{Contacts, Strata, Stratum};
use crate::rules::names::Symbol;
use crate::rules::{Board, domain};
use crate::table::geometry::{Grid, Numbering, Shape, staggered_start};
use crate::table::ids::{BoardId, Cell, Seat, Thing};

/// On a map, a cell with no mark and a place with no cell.
const PLAIN: &str = ".";
const HOLE: &str = "-";

/// One stratum of a board that is being declared.
pub(super) struct DraftStratum {
    pub stratum: Stratum,
    pub shape: Shape,
    pub contacts: Contacts,
    /// What is written of its cells: each cell with a field's name and value.
    pub fields: Vec<(Cell, Arc<str>, Node)>,
}

impl DraftStratum {
    pub fn new(stratum: Stratum, shape: Shape, contacts: Contacts) -> Self {
        Self { stratum, shape, contacts, fields: Vec::new() }
    }
}

/// How the cells of a bounded grid lie.
#[derive(Clone, Copy, PartialEq)]
enum Outline {
    Squares,
    Hexagon,
    Rhombus,
    HexRectangle,
}

impl Checker {
    pub(super) fn declare_boards(&mut self, boards: &Named<BoardSpec>) {
        let mut fields = Vec::new();
        for (name, board) in boards.iter() {
            let holders = self.holders(name, board.per);
            self.require_holder(name, board.seen_by, holders[0].is_some());
            match self.strata(name, board) {
                Ok(strata) if self.rules.boards.len() + strata.len() * holders.len() > limits::BOARDS => {
                    let message = format!("a game may have {} boards, counting each seat's", limits::BOARDS);
                    let fault = Diagnostic::error("limit", message).at(&name.span);
                    return self.report(fault.help("use zones for some of them"));
                }
                Ok(strata) => fields.extend(self.add_boards(name, board, &holders, strata)),
                Err(fault) => self.report(fault),
            }
        }
        self.declare_cell_fields(fields);
    }

    /// One for each stratum and holder. Gives what is written of their cells.
    fn add_boards(
        &mut self,
        name: &Word,
        &BoardSpec { stacks, seen_by, .. }: &BoardSpec,
        holders: &[Option<Seat>],
        drafts: Vec<DraftStratum>,
    ) -> Vec<(Cell, Arc<str>, Node)> {
        let (first, mut written) = (self.rules.boards.len(), Vec::new());
        self.rules.names.define(Symbol::Board(first), &name.span);
        let mut starts = [None; 4];
        for (position, draft) in drafts.iter().enumerate() {
            starts[draft.stratum as usize] = Some(first + position * holders.len());
        }
        for DraftStratum { stratum, shape, contacts, fields } in drafts {
            let (shape, contacts) = (Arc::new(shape), Arc::new(contacts));
            // No script can spell the name with a dot.
            let name = if stratum == Stratum::Main {
                name.text.clone()
            } else {
                format!("{name}.{}", stratum.plural()).into()
            };
            for (seat, &holder) in holders.iter().enumerate() {
                let id = BoardId::at(self.rules.boards.len());
                written.extend(fields.iter().map(|(cell, field, value)| (cell.on(id), field.clone(), value.clone())));
                let boards = starts.map(|start| Some(BoardId::at(start? + seat)));
                let strata = Strata { own: stratum, boards, contacts: contacts.clone() };
                self.rules.boards.push(Board {
                    name: name.clone(),
                    holder,
                    shape: shape.clone(),
                    strata,
                    stacks,
                    seen_by,
                });
            }
        }
        written
    }

    /// The main one first.
    fn strata(&mut self, name: &Word, board: &BoardSpec) -> Result<Vec<DraftStratum>, Diagnostic> {
        let wrong = |message: &str, help: &str| {
            Err(Diagnostic::error("wrong-board", format!("the board `{name}` {message}")).at(&name.span).help(help))
        };
        let sized = [
            (Outline::Squares, &board.square[..]),
            (Outline::Hexagon, board.hex.as_slice()),
            (Outline::Rhombus, &board.hex_rhombus),
            (Outline::HexRectangle, &board.hex_rectangle),
        ];
        let sized = Vec::from_iter(sized.into_iter().filter(|(_, sizes)| !sizes.is_empty()));
        let has_lattice = board.edges || board.corners;
        let shape = match (&sized[..], board.open, &board.places) {
            ([], None, Some(_)) if has_lattice || board.diagonals || board.map.is_some() => {
                return wrong(
                    "has `places`, and a key that only a grid takes",
                    "remove `map`, `diagonals`, `edges` and `corners`",
                );
            }
            ([], None, Some(places)) => return self.map_of_places(places, board),
            (_, _, None) if board.routes.is_some() => {
                return wrong("has `routes`, but no `places`", "list them under `places`");
            }
            ([], Some(_), None) if has_lattice || board.rows == RowOrder::Up => {
                return wrong(
                    "is open, and takes no `edges`, `corners` or `rows`",
                    "give it a size, as in `square: [9, 9]`",
                );
            }
            ([], Some(_), None) if board.map.is_none() => Shape::new(Grid::Open, 0, 0, board.diagonals, |_, _| true),
            (&[(outline, &[side])], None, None) => self.grid(name, board, outline, side, side)?,
            (&[(outline, &[columns, rows])], None, None) => self.grid(name, board, outline, columns, rows)?,
            _ => {
                let help =
                    "write `square: [columns, rows]`, `hex: radius`, `places`, or `open: square` (which takes no map)";
                return wrong("needs exactly one shape", help);
            }
        };
        if has_lattice {
            return lattice::with_edges_and_corners(shape).map_err(|fault| fault.at(&name.span));
        }
        Ok(vec![DraftStratum::new(Stratum::Main, shape, Contacts::default())])
    }

    fn grid(
        &mut self,
        name: &Word,
        board: &BoardSpec,
        outline: Outline,
        columns: i64,
        rows: i64,
    ) -> Result<Shape, Diagnostic> {
        let across = |size: i64| if outline == Outline::Hexagon { size.clamp(-1, 1000) * 2 + 1 } else { size };
        let (columns, height) = (across(columns), across(rows));
        let slant = if outline == Outline::HexRectangle { staggered_start(height.max(1), 0) } else { 0 };
        if columns.min(height) < 1 || columns.saturating_add(slant).max(height) > limits::BOARD_SIDE {
            let message = format!("a board is from 1 to {} cells across", limits::BOARD_SIDE);
            return Err(Diagnostic::error("limit", message)
                .at(&name.span)
                .help("for a board without edges write `open: square`"));
        }
        let row = |y: i64| match outline {
            Outline::Squares | Outline::Rhombus => 0..columns,
            Outline::Hexagon => (columns / 2 - y).max(0)..columns.min(columns + columns / 2 - y),
            Outline::HexRectangle => staggered_start(height, y)..staggered_start(height, y) + columns,
        };
        let marks = board.map.as_ref().map(|map| read_map(map, height, row)).transpose()?.unwrap_or_default();
        let has = |x, y| row(y).contains(&x) && marks.get(&(x, y)) != Some(&HOLE);
        let grid = if outline == Outline::Squares { Grid::Square } else { Grid::Hex };
        let mut shape = Shape::new(grid, columns + slant, height, board.diagonals, has);
        shape.numbering =
            Numbering { rows_up: board.rows == RowOrder::Up, is_staggered: outline == Outline::HexRectangle };
        for &cell in &shape.cells {
            let mark = marks.get(&cell.position()).filter(|&&mark| mark != PLAIN);
            shape.marks.extend(mark.map(|mark| (cell, self.add_to_domain(domain::MARK, mark))));
        }
        Ok(shape)
    }
}

/// One word for each place, by column and row.
fn read_map(
    map: &Snippet,
    height: i64,
    columns: impl Fn(i64) -> Range<i64>,
) -> Result<FxHashMap<(i64, i64), &str>, Diagnostic> {
    let fault = |message: String, row: &str| {
        Diagnostic::error("wrong-board", message)
            .at(&map.locate(range_within(&map.text, row)))
            .help("after `map: |` give each row a line and each cell a word: `.` for a plain cell, `-` for none")
    };
    let rows: Vec<&str> = map.text.lines().filter(|row| !row.trim().is_empty()).collect();
    if rows.len() as i64 != height {
        return Err(fault(format!("this map has {}, and the board {height}", counted(rows.len(), "row")), &map.text));
    }
    let mut marks = FxHashMap::default();
    for (y, row) in (0..).zip(rows) {
        let (words, wanted) = (row.split_whitespace().count(), columns(y).count());
        if words != wanted {
            return Err(fault(format!("this row of the map has {words} cells, and the board's has {wanted}"), row));
        }
        marks.extend(columns(y).map(|x| (x, y)).zip(row.split_whitespace()));
    }
    Ok(marks)
}
