//! Names as people spell them.
//!
//! [`fold`] and [`joined`] keep only letters and digits. Ids and columns are made by them, so they may not change.
//! Whether two cards have one name is for [`spelling`] to say.

use std::borrow::Cow;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use unicode_normalization::char::is_combining_mark;
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// What is left of a name without its case, spacing and punctuation: `Weight (kg)` is `weight_kg`.
pub(crate) fn fold(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The words of a name in lower case: `Baker's yeast` as `bakers-yeast`, or as `bakers_yeast`.
pub(crate) fn joined(name: &str, by: &str) -> String {
    let lower = name.to_lowercase().replace(['\'', '’'], "");
    Vec::from_iter(lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())).join(by)
}

/// Whether it is spelt as an id is.
pub(crate) fn is_one_word(text: &str) -> bool {
    text.chars().all(|c| c.is_alphanumeric() || "-_".contains(c))
}

/// Whether it may be a card's id: one word, which may have the marks that scripts such as Thai put on letters.
pub(crate) fn is_id(text: &str) -> bool {
    is_one_word(text) || (text.chars().all(|c| is_part_of_word(c) || "-_".contains(c)) && composed(text) == text)
}

pub(crate) fn is_part_of_word(c: char) -> bool {
    c.is_alphanumeric() || (is_combining_mark(c) && !is_invisible(c))
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// With each accent and its letter as one character, where Unicode has one. A Mac often writes them as two.
pub(crate) fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || is_nfc(text) { text.into() } else { text.nfc().collect::<String>().into() }
}

/// What two names share if they are the same name. Case, spacing and the punctuation between words do not
/// count. Accents and signs do, so `Strike+` is not `Strike`, nor `-1` `1`, nor `1.5` `15`.
pub(crate) fn spelling(name: &str) -> String {
    let letters: Vec<char> = composed(name).to_lowercase().chars().filter(|&c| !is_invisible(c)).collect();
    let mut kept = String::new();
    let mut follows_gap = false;
    for (at, &c) in letters.iter().enumerate() {
        if is_minus(&letters, at) {
            kept.push('-');
        } else if c.is_whitespace() || DASHES.contains(c) || BETWEEN_WORDS.contains(c) {
            follows_gap = true;
            continue;
        } else if !(c == '/' && kept.ends_with('/')) {
            if follows_gap && c.is_ascii_digit() && kept.ends_with(|c: char| c.is_ascii_digit()) {
                kept.push(' ');
            }
            kept.push(c);
        }
        follows_gap = false;
    }
    kept
}

const DASHES: &str = "-‐‑–—−";
const BETWEEN_WORDS: &str = "_,.:;…·'‘’`´\"“”„«»()[]™®、。，：・「」（）";

/// Whether a character is the sign of `-1` or `Strike-`, and no dash between words.
fn is_minus(letters: &[char], at: usize) -> bool {
    let before = at.checked_sub(1).map(|before| letters[before]);
    let ends_a_word = before.is_some_and(is_part_of_word);
    DASHES.contains(letters[at])
        && letters.get(at + 1).map_or(ends_a_word, |next| next.is_ascii_digit() && !ends_a_word)
}

/// A [`spelling`] without the punctuation that people leave out when they type a name: `Help!` as `help`.
fn unpunctuated(spelling: &str) -> String {
    spelling.replace(|c: char| " !?¡¿！？/&#%".contains(c), "")
}

/// An id that keeps what sets a name apart: `Strike+` as `strike-plus`. It is empty for a name of other signs alone.
pub(crate) fn distinct_id(name: &str) -> String {
    let letters: Vec<char> = composed(name).to_lowercase().chars().filter(|&c| !"'’".contains(c)).collect();
    let mut words = String::new();
    for (at, &c) in letters.iter().enumerate() {
        match c {
            '+' | '＋' => words.push_str(" plus "),
            // Stars around a name are emphasis.
            '*' if letters[0] == '*' && letters.len() > 2 => words.push(' '),
            '*' | '★' | '☆' => words.push_str(" star "),
            _ if is_minus(&letters, at) => words.push_str(" minus "),
            _ if is_part_of_word(c) => words.push(c),
            _ => words.push(' '),
        }
    }
    composed(&Vec::from_iter(words.split_whitespace()).join("-")).into_owned()
}

