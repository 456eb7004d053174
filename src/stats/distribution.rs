//! What is worked out: the exact chance of each total. Every chart's theory comes from here.

use num_bigint::{BigInt, BigUint, Sign};
use num_traits::Zero;

use super::chance::{Chance, quotient, short_fraction};
use super::totals::Totals;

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

/// The possible totals of a roll with their exact weights, and its figures.
#[derive(Debug)]
pub struct Distribution {
    totals: Totals,
    /// The ways to reach each total or a lower one.
    up_to: Vec<BigUint>,
    denominator: BigUint,
    shares: Vec<f64>,
    pub mean: f64,
    /// The mean in lowest terms, where those are short.
    pub mean_fraction: Option<(i128, u64)>,
    pub sd: f64,
}

impl Distribution {
    /// From totals in rising order, each with its number of ways. Those without any are left out.
    pub fn new(ways: impl IntoIterator<Item = (i64, BigUint)>) -> Self {
        let (totals, mut counts): (Vec<i64>, Vec<BigUint>) =
            ways.into_iter().filter(|(_, ways)| !ways.is_zero()).unzip();
        debug_assert!(totals.is_sorted_by(|a, b| a < b));
        let totals = Totals::new(totals);
        let moment = |power: u32| -> BigUint {
            let offsets = totals
                .iter()
                .map(|total| u128::from(total.abs_diff(totals.lowest())));
            counts
                .iter()
                .zip(offsets)
                .map(|(ways, offset)| ways * offset.pow(power))
                .sum()
        };
        let (denominator, first, second) = (moment(0), moment(1), moment(2));
        let variance = quotient(
            &(second * &denominator - &first * &first),
            &denominator.pow(2),
        );
        let (sign, sum) = (BigInt::from(first)
            + BigInt::from(denominator.clone()) * totals.lowest())
        .into_parts();
        let sign: i8 = if sign == Sign::Minus { -1 } else { 1 };
        let shares = counts
            .iter()
            .map(|ways| quotient(ways, &denominator))
            .collect();
        for index in 1..counts.len() {
            let (earlier, later) = counts.split_at_mut(index);
            later[0] += &earlier[index - 1];
        }
        Self {
            totals,
            up_to: counts,
            shares,
            mean: f64::from(sign) * quotient(&sum, &denominator),
            mean_fraction: short_fraction(&sum, &denominator)
                .map(|(part, whole)| (i128::from(sign) * i128::from(part), whole)),
            sd: variance.sqrt(),
            denominator,
        }
    }

    /// Totals that are equally likely, as the faces of one fair die are.
    pub fn even(totals: &Totals) -> Self {
        Self::new(totals.iter().map(|total| (total, BigUint::from(1_u32))))
    }

    pub fn totals(&self) -> &Totals {
        &self.totals
    }

    pub fn denominator(&self) -> &BigUint {
        &self.denominator
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> u64 {
        self.totals.count() as u64 * (self.denominator.bits() / 8 + 64)
    }

    /// The chance of each of the totals, as floats.
    pub fn shares(&self) -> &[f64] {
        &self.shares
    }

    /// The chance of any total, as a float.
    pub fn share(&self, total: i64) -> f64 {
        self.totals
            .index_of(total)
            .map_or(0.0, |index| self.shares[index])
    }

    /// Whether all totals are equally likely.
    pub fn is_even(&self) -> bool {
        self.possible().all(|(_, ways)| ways == self.up_to[0])
    }

    /// Whether both give every total the same chance, whatever their denominators.
    pub fn has_same_odds(&self, other: &Self) -> bool {
        let mut pairs = self.up_to.iter().zip(&other.up_to);
        self.totals == other.totals
            && pairs.all(|(own, theirs)| own * &other.denominator == theirs * &self.denominator)
    }

    /// The totals, each with its number of ways.
    pub fn possible(&self) -> impl Iterator<Item = (i64, BigUint)> + '_ {
        self.totals
            .iter()
            .map(|total| (total, self.ways(Relation::Exactly, total)))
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
            beats += &ways * other.ways_below(total);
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
            Relation::Exactly => self.ways_up_to(total) - self.ways_below(total),
            Relation::AtLeast => &self.denominator - self.ways_below(total),
            Relation::AtMost => self.ways_up_to(total).clone(),
        }
    }

    fn ways_up_to(&self, total: i64) -> &BigUint {
        let totals = self.totals.as_slice();
        self.ways_of_lowest(totals.partition_point(|&other| other <= total))
    }

    fn ways_below(&self, total: i64) -> &BigUint {
        let totals = self.totals.as_slice();
        self.ways_of_lowest(totals.partition_point(|&other| other < total))
    }

    /// The ways to reach any of the `count` lowest totals.
    fn ways_of_lowest(&self, count: usize) -> &BigUint {
        static NONE: BigUint = BigUint::ZERO;
        count
            .checked_sub(1)
            .map_or(&NONE, |index| &self.up_to[index])
    }
}
