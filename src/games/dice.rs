//! The generator behind every game: xoshiro256++, by Blackman and Vigna.
//!
//! rand has one too, but hides its state, and a saved run must keep that.

use std::convert::Infallible;

use rand::rand_core::utils;
use rand::{SeedableRng, TryRng};

/// A seed means the same on any machine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice([u64; 4]);

impl Dice {
    /// None for all zeros, which would roll the same for ever.
    pub fn from_state(state: [u64; 4]) -> Option<Self> {
        (state != [0; 4]).then_some(Self(state))
    }

    pub fn state(&self) -> [u64; 4] {
        self.0
    }
}

impl SeedableRng for Dice {
    type Seed = [u8; 32];

    fn from_seed(seed: Self::Seed) -> Self {
        Self::from_state(utils::read_words(&seed)).unwrap_or_else(|| Self::seed_from_u64(0))
    }

    /// By SplitMix64, as the generator's authors advise.
    fn seed_from_u64(seed: u64) -> Self {
        Self([1, 2, 3, 4].map(|step: u64| {
            let word = seed.wrapping_add(step.wrapping_mul(0x9e37_79b9_7f4a_7c15));
            let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
            word ^ word >> 31
        }))
    }
}

impl TryRng for Dice {
    type Error = Infallible;

    #[inline]
    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        let [a, b, c, d] = self.0;
        self.0 = [
            a ^ b ^ d,
            a ^ b ^ c,
            a ^ c ^ b << 17,
            (b ^ d).rotate_left(45),
        ];
        Ok(a.wrapping_add(d).rotate_left(23).wrapping_add(a))
    }

    #[inline]
    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.try_next_u64().map(|word| (word >> 32) as u32)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        utils::fill_bytes_via_next_word(bytes, || self.try_next_u64())
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{Rng, RngExt};

    use super::*;

    fn rolls<R: Rng + SeedableRng>(seed: u64) -> ([u64; 9], [u32; 9]) {
        let mut first = R::seed_from_u64(seed);
        let mut second = R::from_rng(&mut first);
        (first.random(), second.random())
    }

    #[test]
    fn the_dice_roll_as_rands_xoshiro_does() {
        for seed in [0, 1, u64::MAX] {
            assert_eq!(rolls::<Dice>(seed), rolls::<Xoshiro256PlusPlus>(seed));
        }
    }
}
