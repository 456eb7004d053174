//! Which values a part of an expression can take, found without working out its odds.

use super::rules::{Binary, Test, Unary};
use crate::stats::Relation;

/// With more intervals than this, the gaps between them are forgotten.
const MOST_INTERVALS: usize = 64;

/// From one value to another, both included. Wide enough for the product of two totals.
type Interval = (i128, i128);

/// Intervals of values in rising order. It holds every value that can come up, and perhaps others.
#[derive(Clone, Debug, Default)]
pub struct Reach(Vec<Interval>);

impl Reach {
    pub fn between(low: impl Into<i128>, high: impl Into<i128>) -> Self {
        Self::of([(low.into(), high.into())])
    }

    pub fn of(intervals: impl IntoIterator<Item = Interval>) -> Self {
        let mut intervals: Vec<Interval> = intervals.into_iter().collect();
        intervals.retain(|(low, high)| low <= high);
        intervals.sort_unstable();
        intervals.dedup_by(|later, earlier| {
            let touches = later.0 <= earlier.1 + 1;
            if touches {
                earlier.1 = earlier.1.max(later.1);
            }
            touches
        });
        let reach = Self(intervals);
        if reach.0.len() > MOST_INTERVALS {
            return Self::between(reach.low(), reach.high());
        }
        reach
    }

    pub fn low(&self) -> i128 {
        self.0.first().map_or(0, |interval| interval.0)
    }

    pub fn high(&self) -> i128 {
        self.0.last().map_or(0, |interval| interval.1)
    }

    pub fn has_zero(&self) -> bool {
        self.0.iter().any(|&(low, high)| low <= 0 && 0 <= high)
    }

    pub fn or(&self, other: &Self) -> Self {
        Self::of(self.0.iter().chain(&other.0).copied())
    }

    pub fn meeting(&self, test: Test) -> Self {
        let number = test.number.into();
        match test.relation {
            Relation::Exactly => self.within(number, number),
            Relation::AtLeast => self.within(number, i128::MAX),
            Relation::AtMost => self.within(i128::MIN, number),
        }
    }

    pub fn failing(&self, test: Test) -> Self {
        let below = self.within(i128::MIN, i128::from(test.number) - 1);
        let above = self.within(i128::from(test.number) + 1, i128::MAX);
        match test.relation {
            Relation::Exactly => below.or(&above),
            Relation::AtLeast => below,
            Relation::AtMost => above,
        }
    }

    /// The sum of as many of these values as `count` says.
    pub fn summed(&self, count: &Self) -> Self {
        if count.low() == 1 && count.high() == 1 {
            return self.clone();
        }
        Self::between(self.low(), self.high()).pairwise(count, |a, b| a * b)
    }

    pub fn unary(&self, operator: Unary) -> Self {
        let negated = Self::of(self.0.iter().map(|&(low, high)| (-high, -low)));
        match operator {
            Unary::Negate => negated,
            Unary::Abs => self.or(&negated).within(0, i128::MAX),
            Unary::Not => Self::between(0, 1),
        }
    }

    /// Both must fit an `i64`, and a divisor must not have zero.
    pub fn binary(&self, operator: Binary, other: &Self) -> Self {
        match operator {
            Binary::Compare(_) | Binary::And | Binary::Or => Self::between(0, 1),
            Binary::Remainder => Self::between((other.low() + 1).min(0), (other.high() - 1).max(0)),
            Binary::Multiply => self.spread().pairwise(&other.spread(), |a, b| a * b),
            _ => self.pairwise(other, |a, b| operator.apply(a as i64, b as i64).into()),
        }
    }

    pub fn within(&self, least: i128, most: i128) -> Self {
        let intervals = self.0.iter();
        Self::of(intervals.map(|&(low, high)| (low.max(least), high.min(most))))
    }

    /// Each value as an interval of its own if there are few, so that a product keeps its gaps.
    fn spread(&self) -> Self {
        let values = self.0.iter().flat_map(|&(low, high)| low..=high);
        if values.clone().nth(MOST_INTERVALS).is_some() {
            return self.clone();
        }
        Self(values.map(|value| (value, value)).collect())
    }

    /// For an operation whose extremes lie at the ends of its operands' intervals.
    fn pairwise(&self, other: &Self, operation: impl Fn(i128, i128) -> i128) -> Self {
        let mut results = Vec::new();
        for &(a, b) in &self.0 {
            for &(c, d) in &other.0 {
                let mut corners = [(a, c), (a, d), (b, c), (b, d)].map(|(x, y)| operation(x, y));
                corners.sort_unstable();
                results.push((corners[0], corners[3]));
            }
        }
        Self::of(results)
    }
}
