//! Cells, and how cards and cells lie to one another. A card serves wherever a cell is wanted.

use rustc_hash::FxHashMap;

use super::Api;
use crate::engine::show::BLANK;
use crate::engine::{Outcome, Run, fault};
use crate::table::geometry::{CELLS_PER_BOARD, DIRECTIONS, Grid, board_of, position};
use crate::value::{Items, NONE, Value};

pub(super) fn register(api: &mut Api) {
    whole_boards(api);
    single_cells(api);
    sets_of_cells(api);
}

fn whole_boards(api: &mut Api) {
    api.topic = "Boards";
    api.reads(
        "board.cards -> cards",
        "The cards in its cells, oldest first. A board serves wherever cards are wanted.",
        |run, [board]| {
            let cards = &run.table.boards[board as usize].cards;
            run.steps -= cards.len() as i64 / 16;
            let list = run.heap.put(cards);
            run.bounded(list)
        },
    );
    api.reads("board.cells -> cells", "In reading order. A board serves wherever cells are wanted.", |run, [board]| {
        run.cells_where(board, |_, _| true)
    });
    api.reads("board.empty -> cells", "Its cells with no card.", |run, [board]| {
        run.cells_where(board, |run, cell| run.table.boards[board as usize].occupant(cell).is_none())
    });
    api.reads("board.filled -> cells", "Its cells with a card.", |run, [board]| {
        let cards = &run.table.boards[board as usize].cards;
        let cells = cards.iter().filter_map(|&card| run.table.cell_of(card));
        run.scratch.in_order(cells, &mut run.steps);
        run.buffered()
    });
    api.reads(
        "board.cell(column: number, row: number) -> cell",
        "From 1 on a bounded board; `x, y` on an open one.",
        |run, [board, x, y]| {
            let (shape, first) = (&run.rules.boards[board as usize].shape, run.first_number(board as usize));
            Ok(shape.cell(board as usize, x.saturating_sub(first), y.saturating_sub(first)).unwrap_or(NONE))
        },
    );
    api.reads("board.cell(name: text) -> cell", "By its name, such as `\"c3\"`.", |run, [board, name]| {
        let cell = run.rules.boards[board as usize].shape.named(board as usize, run.text(name));
        cell.ok_or_else(|| fault(format!("this board has no cell `{}`", run.text(name)), "name it as a move would"))
    });
    api.reads("board.centre -> cell", "The middle cell.", |run, [board]| Ok(run.centre(board)));
    api.reads(
        "board.ring(distance: number) -> cells",
        "The cells so far from the centre.",
        |run, [board, distance]| {
            let centre = run.centre(board);
            run.cells_where(board, |run, cell| {
                centre != NONE && run.rules.shape(cell).distance(centre, cell) == distance
            })
        },
    );
    api.reads("board.column(number) -> cells", "From the top down; `a` is 1.", |run, [board, column]| {
        run.cells_where(board, |_, cell| position(cell).0 + 1 == column)
    });
    api.reads("board.row(number) -> cells", "From left to right; the top one is 1.", |run, [board, row]| {
        run.cells_where(board, |_, cell| position(cell).1 + 1 == row)
    });
    api.reads("board.marked(marks) -> cells", "The cells so marked on the board's `map`.", |run, [board, marks]| {
        let (marks, all) = (run.heap.get(&marks), &run.rules.boards[board as usize].shape.marks);
        let marked = all.iter().filter(|(_, mark)| marks.contains(mark));
        let cells: Items = marked.map(|(cell, _)| board * CELLS_PER_BOARD + cell).collect();
        run.charge(all.len() * marks.len() / 8)?;
        run.list(&cells)
    });
    api.reads(
        "board.directions -> directions",
        "Those in which cells are adjacent, clockwise from `\"east\"`.",
        |run, [board]| run.list(&run.rules.boards[board as usize].shape.directions),
    );
    api.reads("board.holder -> seat", "Whose board it is.", |run, [board]| Ok(run.rules.boards[board as usize].holder));
}

