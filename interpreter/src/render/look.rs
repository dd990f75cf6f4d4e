//! A game's look once read and checked.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxHashMap;

use super::board::Compass;
use super::font::Fonts;
use super::picture::{ShrinkPicture, locate};
use super::spec::{LookSpec, Style, ZoneForm};
use super::svg_file::SvgReader;
use super::symbol::Icon;
use super::template::Template;
use super::{Area, BoardChart, CardRow, Color, Drawing, Now, Picture, Size};
use crate::content::files::Location;
use crate::content::node::Word;
use crate::diagnostic::{Diagnostic, Result};
use crate::game::view::Datum;
use crate::rules::Ruleset;
use crate::table::ids::{Seat, Thing, ZoneId};

/// A file by the source and the words that name it.
pub(super) type Naming = (usize, Arc<str>);

pub(super) fn naming(word: &Word) -> Naming {
    (word.span.identity().0, word.text.clone())
}

/// A game's colours, symbols, layouts and pictures, checked against its rules.
pub(crate) struct Look {
    pub size: Size,
    pub compasses: Vec<Compass>,
    pub rows: Vec<CardRow>,
    pub warnings: Vec<Diagnostic>,
    /// Every file that it was read from.
    pub files: Vec<Location>,
    pub(super) spec: LookSpec,
    /// For each card, with all that applies to it laid together.
    pub(super) styles: Vec<Style>,
    /// The same, less all that goes `by` a field that a zone covers. Empty if none does.
    pub(super) covered_styles: Vec<Style>,
    /// The variables of cards that some style goes `by`, as indexes of `rules.fields`.
    pub(super) styled_vars: Vec<usize>,
    /// The words on the edges of tiles, the commonest first.
    pub(super) edge_words: Vec<String>,
    /// By board. Laying out a large map takes a while, so it waits until the map is drawn.
    pub(super) charts: Vec<OnceLock<BoardChart>>,
    pub(super) symbols: IndexMap<Arc<str>, Icon>,
    pub(super) fonts: Fonts,
    pub(super) svg_reader: SvgReader,
    pub(super) pictures: FxHashMap<Naming, Arc<Picture>>,
    pub(super) templates: FxHashMap<Naming, Template>,
}

/// What a front end with no pictures takes from a look.
pub(crate) struct TextLook {
    pub rows: Vec<CardRow>,
    /// The names of the zones that are piles.
    pub piles: Vec<Arc<str>>,
    /// The marks that the look leaves blank, each with the name of its board.
    pub blank_marks: Vec<(Arc<str>, Arc<str>)>,
}

impl Look {
    /// The names of zones and boards: rows from the top, each of columns from the left.
    pub fn felt(&self) -> Vec<Vec<Vec<&str>>> {
        let rows = self.spec.felt.iter();
        rows.map(|row| row.iter().map(|column| column.iter().map(|name| &**name).collect()).collect()).collect()
    }

    /// By its own name, or by that of the like zones that it is one of.
    pub fn zone_form(&self, rules: &Ruleset, zone: ZoneId, among: Option<&str>) -> Option<ZoneForm> {
        named(&self.spec.zones, &zone.declared(rules).name).or_else(|| named(&self.spec.zones, among?)).copied()
    }

    pub fn seat_color(&self, seat: Option<Seat>) -> Color {
        let Some(seat) = seat.map(Seat::index) else { return Color::GREY };
        self.spec.seats.get(seat).copied().unwrap_or(Color::nth(seat))
    }

    /// Whether it is a counter of some shape, and not a card.
    pub fn is_piece(&self, card: usize) -> bool {
        self.styles[card].piece.is_some()
    }

    pub fn has_symbol(&self, name: &str) -> bool {
        self.symbols.contains_key(name)
    }

    /// How many to print, if the look says.
    pub fn count(&self, card: usize) -> Option<u32> {
        self.styles[card].count
    }

    /// One that no card or look names, from a file in this folder.
    pub fn read_picture(&self, name: &str, folder: &Location) -> Result<Picture> {
        Picture::read(&locate(name, folder)?, &self.svg_reader)
    }

    /// From now on its SVG holds what `shrink` makes of each picture, and never the file itself.
    pub fn shrink_pictures(&self, shrink: ShrinkPicture) {
        self.pictures.values().for_each(|picture| _ = picture.shrink.set(shrink));
    }

    pub(super) fn picture(&self, name: Option<&Word>) -> Option<&Arc<Picture>> {
        self.pictures.get(&naming(name?))
    }

    /// The colour that stands for one value of a field: its own, or else one that all cards with that value have,
    /// and not every card of their kind.
    pub fn value_color(&self, rules: &Ruleset, field: usize, value: &Datum) -> Option<Color> {
        let badge = named(&self.spec.fields, &rules.fields[field].name)
            .and_then(|spec| named(&spec.values, &value.plain(rules)));
        let from_cards = || {
            let (mut of_value, mut of_others) = (IndexSet::new(), IndexSet::new());
            for (card, style) in rules.cards.values().zip(&self.styles) {
                let Some(own) = Datum::printed(rules, card, field) else { continue };
                let colors = if own == *value { &mut of_value } else { &mut of_others };
                colors.insert(style.color.map(|color| color.0));
            }
            let only = of_value.first().copied().filter(|only| of_value.len() == 1 && !of_others.contains(only));
            only.flatten().map(Color)
        };
        badge.and_then(|badge| badge.color).or_else(from_cards)
    }

    /// A colour or a symbol that follows from a covered field would give it away.
    pub(super) fn style(&self, rules: &Ruleset, card: usize, now: &Now) -> Cow<'_, Style> {
        if !now.vars.is_empty() {
            let covered = rules.fields.iter().filter(|field| field.is_covered && !now.covered.is_empty());
            let ignored = Vec::from_iter(covered.map(|field| &*field.name));
            return Cow::Owned(super::style::style_of(rules, &self.spec, &rules.cards[card], &ignored, &now.vars));
        }
        Cow::Borrowed(self.covered_styles.get(card).filter(|_| !now.covered.is_empty()).unwrap_or(&self.styles[card]))
    }

    pub(super) fn template(&self, rules: &Ruleset, card: usize, now: &Now) -> Option<&Template> {
        self.templates.get(&naming(self.style(rules, card, now).template.as_ref()?))
    }

    pub(super) fn draw_symbol(&self, drawing: &mut Drawing, name: &str, area: Area, ink: Color) {
        self.symbols.get(name).into_iter().for_each(|symbol| symbol.draw(drawing, area, ink));
    }
}

pub(super) fn named<'a, T>(all: &'a [(Word, T)], name: &str) -> Option<&'a T> {
    all.iter().find(|(known, _)| &**known == name).map(|(_, found)| found)
}
