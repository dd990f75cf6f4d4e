//! The colours and marks of boards, and a whole board as a drawing.

use std::sync::Arc;

use super::chart::{BoardChart, CELL_WIDTH, HEXAGON_HEIGHT};
use super::drawing::{Area, Drawing, Element};
use super::font::Emphasis;
use super::look::named;
use super::map::MapLayers;
use super::spec::BoardLookSpec;
use super::text::Rich;
use super::typesetting::Typesetting;
use super::{Color, Look, Picture};
use crate::rules::Ruleset;
use crate::rules::maps::Stratum;
use crate::table::geometry::{DIRECTIONS, Grid};
use crate::table::ids::{BoardId, Cell, Seat, Thing};

/// A variable that holds a direction, and is drawn as a symbol on that side of the board.
pub(crate) struct Compass {
    /// An index of `rules.vars`.
    pub var: usize,
    pub symbol: Arc<str>,
    pub opposite: bool,
}

impl Compass {
    /// Where the symbol stands when the variable has this value, as an index of `DIRECTIONS`.
    pub fn side(&self, value: &str) -> Option<usize> {
        let direction = DIRECTIONS.iter().position(|&direction| direction == value)?;
        Some((direction + if self.opposite { DIRECTIONS.len() / 2 } else { 0 }) % DIRECTIONS.len())
    }
}

pub(crate) struct CellLook {
    pub color: Color,
    /// The look gives it no colour, so the board's picture shows through.
    pub is_clear: bool,
    /// Empty for none.
    pub label: String,
    pub symbol: Option<Arc<str>>,
}

impl Look {
    pub(super) fn board_spec(&self, rules: &Ruleset, board: usize) -> Option<&BoardLookSpec> {
        named(&self.spec.boards, &BoardId::at(board).main(rules).declared(rules).name)
    }

    pub(super) fn board_picture(&self, rules: &Ruleset, board: BoardId) -> Option<&Arc<Picture>> {
        self.picture(self.board_spec(rules, board.index())?.picture.as_ref())
    }

    pub fn chart(&self, rules: &Ruleset, board: BoardId) -> &BoardChart {
        let board = board.main(rules);
        let place_size = self.board_spec(rules, board.index()).and_then(|spec| spec.place_size);
        self.charts[board.index()]
            .get_or_init(|| BoardChart::new(rules, board, place_size.map(|size| size.max(1) as f32)))
    }

    /// What `underlay_svg` covers of its chart. `None` if the board has no underlay.
    pub fn underlay_area(&self, rules: &Ruleset, board: BoardId) -> Option<Area> {
        if board.declared(rules).shape.grid == Grid::Map {
            return self.map_view(rules, board);
        }
        self.board_picture(rules, board)?;
        self.chart(rules, board).bounds(rules, board.cells(rules))
    }

    /// What lies beneath the cells on a screen: a map less its labels, or a grid's picture.
    pub fn underlay_svg(&self, rules: &Ruleset, board: BoardId) -> Option<String> {
        if board.declared(rules).shape.grid == Grid::Map {
            return self.map(rules, board, false).map(|layers| layers.map.to_svg());
        }
        let area = self.underlay_area(rules, board)?;
        let items = vec![Element::Picture(self.board_picture(rules, board)?.clone(), area)];
        Some(Drawing { items, ..Drawing::new(area) }.to_svg())
    }

    /// A map's names and labels, over the same area.
    pub fn labels_svg(&self, rules: &Ruleset, board: BoardId) -> Option<String> {
        self.map(rules, board, false).map(|layers| layers.labels.to_svg())
    }

    /// Whether a seat sits at its far side.
    pub fn is_upside_down_for(&self, rules: &Ruleset, board: BoardId, seat: Seat) -> bool {
        seat.index() % 2 == 1 && self.board_spec(rules, board.index()).is_some_and(|spec| spec.faces_seats)
    }

    /// Behind and between the cells.
    pub fn board_color(&self, rules: &Ruleset, board: usize) -> Color {
        self.board_spec(rules, board).and_then(|spec| spec.color).unwrap_or(Color::hex(0xb9ad94))
    }

    /// The width of a printed cell in millimetres, if the look says.
    pub fn cell_size(&self, rules: &Ruleset, board: usize) -> Option<f32> {
        Some(self.board_spec(rules, board)?.cell_size?.clamp(5, 150) as f32)
    }

