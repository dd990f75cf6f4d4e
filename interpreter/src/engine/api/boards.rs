//! Whole boards, and single cells. A card serves wherever a cell is wanted.

use super::Api;
use crate::engine::show::BLANK;
use crate::engine::stop::{Outcome, fault};
use crate::engine::{ListOf, Reader};
use crate::rules::Ruleset;
use crate::table::geometry::{DIRECTIONS, Grid};
use crate::table::ids::{BoardId, Cell};
use crate::value::Value;

pub(super) fn register(api: &mut Api) {
    whole_boards(api);
    single_cells(api);
}

fn whole_boards(api: &mut Api) {
    api.topic = "Boards";
    api.reads(
        "board.cards -> cards",
        "The cards in its cells, oldest first. A board serves wherever cards are wanted.",
        |reader, (board,)| reader.work.list_of(reader.table.on_board(board)),
    );
    api.reads(
        "board.cells -> cells",
        "In reading order. A board serves wherever cells are wanted.",
        |reader, (board,)| cells_where(reader, board, |_| true),
    );
    api.reads("board.empty -> cells", "Its cells with no card.", |reader, (board,)| {
        let table = reader.table;
        cells_where(reader, board, |cell| table.occupant(cell).is_none())
    });
    api.reads("board.filled -> cells", "Its cells with a card.", |reader, (board,)| {
        let cards = reader.table.on_board(board);
        reader.work.budget.spend(cards.len() / 8);
        reader.work.ordered(cards.iter().filter_map(|&card| reader.table.cell_of(card)))
    });
    api.reads(
        "board.cell(column: number, row: number) -> cell",
        "The cell there. Columns and rows count from 1. On an open board, give `x, y`.",
        |reader, (board, column, row): (BoardId, _, _)| Ok(board.cell_numbered(reader.rules, column, row)),
    );
    api.reads(
        "board.cell(name: text) -> cell",
        "By its name, such as `\"c3\"`.",
        |reader, (board, name): (BoardId, Value)| {
            reader.work.budget.spend(reader.text(name).len() / 16);
            let name = reader.text(name);
            let cell = board.cell_named(reader.rules, name);
            cell.ok_or_else(|| fault(format!("this board has no cell `{name}`"), "name it as a move would"))
        },
    );
    api.reads("board.centre -> cell", "The middle cell.", |reader, (board,)| Ok(centre(reader.rules, board)));
    api.reads(
        "board.ring(distance: number) -> cells",
        "The cells so far from the centre.",
        |reader, (board, distance): (BoardId, Value)| {
            let shape = &board.declared(reader.rules).shape;
            let centre = centre(reader.rules, board);
            cells_where(reader, board, |cell| centre.is_some_and(|centre| shape.distance(centre, cell) == distance))
        },
    );
    api.reads(
        "board.column(number) -> cells",
        "From the top down; `a` is 1.",
        |reader, (board, column): (_, Value)| {
            let rules = reader.rules;
            cells_where(reader, board, |cell| cell.column(rules) == column)
        },
    );
    api.reads(
        "board.row(number) -> cells",
        "From left to right; the top one is 1, unless the board has `rows: up`.",
        |reader, (board, row): (_, Value)| {
            let rules = reader.rules;
            cells_where(reader, board, |cell| cell.row(rules) == row)
        },
    );
    api.reads(
        "board.marked(marks) -> cells",
        "The cells so marked on the board's `map`.",
        |reader, (board, wanted): (BoardId, ListOf)| {
            let all = &board.declared(reader.rules).shape.marks;
            reader.work.budget.spend(all.len() / 8);
            reader.work.mark(wanted);
            let marked = all.iter().filter(|&&(_, mark)| reader.work.marks.contains(mark));
            let cells = Vec::from_iter(marked.map(|(cell, _)| cell.on(board)));
            reader.work.list(cells)
        },
    );
    api.reads(
        "board.directions -> directions",
        "The directions in which a cell has neighbours, clockwise from `\"east\"`.",
        |reader, (board,): (BoardId,)| reader.work.list_of(&board.declared(reader.rules).shape.directions),
    );
    api.reads("board.holder -> seat", "Whose board it is.", |reader, (board,): (BoardId,)| {
        Ok(board.holder(reader.rules))
    });
}

