//! Counts the ways to reach each total, a die at a time, in big integers.
//!
//! The counts are the coefficients of a polynomial, so adding a die multiplies by the die's own.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::keep_plain;
use super::sums::slide_window;
use crate::stats::distribution::Distribution;

/// The number of ways to reach each total from `low` upwards.
#[derive(Clone, Debug)]
pub struct Ways {
    low: i64,
    counts: Vec<BigUint>,
}

impl From<Ways> for Distribution {
    fn from(ways: Ways) -> Self {
        Self::new((ways.low..).zip(ways.counts))
    }
}

impl Ways {
    /// A total that is certain.
    pub fn constant(total: i64) -> Self {
        Self {
            low: total,
            counts: vec![1_u32.into()],
        }
    }

    /// The sum of the highest `kept` of `dice` dice.
    pub fn highest(dice: u32, kept: u32, faces: RangeInclusive<i64>) -> Self {
        let low = faces.start() * i64::from(kept);
        Self {
            low,
            counts: keep_plain::highest(dice, kept, faces.count()),
        }
    }

    /// The sum of the lowest `kept` of `dice` dice.
    pub fn lowest(dice: u32, kept: u32, faces: RangeInclusive<i64>) -> Self {
        let mut mirrored = Self::highest(dice, kept, faces);
        mirrored.counts.reverse();
        mirrored
    }

    pub fn negate(&mut self) {
        self.low = -(self.low + self.counts.len() as i64 - 1);
        self.counts.reverse();
    }

    pub fn add_die(&mut self, faces: RangeInclusive<i64>) {
        self.low += faces.start();
        slide_window(&mut self.counts, faces.count());
    }

    /// Adds a die that is rolled again on its highest face, `most_rolls` times in all at most.
    pub fn add_exploding_die(&mut self, faces: RangeInclusive<i64>, most_rolls: u32) {
        let (lowest, top, sides) = (*faces.start(), *faces.end() as usize, faces.count());
        let before = std::mem::take(&mut self.counts);
        let reach = top * most_rolls as usize;

        // j explosions move a total up by j * top and weigh sides^(most_rolls - 1 - j).
        // That geometric series gives each entry from the one `top` above it.
        let heaviest = (sides as u64).pow(most_rolls - 1);
        let mut exploded = vec![BigUint::ZERO; before.len() + reach - top];
        for index in (0..exploded.len()).rev() {
            let above = index + top;
            let mut ways = exploded.get(above).cloned().unwrap_or_default();
            if let Some(unexploded) = before.get(above) {
                ways -= unexploded * heaviest;
            }
            ways *= sides;
            if let Some(source) = above.checked_sub(reach) {
                ways += &before[source];
            }
            exploded[index] = ways;
        }

        // A chain ends on any lower face, or on the highest at its last allowed roll.
        slide_window(&mut exploded, sides - 1);
        exploded.push(BigUint::ZERO);
        for (ways, all_highest) in exploded.iter_mut().rev().zip(before.iter().rev()) {
            *ways += all_highest;
        }
        self.low += lowest;
        self.counts = exploded;
    }

    /// Adds an independent total. Both lists are packed into one integer each (Kronecker
    /// substitution), since one huge multiplication beats millions of small ones.
    pub fn add(&mut self, other: &Self) {
        let all_ways = |ways: &Self| ways.counts.iter().sum::<BigUint>();
        let slot = (all_ways(self) * all_ways(other)).bits().div_ceil(32) as usize;
        let pack = |counts: &[BigUint]| {
            let padded = counts.iter().flat_map(|count| {
                count
                    .iter_u32_digits()
                    .chain(std::iter::repeat(0))
                    .take(slot)
            });
            BigUint::new(padded.collect())
        };
        let product = pack(&self.counts) * pack(&other.counts);
        self.low += other.low;
        self.counts = product
            .to_u32_digits()
            .chunks(slot)
            .map(BigUint::from_slice)
            .collect();
    }
}
