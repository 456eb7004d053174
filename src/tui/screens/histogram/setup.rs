//! What is rolled, with its exact odds. Those are worked out off the drawing thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use super::stack::Stack;
use crate::notation::tree::Expression;
use crate::odds::{self, Solved, Unsolved};
use crate::rolling::any_roll::AnyRoll;
use crate::rolling::experiment::Experiment;
use crate::rolling::sides::Sides;
use crate::stats::distribution::Distribution;

#[derive(Debug)]
pub enum Setup {
    Pair {
        sides: Sides,
        faces: Box<Distribution>,
        sums: Box<Distribution>,
    },
    Roll {
        solved: Solved,
        roll: Arc<AnyRoll>,
        stack: Option<Stack>,
    },
}

impl Setup {
    pub fn pair(sides: Sides) -> Self {
        Self::Pair {
            sides,
            faces: odds::of_dice(1, sides.get()).into(),
            sums: odds::of_dice(2, sides.get()).into(),
        }
    }

    pub fn roll(solved: Solved, stack: Option<Stack>) -> Self {
        Self::Roll {
            roll: Arc::new(AnyRoll::new(&solved.expression, solved.odds.totals())),
            solved,
            stack,
        }
    }

    /// "two d6", or the expression.
    pub fn name(&self) -> String {
        match self {
            Self::Pair { sides, .. } => format!("two {sides}"),
            Self::Roll { solved, .. } => solved.expression.text.clone(),
        }
    }

    /// Of the totals, which for a pair are its sums.
    pub fn odds(&self) -> &Distribution {
        match self {
            Self::Pair { sums, .. } => sums,
            Self::Roll { solved, .. } => &solved.odds,
        }
    }

    pub fn experiment(&self) -> Experiment {
        match self {
            Self::Pair { sides, .. } => Experiment::Pairs(*sides),
            Self::Roll { roll, .. } => Experiment::Roll(Arc::clone(roll)),
        }
    }

    pub fn stack(&self) -> Option<Stack> {
        match self {
            Self::Pair { sides, .. } => Some(Stack::pair(*sides)),
            Self::Roll { stack, .. } => stack.clone(),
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
