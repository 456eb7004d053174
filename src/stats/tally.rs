//! What was observed: how often each total came up.

use super::ratio::Ratio;
use super::totals::Totals;

/// A count for every total that a roll can give.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    totals: Totals,
    counts: Vec<u64>,
}

impl Tally {
    pub fn new(totals: &Totals) -> Self {
        Self::of_counts(totals, vec![0; totals.count()])
    }

    /// A count for each of the totals, from the lowest up.
    pub fn of_counts(totals: &Totals, counts: Vec<u64>) -> Self {
        assert_eq!(
            counts.len(),
            totals.count(),
            "a tally has one count for each total"
        );
        Self {
            totals: totals.clone(),
            counts,
        }
    }

    pub fn totals(&self) -> &Totals {
        &self.totals
    }

    /// The count of every total, from the lowest up.
    pub fn counts(&self) -> &[u64] {
        &self.counts
    }

    /// Counts `total`, which must be a possible one, `times` more.
    #[inline]
    pub fn add(&mut self, total: i64, times: u64) {
        match self.totals.index_of(total) {
            Some(index) => self.counts[index] += times,
            None => panic!("{total} is no total of this roll"),
        }
    }

    /// Adds a tally whose totals are among this one's.
    pub fn merge(&mut self, other: &Self) {
        for (total, count) in other.iter() {
            self.add(total, count);
        }
    }

    /// Every total with its count, zeros included, from the lowest up.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (i64, u64)> + ExactSizeIterator + '_ {
        self.totals.iter().zip(self.counts.iter().copied())
    }

    /// The same without the zeros.
    pub fn seen(&self) -> impl DoubleEndedIterator<Item = (i64, u64)> + '_ {
        self.iter().filter(|&(_, count)| count > 0)
    }

    pub fn n(&self) -> u64 {
        self.counts.iter().sum()
    }

    pub fn count(&self, total: i64) -> u64 {
        self.totals
            .index_of(total)
            .map_or(0, |index| self.counts[index])
    }

    /// What is left when some of its own throws are taken out.
    pub(crate) fn without(&self, part: &Self) -> Self {
        let rest = self.iter().map(|(total, count)| count - part.count(total));
        Self::of_counts(&self.totals, rest.collect())
    }

    pub fn min(&self) -> Option<i64> {
        self.seen().next().map(|(total, _)| total)
    }

    pub fn max(&self) -> Option<i64> {
        self.seen().next_back().map(|(total, _)| total)
    }

    pub fn mean(&self) -> Option<Ratio> {
        let sum: i128 = self
            .iter()
            .map(|(total, count)| i128::from(total) * i128::from(count))
            .sum();
        (self.n() > 0).then(|| Ratio::of(sum, self.n()))
    }

    /// The mean as it is written, or a dash.
    pub fn average(&self, decimals: u32) -> String {
        let mean = self.mean().map(|mean| mean.fixed(decimals));
        mean.unwrap_or("-".to_owned())
    }

    /// The lowest total that at least half of the tally does not exceed.
    pub fn median(&self) -> Option<i64> {
        let n = self.n();
        let mut seen = 0;
        let (total, _) = self.iter().find(|&(_, count)| {
            seen += count;
            seen > 0 && 2 * seen >= n
        })?;
        Some(total)
    }

    /// The part of the tally that is `total`; zero in an empty tally.
    pub fn share(&self, total: i64) -> Ratio {
        Ratio::of(self.count(total), self.n())
    }

    /// The share of every total, from the lowest up.
    pub fn shares(&self) -> Vec<f64> {
        let n = self.n();
        self.counts
            .iter()
            .map(|&count| Ratio::of(count, n).to_f64())
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::seeded;

    fn tally(values: &[i64]) -> Tally {
        let mut tally = Tally::new(&Totals::new(-20..=40));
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
    fn figures_hold_at_the_limit_of_rolls() {
        let mut huge = Tally::new(&Totals::new(2..=40));
        huge.add(40, 1_500_000_000_000_000);
        huge.add(39, 500_000_000_000_000);
        assert_eq!(huge.mean().unwrap().fixed(2), "39.75");
        assert_eq!(huge.share(39).percent(), "25.0%");
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn figures_equal_those_of_the_plain_list(mut values in prop::collection::vec(-20i64..=40, 1..200)) {
            let tally = tally(&values);
            values.sort();
            prop_assert_eq!(tally.n(), values.len() as u64);
            prop_assert_eq!(tally.min(), values.first().copied());
            prop_assert_eq!(tally.max(), values.last().copied());
            prop_assert_eq!(tally.median(), Some(values[(values.len() - 1) / 2]));
            let mean = values.iter().sum::<i64>() as f64 / values.len() as f64;
            prop_assert_eq!(tally.mean().unwrap().to_f64(), mean);
            prop_assert!((tally.shares().iter().sum::<f64>() - 1.0).abs() < 1e-12);
        }

        #[test]
        fn merging_equals_counting_together(values in prop::collection::vec(-20i64..=40, 0..200), cut in 0usize..200) {
            let (head, tail) = values.split_at(cut.min(values.len()));
            let mut merged = tally(tail);
            merged.merge(&tally(head));
            prop_assert_eq!(merged, tally(&values));
        }
    }
}
