//! Cards on pages: in a grid with crop marks, beside their backs to be folded, or one to a page.

use std::sync::Arc;

use super::paper::{Heading, PlacedSide, PrintedPage};
use super::{Job, Paper, Printed};
use crate::diagnostic::{Diagnostic, Result};
use crate::render::{Area, Color, Drawing, other_side};

/// What printers cannot reach.
const MARGIN: f32 = 5.;
const MARK_GAP: f32 = 0.8;
const MARK_LENGTH: f32 = 4.;
pub(super) const HAIRLINE: f32 = 0.12;

pub(crate) struct Sheets {
    pub paper: Paper,
    pub arrangement: Arrangement,
    pub crop_marks: bool,
    /// Whether cards may lie on their sides, where more fit so.
    pub may_turn: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Arrangement {
    Faces,
    /// Each page of faces is followed by its backs.
    BothSides(Duplex),
    /// Each back lies beside its face, on one side of the paper.
    Folded,
    /// The page is the card and its bleed. A back follows each face, if `backs`.
    OnePerPage {
        backs: bool,
    },
}

impl Arrangement {
    pub(super) fn has_backs(self) -> bool {
        !matches!(self, Self::Faces | Self::OnePerPage { backs: false })
    }
}

/// How a printer puts the second side on a sheet.
#[derive(Clone, Copy)]
pub(crate) struct Duplex {
    pub flips_on_short_edge: bool,
    /// How far the backs are moved right and down on their own page, to make up for its error.
    pub offset: (f32, f32),
}

impl Duplex {
    /// Where a back must lie to be behind this face, with its top at the same end.
    pub(super) fn behind(self, face: &PlacedSide, back: &Arc<Drawing>, page: Area) -> PlacedSide {
        let mut place = face.place;
        if self.flips_on_short_edge {
            place.y = page.height - place.bottom();
        } else {
            place.x = page.width - place.right();
        }
        let heading = match (face.heading, self.flips_on_short_edge) {
            (Heading::Up, true) => Heading::Down,
            (Heading::Right, false) => Heading::Left,
            (unmirrored, _) => unmirrored,
        };
        let place = Area { x: place.x + self.offset.0, y: place.y + self.offset.1, ..place };
        PlacedSide { drawing: back.clone(), place, heading }
    }
}

/// The places of a page. Each holds a card and its bleed, and together they lie in the middle.
struct PageGrid {
    area: Area,
    columns: usize,
    rows: usize,
    bleed: f32,
    heading: Heading,
}

impl PageGrid {
    /// `card` is the size with the bleed, upright.
    fn new(paper: Paper, card: Area, bleed: f32, heading: Heading) -> Self {
        let (width, height) =
            if heading == Heading::Up { (card.width, card.height) } else { (card.height, card.width) };
        let room = paper.area().inset(MARGIN, MARGIN);
        let (columns, rows) = ((room.width / width + 1e-4) as usize, (room.height / height + 1e-4) as usize);
        let area = Area::around(room.centre(), columns as f32 * width, rows as f32 * height);
        Self { area, columns, rows, bleed, heading }
    }

    fn places(&self) -> usize {
        self.columns * self.rows
    }

    /// Counting along each row.
    fn place(&self, index: usize) -> Area {
        let (column, row) = (index % self.columns, index / self.columns);
        let (width, height) = (self.area.width / self.columns as f32, self.area.height / self.rows as f32);
        Area::new(self.area.x + column as f32 * width, self.area.y + row as f32 * height, width, height)
    }

