//! A tile's edges and parts, drawn upright in a square of 100.
//!
//! The edge that its kind has most of is the ground. Any other is an area, or a path if the look gives it a width.

use resvg::tiny_skia::{Path, PathBuilder};

use super::chart::{Xy, between};
use super::drawing::{Area, Drawing, polyline};
use super::facts::Now;
use super::font::Emphasis;
use super::look::named;
use super::spec::EdgeSpec;
use super::text::Rich;
use super::typesetting::Typesetting;
use super::{Color, Look};
use crate::engine::show::constant;
use crate::rules::tiles::Turning;
use crate::rules::types::Type;
use crate::rules::{Card, Ruleset};

const MIDDLE: Xy = (50., 50.);
const PLAIN: Color = Color::hex(0xe9e4d3);

/// `None` for a card that has no edges.
pub(crate) fn edges_of<'r>(rules: &'r Ruleset, card: &Card) -> Option<&'r Turning> {
    rules.kinds[card.kind].turning.as_ref().filter(|turning| !turning.edges.is_empty())
}

/// Where a piece stands on the part that has this side, from the middle of a cell that is 1 wide.
pub(crate) fn stand_at(turning: &Turning, side: usize) -> Xy {
    let first = if turning.sides.len() == 6 { 30. } else { 0. };
    let (sin, cos) = (first + side as f32 * 360. / turning.sides.len() as f32).to_radians().sin_cos();
    (0.31 * sin, -0.31 * cos)
}

/// Each edge in words, clockwise as it is printed.
fn edge_words(rules: &Ruleset, card: &Card, turning: &Turning) -> Vec<String> {
    let word = |&field: &usize| card.value(field).map(|value| constant(rules, value, &rules.fields[field].ty));
    turning.edges.iter().map(|field| word(field).unwrap_or_default()).collect()
}

/// The words on the edges of all tiles, the commonest first.
pub(super) fn edges_by_number(rules: &Ruleset) -> Vec<String> {
    let mut counts = indexmap::IndexMap::<String, usize>::new();
    for card in rules.cards.values() {
        for word in edges_of(rules, card).into_iter().flat_map(|turning| edge_words(rules, card, turning)) {
            *counts.entry(word).or_default() += 1;
        }
    }
    counts.sort_by(|_, one, _, other| other.cmp(one));
    counts.into_keys().collect()
}

/// The corners of a tile. A side runs from the corner of its number to the next.
struct TileRim(Vec<Xy>);

impl TileRim {
    fn new(sides: usize) -> Self {
        Self(match sides {
            6 => vec![(50., 0.), (93.3, 25.), (93.3, 75.), (50., 100.), (6.7, 75.), (6.7, 25.)],
            _ => vec![(0., 0.), (100., 0.), (100., 100.), (0., 100.)],
        })
    }

    fn corner(&self, index: usize) -> Xy {
        self.0[index % self.0.len()]
    }

    /// So far from the middle of a side toward that of the tile.
    fn inward(&self, side: usize, share: f32) -> Xy {
        between(between(self.corner(side), self.corner(side + 1), 0.5), MIDDLE, share)
    }

    /// Along each of these sides, and in a bow past those between them.
    fn area(&self, sides: &[usize]) -> Option<Path> {
        let (mut path, start) = (PathBuilder::new(), self.corner(sides[0]));
        path.move_to(start.0, start.1);
        for (index, &side) in sides.iter().enumerate() {
            let (end, next) = (self.corner(side + 1), self.corner(sides[(index + 1) % sides.len()]));
            path.line_to(end.0, end.1);
            if end != next {
                // Opposite corners would give a straight line, which leaves little room for a path beside it.
                let is_half = between(end, next, 0.5) == MIDDLE;
                let pull = if is_half { between(MIDDLE, self.inward(side, 0.), 0.15) } else { MIDDLE };
                let bow = between(between(end, next, 0.5), pull, 1.25);
                path.quad_to(bow.0, bow.1, next.0, next.1);
            }
        }
        path.close();
        path.finish()
    }

