//! A large game with most of its cards left out, which an editor can check between two keys. It is never played.

use std::sync::Arc;

const FIRST_ROWS: usize = 50;
/// Of the cards that hold the word in question.
pub(crate) const MENTIONING_CARDS: usize = 20;

#[derive(Clone, Debug)]
pub(crate) struct Abridgement {
    /// Of all the game's cards, so that scripts may name those that are left out.
    pub ids: Arc<[Arc<str>]>,
    /// A word that the editor is asked about. Cards that hold it are kept.
    pub word: Option<String>,
}

impl Abridgement {
    pub fn is_wanted_in(&self, text: &str) -> bool {
        let Some(word) = &self.word else { return false };
        let goes_on = |c: char| c.is_alphanumeric() || c == '_';
        text.match_indices(word).any(|(at, _)| !text[at + word.len()..].starts_with(goes_on))
    }

    /// The rows of a sheet that are read. `mentions` says whether one holds the word.
    pub(super) fn rows<'a, T>(&self, rows: &'a [T], mentions: impl Fn(&T) -> bool) -> Vec<&'a T> {
        let later = rows.iter().skip(FIRST_ROWS).filter(|row| mentions(row)).take(MENTIONING_CARDS);
        rows.iter().take(FIRST_ROWS).chain(later).collect()
    }
}
