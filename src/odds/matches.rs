//! The most dice alike in a pool of like dice: for each `most`, the rolls with no more than that.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use num_traits::{One, Zero};

use super::budget::{Budget, Work, multiplication, power_words, times};
use super::ways::Ways;

pub fn most_alike(die: &Ways, dice: usize, budget: &mut Budget) -> Work<Ways> {
    let mut faces_by_weight: BTreeMap<&BigUint, usize> = BTreeMap::new();
    for (_, weight) in die.entries() {
        *faces_by_weight.entry(weight).or_default() += 1;
    }
    let fewest = dice.div_ceil(die.count() as usize);
    let all_words = power_words(die.all(), dice as u64);
    budget.fit_table(4 * dice as u64, all_words)?;
    let mut products = 0_u64;
    for most in fewest..=dice {
        for &faces in faces_by_weight.values() {
            products += (dice * (faces.min(dice / (most + 1)) / 2 + 3)) as u64;
        }
        let joins = faces_by_weight.len().saturating_sub(2) as u64;
        products = products.saturating_add(times([joins, dice as u64, dice as u64]));
        budget.foresee(products)?;
    }
    budget.spend(times([
        products,
        2 * multiplication(all_words / 2 + 1, all_words / 4 + 1),
    ]))?;

    let mut counts = Vec::new();
    let mut with_fewer = BigUint::ZERO;
    for most in fewest..=dice {
        let mut groups = faces_by_weight
            .iter()
            .map(|(weight, &faces)| weighed(within(most, faces, dice), weight));
        let mut joined = groups.next().unwrap_or_default();
        while let Some(group) = groups.next() {
            // Of the last join, only the whole pool is wanted.
            let first = if groups.len() == 0 { dice } else { 0 };
            joined = (first..=dice)
                .map(|size| shuffled(&joined, &group, size))
                .collect();
            budget.go_on()?;
        }
        let at_most = joined.pop().unwrap_or_default();
        counts.push((most as i64, &at_most - with_fewer));
        with_fewer = at_most;
        budget.go_on()?;
    }
    Ok(Ways::from_sorted(counts, with_fewer))
}

/// For each number of dice up to `dice`, the rolls of so many plain faces with `most` alike at most.
///
/// One more die spoils a roll only if just `most` of the others show its face, and the rest of
/// them are then such a roll of one face fewer.
fn within(most: usize, faces: usize, dice: usize) -> Vec<BigUint> {
    let mut of_one_face_fewer: Vec<BigUint> = Vec::new();
    for spent in (0..=faces.min(dice / (most + 1))).rev() {
        let mut rolls = vec![BigUint::one()];
        let mut placings = BigUint::one();
        for size in 0..dice - spent * (most + 1) {
            let mut unspoiled = rolls[size].clone();
            if size >= most && spent < faces {
                unspoiled -= &placings * &of_one_face_fewer[size - most];
                placings = placings * (size + 1) / (size + 1 - most);
            }
            rolls.push(unspoiled * (faces - spent));
        }
        of_one_face_fewer = rolls;
    }
    of_one_face_fewer
}

fn weighed(mut rolls: Vec<BigUint>, weight: &BigUint) -> Vec<BigUint> {
    if !weight.is_one() {
        let mut power = BigUint::one();
        for ways in &mut rolls {
            *ways *= &power;
            power *= weight;
        }
    }
    rolls
}

/// The rolls of `size` dice, each of which shows a face of the first group or of the second.
fn shuffled(first: &[BigUint], second: &[BigUint], size: usize) -> BigUint {
    let mut sum = BigUint::ZERO;
    let mut placings = BigUint::one();
    for in_first in 0..=size {
        if !first[in_first].is_zero() && !second[size - in_first].is_zero() {
            sum += &placings * &first[in_first] * &second[size - in_first];
        }
        placings = placings * (size - in_first) / (in_first + 1);
    }
    sum
}