    /// A line that meets each of these sides squarely. One alone ends at `end`.
    fn draw_path(&self, drawing: &mut Drawing, sides: &[usize], end: Xy, color: Color, width: f32) {
        let mut line = PathBuilder::new();
        // A stroke has round ends, so it stops short of the side and a block makes up the rest.
        let mouth = |side: usize| self.inward(side, width / 85.);
        for &side in sides {
            let (from, to) = (self.corner(side), self.corner(side + 1));
            let half = width / 2. / super::chart::distance(from, to);
            let along = ((to.0 - from.0) * half, (to.1 - from.1) * half);
            let (outer, inner) = (self.inward(side, 0.), mouth(side));
            let block = [(outer, -1.), (outer, 1.), (inner, 1.), (inner, -1.)];
            drawing.fill(polyline(block.map(|((x, y), way)| (x + along.0 * way, y + along.1 * way)), true), color);
            line.move_to(inner.0, inner.1);
            match *sides {
                [first, second] if side == first => line.quad_to(MIDDLE.0, MIDDLE.1, mouth(second).0, mouth(second).1),
                [_, _] => {}
                _ => line.line_to(end.0, end.1),
            }
        }
        drawing.stroke(line.finish(), color, width);
    }
}

impl Look {
    fn edge_color(&self, word: &str) -> Color {
        let own = named(&self.spec.edges, word).and_then(|spec| spec.color).or_else(|| Color::parse(word));
        own.unwrap_or_else(|| match self.edge_words.iter().position(|known| known == word) {
            Some(position @ 1..) => Color::nth(position - 1).lighter(0.4),
            _ => PLAIN,
        })
    }

    pub(super) fn tile_with_edges(&self, rules: &Ruleset, index: usize, now: &Now, save_ink: bool) -> Option<Drawing> {
        let card = &rules.cards[index];
        let turning = edges_of(rules, card)?;
        let (rim, mut words) = (TileRim::new(turning.sides.len()), edge_words(rules, card, turning));
        for (word, field) in words.iter_mut().zip(&turning.edges) {
            if now.covered.contains(field) {
                *word = crate::game::view::COVERED.into();
            } else if let Some((_, changed)) = now.changed.iter().find(|(known, _)| known == field) {
                *word = changed.concat();
            }
        }
        let mut drawing = Drawing { title: rules.say(&card.name), ..Drawing::new(Area::sized(100., 100.)) };
        let picture = self.picture(card.picture.as_ref()).filter(|_| !save_ink);
        let is_figures = rules.fields[turning.edges[0]].ty == Type::Number;
        // The shape of its parts would tell of a covered edge.
        let is_plain = is_figures || turning.edges.iter().any(|field| now.covered.contains(field));
        let spec = |side: usize| named(&self.spec.edges, &words[side]);
        let ground = self.style(rules, index, now).color.unwrap_or(PLAIN);
        if let Some(picture) = picture {
            drawing.picture(picture, drawing.view, true);
        } else if is_plain {
            drawing.fill(polyline(rim.0.clone(), true), if save_ink { Color::WHITE } else { ground });
        } else {
            self.draw_parts(&mut drawing, &rim, card, &words, save_ink);
        }
        for side in (0..words.len()).filter(|_| picture.is_none() || is_figures) {
            let (word, at) = (&words[side], rim.inward(side, 0.3));
            let ink = if save_ink {
                Color::INK
            } else if is_plain {
                ground.ink()
            } else {
                let color = self.edge_color(word);
                color.mix(color.ink(), 0.8)
            };
            match spec(side) {
                Some(EdgeSpec { symbol: Some(symbol), .. }) => {
                    self.draw_symbol(&mut drawing, symbol, Area::around(at, 21., 21.), ink)
                }
                _ if is_figures => {
                    let (disc, color) =
                        (Area::around(at, 25., 25.), spec(side).and_then(|spec| spec.color).unwrap_or(Color::PAPER));
                    drawing.outlined(disc.circle(), color, Color::GREY, 0.8);
                    self.write(
                        &mut drawing,
                        &Rich::new(word, Emphasis::BOLD),
                        disc,
                        Typesetting::centred(17., color.ink()),
                    );
                }
                Some(_) if !save_ink => {}
                _ => {
                    let (text, area) =
                        (Rich::new(word, Emphasis::BOLD), Area::around(rim.inward(side, 0.34), 31., 14.));
                    self.write(&mut drawing, &text, area, Typesetting { least: 3., ..Typesetting::centred(10., ink) });
                }
            }
        }
        drawing.stroke(polyline(rim.0.clone(), true), Color::GREY, 0.8);
        self.draw_middle(&mut drawing, rules, index, now, is_plain && picture.is_none());
        Some(drawing)
    }

