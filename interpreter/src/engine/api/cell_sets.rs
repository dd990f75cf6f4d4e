//! How cells, and the cards in them, lie to one another.

use rustc_hash::FxHashMap;

use super::arguments::Key;
use super::boards::ray;
use super::{Api, lists};
use crate::engine::interpreter::Few;
use crate::engine::stop::{Outcome, fault};
use crate::engine::{ListOf, Reader};
use crate::table::ids::{CardId, Cell, Thing};
use crate::value::{NONE, Value};

pub(super) type CellList = ListOf<Cell>;

pub(super) fn register(api: &mut Api) {
    api.topic = "Sets of cells";
    api.reads("cards.cells -> cells", "Where they lie, each cell once.", |reader, (cards,)| cells_of(reader, cards));
    api.reads("cells.cards -> cards", "The cards in them.", |reader, (cells,): (CellList,)| {
        let cells = reader.work.copy(cells);
        cards_at(reader, &cells)
    });
    api.reads("cells.empty -> cells", "Those with no card.", |reader, (cells,): (CellList,)| {
        reader.work.keep(cells, |cell| reader.table.occupant(cell).is_none())
    });
    api.reads("cells.filled -> cells", "Those with a card.", |reader, (cells,): (CellList,)| {
        reader.work.keep(cells, |cell| reader.table.occupant(cell).is_some())
    });
    api.reads("cells.around -> cells", "The cells next to any of them.", |reader, (cells,): (CellList,)| {
        reader.work.in_reading_order(cells, |cell| cell.neighbours(reader.rules))
    });
    api.reads("cells.adjacent -> cards", "The cards next to any of them.", |reader, (cells,)| adjacent(reader, cells));
    api.reads(
        "cells.columns -> numbers",
        "The columns that they are in, each once.",
        |reader, (cells,): (CellList,)| {
            let mut columns = Few::new();
            reader.work.marks.clear();
            for cell in reader.work.copy(cells) {
                // An open board's columns may be negative, which are slower to mark.
                if reader.work.marks.insert(cell.column(reader.rules) + 256) {
                    columns.push(cell.column(reader.rules));
                }
            }
            columns.sort_unstable();
            reader.work.list_of(&columns)
        },
    );
    api.reads(
        "cells.reach(steps: number) -> cells",
        "The other cells within so many steps.",
        |reader, (from, steps)| reach(reader, from, steps, CellList::EMPTY),
    );
    api.reads(
        "cells.reach(steps: number, blocked: cells) -> cells",
        "The same, going round the blocked cells.",
        |reader, (from, steps, blocked)| reach(reader, from, steps, blocked),
    );
    api.reads(
        "cells.rays(directions, length: number) -> cells",
        "Straight lines from each, nearest first.",
        |reader, (from, directions, length)| rays(reader, from, directions, length, CellList::EMPTY),
    );
    api.reads(
        "cells.rays(directions, length: number, stops: cells) -> cells",
        "The same; a line ends with the first of `stops` that it meets.",
        |reader, (from, directions, length, stops)| rays(reader, from, directions, length, stops),
    );
    api.reads(
        "cells.flood(through: cards) -> same",
        "The cards of `through` that you can reach from these cells, stepping only on cards of `through`.",
        |reader, (from, through): (CellList, ListOf<CardId>)| {
            let table = reader.table;
            let from = reader.work.copy(from);
            let cards = reader.work.copy(through);
            let marks = reader.work.marks.of(cards.into_iter().filter_map(|card| table.cell_of(card)));
            // A card that lies in no cell is never reached.
            marks.insert(NONE);
            spread(reader, from);
            reader.work.keep_marked(through, false, |card| table.cell_of(card).map_or(NONE, Cell::value))
        },
    );
    api.reads(
        "cells.flood(through: cells) -> cells",
        "The same, through cells.",
        |reader, (from, through): (CellList, CellList)| {
            let from = reader.work.copy(from);
            reader.work.mark(through);
            spread(reader, from);
            reader.work.keep_marked(through, false, Cell::value)
        },
    );
    api.reads("cells.groups -> groups", "Splits them into groups of cells that touch.", |reader, (cells,)| {
        groups(reader, cells)
    });
    api.reads(
        "cells.has_line(length: number) -> bool",
        "Whether so many lie in a row, diagonals included. On a map, a row is a chain of `routes`.",
        |reader, (cells, length)| has_line(reader, cells, length),
    );
    api.reads("cells.in_lines(length: number) -> cells", "Those that are in such a row.", |reader, (cells, length)| {
        in_lines(reader, cells, length)
    });
    api.reads(
        "cells.pairs(others: cells) -> number",
        "How many of them can be paired with a neighbour from `others`. No cell is in two pairs.",
        |reader, (cells, others)| pairs(reader, cells, others),
    );
    api.reads(
        "cards.longest_path(field: ordered_field) -> number",
        "How many cards are in the longest path from neighbour to neighbour on which the field rises at every step.",
        |reader, (cards, field)| longest_path(reader, cards, field),
    );
}

