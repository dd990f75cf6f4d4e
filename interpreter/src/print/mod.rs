//! Print and play. `selection` says which cards, `sheets`, `boards` and `booklet` lay drawings out on pages, and
//! `images` in files of their own. `pdf` and `raster` turn drawings into bytes. All lengths are millimetres.

mod boards;
mod booklet;
mod images;
mod pdf;
mod raster;
pub(crate) mod selection;
mod sheets;

use std::sync::Arc;

use indexmap::IndexMap;
use rayon::prelude::*;

use crate::diagnostic::{Diagnostic, Result, listing};
use crate::render::{Drawing, Finish, Look, Now};
use crate::rules::Ruleset;
pub(crate) use images::Image;
use selection::Selection;
pub(crate) use sheets::{Paper, Sheets};

/// Told how much of the work is done, and how much there is.
pub(crate) type Progress<'a> = &'a (dyn Fn(usize, usize) + Sync);

/// A selection of a game, with its cards drawn.
pub(crate) struct Job<'a> {
    rules: &'a Ruleset,
    look: &'a Look,
    selection: Selection,
    finish: Finish,
    cards: Vec<Printed>,
    /// Those that differ.
    backs: Vec<Arc<Drawing>>,
    pub warnings: Vec<Diagnostic>,
}

struct Printed {
    /// An index of `rules.cards`.
    card: usize,
    copies: usize,
    face: Arc<Drawing>,
    /// An index of `backs`.
    back: usize,
}

pub(crate) struct Pdf {
    pub bytes: Vec<u8>,
    pub pages: usize,
}

impl<'a> Job<'a> {
    pub fn new(rules: &'a Ruleset, look: &'a Look, selection: Selection, finish: Finish) -> Self {
        let draw = |&(card, _): &(usize, usize)| Arc::new(look.face(rules, card, &Now::default(), finish));
        let faces: Vec<_> = selection.cards.par_iter().map(draw).collect();
        // Backs are told apart by what they show, and the game's own by no text at all.
        let mut backs: IndexMap<String, Arc<Drawing>> = IndexMap::new();
        let mut back_of = |card: usize| {
            let draw = || Arc::new(look.back(rules, Some(card), finish));
            let entry = backs.entry(if look.has_own_back(card) { draw().to_svg() } else { String::new() });
            let index = entry.index();
            entry.or_insert_with(draw);
            index
        };
        let printed = |(&(card, copies), face)| Printed { card, copies, face, back: back_of(card) };
        let cards = selection.cards.iter().zip(faces).map(printed).collect();
        let backs = backs.into_values().collect();
        let mut job = Self { rules, look, selection, finish, cards, backs, warnings: Vec::new() };
        job.warnings = job.cards.iter().flat_map(|printed| job.troubles_of_card(printed.card, &printed.face)).collect();
        job
    }

    /// With their copies.
    pub fn card_count(&self) -> usize {
        self.cards.iter().map(|printed| printed.copies).sum()
    }

    pub fn piece_count(&self) -> usize {
        self.selection.pieces.iter().map(|pieces| pieces.count).sum()
    }

    /// The cards come first, so that their backs fall on even pages.
    pub fn pdf(&mut self, sheets: &Sheets, progress: Progress) -> Result<Pdf> {
        let mut pages = sheets.cards(self)?;
        if sheets.backs {
            self.warnings.extend(self.backs.iter().flat_map(|back| troubles("the back", back)));
        }
        for page in [self.board_pages(sheets), self.piece_pages(sheets)].concat() {
            self.warnings.extend(troubles("a board or a piece", &page));
            pages.push(page);
            pages.extend(sheets.backs.then(|| sheets.paper.blank()));
        }
        for page in if self.selection.booklet { booklet::pages(self, sheets.paper) } else { Vec::new() } {
            self.warnings.extend(troubles("the rules text", &page));
            pages.push(page);
        }
        Ok(Pdf { bytes: pdf::write(&self.rules.title, &pages, progress)?, pages: pages.len() })
    }

    fn troubles_of_card(&self, card: usize, face: &Drawing) -> Vec<Diagnostic> {
        let card = &self.rules.cards[card];
        let place = self.rules.origin.content.cards.get(&card.id).and_then(|written| written.get("id"));
        let placed = |fault| Diagnostic { span: place.map(|id| id.span.clone()), ..fault };
        troubles(&format!("the card `{}` ({})", card.id, card.name), face).into_iter().map(placed).collect()
    }
}

fn troubles(subject: &str, drawing: &Drawing) -> Vec<Diagnostic> {
    let cut = drawing.cut.first().map(|opening| {
        Diagnostic::warning("text-overflow", format!("{subject} has more than fits, even in the smallest type"))
            .help("shorten the text, `hide` some fields in the look, or print with a larger `--size`")
            .note(format!("what does not fit: {opening}"))
    });
    let missing = Vec::from_iter(drawing.missing.iter().map(|&c| format!("{c} U+{:04X}", u32::from(c))));
    let missing = (!missing.is_empty()).then(|| {
        Diagnostic::warning("missing-glyph", format!("no font has a glyph for {} in {subject}", listing(&missing, 6)))
            .help("put a font that has it in the project, and name it in `look.yaml`: `font: my-font.ttf`")
    });
    cut.into_iter().chain(missing).collect()
}
