//! Any board as text, with the coordinates that moves use. Rows of a hexagon are shifted by half a cell.

use unicode_width::UnicodeWidthStr;

use super::cards::plain;
use super::style::{self, DIM, WIDTH, centred};
use crate::content::spec::Per;
use crate::engine::Run;
use crate::engine::log::Viewer;
use crate::game::view;
use crate::table::geometry::{Grid, column_letters, position};
use crate::table::seat_name;
use crate::value::{NONE, Value};

/// What one cell shows.
#[derive(Default)]
struct Tile {
    lines: Vec<String>,
    /// Whose colour it has; `None` if it holds no card.
    owner: Option<Value>,
}

pub(super) fn draw(run: &mut Run, board: usize, viewer: Viewer) -> String {
    let shape = &*run.rules.boards[board].shape;
    let used: Vec<_> =
        run.table.boards[board].cards.iter().filter_map(|&card| run.table.cell_of(card)).map(position).collect();
    let span = |of: fn(&(i64, i64)) -> i64, size: i64| match shape.grid {
        Grid::Open => used.iter().map(of).min().unwrap_or(0) - 1..used.iter().map(of).max().unwrap_or(0) + 2,
        _ => 0..size,
    };
    let (columns, rows) = (span(|at| at.0, shape.width), span(|at| at.1, shape.height));
    let mut row =
        |y| columns.clone().map(|x| shape.cell(board, x, y).map(|cell| tile(run, cell, viewer))).collect::<Vec<_>>();
    let tiles: Vec<_> = rows.clone().map(&mut row).collect();

    let widest =
        tiles.iter().flatten().flatten().flat_map(|tile| &tile.lines).map(|line| line.width()).max().unwrap_or(1);
    let room = ((WIDTH - 4) / columns.clone().count()).max(6);
    // Even, so that half a cell is whole.
    let width = (widest + 2).clamp(4, room.min(20)) / 2 * 2;
    let label = |x: i64| if shape.grid == Grid::Open { x.to_string() } else { column_letters(x) };
    let heading: String = columns.clone().map(|x| centred(&label(x), width)).collect();
    let mut text =
        if shape.grid == Grid::Hex { Vec::new() } else { vec![format!("    {DIM}{}{DIM:#}", heading.trim_end())] };
    for (y, row) in rows.zip(&tiles) {
        let height = row.iter().flatten().map(|tile| tile.lines.len()).max().unwrap_or(1);
        for index in 0..height {
            let draw = |tile: &Option<Tile>| {
                let Some(tile) = tile else { return " ".repeat(width) };
                let is_coordinate = shape.grid == Grid::Hex && index == 0;
                let style = tile.owner.filter(|_| !is_coordinate).map_or(DIM, style::of_seat);
                let padded = centred(tile.lines.get(index).map_or("", String::as_str), width - 1) + " ";
                let words = padded.trim();
                if words.is_empty() {
                    padded.clone()
                } else {
                    padded.replacen(words, &format!("{style}{words}{style:#}"), 1)
                }
            };
            let cells: String = row.iter().map(draw).collect();
            let number = if shape.grid == Grid::Open { y } else { y + 1 };
            text.push(match shape.grid {
                Grid::Hex => {
                    let shifted = " ".repeat(y as usize * width / 2) + cells.as_str();
                    format!("  {}", shifted[shape.height as usize / 2 * width / 2..].trim_end())
                }
                _ if index == 0 => format!("{DIM}{number:>3}{DIM:#} {}", cells.trim_end()),
                _ => format!("    {}", cells.trim_end()),
            });
        }
    }
    text.join("\n")
}

fn tile(run: &mut Run, cell: Value, viewer: Viewer) -> Tile {
    let (rules, shape) = (run.rules, run.rules.shape(cell));
    let mark = shape.mark(cell).map(|mark| run.text(mark).to_string());
    // The columns of a hexagon run aslant, so each cell carries its own name.
    let name =
        (shape.grid == Grid::Hex).then(|| mark.iter().fold(shape.name(cell), |name, mark| format!("{name} {mark}")));
    let mut tile = Tile { lines: Vec::from_iter(name), owner: None };
    let is_alone = rules.cards.len() == 1;
    for card in run.table.cards_in(cell).collect::<Vec<_>>() {
        let (face, owner) = (run.face(card), run.table.pieces[card as usize].owner);
        let mut seat = (owner != NONE && owner != run.holder(run.table.place(card))).then(|| seat_name(owner));
        let script = rules.kinds[face.kind].shows;
        let shown = script.and_then(|script| {
            let value = run.call(script, owner.max(0), &[card]).ok()?;
            Some(plain(run, value, &rules.scripts[script].returns, viewer))
        });
        let name = (!is_alone || seat.is_none()).then(|| face.name.to_string());
        // A hexagon's cells are narrow, so the first card's seat goes beside the cell's name.
        if let Some(seat) = seat.take_if(|_| shape.grid == Grid::Hex && tile.owner.is_none() && name.is_some()) {
            tile.lines[0] += &format!(" {seat}");
        }
        match shown {
            Some(shown) => {
                tile.lines.extend(name.into_iter().chain([Vec::from_iter(seat.into_iter().chain([shown])).join(" ")]))
            }
            None => tile.lines.push(Vec::from_iter(seat.into_iter().chain(name)).join(" ")),
        }
        tile.lines
            .extend(view::attachments(run, card).into_iter().map(|attached| format!("+{}", run.face(attached).name)));
        tile.owner = Some(owner);
    }
    for (index, var) in rules.vars.values().enumerate().filter(|(_, var)| var.per == Per::Cell && !var.quiet) {
        let value = run.var(index, cell).unwrap_or(var.start);
        tile.lines.push(plain(run, value, &var.ty, viewer));
    }
    if tile.lines.is_empty() {
        tile.lines.push(mark.unwrap_or("·".into()));
    }
    tile
}
