//! What a simulation rolls: two plain dice, or any expression.

use std::ops::Range;
use std::sync::Arc;

use super::any_roll::{self, AnyRoll};
use super::pairs::PairTally;
use super::seed::Seed;
use super::sides::Sides;
use super::simulation::Milestone;
use super::{kernel, stream};
use crate::stats::Tally;

/// The nanoseconds of work that make a batch, and so how long a pause takes to settle.
const BATCH_EFFORT: u64 = 6_000_000;

#[derive(Clone, Debug)]
pub enum Experiment {
    Pairs(Sides),
    Roll(Arc<AnyRoll>),
}

/// What came up.
#[derive(Clone, Debug, PartialEq)]
pub struct Counts {
    /// For pairs, their sums.
    pub totals: Tally,
    /// How often the answer was yes; never, if the roll is no question.
    pub hits: u64,
    pub pairs: Option<PairTally>,
    /// About ten for each power of ten, if the run is [tracked](super::Simulation::track).
    pub milestones: Vec<Milestone>,
}

impl Experiment {
    /// Counts the rolls with these numbers.
    pub fn count(&self, seed: Seed, rolls: Range<u64>) -> Counts {
        match self {
            Self::Pairs(sides) => kernel::tally(*sides, seed, rolls).into(),
            Self::Roll(roll) => roll.tally(seed, rolls),
        }
    }

    /// The whole blocks of rolls that take a few milliseconds.
    pub fn batch(&self) -> u64 {
        match self {
            Self::Pairs(_) => 256 * stream::BLOCK,
            Self::Roll(roll) => (BATCH_EFFORT / roll.effort())
                .max(1)
                .next_multiple_of(any_roll::BLOCK),
        }
    }

    /// Up to this many rolls are quicker done than handed to a thread.
    pub fn few(&self) -> u64 {
        match self {
            Self::Pairs(_) => 100_000,
            // Even one roll may need its whole block, so of a heavy roll none are few.
            Self::Roll(roll) => (BATCH_EFFORT / 10 / roll.effort()).saturating_sub(any_roll::BLOCK),
        }
    }
}

impl From<PairTally> for Counts {
    fn from(pairs: PairTally) -> Self {
        let sums = Self::of(pairs.sums.clone());
        Self {
            pairs: Some(pairs),
            ..sums
        }
    }
}

impl Counts {
    pub(super) fn of(totals: Tally) -> Self {
        Self {
            totals,
            hits: 0,
            pairs: None,
            milestones: Vec::new(),
        }
    }

    pub fn rolls(&self) -> u64 {
        self.totals.n()
    }

    /// Adds later rolls of the same experiment.
    pub(super) fn merge(&mut self, later: &Self) {
        self.totals.merge(&later.totals);
        self.hits += later.hits;
        if let (Some(pairs), Some(later)) = (&mut self.pairs, &later.pairs) {
            pairs.merge(later);
        }
    }
}
