//! A set of cells as bits, in a few words. A [`CellWindow`](super::window::CellWindow) says which bit each cell has.

use std::ops::{BitAnd, BitOr, Range, Sub};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bits<const WORDS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    /// One of several sets that are stored end to end.
    #[inline]
    pub fn nth(words: &[u64], index: usize) -> Self {
        Self(words.as_chunks().0[index])
    }

    #[inline]
    pub fn only(bit: usize) -> Self {
        Self(std::array::from_fn(|index| u64::from(index == bit / 64) << (bit % 64)))
    }

    /// At most 63 bits in a row.
    #[inline]
    pub fn run(bits: Range<usize>) -> Self {
        let mut set = Self::EMPTY;
        let ones = ((1_u128 << bits.len()) - 1) << (bits.start % 64);
        set.0[bits.start / 64] = ones as u64;
        if let Some(next) = set.0.get_mut(bits.start / 64 + 1) {
            *next = (ones >> 64) as u64;
        }
        set
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// False for a bit beyond the last.
    #[inline]
    pub fn contains(&self, bit: usize) -> bool {
        self.0.get(bit / 64).is_some_and(|word| word >> (bit % 64) & 1 == 1)
    }

    #[inline]
    pub fn insert(&mut self, bit: usize) {
        self.0[bit / 64 % WORDS] |= 1 << (bit % 64);
    }

    #[inline]
    pub fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word * 64 + self.0[word].trailing_zeros() as usize)
    }

    #[inline]
    pub fn last(self) -> Option<usize> {
        let word = self.0.iter().rposition(|&word| word != 0)?;
        Some(word * 64 + self.0[word].ilog2() as usize)
    }

    /// Lowest first.
    #[inline]
    pub fn for_each(self, mut visit: impl FnMut(usize)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(index * 64 + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }

    #[inline]
    pub fn filter(mut self, mut test: impl FnMut(usize) -> bool) -> Self {
        for (index, word) in self.0.iter_mut().enumerate() {
            let mut left = *word;
            while left != 0 {
                let bit = left.trailing_zeros();
                // With no branch on the test, which cannot be predicted.
                *word ^= u64::from(!test(index * 64 + bit as usize)) << bit;
                left &= left - 1;
            }
        }
        self
    }

    /// Each bit from 1 to 63 places higher.
    #[inline]
    pub fn raised(self, places: u32) -> Self {
        Self(std::array::from_fn(|index| {
            let carried = if index > 0 { self.0[index - 1] >> (64 - places) } else { 0 };
            self.0[index] << places | carried
        }))
    }

    /// Each bit from 1 to 63 places lower.
    #[inline]
    pub fn lowered(self, places: u32) -> Self {
        Self(std::array::from_fn(|index| {
            let carried = if index + 1 < WORDS { self.0[index + 1] << (64 - places) } else { 0 };
            self.0[index] >> places | carried
        }))
    }

    #[inline]
    fn combined(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|index| combine(self.0[index], other.0[index])))
    }
}

impl<const WORDS: usize> BitAnd for Bits<WORDS> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combined(other, |own, other| own & other)
    }
}

impl<const WORDS: usize> BitOr for Bits<WORDS> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combined(other, |own, other| own | other)
    }
}

impl<const WORDS: usize> Sub for Bits<WORDS> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combined(other, |own, other| own & !other)
    }
}
