//! Cards in a grid on a page, with crop marks, and their backs behind them.

use std::sync::Arc;

use super::Job;
use crate::diagnostic::{Diagnostic, Result};
use crate::render::{Area, Color, Drawing};

/// What printers cannot reach.
const MARGIN: f32 = 5.;
const MARK_GAP: f32 = 0.8;
const MARK_LENGTH: f32 = 4.;
pub(super) const HAIRLINE: f32 = 0.12;

#[derive(Clone, Copy)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum Paper {
    A4,
    Letter,
}

impl Paper {
    pub(super) fn area(self) -> Area {
        match self {
            Self::A4 => Area::sized(210., 297.),
            Self::Letter => Area::sized(215.9, 279.4),
        }
    }

    pub(super) fn blank(self) -> Drawing {
        Drawing::new(self.area())
    }
}

pub(crate) struct Sheets {
    pub paper: Paper,
    /// Each page of faces is followed by its backs, for turning on the long edge.
    pub backs: bool,
    pub crop_marks: bool,
}

/// The places of a page. Each holds a card and its bleed, and together they lie in the middle.
struct PageGrid {
    area: Area,
    columns: usize,
    rows: usize,
    bleed: f32,
}

impl PageGrid {
    fn place(&self, column: usize, row: usize) -> Area {
        let (width, height) = (self.area.width / self.columns as f32, self.area.height / self.rows as f32);
        Area::new(self.area.x + column as f32 * width, self.area.y + row as f32 * height, width, height)
    }

    /// In the margins, in line with every cut that the first `filled` places need.
    fn mark(&self, page: &mut Drawing, filled: usize) {
        let cut = |column, row| self.place(column, row).inset(self.bleed, self.bleed);
        let (area, reach) = (self.area, MARK_GAP + MARK_LENGTH);
        let mut line = |from, to| page.line(from, to, Color::hex(0), HAIRLINE);
        for x in (0..filled.min(self.columns)).flat_map(|column| [cut(column, 0).x, cut(column, 0).right()]) {
            line((x, area.y - reach), (x, area.y - MARK_GAP));
            line((x, area.bottom() + MARK_GAP), (x, area.bottom() + reach));
        }
        for y in (0..filled.div_ceil(self.columns)).flat_map(|row| [cut(0, row).y, cut(0, row).bottom()]) {
            line((area.x - reach, y), (area.x - MARK_GAP, y));
            line((area.right() + MARK_GAP, y), (area.right() + reach, y));
        }
    }
}

impl Sheets {
    pub(super) fn cards(&self, job: &Job) -> Result<Vec<Drawing>> {
        let (page, size, bleed) = (self.paper.area(), job.finish.size, job.finish.bleed);
        let (width, height) = (size.width + 2. * bleed, size.height + 2. * bleed);
        let room = page.inset(MARGIN, MARGIN);
        let (columns, rows) = ((room.width / width) as usize, (room.height / height) as usize);
        if columns * rows == 0 {
            let message = format!("a card of {width} × {height} mm with its bleed does not fit on the paper");
            let help = format!(
                "give a `--size` of at most {:.0}x{:.0}, less the bleed",
                room.width.floor(),
                room.height.floor()
            );
            return Err(Diagnostic::error("wrong-size", message).help(help).into());
        }
        let area = Area::around(page.centre(), columns as f32 * width, rows as f32 * height);
        let grid = PageGrid { area, columns, rows, bleed };
        let copies: Vec<_> =
            job.cards.iter().flat_map(|printed| std::iter::repeat_n(printed, printed.copies)).collect();
        let mut pages = Vec::new();
        for cards in copies.chunks(columns * rows) {
            let (mut faces, mut backs) = (self.paper.blank(), self.paper.blank());
            for (index, printed) in cards.iter().enumerate() {
                let (column, row) = (index % columns, index / columns);
                let put =
                    |page: &mut Drawing, side: &Arc<Drawing>, column| page.inset(side.clone(), grid.place(column, row));
                put(&mut faces, &printed.face, column);
                put(&mut backs, &job.backs[printed.back], columns - 1 - column);
            }
            if self.crop_marks {
                grid.mark(&mut faces, cards.len());
            }
            // Where cards touch, one of the same colour would hide the line between them.
            for index in (0..cards.len()).filter(|_| self.crop_marks && bleed == 0.) {
                let color = if job.finish.save_ink { Color::GREY.lighter(0.5) } else { Color::WHITE };
                faces.stroke(grid.place(index % columns, index / columns).rounded(0.), color, HAIRLINE);
            }
            pages.push(faces);
            pages.extend(self.backs.then_some(backs));
        }
        Ok(pages)
    }
}
