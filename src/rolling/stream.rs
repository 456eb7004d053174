//! The endless series of pairs that a seed stands for, read one roll at a time.

use rand::rngs::Xoshiro256PlusPlus;

use super::pairs::Pair;
use super::seed::{Seed, take_digit, unbiased_word};
use super::sides::{Face, Sides};

/// Rolls per generator. Every entry of [`rolls_per_word`] divides it.
pub const BLOCK: u64 = 72_000;

/// Part of what a seed means: changing an entry changes that die's rolls.
pub const fn rolls_per_word(sides: u64) -> u32 {
    match sides {
        ..=4 => 15,
        5 => 12,
        6 | 7 => 9,
        8 => 10,
        9..=13 => 8,
        14.. => 6,
    }
}

/// How many different runs of dice one word stands for.
pub const fn outcomes_per_word(sides: u64) -> u64 {
    sides.pow(2 * rolls_per_word(sides))
}

pub fn block_generator(seed: Seed, sides: u64, block: u64) -> Xoshiro256PlusPlus {
    seed.generator(block << 8 | sides)
}

/// The pairs of a seed, from some roll onwards.
#[derive(Clone, Debug)]
pub struct Stream {
    seed: Seed,
    sides: u64,
    position: u64,
    generator: Xoshiro256PlusPlus,
    word: u64,
    rolls_left_in_word: u32,
}

impl Stream {
    /// Starts at roll number `start`, counted from 0.
    pub fn new(sides: Sides, seed: Seed, start: u64) -> Self {
        let sides = sides.get().into();
        let block = start / BLOCK;
        let generator = block_generator(seed, sides, block);
        let mut stream = Self {
            seed,
            sides,
            position: block * BLOCK,
            generator,
            word: 0,
            rolls_left_in_word: 0,
        };
        while stream.position < start {
            stream.roll();
        }
        stream
    }

    pub fn roll(&mut self) -> Pair {
        if self.rolls_left_in_word == 0 {
            self.word = unbiased_word(&mut self.generator, outcomes_per_word(self.sides));
            self.rolls_left_in_word = rolls_per_word(self.sides);
        }
        self.rolls_left_in_word -= 1;
        self.position += 1;
        if self.position.is_multiple_of(BLOCK) {
            self.generator = block_generator(self.seed, self.sides, self.position / BLOCK);
        }
        let mut die = || take_digit(&mut self.word, self.sides) as Face + 1;
        Pair(die(), die())
    }
}

#[cfg(test)]
mod tests;
