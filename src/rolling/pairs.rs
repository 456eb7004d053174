//! Two dice thrown together, and the tallies of many such rolls.

use super::sides::{Face, Sides};
use crate::stats::{Tally, Totals};

/// The first die and the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair(pub Face, pub Face);

impl Pair {
    pub fn is_doubles(self) -> bool {
        self.0 == self.1
    }

    pub fn is_snake_eyes(self) -> bool {
        self == Self(1, 1)
    }
}

/// How often each face came up over both dice, and how often each sum did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PairTally {
    pub faces: Tally,
    pub sums: Tally,
}

impl PairTally {
    pub fn new(sides: Sides) -> Self {
        Self {
            faces: sides.empty_tally(),
            sums: Tally::new(&Totals::new(2..=2 * i64::from(sides.get()))),
        }
    }

    pub fn add(&mut self, Pair(first, second): Pair, times: u64) {
        self.faces.add(first.into(), times);
        self.faces.add(second.into(), times);
        self.sums.add(i64::from(first) + i64::from(second), times);
    }

    pub fn merge(&mut self, other: &Self) {
        self.faces.merge(&other.faces);
        self.sums.merge(&other.sums);
    }
}
