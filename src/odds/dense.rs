//! The ways to reach each total without gaps, to which a plain die is added in one pass.
//!
//! The counts are the coefficients of a polynomial, so adding a die multiplies by the die's own.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::running::slide_window;
use super::ways::Ways;

/// The number of ways to reach each total from `low` upwards.
#[derive(Clone, Debug)]
pub struct Dense {
    pub low: i64,
    pub counts: Vec<BigUint>,
}

impl From<Ways> for Dense {
    fn from(ways: Ways) -> Self {
        let low = ways.lowest();
        let mut counts = vec![BigUint::ZERO; ways.span() as usize + 1];
        for (total, count) in ways.into_entries() {
            counts[(total - low) as usize] = count;
        }
        Self { low, counts }
    }
}

impl Dense {
    /// `all` is the sum of the counts.
    pub fn into_ways(self, all: BigUint) -> Ways {
        Ways::from_sorted((self.low..).zip(self.counts), all)
    }

    pub fn add_die(&mut self, faces: RangeInclusive<i64>) {
        self.low += faces.start();
        slide_window(&mut self.counts, faces.count());
    }

    /// Adds a die that is rolled again on its highest face, `most_rolls` times in all at most.
    pub fn add_exploding_die(&mut self, faces: RangeInclusive<i64>, most_rolls: u32) {
        let lowest = *faces.start();
        let top = *faces.end() as usize;
        let sides = faces.count();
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
}