    fn draw_parts(&self, drawing: &mut Drawing, rim: &TileRim, card: &Card, words: &[String], save_ink: bool) {
        let width = |word: &str| Some(named(&self.spec.edges, word)?.width?.clamp(2, 45) as f32);
        let ground = self.edge_words.iter().find(|word| width(word).is_none());
        let paint = |word: &str| if save_ink { Color::WHITE } else { self.edge_color(word) };
        let outline = |word: &str| self.edge_color(word).darker(0.3);
        drawing.fill(polyline(rim.0.clone(), true), ground.map_or(PLAIN, |word| paint(word)));

        let sides_of =
            |first: usize| Vec::from_iter((0..words.len()).filter(|&side| usize::from(card.parts[side]) == first));
        let parts = Vec::from_iter((0..words.len()).map(sides_of).filter(|sides| !sides.is_empty()));
        let word = |sides: &[usize]| &words[sides[0]];
        let (paths, rest): (Vec<_>, Vec<_>) = parts.iter().partition(|sides| width(word(sides)).is_some());
        let (grounds, mut areas): (Vec<&Vec<usize>>, Vec<_>) =
            rest.into_iter().partition(|sides| Some(word(sides)) == ground);
        for sides in &paths {
            let (word, opposite) = (word(sides), (sides[0] + words.len() / 2) % words.len());
            // A path that parts the ground runs on to the area across from it.
            let runs_on = paths.len() == 1 && grounds.len() > 1 && areas.iter().any(|area| area.contains(&opposite));
            let end = if runs_on && sides.len() == 1 { rim.inward(opposite, 0.5) } else { MIDDLE };
            let width = width(word).unwrap_or_default();
            rim.draw_path(drawing, sides, end, outline(word), width + 3.);
            rim.draw_path(drawing, sides, end, paint(word), width);
        }
        // Paths that end in the middle must not seem to join there.
        if let Some(ending) = paths.iter().find(|sides| sides.len() == 1) {
            let side = width(word(ending)).unwrap_or_default() + 14.;
            drawing.outlined(
                Area::around(MIDDLE, side, side).circle(),
                paint(word(ending)).lighter(0.4),
                outline(word(ending)),
                2.5,
            );
        }
        // Where nothing else parts the ground, its parts are outlined.
        if grounds.len() > 1 && paths.is_empty() && areas.iter().all(|sides| sides.len() == 1) {
            areas.extend(grounds);
        }
        for sides in areas {
            drawing.outlined(rim.area(sides), paint(word(sides)), outline(word(sides)), 1.);
        }
    }

    /// Its symbol and its figures, or else its name if there is room for that.
    fn draw_middle(&self, drawing: &mut Drawing, rules: &Ruleset, card: usize, now: &Now, has_room: bool) {
        let (style, facts) = (self.style(rules, card, now), self.facts(rules, card, now));
        let figures = facts.left.iter().chain(&facts.right).chain(&facts.stats).filter(|fact| fact.text() != "0");
        let (figures, symbol) = (Vec::from_iter(figures.take(2)), style.symbol.iter().flatten().next());
        let count = figures.len() + usize::from(symbol.is_some());
        let each = if count > 1 { 48. / count as f32 } else { 30. };
        let mut row = Area::around(MIDDLE, each * count as f32, each);
        if let Some(symbol) = symbol {
            let disc = row.take_left(each);
            drawing.outlined(disc.circle(), Color::PAPER, Color::GREY, 0.8);
            self.draw_symbol(drawing, symbol, disc.square(0.72), Color::INK);
        }
        for fact in figures {
            self.badge(drawing, fact, row.take_left(each), Color::GREY);
        }
        if count == 0 && has_room {
            let setting = Typesetting { least: 3., ..Typesetting::centred(11., style.color.unwrap_or(PLAIN).ink()) };
            self.write(
                drawing,
                &Rich::new(&rules.say(&rules.cards[card].name), Emphasis::BOLD),
                Area::around(MIDDLE, 42., 40.),
                setting,
            );
        }
    }
}
