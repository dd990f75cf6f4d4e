//! A map as text: a sketch of its places and routes where one fits, and lists of what the sketch cannot say.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::cards::name_on_board;
use super::hands::times;
use super::style::{self, DIM, WIDTH, line, padded, wrapped};
use crate::engine::show::constant;
use crate::game::view::{CardView, Ground, Layout};
use crate::render::{BoardChart, Xy, between};
use crate::rules::Ruleset;
use crate::rules::maps::Stratum;
use crate::table::ids::{BoardId, Cell, Seat, Thing};
use crate::table::network::Network;

const MOST_SKETCHED: usize = 150;
const MOST_ROWS: f32 = 44.;
/// Of a longer list, only those that hold something are told.
const MOST_LISTED: usize = 150;

pub(super) fn draw(rules: &Ruleset, layout: &Layout, board: BoardId) -> String {
    let routes = Vec::from_iter(board.cells_between(rules));
    let sketch = sketch(rules, layout, board, &routes);
    // The sketch gives the seat of a lone card, which is all there is to say where there is one sort of card.
    let is_told = |place: Cell| {
        let cards = layout.cards_in(Ground::Cell(place));
        let is_plain =
            matches!(cards, [only] if rules.cards.len() == 1 && only.owner.is_some() && only.attached.is_empty());
        sketch.is_some() && facts(rules, layout, place, true).len() == usize::from(is_plain)
    };
    let places = Vec::from_iter(board.cells(rules).filter(|&place| !is_told(place)));
    let routes = routes.into_iter().filter(|&route| sketch.is_none() || !facts(rules, layout, route, true).is_empty());
    let lists = [listed(rules, layout, "places", places), listed(rules, layout, "routes", routes.collect())].concat();
    [sketch.unwrap_or_default(), lists].concat().trim_start_matches('\n').into()
}

/// A grid's edges and corners that hold something.
pub(super) fn between_cells(rules: &Ruleset, layout: &Layout, board: BoardId) -> String {
    let list = |stratum: Stratum| {
        let cells = board.beside(rules, stratum).into_iter().flat_map(|all| all.cells(rules));
        listed(rules, layout, stratum.plural(), cells.filter(|&cell| is_in_use(rules, layout, cell)).collect())
    };
    [Stratum::Corners, Stratum::Edges].map(list).concat()
}

fn is_in_use(rules: &Ruleset, layout: &Layout, cell: Cell) -> bool {
    !layout.cards_in(Ground::Cell(cell)).is_empty() || layout.has_set_notes_on(rules, cell)
}

/// Its mark, its fields, its variables and its cards.
fn facts(rules: &Ruleset, layout: &Layout, cell: Cell, names_fields: bool) -> Vec<String> {
    let mut facts = Vec::from_iter(cell.mark(rules).map(String::from));
    for (name, field) in &rules.cell_fields {
        let Some(&value) = field.values.get(&cell) else { continue };
        let value = constant(rules, value, &field.ty);
        facts.push(if names_fields { format!("{} {value}", name.replace('_', " ")) } else { value });
    }
    let notes = layout.notes_on(rules, cell).into_iter();
    facts.extend(notes.map(|(name, value)| format!("{} {}", name.replace('_', " "), value.plain(rules))));
    let card = |card: &CardView| {
        let caption = card.known.as_ref().and_then(|known| known.caption.as_ref()).map(|caption| caption.plain(rules));
        let name = name_on_board(rules, card);
        let attached =
            card.all_attached().into_iter().map(|other| format!("+{}", other.name(rules).unwrap_or("a card")));
        let words = card.owner.map(|seat| seat.to_string()).into_iter().chain([name]).chain(caption).chain(attached);
        Vec::from_iter(words).join(" ")
    };
    let cards = Vec::from_iter(layout.cards_in(Ground::Cell(cell)).iter().map(card));
    facts.extend(cards.chunk_by(|a, b| a == b).map(|same| times(&same[0], same.len())));
    facts
}

/// In as many columns as fit. Nothing, for no cells.
fn listed(rules: &Ruleset, layout: &Layout, heading: &str, mut cells: Vec<Cell>) -> String {
    let count = cells.len();
    cells.retain(|&cell| count <= MOST_LISTED || is_in_use(rules, layout, cell));
    // Fields that all of them have are named once, in the heading.
    let fields_of = |cell: &Cell| {
        let own = rules.cell_fields.iter().filter(|(_, field)| field.values.contains_key(cell));
        Vec::from_iter(own.map(|(name, _)| name.replace('_', " ")))
    };
    let is_shared =
        |fields: &Vec<String>| cells.iter().all(|cell| cell.mark(rules).is_none() && fields_of(cell) == *fields);
    let shared = cells.first().map(fields_of).filter(|fields| !fields.is_empty()).filter(is_shared);
    let heading = shared.as_ref().map_or(heading.into(), |fields| format!("{heading} ({})", fields.join(", ")));
    let entry = |&cell: &Cell| {
        let facts = facts(rules, layout, cell, shared.is_none());
        let facts = if facts.is_empty() { String::new() } else { format!(": {}", facts.join(", ")) };
        line(&format!("{}{facts}", cell.name_on_its_board(rules)))
    };
    let entries = Vec::from_iter(cells.iter().map(entry));
    let mut text = match count - cells.len() {
        _ if count == 0 => return String::new(),
        0 => format!("\n{DIM}{heading}{DIM:#}"),
        empty => format!("\n{DIM}{heading}, less {empty} that are empty{DIM:#}"),
    };
    let width = entries.iter().map(|entry| entry.width() + 2).max().unwrap_or(1);
    match WIDTH / width {
        0 | 1 => entries.iter().for_each(|entry| text += &wrapped(entry, 2)),
        across => {
            for row in entries.chunks(across) {
                text += format!("\n  {}", String::from_iter(row.iter().map(|entry| padded(entry, width)))).trim_end();
            }
        }
    }
    text
}

