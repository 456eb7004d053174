//! What is rolled, with its exact odds. Those are worked out off the drawing thread.

use std::sync::Arc;

use super::stack::Stack;
use crate::notation::tree::Expression;
use crate::odds::{self, Allowance, Solved, TooHeavy};
use crate::rolling::experiment::Experiment;
use crate::rolling::sides::Sides;
use crate::runs::Theory;
use crate::stats::distribution::Distribution;
use crate::tui::job::Job;

#[derive(Debug)]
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

    pub fn roll(solved: Solved, stack: Option<Stack>) -> Self {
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

/// A setup that is being worked out.
#[derive(Debug)]
pub struct Pending {
    pub text: String,
    pub stack: Option<Stack>,
    pub job: Job<Result<Setup, TooHeavy>>,
}

impl Pending {
    pub fn start(expression: Expression, stack: Option<Stack>) -> Self {
        Self {
            text: expression.text.clone(),
            stack: stack.clone(),
            job: Job::start(move |cancelled| {
                Allowance::until(cancelled)
                    .solve(&expression)
                    .map(|solved| Setup::roll(solved, stack))
            }),
        }
    }
}