fn single_cells(api: &mut Api) {
    api.topic = "One cell";
    api.reads("cell.card -> card", "The card in it, or the oldest of a stack.", |run, [cell]| {
        Ok(run.table.occupant(cell).unwrap_or(NONE))
    });
    api.reads("cell.is_empty -> bool", "Whether it holds no card.", |run, [cell]| {
        Ok(run.table.occupant(cell).is_none().into())
    });
    api.reads("cell.column -> number", "As `board.cell` counts.", |run, [cell]| {
        Ok(position(cell).0 + run.first_number(board_of(cell)))
    });
    api.reads("cell.row -> number", "As `board.cell` counts.", |run, [cell]| {
        Ok(position(cell).1 + run.first_number(board_of(cell)))
    });
    api.reads("cell.mark -> mark", "What the `map` says of it, or `\"\"`.", |run, [cell]| {
        Ok(run.rules.shape(cell).mark(cell).unwrap_or(BLANK))
    });
    api.reads("cell.board -> board", "The board that it is on.", |_, [cell]| Ok(board_of(cell) as Value));
    api.reads("cell.distance(other: cell) -> number", "In steps, whatever lies between.", |run, [from, to]| {
        Ok(run.rules.shape(from).distance(from, to))
    });
    api.reads(
        "cell.step(direction) -> cell",
        "The next cell that way, or `()` off the board.",
        |run, [cell, direction]| Ok(run.ray(cell, direction)?.next().unwrap_or(NONE)),
    );
}

fn sets_of_cells(api: &mut Api) {
    api.topic = "Sets of cells";
    api.reads("cards.cells -> cells", "Where they lie, each cell once.", |run, [cards]| {
        let cells = run.gather(|run, cells| {
            let cards = run.heap.get(&cards);
            cells.extend(cards.iter().filter_map(|&card| run.table.cell_of(card)));
            cards.len() / 4
        })?;
        let may_share = !run.table.attached.is_empty() || run.rules.boards.iter().any(|board| board.stacks);
        if may_share { run.distinct(cells, NONE) } else { Ok(cells) }
    });
    api.reads("cells.cards -> cards", "The cards in them.", |run, [cells]| {
        let cells = run.items(cells);
        run.cards_at(&cells)
    });
    api.reads("cells.empty -> cells", "Those with no card.", |run, [cells]| {
        run.keep(cells, |run, cell| run.table.occupant(cell).is_none())
    });
    api.reads("cells.filled -> cells", "Those with a card.", |run, [cells]| {
        run.keep(cells, |run, cell| run.table.occupant(cell).is_some())
    });
    api.reads("cells.around -> cells", "The cells next to any of them.", |run, [cells]| {
        let cells = run.heap.get(&cells);
        run.steps -= cells.len() as i64;
        run.scratch.in_order(cells.iter().flat_map(|&cell| run.rules.shape(cell).neighbours(cell)), &mut run.steps);
        run.buffered()
    });
    api.reads("cells.adjacent -> cards", "The cards next to any of them.", |run, [cells]| {
        let around = run.around(cells);
        run.cards_at(&around)
    });
    api.reads("cells.columns -> numbers", "The columns that they are in, each once.", |run, [cells]| {
        let marks = run.scratch.marks.of(&[]);
        let mut columns = Items::new();
        run.heap.get(&cells).iter().filter(|&cell| marks.insert(cell & 0xff)).for_each(|&cell| columns.push(cell));
        run.steps -= run.heap.get(&cells).len() as i64 / 8;
        columns.iter_mut().for_each(|cell| *cell = position(*cell).0 + run.first_number(board_of(*cell)));
        columns.sort_unstable();
        columns.dedup();
        run.list(&columns)
    });
    api.reads("cells.reach(steps: number) -> cells", "The other cells within so many steps.", |run, [from, steps]| {
        run.reach(from, steps, NONE)
    });
    api.reads(
        "cells.reach(steps: number, blocked: cells) -> cells",
        "The same, going round the blocked cells.",
        |run, [from, steps, blocked]| run.reach(from, steps, blocked),
    );
    api.reads(
        "cells.rays(directions, length: number) -> cells",
        "Straight lines from each, nearest first.",
        |run, [from, directions, length]| run.rays(from, directions, length, NONE),
    );
    api.reads(
        "cells.rays(directions, length: number, stops: cells) -> cells",
        "The same; a line ends with the first of `stops` that it meets.",
        |run, [from, directions, length, stops]| run.rays(from, directions, length, stops),
    );
    api.reads(
        "cells.flood(through: cards) -> same",
        "Those of `through` that are joined to the cells by way of `through`.",
        |run, [from, through]| {
            let open = run.scratch.marks.of(&[]);
            let cells = run.heap.get(&through).iter().filter_map(|&card| run.table.cell_of(card));
            cells.for_each(|cell| _ = open.insert(cell));
            run.spread(from);
            run.keep(through, |run, card| run.table.cell_of(card).is_some_and(|cell| !run.scratch.marks.contains(cell)))
        },
    );
    api.reads("cells.flood(through: cells) -> cells", "The same, through cells.", |run, [from, through]| {
        run.scratch.marks.of(run.heap.get(&through));
        run.spread(from);
        run.keep(through, |run, cell| !run.scratch.marks.contains(cell))
    });
    api.reads("cells.groups -> groups", "Each set of them that touch.", |run, [cells]| run.groups(cells));
    api.reads(
        "cells.has_line(length: number) -> bool",
        "Whether so many lie in a row, diagonals included.",
        |run, [cells, length]| {
            let cells = run.items(cells);
            run.charge(cells.len() * length.clamp(0, 256) as usize / 8)?;
            let marks = run.scratch.marks.of(&cells);
            let starts_line = |&cell: &Value| {
                run.rules.shape(cell).axes().any(|step| (1..length).all(|n| marks.contains(cell + n * step)))
            };
            Ok(cells.iter().any(starts_line).into())
        },
    );
    api.reads(
        "cells.pairs(others: cells) -> number",
        "The most pairs of one and an adjacent other, using each once.",
        |run, [cells, others]| run.pairs(cells, others),
    );
    api.reads(
        "cards.longest_path(field: ordered_field) -> number",
        "The most cards in a path of adjacent ones along which the field strictly rises.",
        |run, [cards, field]| run.longest_path(cards, field),
    );
}