fn owner(layout: &Layout, cell: Cell) -> Option<Seat> {
    layout.cards_in(Ground::Cell(cell)).last()?.owner
}

/// `d2`, or `d2:p1` with a card on it, or `d2:×3` with several.
fn label(rules: &Ruleset, layout: &Layout, place: Cell) -> String {
    let id = line(&place.name_on_its_board(rules));
    match layout.cards_in(Ground::Cell(place)) {
        [] => id,
        [only] => format!("{id}:{}", only.owner.map_or("*".into(), |seat| seat.to_string())),
        several => format!("{id}:×{}", several.len()),
    }
}

/// The column and the row of each place, as small as leaves room between the labels. `None` if nothing does.
fn positions(places: &[Xy], widths: &[usize]) -> Option<Vec<Xy>> {
    let span = |of: fn(&Xy) -> f32| {
        let least = places.iter().map(of).fold(f32::MAX, f32::min);
        (least, (places.iter().map(of).fold(f32::MIN, f32::max) - least).max(1.))
    };
    let (left, across) = span(|at| at.0);
    let (top, down) = span(|at| at.1);
    let widest = *widths.iter().max()? as f32;
    let room = WIDTH as f32 - widest - 4.;
    if room <= 0. {
        return None;
    }
    let at_size = |rows: f32, rows_apart: f32| {
        // A character is about twice as high as it is wide, and labels need more room across than that.
        let columns = (rows / down * across * 4.5).min(room);
        let at = |&(x, y): &Xy| {
            (((x - left) / across * columns + widest / 2. + 2.).round(), ((y - top) / down * rows).round())
        };
        let all = Vec::from_iter(places.iter().map(at));
        let are_apart = |one: usize, other: usize| {
            let needed = (widths[one] + widths[other]) as f32 / 2. + rows_apart;
            (all[one].1 - all[other].1).abs() >= rows_apart || (all[one].0 - all[other].0).abs() >= needed
        };
        (0..all.len()).all(|one| (0..one).all(|other| are_apart(one, other))).then_some(all.clone())
    };
    let least_rows = (down / 48.).min(down / across * room / 2.4).clamp(0., MOST_ROWS) as u8;
    let sizes = || (least_rows.saturating_sub(4).max(1)..=MOST_ROWS as u8).map(f32::from);
    // With an empty row between labels, if any size allows it.
    [2., 1.].into_iter().find_map(|apart| sizes().find_map(|rows| at_size(rows, apart)))
}

fn sketch(rules: &Ruleset, layout: &Layout, board: BoardId, routes: &[Cell]) -> Option<String> {
    let places = Vec::from_iter(board.cells(rules));
    if places.len() > MOST_SKETCHED {
        return None;
    }
    let labels = Vec::from_iter(places.iter().map(|&place| label(rules, layout, place)));
    // Room for a seat is always kept, so that the sketch holds still as pieces move.
    let width = |(label, place): (&String, &Cell)| label.width().max(place.name_on_its_board(rules).width() + 3);
    let at =
        positions(&BoardChart::new(rules, board, None).places, &Vec::from_iter(labels.iter().zip(&places).map(width)))?;
    let rows = at.iter().map(|&(_, row)| row as usize + 1).max()?;
    let mut canvas = vec![vec![(" ".to_string(), Style::new()); WIDTH]; rows];
    for &route in routes {
        let [from, to] = route.ends(rules)?.map(|place| at[Network::index(place)]);
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let (stroke, style) = match owner(layout, route) {
            Some(seat) => ((seat.index() + 1).to_string().chars().last()?, style::of_seat(Some(seat))),
            None if down == 0. => ('─', DIM),
            None if across == 0. => ('│', DIM),
            None => ('·', DIM),
        };
        let steps = (if down == 0. { across.abs() } else { across.abs() / 2. }).max(down.abs()).ceil() as u8;
        for step in 1..steps {
            let (column, row) = between(from, to, f32::from(step) / f32::from(steps));
            *canvas.get_mut(row.round() as usize)?.get_mut(column.round() as usize)? = (stroke.into(), style);
        }
    }
    for ((label, &place), &(column, row)) in labels.iter().zip(&places).zip(&at) {
        let start = (column as usize).checked_sub(label.width() / 2)?;
        let covered = canvas[row as usize].get_mut(start..start + label.width().max(1))?;
        covered.fill((String::new(), Style::new()));
        covered[0] = (label.clone(), style::of_seat(owner(layout, place)));
    }
    let written = |row: &Vec<(String, Style)>| {
        let end = row.iter().rposition(|(text, _)| text != " ").map_or(0, |last| last + 1);
        let run = |run: &[(String, Style)]| {
            let (text, style) = (String::from_iter(run.iter().map(|(text, _)| text.as_str())), run[0].1);
            format!("{style}{text}{style:#}")
        };
        String::from_iter(row[..end].chunk_by(|a, b| a.1 == b.1).map(run))
    };
    Some(Vec::from_iter(canvas.iter().map(written)).join("\n"))
}
