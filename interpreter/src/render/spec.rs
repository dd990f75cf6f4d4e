//! The keys of `look.yaml`. The first field of each struct is its short form. `docs/looks.md` explains them.

use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, de};

use super::color::{Color, not_a_color};
use super::length::parse_lengths;
use crate::content::de::Named;
use crate::content::look::{BadgeSpec, FigureSpec, LinkSpec, TintSpec};
use crate::content::node::{Snippet, Word};
use crate::limits;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct LookSpec {
    pub(super) size: Option<Size>,
    pub(super) font: FontSpec,
    pub(super) seats: Vec<Color>,
    pub(super) back: BackSpec,
    pub(super) symbols: Named<Vec<LayerSpec>>,
    pub(super) fields: Named<FieldLookSpec>,
    pub(super) kinds: Named<Style>,
    pub(super) cards: Named<Style>,
    pub(super) boards: Named<BoardLookSpec>,
    pub(super) compass: Named<CompassSpec>,
    pub(super) rows: Named<RowSpec>,
    pub(super) zones: Named<ZoneForm>,
    /// Rows of columns of zones and boards.
    #[serde(rename = "table")]
    pub(super) felt: Vec<Vec<Vec<Word>>>,
    pub(super) edges: Named<EdgeSpec>,
    /// Follows the question mark at the foot of a card.
    pub(super) unconfirmed_note: Option<String>,
    // The checker makes `rules.cues` of these.
    pub(super) figures: Named<FigureSpec>,
    pub(super) tints: Named<TintSpec>,
    pub(super) badges: Named<BadgeSpec>,
    pub(super) links: Named<LinkSpec>,
    pub(super) functions: Option<Snippet>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(super) struct FontSpec {
    pub regular: Option<Word>,
    pub bold: Option<Word>,
    pub italic: Option<Word>,
    pub bold_italic: Option<Word>,
    /// For the characters that those and the built-in font lack, the first choice first.
    pub fallback: Vec<Word>,
}

#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(super) struct BackSpec {
    pub color: Option<Color>,
    pub symbol: Option<Word>,
    pub title: Option<String>,
    pub picture: Option<Word>,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct LayerSpec {
    pub draw: Word,
    pub color: Option<Word>,
    pub line: Option<u32>,
    /// Its centre and its width, and its height if that differs.
    #[serde(default)]
    pub at: Vec<i32>,
}

#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(super) struct FieldLookSpec {
    pub label: Option<String>,
    pub unit: Option<String>,
    pub symbol: Option<Word>,
    pub values: Named<Badge>,
}

/// How one value of a field, or one mark of a board, is shown.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(super) struct Badge {
    pub color: Option<Color>,
    pub label: Option<String>,
    pub symbol: Option<Word>,
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(super) enum PieceShape {
    Disc,
    Square,
    Hexagon,
    /// Just the symbol.
    Bare,
    /// No piece after all, though it would be one by itself.
    Card,
}

/// How the cards of a zone lie.
#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ZoneForm {
    Pile,
    Row,
    Fan,
    Cascade,
}

/// How the edges of tiles that hold one word are drawn.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(super) struct EdgeSpec {
    pub color: Option<Color>,
    pub symbol: Option<Word>,
    /// Makes it a path, so many hundredths of the tile wide.
    pub width: Option<u32>,
}

