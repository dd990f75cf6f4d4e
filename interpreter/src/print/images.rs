//! A file for each card, and the deck sheets of Tabletop Simulator. A name that is not a card's starts with `_`.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::raster::{MM_PER_INCH, Raster};
use super::{Job, Paper, Progress};
use crate::diagnostic::Result;
use crate::render::{Area, Drawing};
use crate::table::ids::{BoardId, Thing};

/// What Tabletop Simulator takes on one sheet. It shows the last place to those who may not see a card.
const SHEET_COLUMNS: usize = 10;
const SHEET_ROWS: usize = 7;
const SHEET_PIXELS: f32 = 4096.;

/// Takes a file's name and its bytes.
type Sink<'a> = &'a (dyn Fn(&str, &[u8]) -> Result<()> + Sync);

#[derive(Clone, Copy)]
pub(crate) enum Image {
    Svg,
    Png { dpi: f32 },
}

/// A file to be, less its extension.
struct Planned {
    name: String,
    drawing: Arc<Drawing>,
    size: Area,
    format: Image,
}

impl Job<'_> {
    /// Returns how many files there are.
    pub fn images(&self, format: Image, sink: Sink, progress: Progress) -> Result<usize> {
        let mut files = self.all_but_faces(format);
        let faces: indexmap::IndexMap<_, _> = self.cards.iter().map(|printed| (printed.card, &printed.face)).collect();
        for (card, face) in faces {
            files.push(Planned {
                name: self.rules.cards[card].id.to_string(),
                drawing: face.clone(),
                size: self.card_area(),
                format,
            });
        }
        write_all(&files, sink, progress)
    }

    /// Also returns what to enter for each sheet in the dialog for a custom deck.
    pub fn deck_sheets(&self, dpi: f32, sink: Sink, progress: Progress) -> Result<(usize, Vec<String>)> {
        let (mut files, mut entries, card) = (self.all_but_faces(Image::Png { dpi }), Vec::new(), self.card_area());
        for (index, back) in self.backs.iter().enumerate() {
            let with_back = self.cards.iter().filter(|printed| printed.back == index);
            let faces: Vec<_> =
                with_back.flat_map(|printed| std::iter::repeat_n(&printed.face, printed.copies)).collect();
            for faces in faces.chunks(SHEET_COLUMNS * SHEET_ROWS - 1) {
                let columns = (faces.len() + 1).div_ceil(2).clamp(2, SHEET_COLUMNS);
                let rows = (faces.len() + 1).div_ceil(columns).max(2);
                let size = Area::sized(columns as f32 * card.width, rows as f32 * card.height);
                let mut sheet = Drawing::new(size);
                for (place, side) in faces.iter().copied().enumerate().chain([(columns * rows - 1, back)]) {
                    let (x, y) = ((place % columns) as f32 * card.width, (place / columns) as f32 * card.height);
                    sheet.inset(side.clone(), Area { x, y, ..card });
                }
                let name = format!("sheet-{}", entries.len() + 1);
                let (back, count) = (back_name(index), faces.len());
                entries
                    .push(format!("Face {name}.png, Back {back}.png, Width {columns}, Height {rows}, Number {count}"));
                let dpi = dpi.min(SHEET_PIXELS / size.width.max(size.height) * MM_PER_INCH);
                // Before the pieces, so that it keeps its name.
                files.insert(0, Planned { name, drawing: sheet.into(), size, format: Image::Png { dpi } });
            }
        }
        Ok((write_all(&files, sink, progress)?, entries))
    }

    fn card_area(&self) -> Area {
        Area::sized(self.finish.size.width, self.finish.size.height).inset(-self.finish.bleed, -self.finish.bleed)
    }

    fn all_but_faces(&self, format: Image) -> Vec<Planned> {
        let backs =
            self.backs.iter().enumerate().map(|(index, back)| (back_name(index), back.clone(), self.card_area()));
        let boards = self.boards(Paper::A4).into_iter();
        let boards = boards
            .map(|(board, drawing, size)| (format!("_{}", BoardId::at(board).name(self.rules)), drawing.into(), size));
        let pieces = self.pieces(Paper::A4).into_iter();
        let pieces = pieces.map(|(name, drawing, width, _)| (name, drawing.into(), Area::sized(width, width)));
        backs.chain(boards).chain(pieces).map(|(name, drawing, size)| Planned { name, drawing, size, format }).collect()
    }
}

fn back_name(index: usize) -> String {
    if index == 0 { "_back".into() } else { format!("_back-{}", index + 1) }
}

/// A name for each that every system takes, and tells from the others whatever their case.
fn file_names(files: &[Planned]) -> Vec<String> {
    let numbered = (0..10).flat_map(|number| [format!("com{number}"), format!("lpt{number}")]);
    // Windows keeps these for its devices.
    let mut taken = FxHashSet::from_iter(["con", "prn", "aux", "nul"].map(String::from).into_iter().chain(numbered));
    let free_name = |file: &Planned| {
        // A symbol's name, unlike a card's id, may hold anything.
        let name = file.name.replace(|c: char| !c.is_alphanumeric() && !"-_.".contains(c), "-");
        let mut names = std::iter::once(name.clone()).chain((2..).map(|number| format!("{name}_{number}")));
        names.find(|name| taken.insert(name.to_lowercase())).expect("numbers do not run out")
    };
    files.iter().map(free_name).collect()
}

fn write_all(files: &[Planned], sink: Sink, progress: Progress) -> Result<usize> {
    let (done, named) = (AtomicUsize::new(0), files.par_iter().zip(file_names(files)));
    named.try_for_each_init(Raster::default, |raster, (Planned { drawing, size, format, .. }, name)| {
        match *format {
            Image::Svg => {
                let svg = drawing.svg(&format!(r#"width="{}mm" height="{}mm""#, size.width, size.height));
                sink(&format!("{name}.svg"), svg.as_bytes())?
            }
            Image::Png { dpi } => sink(&format!("{name}.png"), &raster.png(drawing, *size, dpi)?)?,
        }
        progress(done.fetch_add(1, Ordering::Relaxed) + 1, files.len());
        Result::<()>::Ok(())
    })?;
    Ok(files.len())
}
