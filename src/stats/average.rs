//! The range of a die's true average, valid however often one looks. See `docs/fairness.md`.

use super::distribution::Distribution;
use super::evidence::ln_mean;
use super::search;
use super::tally::Tally;

/// Betting against the true average multiplies a purse this much at most 1 time in 100.
const WINNINGS_THAT_RULE_OUT: f64 = 100.0;
const BOLDEST_STAKE: f64 = 0.75;
/// Half bet on higher throws and half on lower, each pair with half the stake of the last.
const BETS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lean {
    Low,
    High,
}

/// Where the average of endless throws lies.
#[derive(Clone, Copy, Debug)]
pub struct Average {
    pub fair: f64,
    /// Of the throws so far, if there are any.
    pub observed: Option<f64>,
    pub low: f64,
    pub high: f64,
}

impl Average {
    pub fn of(tally: &Tally, fair: &Distribution) -> Self {
        let lowest = tally.totals().lowest() as f64;
        let highest = tally.totals().highest() as f64;
        let observed = tally.mean().map(|mean| mean.to_f64());
        let excess = |average| ln_winnings(tally, average) - WINNINGS_THAT_RULE_OUT.ln();
        // The winnings are convex, and at most 1 at the observed average.
        let edge_towards = |end: f64| match observed {
            Some(observed) => search::crossing(observed, end, excess),
            None => end,
        };
        Self {
            fair: fair.mean,
            observed,
            low: edge_towards(lowest),
            high: edge_towards(highest),
        }
    }

    /// The side of the fair average on which the whole range lies.
    pub fn leans(&self) -> Option<Lean> {
        if self.high < self.fair {
            Some(Lean::Low)
        } else if self.low > self.fair {
            Some(Lean::High)
        } else {
            None
        }
    }

    /// Whether the whole range lies above the other's.
    pub fn is_above(&self, other: &Self) -> bool {
        self.low > other.high
    }
}

/// What a purse of 1, shared among the bets, has become by betting against `average`.
fn ln_winnings(tally: &Tally, average: f64) -> f64 {
    let totals = tally.totals();
    let width = totals.highest().abs_diff(totals.lowest()).max(1) as f64;
    let purses: [f64; BETS] = std::array::from_fn(|bet| {
        let direction = if bet % 2 == 0 { 1.0 } else { -1.0 };
        let stake = direction * BOLDEST_STAKE / f64::from(1 << (bet / 2)) / width;
        let thrown = tally.seen();
        thrown
            .map(|(total, count)| count as f64 * (stake * (total as f64 - average)).ln_1p())
            .sum()
    });
    ln_mean(&purses)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::seeded;
    use crate::stats::totals::Totals;

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn the_range_is_the_one_that_halving_finds(
            counts in prop::collection::vec(0_u64..40, 2..=20),
            power in 0_u32..=12,
        ) {
            let totals = Totals::new(1..=counts.len() as i64);
            let counts = counts.iter().map(|count| count * 10_u64.pow(power)).collect();
            let tally = Tally::of_counts(&totals, counts);
            let average = Average::of(&tally, &Distribution::even(&totals));
            let is_possible = |average| ln_winnings(&tally, average) < WINNINGS_THAT_RULE_OUT.ln();
            if let Some(observed) = average.observed {
                for (found, end) in [(average.low, 1), (average.high, totals.highest())] {
                    let halved = search::edge(observed, end as f64, is_possible);
                    prop_assert!((found - halved).abs() < 1e-9, "{found} for {halved}");
                }
            }
        }
    }
}
