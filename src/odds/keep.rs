//! Sums or counts the kept dice of a pool of any like dice, whichever ranks are kept.
//!
//! The faces are gone through from one end, and a roll is settled at the face of its last kept
//! die: `a` dice lie before that face, enough lie on it, and the rest beyond. What those `a` score
//! is the `a`th power of the polynomial of the faces passed so far. With many faces the powers are
//! carried from one face to the next; with few, it is cheaper to start afresh at each.

use std::ops::Range;

use num_bigint::BigUint;
use num_integer::gcd;
use num_traits::{One, Zero};

use super::budget::{Budget, Work, multiplication, power_words, times, words};
use super::limbs::Limbs;
use super::ways::Ways;
use crate::notation::Scoring;

/// What `Limbs::add_product` costs beyond the words that it multiplies.
const PRODUCT: u64 = 10;

/// Ways by the number of strides that a score lies from the first possible one.
type Power = Vec<Limbs>;

#[derive(Debug)]
pub struct Keeping<'a> {
    die: &'a Ways,
    dice: usize,
    /// Counted from the end that the faces start at.
    ranks: Range<usize>,
    /// The strides that each scores, and its weight.
    faces: Vec<(usize, &'a BigUint)>,
    /// One die scores `origin + stride * strides`.
    origin: i64,
    stride: i64,
}

impl<'a> Keeping<'a> {
    /// `kept` counts from the lowest die, and is not empty. The reading is additive.
    pub fn new(die: &'a Ways, dice: usize, kept: Range<usize>, scoring: Scoring) -> Self {
        let entries = die.entries().iter();
        let mut scored: Vec<_> = entries
            .map(|(face, ways)| (scoring.of([*face]), ways))
            .collect();
        let mut ranks = kept.clone();
        if dice - kept.start < kept.end {
            scored.reverse();
            ranks = dice - kept.end..dice - kept.start;
        }
        // The first face has the highest score or the lowest, so the others lie on one side of it.
        let origin = scored[0].0;
        let distances = scored.iter().map(|(score, _)| score.abs_diff(origin));
        let stride = distances.fold(0, gcd).max(1) as i64;
        let falls = scored.iter().any(|(score, _)| *score < origin);
        let stride = if falls { -stride } else { stride };
        let faces = scored
            .into_iter()
            .map(|(score, ways)| (((score - origin) / stride) as usize, ways));
        Self {
            die,
            dice,
            ranks,
            faces: faces.collect(),
            origin,
            stride,
        }
    }

    pub fn steps(&self) -> u64 {
        self.carrying_steps().min(self.afresh_steps())
    }

    /// How far the scores of the faces reach, up to each of them.
    fn reaches(&self) -> impl Iterator<Item = u64> {
        self.faces.iter().scan(0, |reach, &(strides, _)| {
            *reach = strides.max(*reach);
            Some(*reach as u64)
        })
    }

    fn settling_steps(&self, all_words: u64) -> u64 {
        let each = 6 * multiplication(all_words, self.die.words());
        let per_face = self.ranks.end as u64 * each + 4 * multiplication(all_words, all_words);
        times([per_face, self.die.count()])
    }

    fn afresh_steps(&self) -> u64 {
        // A plain power cannot tell which of the dice before a face are the ones to drop.
        if self.ranks.start > 0 {
            return u64::MAX;
        }
        let all_words = power_words(self.die.all(), self.dice as u64);
        let dice = self.ranks.end as u64;
        let kept = self.ranks.len() as u64;
        let per_slot = 3 * (all_words + 1) * self.die.words() / 2;
        let steps = self
            .reaches()
            .zip(1..)
            .map(|(reach, passed)| times([passed, dice, kept * reach / 2 + 1, per_slot]));
        steps.fold(self.settling_steps(all_words), u64::saturating_add)
    }

    fn carrying_steps(&self) -> u64 {
        let all_words = power_words(self.die.all(), self.dice as u64);
        let mut per_stride = 0_u64;
        let mut per_face = 0_u64;
        for placed in 0..self.ranks.end as u64 {
            // The rows fill up as the faces go by, so on average their numbers are half grown.
            let row_words = all_words * placed / self.dice as u64 / 2 + 1;
            let passing = placed * (row_words * self.die.words() + PRODUCT);
            let settling = row_words * all_words + PRODUCT;
            let kept = self.kept_among(placed as usize) as u64;
            per_stride = per_stride.saturating_add(times([kept, passing + settling]));
            per_face = per_face.saturating_add(passing);
        }
        let steps = self
            .reaches()
            .map(|reach| times([reach, per_stride]).saturating_add(per_face));
        steps.fold(self.settling_steps(all_words), u64::saturating_add)
    }

    pub fn solve(&self, budget: &mut Budget) -> Work<Ways> {
        budget.spend(self.steps())?;
        let all_words = words(&self.die.all().pow(self.dice as u32));
        let kept = self.ranks.len() as u64;
        let totals = kept * self.reaches().last().unwrap_or(0) + 1;
        budget.fit_table(totals, all_words)?;
        let counts = if self.afresh_steps() < self.carrying_steps() {
            self.afresh(all_words as usize, budget)?
        } else {
            budget.fit_table(totals * kept / 2, all_words / 2)?;
            self.carrying(budget)?
        };
        let first = self.origin * kept as i64;
        let totals = (0..).map(|strides| first + strides * self.stride);
        Ok(totals.zip(counts).collect())
    }

