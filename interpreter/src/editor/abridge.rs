//! Leaving most cards out of a YAML file without parsing it. Those that stay are the ones in question, and the first of
//! each kind and set of keys, which declare what scripts may use of the rest.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use rustc_hash::{FxHashSet, FxHasher};

use super::mend::blank;
use crate::content::abridged::{Abridgement, MENTIONING_CARDS};

const MOST_SHAPES: usize = 100;
const MOST_IN_FOCUS: usize = 50;

/// The cards that are left out become comments, so the others keep their offsets.
pub(super) fn cards(text: &str, abridgement: &Abridgement, focus: Option<Range<usize>>) -> String {
    let (mut abridged, mut shapes) = (text.to_string(), FxHashSet::default());
    let (mut in_focus, mut mentioning) = (0, 0);
    for entry in entries(text) {
        let card = &text[entry.clone()];
        let is_in_focus = focus.as_ref().is_some_and(|focus| focus.start <= entry.end && entry.start <= focus.end);
        let has_anchor = card.match_indices(" &").any(|(at, _)| card[at + 2..].starts_with(char::is_alphanumeric));
        if has_anchor || (shapes.len() < MOST_SHAPES && shapes.insert(shape(card))) {
            continue;
        } else if is_in_focus && in_focus < MOST_IN_FOCUS {
            in_focus += 1;
        } else if mentioning < MENTIONING_CARDS && abridgement.is_wanted_in(card) {
            mentioning += 1;
        } else {
            blank(&mut abridged, entry);
        }
    }
    abridged
}

/// The lines of each item of the file's `cards`, if that is a list with a `-` before each.
fn entries(text: &str) -> Vec<Range<usize>> {
    let mut entries: Vec<Range<usize>> = Vec::new();
    let (mut end, mut is_in_cards, mut item_indent) = (0, false, None);
    for line in text.split_inclusive('\n') {
        let start = end;
        end += line.len();
        let rest = line.trim_start_matches(' ');
        if rest.trim_end().is_empty() || rest.starts_with('#') {
            continue;
        }
        let (indent, is_item) = (line.len() - rest.len(), rest.starts_with("- "));
        if indent == 0 && !is_item {
            is_in_cards = line.starts_with("cards:");
            item_indent = None;
        } else if is_in_cards && is_item && *item_indent.get_or_insert(indent) == indent {
            entries.push(start..end);
        } else if let Some(entry) = entries.last_mut().filter(|_| is_in_cards && item_indent.is_some()) {
            entry.end = end;
        }
    }
    entries
}

/// A hash of a card's keys and its kind.
fn shape(card: &str) -> u64 {
    let mut hasher = FxHasher::default();
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    for (colon, _) in card.match_indices(':') {
        let key = &card[card[..colon].trim_end_matches(is_in_word).len()..colon];
        key.hash(&mut hasher);
        if key == "kind" {
            card[colon + 1..].trim_start().split(|c| !is_in_word(c)).next().hash(&mut hasher);
        }
    }
    hasher.finish()
}
