//! What stands on a cell, in a square of 100: a piece, or a card as a tile. Neither tells its owner by colour alone.

use super::drawing::{Area, Drawing};
use super::facts::{Fact, Now};
use super::font::Emphasis;
use super::spec::{PieceShape, Style};
use super::symbol::SHAPES;
use super::text::Rich;
use super::tile::edges_of;
use super::typesetting::Typesetting;
use super::{Color, Look};
use crate::rules::Ruleset;
use crate::table::ids::{Seat, Thing};

const CELL: Area = Area::sized(100., 100.);

fn scale_of(style: &Style) -> f32 {
    let usual = if style.piece == Some(PieceShape::Hexagon) { 100 } else { 84 };
    f32::from(style.scale.unwrap_or(usual).clamp(10, 100)) / 100.
}

impl Look {
    /// Whether each seat has its own, since the look gives it no colour.
    pub fn takes_seat_color(&self, rules: &Ruleset, card: usize) -> bool {
        self.styles[card].color.is_none() && edges_of(rules, &rules.cards[card]).is_none()
    }

    /// The share of a cell that a piece covers.
    pub fn piece_scale(&self, card: usize) -> f32 {
        scale_of(&self.styles[card])
    }

    /// A bare symbol has no edge of its own to be cut along.
    pub fn is_bare(&self, card: usize) -> bool {
        self.styles[card].piece == Some(PieceShape::Bare)
    }

    pub fn piece(&self, rules: &Ruleset, card: usize, owner: Option<Seat>, now: &Now, save_ink: bool) -> Drawing {
        if let Some(tile) = self.tile_with_edges(rules, card, now, save_ink) {
            return tile;
        }
        let (style, name) = (&*self.style(rules, card, now), &rules.say(&rules.cards[card].name));
        let mut drawing = Drawing { title: name.to_string(), ..Drawing::new(CELL) };
        let Some(shape) = style.piece else {
            self.tile(&mut drawing, rules, card, owner, now);
            return drawing;
        };
        let (color, area) = (style.color.unwrap_or(self.seat_color(owner)), CELL.square(scale_of(style)));
        let edge = area.inset(1.5, 1.5);
        let (outline, mut inside) = match shape {
            PieceShape::Disc => (edge.circle(), area.square(0.6)),
            PieceShape::Square | PieceShape::Card => (edge.rounded(8.), area.square(0.68)),
            PieceShape::Hexagon => (edge.hexagon(), area.square(0.54)),
            PieceShape::Bare => (None, area),
        };
        let (ground, ink) = match shape {
            PieceShape::Bare => (Color::WHITE, color),
            _ if save_ink => (Color::WHITE, color.deep()),
            _ => (color, color.ink()),
        };
        drawing.outlined(outline, ground, color.darker(0.3), 2.5);
        if let Some(shows) = &now.shows {
            let strip = inside.take_bottom(inside.height * 0.4);
            self.write(
                &mut drawing,
                &Rich::new(&rules.say(shows), Emphasis::BOLD),
                strip,
                Typesetting::centred(20., ink),
            );
        }
        let symbols = style.symbol.as_deref().unwrap_or_default();
        let seat = owner.filter(|_| style.color.is_none() || symbols.len() > 1);
        let is_counter = |&other: &usize| self.is_piece(other) && edges_of(rules, &rules.cards[other]).is_none();
        let is_alone = (0..self.styles.len()).filter(is_counter).nth(1).is_none();
        match (symbols, seat) {
            ([], Some(seat)) if is_alone => self.draw_symbol(
                &mut drawing,
                SHAPES[seat.index() % SHAPES.len()].0,
                inside.square(0.62),
                ground.mix(ink, 0.75),
            ),
            ([], _) => {
                let setting = Typesetting { least: 6., ..Typesetting::centred(24., ink) };
                self.write(
                    &mut drawing,
                    &Rich::new(name, Emphasis::BOLD),
                    inside.inset(-inside.width * 0.12, 0.),
                    setting,
                )
            }
            _ => self.draw_symbol(&mut drawing, &symbols[seat.map_or(0, Seat::index) % symbols.len()], inside, ink),
        }
        if let Some(seat) = seat
            && (symbols.len() == 1 || (symbols.is_empty() && !is_alone))
        {
            let corner = 50. + area.width * 0.27;
            self.seat_badge(&mut drawing, seat, Area::around((corner, corner), 21., 21.));
        }
        for (field, side) in [(&style.left, -1.), (&style.right, 1.)] {
            let Some(fact) = field.as_ref().and_then(|field| self.fact(rules, card, now, field)) else { continue };
            let corner = Area::around((50. + side * area.width * 0.27, 50. - area.width * 0.24), 19., 19.);
            self.badge(&mut drawing, &Fact { label: String::new(), ..fact }, corner, color);
        }
        drawing
    }

    fn seat_badge(&self, drawing: &mut Drawing, seat: Seat, area: Area) {
        let color = self.seat_color(Some(seat));
        drawing.outlined(area.circle(), color, Color::WHITE, 1.8);
        let setting = Typesetting { down: 0.3, ..Typesetting::centred(area.height * 0.66, color.ink()) };
        self.write(drawing, &Rich::new(&(seat.index() + 1).to_string(), Emphasis::BOLD), area.inset(1., 0.), setting);
    }

    /// A card's name, picture and corners, large enough to be read on a crowded board.
    fn tile(&self, drawing: &mut Drawing, rules: &Ruleset, card: usize, owner: Option<Seat>, now: &Now) {
        let (color, facts) = (self.color_of(rules, card, now), self.facts(rules, card, now));
        drawing.fill(CELL.rounded(7.), color);
        let mut body = CELL.inset(4., 3.);
        let setting = Typesetting { least: 8., ..Typesetting::centred(15., color.ink()) };
        self.write(
            drawing,
            &Rich::new(&rules.say(&rules.cards[card].name), Emphasis::BOLD),
            body.take_top(29.),
            setting,
        );
        if let Some(shows) = &now.shows {
            let mut strip = body.take_bottom(20.).inset(0., 1.);
            strip.take_right(if owner.is_none() { 0. } else { 21. });
            let is_changed = facts.all().any(|fact| fact.was.is_some());
            drawing.fill(strip.rounded(3.), if is_changed { Color::HIGHLIGHT } else { Color::PAPER });
            let shows =
                Rich::new(&rules.say(shows), Emphasis::BOLD).and(if is_changed { " Δ" } else { "" }, Emphasis::BOLD);
            self.write(drawing, &shows, strip, Typesetting::centred(14., Color::INK));
        }
        self.art(drawing, rules, card, now, body.inset(0., 1.), false);
        let corner = |x: f32| Area::around((x, body.y + 16.), 28., 28.);
        for (fact, x) in [(&facts.left, 17.), (&facts.right, 83.)] {
            fact.iter().for_each(|fact| self.badge(drawing, fact, corner(x), color));
        }
        if let Some(owner) = owner {
            self.seat_badge(drawing, owner, Area::around((87., 87.), 22., 22.));
        }
    }
}
