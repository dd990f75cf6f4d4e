//! Sizes of paper, and what goes on one page.

use std::str::FromStr;
use std::sync::Arc;

use resvg::tiny_skia::Transform;

use crate::limits;
use crate::render::{Area, Drawing, parse_lengths};

/// Always upright, so its long edges are at the left and right.
#[derive(Clone, Copy)]
pub(crate) struct Paper {
    width: f32,
    height: f32,
}

impl Paper {
    pub const A4: Self = Self { width: 210., height: 297. };
    pub const NAMED: [(&str, Self); 6] = [
        ("a4", Self::A4),
        ("letter", Self { width: 215.9, height: 279.4 }),
        ("a3", Self { width: 297., height: 420. }),
        ("a5", Self { width: 148., height: 210. }),
        ("legal", Self { width: 215.9, height: 355.6 }),
        ("tabloid", Self { width: 279.4, height: 431.8 }),
    ];

    pub(super) fn area(self) -> Area {
        Area::sized(self.width, self.height)
    }

    pub(super) fn blank(self) -> Drawing {
        Drawing::new(self.area())
    }
}

impl FromStr for Paper {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim().to_lowercase();
        if let Some(&(_, paper)) = Self::NAMED.iter().find(|(name, _)| *name == text) {
            return Ok(paper);
        }
        match parse_lengths(&text, &['x', '×']) {
            Some((a, b)) if limits::PAPER_SIDE_MM.contains(&a) && limits::PAPER_SIDE_MM.contains(&b) => {
                Ok(Self { width: a.min(b), height: a.max(b) })
            }
            _ => {
                let names = Self::NAMED.map(|(name, _)| name).join(", ");
                let (least, most) = limits::PAPER_SIDE_MM.into_inner();
                Err(format!("paper is {names}, or sides of {least} to {most} mm as in `320x450` or `12x18in`"))
            }
        }
    }
}

/// Where the top of a card points on its page.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Heading {
    Up,
    Right,
    Down,
    Left,
}

/// A side of a card on a page.
pub(super) struct PlacedSide {
    pub drawing: Arc<Drawing>,
    pub place: Area,
    pub heading: Heading,
}

impl PlacedSide {
    pub fn onto_page(&self) -> Transform {
        let (sin, cos) = match self.heading {
            Heading::Up => (0., 1.),
            Heading::Right => (1., 0.),
            Heading::Down => (0., -1.),
            Heading::Left => (-1., 0.),
        };
        let Area { width, height, .. } = self.place;
        let (width, height) = if cos == 0. { (height, width) } else { (width, height) };
        let (x, y) = self.place.centre();
        let centred = self.drawing.view.onto(Area::around((0., 0.), width, height));
        Transform::from_row(cos, sin, -sin, cos, x, y).pre_concat(centred)
    }
}

pub(super) struct PrintedPage {
    pub sides: Vec<PlacedSide>,
    /// All else, which is painted after them. Its view is the size of the page.
    pub drawing: Drawing,
    /// What is left once the bleed is cut off, on a page that is one card.
    pub trim: Option<Area>,
}

impl From<Drawing> for PrintedPage {
    fn from(drawing: Drawing) -> Self {
        Self { sides: Vec::new(), drawing, trim: None }
    }
}
