//! An argument that is a list: what can be picked for it, and examples from among the lists that can be made.

use std::ops::RangeInclusive;

use indexmap::IndexMap;

use super::offers::Offered;
use crate::engine::interpreter::Few;
use crate::engine::moves::{Joint, MoveWord, Spelling, Values};
use crate::engine::{Outcome, Reader};
use crate::rules::{Argument, Several};
use crate::table::ids::Seat;
use crate::value::{NONE, Value};

/// What a seat can pick for a list.
pub(crate) struct Choices {
    /// Those that read the same are together.
    copies: Vec<Vec<Offered>>,
    /// How many a list may have. It is empty if there are too few.
    pub lengths: RangeInclusive<usize>,
}

impl Choices {
    /// The words of the list that has so many of each thing.
    pub(super) fn offers(&self, counts: &[usize]) -> Few<Offered> {
        let picked = self.copies.iter().zip(counts).flat_map(|(copies, &count)| &copies[..count]);
        let mut offers = Few::from_iter(picked.map(|offer| Offered { joint: Joint::Further, ..*offer }));
        match offers.first_mut() {
            Some(first) => first.joint = Joint::First,
            None => offers.push(Offered { joint: Joint::First, ..Offered::new(NONE, Spelling::NoItems) }),
        }
        offers
    }

    pub fn list(&self, reader: &Reader, counts: &[usize]) -> Vec<MoveWord> {
        self.offers(counts).into_iter().map(|offer| reader.word(offer)).collect()
    }

    /// For each thing that can be picked, a word for each of its copies.
    pub fn things(&self, reader: &Reader) -> Vec<Vec<MoveWord>> {
        self.copies.iter().map(|copies| copies.iter().map(|&offer| reader.word(offer)).collect()).collect()
    }
}

impl Reader<'_> {
    pub fn choices_for_list(
        &mut self,
        seat: Seat,
        argument: &Argument,
        several: Several,
        values: &[Value],
    ) -> Outcome<Choices> {
        let mark = self.work.heap.len();
        let mut offers = Vec::new();
        let options = self.call(argument.from, seat, values)?;
        self.work.budget.charge(self.items(&options).len())?;
        self.offer_with_copies(seat, options, argument, &mut offers);
        self.work.heap.truncate(mark);

        let mut bound = |script: Option<_>| script.map(|script| self.call(script, seat, values)).transpose();
        let available = offers.len() as Value;
        // One more than there are leaves no length at all.
        let least = bound(several.least)?.unwrap_or(0).clamp(0, available + 1) as usize;
        let most = bound(several.most)?.unwrap_or(available).clamp(0, available) as usize;
        let mut copies = IndexMap::<Value, Vec<Offered>>::new();
        for offer in offers {
            copies.entry(self.word(offer).identity(self.rules, self.table)).or_default().push(offer);
        }
        Ok(Choices { copies: copies.into_values().collect(), lengths: least..=most })
    }

    /// One argument of a move, as scripts take it.
    pub fn value_of(&mut self, words: &[MoveWord]) -> Outcome {
        match words {
            [word] if word.joint == Joint::Alone => Ok(word.value),
            _ => self.list(words.iter().filter(|word| word.spelling != Spelling::NoItems).map(|word| word.value)),
        }
    }

    /// Adds the arguments that some words make.
    pub fn push_values(&mut self, words: &[MoveWord], values: &mut Values) -> Outcome<()> {
        for argument in words.chunk_by(|_, next| next.joint == Joint::Further) {
            values.push(self.value_of(argument)?);
        }
        Ok(())
    }
}

/// Every list once, as how many it has of each thing. They come from each length in turn, and are spread over the
/// things from the start, so that the first few are a fair sample.
pub(super) struct Lists {
    copies: Vec<usize>,
    /// By thing and by length: how many lists can be made of that thing and those after it.
    ways: Vec<Vec<u64>>,
    /// Each length that has lists to come, with how many it has given.
    waiting: std::collections::VecDeque<(usize, u64)>,
}

/// More lists than could ever be tried.
const MOST_WAYS: u64 = 1 << 31;
/// A prime above that, so that stepping by it comes round to every list.
const STRIDE: u64 = 2_654_435_761;
/// Longer lists can be typed, but are not looked through for examples.
const MOST_LENGTHS: usize = 64;

impl Lists {
    pub fn of(choices: &Choices, reader: &mut Reader) -> Outcome<Self> {
        let copies = Vec::from_iter(choices.copies.iter().map(Vec::len));
        let lengths = Vec::from_iter(choices.lengths.clone().take(MOST_LENGTHS));
        let longest = lengths.last().copied().unwrap_or(0);
        reader.work.budget.charge(copies.iter().sum::<usize>() * (1 + longest) / 4)?;
        let mut ways = vec![vec![0; longest + 1]; copies.len() + 1];
        ways[copies.len()][0] = 1;
        for (thing, &count) in copies.iter().enumerate().rev() {
            for length in 0..=longest {
                let all: u64 = (0..=count.min(length)).map(|taken| ways[thing + 1][length - taken]).sum();
                ways[thing][length] = all.min(MOST_WAYS);
            }
        }
        Ok(Self { copies, ways, waiting: lengths.into_iter().map(|length| (length, 0)).collect() })
    }

    /// The one with this number among those of a length.
    fn numbered(&self, mut length: usize, mut number: u64) -> Vec<usize> {
        let mut counts = Vec::with_capacity(self.copies.len());
        for (&count, later) in self.copies.iter().zip(&self.ways[1..]) {
            let mut taken = count.min(length);
            while number >= later[length - taken] {
                number -= later[length - taken];
                taken -= 1;
            }
            counts.push(taken);
            length -= taken;
        }
        counts
    }
}

impl Iterator for Lists {
    type Item = Vec<usize>;

    fn next(&mut self) -> Option<Vec<usize>> {
        let (length, given) = self.waiting.pop_front()?;
        let all = self.ways[0][length];
        if given + 1 < all {
            self.waiting.push_back((length, given + 1));
        }
        Some(self.numbered(length, given * STRIDE % all))
    }
}
