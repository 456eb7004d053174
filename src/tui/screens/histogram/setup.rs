//! What is rolled, with its exact odds.

use std::sync::Arc;

use super::stack::Stack;
use crate::odds::{self, Solved};
use crate::rolling::{Experiment, Sides};
use crate::runs::Theory;
use crate::stats::Distribution;

#[derive(Clone, Debug)]
pub struct Setup {
    pub theory: Theory,
    /// Of the totals, which for a pair are its sums.
    pub odds: Arc<Distribution>,
    pub experiment: Experiment,
    pub stack: Option<Stack>,
}

impl Setup {
    pub fn pair(sides: Sides) -> Self {
        let sums = odds::of_dice(2, sides.get()).into();
        Self::new(Theory::pair(sides), sums, Some(Stack::pair(sides)))
    }

    /// Without a stack, the roll begins one.
    pub fn roll(solved: Solved, stack: Option<Stack>) -> Self {
        let stack = stack.or(Stack::of(&solved.expression));
        let odds = Arc::clone(&solved.odds);
        Self::new(Theory::Own(solved), odds, stack)
    }

    fn new(theory: Theory, odds: Arc<Distribution>, stack: Option<Stack>) -> Self {
        Self {
            experiment: theory.experiment(),
            theory,
            odds,
            stack,
        }
    }
}
