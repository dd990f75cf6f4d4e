//! A picture as a list of things to paint, already laid out, so that SVG, PDF and PNG cannot differ.

use std::collections::BTreeSet;
use std::sync::Arc;

use resvg::tiny_skia::{Path, PathBuilder, Rect, Transform};

use super::Color;
use super::font::{Font, Glyph};
use super::picture::Picture;
use crate::diagnostic::Diagnostic;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub const fn sized(width: f32, height: f32) -> Self {
        Self::new(0., 0., width, height)
    }

    pub fn around((x, y): (f32, f32), width: f32, height: f32) -> Self {
        Self::new(x - width / 2., y - height / 2., width, height)
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn centre(self) -> (f32, f32) {
        (self.x + self.width / 2., self.y + self.height / 2.)
    }

    pub fn inset(self, x: f32, y: f32) -> Self {
        Self::around(self.centre(), self.width - 2. * x, self.height - 2. * y)
    }

    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// To within a hundredth of a unit.
    pub fn contains(self, other: Self) -> bool {
        let slack = self.inset(-0.01, -0.01);
        slack.x <= other.x && slack.y <= other.y && other.right() <= slack.right() && other.bottom() <= slack.bottom()
    }

    /// A square in the middle, as a share of the shorter side.
    pub fn square(self, share: f32) -> Self {
        let side = self.width.min(self.height) * share;
        Self::around(self.centre(), side, side)
    }

    /// What stretches this area over another.
    pub fn onto(self, to: Self) -> Transform {
        let (across, down) = (to.width / self.width, to.height / self.height);
        Transform::from_row(across, 0., 0., down, to.x - self.x * across, to.y - self.y * down)
    }

    /// Cuts a strip off the top, and returns it.
    pub fn take_top(&mut self, height: f32) -> Self {
        self.y += height;
        self.height -= height;
        Self { y: self.y - height, height, ..*self }
    }

    pub fn take_bottom(&mut self, height: f32) -> Self {
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    pub fn take_left(&mut self, width: f32) -> Self {
        self.x += width;
        self.width -= width;
        Self { x: self.x - width, width, ..*self }
    }

    pub fn take_right(&mut self, width: f32) -> Self {
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }

    pub fn rounded(self, radius: f32) -> Option<Path> {
        if radius <= 0. {
            return Rect::from_xywh(self.x, self.y, self.width, self.height).map(PathBuilder::from_rect);
        }
        let (left, top, right, bottom) = (self.x, self.y, self.right(), self.bottom());
        let r = radius.min(self.width / 2.).min(self.height / 2.);
        // How far from a corner the handles of a quarter circle lie.
        let k = r * 0.4477;
        let mut path = PathBuilder::new();
        path.move_to(right - r, top);
        path.cubic_to(right - k, top, right, top + k, right, top + r);
        path.line_to(right, bottom - r);
        path.cubic_to(right, bottom - k, right - k, bottom, right - r, bottom);
        path.line_to(left + r, bottom);
        path.cubic_to(left + k, bottom, left, bottom - k, left, bottom - r);
        path.line_to(left, top + r);
        path.cubic_to(left, top + k, left + k, top, left + r, top);
        path.close();
        path.finish()
    }

    pub fn circle(self) -> Option<Path> {
        self.rounded(f32::MAX)
    }

    /// With a point at the top, and as high as this area.
    pub fn hexagon(self) -> Option<Path> {
        let ((x, y), radius) = (self.centre(), self.height / 2.);
        let corners = (0..6u8).map(|corner| (f32::from(corner) * 60.).to_radians().sin_cos());
        polyline(corners.map(|(sin, cos)| (x + radius * sin, y - radius * cos)), true)
    }
}

pub(super) fn polyline(points: impl IntoIterator<Item = (f32, f32)>, closed: bool) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (x, y) in points {
        if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    if closed {
        path.close();
    }
    path.finish()
}

#[derive(Clone)]
pub(crate) enum Element {
    Fill(Path, Color),
    Stroke(Path, Color, f32),
    Text(Letters),
    /// Stretched over the area.
    Picture(Arc<Picture>, Area),
    /// Another drawing, whose view is stretched over the area and cut off at its edges.
    Inset(Arc<Drawing>, Area),
}

/// Part of a line, in one font and one direction. Its left end is at `x` on the baseline `y`.
#[derive(Clone)]
pub(crate) struct Letters {
    /// In the order in which it is read.
    pub text: String,
    /// From left to right.
    pub glyphs: Vec<Glyph>,
    pub right_to_left: bool,
    pub font: Arc<Font>,
    pub x: f32,
    pub y: f32,
    pub size: f32,
    pub color: Color,
}

impl Letters {
    pub fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum::<f32>() * self.size
    }

    pub(super) fn is_continued_by(&self, next: &Self) -> bool {
        Arc::ptr_eq(&self.font, &next.font) && !self.right_to_left && !next.right_to_left
    }

    pub(super) fn append(&mut self, next: Self) {
        let shift = self.text.len();
        self.text.push_str(&next.text);
        for glyph in next.glyphs {
            self.glyphs.push(Glyph { text: glyph.text.start + shift..glyph.text.end + shift, ..glyph });
        }
    }

    /// Each glyph's id, with where its own baseline starts.
    pub fn placed(&self) -> impl Iterator<Item = (u16, (f32, f32))> {
        let mut pen = self.x;
        self.glyphs.iter().map(move |glyph| {
            let origin = (pen + glyph.right * self.size, self.y - glyph.up * self.size);
            pen += glyph.advance * self.size;
            (glyph.id, origin)
        })
    }

    pub fn outline(&self) -> Option<Path> {
        let mut whole = PathBuilder::new();
        for path in self.placed().filter_map(|(id, origin)| self.font.outline(id, origin, self.size)) {
            whole.push_path(&path);
        }
        whole.finish()
    }
}

