//! Seeds, and the generators made from them. `docs/seeds.md` fixes this scheme for good.

use std::fmt;
use std::str::FromStr;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::text::{Refusal, count_within};

/// The number that a run's rolls follow from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// A seed short enough to read out to a class.
    pub fn random() -> Self {
        Self(rand::random_range(10_000..1_000_000))
    }

    pub fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }

    /// The generator of one of this seed's streams. The state determines both seed
    /// and stream, so no two of them start alike.
    pub fn generator(self, stream: u64) -> Xoshiro256PlusPlus {
        let mut word = split_mix(self.0);
        let state = [stream, self.0, stream, self.0].map(|input| {
            word = split_mix(word.wrapping_add(input));
            word.to_le_bytes()
        });
        let mut bytes = [0; 32];
        bytes.copy_from_slice(state.as_flattened());
        Xoshiro256PlusPlus::from_seed(bytes)
    }
}

/// One step of SplitMix64, a bijection.
fn split_mix(input: u64) -> u64 {
    let z = input.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

/// The next word that maps to one of `outcomes` without bias (Lemire's rejection test).
#[inline(always)]
pub fn unbiased_word(generator: &mut Xoshiro256PlusPlus, outcomes: u64) -> u64 {
    word_with_surplus(generator, outcomes, outcomes.wrapping_neg() % outcomes)
}

/// The same, for a caller that keeps `2^64 mod outcomes` to save the division.
#[inline(always)]
pub fn word_with_surplus(generator: &mut Xoshiro256PlusPlus, outcomes: u64, surplus: u64) -> u64 {
    loop {
        let word = generator.next_u64();
        if word.wrapping_mul(outcomes) >= surplus {
            return word;
        }
    }
}

/// Takes the leading digit in `base` off a word that is read as a fraction of 1.
#[inline(always)]
pub fn take_digit(word: &mut u64, base: u64) -> u64 {
    let product = u128::from(*word) * u128::from(base);
    *word = product as u64;
    (product >> 64) as u64
}

impl FromStr for Seed {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        count_within(text, 0..=u64::MAX).map(Self)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