    /// A fixed board, with cells 100 wide and `aspect` times as high. Routes, edges and corners are drawn with their board.
    pub fn board(&self, rules: &Ruleset, board: usize, aspect: f32, save_ink: bool) -> Option<Drawing> {
        let shape = &rules.boards[board].shape;
        let (id, is_hex) = (BoardId::at(board), shape.grid == Grid::Hex);
        if id.stratum(rules) != Stratum::Main {
            return None;
        } else if shape.grid == Grid::Map {
            let MapLayers { mut map, labels } = self.map(rules, id, save_ink)?;
            map.inset(labels, map.view);
            return Some(map);
        }
        let (cells, chart) = (Vec::from_iter(id.cells(rules)), self.chart(rules, id));
        let corners = Vec::from_iter(id.beside(rules, Stratum::Corners).into_iter().flat_map(|all| all.cells(rules)));
        let place = |cell: Cell| match chart.site(rules, cell).at {
            at if is_hex => Area::around(at, CELL_WIDTH, HEXAGON_HEIGHT),
            (x, y) => Area::around((x, y * aspect), CELL_WIDTH, CELL_WIDTH * aspect),
        };
        let outline = |area: Area| if is_hex { area.hexagon() } else { area.rounded(4.) };
        let bounds = cells.iter().map(|&cell| place(cell)).reduce(Area::union)?;
        let margin = if !self.compasses.is_empty() {
            80.
        } else if !corners.is_empty() {
            14.
        } else if is_hex {
            5.
        } else {
            0.
        };
        let mut drawing = Drawing::new(bounds.inset(-margin, -margin));
        drawing.title = BoardId::at(board).name(rules);
        let ground = self.board_color(rules, board);
        let picture = self.board_picture(rules, id).filter(|_| !save_ink);
        if let Some(picture) = picture {
            drawing.items.push(Element::Picture(picture.clone(), bounds));
        } else if !save_ink {
            // Each is a little too large, so that no seam shows between them.
            for &cell in &cells {
                let area = place(cell);
                let patch = if is_hex { area.inset(-4., -4.).hexagon() } else { area.inset(-0.2, -0.2).rounded(0.) };
                drawing.fill(patch, ground);
            }
        }
        for &cell in &cells {
            let (look, area) = (self.cell(rules, cell), place(cell).inset(2.5, 2.5));
            let color = if save_ink { Color::WHITE } else { look.color };
            if save_ink || !look.is_clear {
                drawing.fill(outline(area), color);
            }
            drawing.stroke(outline(area), ground.darker(0.2), 0.8);
            let (ink, middle) = (color.mix(color.ink(), 0.65), area.square(0.6));
            look.symbol.iter().for_each(|symbol| self.draw_symbol(&mut drawing, symbol, middle, ink));
            let setting =
                Typesetting { least: 6., ..Typesetting::centred(if look.label.len() > 2 { 20. } else { 40. }, ink) };
            self.write(&mut drawing, &Rich::new(&look.label, Emphasis::BOLD), middle.inset(-8., 0.), setting);
            // The name that a move gives it, so that a game on paper can be written down.
            let name = area
                .inset(5., if is_hex { 9. } else { 3. } + if corners.is_empty() { 0. } else { 6. })
                .take_bottom(12.);
            let setting = Typesetting { across: if is_hex { 0.5 } else { 0. }, ..Typesetting::centred(9., ink) };
            self.write(&mut drawing, &Rich::new(&cell.name_on_its_board(rules), Emphasis::PLAIN), name, setting);
        }
        for &corner in &corners {
            let dot = Area::around(place(corner).centre(), 18., 18.);
            drawing.outlined(dot.circle(), Color::PAPER, ground.darker(0.3), 1.);
        }
        if !self.compasses.is_empty() {
            for &direction in shape.directions.iter() {
                drawing.stroke(compass_place(bounds, direction as f32 * 45., is_hex).circle(), ground, 1.5);
            }
        }
        Some(drawing)
    }

    /// A compass's symbol as a piece.
    pub fn marker(&self, compass: &Compass) -> Drawing {
        let (area, mut drawing) = (Area::sized(100., 100.), Drawing::new(Area::sized(100., 100.)));
        drawing.stroke(area.inset(1., 1.).circle(), Color::GREY, 0.8);
        self.draw_symbol(&mut drawing, &compass.symbol, area.square(0.8), Color::INK);
        drawing
    }

    /// A mark that the look does not mention is its own label.
    pub fn cell(&self, rules: &Ruleset, cell: Cell) -> CellLook {
        let (shape, board) = (&cell.board().declared(rules).shape, cell.board().index());
        let blank = BoardLookSpec::default();
        let spec = self.board_spec(rules, board).unwrap_or(&blank);
        let (x, y) = cell.position();
        let turn = if shape.grid == Grid::Hex { x - y } else { x + y };
        let plain = match shape.grid {
            Grid::Map => self.legend(rules, cell).color,
            _ => spec.cells.get(turn.rem_euclid(spec.cells.len().max(1) as i64) as usize).copied(),
        };
        // From the middle of the board, in halves of a cell.
        let (dx, dy) = (2 * x + 1 - shape.width, 2 * y + 1 - shape.height);
        let ring = match shape.grid {
            Grid::Hex => spec.rings.get((dx.abs() + dy.abs() + (dx + dy).abs()) as usize / 4),
            Grid::Square => spec.rings.get(dx.abs().max(dy.abs()) as usize / 2),
            Grid::Open | Grid::Map => None,
        };
        let mark = cell.mark(rules);
        let badge = mark.and_then(|mark| named(&spec.marks, mark));
        let symbol = badge.or(ring).and_then(|badge| badge.symbol.as_ref()).map(|name| name.text.clone());
        let unsaid = mark.filter(|_| symbol.is_none()).unwrap_or_default();
        let color = [badge, ring].into_iter().flatten().find_map(|badge| badge.color).or(plain);
        CellLook {
            is_clear: color.is_none() && self.board_picture(rules, cell.board()).is_some(),
            color: color.unwrap_or_else(|| self.board_color(rules, board).lighter(0.8)),
            label: badge.or(ring).and_then(|badge| badge.label.clone()).unwrap_or(unsaid.into()),
            symbol,
        }
    }
}

/// Where a compass's marker stands beside a board, so many degrees clockwise from its right.
fn compass_place(board: Area, degrees: f32, is_hex: bool) -> Area {
    let (x, y) = board.centre();
    let (sin, cos) = degrees.to_radians().sin_cos();
    let sign = |part: f32| if part.abs() < 0.1 { 0. } else { part.signum() };
    let (across, down) = (board.width / 2. + 42., board.height / 2. + 42.);
    let (dx, dy) = if is_hex && sign(sin) != 0. { (across / 2., across * 0.866) } else { (across, down) };
    Area::around((x + dx * sign(cos), y + dy * sign(sin)), 70., 70.)
}
