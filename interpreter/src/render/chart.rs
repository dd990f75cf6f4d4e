//! Where the cells of a board lie, with its routes, edges and corners. The browser, paper and the terminal all go by it.
//!
//! A grid's cell is [`CELL_WIDTH`] wide, and so is a map's place.

use indexmap::IndexMap;

use super::Area;
use super::untangling::lay_out;
use crate::rules::Ruleset;
use crate::rules::maps::Stratum;
use crate::table::geometry::{Grid, column_and_row};
use crate::table::ids::{BoardId, Cell};
use crate::table::network::Network;

pub(crate) const CELL_WIDTH: f32 = 100.;
/// Of a hexagon, from point to point.
pub(crate) const HEXAGON_HEIGHT: f32 = 115.5;
const HEXAGON_ROW: f32 = 86.6;
const CORNER_WIDTH: f32 = 40.;
const EDGE_WIDTH: f32 = 26.;
/// Between routes that join the same two places.
const LANE: f32 = 30.;
/// With more routes, nothing is done about those whose middles meet.
const ROUTES_KEPT_APART: usize = 500;

/// To the right, and down.
pub(crate) type Xy = (f32, f32);

pub(super) fn distance(one: Xy, other: Xy) -> f32 {
    ((one.0 - other.0).powi(2) + (one.1 - other.1).powi(2)).sqrt()
}

