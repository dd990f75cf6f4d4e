//! A file for each card, back, board and piece. A name that is not a card's or a piece's starts with `_`.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::raster::{PngSettings, Raster};
use super::{Job, Paper, Printed, Progress, troubles};
use crate::diagnostic::Result;
use crate::render::{Area, Drawing};
use crate::table::ids::{BoardId, Thing};

/// Takes a file's name and its bytes.
pub(super) type Sink<'a> = &'a (dyn Fn(&str, &[u8]) -> Result<()> + Sync);

#[derive(Clone, Copy)]
pub(crate) enum Image {
    Svg,
    Png(PngSettings),
}

/// A file to be.
pub(super) struct Planned {
    /// Less its extension.
    pub name: String,
    pub drawing: Arc<Drawing>,
    pub size: Area,
    pub format: Image,
    /// How many of it the game has.
    pub copies: usize,
    /// What a warning calls it. Cards have had their warnings already.
    pub subject: Option<&'static str>,
}

impl Job<'_> {
    /// Returns how many files there are.
    pub fn images(&mut self, format: Image, sink: Sink, progress: Progress) -> Result<usize> {
        let mut files = self.back_files(format);
        files.extend(self.board_and_piece_files(format));
        files.extend(self.face_files(format));
        Ok(self.write_files(&files, sink, progress)?.len())
    }

    /// One for each of `different_cards`.
    pub(super) fn face_files(&self, format: Image) -> Vec<Planned> {
        let file = |Printed { card, copies, face, .. }| {
            let name = self.rules.cards[card].id.to_string();
            Planned { name, drawing: face, size: self.card_area(), format, copies, subject: None }
        };
        self.different_cards().into_iter().map(file).collect()
    }

    pub(super) fn back_files(&self, format: Image) -> Vec<Planned> {
        let file = |(back, number): (&Arc<Drawing>, usize)| {
            let name = if number == 1 { "_back".into() } else { format!("_back-{number}") };
            Planned {
                name,
                drawing: back.clone(),
                size: self.card_area(),
                format,
                copies: 1,
                subject: Some("the back"),
            }
        };
        self.backs.iter().zip(1..).map(file).collect()
    }

    pub(super) fn board_and_piece_files(&self, format: Image) -> Vec<Planned> {
        let mut files = Vec::new();
        for (board, drawing, size) in self.boards(Paper::A4) {
            let name = format!("_{}", BoardId::at(board).name(self.rules));
            files.push(Planned { name, drawing: drawing.into(), size, format, copies: 1, subject: Some("a board") });
        }
        for piece in self.pieces(Paper::A4) {
            let (size, copies) = (Area::sized(piece.width, piece.width), piece.count);
            let back = piece.back.map(|back| (format!("{}-back", piece.name), back));
            for (name, drawing) in [(piece.name, piece.face)].into_iter().chain(back) {
                files.push(Planned { name, drawing, size, format, copies, subject: Some("a piece") });
            }
        }
        files
    }

    /// Returns the name that each got.
    pub(super) fn write_files(&mut self, files: &[Planned], sink: Sink, progress: Progress) -> Result<Vec<String>> {
        for file in files {
            if let Some(subject) = file.subject {
                self.warnings.extend(troubles(subject, &file.drawing));
            }
        }
        let names = file_names(files);
        let queue = FileQueue { files, names: &names, next: AtomicUsize::new(0), done: AtomicUsize::new(0) };
        (0..rayon::current_num_threads()).into_par_iter().try_for_each(|_| {
            // The other threads stop too.
            queue.work(sink, progress).inspect_err(|_| queue.next.store(files.len(), Ordering::Relaxed))
        })?;
        Ok(names)
    }
}

/// Each thread takes one file after another, so that it keeps what its raster has learnt.
struct FileQueue<'a> {
    files: &'a [Planned],
    names: &'a [String],
    next: AtomicUsize,
    done: AtomicUsize,
}

impl FileQueue<'_> {
    fn take(&self) -> Option<(&Planned, &String)> {
        let index = self.next.fetch_add(1, Ordering::Relaxed);
        self.files.get(index).zip(self.names.get(index))
    }

    /// One file is drawn while the one before waits for the disk.
    fn work(&self, sink: Sink, progress: Progress) -> Result<()> {
        let (to_writer, drawn) = mpsc::sync_channel::<(&String, Vec<u8>)>(0);
        std::thread::scope(|scope| {
            let writer = scope.spawn(move || {
                for (name, bytes) in drawn {
                    sink(name, &bytes)?;
                    progress(self.done.fetch_add(1, Ordering::Relaxed) + 1, self.files.len());
                }
                Ok(())
            });
            let mut raster = Raster::default();
            while let Some((file, name)) = self.take() {
                let has_writer_failed = to_writer.send((name, file.bytes(&mut raster)?)).is_err();
                if has_writer_failed {
                    break;
                }
            }
            drop(to_writer);
            writer.join().expect("writing does not panic")
        })
    }
}

impl Planned {
    fn bytes(&self, raster: &mut Raster) -> Result<Vec<u8>> {
        let Area { width, height, .. } = self.size;
        match self.format {
            Image::Svg => Ok(self.drawing.svg(&format!(r#"width="{width}mm" height="{height}mm""#)).into_bytes()),
            Image::Png(settings) => Ok(raster.png(&self.drawing, self.size, settings)?),
        }
    }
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
        let stem = names.find(|name| taken.insert(name.to_lowercase())).expect("numbers do not run out");
        format!("{stem}.{}", if let Image::Svg = file.format { "svg" } else { "png" })
    };
    files.iter().map(free_name).collect()
}
