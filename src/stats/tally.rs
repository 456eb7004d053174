//! The one statistics model: how often each value of a range came up.

use std::ops::RangeInclusive;

/// A count for every value of an integer range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    low: u32,
    counts: Vec<u64>,
}

impl Tally {
    pub fn new(range: RangeInclusive<u32>) -> Self {
        Self {
            low: *range.start(),
            counts: vec![0; range.count()],
        }
    }

    /// A tally of a die's faces, from the count of 1 upwards.
    pub fn of_faces(counts: Vec<u64>) -> Self {
        Self { low: 1, counts }
    }

    /// Counts `value`, which the caller has checked to lie in the range, `times` more.
    pub fn add(&mut self, value: u32, times: u64) {
        self.counts[(value - self.low) as usize] += times;
    }

    /// Adds a tally whose range lies within this one's.
    pub fn merge(&mut self, other: &Self) {
        for (value, count) in other.iter() {
            self.add(value, count);
        }
    }

    /// Every value with its count, zeros included, in numeric order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (u32, u64)> + '_ {
        self.counts
            .iter()
            .enumerate()
            .map(|(offset, &count)| (self.low + offset as u32, count))
    }

    /// How many different values there could be.
    pub fn width(&self) -> usize {
        self.counts.len()
    }

    pub fn n(&self) -> u64 {
        self.counts.iter().sum()
    }

    pub fn count(&self, value: u32) -> u64 {
        let offset = value.checked_sub(self.low);
        offset
            .and_then(|offset| self.counts.get(offset as usize))
            .copied()
            .unwrap_or(0)
    }

    pub fn min(&self) -> Option<u32> {
        self.iter()
            .find(|&(_, count)| count > 0)
            .map(|(value, _)| value)
    }

    pub fn max(&self) -> Option<u32> {
        self.iter()
            .rfind(|&(_, count)| count > 0)
            .map(|(value, _)| value)
    }

    pub fn mean(&self) -> Option<Ratio> {
        let sum = self
            .iter()
            .map(|(value, count)| u128::from(value) * u128::from(count))
            .sum();
        let n = self.n();
        (n > 0).then_some(Ratio {
            part: sum,
            whole: n.into(),
        })
    }

    /// The lowest value that at least half of the tally does not exceed.
    pub fn median(&self) -> Option<u32> {
        let (n, mut seen) = (self.n(), 0);
        let (value, _) = self.iter().find(|&(_, count)| {
            seen += count;
            seen > 0 && 2 * seen >= n
        })?;
        Some(value)
    }

    /// The part of the tally that is `value`; zero in an empty tally.
    pub fn share(&self, value: u32) -> Ratio {
        Ratio::of(self.count(value), self.n())
    }

    /// The share of every value, in numeric order.
    pub fn shares(&self) -> Vec<f64> {
        let n = self.n();
        self.counts
            .iter()
            .map(|&count| Ratio::of(count, n).to_f64())
            .collect()
    }

    /// The Euclidean distance between the shares and the expected ones. For
    /// independent draws its root mean square is just under 1/√n.
    pub fn distance_from(&self, expected: &[f64]) -> f64 {
        let gaps = self
            .shares()
            .into_iter()
            .zip(expected)
            .map(|(share, due)| share - due);
        gaps.map(|gap| gap * gap).sum::<f64>().sqrt()
    }
}

/// A quotient kept in integers, since floating point rounds 29% of 100 down to 28.
#[derive(Clone, Copy, Debug)]
pub struct Ratio {
    part: u128,
    whole: u128,
}

impl Ratio {
    /// `part` of `whole`, where nothing of nothing is zero.
    pub fn of(part: u64, whole: u64) -> Self {
        Self {
            part: part.into(),
            whole: whole.max(1).into(),
        }
    }

    pub fn to_f64(self) -> f64 {
        self.part as f64 / self.whole as f64
    }

    /// Written to `decimals` places (at least one), halves rounding up.
    pub fn fixed(self, decimals: u32) -> String {
        let scale = 10_u128.pow(decimals);
        let rounded = (2 * self.part * scale + self.whole) / (2 * self.whole);
        format!(
            "{}.{:0places$}",
            rounded / scale,
            rounded % scale,
            places = decimals as usize
        )
    }

    /// "16.7%".
    pub fn percent(self) -> String {
        Self {
            part: self.part * 100,
            ..self
        }
        .fixed(1)
            + "%"
    }

    pub fn whole_percent(self) -> usize {
        (self.part * 100 / self.whole) as usize
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::seeded;

    fn tally(values: &[u32]) -> Tally {
        let mut tally = Tally::new(2..=40);
        values.iter().for_each(|&value| tally.add(value, 1));
        tally
    }

    #[test]
    fn an_empty_tally_has_no_figures() {
        let empty = tally(&[]);
        assert!(empty.mean().is_none());
        assert_eq!(
            (empty.min(), empty.max(), empty.median()),
            (None, None, None)
        );
        assert_eq!(empty.share(2).percent(), "0.0%");
    }

    #[test]
    fn rounding_happens_in_integers() {
        assert_eq!(Ratio::of(29, 100).whole_percent(), 29);
        assert_eq!(Ratio::of(9, 4).fixed(1), "2.3");
        assert_eq!(Ratio::of(23, 20).fixed(1), "1.2");
        assert_eq!(Ratio::of(1, 16).percent(), "6.3%");
    }

    #[test]
    fn figures_hold_at_the_limit_of_rolls() {
        let mut huge = Tally::new(2..=40);
        huge.add(40, 1_500_000_000_000_000);
        huge.add(39, 500_000_000_000_000);
        assert_eq!(huge.mean().unwrap().fixed(2), "39.75");
        assert_eq!(huge.share(39).percent(), "25.0%");
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn figures_equal_those_of_the_plain_list(mut values in prop::collection::vec(2u32..=40, 1..200)) {
            let tally = tally(&values);
            values.sort();
            prop_assert_eq!(tally.n(), values.len() as u64);
            prop_assert_eq!(tally.min(), values.first().copied());
            prop_assert_eq!(tally.max(), values.last().copied());
            prop_assert_eq!(tally.median(), Some(values[(values.len() - 1) / 2]));
            let mean = f64::from(values.iter().sum::<u32>()) / values.len() as f64;
            prop_assert_eq!(tally.mean().unwrap().to_f64(), mean);
            prop_assert!((tally.shares().iter().sum::<f64>() - 1.0).abs() < 1e-12);
        }

        #[test]
        fn merging_equals_counting_together(values in prop::collection::vec(2u32..=40, 0..200), cut in 0usize..200) {
            let (head, tail) = values.split_at(cut.min(values.len()));
            let mut merged = tally(tail);
            merged.merge(&tally(head));
            prop_assert_eq!(merged, tally(&values));
        }
    }
}
