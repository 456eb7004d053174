//! A run of two plain dice or of any roll: what is expected of it, and what came up.

use std::sync::Arc;

use crate::notation::Expression;
use crate::odds::{self, Solved};
use crate::rolling::{AnyRoll, Counts, Experiment, Seed, Sides};
use crate::stats::{Distribution, Fairness, Tally, Totals};

/// What is rolled, and the odds that it is held against.
#[derive(Clone, Debug)]
pub enum Theory {
    Pair {
        sides: Sides,
        faces: Arc<Distribution>,
        sums: Arc<Distribution>,
    },
    Own(Solved),
    /// The odds of another roll, which has all of its totals.
    Against(Expression, Solved),
    /// Its odds are past their limits.
    Unknown(Expression),
}

/// Where the rolls came from.
#[derive(Clone, Copy, Debug)]
pub enum Origin<'a> {
    /// With the number of rolls that were asked for.
    Simulated(Seed, u64),
    Thrown {
        file: &'a str,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Run<'a> {
    pub theory: &'a Theory,
    pub counts: &'a Counts,
    pub origin: Origin<'a>,
}

/// One thing that a run counts.
#[derive(Clone, Debug)]
pub struct Counted<'a> {
    /// "face", "sum" or "total".
    pub noun: &'static str,
    pub tally: Tally,
    pub expected: Option<&'a Distribution>,
}

impl Theory {
    pub fn pair(sides: Sides) -> Self {
        let [faces, sums] = [1, 2].map(|dice| odds::of_dice(dice, sides.get()).into());
        Self::Pair { sides, faces, sums }
    }

    pub fn expression(&self) -> Option<&Expression> {
        match self {
            Self::Pair { .. } => None,
            Self::Own(solved) => Some(&solved.expression),
            Self::Against(expression, _) | Self::Unknown(expression) => Some(expression),
        }
    }

    /// Those of a pair.
    pub fn sides(&self) -> Option<Sides> {
        match self {
            Self::Pair { sides, .. } => Some(*sides),
            _ => None,
        }
    }

    /// "two d6", or the expression.
    pub fn name(&self) -> String {
        match self {
            Self::Pair { sides, .. } => format!("two {sides}"),
            Self::Own(Solved { expression, .. })
            | Self::Against(expression, _)
            | Self::Unknown(expression) => expression.text.clone(),
        }
    }

    /// Of the totals, which for a pair are its sums.
    pub fn odds(&self) -> Option<&Arc<Distribution>> {
        match self {
            Self::Pair { sums, .. } => Some(sums),
            Self::Own(solved) | Self::Against(_, solved) => Some(&solved.odds),
            Self::Unknown(_) => None,
        }
    }

    pub fn experiment(&self) -> Experiment {
        let roll = match self {
            Self::Pair { sides, .. } => return Experiment::Pairs(*sides),
            Self::Own(solved) => AnyRoll::new(&solved.expression, solved.odds.totals()),
            Self::Against(expression, other) => AnyRoll::new(expression, other.odds.totals()),
            Self::Unknown(expression) => {
                AnyRoll::new(expression, &Totals::new(expression.bounds()))
            }
        };
        Experiment::Roll(roll.into())
    }
}

impl<'a> Run<'a> {
    pub fn new(theory: &'a Theory, counts: &'a Counts, origin: Origin<'a>) -> Self {
        Self {
            theory,
            counts,
            origin,
        }
    }

    pub fn rolls(self) -> u64 {
        self.counts.rolls()
    }

    /// Pairs that people threw have none.
    pub fn seed(self) -> Option<Seed> {
        match self.origin {
            Origin::Simulated(seed, _) => Some(seed),
            Origin::Thrown { .. } => None,
        }
    }

    /// How many rolls were asked for, if it was stopped short of them.
    pub fn short_of(self) -> Option<u64> {
        match self.origin {
            Origin::Simulated(_, asked_for) if self.rolls() < asked_for => Some(asked_for),
            _ => None,
        }
    }

    /// The faces of a pair.
    pub fn faces(self) -> Option<Counted<'a>> {
        let (Theory::Pair { faces, .. }, Some(pairs)) = (self.theory, &self.counts.pairs) else {
            return None;
        };
        Some(Counted {
            noun: "face",
            tally: pairs.faces.clone(),
            expected: Some(faces),
        })
    }

    /// Without odds, only the totals that came up are known to be possible.
    pub fn totals(self) -> Counted<'a> {
        let expected = self.theory.odds().map(Arc::as_ref);
        let mut tally = self.counts.totals.clone();
        if expected.is_none() && tally.n() > 0 {
            let seen = tally.seen();
            let (seen, counts): (Vec<i64>, Vec<u64>) = seen.unzip();
            tally = Tally::of_counts(&Totals::new(seen), counts);
        }
        Counted {
            noun: if self.counts.pairs.is_some() {
                "sum"
            } else {
                "total"
            },
            tally,
            expected,
        }
    }

    pub fn parts(self) -> impl Iterator<Item = Counted<'a>> {
        self.faces().into_iter().chain([self.totals()])
    }

    /// The other roll that it is held against, and the verdict on that.
    pub fn against(self) -> Option<(&'a Solved, Fairness)> {
        let Theory::Against(_, other) = self.theory else {
            return None;
        };
        Some((other, Fairness::of(&self.counts.totals, &other.odds)))
    }
}

/// The averages of runs of one length, each under its seed.
#[derive(Clone, Debug)]
pub struct Sample {
    pub rolls: u64,
    pub averages: Vec<(Seed, f64)>,
}

impl Sample {
    /// How many runs are added at one stroke.
    pub const MANY: u64 = 100;
}
