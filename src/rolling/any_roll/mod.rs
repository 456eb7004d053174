//! Counts a stretch of a seed's rolls of any expression.

mod handfuls;
mod supply;

use std::ops::Range;

use self::handfuls::Handfuls;
pub use self::supply::BLOCK;
use self::supply::Supplies;
use super::experiment::Counts;
use super::roller::rules::{Record, RollEvent, RollingTable, Unrecorded};
use super::seed::Seed;
use crate::notation::tree::Expression;
use crate::stats::tally::Tally;
use crate::stats::totals::Totals;

/// The rolls by which the effort of one is judged.
const SAMPLE: u64 = 8;

/// An expression that is ready to be rolled in bulk. Making one can take a few frames' time.
#[derive(Debug)]
pub struct AnyRoll {
    expression: Expression,
    totals: Totals,
    handfuls: Option<Handfuls>,
    effort: u64,
}

impl AnyRoll {
    /// `totals` must hold every total that can come up.
    pub fn new(expression: &Expression, totals: &Totals) -> Self {
        let handfuls = Handfuls::of(expression);
        Self {
            effort: handfuls
                .as_ref()
                .map_or_else(|| effort(expression), Handfuls::effort),
            expression: expression.clone(),
            totals: totals.clone(),
            handfuls,
        }
    }

    /// About how many nanoseconds a roll takes. It only decides how the work is cut up.
    pub fn effort(&self) -> u64 {
        self.effort
    }

    /// Tallies the rolls with these numbers.
    pub fn tally(&self, seed: Seed, rolls: Range<u64>) -> Counts {
        let Some(handfuls) = &self.handfuls else {
            return self.tally_die_by_die(seed, rolls);
        };
        let mut tally = self.empty_tally();
        let target = self.expression.target();
        for (total, count) in handfuls.count(seed, rolls) {
            tally.totals.add(total, count);
            if target.is_some_and(|target| target.holds(total)) {
                tally.hits += count;
            }
        }
        tally
    }

    fn tally_die_by_die(&self, seed: Seed, rolls: Range<u64>) -> Counts {
        let mut tally = self.empty_tally();
        let mut table = RollingTable::new(Supplies::of(&self.expression, seed), Unrecorded);
        for (block, wanted) in supply::blocks(rolls) {
            table.draw.start_block(seed, block);
            for roll in 0..wanted.end {
                let outcome = table.outcome(self.expression.root());
                if roll >= wanted.start {
                    tally.totals.add(outcome.total, 1);
                    tally.hits += u64::from(outcome.success == Some(true));
                }
            }
        }
        tally
    }

    fn empty_tally(&self) -> Counts {
        Counts {
            totals: Tally::new(&self.totals),
            hits: 0,
            pairs: None,
        }
    }
}

struct EventCount(u64);

impl Record for EventCount {
    fn note(&mut self, _: RollEvent) {
        self.0 += 1;
    }
}

fn effort(expression: &Expression) -> u64 {
    const PER_EVENT: u64 = 5;
    let mut table = RollingTable::new(Supplies::of(expression, Seed(0)), EventCount(0));
    for _ in 0..SAMPLE {
        table.outcome(expression.root());
    }
    PER_EVENT * table.record.0 / SAMPLE
}

#[cfg(test)]
mod tests;
