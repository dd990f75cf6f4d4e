//! Routes between places, and the edges and corners of cells. Each is a cell, on a board of its own.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Api;
use super::cell_sets::CellList;
use crate::engine::Reader;
use crate::engine::interpreter::Few;
use crate::engine::stop::{Outcome, Stop, fault};
use crate::rules::maps::Stratum;
use crate::rules::types::Type;
use crate::table::ids::{BoardId, Cell};
use crate::value::Value;

pub(super) fn register(api: &mut Api) {
    api.topic = "Routes, edges and corners";
    for (signature, help, stratum) in [
        ("board.routes -> board", "The routes of a map, as a board whose cells they are.", Stratum::Routes),
        ("board.edges -> board", "The same for the edges of a grid.", Stratum::Edges),
        ("board.corners -> board", "The same for its corners.", Stratum::Corners),
    ] {
        api.reads(signature, help, move |reader, (board,): (BoardId,)| {
            board.beside(reader.rules, stratum).ok_or_else(|| lacks(stratum))
        });
    }
    for (signature, help, stratum) in [
        ("cells.routes -> cells", "The routes that start at any of these places.", Stratum::Routes),
        ("cells.edges -> cells", "The edges of these cells, or those that meet at these corners.", Stratum::Edges),
        ("cells.corners -> cells", "The corners of these cells or edges.", Stratum::Corners),
        ("cells.touching -> cells", "The grid's cells that have these edges or corners.", Stratum::Main),
    ] {
        api.reads(signature, help, move |reader, (cells,): (CellList,)| {
            let rules = reader.rules;
            if reader.work.each(&cells).any(|cell| cell.board().beside(rules, stratum).is_none()) {
                return Err(lacks(stratum));
            }
            reader.work.in_reading_order(cells, |cell| cell.touching(rules, stratum))
        });
    }
    api.reads(
        "cells.ends -> cells",
        "The places of these routes, or the corners of these edges.",
        |reader, (cells,)| {
            let ends = ends_of(reader, cells)?;
            reader.work.ordered(ends.into_iter().flat_map(|(_, ends)| ends))
        },
    );
    api.reads(
        "cells.joins(from: cell, to: cell) -> bool",
        "Whether these routes, or edges, lead from one place or corner to the other.",
        |reader, (routes, from, to)| joins(reader, routes, from, to),
    );
    api.reads(
        "cells.longest_trail -> number",
        "The longest way along these routes or edges that uses none twice. Each counts its `length`, or else 1.",
        |reader, (routes,)| longest_trail(reader, routes, CellList::EMPTY),
    );
    api.reads(
        "cells.longest_trail(blocked: cells) -> number",
        "The same; it may end at a blocked place or corner, but not pass it.",
        |reader, (routes, blocked)| longest_trail(reader, routes, blocked),
    );
    api.reads(
        "cell.ahead(steps: number) -> cell",
        "The place that many steps further along the board, or back if the number is negative. It goes round a ring, and is `()` past the end of a track.",
        |reader, (cell, steps): (Cell, Value)| {
            let shape = cell.shape(reader.rules);
            let here = shape.cells.partition_point(|earlier| earlier.on(cell.board()) < cell) as i128;
            let is_ring = shape.network.as_ref().is_some_and(|network| network.is_ring());
            let there = here + i128::from(steps);
            let there = if is_ring { there.rem_euclid(shape.cells.len() as i128) } else { there };
            Ok(usize::try_from(there).ok().and_then(|there| Some(shape.cells.get(there)?.on(cell.board()))))
        },
    );
}

#[cold]
fn lacks(stratum: Stratum) -> Stop {
    let name = stratum.plural();
    let help = if stratum == Stratum::Routes {
        "only a board with `places` has".into()
    } else {
        format!("give it `{name}: true`")
    };
    fault(format!("this board has no {name}"), help)
}

/// Each route once, with its ends.
fn ends_of(reader: &mut Reader, routes: CellList) -> Outcome<Vec<(Cell, [Cell; 2])>> {
    let routes = reader.work.distinct(routes)?;
    reader.work.budget.charge(reader.work.len(routes))?;
    let with_ends = |route: Cell| {
        let message = || format!("{} is neither a route nor an edge", route.name(reader.rules));
        Ok((route, route.ends(reader.rules).ok_or_else(|| fault(message(), "take its `.routes` or `.edges` first"))?))
    };
    reader.work.each(&routes).map(with_ends).collect()
}

/// For each place, its routes: each by its index, with the place at its other end.
fn ways_from(routes: &[(Cell, [Cell; 2])]) -> FxHashMap<Cell, SmallVec<[(usize, Cell); 4]>> {
    let mut ways = FxHashMap::<_, SmallVec<_>>::default();
    for (index, &(_, [one, other])) in routes.iter().enumerate() {
        ways.entry(one).or_default().push((index, other));
        ways.entry(other).or_default().push((index, one));
    }
    ways
}

fn joins(reader: &mut Reader, routes: CellList, from: Cell, to: Cell) -> Outcome<bool> {
    let mut ways = ways_from(&ends_of(reader, routes)?);
    let mut waiting = Few::from_slice(&[from]);
    while let Some(place) = waiting.pop() {
        if place == to {
            return Ok(true);
        }
        waiting.extend(ways.remove(&place).into_iter().flatten().map(|(_, next)| next));
    }
    Ok(false)
}

/// Tries every trail from every place.
fn longest_trail(reader: &mut Reader, routes: CellList, blocked: CellList) -> Outcome<Value> {
    let routes = ends_of(reader, routes)?;
    let ways = ways_from(&routes);
    let mut is_used = vec![false; routes.len()];
    let mut longest = 0;
    let lengths = reader.rules.cell_fields.get("length").filter(|field| field.ty == Type::Number);
    let length_of = |route: usize| lengths.and_then(|field| field.values.get(&routes[route].0)).copied().unwrap_or(1);
    reader.work.mark(blocked);
    for start in BTreeSet::from_iter(routes.iter().flat_map(|(_, ends)| ends)) {
        // For each place so far: the ways that are left from it, the route that led there, and the length.
        let mut trail = vec![(&ways[start][..], None::<usize>, 0 as Value)];
        while let Some((left, came_by, length)) = trail.last_mut() {
            reader.work.budget.charge(1)?;
            let Some(&(route, next)) = left.split_off_first() else {
                if let Some(route) = *came_by {
                    is_used[route] = false;
                }
                trail.pop();
                continue;
            };
            if !is_used[route] {
                is_used[route] = true;
                let length = length.saturating_add(length_of(route));
                longest = longest.max(length);
                let onward = if reader.work.marks.contains(next) { &[] } else { &ways[&next][..] };
                trail.push((onward, Some(route), length));
            }
        }
    }
    Ok(longest)
}
