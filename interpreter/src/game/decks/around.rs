//! A legal deck that is sure to hold some cards, and is otherwise dealt at random.

use super::{Counts, cards_in_pool, lines};
use crate::rules::Ruleset;
use crate::table::rng::Rng;

/// Where the parts of a deck overlap, one unlucky choice may leave no room for what another part needs.
const TRIES: usize = 20;

#[derive(Clone)]
pub(crate) struct DeckAround<'r> {
    rules: &'r Ruleset,
    counts: Counts,
    /// For each of the ruleset's parts.
    held: Vec<usize>,
}

impl<'r> DeckAround<'r> {
    pub fn new(rules: &'r Ruleset) -> Self {
        Self { rules, counts: Counts::new(), held: vec![0; rules.deck_parts.len()] }
    }

    /// How many different cards it holds.
    pub fn size(&self) -> usize {
        self.counts.len()
    }

    /// Takes the card, unless no legal deck is found with it and those before it.
    pub fn include(&mut self, face: usize) -> bool {
        let mut larger = self.clone();
        let fits = larger.add(face) && larger.completed(0).is_some();
        if fits {
            *self = larger;
        }
        fits
    }

    /// The text of a deck list.
    pub fn list(&self, seed: u64) -> Option<String> {
        let whole = self.completed(seed).or_else(|| self.completed(0))?;
        Some(lines(self.rules, &cards_in_pool(self.rules, &whole.counts)).join("\n"))
    }

    fn completed(&self, seed: u64) -> Option<Self> {
        let mut rng = Rng::new(seed);
        (0..TRIES).find_map(|_| self.clone().fill(&mut rng))
    }

    /// The narrowest part goes first, as its cards may count toward the wider ones.
    fn fill(mut self, rng: &mut Rng) -> Option<Self> {
        let rules = self.rules;
        let mut parts = Vec::from_iter(rules.deck_parts.iter().enumerate());
        parts.sort_by_key(|(_, part)| part.faces.len());
        for (index, part) in parts {
            let copies = |&face: &usize| std::iter::repeat_n(face, rules.cards[face].copies as usize);
            let mut candidates = Vec::from_iter(part.faces.iter().flat_map(copies));
            rng.shuffle(&mut candidates);
            while self.held[index] < part.least {
                self.add(candidates.pop()?);
            }
        }
        Some(self)
    }

    fn add(&mut self, face: usize) -> bool {
        let parts = || self.rules.deck_parts.iter().enumerate().filter(|(_, part)| part.faces.contains(&face));
        let has_room = parts().all(|(index, part)| part.most.is_none_or(|most| self.held[index] < most));
        let has_copy = self.counts.get(&face).copied().unwrap_or(0) < self.rules.cards[face].copies as usize;
        if !has_room || !has_copy || parts().next().is_none() {
            return false;
        }
        parts().for_each(|(index, _)| self.held[index] += 1);
        *self.counts.entry(face).or_default() += 1;
        true
    }
}