/// Whether an id was made from a name and lost a part of it, as `strike` from `Strike+`.
pub(crate) fn id_drops_part_of(name: &str, id: &str) -> bool {
    spelling(id) != spelling(name) && fold(id) == fold(name)
}

pub(crate) fn leading_name(text: &str) -> &str {
    &text[..text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(text.len())]
}

/// Each `{name}`, with where its brace stands.
pub(crate) fn placeholders(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let named = text.match_indices('{').map(|(start, _)| (start, leading_name(&text[start + 1..])));
    named.filter(|(start, name)| {
        name.starts_with(char::is_alphabetic) && text[start + 1 + name.len()..].starts_with('}')
    })
}

/// Finds cards by what people call them. A card is its position in the list that this was made from.
#[derive(Default)]
pub(crate) struct CardFinder {
    exact: CardsByText,
    spelt: CardsByText,
    unpunctuated: CardsByText,
}

type CardsByText = FxHashMap<String, SmallVec<[usize; 1]>>;

impl CardFinder {
    /// Takes each card's id, and its name if it has one.
    pub fn new<'a>(cards: impl Iterator<Item = (&'a str, Option<&'a str>)>) -> Self {
        fn file(under: String, card: usize, index: &mut CardsByText) {
            let cards = index.entry(under).or_default();
            if cards.last() != Some(&card) {
                cards.push(card);
            }
        }
        let mut finder = Self::default();
        for (card, (id, name)) in cards.enumerate() {
            if let Some(name) = name {
                file(composed(name).into_owned(), card, &mut finder.exact);
            }
            let id = Some(id).filter(|id| !name.is_some_and(|name| id_drops_part_of(name, id)));
            for spelt in name.into_iter().chain(id).map(spelling) {
                file(unpunctuated(&spelt), card, &mut finder.unpunctuated);
                file(spelt, card, &mut finder.spelt);
            }
        }
        finder.spelt.remove("");
        finder.unpunctuated.remove("");
        finder
    }

    pub fn with_exact_name(&self, name: &str) -> &[usize] {
        self.exact.get(&*composed(name)).map_or(&[], |cards| cards)
    }

    /// The cards with just this name, or else those whose name or id has its [`spelling`].
    pub fn called(&self, name: &str) -> &[usize] {
        match self.with_exact_name(name) {
            [] => self.spelt.get(&spelling(name)).map_or(&[], |cards| cards),
            exact => exact,
        }
    }

    /// The cards that would be called so but for punctuation such as `!`.
    pub fn nearly_called(&self, name: &str) -> &[usize] {
        self.unpunctuated.get(&unpunctuated(&spelling(name))).map_or(&[], |cards| cards)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_spacing_and_the_form_of_an_accent_make_no_other_name() {
        for (one, other) in [
            ("Baker's yeast", "bakers-yeast"),
            ("Café", "CAFE\u{301}"),
            ("Agent 7", "agent-7"),
            ("Fire // Ice", "fire/ice"),
            ("Act 1 - 2", "act-1-2"),
            ("Love ♥\u{fe0f}", "love♥"),
        ] {
            assert_eq!(spelling(one), spelling(other));
        }
    }

    #[test]
    fn signs_and_marks_make_another_name() {
        let names = "Strike Strike+ Strike++ Strike- Strike! Strike* ไก ไก่ ไก้ Cafe Café 1 +1 -1 1.5 15 A♠ A♥";
        let spelt = rustc_hash::FxHashSet::from_iter(names.split(' ').map(spelling));
        assert_eq!(spelt.len(), names.split(' ').count());
    }
}
