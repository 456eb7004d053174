//! The totals that a roll can give.

use std::ops::RangeInclusive;
use std::sync::Arc;

/// Whole numbers in rising order, at least one, perhaps with gaps between them.
/// A tally and the distribution that it is held against share theirs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Totals(Arc<[i64]>);

impl Totals {
    /// Sorts the totals and drops repeats. There must be one at least.
    pub fn new(totals: impl IntoIterator<Item = i64>) -> Self {
        let mut totals: Vec<i64> = totals.into_iter().collect();
        totals.sort_unstable();
        totals.dedup();
        assert!(!totals.is_empty(), "a roll always has a total");
        Self(totals.into())
    }

    pub fn as_slice(&self) -> &[i64] {
        &self.0
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = i64> + ExactSizeIterator + '_ {
        self.0.iter().copied()
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn lowest(&self) -> i64 {
        self.0[0]
    }

    pub fn highest(&self) -> i64 {
        self.0[self.count() - 1]
    }

    /// From the lowest to the highest, gaps included.
    pub fn range(&self) -> RangeInclusive<i64> {
        self.lowest()..=self.highest()
    }

    /// The largest number that divides every gap: 5 for `5*d6`.
    pub fn step(&self) -> u64 {
        let gaps = self.0.windows(2).map(|pair| pair[1].abs_diff(pair[0]));
        gaps.fold(0, num_integer::gcd).max(1)
    }

    pub fn has_gaps(&self) -> bool {
        self.highest().abs_diff(self.lowest()) >= self.count() as u64
    }

    /// The place of `total` among them, if it is one.
    #[inline]
    pub fn index_of(&self, total: i64) -> Option<usize> {
        if self.has_gaps() {
            self.0.binary_search(&total).ok()
        } else if self.range().contains(&total) {
            Some(total.abs_diff(self.lowest()) as usize)
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_total_is_found_with_and_without_gaps() {
        let places = |totals: Totals| [-2, -1, 0, 1, 2].map(|total| totals.index_of(total));
        assert_eq!(
            places(Totals::new(-1..=1)),
            [None, Some(0), Some(1), Some(2), None]
        );
        assert_eq!(
            places(Totals::new([1, -1, 1])),
            [None, Some(0), None, Some(1), None]
        );
    }
}
