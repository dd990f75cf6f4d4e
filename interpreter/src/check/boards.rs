//! Boards, and the maps that draw them as text.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Checker;
use crate::content::de::Named;
use crate::content::node::{Snippet, Word};
use crate::content::spec::BoardSpec;
use crate::diagnostic::{Diagnostic, counted};
use crate::limits;
use crate::rules::names::Symbol;
use crate::rules::{Board, domain};
use crate::table::geometry::{Grid, Shape};

/// On a map, a cell with no mark and a place with no cell.
const PLAIN: &str = ".";
const HOLE: &str = "-";

impl Checker {
    pub(super) fn declare_boards(&mut self, boards: &Named<BoardSpec>) {
        for (name, board) in boards.iter() {
            let holders = self.holders(name, board.per);
            self.require_holder(name, board.seen_by, holders[0].is_some());
            match self.shape(name, board).map(Arc::new) {
                Ok(shape) => {
                    let BoardSpec { stacks, seen_by, .. } = *board;
                    let held =
                        |holder| Board { name: name.text.clone(), holder, shape: shape.clone(), stacks, seen_by };
                    self.rules.names.define(Symbol::Board(self.rules.boards.len()), &name.span);
                    self.rules.boards.extend(holders.into_iter().map(held));
                }
                Err(fault) => self.report(fault),
            }
            if self.rules.boards.len() > limits::BOARDS {
                let message = format!("a game may have {} boards, counting each seat's", limits::BOARDS);
                return self
                    .report(Diagnostic::error("limit", message).at(&name.span).help("use zones for some of them"));
            }
        }
    }

    fn shape(&mut self, name: &Word, board: &BoardSpec) -> Result<Shape, Diagnostic> {
        let (grid, width, height) = match (board.square.as_slice(), board.hex, board.open) {
            (&[side], None, None) => (Grid::Square, side, side),
            (&[width, height], None, None) => (Grid::Square, width, height),
            ([], Some(radius), None) => (Grid::Hex, radius.clamp(-1, 1000) * 2 + 1, radius.clamp(-1, 1000) * 2 + 1),
            ([], None, Some(_)) if board.map.is_none() => {
                return Ok(Shape::new(Grid::Open, 0, 0, board.diagonals, |_, _| true));
            }
            _ => {
                return Err(Diagnostic::error("wrong-board", format!("the board `{name}` needs exactly one shape"))
                    .at(&name.span)
                    .help("write `square: [columns, rows]`, `hex: radius`, or `open: square` (which takes no map)"));
            }
        };
        if width.min(height) < 1 || width.max(height) > limits::BOARD_SIDE {
            let message = format!("a board is from 1 to {} cells across", limits::BOARD_SIDE);
            return Err(Diagnostic::error("limit", message)
                .at(&name.span)
                .help("for a board without edges write `open: square`"));
        }
        let columns = |y: i64| {
            if grid == Grid::Hex { (width / 2 - y).max(0)..width.min(width + width / 2 - y) } else { 0..width }
        };
        let marks = board.map.as_ref().map(|map| read_map(map, height, columns)).transpose()?.unwrap_or_default();
        let has = |x, y| columns(y).contains(&x) && marks.get(&(x, y)) != Some(&HOLE);
        let mut shape = Shape::new(grid, width, height, board.diagonals, has);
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
    columns: impl Fn(i64) -> std::ops::Range<i64>,
) -> Result<FxHashMap<(i64, i64), &str>, Diagnostic> {
    let fault = |message: String, row: &str| {
        let start = row.as_ptr() as usize - map.text.as_ptr() as usize;
        Diagnostic::error("wrong-board", message)
            .at(&map.locate(start..start + row.len()))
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
