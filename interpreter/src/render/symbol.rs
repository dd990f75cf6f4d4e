//! Symbols: small pictures built of shapes, characters and paths in a square of 100.

use std::sync::Arc;

use resvg::tiny_skia::{Path, PathBuilder, Transform};
use svgtypes::{SimplePathSegment, SimplifyingPathParser};

use super::Color;
use super::drawing::{Area, Drawing};
use super::font::{Emphasis, Fonts};
use super::picture::Picture;
use super::svg_file::arcs_are_too_large;

/// The symbols that every look has. Seats take theirs in this order.
pub(super) const SHAPES: [(&str, &str); 8] = [
    ("circle", "M0 50a50 50 0 1 0 100 0a50 50 0 1 0-100 0z"),
    ("triangle", "M50 2 100 88H0z"),
    ("square", "M8 8h84v84H8z"),
    ("star", "M50 2 62 37 100 38 70 61 81 97 50 76 19 97 30 61 0 38 38 37z"),
    ("diamond", "M50 0 92 50 50 100 8 50z"),
    ("cross", "M16 2 50 36 84 2 98 16 64 50 98 84 84 98 50 64 16 98 2 84 36 50 2 16z"),
    ("ring", "M0 50a50 50 0 1 0 100 0a50 50 0 1 0-100 0zM18 50a32 32 0 1 1 64 0a32 32 0 1 1-64 0z"),
    ("hexagon", "M50 0 93 25V75L50 100 7 75V25z"),
];

pub(crate) struct Icon(pub(super) Vec<Layer>);

pub(super) struct Layer {
    pub figure: Figure,
    pub paint: Paint,
    /// The width of its line, if it is not filled.
    pub line: Option<f32>,
    /// Where its own square of 100 lies in the symbol's.
    pub at: Area,
}

pub(super) enum Figure {
    Path(Path),
    Picture(Arc<Picture>),
}

/// All but a colour of its own follow the ink that the symbol is drawn in.
#[derive(Clone, Copy)]
pub(super) enum Paint {
    Ink,
    Light,
    Dark,
    Own(Color),
}

impl Icon {
    pub(super) fn of_path(path: Path) -> Self {
        Self(vec![Layer { figure: Figure::Path(path), paint: Paint::Ink, line: None, at: Area::sized(100., 100.) }])
    }

    /// About how much it adds to an SVG file each time that it is drawn.
    pub(super) fn bytes(&self) -> usize {
        let of_layer = |layer: &Layer| match &layer.figure {
            Figure::Path(path) => 100 + 12 * path.points().len(),
            Figure::Picture(picture) => picture.data_url().len(),
        };
        self.0.iter().map(of_layer).sum()
    }

    /// In the square in the middle of the area.
    pub(super) fn draw(&self, drawing: &mut Drawing, area: Area, ink: Color) {
        let square = area.square(1.);
        let unit = square.width / 100.;
        for Layer { figure, paint, line, at } in &self.0 {
            let at = Area::new(square.x + at.x * unit, square.y + at.y * unit, at.width * unit, at.height * unit);
            let color = match *paint {
                Paint::Ink => ink,
                Paint::Light if ink == Color::WHITE => ink.darker(0.25),
                Paint::Light => ink.lighter(0.55),
                Paint::Dark => ink.darker(0.45),
                Paint::Own(color) => color,
            };
            let placed = |path: &Path| path.clone().transform(Area::sized(100., 100.).onto(at));
            match (figure, line) {
                (Figure::Picture(picture), _) => drawing.picture(picture, at, false),
                (Figure::Path(path), Some(width)) => drawing.stroke(placed(path), color, width * unit),
                (Figure::Path(path), None) => drawing.fill(placed(path), color),
            }
        }
    }
}

/// Reads the `d` of an SVG path.
pub(super) fn parse_path(data: &str) -> Option<Path> {
    if arcs_are_too_large(data) {
        return None;
    }
    let mut path = PathBuilder::new();
    for segment in SimplifyingPathParser::from(data) {
        match segment.ok()? {
            SimplePathSegment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
            SimplePathSegment::LineTo { x, y } => path.line_to(x as f32, y as f32),
            SimplePathSegment::Quadratic { x1, y1, x, y } => path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32),
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32)
            }
            SimplePathSegment::ClosePath => path.close(),
        }
    }
    path.finish()
}

/// A character's shape, made to fill the square.
pub(super) fn character(c: char, fonts: &Fonts) -> Option<Path> {
    let font = fonts.for_char(c, Emphasis { bold: c.is_alphanumeric(), italic: false });
    let path = font.outline_of_char(c, 100.)?;
    let bounds = path.compute_tight_bounds()?;
    let scale = 100. / bounds.width().max(bounds.height());
    let (x, y) = (bounds.x() + bounds.width() / 2., bounds.y() + bounds.height() / 2.);
    path.transform(Transform::from_row(scale, 0., 0., scale, 50. - x * scale, 50. - y * scale))
}
