//! Faces that have been drawn ahead, so that any few of them can be looked at before they are taken.

use std::collections::BTreeSet;

use super::supply::Supply;
use crate::notation::{Die, Expression};
use crate::rolling::roller::rules::Draw;
use crate::rolling::seed::Seed;

/// So many are drawn at once. What is left of them at the end of a block was drawn in vain.
const AHEAD: u8 = 96;

/// Of one size of die.
#[derive(Clone, Debug)]
pub struct Stock {
    pub sides: u64,
    supply: Supply,
    /// After each face, all so far as the digits of one number, modulo 2^32. Any stretch of faces
    /// is then a difference of two. They lie in a ring, so that no place is out of bounds.
    numbers: [u32; 256],
    taken: u8,
    drawn: u8,
}

impl Stock {
    /// The next faces as the digits of one number, the first highest. `outcomes` must be the ways
    /// in which so many dice can fall.
    #[inline(always)]
    pub fn peek(&mut self, dice: u8, outcomes: u32) -> u32 {
        self.ensure(dice);
        self.digits(self.taken, dice, outcomes)
    }

    /// They must have been looked at.
    #[inline(always)]
    pub fn skip(&mut self, dice: u8) {
        self.taken = self.taken.wrapping_add(dice);
    }

    /// Adds so many dice to `stack`, with faces from `lowest` up.
    #[inline(always)]
    pub fn deal(&mut self, mut dice: usize, lowest: i64, stack: &mut Vec<i64>) {
        while dice > 0 {
            let some = dice.min(AHEAD.into()) as u8;
            self.ensure(some);
            let face = |die: u8| self.digits(self.taken.wrapping_add(die), 1, self.sides as u32);
            stack.extend((0..some).map(|die| lowest + i64::from(face(die))));
            self.skip(some);
            dice -= usize::from(some);
        }
    }

    #[inline(always)]
    fn ensure(&mut self, dice: u8) {
        if self.drawn.wrapping_sub(self.taken) < dice {
            self.refill();
        }
    }

    #[inline(always)]
    fn digits(&self, from: u8, dice: u8, outcomes: u32) -> u32 {
        let before = self.numbers[usize::from(from)];
        let after = self.numbers[usize::from(from.wrapping_add(dice))];
        after.wrapping_sub(before.wrapping_mul(outcomes))
    }

    #[cold]
    fn refill(&mut self) {
        let mut drawn = self.drawn;
        while drawn.wrapping_sub(self.taken) < AHEAD {
            let before = self.numbers[usize::from(drawn)];
            for (digits, outcomes) in self.supply.starts_of_word() {
                drawn = drawn.wrapping_add(1);
                self.numbers[usize::from(drawn)] = before
                    .wrapping_mul(outcomes as u32)
                    .wrapping_add(digits as u32);
            }
        }
        self.drawn = drawn;
    }
}

/// A stock for each size of die in an expression.
#[derive(Clone, Debug)]
pub struct Stocks(pub Vec<Stock>);

impl Stocks {
    pub fn of(expression: &Expression, seed: Seed) -> Self {
        let sizes = BTreeSet::from_iter(expression.dice().map(Die::sides));
        let stock = |sides| Stock {
            sides,
            supply: Supply::new(sides, seed),
            numbers: [0; 256],
            taken: 0,
            drawn: 0,
        };
        let sizes = sizes.into_iter().filter(|&sides| sides > 1);
        Self(sizes.map(stock).collect())
    }

    /// A die of one side has none.
    #[inline]
    pub fn place_of(&self, sides: u64) -> Option<usize> {
        self.0.iter().position(|stock| stock.sides == sides)
    }

    pub fn start_block(&mut self, seed: Seed, block: u64) {
        for stock in &mut self.0 {
            stock.supply.start_block(seed, block);
            stock.taken = stock.drawn;
        }
    }
}

impl Draw for Stocks {
    #[inline]
    fn one_of(&mut self, outcomes: u64) -> u64 {
        let Some(place) = self.place_of(outcomes) else {
            return 0;
        };
        let face = self.0[place].peek(1, outcomes as u32);
        self.0[place].skip(1);
        face.into()
    }
}
