//! Whether throws are a copy of earlier ones, judged as a whole.

use super::search::SHORTEST;
use super::surprise::{ENOUGH_TO_GO_ON, Surprise};
use super::walk::common_start;
use crate::stats::Tally;
use crate::stats::trail::were_sorted;
use crate::thrown::{ThrownRoll, Throws};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    Unlike,
    /// The same list.
    Same,
    /// The same throws, sorted otherwise or counted up.
    SameCounts,
    /// One is a longer copy of the other, and they share this many ordered throws.
    SameStart(usize),
    /// The throws without an order are the same, as in two exports of one die, and so are this
    /// many of the first ordered ones.
    SameTally(usize),
}

/// `tally` is that of `new`.
pub fn likeness(new: &Throws, tally: &Tally, earlier: &Throws) -> Likeness {
    let shorter = new.ordered.len().min(earlier.ordered.len());
    let same = common_start(&new.ordered, &earlier.ordered);
    let is_same_start = same == shorter;
    let is_long = shorter >= SHORTEST;
    if new.n() == earlier.n() && *tally == earlier.tally() {
        if is_same_start && same as u64 == new.n() {
            return Likeness::Same;
        }
        let is_sorted =
            |throws: &Throws| throws.ordered.is_sorted() || throws.ordered.iter().rev().is_sorted();
        let is_telling = || counts_rarely_agree(&new.roll) || is_sorted(new) || is_sorted(earlier);
        if is_same_start || (is_long && is_telling()) {
            return Likeness::SameCounts;
        }
    }
    if new.unordered.n() >= SHORTEST as u64 && new.unordered == earlier.unordered {
        return Likeness::SameTally(if is_same_start { same } else { 0 });
    }
    let is_unlikely = || Surprise::of_fair(&new.roll).of(&new.ordered[..same]) >= ENOUGH_TO_GO_ON;
    if is_same_start && is_long && is_unlikely() && !were_sorted(&new.ordered) {
        return Likeness::SameStart(same);
    }
    Likeness::Unlike
}

/// Two lists of fifty tosses have as many heads one time in twelve. From a d4 up, that is rare.
fn counts_rarely_agree(roll: &ThrownRoll) -> bool {
    let two_throws_agree: f64 = roll.odds().shares().iter().map(|share| share * share).sum();
    two_throws_agree < 0.3
}
