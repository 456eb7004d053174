//! The exact odds of a total: the one source of theory for every chart.

use std::ops::RangeInclusive;

use num_bigint::{BigInt, BigUint, Sign};
use num_traits::Zero;

use super::chance::{Chance, quotient, short_fraction};
use crate::odds::sums::accumulate;
use crate::odds::ways::Ways;

/// How a total is held against a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Exactly,
    AtLeast,
    AtMost,
}

impl Relation {
    pub const ALL: [Self; 3] = [Self::Exactly, Self::AtLeast, Self::AtMost];

    pub fn holds(self, total: i64, target: i64) -> bool {
        match self {
            Self::Exactly => total == target,
            Self::AtLeast => total >= target,
            Self::AtMost => total <= target,
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::Exactly => "exactly",
            Self::AtLeast => "at least",
            Self::AtMost => "at most",
        }
    }
}

/// How one total fares against another, rolled independently.
#[derive(Debug)]
pub struct Contest {
    pub beats: Chance,
    pub ties: Chance,
    pub loses: Chance,
}

/// A finished distribution with its figures.
#[derive(Debug)]
pub struct Distribution {
    low: i64,
    /// The ways to reach each total or a lower one.
    up_to: Vec<BigUint>,
    denominator: BigUint,
    shares: Vec<f64>,
    pub mean: f64,
    /// The mean in lowest terms, where those are short.
    pub mean_fraction: Option<(i128, u64)>,
    pub sd: f64,
}

impl From<Ways> for Distribution {
    fn from(Ways { low, mut counts }: Ways) -> Self {
        let moment = |power: u32| -> BigUint {
            counts
                .iter()
                .zip(0_u64..)
                .map(|(ways, offset)| ways * offset.pow(power))
                .sum()
        };
        let (denominator, first, second) = (moment(0), moment(1), moment(2));
        let variance = quotient(
            &(second * &denominator - &first * &first),
            &denominator.pow(2),
        );
        let (sign, sum) =
            (BigInt::from(first) + BigInt::from(denominator.clone()) * low).into_parts();
        let sign: i8 = if sign == Sign::Minus { -1 } else { 1 };
        let shares = counts
            .iter()
            .map(|ways| quotient(ways, &denominator))
            .collect();
        accumulate(&mut counts);
        Self {
            low,
            up_to: counts,
            shares,
            mean: f64::from(sign) * quotient(&sum, &denominator),
            mean_fraction: short_fraction(&sum, &denominator)
                .map(|(part, whole)| (i128::from(sign) * i128::from(part), whole)),
            sd: variance.sqrt(),
            denominator,
        }
    }
}

impl Distribution {
    /// The sum of plain dice.
    pub fn of_dice(dice: u32, sides: u32) -> Self {
        let mut ways = Ways::constant(0);
        for _ in 0..dice {
            ways.add_die(1..=i64::from(sides));
        }
        ways.into()
    }

    /// From the lowest total to the highest.
    pub fn range(&self) -> RangeInclusive<i64> {
        self.low..=self.low + self.up_to.len() as i64 - 1
    }

    pub fn denominator(&self) -> &BigUint {
        &self.denominator
    }

    /// The chance of each total in [`Self::range`], as floats for drawing.
    pub fn shares(&self) -> &[f64] {
        &self.shares
    }

    /// The totals that can come up, each with its number of ways.
    pub fn possible(&self) -> impl Iterator<Item = (i64, BigUint)> + '_ {
        self.range()
            .map(|total| (total, self.ways(Relation::Exactly, total)))
            .filter(|(_, ways)| !ways.is_zero())
    }

    pub fn chance(&self, relation: Relation, total: i64) -> Chance {
        Chance {
            ways: self.ways(relation, total),
            out_of: self.denominator.clone(),
        }
    }

    pub fn against(&self, other: &Self) -> Contest {
        let (mut beats, mut ties) = (BigUint::ZERO, BigUint::ZERO);
        for (total, ways) in self.possible() {
            beats += &ways * other.ways_up_to(total - 1);
            ties += ways * other.ways(Relation::Exactly, total);
        }
        let out_of = &self.denominator * &other.denominator;
        let loses = &out_of - &beats - &ties;
        let [beats, ties, loses] = [beats, ties, loses].map(|ways| Chance {
            ways,
            out_of: out_of.clone(),
        });
        Contest { beats, ties, loses }
    }

    fn ways(&self, relation: Relation, total: i64) -> BigUint {
        match relation {
            Relation::Exactly => self.ways_up_to(total) - self.ways_up_to(total - 1),
            Relation::AtLeast => &self.denominator - self.ways_up_to(total - 1),
            Relation::AtMost => self.ways_up_to(total).clone(),
        }
    }

    fn ways_up_to(&self, total: i64) -> &BigUint {
        static NONE: BigUint = BigUint::ZERO;
        usize::try_from(total - self.low).map_or(&NONE, |offset| {
            self.up_to.get(offset).unwrap_or(&self.denominator)
        })
    }
}
