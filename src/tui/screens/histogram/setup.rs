//! What is rolled, with its exact odds. Those are worked out off the drawing thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use super::stack::Stack;
use crate::notation::tree::Expression;
use crate::odds::{self, Solved, Unsolved};
use crate::rolling::experiment::Experiment;
use crate::rolling::sides::Sides;
use crate::runs::Theory;
use crate::stats::distribution::Distribution;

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

/// A setup that a thread is working on. Dropping it stops the work.
#[derive(Debug)]
pub struct Pending {
    pub text: String,
    pub stack: Option<Stack>,
    cancelled: Arc<AtomicBool>,
    outcome: Receiver<Result<Setup, Unsolved>>,
}

impl Pending {
    pub fn start(expression: Expression, stack: Option<Stack>) -> Self {
        let (sender, outcome) = mpsc::channel();
        let pending = Self {
            text: expression.text.clone(),
            stack: stack.clone(),
            cancelled: Arc::default(),
            outcome,
        };
        let cancelled = Arc::clone(&pending.cancelled);
        thread::spawn(move || {
            let solved = odds::solve_unless(&expression, &cancelled);
            // Nobody listens to work that was cancelled.
            let _ = sender.send(solved.map(|solved| Setup::roll(solved, stack)));
        });
        pending
    }

    pub fn outcome(&self) -> Option<Result<Setup, Unsolved>> {
        self.outcome.try_recv().ok()
    }
}

impl Drop for Pending {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}