macro_rules! style {
    ($($(#[$about:meta])* $key:ident: $ty:ty,)*) => {
        /// What a look says of a kind, of its cards that have some value, or of one card.
        #[derive(Clone, Default, Deserialize, JsonSchema)]
        #[serde(default)]
        pub(super) struct Style {
            $($(#[$about])* pub $key: Option<$ty>,)*
            /// Further styles, by field and value.
            pub by: Named<Named<Style>>,
        }

        impl Style {
            /// Takes all that `over` says, less its `by`.
            pub fn lay(&mut self, over: &Self) {
                $(if over.$key.is_some() { self.$key.clone_from(&over.$key); })*
            }
        }
    };
}

style! {
    color: Color,
    /// One, or one for each seat.
    symbol: Vec<Word>,
    /// In place of the kind's name.
    label: String,
    left: Word,
    right: Word,
    subtitle: Word,
    stats: Vec<Word>,
    tags: Vec<Word>,
    rows: Vec<Word>,
    hide: Vec<Word>,
    /// The field that lists the fields whose values are in doubt.
    unconfirmed: Word,
    template: Word,
    back: BackSpec,
    piece: PieceShape,
    /// A piece's width, in hundredths of a cell.
    scale: u8,
    /// How many to print.
    count: u32,
}

impl Style {
    /// The fields that it gives a place, or hides.
    pub fn placed(&self) -> impl Iterator<Item = &Word> {
        let single = [&self.left, &self.right, &self.subtitle, &self.unconfirmed].into_iter().flatten();
        single.chain([&self.stats, &self.tags, &self.rows, &self.hide].into_iter().flatten().flatten())
    }
}

#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(super) struct BoardLookSpec {
    pub color: Option<Color>,
    /// Taken in turn, as on a chessboard.
    pub cells: Vec<Color>,
    /// By distance from the centre.
    pub rings: Vec<Badge>,
    pub marks: Named<Badge>,
    /// A printed cell's width in millimetres.
    pub cell_size: Option<u32>,
    pub picture: Option<Word>,
    /// A place's width, in the units of its position.
    pub place_size: Option<u32>,
    /// Every second seat sees it from the other side.
    pub faces_seats: bool,
    pub places: SitesSpec,
    pub routes: SitesSpec,
}

/// How a map's places are drawn, or its routes.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(super) struct SitesSpec {
    pub color: Option<Color>,
    /// The fields that are written by each. Otherwise all are.
    pub shows: Option<Vec<Word>>,
    /// The picture has them already, so they are not drawn over it.
    pub in_picture: bool,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct CompassSpec {
    pub symbol: Word,
    #[serde(default)]
    pub opposite: bool,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(super) struct RowSpec {
    /// The actions that choose a gap.
    pub gaps: Vec<Word>,
    /// A field, or an option that names one.
    pub caption: Option<Word>,
    pub ends: Vec<String>,
}

/// Of a card, in millimetres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Size {
    pub width: f32,
    pub height: f32,
}

impl Size {
    pub const POKER: Self = Self { width: 63., height: 88. };
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim().to_lowercase();
        let fits = |(width, height): &(f32, f32)| {
            limits::CARD_SIDE_MM.contains(width) && limits::CARD_SIDE_MM.contains(height)
        };
        let custom = || parse_lengths(&text, &['x', '×']).filter(fits);
        let (width, height) = match text.as_str() {
            "poker" => return Ok(Self::POKER),
            "bridge" => (57., 88.),
            "mini" => (44., 63.),
            "tarot" => (70., 120.),
            _ => custom().ok_or_else(|| {
                let (least, most) = limits::CARD_SIDE_MM.into_inner();
                format!("a size is poker, bridge, mini, tarot, or sides of {least} to {most} mm: `70x70`, `2.5x3.5in`")
            })?,
        };
        Ok(Self { width, height })
    }
}

/// Reads text with a function. As a visitor, its complaint points at the value and not at what holds it.
struct TextVisitor<T>(&'static str, fn(&str) -> Result<T, String>);

impl<T> de::Visitor<'_> for TextVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.0)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        self.1(text).map_err(E::custom)
    }
}

impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        reader.deserialize_any(TextVisitor("a size such as `poker` or `70x70`", str::parse))
    }
}

impl<'de> Deserialize<'de> for Color {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        reader.deserialize_any(TextVisitor("a colour such as `teal`", |text| {
            Self::parse(text).ok_or_else(|| not_a_color(text))
        }))
    }
}
