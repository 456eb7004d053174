//! Counts the work on an expression, so that every machine answers and refuses the same ones.
//!
//! A step is one operation on a 64-bit word. Sizes of numbers are in such words too.

use std::sync::atomic::{AtomicBool, Ordering};

use num_bigint::BigUint;

/// A later release may only raise these.
pub const MOST_STEPS: u64 = 5_000_000_000;
const LARGEST_TABLE: u64 = 6_000_000;
const MOST_HELD: u64 = 24_000_000;

/// What finding a big integer costs, beyond going through its words.
const REACHING: u64 = 12;
/// What making a new one, or filing it in a map, costs.
pub const FILING: u64 = 80;
/// The words that a table spends on an entry, beside those of its number.
const ENTRY: u64 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    OutOfSteps,
    OutOfRoom,
    Cancelled,
}

pub type Work<T> = Result<T, Stop>;

#[derive(Debug)]
pub struct Budget<'a> {
    limit: u64,
    /// With what was asked for in vain.
    pub spent: u64,
    /// The words of the results that are waiting to be used.
    pub held: u64,
    cancelled: &'a AtomicBool,
}

impl<'a> Budget<'a> {
    pub fn new(limit: u64, cancelled: &'a AtomicBool) -> Self {
        Self {
            limit,
            spent: 0,
            held: 0,
            cancelled,
        }
    }

    /// Pays for work that is about to be done.
    pub fn spend(&mut self, steps: u64) -> Work<()> {
        self.spent = self.spent.saturating_add(steps);
        if self.spent > self.limit {
            return Err(Stop::OutOfSteps);
        }
        self.go_on()
    }

    /// For long work that is paid for already.
    pub fn go_on(&self) -> Work<()> {
        if self.cancelled.load(Ordering::Relaxed) {
            return Err(Stop::Cancelled);
        }
        Ok(())
    }

    /// Stops at once if work that will take at least so many steps cannot be finished.
    pub fn foresee(&mut self, steps: u64) -> Work<()> {
        if self.spent.saturating_add(steps) > self.limit {
            return self.spend(steps);
        }
        Ok(())
    }

    /// Whether a table of so many numbers may be made. Working on it takes a few copies.
    pub fn fit_table(&self, entries: u64, words_each: u64) -> Work<()> {
        if !table_fits(entries, words_each) {
            return Err(Stop::OutOfRoom);
        }
        self.fit(table_size(entries, words_each))
    }

    pub fn fit(&self, words: u64) -> Work<()> {
        if self.held.saturating_add(words) > MOST_HELD {
            return Err(Stop::OutOfRoom);
        }
        Ok(())
    }
}

pub fn table_fits(entries: u64, words_each: u64) -> bool {
    table_size(entries, words_each) <= LARGEST_TABLE
}

pub fn table_size(entries: u64, words_each: u64) -> u64 {
    entries.saturating_mul(words_each + ENTRY)
}

pub fn words(number: &BigUint) -> u64 {
    number.bits() / 64 + 1
}

/// The words of `base` to a power, nearly, without working that out.
pub fn power_words(base: &BigUint, exponent: u64) -> u64 {
    const PRECISION: u32 = 16;
    let scaled_bits = match base.bits() {
        ..=64 => base.pow(PRECISION).bits() - 1,
        bits => bits * u64::from(PRECISION),
    };
    scaled_bits.saturating_mul(exponent) / u64::from(64 * PRECISION) + 1
}

/// The steps of adding to a number in place.
pub fn addition(words: u64) -> u64 {
    words + REACHING
}

/// The steps of multiplying two numbers and adding the product to a third.
pub fn multiplication(first: u64, second: u64) -> u64 {
    let short = first.min(second);
    let long = first.max(second);
    // From some dozens of words on, the methods of Karatsuba and Toom take over.
    let per_word = short.min(8 * short.isqrt());
    long.saturating_mul(per_word + 2).saturating_add(FILING)
}

/// A product of counts that stops at the largest, which is past every limit.
pub fn times<const N: usize>(factors: [u64; N]) -> u64 {
    factors.into_iter().fold(1, u64::saturating_mul)
}
