//! How the evidence and the average moved as the throws came in.

use std::f64::consts::LN_10;

use super::distribution::Distribution;
use super::evidence::{Cell, ln_evidence};
use super::tally::Tally;

/// About as many as a plot has columns.
const MOST_LOOKS: usize = 160;
/// From this many throws on, even a coin's are hardly ever in order by chance.
const FEWEST_SORTED: usize = 20;

/// Whether throws have been sorted, so that their order says nothing of how they fell.
pub fn were_sorted<T: Ord>(order: &[T]) -> bool {
    let is_in_order = order.is_sorted() || order.iter().rev().is_sorted();
    order.len() >= FEWEST_SORTED && order.first() != order.last() && is_in_order
}

/// The figures after so many throws.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub throws: u64,
    pub log10_evidence: f64,
    pub average: f64,
}

/// Evenly spaced looks, the last at all the throws. Those in `unordered` count as the
/// earliest; `order` gives each of the others as its place among the totals.
pub fn looks(
    unordered: &Tally,
    mut order: impl ExactSizeIterator<Item = usize>,
    fair: &Distribution,
) -> Vec<Look> {
    let stride = order.len().div_ceil(MOST_LOOKS);
    let mut counts = unordered.counts().to_vec();
    let mut looks = Vec::new();
    loop {
        let tally = Tally::of_counts(fair.totals(), counts.clone());
        if let Some(mean) = tally.mean() {
            looks.push(Look {
                throws: tally.n(),
                log10_evidence: ln_evidence(&Cell::all(&tally, fair)) / LN_10,
                average: mean.to_f64(),
            });
        }
        if order.len() == 0 {
            return looks;
        }
        for place in order.by_ref().take(stride) {
            counts[place] += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stats::totals::Totals;

    #[test]
    fn a_few_throws_get_a_look_each() {
        let d6 = Distribution::even(&Totals::new(1..=6));
        let looks = looks(&Tally::new(d6.totals()), [4, 0, 5].into_iter(), &d6);
        let averages: Vec<f64> = looks.iter().map(|look| look.average).collect();
        assert_eq!(averages, [5.0, 3.0, 4.0]);
        assert!((looks[2].log10_evidence + 0.0219792).abs() < 1e-6);
    }

    #[test]
    fn many_throws_get_few_looks_from_the_counted_ones_to_the_last() {
        let d6 = Distribution::even(&Totals::new(1..=6));
        let counted = Tally::of_counts(d6.totals(), vec![10; 6]);
        let looks = looks(&counted, (0..100_003).map(|throw| throw % 6), &d6);
        assert_eq!(looks.len(), MOST_LOOKS + 1);
        assert_eq!((looks[0].throws, looks[MOST_LOOKS].throws), (60, 100_063));
    }
}
