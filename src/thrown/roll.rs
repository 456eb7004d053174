//! A roll that is thrown by hand: one die, two summed, Fate dice, a coin.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use thiserror::Error;

use crate::notation::{BadNotation, Expression};
use crate::odds::{self, Solved};
use crate::rolling::Sides;
use crate::stats::{Distribution, Tally, Totals};
use crate::text::{Refusal, grouped, number};

const MOST_TOTALS: usize = 100;

/// One throw, as its place among its roll's totals. A byte, since a file may hold millions.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq, PartialOrd, Ord)]
pub struct Throw(u8);

impl Throw {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Any roll with 2 to 100 different totals. Two are equal if their odds are, however they are written.
#[derive(Clone, Debug)]
pub struct ThrownRoll {
    name: Arc<str>,
    odds: Arc<Distribution>,
    /// If it is one plain die.
    sides: Option<u32>,
}

#[derive(Debug, Error)]
pub enum BadRoll {
    #[error(transparent)]
    Notation(#[from] BadNotation),
    #[error("that always gives the same total, so there is nothing to throw")]
    OneTotal,
    #[error("that has {} different totals; the limit for a thrown roll is {MOST_TOTALS}", grouped(.0))]
    TooManyTotals(usize),
}

impl ThrownRoll {
    pub fn new(expression: Expression) -> Result<Self, BadRoll> {
        Self::of(odds::solve(&expression)?)
    }

    pub fn of(
        Solved {
            expression, odds, ..
        }: Solved,
    ) -> Result<Self, BadRoll> {
        let totals = odds.totals();
        match totals.count() {
            1 => Err(BadRoll::OneTotal),
            count if count > MOST_TOTALS => Err(BadRoll::TooManyTotals(count)),
            count if totals.range() == (1..=count as i64) && odds.is_even() => {
                Ok(Self::plain(count as u32))
            }
            _ => Ok(Self {
                name: expression.text.into(),
                odds,
                sides: None,
            }),
        }
    }

    /// The die of a number of sides, such as `6` or `d6`, from 2 to 100.
    pub fn parse_sides(text: &str) -> Result<Self, Refusal> {
        let range = 2..=MOST_TOTALS as u64;
        match number::sides_within(text, &range) {
            Ok(sides) => Ok(Self::plain(sides as u32)),
            Err(fault) => Err(Refusal::outside(text, fault, &range)),
        }
    }

    fn plain(sides: u32) -> Self {
        let odds = Distribution::even(&Totals::new(1..=sides.into()));
        Self {
            name: format!("d{sides}").into(),
            odds: Arc::new(odds),
            sides: Some(sides),
        }
    }

    /// What a fair one gives.
    pub fn odds(&self) -> &Distribution {
        &self.odds
    }

    pub fn totals(&self) -> &Totals {
        self.odds.totals()
    }

    /// The number of sides, if it is one plain die.
    pub fn sides(&self) -> Option<u32> {
        self.sides
    }

    /// Every possible throw, from the lowest total up.
    pub fn throws(&self) -> impl DoubleEndedIterator<Item = Throw> + ExactSizeIterator + use<> {
        (0..self.totals().count() as u8).map(Throw)
    }

    pub fn total(&self, throw: Throw) -> i64 {
        self.totals().as_slice()[throw.index()]
    }

    /// The throw with exactly this total.
    pub fn throw_of(&self, total: i64) -> Option<Throw> {
        self.totals()
            .index_of(total)
            .map(|index| Throw(index as u8))
    }

    pub fn empty_tally(&self) -> Tally {
        Tally::new(self.totals())
    }

    pub fn tally(&self, throws: &[Throw]) -> Tally {
        let mut counts = vec![0; self.totals().count()];
        for throw in throws {
            counts[throw.index()] += 1;
        }
        Tally::of_counts(self.totals(), counts)
    }
}

impl From<Sides> for ThrownRoll {
    fn from(sides: Sides) -> Self {
        Self::plain(sides.get())
    }
}

impl FromStr for ThrownRoll {
    type Err = BadRoll;

    fn from_str(text: &str) -> Result<Self, BadRoll> {
        Self::new(text.parse()?)
    }
}

impl PartialEq for ThrownRoll {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.odds, &other.odds) || self.odds.has_same_odds(&other.odds)
    }
}

impl Eq for ThrownRoll {}

/// Notation that parses to an equal roll: `d6` for a plain die, and otherwise as it was written.
impl fmt::Display for ThrownRoll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn roll(text: &str) -> ThrownRoll {
        text.parse().unwrap()
    }

    #[test]
    fn a_roll_is_known_by_its_odds() {
        assert_eq!(
            (roll("1D6").to_string(), roll("d%").sides()),
            ("d6".to_owned(), Some(100))
        );
        assert_eq!(roll("2d6"), roll("d6 + d6"));
        assert_ne!(roll("2d6"), roll("d11 + 1"));
        assert_eq!([roll("d11 + 1").sides(), roll("adv").sides()], [None, None]);
    }

    #[test]
    fn it_has_two_to_a_hundred_totals() {
        assert!(matches!("d1".parse::<ThrownRoll>(), Err(BadRoll::OneTotal)));
        assert!(matches!(
            "20d6".parse::<ThrownRoll>(),
            Err(BadRoll::TooManyTotals(101))
        ));
    }
}
