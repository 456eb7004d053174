//! Rolls an expression, die by die.

pub mod listing;
pub mod rules;
pub mod steps;

use rand::rngs::Xoshiro256PlusPlus;

use self::listing::{RolledDie, Treatment};
use self::rules::{Draw, Outcome, RollingTable};
use self::steps::{Recorder, Step};
use super::seed::{Seed, take_digit, unbiased_word};
use crate::notation::Expression;

/// No block of pairs has this stream, since theirs end in the number of sides.
const STREAM: u64 = 0;

/// One draw for each face.
impl Draw for Xoshiro256PlusPlus {
    #[inline]
    fn one_of(&mut self, outcomes: u64) -> u64 {
        take_digit(&mut unbiased_word(self, outcomes), outcomes)
    }
}

/// A roll with all its dice.
#[derive(Clone, Debug)]
pub struct Roll {
    pub expression: Expression,
    pub outcome: Outcome,
    /// What became of the expression's root.
    pub step: Step,
}

impl Roll {
    pub fn dice(&self) -> Vec<RolledDie<'_>> {
        let mut dice = listing::Listed::default();
        dice.add(self.expression.root(), &self.step, Treatment::default());
        dice.0
    }
}

/// The rolls of a seed, as `roll` and the Odds screen show them.
#[derive(Debug)]
pub struct Roller(RollingTable<Xoshiro256PlusPlus, Recorder>);

impl Roller {
    pub fn new(seed: Seed) -> Self {
        Self(RollingTable::new(
            seed.generator(STREAM),
            Recorder::default(),
        ))
    }

    pub fn roll(&mut self, expression: &Expression) -> Roll {
        Roll {
            expression: expression.clone(),
            outcome: self.0.outcome(expression.root()),
            step: self.0.record.finish(),
        }
    }
}

#[cfg(test)]
mod tests;
