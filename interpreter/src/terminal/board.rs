//! Any board as text, with the coordinates that moves use. Rows of a hexagon are shifted by half a cell.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::cards::name_on_board;
use super::style::{self, DIM, WIDTH, centred};
use super::{map, tiles};
use crate::game::view::{BoardView, Ground, Layout};
use crate::render::TextLook;
use crate::rules::Ruleset;
use crate::table::geometry::{Grid, column_letters};
use crate::table::ids::Cell;

/// What one cell shows.
struct Tile {
    lines: Vec<String>,
    /// The colour of its newest card's owner; dim if it holds no card.
    style: Style,
}

/// With a list of what lies on its routes, edges and corners.
pub(super) fn draw(rules: &Ruleset, look: &TextLook, layout: &Layout, board: &BoardView) -> String {
    if board.id.declared(rules).shape.grid == Grid::Map {
        return map::draw(rules, layout, board.id);
    }
    let key = tiles::EdgeKey::new(rules);
    let has_tiles = board.stacks.values().flatten().any(|card| key.lines(rules, card).is_some());
    let explained = if has_tiles { key.explained() } else { String::new() };
    // A tile that was cut short would lose an edge.
    let least_room = if has_tiles { 8 } else { 6 };
    let cells = grid(rules, board, least_room, |cell| tile(rules, look, layout, &key, cell));
    [cells, explained, map::between_cells(rules, layout, board.id)].concat()
}

fn grid(rules: &Ruleset, board: &BoardView, least_room: usize, tile: impl Fn(Cell) -> Tile) -> String {
    let shape = &*board.id.declared(rules).shape;
    let used = Vec::from_iter(board.stacks.keys().map(|cell| cell.position()));
    let span = |of: fn(&(i64, i64)) -> i64, size: i64| match shape.grid {
        Grid::Open => used.iter().map(of).min().unwrap_or(0) - 1..used.iter().map(of).max().unwrap_or(0) + 2,
        _ => 0..size,
    };
    let (columns, rows) = (span(|at| at.0, shape.width), span(|at| at.1, shape.height));
    let tile_at = |x, y| board.id.cell_at(rules, x, y).map(&tile);
    let tiles: Vec<Vec<_>> = rows.clone().map(|y| columns.clone().map(|x| tile_at(x, y)).collect()).collect();

    let widest =
        tiles.iter().flatten().flatten().flat_map(|tile| &tile.lines).map(|line| line.width()).max().unwrap_or(1);
    // In halves of a cell, where the leftmost and the rightmost hexagon start.
    let starts = || shape.cells.iter().map(|cell| cell.position()).map(|(x, y)| (2 * x + y) as usize);
    let (first, last) = (starts().min().unwrap_or(0), starts().max().unwrap_or(0));
    let across = if shape.grid == Grid::Hex { (last - first).div_ceil(2) + 1 } else { columns.clone().count() };
    let room = ((WIDTH - 4) / across).max(least_room);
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
                let style = if is_coordinate { DIM } else { tile.style };
                let padded = centred(tile.lines.get(index).map_or("", String::as_str), width - 1) + " ";
                let words = padded.trim();
                if words.is_empty() {
                    padded.clone()
                } else {
                    padded.replacen(words, &format!("{style}{words}{style:#}"), 1)
                }
            };
            let cells: String = row.iter().map(draw).collect();
            let number = match shape.grid {
                Grid::Open => y,
                _ if shape.numbering.rows_up => shape.height - y,
                _ => y + 1,
            };
            text.push(match shape.grid {
                Grid::Hex => {
                    let shifted = " ".repeat(y as usize * width / 2) + cells.as_str();
                    format!("  {}", shifted.get(first * width / 2..).unwrap_or_default().trim_end())
                }
                _ if index == 0 => format!("{DIM}{number:>3}{DIM:#} {}", cells.trim_end()),
                _ => format!("    {}", cells.trim_end()),
            });
        }
    }
    text.join("\n")
}

fn tile(rules: &Ruleset, look: &TextLook, layout: &Layout, key: &tiles::EdgeKey, cell: Cell) -> Tile {
    let board = &cell.board().declared(rules).name;
    let mark = cell.mark(rules).filter(|&mark| !look.blank_marks.contains(&(board.clone(), mark.into())));
    let is_hex = cell.board().declared(rules).shape.grid == Grid::Hex;
    let mut tile = Tile { lines: Vec::new(), style: DIM };
    // The columns of a hexagon run aslant, so each cell carries its own name.
    if is_hex {
        tile.lines.push(joined([Some(cell.name_on_its_board(rules)), mark.map(String::from)]));
    }
    for card in layout.cards_in(Ground::Cell(cell)) {
        if let Some(lines) = key.lines(rules, card) {
            tile.lines.extend(lines);
            tile.style = Style::new();
            continue;
        }
        let owner = card.owner;
        let mut seat = owner.filter(|&owner| Some(owner) != cell.board().holder(rules)).map(|seat| seat.to_string());
        // Where all cards are alike, the seat says enough.
        let needs_name = rules.cards.len() > 1 || seat.is_none();
        let name = needs_name.then(|| name_on_board(rules, card));
        // A hexagon's cells are narrow, so the first card's seat goes beside the cell's name.
        let is_first_in_hexagon = is_hex && card.spot.position == 0;
        if is_first_in_hexagon
            && needs_name
            && let Some(seat) = seat.take()
        {
            tile.lines[0] += &format!(" {seat}");
        }
        match card.known.as_ref().and_then(|known| known.caption.as_ref()) {
            Some(caption) => {
                tile.lines.extend(name);
                tile.lines.push(joined([seat, Some(caption.plain(rules))]));
            }
            None => tile.lines.push(joined([seat, name])),
        }
        tile.lines.extend(card.clues.iter().map(|clue| clue.plain(rules)));
        for attached in card.all_attached() {
            tile.lines.push(format!("+{}", attached.name(rules).unwrap_or("a card")));
        }
        tile.style = style::of_seat(owner);
    }
    tile.lines.extend(layout.notes_on(rules, cell).iter().map(|(_, value)| value.plain(rules)));
    if tile.lines.is_empty() {
        tile.lines.push(mark.unwrap_or("·").into());
    }
    tile
}

fn joined(words: [Option<String>; 2]) -> String {
    Vec::from_iter(words.into_iter().flatten()).join(" ")
}
