//! Print and play. `selection` says which cards. `sheets`, `boards` and `booklet` lay drawings out on pages, and
//! `images`, `shops` and `tabletop` in files of their own. `pdf` and `raster` turn drawings into bytes. All lengths are
//! millimetres.

mod boards;
mod booklet;
mod galley;
mod images;
mod paper;
mod pdf;
mod raster;
pub(crate) mod selection;
mod sheets;
mod shops;
mod tabletop;

use std::sync::Arc;

use indexmap::IndexMap;
use rayon::prelude::*;

use crate::diagnostic::{Diagnostic, Result, listing};
use crate::render::{Area, Drawing, Finish, Look, Now};
use crate::rules::Ruleset;
pub(crate) use images::Image;
pub(crate) use paper::Paper;
use paper::PrintedPage;
pub(crate) use raster::PngSettings;
#[cfg(feature = "photos")]
pub(crate) use raster::photo;
use selection::Selection;
pub(crate) use sheets::{Arrangement, Duplex, Sheets};
pub(crate) use shops::Shop;
pub(crate) use tabletop::SAVED_OBJECT;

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

#[derive(Clone)]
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
            let entry = backs.entry(if look.has_own_back(rules, card) { draw().to_svg() } else { String::new() });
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

    /// Whether there is a board or a piece, which a file of nothing but cards leaves out.
    pub fn has_more_than_cards(&self) -> bool {
        self.selection.boards || !self.selection.pieces.is_empty()
    }

    /// The size of a card with its bleed.
    fn card_area(&self) -> Area {
        let Finish { size, bleed, .. } = self.finish;
        Area::sized(size.width + 2. * bleed, size.height + 2. * bleed)
    }

    /// A card that is in several deck lists comes once, with the copies of all.
    fn different_cards(&self) -> Vec<Printed> {
        let mut different: IndexMap<usize, Printed> = IndexMap::new();
        for printed in &self.cards {
            let first = different.entry(printed.card).or_insert_with(|| Printed { copies: 0, ..printed.clone() });
            first.copies += printed.copies;
        }
        different.into_values().collect()
    }

    /// The cards come first, so that their backs fall on even pages.
    pub fn pdf(&mut self, sheets: &Sheets, progress: Progress) -> Result<Pdf> {
        let mut pages = sheets.cards(self)?;
        if sheets.arrangement.has_backs() {
            self.warnings.extend(self.backs.iter().flat_map(|back| troubles("the back", back)));
        }
        // A press takes pages of one size.
        if !matches!(sheets.arrangement, Arrangement::OnePerPage { .. }) {
            pages.extend(self.pages_after_the_cards(sheets));
        }
        Ok(Pdf { bytes: pdf::write(&self.rules.title, &pages, progress)?, pages: pages.len() })
    }

    fn pages_after_the_cards(&mut self, sheets: &Sheets) -> Vec<PrintedPage> {
        let mut pages = Vec::new();
        let boards = self.board_pages(sheets).into_iter().map(|page| (page, sheets.paper.blank().into()));
        for (page, back) in boards.chain(self.piece_pages(sheets)) {
            let sides = page.sides.iter().chain(&back.sides).map(|side| &*side.drawing);
            self.warnings
                .extend(sides.chain([&page.drawing]).flat_map(|drawing| troubles("a board or a piece", drawing)));
            pages.push(page);
            if let Arrangement::BothSides(_) = sheets.arrangement {
                pages.push(back);
            }
        }
        if self.selection.booklet {
            let (booklet, warnings) = booklet::pages(self, sheets.paper);
            self.warnings.extend(warnings);
            self.warnings.extend(booklet.iter().flat_map(|page| troubles("the rules text", page)));
            pages.extend(booklet.into_iter().map(Into::into));
        }
        pages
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
            .help(
                "put a font that has it in the project, and name it in `look.yaml`: `font: { fallback: my-font.ttf }`",
            )
    });
    let near_edge = drawing.near_edge.first().map(|opening| {
        Diagnostic::warning("near-edge", format!("{subject} has text outside the safe zone, which may be cut off"))
            .help("move it further in on the template; `proof.pdf` shows the zone in blue")
            .note(format!("the text: {opening}"))
    });
    let without_template = drawing.template_fault.as_ref().map(|fault| {
        let message = format!("{subject} is drawn without its template, which its values make unreadable");
        Diagnostic { help: fault.help.clone(), ..Diagnostic::warning("left-out", message).note(&fault.message) }
    });
    [cut, missing, near_edge, without_template].into_iter().flatten().collect()
}
