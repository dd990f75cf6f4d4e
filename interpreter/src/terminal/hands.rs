//! Hands as text: one's own, seen or not, and what is known of single cards anywhere.

use indexmap::IndexMap;

use super::cards::{face, id_says_all};
use super::style::{BOLD, DIM, line, wrapped};
use crate::diagnostic::counted;
use crate::game::view::{CardView, ClueView, KnownCard, ZoneView};
use crate::rules::Ruleset;

pub(super) fn times(name: &str, count: usize) -> String {
    if count == 1 { name.into() } else { format!("{name} ×{count}") }
}

fn in_words(rules: &Ruleset, clues: &[ClueView]) -> String {
    Vec::from_iter(clues.iter().map(|clue| clue.plain(rules))).join("; ")
}

/// What is known of a card beside its print: ` (colour red; rank not 3)`, or nothing.
pub(super) fn remarks(rules: &Ruleset, card: &CardView) -> String {
    let mut remarks = Vec::new();
    if card.is_face_down {
        remarks.push("face down".into());
    }
    if !card.clues.is_empty() {
        remarks.push(in_words(rules, &card.clues));
    }
    if !card.open_clues.is_empty() {
        remarks.push(format!("told: {}", in_words(rules, &card.open_clues)));
    }
    if remarks.is_empty() { String::new() } else { line(&format!(" ({})", remarks.join("; "))) }
}

/// A line for each card, under the number by which its holder picks it.
pub(super) fn by_position(rules: &Ruleset, cards: &[CardView], indent: usize) -> String {
    let card_line = |(position, card): (usize, &CardView)| {
        let (name, remarks) = (card.name(rules).unwrap_or("hidden"), remarks(rules, card));
        wrapped(&format!("{position}. {name}{remarks}"), indent)
    };
    (1..).zip(cards).map(card_line).collect()
}

pub(super) fn own(rules: &Ruleset, zone: &ZoneView) -> String {
    let (cards, size) = (&zone.cards, counted(zone.cards.len(), "card"));
    let heading = format!("{BOLD}Your hand{BOLD:#} {DIM}({size}){DIM:#}");
    if cards.iter().any(|card| card.known.is_none()) {
        return heading + by_position(rules, cards, 2).as_str();
    }
    let mut copies = IndexMap::<(usize, String), (&KnownCard, usize)>::new();
    for (card, known) in cards.iter().filter_map(|card| Some((card, card.known.as_ref()?))) {
        copies.entry((known.face, remarks(rules, card))).or_insert((known, 0)).1 += 1;
    }
    // In the game's own order, which keeps suits and kinds together.
    copies.sort_keys();
    let (mut short, mut long) = (Vec::new(), String::new());
    for ((_, remarks), (known, count)) in copies {
        let name = times(&known.printed(rules).id, count) + remarks.as_str();
        if id_says_all(rules, known) {
            short.push(name);
        } else {
            long += &format!("\n{}", face(rules, known, &name, false));
        }
    }
    format!("{heading}{}{long}", wrapped(&short.join("  "), 2))
}