    /// In the margins, in line with every cut and fold that the first `filled` places need. A fold's is dashed.
    fn mark(&self, page: &mut Drawing, filled: usize, is_folded: bool) {
        let (area, black) = (self.area, Color::hex(0));
        let whole = [(MARK_GAP, MARK_GAP + MARK_LENGTH)];
        let dashed =
            [0., 0.4, 0.8].map(|start| (MARK_GAP + start * MARK_LENGTH, MARK_GAP + (start + 0.2) * MARK_LENGTH));
        let cut = |index: usize| self.place(index).inset(self.bleed, self.bleed);
        for card in (0..filled.min(self.columns)).map(cut) {
            let mut marks = vec![(card.x, &whole[..]), (card.right(), &whole[..])];
            if is_folded && self.heading == Heading::Up {
                marks.push((card.centre().0, &dashed));
            }
            for (x, strokes) in marks {
                for &(near, far) in strokes {
                    page.line((x, area.y - far), (x, area.y - near), black, HAIRLINE);
                    page.line((x, area.bottom() + near), (x, area.bottom() + far), black, HAIRLINE);
                }
            }
        }
        for card in (0..filled).step_by(self.columns).map(cut) {
            let mut marks = vec![(card.y, &whole[..]), (card.bottom(), &whole[..])];
            if is_folded && self.heading != Heading::Up {
                marks.push((card.centre().1, &dashed));
            }
            for (y, strokes) in marks {
                for &(near, far) in strokes {
                    page.line((area.x - far, y), (area.x - near, y), black, HAIRLINE);
                    page.line((area.right() + near, y), (area.right() + far, y), black, HAIRLINE);
                }
            }
        }
    }
}

impl Sheets {
    pub(super) fn cards(&self, job: &Job) -> Result<Vec<PrintedPage>> {
        // Where no backs are printed, a second side follows its card, to be glued to it.
        let mut sides = Vec::new();
        for printed in &job.cards {
            sides.push(printed.clone());
            if !self.arrangement.has_backs() && other_side(job.rules, printed.card).is_some() {
                sides.push(Printed { face: job.backs[printed.back].clone(), ..printed.clone() });
            }
        }
        let copies = Vec::from_iter(sides.iter().flat_map(|printed| std::iter::repeat_n(printed, printed.copies)));
        let mut pages = Vec::new();
        if let Arrangement::OnePerPage { backs } = self.arrangement {
            for printed in copies {
                pages.push(job.page_of(&printed.face));
                if backs {
                    pages.push(job.page_of(&job.backs[printed.back]));
                }
            }
            return Ok(pages);
        }
        let grid = self.grid(job, copies.len())?;
        for cards in copies.chunks(grid.places()) {
            let faces = self.faces(job, &grid, cards);
            let mut backs = PrintedPage::from(self.paper.blank());
            if let Arrangement::BothSides(duplex) = self.arrangement {
                for (face, printed) in faces.sides.iter().zip(cards) {
                    backs.sides.push(duplex.behind(face, &job.backs[printed.back], self.paper.area()));
                }
            }
            pages.push(faces);
            if !backs.sides.is_empty() {
                pages.push(backs);
            }
        }
        Ok(pages)
    }

    fn is_folded(&self) -> bool {
        matches!(self.arrangement, Arrangement::Folded)
    }

    /// Cards are turned only where that saves a page.
    fn grid(&self, job: &Job, count: usize) -> Result<PageGrid> {
        let (mut card, bleed) = (job.card_area(), job.finish.bleed);
        if self.is_folded() {
            card.width += job.finish.size.width;
        }
        let upright = PageGrid::new(self.paper, card, bleed, Heading::Up);
        let turned = PageGrid::new(self.paper, card, bleed, Heading::Right);
        let pages = |grid: &PageGrid| match grid.places() {
            0 => usize::MAX,
            places => count.div_ceil(places),
        };
        let best = if self.may_turn && pages(&turned) < pages(&upright) { turned } else { upright };
        if best.places() == 0 {
            let what = if self.is_folded() { "a card beside its back" } else { "a card" };
            let message = format!(
                "{what} is {:.0} × {:.0} mm with its bleed, and does not fit on the paper",
                card.width, card.height
            );
            let room = self.paper.area().inset(MARGIN, MARGIN);
            let help = format!(
                "this paper has room for {:.0} × {:.0} mm; give a smaller `--size` or a larger `--paper`",
                room.width.floor(),
                room.height.floor()
            );
            return Err(Diagnostic::error("wrong-size", message).help(help).into());
        }
        Ok(best)
    }

    fn faces(&self, job: &Job, grid: &PageGrid, cards: &[&Printed]) -> PrintedPage {
        let mut page = PrintedPage::from(self.paper.blank());
        for (index, printed) in cards.iter().enumerate() {
            let drawing = if self.is_folded() { job.beside_its_back(printed).into() } else { printed.face.clone() };
            page.sides.push(PlacedSide { drawing, place: grid.place(index), heading: grid.heading });
        }
        if self.crop_marks {
            grid.mark(&mut page.drawing, cards.len(), self.is_folded());
        }
        // Where cards touch, one of the same colour would hide the line between them.
        if self.crop_marks && grid.bleed == 0. {
            let color = if job.finish.save_ink { Color::GREY.lighter(0.5) } else { Color::WHITE };
            for side in &page.sides {
                page.drawing.stroke(side.place.rounded(0.), color, HAIRLINE);
            }
        }
        page
    }
}

impl Job<'_> {
    /// A page that is one side of a card, with its bleed.
    pub(super) fn page_of(&self, side: &Arc<Drawing>) -> PrintedPage {
        let whole = self.card_area();
        PrintedPage {
            sides: vec![PlacedSide { drawing: side.clone(), place: whole, heading: Heading::Up }],
            drawing: Drawing::new(whole),
            trim: Some(whole.inset(self.finish.bleed, self.finish.bleed)),
        }
    }

    /// The face is on the left. The two meet at the fold, where neither has a bleed.
    fn beside_its_back(&self, printed: &Printed) -> Drawing {
        let (card, bleed) = (self.card_area(), self.finish.bleed);
        let half = Area::sized(card.width - bleed, card.height);
        let mut both = Drawing::new(Area::sized(2. * half.width, half.height));
        for (side, hidden, x) in [(&printed.face, 0., 0.), (&self.backs[printed.back], bleed, half.width)] {
            let mut shown = Drawing::new(Area { x: hidden, ..half });
            shown.inset(side.clone(), card);
            both.inset(shown, Area { x, ..half });
        }
        both
    }
}
