//! The faces that a seed gives to the dice of a simulated expression. `docs/seeds.md` fixes them for good.
//!
//! Each size of die has a supply of its own. Several faces can so be taken in one step,
//! and are the same as if they had been taken one by one.

use std::ops::Range;

use rand::rngs::Xoshiro256PlusPlus;

use crate::rolling::seed::{Seed, take_digit, word_with_surplus};

/// The supplies start anew after this many rolls, so that any thread can take any stretch.
pub const BLOCK: u64 = 256;
/// A word stands for at most this many outcomes, so that under 2% of words are rejected.
const MOST_OUTCOMES: u64 = 1 << 58;
/// Above the streams of pairs.
const FIRST_STREAM: u64 = 1 << 63;
/// A stream's number has room for sides below this.
const STREAMS_PER_BLOCK: u64 = 1 << 21;

/// The faces of all dice of one size, counted from 0.
#[derive(Clone, Debug)]
pub struct Supply {
    sides: u64,
    /// The outcomes of no die, one die, two dice, and so on up to a whole word.
    outcomes: Vec<u64>,
    /// Words that leave less than this over would bias the dice (Lemire's test).
    surplus: u64,
    generator: Xoshiro256PlusPlus,
    word: u64,
    faces_in_word: usize,
}

impl Supply {
    /// At the start of the first block, for two sides or more.
    pub fn new(sides: u64, seed: Seed) -> Self {
        debug_assert!((2..STREAMS_PER_BLOCK).contains(&sides));
        let per_word = MOST_OUTCOMES.ilog(sides);
        let all = sides.pow(per_word);
        Self {
            sides,
            outcomes: (0..=per_word).map(|dice| sides.pow(dice)).collect(),
            surplus: all.wrapping_neg() % all,
            generator: generator(sides, seed, 0),
            word: 0,
            faces_in_word: 0,
        }
    }

    pub fn start_block(&mut self, seed: Seed, block: u64) {
        self.generator = generator(self.sides, seed, block);
        self.faces_in_word = 0;
    }

    /// The next faces as the digits of one number, the first highest. They must fit in a word,
    /// and `outcomes` must be the ways in which so many dice can fall.
    #[inline(always)]
    pub fn take(&mut self, dice: usize, outcomes: u64) -> u64 {
        if dice <= self.faces_in_word {
            self.faces_in_word -= dice;
            return take_digit(&mut self.word, outcomes);
        }
        let later_dice = dice - self.faces_in_word;
        let later_outcomes = self.outcomes[later_dice];
        let first = take_digit(&mut self.word, self.outcomes[self.faces_in_word]);
        self.next_word();
        self.faces_in_word -= later_dice;
        first * later_outcomes + take_digit(&mut self.word, later_outcomes)
    }

    /// The first face of the next word, its first two, and so on to all: each as the digits of one
    /// number, with the ways in which so many dice can fall. None has to wait for the one before.
    #[inline(always)]
    pub fn starts_of_word(&mut self) -> impl Iterator<Item = (u64, u64)> {
        self.next_word();
        self.faces_in_word = 0;
        let word = self.word;
        let digits = move |&outcomes: &u64| (take_digit(&mut word.clone(), outcomes), outcomes);
        self.outcomes[1..].iter().map(digits)
    }

    #[inline(always)]
    fn next_word(&mut self) {
        self.faces_in_word = self.outcomes.len() - 1;
        let all = self.outcomes[self.faces_in_word];
        self.word = word_with_surplus(&mut self.generator, all, self.surplus);
    }
}

/// The blocks that these rolls lie in, each with the places of those within it.
pub fn blocks(rolls: Range<u64>) -> impl Iterator<Item = (u64, Range<usize>)> {
    (rolls.start / BLOCK..rolls.end.div_ceil(BLOCK)).map(move |block| {
        let place = |roll: u64| roll.saturating_sub(block * BLOCK).min(BLOCK) as usize;
        (block, place(rolls.start)..place(rolls.end))
    })
}

fn generator(sides: u64, seed: Seed, block: u64) -> Xoshiro256PlusPlus {
    seed.generator(FIRST_STREAM + block * STREAMS_PER_BLOCK + sides)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_handful_is_the_same_as_its_dice_one_by_one() {
        for sides in [2, 6, 10, 1000] {
            let mut at_once = Supply::new(sides, Seed(5));
            let mut singly = at_once.clone();
            for dice in (0..=5).cycle().take(600) {
                let one_by_one =
                    (0..dice).fold(0, |digits, _| digits * sides + singly.take(1, sides));
                assert_eq!(
                    at_once.take(dice, sides.pow(dice as u32)),
                    one_by_one,
                    "d{sides}"
                );
            }
        }
    }
}
