//! The number of ways to reach each total, in big integers: what every part of a roll is solved to.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use num_integer::gcd;
use num_traits::Zero;

use super::budget::{table_size, words};
use crate::stats::Distribution;

/// Those of a whole roll are never empty.
#[derive(Clone, Debug)]
pub struct Ways {
    /// The possible totals in rising order.
    entries: Vec<(i64, BigUint)>,
    all: BigUint,
}

impl From<Ways> for Distribution {
    fn from(ways: Ways) -> Self {
        Self::new(ways.entries)
    }
}

/// In any order. The ways of equal totals add up.
impl FromIterator<(i64, BigUint)> for Ways {
    fn from_iter<I: IntoIterator<Item = (i64, BigUint)>>(entries: I) -> Self {
        let mut entries: Vec<_> = entries.into_iter().collect();
        entries.sort_by_key(|entry| entry.0);
        entries.dedup_by(|later, earlier| {
            if later.0 == earlier.0 {
                earlier.1 += &later.1;
            }
            later.0 == earlier.0
        });
        let all = entries.iter().map(|entry| &entry.1).sum();
        Self::from_sorted(entries, all)
    }
}

impl From<BTreeMap<i64, BigUint>> for Ways {
    fn from(counts: BTreeMap<i64, BigUint>) -> Self {
        let all = counts.values().sum();
        Self::from_sorted(counts, all)
    }
}

impl Ways {
    /// From rising totals whose ways add up to `all`. Those without any are left out.
    pub fn from_sorted(entries: impl IntoIterator<Item = (i64, BigUint)>, all: BigUint) -> Self {
        let mut entries: Vec<_> = entries.into_iter().collect();
        entries.retain(|entry| !entry.1.is_zero());
        Self { entries, all }
    }

    /// A total that is certain.
    pub fn constant(total: i64) -> Self {
        Self::from_sorted([(total, 1_u32.into())], 1_u32.into())
    }

    /// 1 in so many of all ways, and 0 in the rest.
    pub fn truth(holding: BigUint, all: BigUint) -> Self {
        Self::from_sorted([(0, &all - &holding), (1, holding)], all)
    }

    pub fn entries(&self) -> &[(i64, BigUint)] {
        &self.entries
    }

    pub fn into_entries(self) -> Vec<(i64, BigUint)> {
        self.entries
    }

    pub fn all(&self) -> &BigUint {
        &self.all
    }

    /// How many totals are possible.
    pub fn count(&self) -> u64 {
        self.entries.len() as u64
    }

    /// The most words that one of its numbers has.
    pub fn words(&self) -> u64 {
        words(&self.all)
    }

    /// The words of memory that it takes.
    pub fn size(&self) -> u64 {
        table_size(self.count(), self.words())
    }

    pub fn lowest(&self) -> i64 {
        self.entries[0].0
    }

    pub fn highest(&self) -> i64 {
        self.entries[self.entries.len() - 1].0
    }

    pub fn span(&self) -> u64 {
        self.highest().abs_diff(self.lowest())
    }

    /// The largest number that divides every distance between totals; 0 if there is one total.
    pub fn stride(&self) -> u64 {
        let distances = self
            .entries
            .windows(2)
            .map(|pair| pair[1].0.abs_diff(pair[0].0));
        distances.fold(0, gcd)
    }

    /// Whether laying it out with its gaps wastes little.
    pub fn is_compact(&self) -> bool {
        self.span() < 4 * self.count() + 64
    }

    /// Whether the totals are consecutive, with one way each.
    pub fn is_plain_die(&self) -> bool {
        self.count() == self.span() + 1 && self.all == self.count().into()
    }

    /// The ways of the totals that are not 0.
    pub fn holding(&self) -> BigUint {
        match self.entries.binary_search_by_key(&0, |entry| entry.0) {
            Ok(zero) => &self.all - &self.entries[zero].1,
            Err(_) => self.all.clone(),
        }
    }

    pub fn map(self, change: impl Fn(i64) -> i64) -> Self {
        let entries = self.entries.into_iter();
        entries.map(|(total, ways)| (change(total), ways)).collect()
    }

    pub fn shifted(mut self, by: i64) -> Self {
        for entry in &mut self.entries {
            entry.0 += by;
        }
        self
    }

    pub fn negated(mut self) -> Self {
        self.entries.reverse();
        for entry in &mut self.entries {
            entry.0 = -entry.0;
        }
        self
    }

    /// Adds further ways to reach a total.
    pub fn include(&mut self, total: i64, ways: BigUint) {
        self.all += &ways;
        match self.entries.binary_search_by_key(&total, |entry| entry.0) {
            Ok(index) => self.entries[index].1 += ways,
            Err(index) => self.entries.insert(index, (total, ways)),
        }
    }
}
