//! A tile as three lines of text: a letter or a figure for each edge, as the tile now lies.

use indexmap::{IndexMap, IndexSet};
use unicode_width::UnicodeWidthStr;

use super::picker::Picker;
use super::style::{DIM, centred, padded, wrapped};
use crate::game::view::{CardView, Datum, KnownCard};
use crate::render::edges_of;
use crate::rules::Ruleset;
use crate::rules::tiles::Turning;
use crate::table::ids::Thing;

/// Each word on the edges of tiles, with as many of its first letters as tell it from the others.
pub(super) struct EdgeKey(IndexMap<String, String>);

impl EdgeKey {
    pub fn new(rules: &Ruleset) -> Self {
        let mut words = IndexSet::new();
        for card in rules.cards.values() {
            for &field in edges_of(rules, card).into_iter().flat_map(|turning| &turning.edges) {
                if let Some(Datum::Text(word)) = Datum::printed(rules, card, field) {
                    words.insert(word);
                }
            }
        }
        words.sort();
        let shared = |one: &str, other: Option<&String>| {
            other.map_or(0, |other| one.chars().zip(other.chars()).take_while(|(a, b)| a == b).count())
        };
        let shortened = |(index, word): (usize, &String)| {
            let length =
                shared(word, words.get_index(index.wrapping_sub(1))).max(shared(word, words.get_index(index + 1)));
            (word.clone(), word.chars().take(length + 1).collect())
        };
        Self(words.iter().enumerate().map(shortened).collect())
    }

    pub fn explained(&self) -> String {
        let words = Vec::from_iter(self.0.iter().map(|(word, short)| format!("{short} {word}, "))).concat();
        format!("{DIM}{}{DIM:#}", wrapped(&format!("{words}*1 a piece of p1 stands on that part"), 4))
    }

    /// `None` for a card that has no edges, or that is not known.
    pub fn lines(&self, rules: &Ruleset, card: &CardView) -> Option<Vec<String>> {
        let known = card.known.as_ref()?;
        let turning = edges_of(rules, known.printed(rules))?;
        let (mut edges, mut middle) = (self.edges(rules, known, turning, known.rotation(rules)), String::new());
        for rider in card.all_attached() {
            let side = rider.known.as_ref().and_then(|rider| rider.side_stood_on(rules, turning));
            let seat = rider.owner.map_or(String::new(), |seat| (seat.index() + 1).to_string());
            let part = match side {
                Some(side) => &mut edges[side],
                None => &mut middle,
            };
            part.push_str(&format!("*{seat}"));
        }
        Some(in_lines(&edges, if middle.is_empty() { "+" } else { &middle }))
    }

    fn edges(&self, rules: &Ruleset, card: &KnownCard, turning: &Turning, rotation: i64) -> Vec<String> {
        let edge = |side: usize| {
            let field = turning.edges[turning.printed_side(side, turning.whole_turns_aside(rotation))];
            let word = card.printed_and_now(rules, field).1.plain(rules);
            self.0.get(&word).cloned().unwrap_or(word)
        };
        (0..turning.sides.len()).map(edge).collect()
    }
}

/// Edges go clockwise. Each line is as wide to the left of its middle as to the right.
fn in_lines(edges: &[String], middle: &str) -> Vec<String> {
    let either_side = |left: &str, middle: &str, right: &str| {
        let width = left.width().max(right.width());
        format!("{}{left}{middle}{}", " ".repeat(width - left.width()), padded(right, width))
    };
    match edges {
        [north, east, south, west] => {
            vec![north.clone(), either_side(west, middle, east), south.clone()]
        }
        [north_east, east, south_east, south_west, west, north_west] => vec![
            either_side(north_west, " ", north_east),
            either_side(west, middle, east),
            either_side(south_west, " ", south_east),
        ],
        _ => Vec::new(),
    }
}

/// The picked tile at each rotation that is on offer, with its number in the middle. `None` if none is asked for.
pub(super) fn rotations(rules: &Ruleset, picker: &Picker) -> Option<String> {
    if picker.argument() != Some("rotation") {
        return None;
    }
    let mut cards = picker.picked_cards().into_iter().flat_map(|card| &card.known);
    let (tile, turning) = cards.find_map(|card| Some((card, edges_of(rules, card.printed(rules))?)))?;
    let (key, options) = (EdgeKey::new(rules), picker.options());
    let turned =
        |number: &&str| Some(in_lines(&key.edges(rules, tile, turning, number.parse().ok()?), &format!(" {number} ")));
    let tiles = Vec::from_iter(options.iter().take(turning.sides.len()).filter_map(turned));
    let width = (tiles.iter().flatten().map(|line| line.width()).max()? + 5).min(16);
    let row = |index: usize| String::from_iter(tiles.iter().map(|lines| centred(&lines[index], width)));
    Some(Vec::from_iter((0..3).map(|index| row(index).trim_end().to_string())).join("\n"))
}
