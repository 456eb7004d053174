//! Sums or counts the kept dice of a pool of any like dice, whichever ranks are kept.
//!
//! The faces are gone through from one end. Row `a` holds the ways for `a` dice to show only the
//! faces passed so far, by what those of them score that are kept. A roll is settled at the face
//! of its last kept die: `a` dice lie before that face, enough lie on it, and the rest beyond.

use std::ops::Range;

use num_bigint::BigUint;
use num_traits::One;

use super::budget::{Budget, FILING, Work, multiplication, power_words, times, words};
use super::limbs::Limbs;
use super::ways::{Ways, gcd};
use crate::notation::rules::Reading;

/// What `Limbs::add_product` costs beyond the words that it multiplies.
const PRODUCT: u64 = 6;

/// Ways by the number of strides that a score lies from the first possible one.
type Row = Vec<Limbs>;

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
    pub fn new(die: &'a Ways, dice: usize, kept: Range<usize>, reading: Reading) -> Self {
        let entries = die.entries().iter();
        let mut scored: Vec<_> = entries
            .map(|(face, ways)| (reading.of([*face]), ways))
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
        let all_words = power_words(self.die.all(), self.dice as u64);
        let (mut per_stride, mut per_face) = (0_u64, 0_u64);
        for placed in 0..self.ranks.end as u64 {
            // The rows fill up as the faces go by, so on average their numbers are half grown.
            let row_words =
                (self.die.words() * placed).min(all_words * placed / self.dice as u64) / 2 + 1;
            let passing = placed * (row_words * self.die.words() + PRODUCT);
            let settling = row_words * all_words + PRODUCT;
            let kept = self.kept_among(placed as usize) as u64;
            per_stride = per_stride.saturating_add(times([kept, passing + settling]));
            per_face =
                per_face.saturating_add(passing + 6 * multiplication(all_words, self.die.words()));
        }
        let mut reach = 0;
        let mut steps = 0_u64;
        for (strides, _) in &self.faces {
            reach = reach.max(*strides as u64);
            steps = steps.saturating_add(times([reach, per_stride]));
        }
        per_face = per_face.saturating_add(4 * multiplication(all_words, all_words) + FILING);
        steps.saturating_add(times([per_face, self.die.count()]))
    }

    pub fn solve(&self, budget: &mut Budget) -> Work<Ways> {
        budget.spend(self.steps())?;
        let all = self.die.all().pow(self.dice as u32);
        let reach = self.faces.iter().map(|face| face.0).fold(0, usize::max);
        let totals = (self.ranks.len() * reach + 1) as u64;
        budget.fit_table(totals, words(&all))?;
        budget.fit_table(totals * self.ranks.len() as u64 / 2, words(&all) / 2)?;

        let mut rows = vec![Row::new(); self.ranks.end];
        rows[0].push(Limbs::from(&BigUint::one()));
        let mut settled = Row::new();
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
        let first = self.origin * self.ranks.len() as i64;
        let totals = (0..).map(|strides| first + strides * self.stride);
        Ok(totals.zip(settled.into_iter().map(BigUint::from)).collect())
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

fn add_scaled(sum: &mut Row, row: &Row, factor: &Limbs, shift: usize) {
    if row.is_empty() {
        return;
    }
    if sum.len() < shift + row.len() {
        sum.resize(shift + row.len(), Limbs::default());
    }
    for (total, ways) in sum[shift..].iter_mut().zip(row) {
        total.add_product(ways, factor);
    }
}

fn binomial(all: usize, chosen: usize) -> BigUint {
    (1..=chosen).fold(BigUint::one(), |ways, next| ways * (all + 1 - next) / next)
}
