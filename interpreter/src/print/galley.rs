//! Text, tables and pictures that run down one page and on to the next.

use std::sync::Arc;

use super::Paper;
use super::sheets::HAIRLINE;
use crate::render::{Area, Color, Drawing, LEADING, Look, MM_PER_INCH, Picture, Rich, TextLine};

const MARGIN: f32 = 18.;
/// A picture is as large as a browser shows it, if that fits.
const PICTURE_DPI: f32 = 96.;
/// Of the height between the margins.
const TALLEST_PICTURE: f32 = 0.5;

pub(super) struct Galley<'a> {
    look: &'a Look,
    paper: Paper,
    pub pages: Vec<Drawing>,
    rest: Area,
}

impl<'a> Galley<'a> {
    pub fn new(look: &'a Look, paper: Paper) -> Self {
        Self { look, paper, pages: Vec::new(), rest: Area::sized(0., 0.) }
    }

    fn within_margins(&self) -> Area {
        self.paper.area().inset(MARGIN, MARGIN)
    }

    /// Turns the page if it has less room than this.
    fn need(&mut self, height: f32) {
        if self.pages.is_empty() || self.rest.height < height {
            self.pages.push(self.paper.blank());
            self.rest = self.within_margins();
        }
    }

    /// The next strip, on a new page if need be.
    fn take(&mut self, height: f32) -> Area {
        self.need(height);
        self.rest.take_top(height)
    }

    pub fn skip(&mut self, height: f32) {
        self.rest.take_top(height);
    }

    fn page(&mut self) -> &mut Drawing {
        self.pages.last_mut().expect("a strip was taken first")
    }

    /// At the side of the area on which it starts.
    fn write(&mut self, line: &TextLine, area: Area, size: f32) {
        let x = if line.is_right_to_left() { area.right() - line.width() * size } else { area.x };
        self.look.write_line(self.page(), line, (x, area.y + size), size, Color::INK);
    }

    pub fn plain_paragraph(&mut self, text: &Rich, size: f32) {
        self.paragraph(text, size, 0., None);
    }

    /// The indent and the bullet are on the side on which the text starts.
    pub fn paragraph(&mut self, text: &Rich, size: f32, indent: f32, mut bullet: Option<Rich>) {
        let shaped = self.look.shape(text);
        let right_to_left = shaped.is_right_to_left();
        for line in shaped.wrap((self.within_margins().width - indent) / size) {
            let mut area = self.take(size * LEADING);
            let gutter = if right_to_left { area.take_right(indent) } else { area.take_left(indent) };
            if let Some(bullet) = bullet.take() {
                self.bullet(bullet, gutter.inset(size / 2., 0.), size, right_to_left);
            }
            self.write(&line, area, size);
        }
        self.skip(size * if indent > 0. { 0.3 } else { 0.6 });
    }

    /// At the side of the gutter that is next to the text.
    fn bullet(&mut self, bullet: Rich, gutter: Area, size: f32, right_to_left: bool) {
        const RIGHT_TO_LEFT_MARK: &str = "\u{200f}";
        let mark = Rich::new(if right_to_left { RIGHT_TO_LEFT_MARK } else { "" }, Default::default());
        let shaped = self.look.shape(&mark.then(bullet));
        let width = shaped.width() * size;
        let x = if right_to_left { gutter.x } else { gutter.right() - width };
        for line in shaped.wrap(f32::MAX) {
            self.write(&line, Area { x, width, ..gutter }, size);
        }
    }

    pub fn heading(&mut self, text: &Rich, size: f32) {
        self.skip(size * 0.6);
        self.need(size * 5.);
        self.plain_paragraph(text, size);
        self.skip(size * -0.3);
    }

    pub fn rule(&mut self, size: f32) {
        let strip = self.take(size * LEADING);
        self.line_through(strip);
    }

    fn line_through(&mut self, strip: Area) {
        let (_, y) = strip.centre();
        self.page().line((strip.x, y), (strip.right(), y), Color::GREY.lighter(0.6), HAIRLINE);
    }

    pub fn picture(&mut self, picture: &Arc<Picture>, size: f32) {
        let room = self.within_margins();
        let fitting = (room.width / picture.width).min(room.height * TALLEST_PICTURE / picture.height);
        let place = self.take(picture.height * fitting.min(MM_PER_INCH / PICTURE_DPI));
        self.page().picture(picture, place, false);
        self.skip(size * 0.6);
    }

    /// Narrow columns get what they ask for, and the others share the rest. They run as the first cell's text does.
    pub fn table(&mut self, rows: &[Vec<Rich>], size: f32) {
        let rows = Vec::from_iter(rows.iter().map(|row| Vec::from_iter(row.iter().map(|cell| self.look.shape(cell)))));
        let right_to_left = rows.iter().flatten().next().is_some_and(|cell| cell.is_right_to_left());
        let count = rows.iter().map(Vec::len).max().unwrap_or(0);
        let widest =
            |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.width()).fold(0., f32::max);
        let asked = Vec::from_iter((0..count).map(|column| (widest(column) + 1.2) * size));
        let room = self.within_margins().width;
        let mut most = room;
        while asked.iter().map(|width| width.min(most)).sum::<f32>() > room {
            most *= 0.97;
        }
        let widths = Vec::from_iter(asked.iter().map(|width| width.min(most)));
        let take_start = |strip: &mut Area, width: f32| {
            if right_to_left { strip.take_right(width) } else { strip.take_left(width) }
        };
        for row in &rows {
            let cells = Vec::from_iter(row.iter().zip(&widths).map(|(cell, width)| cell.wrap(width / size - 1.)));
            let lines = cells.iter().map(Vec::len).max().unwrap_or(0).max(1);
            self.need(lines.min(8) as f32 * size * LEADING);
            for index in 0..lines {
                let mut strip = self.take(size * LEADING);
                for (cell, &width) in cells.iter().zip(&widths) {
                    let place = take_start(&mut take_start(&mut strip, width), width - size);
                    if let Some(line) = cell.get(index) {
                        self.write(line, place, size);
                    }
                }
            }
            let underline = take_start(&mut self.rest.take_top(size * 0.5), widths.iter().sum());
            self.line_through(underline);
        }
        self.skip(size * 0.6);
    }
}
