//! An operator between two independent rolls.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use super::budget::{Budget, FILING, Work, addition, multiplication, times};
use super::running::accumulate;
use super::ways::Ways;
use crate::notation::{Binary, Comparison};
use crate::stats::Relation;

pub fn apply(operator: Binary, left: Ways, right: Ways, budget: &mut Budget) -> Work<Ways> {
    match operator {
        Binary::Compare(comparison) => {
            let holding = meeting(&left, comparison, &right, budget)?;
            let holding = holding.into_iter().map(|(_, ways)| ways).sum();
            Ok(Ways::truth(holding, left.all() * right.all()))
        }
        Binary::And | Binary::Or => {
            let [left, right] =
                [left, right].map(|side| Ways::truth(side.holding(), side.all().clone()));
            every_pair(operator, &left, &right, budget)
        }
        Binary::Max => higher(&left, &right, budget),
        Binary::Min => Ok(higher(&left.negated(), &right.negated(), budget)?.negated()),
        _ => every_pair(operator, &left, &right, budget),
    }
}

pub fn every_pair_steps(left: &Ways, right: &Ways) -> u64 {
    let each = multiplication(left.words(), right.words()) + FILING;
    times([left.count(), right.count(), each])
}

pub fn every_pair(operator: Binary, left: &Ways, right: &Ways, budget: &mut Budget) -> Work<Ways> {
    budget.spend(every_pair_steps(left, right))?;
    let mut counts: BTreeMap<i64, BigUint> = BTreeMap::new();
    for (first, first_ways) in left.entries() {
        for (second, second_ways) in right.entries() {
            *counts.entry(operator.apply(*first, *second)).or_default() += first_ways * second_ways;
            budget.fit_table(counts.len() as u64, left.words() + right.words())?;
        }
        budget.go_on()?;
    }
    Ok(counts.into())
}

/// For each total of `left`, the ways of both rolls in which it comes up and compares so.
pub fn meeting(
    left: &Ways,
    comparison: Comparison,
    right: &Ways,
    budget: &mut Budget,
) -> Work<Vec<(i64, BigUint)>> {
    budget.spend(left.count() * multiplication(left.words(), right.words()))?;
    budget.spend(right.count() * (addition(right.words()) + FILING))?;
    budget.fit_table(left.count(), left.words() + right.words())?;
    let mut below = vec![BigUint::ZERO];
    below.extend(right.entries().iter().map(|(_, ways)| ways.clone()));
    accumulate(&mut below);
    let ways_below = |limit| &below[right.entries().partition_point(|entry| entry.0 < limit)];
    let met = left.entries().iter().map(|(total, ways)| {
        // `total` is above whatever is at most `total - 1`.
        let test = comparison.against(0);
        let mirrored = total - test.number;
        let others = match test.relation {
            Relation::AtLeast => ways_below(mirrored + 1).clone(),
            Relation::AtMost => right.all() - ways_below(mirrored),
            Relation::Exactly => ways_below(mirrored + 1) - ways_below(mirrored),
        };
        (*total, ways * others)
    });
    Ok(met.collect())
}

fn higher(left: &Ways, right: &Ways, budget: &mut Budget) -> Work<Ways> {
    let left_wins = meeting(left, Comparison::AtLeast, right, budget)?;
    let right_wins = meeting(right, Comparison::Above, left, budget)?;
    Ok(left_wins.into_iter().chain(right_wins).collect())
}