#[derive(Clone)]
pub(crate) struct Drawing {
    /// The part that is shown, with y growing downward.
    pub view: Area,
    /// What it shows, for those who cannot see it.
    pub title: String,
    pub items: Vec<Element>,
    /// Characters that no font has.
    pub missing: BTreeSet<char>,
    /// What had to be cut short or left out: the start of a text, or the name of a part.
    pub cut: Vec<String>,
    /// The start of each text that lies outside the safe zone.
    pub near_edge: Vec<String>,
    /// Why its template could not be used.
    pub template_fault: Option<Box<Diagnostic>>,
}

impl Drawing {
    pub fn new(view: Area) -> Self {
        Self {
            view,
            title: String::new(),
            items: Vec::new(),
            missing: BTreeSet::new(),
            cut: Vec::new(),
            near_edge: Vec::new(),
            template_fault: None,
        }
    }

    /// A path is `None` when it would be empty.
    pub fn fill(&mut self, path: Option<Path>, color: Color) {
        self.items.extend(path.map(|path| Element::Fill(path, color)));
    }

    pub fn stroke(&mut self, path: Option<Path>, color: Color, width: f32) {
        self.items.extend(path.map(|path| Element::Stroke(path, color, width)));
    }

    pub fn outlined(&mut self, path: Option<Path>, fill: Color, line: Color, width: f32) {
        self.fill(path.clone(), fill);
        self.stroke(path, line, width);
    }

    pub fn line(&mut self, from: (f32, f32), to: (f32, f32), color: Color, width: f32) {
        self.stroke(polyline([from, to], false), color, width);
    }

    pub fn inset(&mut self, drawing: impl Into<Arc<Self>>, area: Area) {
        let drawing = drawing.into();
        self.missing.extend(&drawing.missing);
        self.cut.extend(drawing.cut.iter().cloned());
        if area.width > 0. && area.height > 0. && !drawing.items.is_empty() {
            self.items.push(Element::Inset(drawing, area));
        }
    }

    /// In its own proportions: cropped to `cover` the area, or else whole within it.
    pub fn picture(&mut self, picture: &Arc<Picture>, area: Area, cover: bool) {
        let (across, down) = (area.width / picture.width, area.height / picture.height);
        let scale = if cover { across.max(down) } else { across.min(down) };
        let whole = Area::around(area.centre(), picture.width * scale, picture.height * scale);
        self.missing.extend(picture.svg_file().into_iter().flat_map(|file| &file.missing));
        self.inset(Self { items: vec![Element::Picture(picture.clone(), whole)], ..Self::new(area) }, area);
    }
}
