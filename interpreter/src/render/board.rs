//! The colours and marks of boards, and a whole board as a drawing.

use std::sync::Arc;

use super::look::named;
use super::spec::BoardSpec;
use super::{Color, Look};
use crate::rules::Ruleset;
use crate::table::geometry::{DIRECTIONS, Grid, board_of, position};
use crate::value::Value;

/// A variable that holds a direction, and is drawn as a symbol on that side of the board.
pub(crate) struct Compass {
    /// An index of `rules.vars`.
    pub var: usize,
    pub symbol: Arc<str>,
    pub opposite: bool,
}

impl Compass {
    /// Where the symbol stands when the variable has this value, as an index of `DIRECTIONS`.
    pub fn side(&self, value: Value) -> Option<usize> {
        let direction = usize::try_from(value).ok().filter(|&direction| direction < DIRECTIONS.len())?;
        Some((direction + if self.opposite { DIRECTIONS.len() / 2 } else { 0 }) % DIRECTIONS.len())
    }
}

pub(crate) struct CellLook {
    pub color: Color,
    /// Empty for none.
    pub label: String,
    pub symbol: Option<Arc<str>>,
}

impl Look {
    fn board_spec(&self, rules: &Ruleset, board: usize) -> Option<&BoardSpec> {
        named(&self.spec.boards, &rules.boards[board].name)
    }

    /// Behind and between the cells.
    pub fn board_color(&self, rules: &Ruleset, board: usize) -> Color {
        self.board_spec(rules, board).and_then(|spec| spec.color).unwrap_or(Color::hex(0xb9ad94))
    }

    /// A mark that the look does not mention is its own label.
    pub fn cell(&self, rules: &Ruleset, cell: Value) -> CellLook {
        let (blank, shape, board) = (BoardSpec::default(), rules.shape(cell), board_of(cell));
        let spec = self.board_spec(rules, board).unwrap_or(&blank);
        let (x, y) = position(cell);
        let turn = if shape.grid == Grid::Hex { x - y } else { x + y };
        let plain = spec.cells.get(turn.rem_euclid(spec.cells.len().max(1) as i64) as usize).copied();
        let (dx, dy) = (2 * x + 1 - shape.width, 2 * y + 1 - shape.height);
        let ring = match shape.grid {
            Grid::Hex => spec.rings.get((dx.abs() + dy.abs() + (dx + dy).abs()) as usize / 4),
            Grid::Square => spec.rings.get(dx.abs().max(dy.abs()) as usize / 2),
            Grid::Open => None,
        };
        let mark = shape.mark(cell).map(|mark| &*rules.texts[mark as usize]);
        let badge = mark.and_then(|mark| named(&spec.marks, mark));
        let symbol = badge.or(ring).and_then(|badge| badge.symbol.as_ref()).map(|name| name.text.clone());
        let unsaid = mark.filter(|_| symbol.is_none()).unwrap_or_default();
        let color = [badge, ring].into_iter().flatten().find_map(|badge| badge.color).or(plain);
        CellLook {
            color: color.unwrap_or_else(|| self.board_color(rules, board).lighter(0.8)),
            label: badge.or(ring).and_then(|badge| badge.label.clone()).unwrap_or(unsaid.into()),
            symbol,
        }
    }
}
