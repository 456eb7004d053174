//! How the average moved as the throws came in.

use super::average::Average;
use super::distribution::Distribution;
use super::tally::Tally;

/// About as many as a plot has columns.
const MOST_LOOKS: usize = 60;
/// From this many throws on, even a coin's are hardly ever in order by chance.
const FEWEST_SORTED: usize = 20;

/// Whether throws have been sorted, so that their order says nothing of how they fell.
pub fn were_sorted<T: Ord>(order: &[T]) -> bool {
    let is_in_order = order.is_sorted() || order.iter().rev().is_sorted();
    order.len() >= FEWEST_SORTED && order.first() != order.last() && is_in_order
}

/// The average after so many throws, evenly spaced up to all. Those in `unordered` count as the
/// earliest; `order` gives each of the others as its place among the totals.
pub fn looks(
    unordered: &Tally,
    mut order: impl ExactSizeIterator<Item = usize>,
    fair: &Distribution,
) -> Vec<(u64, Average)> {
    let stride = order.len().div_ceil(MOST_LOOKS);
    let mut counts = unordered.counts().to_vec();
    let mut looks = Vec::new();
    loop {
        let tally = Tally::of_counts(fair.totals(), counts.clone());
        if tally.n() > 0 {
            looks.push((tally.n(), Average::of(&tally, fair)));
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
        let averages: Vec<f64> = looks.iter().filter_map(|look| look.1.observed).collect();
        assert_eq!(averages, [5.0, 3.0, 4.0]);
    }

    #[test]
    fn many_throws_get_few_looks_from_the_counted_ones_to_the_last() {
        let d6 = Distribution::even(&Totals::new(1..=6));
        let counted = Tally::of_counts(d6.totals(), vec![10; 6]);
        let looks = looks(&counted, (0..100_003).map(|throw| throw % 6), &d6);
        assert_eq!(looks.len(), MOST_LOOKS + 1);
        assert_eq!((looks[0].0, looks[MOST_LOOKS].0), (60, 100_063));
    }
}
