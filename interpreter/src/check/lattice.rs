//! The edges and corners of a grid's cells.
//!
//! Each is found by its point on a lattice of whole numbers, which the cells that share it agree on. It takes its
//! name from the first of them in reading order.

use std::collections::BTreeMap;

use super::boards::DraftStratum;
use crate::diagnostic::Diagnostic;
use crate::limits;
use crate::rules::maps::{Contacts, Stratum};
use crate::table::geometry::{Grid, Shape};
use crate::table::ids::Cell;
use crate::table::network::{Locus, Network};

/// Down, then to the right, so that points sort in reading order.
type LatticePoint = (i64, i64);

/// Clockwise: each corner's name and where it is from the middle, and the name of the edge that follows it.
type Rim = &'static [(&'static str, LatticePoint, &'static str)];

const SQUARE: Rim = &[("nw", (-2, -2), "n"), ("ne", (-2, 2), "e"), ("se", (2, 2), "s"), ("sw", (2, -2), "w")];
const HEXAGON: Rim = &[
    ("n", (-4, 0), "ne"),
    ("ne", (-2, 2), "e"),
    ("se", (2, 2), "se"),
    ("s", (4, 0), "sw"),
    ("sw", (2, -2), "w"),
    ("nw", (-2, -2), "nw"),
];

/// What one cell calls an edge or a corner.
struct Sighting {
    cell: Cell,
    name: String,
    /// Those of an edge.
    ends: Vec<LatticePoint>,
}

pub(super) fn with_edges_and_corners(shape: Shape) -> Result<Vec<DraftStratum>, Diagnostic> {
    let is_hex = shape.grid == Grid::Hex;
    let rim = if is_hex { HEXAGON } else { SQUARE };
    let mut corners = BTreeMap::<LatticePoint, Vec<Sighting>>::new();
    let mut edges = BTreeMap::<LatticePoint, Vec<Sighting>>::new();
    for &cell in &shape.cells {
        let ((x, y), name) = (cell.position(), shape.name(cell));
        let middle = if is_hex { (6 * y, 4 * x + 2 * y) } else { (4 * y, 4 * x) };
        let point = |index: usize| (middle.0 + rim[index % rim.len()].1.0, middle.1 + rim[index % rim.len()].1.1);
        for (index, (corner, _, edge)) in rim.iter().enumerate() {
            let (from, to) = (point(index), point(index + 1));
            corners.entry(from).or_default().push(Sighting {
                cell,
                name: format!("{name}-{corner}-corner"),
                ends: Vec::new(),
            });
            let sighting = Sighting { cell, name: format!("{name}-{edge}-edge"), ends: vec![from, to] };
            edges.entry(((from.0 + to.0) / 2, (from.1 + to.1) / 2)).or_default().push(sighting);
        }
    }
    if edges.len() > limits::PLACES {
        let fault = Diagnostic::error("limit", format!("a board may have {} edges", limits::PLACES));
        return Err(fault.help("make it smaller, or do without `edges` and `corners`"));
    }

    let mut of_cells = Contacts::default();
    let (mut edge_network, mut of_edges) = lay_out(&edges, Stratum::Edges, is_hex, &mut of_cells);
    let (mut corner_network, mut of_corners) = lay_out(&corners, Stratum::Corners, is_hex, &mut of_cells);
    for (index, sightings) in edges.values().enumerate() {
        let edge = Network::cell(index);
        let corner_at = |point| corner_network.named(&corners[point][0].name).expect("it was laid out");
        let ends = [corner_at(&sightings[0].ends[0]), corner_at(&sightings[0].ends[1])];
        corner_network.join(ends[0], ends[1]);
        for corner in ends {
            let contacts = of_corners.entry(corner).or_default();
            let earlier = contacts.iter().filter(|(stratum, _)| *stratum == Stratum::Edges);
            earlier.for_each(|&(_, other)| edge_network.join(edge, other));
            contacts.push((Stratum::Edges, edge));
            of_edges.entry(edge).or_default().push((Stratum::Corners, corner));
        }
    }
    Ok(vec![
        DraftStratum::new(Stratum::Main, shape, of_cells),
        DraftStratum::new(Stratum::Edges, Shape::of_network(edge_network), of_edges),
        DraftStratum::new(Stratum::Corners, Shape::of_network(corner_network), of_corners),
    ])
}

/// With their names and the cells that they touch, and as yet no neighbours.
fn lay_out(
    points: &BTreeMap<LatticePoint, Vec<Sighting>>,
    stratum: Stratum,
    is_hex: bool,
    of_cells: &mut Contacts,
) -> (Network, Contacts) {
    let (mut network, mut contacts) = (Network::default(), Contacts::default());
    let row_height = if is_hex { 3_f64.sqrt() / 12. } else { 0.25 };
    for (&(down, right), sightings) in points {
        let at = [right as f64 / 4., down as f64 * row_height];
        let own = network.add(Locus::new(sightings[0].name.as_str().into(), None, Some(at), None));
        for sighting in sightings {
            network.add_name(own, &sighting.name);
            contacts.entry(own).or_default().push((Stratum::Main, sighting.cell));
            of_cells.entry(sighting.cell).or_default().push((stratum, own));
        }
    }
    (network, contacts)
}
