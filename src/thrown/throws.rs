//! The throws of one die, as a file or the store holds them.

use super::roll::{Throw, ThrownRoll};
use super::values;
use crate::stats::Tally;
use crate::text::Refusal;

/// Throws whose order is known, and those of which only the counts are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Throws {
    pub roll: ThrownRoll,
    pub ordered: Vec<Throw>,
    pub unordered: Tally,
}

impl Throws {
    pub fn in_order(roll: &ThrownRoll, ordered: Vec<Throw>) -> Self {
        Self {
            roll: roll.clone(),
            ordered,
            unordered: roll.empty_tally(),
        }
    }

    /// All throws of `tally`, of which `ordered` are the ones with a known order.
    pub fn within(tally: &Tally, roll: &ThrownRoll, ordered: Vec<Throw>) -> Self {
        let known = roll.tally(&ordered);
        let rest = tally
            .iter()
            .map(|(total, count)| count.saturating_sub(known.count(total)));
        Self {
            roll: roll.clone(),
            ordered,
            unordered: Tally::of_counts(roll.totals(), rest.collect()),
        }
    }

    pub fn n(&self) -> u64 {
        self.ordered.len() as u64 + self.unordered.n()
    }

    pub fn tally(&self) -> Tally {
        let mut tally = self.roll.tally(&self.ordered);
        tally.merge(&self.unordered);
        tally
    }

    /// The totals of the ordered throws.
    pub fn ordered_totals(&self) -> impl DoubleEndedIterator<Item = i64> + ExactSizeIterator + '_ {
        self.ordered.iter().map(|&throw| self.roll.total(throw))
    }

    /// Adds later throws of the same roll.
    pub fn append(&mut self, later: &Self) {
        self.ordered.extend_from_slice(&later.ordered);
        self.unordered.merge(&later.unordered);
    }

    /// Takes one of the unordered throws away, and counts the replacement if there is one.
    pub fn replace_unordered(&mut self, old: Throw, replacement: Option<Throw>) {
        let mut counts = self.unordered.counts().to_vec();
        counts[old.index()] -= 1;
        if let Some(new) = replacement {
            counts[new.index()] += 1;
        }
        self.unordered = Tally::of_counts(self.roll.totals(), counts);
    }
}

/// The throws of a typed line, all or none. Words are refused whole, not by the first of them.
pub fn typed_line(roll: &ThrownRoll, line: &str) -> Result<Vec<Throw>, Refusal> {
    match values::split(line).next() {
        Some(first) if roll.number_in(first).is_ok() => roll
            .parse_throws(values::split(line))
            .map_err(|bad| bad.refusal),
        _ => Ok(vec![roll.parse_throw(line)?]),
    }
}
