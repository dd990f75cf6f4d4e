//! How a game looks. A [`Look`] is read from its `look.yaml` files, and draws cards, pieces and boards as a
//! [`Drawing`], which the browser gets as SVG and `print` puts on paper.
//!
//! What a front end needs, where `card` is an index of `rules.cards`:
//!
//! | For | Call |
//! |---|---|
//! | the look, its `warnings`, and the `files` to watch | [`Look::load`] |
//! | what modifiers have made of a card on the table | [`Look::now`], or `Now::default()` for the card as printed |
//! | a card's face and back, in the proportions of `look.size` | [`Look::face_svg`], [`Look::back_svg`] |
//! | a card on a cell, in a square | [`Look::piece_svg`]; [`Look::is_piece`] if it is a piece in zones too |
//! | colours, which display as `#rrggbb` | [`Look::seat_color`], [`Look::board_color`], [`Color::ink`] |
//! | a cell's colour, label and symbol | [`Look::cell`], [`Look::symbol_svg`] |
//! | directions that are drawn beside the board | `look.compasses`, `Compass::side` |
//! | zones that are laid out as a row with gaps | `look.rows` |
//! | where a cell lies, and what is drawn beneath the cells | [`Look::chart`], [`Look::underlay_svg`] |
//! | where zones and boards lie, and how a zone's cards do | [`Look::felt`], [`Look::zone_form`] |
//! | the little that the terminal takes from a look | [`TextLook::load`] |
//!
//! Every SVG stands alone: it has no ids, scripts or links, and users' text in it is escaped. So it is safe
//! both inline and as an image. Drawing never fails, since all that can be wrong is found by `load`.

mod board;
mod card;
mod chart;
mod color;
mod cues;
mod drawing;
mod facts;
mod font;
mod length;
mod look;
mod map;
mod pattern;
mod picture;
mod piece;
mod reader;
mod row;
mod shaping;
mod shared_pictures;
mod spec;
mod style;
mod svg;
mod svg_file;
mod symbol;
mod template;
mod text;
mod tile;
mod typesetting;
mod untangling;

pub(crate) use card::{Finish, other_side};
pub(crate) use chart::{BoardChart, CELL_WIDTH, CellSite, HEXAGON_HEIGHT, Xy, between, place_name};
pub(crate) use color::Color;
pub(crate) use drawing::{Area, Drawing, Element, Letters};
pub(crate) use facts::{Now, in_words};
pub(crate) use font::{Emphasis, Font, Glyph};
pub(crate) use length::{MM_PER_INCH, parse_length, parse_lengths};
pub(crate) use look::{Look, TextLook};
pub(crate) use picture::{Picture, PictureData, RasterFormat, unreadable};
pub(crate) use row::CardRow;
pub(crate) use spec::{LookSpec, Size};
pub(crate) use svg::escape;
pub(crate) use svg_file::{SVG_STACK_BYTES, SvgFile};
pub(crate) use text::Rich;
pub(crate) use tile::{edges_of, stand_at};
pub(crate) use typesetting::{LEADING, TextLine, Typesetting};

use crate::rules::Ruleset;
use crate::table::ids::Seat;

impl Look {
    /// A field that `now` changes is highlighted, with its printed value beside it.
    pub fn face_svg(&self, rules: &Ruleset, card: usize, now: &Now) -> String {
        self.face(rules, card, now, Finish::screen(self)).to_svg()
    }

    /// The back of a card that nobody may know, so the same for all.
    pub fn back_svg(&self, rules: &Ruleset) -> String {
        self.back(rules, None, Finish::screen(self)).to_svg()
    }

    /// A piece in its shape and its owner's colour, or any other card as a tile with its name.
    pub fn piece_svg(&self, rules: &Ruleset, card: usize, owner: Option<Seat>, now: &Now) -> String {
        self.piece(rules, card, owner, now, false).to_svg()
    }

    /// In a square. Parts with no colour of their own are drawn in `ink`.
    pub fn symbol_svg(&self, name: &str, ink: Color) -> String {
        let mut drawing = Drawing::new(Area::sized(100., 100.));
        self.draw_symbol(&mut drawing, name, Area::sized(100., 100.), ink);
        drawing.to_svg()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::load::Variant;
    use crate::table::ids::Thing;

    #[test]
    fn the_face_of_a_piece_has_its_owners_colour() {
        let rules = Ruleset::load("evolution", &Variant::default()).unwrap();
        let (look, card) = (Look::load(&rules).unwrap(), rules.cards.get_index_of("token").unwrap());
        let (owner, color) = (Some(Seat::at(0)), look.seat_color(Some(Seat::at(0))).to_string());
        assert!(look.face_svg(&rules, card, &Now { owner, ..Now::default() }).contains(&color));
        assert!(!look.face_svg(&rules, card, &Now::default()).contains(&color));
    }

    #[test]
    fn a_changed_value_is_highlighted_beside_the_printed_one() {
        let rules = Ruleset::load("skirmish", &Variant::default()).unwrap();
        let (look, card) = (Look::load(&rules).unwrap(), rules.cards.get_index_of("scout").unwrap());
        let power = rules.fields.iter().position(|field| &*field.name == "power").unwrap();
        let changed = look.face_svg(&rules, card, &Now { changed: vec![(power, vec!["17".into()])], ..Now::default() });
        let highlight = Color::HIGHLIGHT.to_string();
        assert!(changed.contains(">17<") && changed.contains("(was 2)") && changed.contains(&highlight));
        assert!(!look.face_svg(&rules, card, &Now::default()).contains(&highlight));
    }
}
