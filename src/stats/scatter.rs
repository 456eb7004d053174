//! Ordinary luck: where the counts and the average of 95% of fair runs lie.

use std::ops::RangeInclusive;

use statrs::distribution::{Binomial, DiscreteCDF};

use super::distribution::Distribution;

/// The part of fair runs that lies beyond each end.
const TAIL: f64 = 0.025;
/// The same, in standard deviations of a normal curve.
const REACH: f64 = 1.959_963_984_540_054;
/// From this variance on, a normal curve corrected for skew is within a count of exact.
const SMOOTH_VARIANCE: f64 = 2_500.0;

/// How often a total of this `chance` usually comes up in `n` fair throws: from the
/// 2.5th to the 97.5th percentile of the binomial distribution.
pub fn usual_counts(n: u64, chance: f64) -> RangeInclusive<u64> {
    if chance > 0.5 {
        let misses = usual_counts(n, 1.0 - chance);
        return n - misses.end()..=n - misses.start();
    }
    let due = n as f64 * chance;
    let variance = due * (1.0 - chance);
    if variance >= SMOOTH_VARIANCE {
        let skew = (REACH * REACH - 1.0) * (1.0 - 2.0 * chance) / 6.0;
        let count_at = |reach: f64| (due + reach * variance.sqrt() + skew).round() as u64;
        return count_at(-REACH)..=count_at(REACH);
    }
    // Counts further off than this are too rare to move a percentile.
    let spread = 7.0 * variance.sqrt() + 10.0;
    let first = (due - spread).max(0.0) as u64;
    let last = n.min((due + spread) as u64);
    let mut weight = 1.0;
    let mut sum = 0.0;
    let mut up_to = Vec::new();
    for count in first..=last {
        sum += weight;
        up_to.push(sum);
        weight *= (n - count) as f64 / (count + 1) as f64 * chance / (1.0 - chance);
    }
    let count_at = |part: f64| first + up_to.partition_point(|&below| below < part * sum) as u64;
    count_at(TAIL)..=count_at(1.0 - TAIL)
}

/// The chance that `n` fair throws give a total of this `chance` no more than `count` times or, if
/// that is the smaller one, no fewer.
pub fn tail(n: u64, chance: f64, count: u64) -> f64 {
    Binomial::new(chance, n).map_or(1.0, |counts| {
        let at_least = count.checked_sub(1).map_or(1.0, |fewer| counts.sf(fewer));
        counts.cdf(count).min(at_least)
    })
}

/// Where the average of `n` fair throws usually lies, by the normal curve. Over `n` it is a funnel.
pub fn usual_average(n: u64, fair: &Distribution) -> RangeInclusive<f64> {
    let reach = REACH * fair.sd / (n.max(1) as f64).sqrt();
    let low = (fair.mean - reach).max(fair.totals().lowest() as f64);
    let high = (fair.mean + reach).min(fair.totals().highest() as f64);
    low..=high
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stats::totals::Totals;

    #[test]
    fn the_band_is_the_binomial_s_at_every_size() {
        // Computed with scipy.
        let rows = [
            (1, 1.0 / 6.0, 0..=1),
            (1, 0.01, 0..=0),
            (30, 1.0 / 6.0, 1..=9),
            (150, 0.05, 3..=13),
            (100, 0.9, 84..=95),
            (9_999, 0.5, 4_902..=5_097),
            (20_000, 1.0 / 6.0, 3_230..=3_437),
            (1_000_000_000, 0.05, 49_986_492..=50_013_509),
            (1_000_000_000_000_000, 3e-15, 0..=7),
        ];
        for (n, chance, band) in rows {
            assert_eq!(usual_counts(n, chance), band, "{n} throws at {chance}");
        }
        assert_eq!(usual_counts(0, 0.5), 0..=0);
        assert_eq!(usual_counts(9, 0.0), 0..=0);
        assert_eq!(usual_counts(9, 1.0), 9..=9);
    }

    #[test]
    fn the_funnel_narrows_with_the_root_of_the_throws_and_keeps_to_the_faces() {
        let d6 = Distribution::even(&Totals::new(1..=6));
        assert_eq!(usual_average(1, &d6), 1.0..=6.0);
        assert!((usual_average(100, &d6).end() - 3.834_728).abs() < 1e-6);
        assert!((usual_average(10_000, &d6).start() - 3.466_527).abs() < 1e-6);
    }
}
