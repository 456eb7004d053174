//! The throws of one die, as a file or the store holds them.

use crate::rolling::sides::{Face, Sides};
use crate::stats::tally::Tally;

/// Throws whose order is known, and those of which only the counts are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Throws {
    pub sides: Sides,
    pub ordered: Vec<Face>,
    pub unordered: Tally,
}

impl Throws {
    pub fn of_throws(sides: Sides, ordered: Vec<Face>) -> Self {
        Self {
            sides,
            ordered,
            unordered: sides.empty_tally(),
        }
    }

    /// All throws of `tally`, of which `ordered` are the ones with a known order.
    pub fn within(tally: &Tally, sides: Sides, ordered: Vec<Face>) -> Self {
        let known = sides.tally(&ordered);
        let rest = tally
            .iter()
            .map(|(face, count)| count.saturating_sub(known.count(face)));
        Self {
            sides,
            ordered,
            unordered: Tally::of_faces(rest.collect()),
        }
    }

    pub fn tally(&self) -> Tally {
        let mut tally = self.sides.tally(&self.ordered);
        tally.merge(&self.unordered);
        tally
    }

    /// Whether these look like the throws of `earlier` again: the same, re-sorted,
    /// counted up, or a longer or shorter copy of one log.
    pub fn repeats(&self, earlier: &Self) -> bool {
        /// From this many throws on, two honest batches rarely agree by chance.
        const TELLING: usize = 30;
        let shorter = self.ordered.len().min(earlier.ordered.len());
        let same_start = self.ordered[..shorter] == earlier.ordered[..shorter];
        let same_counts = self.tally() == earlier.tally();
        let same_tallies =
            self.unordered == earlier.unordered && self.unordered.n() >= TELLING as u64;
        same_tallies
            || if shorter >= TELLING {
                same_start || same_counts
            } else {
                same_start && same_counts
            }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn repeats_are_known_in_other_forms_but_short_coincidences_pass() {
        let list = |throws: &[Face]| Throws::of_throws(Sides::D6, throws.to_vec());
        let log: Vec<Face> = (0..60u32).map(|i| (i * i % 11 % 6 + 1) as Face).collect();
        let mut sorted = log.clone();
        sorted.sort();
        let counted = Throws::within(&list(&log).tally(), Sides::D6, Vec::new());
        for copy in [
            list(&log),
            list(&sorted),
            counted.clone(),
            list(&log[..40]),
            list(&[&log[..], &[1, 2]].concat()),
        ] {
            assert!(copy.repeats(&list(&log)), "{copy:?}");
        }
        let older_export = Throws {
            ordered: vec![4],
            ..counted.clone()
        };
        assert!(older_export.repeats(&counted));
        assert!(list(&[1, 2, 3]).repeats(&list(&[1, 2, 3])));
        assert!(!list(&[1, 2, 3]).repeats(&list(&[3, 2, 1])));
        assert!(!list(&log[..3]).repeats(&list(&log)));
        assert!(!list(&log[1..]).repeats(&list(&log)));
    }
}
