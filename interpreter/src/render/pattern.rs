//! What stands in for a picture: a pattern that follows from a card's id, so that each card is easy to know again.

use resvg::tiny_skia::Path;

use super::Color;
use super::chart::Xy;
use super::drawing::{Area, Drawing, polyline};
use crate::table::rng::Rng;

pub(super) fn draw(drawing: &mut Drawing, id: &str, area: Area, color: Color) {
    let seed = id.bytes().fold(0, |seed: u64, byte| seed.wrapping_mul(131).wrapping_add(byte.into()));
    let mut pattern = PatternPainter { drawing: Drawing::new(area), area, color, rng: Rng::new(seed) };
    pattern.fill(area.rounded(0.), 0.);
    match (pattern.random() * 4.) as u8 {
        0 => pattern.hills(),
        1 => pattern.rings(),
        2 => pattern.honeycomb(),
        _ => pattern.rays(),
    }
    drawing.inset(pattern.drawing, area);
}

struct PatternPainter {
    drawing: Drawing,
    area: Area,
    color: Color,
    rng: Rng,
}

impl PatternPainter {
    /// From 0 to just under 1.
    fn random(&mut self) -> f32 {
        self.rng.below(1000) as f32 / 1000.
    }

    /// At these shares of the area's width and height.
    fn point(&self, x: f32, y: f32) -> Xy {
        (self.area.x + x * self.area.width, self.area.y + y * self.area.height)
    }

    /// `depth` is from 0 for the palest tint to 1 for the deepest.
    fn fill(&mut self, path: Option<Path>, depth: f32) {
        self.drawing.fill(path, self.color.lighter(0.88 - 0.36 * depth));
    }

    fn hills(&mut self) {
        for ridge in 1..6u8 {
            let depth = f32::from(ridge) / 5.;
            let phase = self.random() * 6.3;
            let waves = 3. + self.random() * 6.;
            let crest_at = |x: f32| self.point(x, depth * 0.9 - 0.05 + 0.08 * (phase + x * waves).sin());
            let crest = (0..=32u8).map(|step| crest_at(f32::from(step) / 32.));
            let hill = polyline(crest.chain([self.point(1., 1.), self.point(0., 1.)]), true);
            self.fill(hill, depth);
        }
    }

    fn rings(&mut self) {
        let (x, y) = (self.random(), self.random());
        let centre = self.point(x, y);
        for ring in (1..9u8).rev() {
            let across = f32::from(ring) * self.area.width.max(self.area.height) / 4.2;
            self.fill(Area::around(centre, across, across).circle(), 1. - f32::from(ring) / 9.);
        }
    }

    fn honeycomb(&mut self) {
        let area = self.area;
        let side = area.width / 6.;
        let last_row = (area.height / side / 0.866 + 1.) as u8;
        for row in 0..=last_row {
            for column in 0..7u8 {
                let x = area.x + (f32::from(column) + f32::from(row % 2) / 2.) * side;
                let cell = Area::around((x, area.y + f32::from(row) * side * 0.866), side, side * 1.08);
                let depth = 0.15 + 0.7 * self.random();
                self.fill(cell.hexagon(), depth);
            }
        }
    }

    /// They fan out from below the area.
    fn rays(&mut self) {
        let across = 0.2 + 0.6 * self.random();
        let (x, y) = self.point(across, 1.15);
        let reach = 2. * (self.area.width + self.area.height);
        let end = |ray: u8| {
            let (sin, cos) = (f32::from(ray) * 12.).to_radians().sin_cos();
            (x + reach * cos, y - reach * sin)
        };
        for ray in 0..15 {
            let depth = 0.5 * f32::from(ray % 2) + 0.3 * self.random();
            self.fill(polyline([(x, y), end(ray), end(ray + 1)], true), depth);
        }
    }
}