fn cells_of(reader: &mut Reader, cards: ListOf<CardId>) -> Outcome<CellList> {
    let table = reader.table;
    let cells: Few<_> = reader.work.each(&cards).filter_map(|card| table.cell_of(card)).collect();
    reader.work.budget.spend(reader.work.len(cards) / 6);
    let cells = reader.work.list_of(&cells)?;
    let may_share = !table.attached().is_empty() || reader.rules.boards.iter().any(|board| board.stacks);
    if may_share { reader.work.distinct(cells) } else { Ok(cells) }
}

fn cards_at(reader: &mut Reader, cells: &[Cell]) -> Outcome<ListOf<CardId>> {
    let table = reader.table;
    let mut cards = Few::new();
    for &cell in cells {
        let Some(oldest) = table.occupant(cell) else { continue };
        if cell.board().declared(reader.rules).stacks {
            reader.work.budget.charge(table.on_board(cell.board()).len() / 16)?;
            cards.extend(table.cards_in(cell));
            reader.work.allow_length(cards.len())?;
        } else {
            cards.push(oldest);
        }
    }
    reader.work.list_of(&cards)
}

fn adjacent(reader: &mut Reader, cells: CellList) -> Outcome<ListOf<CardId>> {
    let cells = reader.work.copy(cells);
    let mut around = Few::new();
    reader.work.budget.spend(cells.len() / 2);
    reader.work.marks.clear();
    for cell in cells {
        for next in cell.neighbours(reader.rules) {
            if reader.work.marks.insert(next) {
                around.push(next);
            }
        }
    }
    cards_at(reader, &around)
}

fn reach(reader: &mut Reader, from: CellList, steps: Value, blocked: CellList) -> Outcome<CellList> {
    let mut found = reader.work.copy(from);
    reader.work.mark(blocked);
    for &cell in &found {
        reader.work.marks.insert(cell);
    }
    let starts = found.len();
    let mut edge = 0..starts;
    let mut taken = 0;
    while taken < steps && !edge.is_empty() {
        for index in edge.clone() {
            for next in found[index].neighbours(reader.rules) {
                if reader.work.marks.insert(next) {
                    found.push(next);
                }
            }
        }
        edge = edge.end..found.len();
        taken += 1;
    }
    reader.work.budget.spend(found.len() / 6);
    reader.work.ordered(found[starts..].iter().copied())
}

fn rays(reader: &mut Reader, from: CellList, directions: ListOf, length: Value, stops: CellList) -> Outcome<CellList> {
    let directions = reader.work.copy(directions);
    let mut cells = Few::new();
    reader.work.mark(stops);
    for start in reader.work.copy(from) {
        for &direction in &directions {
            let before = cells.len();
            for cell in ray(reader, start, direction)?.take(length.max(0) as usize) {
                cells.push(cell);
                if reader.work.marks.contains(cell) {
                    break;
                }
            }
            reader.work.budget.charge(1 + (cells.len() - before) / 4)?;
            reader.work.allow_length(cells.len())?;
        }
    }
    let cells = reader.work.list_of(&cells)?;
    reader.work.distinct(cells)
}

/// Unmarks the marked cells that are joined to some, and gives them after those.
fn spread(reader: &mut Reader, mut joined: Few<Cell>) -> Few<Cell> {
    let marks = &mut reader.work.marks;
    for &cell in &joined {
        marks.remove(cell);
    }
    let mut index = 0;
    while let Some(&cell) = joined.get(index) {
        for next in cell.neighbours(reader.rules) {
            if marks.remove(next) {
                joined.push(next);
            }
        }
        index += 1;
    }
    reader.work.budget.spend(joined.len() / 2);
    joined
}

fn groups(reader: &mut Reader, cells: CellList) -> Outcome<ListOf> {
    let mut groups = Few::new();
    reader.work.mark(cells);
    for cell in reader.work.copy(cells) {
        if reader.work.marks.contains(cell) {
            reader.work.budget.charge(1)?;
            let group = spread(reader, Few::from_slice(&[cell]));
            groups.push(reader.work.ordered(group)?.0);
        }
    }
    reader.work.list(groups)
}

