//! The one source of chance. Saves depend on every output, so the generator is a named one and the
//! range and the shuffle are our own.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rng(Pcg32);

impl Rng {
    /// The game's own generator.
    pub fn new(seed: u64) -> Self {
        Self::stream(seed, 0)
    }

    /// One of many unrelated generators for a seed, such as a bot's.
    pub fn stream(seed: u64, stream: u64) -> Self {
        // PCG's streams are alike when their states are, so near seeds are spread apart.
        Self(Pcg32::new(Self::mix(seed.wrapping_add(Self::mix(stream.wrapping_add(1)))), stream))
    }

    /// Spreads near numbers far apart (SplitMix64).
    pub fn mix(x: u64) -> u64 {
        let x = (x ^ (x >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let x = (x ^ (x >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        x ^ (x >> 31)
    }

    /// A generator of its own, seeded from this one.
    pub fn split(&mut self) -> Self {
        Self::new(self.0.next_u64())
    }

    /// Uniform in `0..bound`, for a bound from 1 to `u32::MAX` (Lemire's method).
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            if product as u32 >= bound || product as u32 >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    /// Brings a uniform sample of `count` items to the front, in random order.
    pub fn sample<T>(&mut self, items: &mut [T], count: usize) {
        for index in 0..count.min(items.len().saturating_sub(1)) {
            items.swap(index, index + self.below(items.len() - index));
        }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.sample(items, items.len());
    }
}

#[cfg(test)]
mod tests {
    use super::Rng;

    /// Every save depends on these.
    #[test]
    fn the_outputs_never_change() {
        let (mut rng, mut items) = (Rng::new(1), [0, 1, 2, 3, 4, 5, 6, 7]);
        let rolls = [6, 6, 6, 1000, u32::MAX as usize].map(|bound| rng.below(bound));
        rng.shuffle(&mut items);
        insta::assert_snapshot!(format!("{rolls:?} {items:?} {}", Rng::stream(u64::MAX, 9).below(1000)));
    }

    #[test]
    fn every_order_is_as_likely() {
        let (mut rng, mut counts) = (Rng::new(0), std::collections::BTreeMap::new());
        for _ in 0..6000 {
            let mut items = [0, 1, 2];
            rng.shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert!(counts.len() == 6 && counts.values().all(|count| (900..1100).contains(count)), "{counts:?}");
    }
}
