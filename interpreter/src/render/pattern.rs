//! What stands in for a picture: a pattern that follows from a card's id, so that each card is easy to know again.

use super::Color;
use super::drawing::{Area, Drawing, polyline};
use crate::table::rng::Rng;

pub(super) fn draw(drawing: &mut Drawing, id: &str, area: Area, color: Color) {
    let seed = id.bytes().fold(0, |seed: u64, byte| seed.wrapping_mul(131).wrapping_add(byte.into()));
    let mut rng = Rng::new(seed);
    let mut random = move || rng.below(1000) as f32 / 1000.;
    let tint = |depth: f32| color.lighter(0.88 - 0.36 * depth);
    let mut pattern = Drawing::new(area);
    pattern.fill(area.rounded(0.), tint(0.));
    let spot = |x: f32, y: f32| (area.x + x * area.width, area.y + y * area.height);
    match (random() * 4.) as u8 {
        0 => {
            for ridge in 1..6u8 {
                let (depth, phase, waves) = (f32::from(ridge) / 5., random() * 6.3, 3. + random() * 6.);
                let crest = |x: f32| spot(x, depth * 0.9 - 0.05 + 0.08 * (phase + x * waves).sin());
                let crest = (0..=32u8).map(|step| crest(f32::from(step) / 32.));
                pattern.fill(polyline(crest.chain([spot(1., 1.), spot(0., 1.)]), true), tint(depth));
            }
        }
        1 => {
            let centre = spot(random(), random());
            for ring in (1..9u8).rev() {
                let across = f32::from(ring) * area.width.max(area.height) / 4.2;
                pattern.fill(Area::around(centre, across, across).circle(), tint(1. - f32::from(ring) / 9.));
            }
        }
        2 => {
            let side = area.width / 6.;
            for (row, column) in
                (0..=(area.height / side / 0.866 + 1.) as u8).flat_map(|row| (0..7u8).map(move |c| (row, c)))
            {
                let x = area.x + (f32::from(column) + f32::from(row % 2) / 2.) * side;
                let cell = Area::around((x, area.y + f32::from(row) * side * 0.866), side, side * 1.08);
                pattern.fill(cell.hexagon(), tint(0.15 + 0.7 * random()));
            }
        }
        _ => {
            let (centre, reach) = (spot(0.2 + 0.6 * random(), 1.15), 2. * (area.width + area.height));
            let edge = |ray: u8| (f32::from(ray) * 12.).to_radians().sin_cos();
            for ray in 0..15 {
                let ends =
                    [edge(ray), edge(ray + 1)].map(|(sin, cos)| (centre.0 + reach * cos, centre.1 - reach * sin));
                pattern
                    .fill(polyline([centre, ends[0], ends[1]], true), tint(0.5 * f32::from(ray % 2) + 0.3 * random()));
            }
        }
    }
    drawing.inset(pattern, area);
}