fn has_line(reader: &mut Reader, cells: CellList, length: Value) -> Outcome<bool> {
    if length > 1 && reader.work.each(&cells).any(|cell| cell.shape(reader.rules).network.is_some()) {
        return Ok(in_lines(reader, cells, length)?.0 != NONE);
    }
    reader.work.budget.spend_aside(reader.work.len(cells) * length.clamp(0, 256) as usize / 8);
    reader.work.budget.check()?;
    reader.work.mark(cells);
    let (rules, work) = (reader.rules, &*reader.work);
    let starts_line = |cell: Cell| {
        let runs_along = |step: i64| (1..length).all(|steps| work.marks.contains(cell.plus(steps * step)));
        length <= 1 || cell.shape(rules).axes().any(runs_along)
    };
    Ok(work.each(&cells).any(starts_line))
}

fn in_lines(reader: &mut Reader, cells: CellList, length: Value) -> Outcome<CellList> {
    let cells = reader.work.distinct(cells)?;
    let rules = reader.rules;
    let given = reader.work.copy(cells);
    let mut found = Few::new();
    reader.work.mark(cells);
    let mut boards = Few::from_iter(given.iter().map(|cell| cell.board()));
    boards.sort_unstable();
    boards.dedup();
    let marks = &reader.work.marks;
    let mut looks = 4 * given.len();
    for board in boards {
        for line in board.declared(rules).shape.network.iter().flat_map(|network| &network.lines) {
            looks += line.len();
            let runs = line.split(|cell| !marks.contains(cell.on(board))).filter(|run| run.len() as Value >= length);
            found.extend(runs.flatten().map(|cell| cell.on(board)));
        }
    }
    for &cell in &given {
        for step in cell.shape(rules).axes().filter(|&step| !marks.contains(cell.plus(-step))) {
            let run = (0..).map(|steps| cell.plus(steps * step)).take_while(|&next| marks.contains(next));
            if run.clone().count() as Value >= length {
                found.extend(run);
            }
        }
    }
    reader.work.budget.charge((looks + found.len()) / 8)?;
    reader.work.marks.of(found);
    if length <= 1 { Ok(cells) } else { reader.work.keep_marked(cells, true, Cell::value) }
}

/// A largest matching, by augmenting paths.
fn pairs(reader: &mut Reader, cells: CellList, others: CellList) -> Outcome<usize> {
    let cells = reader.work.copy(cells);
    reader.work.mark(others);
    if cells.iter().any(|&cell| reader.work.marks.contains(cell)) {
        return Err(fault("a cell is on both sides of `pairs`", "give two sets that share no cell"));
    }
    // Each matched cell, of either side, with its partner.
    let mut partners = FxHashMap::<Cell, Cell>::default();
    for start in cells {
        if partners.contains_key(&start) {
            continue;
        }
        // Look for a free cell of the others, going on from a taken one by way of its partner.
        let mut reached_from = FxHashMap::default();
        let mut edge = vec![start];
        let mut free = None;
        while free.is_none()
            && let Some(cell) = edge.pop()
        {
            reader.work.budget.charge(4)?;
            for other in cell.neighbours(reader.rules).filter(|&next| reader.work.marks.contains(next)) {
                let first_reached_from = *reached_from.entry(other).or_insert(cell);
                if first_reached_from != cell {
                    continue;
                }
                match partners.get(&other) {
                    Some(&taken_by) if taken_by == cell => {}
                    Some(&taken_by) => edge.push(taken_by),
                    None => free = Some(other),
                }
            }
        }
        // Each cell on the way back takes the one that it reached, and lets go of the one that it had.
        while let Some(other) = free {
            partners.insert(other, reached_from[&other]);
            free = partners.insert(reached_from[&other], other);
        }
    }
    Ok(partners.len() / 2)
}

fn longest_path(reader: &mut Reader, cards: ListOf, field: usize) -> Outcome<usize> {
    let sorted = lists::sorted(reader, cards, Key::Field(field))?;
    reader.work.budget.charge(sorted.len() * 2)?;
    // For each cell so far: its card's key, and the longest path that ends there.
    let mut ending = FxHashMap::<Cell, (Value, usize)>::default();
    for (card, key) in sorted {
        let Some(cell) = reader.table.cell_of(CardId::of(card)) else { continue };
        let earlier = cell.neighbours(reader.rules).filter_map(|next| ending.get(&next));
        let longest = earlier.filter(|&&(before, _)| before < key).map(|&(_, length)| length).max();
        ending.insert(cell, (key, 1 + longest.unwrap_or(0)));
    }
    Ok(ending.values().map(|&(_, length)| length).max().unwrap_or(0))
}