impl<'a> Run<'a> {
    fn first_number(&self, board: usize) -> Value {
        Value::from(self.rules.boards[board].shape.grid != Grid::Open)
    }

    fn centre(&self, board: Value) -> Value {
        let shape = &self.rules.boards[board as usize].shape;
        shape.cell(board as usize, shape.width / 2, shape.height / 2).unwrap_or(NONE)
    }

    #[inline]
    fn cells_where(&mut self, board: Value, test: impl Fn(&Self, Value) -> bool) -> Outcome {
        let shape = &self.rules.boards[board as usize].shape;
        if shape.grid == Grid::Open {
            return Err(fault(
                "an open board has cells without end",
                "start from its cards, as in `board.filled.around`",
            ));
        }
        self.gather(|run, cells| {
            cells.extend(shape.cells.iter().map(|cell| board * CELLS_PER_BOARD + cell).filter(|&cell| test(run, cell)));
            shape.cells.len() / 8
        })
    }

    fn cards_at(&mut self, cells: &[Value]) -> Outcome {
        let mut cards = Items::new();
        for &cell in cells {
            match self.table.occupant(cell) {
                Some(_) if self.rules.boards[board_of(cell)].stacks => {
                    self.charge(self.table.boards[board_of(cell)].cards.len() / 16)?;
                    cards.extend(self.table.cards_in(cell));
                }
                card => cards.extend(card),
            }
        }
        self.list(&cards)
    }

    fn around(&mut self, cells: Value) -> Items {
        let (marks, mut around) = (self.scratch.marks.of(&[]), Items::new());
        for &cell in self.heap.get(&cells) {
            self.rules
                .shape(cell)
                .neighbours(cell)
                .filter(|&next| marks.insert(next))
                .for_each(|next| around.push(next));
            self.steps -= 1;
        }
        around
    }

    fn reach(&mut self, from: Value, steps: Value, blocked: Value) -> Outcome {
        let (mut found, blocked) = (self.items(from), self.items(blocked));
        let (marks, starts) = (self.scratch.marks.of(&blocked), found.len());
        found.iter().for_each(|&cell| _ = marks.insert(cell));
        let (mut edge, mut taken) = (0..starts, 0);
        while taken < steps && !edge.is_empty() {
            for index in edge.clone() {
                let cell = found[index];
                self.rules
                    .shape(cell)
                    .neighbours(cell)
                    .filter(|&next| marks.insert(next))
                    .for_each(|next| found.push(next));
            }
            (edge, taken) = (edge.end..found.len(), taken + 1);
        }
        self.scratch.in_order(found[starts..].iter().copied(), &mut self.steps);
        self.buffered()
    }