fn single_cells(api: &mut Api) {
    api.topic = "One cell";
    api.reads("cell.card -> card", "The card in it, or the oldest of a stack.", |reader, (cell,)| {
        Ok(reader.table.occupant(cell))
    });
    api.reads("cell.is_empty -> bool", "Whether it holds no card.", |reader, (cell,)| {
        Ok(reader.table.occupant(cell).is_none())
    });
    api.reads("cell.column -> number", "As `board.cell` counts.", |reader, (cell,): (Cell,)| {
        Ok(cell.column(reader.rules))
    });
    api.reads("cell.row -> number", "As `board.cell` counts.", |reader, (cell,): (Cell,)| Ok(cell.row(reader.rules)));
    api.reads("cell.mark -> mark", "What the `map` says of it, or `\"\"`.", |reader, (cell,): (Cell,)| {
        Ok(cell.shape(reader.rules).mark(cell).unwrap_or(BLANK))
    });
    api.reads(
        "cell.name -> text",
        "A place's printed name, or else how a move names the cell.",
        |reader, (cell,): (Cell,)| {
            let rules = reader.rules;
            reader.intern(&cell.given_name(rules).map_or_else(|| cell.name_on_its_board(rules), String::from))
        },
    );
    api.reads("cell.board -> board", "The board that it is on.", |_, (cell,): (Cell,)| Ok(cell.board()));
    api.reads(
        "cell.distance(other: cell) -> number",
        "How many steps away the other is, whatever lies between. A cell of another board is taken to lie on this one, at the same column and row.",
        |reader, (from, to): (Cell, Cell)| {
            let shape = from.shape(reader.rules);
            reader.work.budget.spend(shape.network.as_ref().map_or(0, |network| 1 + network.links() / 8));
            Ok(shape.distance(from, to))
        },
    );
    api.reads(
        "cell.step(direction) -> cell",
        "The next cell that way, or `()` off the board.",
        |reader, (cell, direction)| Ok(ray(reader, cell, direction)?.next()),
    );
}

fn centre(rules: &Ruleset, board: BoardId) -> Option<Cell> {
    let shape = &board.declared(rules).shape;
    shape.cell(board, shape.width / 2, shape.height / 2).filter(|_| shape.grid != Grid::Map)
}

#[inline]
fn cells_where(reader: &mut Reader, board: BoardId, test: impl Fn(Cell) -> bool) -> Outcome<ListOf<Cell>> {
    if board.declared(reader.rules).shape.grid == Grid::Open {
        return Err(fault("an open board has cells without end", "start from its cards, as in `board.filled.around`"));
    }
    let cells = board.cells(reader.rules);
    reader.work.budget.spend(cells.len() / 16);
    reader.work.list(cells.filter(|&cell| test(cell)))
}

/// The cells that lie straight on from one, up to the edge of the board or a hole in it.
#[inline]
pub(super) fn ray<'r>(
    reader: &Reader<'r>,
    from: Cell,
    direction: Value,
) -> Outcome<impl Iterator<Item = Cell> + use<'r>> {
    let shape = from.shape(reader.rules);
    let Some(offset) = shape.offset(direction) else {
        let known = (0..).zip(DIRECTIONS).filter(|&(known, _)| shape.offset(known).is_some()).map(|(_, name)| name);
        let message = format!("this board has no direction `{}`", reader.text(direction));
        let on_a_map = "go by `around`, or along a track with `ahead`";
        let help = if shape.grid == Grid::Map {
            on_a_map.into()
        } else {
            format!("it has {}", Vec::from_iter(known).join(", "))
        };
        return Err(fault(message, help));
    };
    Ok((1..).map(move |steps| from.plus(steps * offset)).take_while(|&cell| shape.has(cell)))
}
