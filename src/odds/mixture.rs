//! Puts together the odds of cases that exclude each other, such as the branches of an `if`.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use num_traits::Zero;

use super::budget::{Budget, FILING, Work, multiplication, table_size, words};
use super::ways::Ways;

#[derive(Debug, Default)]
pub struct Mixture {
    /// The cases are added up apart for each denominator, and brought to a common one at the end.
    by_denominator: BTreeMap<BigUint, BTreeMap<i64, BigUint>>,
    size: u64,
}

impl Mixture {
    /// Adds a case that comes up in `weight` ways.
    pub fn add(&mut self, weight: &BigUint, case: &Ways, budget: &mut Budget) -> Work<()> {
        let each = multiplication(words(weight), case.words()) + FILING;
        budget.spend((case.count() + 1) * each)?;
        budget.fit_table(case.count(), words(weight) + case.words())?;
        let counts = self.by_denominator.entry(case.all().clone()).or_default();
        let before = counts.len();
        for (total, ways) in case.entries() {
            *counts.entry(*total).or_default() += weight * ways;
        }
        let added = table_size((counts.len() - before) as u64, words(weight) + case.words());
        self.size += added;
        budget.held += added;
        budget.fit(self.size)
    }

    pub fn finish(self, budget: &mut Budget) -> Work<Ways> {
        let mut common = BigUint::from(1_u32);
        for denominator in self.by_denominator.keys() {
            common *= denominator / common_factor(&common, denominator, budget)?;
        }
        let mut mixed: BTreeMap<i64, BigUint> = BTreeMap::new();
        for (denominator, counts) in self.by_denominator {
            let scale = &common / denominator;
            let longest = counts.values().map(words).fold(1, u64::max);
            let entries = counts.len() as u64;
            budget.spend(entries * (multiplication(longest, words(&scale)) + FILING))?;
            budget.fit_table(entries.max(mixed.len() as u64), longest + words(&scale))?;
            for (total, ways) in counts {
                *mixed.entry(total).or_default() += ways * &scale;
            }
        }
        Ok(mixed.into())
    }
}

fn common_factor(first: &BigUint, second: &BigUint, budget: &mut Budget) -> Work<BigUint> {
    let mut dividend = first.clone();
    let mut divisor = second.clone();
    while !divisor.is_zero() {
        let quotient_words = words(&dividend).saturating_sub(words(&divisor)) + 1;
        budget.spend(2 * (FILING + words(&divisor) * (quotient_words + 2)))?;
        dividend %= &divisor;
        std::mem::swap(&mut dividend, &mut divisor);
    }
    Ok(dividend)
}