    fn ray(&self, from: Value, direction: Value) -> Outcome<impl Iterator<Item = Value> + use<'a>> {
        let shape = self.rules.shape(from);
        let offset = shape.offset(direction).ok_or_else(|| {
            let known: Vec<_> =
                (0..8).filter(|&known| shape.offset(known).is_some()).map(|d| DIRECTIONS[d as usize]).collect();
            fault(
                format!("this board has no direction `{}`", self.text(direction)),
                format!("it has {}", known.join(", ")),
            )
        })?;
        Ok((1..).map(move |steps| from + steps * offset).take_while(|&cell| shape.has(cell)))
    }

    fn rays(&mut self, from: Value, directions: Value, length: Value, stops: Value) -> Outcome {
        let (directions, stops, mut cells) = (self.items(directions), self.items(stops), Items::new());
        self.scratch.marks.of(&stops);
        for start in self.items(from) {
            for &direction in &directions {
                for cell in self.ray(start, direction)?.take(length.max(0) as usize) {
                    cells.push(cell);
                    if self.scratch.marks.contains(cell) {
                        break;
                    }
                }
                self.charge(1 + length.clamp(0, 256) as usize)?;
            }
        }
        let cells = self.list(&cells)?;
        self.distinct(cells, NONE)
    }

    /// Unmarks the marked cells that are joined to `from`, and leaves them in the buffer after those of `from`.
    fn spread(&mut self, from: Value) {
        let (marks, joined) = (&mut self.scratch.marks, &mut self.scratch.buffer);
        self.heap.get(&from).clone_into(joined);
        joined.iter().for_each(|&cell| _ = marks.remove(cell));
        let mut index = 0;
        while let Some(&cell) = joined.get(index) {
            self.rules
                .shape(cell)
                .neighbours(cell)
                .filter(|&next| marks.remove(next))
                .for_each(|next| joined.push(next));
            index += 1;
        }
        self.steps -= joined.len() as i64;
    }

    fn groups(&mut self, cells: Value) -> Outcome {
        let (cells, mut groups) = (self.items(cells), Items::new());
        self.scratch.marks.of(&cells);
        for cell in cells {
            if self.scratch.marks.contains(cell) {
                self.spread(cell);
                self.scratch.in_order(Items::from_slice(&self.scratch.buffer).into_iter(), &mut self.steps);
                groups.push(self.buffered()?);
            }
        }
        self.list(&groups)
    }

    /// A largest matching, by augmenting paths.
    fn pairs(&mut self, cells: Value, others: Value) -> Outcome {
        let (cells, others) = (self.items(cells), self.items(others));
        let others = self.scratch.marks.of(&others);
        if cells.iter().any(|&cell| others.contains(cell)) {
            return Err(fault("a cell is on both sides of `pairs`", "give two sets that share no cell"));
        }
        // Each matched cell, of either side, with its partner.
        let mut partner = FxHashMap::<Value, Value>::default();
        for start in cells {
            let (mut reached_from, mut edge, mut free) = (FxHashMap::default(), vec![start], None);
            while let Some(cell) = edge.pop().filter(|_| free.is_none() && !partner.contains_key(&start)) {
                self.charge(4)?;
                for other in self.rules.shape(cell).neighbours(cell).filter(|&next| self.scratch.marks.contains(next)) {
                    if *reached_from.entry(other).or_insert(cell) == cell && partner.get(&other) != Some(&cell) {
                        partner.get(&other).map_or_else(|| free = Some(other), |&taken| edge.push(taken));
                    }
                }
            }
            while let Some(other) = free {
                partner.insert(other, reached_from[&other]);
                free = partner.insert(reached_from[&other], other);
            }
        }
        Ok(partner.len() as Value / 2)
    }

    fn longest_path(&mut self, cards: Value, field: Value) -> Outcome {
        let mut keyed = self.keyed(cards, field)?;
        keyed.sort_by_key(|&(_, key)| key);
        self.charge(keyed.len() * 2)?;
        // For each cell so far: its card's key, and the longest path that ends there.
        let mut ending = FxHashMap::<Value, (Value, Value)>::default();
        for (card, key) in keyed {
            let Some(cell) = self.table.cell_of(card) else { continue };
            let earlier = self.rules.shape(cell).neighbours(cell).filter_map(|next| ending.get(&next));
            let longest = earlier.filter(|&&(before, _)| before < key).map(|&(_, length)| length).max();
            ending.insert(cell, (key, 1 + longest.unwrap_or(0)));
        }
        Ok(ending.values().map(|&(_, length)| length).max().unwrap_or(0))
    }
}