    /// By Horner's rule at each face. A polynomial is one number, with `slot` words for each count.
    fn afresh(&self, slot: usize, budget: &Budget) -> Work<Vec<BigUint>> {
        let one = Limbs::from(&BigUint::one());
        let mut settled = Limbs::default();
        let mut passed: Vec<(usize, Limbs)> = Vec::new();
        let mut beyond = self.die.all().clone();
        for &(strides, weight) in &self.faces {
            beyond -= weight;
            let mut sum = Limbs::default();
            for (placed, ways) in self.settling(weight, &beyond) {
                let of_more_dice = std::mem::take(&mut sum);
                for (earlier, earlier_weight) in &passed {
                    sum.add_product(earlier * slot, &of_more_dice, earlier_weight);
                }
                let on_this_face = self.ranks.len() - self.kept_among(placed);
                sum.add_product(on_this_face * strides * slot, &(&ways).into(), &one);
                budget.go_on()?;
            }
            settled.add_product(0, &sum, &one);
            passed.push((strides, weight.into()));
        }
        Ok(settled.slots(slot).collect())
    }

    /// Row `a` holds the `a`th power.
    fn carrying(&self, budget: &Budget) -> Work<Vec<BigUint>> {
        let mut rows = vec![Power::new(); self.ranks.end];
        rows[0].push(Limbs::from(&BigUint::one()));
        let mut settled = Power::new();
        let mut beyond = self.die.all().clone();
        for &(strides, weight) in &self.faces {
            beyond -= weight;
            for (placed, ways) in self.settling(weight, &beyond) {
                let on_this_face = self.ranks.len() - self.kept_among(placed);
                add_scaled(
                    &mut settled,
                    &rows[placed],
                    &(&ways).into(),
                    on_this_face * strides,
                );
                budget.go_on()?;
            }
            if beyond.is_zero() {
                break;
            }
            // As in Pascal's triangle, these passes put in the binomials.
            let weight = Limbs::from(weight);
            for pass in 1..rows.len() {
                for placed in (pass..rows.len()).rev() {
                    let (fewer, more) = rows.split_at_mut(placed);
                    let shift = if placed > self.ranks.start {
                        strides
                    } else {
                        0
                    };
                    add_scaled(&mut more[0], &fewer[placed - 1], &weight, shift);
                }
                budget.go_on()?;
            }
        }
        Ok(settled.into_iter().map(BigUint::from).collect())
    }

    fn kept_among(&self, first_dice: usize) -> usize {
        first_dice.saturating_sub(self.ranks.start)
    }

    /// For each number of dice before a face, the ways to choose them and to roll the others
    /// so that no kept die lies beyond that face.
    fn settling(&self, weight: &BigUint, beyond: &BigUint) -> Vec<(usize, BigUint)> {
        let spare = self.dice - self.ranks.end;
        let either = weight + beyond;
        let mut allowed = either.pow(spare as u32);
        // The allowed rolls that one more die beyond the face would spoil.
        let mut spoiled = beyond.pow(spare as u32 + 1);
        let mut choices = binomial(self.dice, self.ranks.end);
        let mut found = Vec::new();
        for placed in (0..self.ranks.end).rev() {
            let others = self.dice - placed;
            allowed = allowed * &either - &spoiled;
            spoiled = spoiled * weight * others / (others - spare);
            choices = choices * (placed + 1) / others;
            found.push((placed, &allowed * &choices));
        }
        found
    }
}

fn add_scaled(sum: &mut Power, row: &Power, factor: &Limbs, shift: usize) {
    if row.is_empty() {
        return;
    }
    if sum.len() < shift + row.len() {
        sum.resize(shift + row.len(), Limbs::default());
    }
    for (total, ways) in sum[shift..].iter_mut().zip(row) {
        total.add_product(0, ways, factor);
    }
}

fn binomial(all: usize, chosen: usize) -> BigUint {
    (1..=chosen).fold(BigUint::one(), |ways, next| ways * (all + 1 - next) / next)
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use super::*;
    use crate::notation::Test;
    use crate::odds::hands::{Hands, Need};

    #[test]
    fn both_ways_agree_with_the_sorted_rolls_for_all_ranks() {
        let never = AtomicBool::new(false);
        let budget = &mut Budget::new(u64::MAX, &never);
        let weights = [(-3, 2), (1, u64::MAX), (3, 1), (9, 5)];
        let die: Ways = weights
            .into_iter()
            .map(|(face, ways)| (face, ways.into()))
            .collect();
        let hands = Hands::from(&die)
            .repeated(5, Need::EveryDie, budget)
            .unwrap();
        for kept in (0..5).flat_map(|start| (start + 1..=5).map(move |end| start..end)) {
            for scoring in [
                Scoring::Sum,
                Scoring::Count(Test::exactly(3)),
                Scoring::Count(Test::exactly(9)),
            ] {
                let read = |hand: &[i64]| scoring.of(hand[kept.clone()].iter().copied());
                let expected: Ways = hands
                    .iter()
                    .map(|(hand, ways)| (read(hand), ways.clone()))
                    .collect();
                let keeping = Keeping::new(&die, 5, kept.clone(), scoring);
                assert_eq!(
                    keeping.solve(budget).unwrap().entries(),
                    expected.entries(),
                    "{kept:?}"
                );
                if keeping.ranks.start == 0 {
                    assert_eq!(
                        keeping.afresh(6, budget),
                        keeping.carrying(budget),
                        "{kept:?}"
                    );
                }
            }
        }
    }
}