/// So far along the way from one point to another: 0.5 is the middle.
pub(crate) fn between(from: Xy, to: Xy, share: f32) -> Xy {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

/// Where one cell is drawn.
#[derive(Clone, Copy)]
pub(crate) struct CellSite {
    /// Where its pieces stand, and how wide they are.
    pub at: Xy,
    pub width: f32,
    /// Of a route or an edge.
    pub ends: Option<[Xy; 2]>,
}

/// From the middle of a route's label to that of its pieces.
const BESIDE_LABEL: f32 = 78.;

/// Of a declared board.
#[derive(Default)]
pub(crate) struct BoardChart {
    /// In the order of their lists. A grid has neither.
    pub places: Vec<Xy>,
    /// Each with its pieces where its label is.
    pub(super) routes: Vec<CellSite>,
    /// The length of one of the designer's units, if they gave the positions.
    pub scale: Option<f32>,
    /// Whether its routes differ from one another, and so need room for labels.
    pub has_detailed_routes: bool,
}

impl BoardChart {
    /// `place_size` is a place's width in the designer's units.
    pub fn new(rules: &Ruleset, board: BoardId, place_size: Option<f32>) -> Self {
        let Some(network) = &board.declared(rules).shape.network else { return Self::default() };
        let routes = Vec::from_iter(board.beside(rules, Stratum::Routes).into_iter().flat_map(|all| all.cells(rules)));
        let links = Vec::from_iter(routes.iter().filter_map(|route| Some(route.ends(rules)?.map(Network::index))));
        let mut lanes = IndexMap::<[usize; 2], Vec<usize>>::new();
        for (route, &[one, other]) in links.iter().enumerate() {
            lanes.entry([one.min(other), one.max(other)]).or_default().push(route);
        }
        let is_detailed = |route: &Cell| {
            let has_field = rules.cell_fields.values().any(|field| field.values.contains_key(route));
            has_field || route.mark(rules).is_some() || route.given_name(rules).is_some()
        };
        let has_detailed_routes = lanes.len() < links.len() || routes.iter().any(is_detailed);

        let given: Option<Vec<Xy>> =
            network.loci.iter().map(|locus| locus.at.map(|[x, y]| (x as f32, y as f32))).collect();
        let is_pinned = given.is_some() && !is_placed_by_ids(network);
        let points = given.unwrap_or_else(|| lay_out(network.loci.len(), &Vec::from_iter(lanes.keys().copied())));
        let has_long_names = board.cells(rules).any(|place| !fits_within(&place_name(rules, place)));
        let share = match (has_detailed_routes, has_long_names) {
            (true, _) => 0.34,
            (false, true) => 0.45,
            (false, false) => 0.78,
        };
        let scale = CELL_WIDTH / place_size.filter(|_| is_pinned).unwrap_or_else(|| spacing(&points) * share);
        let places = Vec::from_iter(points.iter().map(|&(x, y)| (x * scale, y * scale)));
        let routes = route_sites(&places, &lanes, if has_detailed_routes { 62. } else { 45. });
        Self { places, routes, scale: is_pinned.then_some(scale), has_detailed_routes }
    }

    /// Of any cell of its board, or of the boards beside that.
    pub fn site(&self, rules: &Ruleset, cell: Cell) -> CellSite {
        let on_lattice = |cell: Cell| {
            let at = cell.shape(rules).network.as_ref().and_then(|network| network.locus(cell).at);
            at.map_or((0., 0.), |[x, y]| (x as f32 * CELL_WIDTH, y as f32 * CELL_WIDTH))
        };
        let (x, y) = cell.position();
        let at = match (cell.board().stratum(rules), cell.shape(rules).grid) {
            (Stratum::Routes, _) => return self.beside_its_label(self.routes[Network::index(cell)]),
            (Stratum::Corners, _) => return CellSite { at: on_lattice(cell), width: CORNER_WIDTH, ends: None },
            (Stratum::Edges, _) => {
                let ends = cell.ends(rules).map(|ends| ends.map(on_lattice));
                return CellSite { at: on_lattice(cell), width: EDGE_WIDTH, ends };
            }
            (Stratum::Main, Grid::Map) => self.places[Network::index(cell)],
            (Stratum::Main, Grid::Hex) => ((x as f32 + y as f32 / 2.) * CELL_WIDTH, y as f32 * HEXAGON_ROW),
            (Stratum::Main, Grid::Square | Grid::Open) => (x as f32 * CELL_WIDTH, y as f32 * CELL_WIDTH),
        };
        CellSite { at, width: CELL_WIDTH, ends: None }
    }

    /// Pieces leave a route's label in sight, where it is long enough.
    fn beside_its_label(&self, site: CellSite) -> CellSite {
        let Some([from, to]) = site.ends.filter(|_| self.has_detailed_routes) else { return site };
        // A label off the middle has made way for another, and its pieces keep to its own side.
        let end = if distance(site.at, from) + 1. < distance(site.at, to) { from } else { to };
        let room = distance(site.at, end);
        let shift = BESIDE_LABEL.min(room - (CELL_WIDTH + site.width) * 0.4).max(0.);
        CellSite { at: between(site.at, end, shift / room.max(1.)), ..site }
    }

    /// All that these cells cover.
    pub fn bounds(&self, rules: &Ruleset, cells: impl Iterator<Item = Cell>) -> Option<Area> {
        let area = |cell: Cell| {
            let CellSite { at, width, .. } = self.site(rules, cell);
            Area::around(at, width, if cell.shape(rules).grid == Grid::Hex { HEXAGON_HEIGHT } else { width })
        };
        cells.map(area).reduce(Area::union)
    }
}

/// A place's printed name, or else its id in words.
pub(crate) fn place_name(rules: &Ruleset, place: Cell) -> String {
    let id = place.name_on_its_board(rules);
    match place.given_name(rules) {
        Some(name) => rules.say(name),
        None if id.chars().any(|c| c.is_ascii_digit()) && fits_within(&id) => id,
        None => rules.say(&super::facts::in_words(&id)),
    }
}

/// Whether a name is written on its place, and not beside it.
pub(super) fn fits_within(name: &str) -> bool {
    name.chars().count() <= 2 || (name.len() <= 4 && name.ends_with(|c: char| c.is_ascii_digit()))
}

/// Ids such as `d2` give positions, but not a picture's pixels.
pub(super) fn is_placed_by_ids(network: &Network) -> bool {
    let column = |id: &str| column_and_row(id).map(|(column, _)| column as f64);
    network.loci.iter().all(|locus| locus.at.is_some() && column(&locus.id) == locus.at.map(|[x, _]| x))
}

/// How near the nearer places are to one another. One close pair among many does not shrink them all.
fn spacing(points: &[Xy]) -> f32 {
    const SAMPLED: usize = 200;
    let nearest =
        |&point: &Xy| points.iter().map(|&other| distance(point, other)).filter(|&far| far > 1e-6).reduce(f32::min);
    let mut gaps = Vec::from_iter(points.iter().step_by(points.len().div_ceil(SAMPLED).max(1)).filter_map(nearest));
    gaps.sort_by(f32::total_cmp);
    let reach = points.iter().map(|&point| distance(points[0], point)).fold(0., f32::max);
    gaps.get(gaps.len() / 16).map_or(1., |gap| gap.max(reach / points.len().max(60) as f32))
}

/// `lanes` has the routes between each pair of places.
fn route_sites(places: &[Xy], lanes: &IndexMap<[usize; 2], Vec<usize>>, width: f32) -> Vec<CellSite> {
    let count = lanes.values().map(Vec::len).sum();
    let (mut sites, mut taken) = (vec![CellSite { at: (0., 0.), width, ends: None }; count], places.to_vec());
    let mut meeting = vec![0; places.len()];
    lanes.keys().flatten().for_each(|&place| meeting[place] += 1);
    for (&[one, other], routes) in lanes {
        // Pieces stand toward its second end, so that is the less crowded.
        let [from, to] =
            if meeting[one] < meeting[other] { [other, one] } else { [one, other] }.map(|place| places[place]);
        let length = distance(from, to).max(1.);
        let across = ((from.1 - to.1) / length, (to.0 - from.0) / length);
        for (lane, &route) in routes.iter().enumerate() {
            let lane = lane as f32 - (routes.len() - 1) as f32 / 2.;
            let aside = lane * LANE.min(CELL_WIDTH / routes.len() as f32);
            let ends = [from, to].map(|end| (end.0 + across.0 * aside, end.1 + across.1 * aside));
            // Lanes side by side have their pieces one after another.
            let middle = 0.5 + lane * ((width + 30.) / length).min(0.6 / routes.len() as f32);
            let choices = [0., -0.14, 0.14, -0.25, 0.25].map(|shift| between(ends[0], ends[1], middle + shift));
            let is_free =
                |&at: &Xy| count > ROUTES_KEPT_APART || taken.iter().all(|&other| distance(at, other) >= width);
            let at = choices.into_iter().find(is_free).unwrap_or(choices[0]);
            taken.push(at);
            sites[route] = CellSite { at, width, ends: Some(ends) };
        }
    }
    sites
}
