//! Counts a stretch of a seed's rolls of any expression.

mod ahead;
mod handfuls;
mod planner;
mod pool;
mod program;
mod stock;
mod supply;

use std::ops::Range;

use self::handfuls::Handfuls;
use self::program::{Lane, Program};
use self::stock::Stocks;
pub use self::supply::BLOCK;
use super::experiment::Counts;
use super::roller::rules::{Record, RollEvent, RollingTable};
use super::seed::Seed;
use crate::notation::Expression;
use crate::stats::{Tally, Totals};

/// The rolls by which the effort of one is judged.
const SAMPLE: u64 = 8;
/// So many blocks are rolled in step.
const LANES: usize = 16;
/// So many of the lowest totals are counted without a search for their place.
const NEAR_TOTALS: usize = 4_096;

/// An expression that is ready to be rolled in bulk. Making one can take a few frames' time.
#[derive(Debug)]
pub struct AnyRoll {
    expression: Expression,
    totals: Totals,
    method: Method,
    effort: u64,
}

/// The fastest that fits. All give the same rolls.
#[derive(Debug)]
enum Method {
    Handfuls(Handfuls),
    Program(Program),
}

impl AnyRoll {
    /// `totals` must hold every total that can come up.
    pub fn new(expression: &Expression, totals: &Totals) -> Self {
        let (effort, method) = match Handfuls::of(expression) {
            Some(handfuls) => (handfuls.effort(), Method::Handfuls(handfuls)),
            None => {
                let plan = planner::plan(expression.root(), &Stocks::of(expression, Seed(0)));
                (effort(expression), Method::Program(plan))
            }
        };
        Self {
            expression: expression.clone(),
            totals: totals.clone(),
            method,
            effort,
        }
    }

    /// About how many nanoseconds a roll takes. It only decides how the work is cut up.
    pub fn effort(&self) -> u64 {
        self.effort
    }

    /// Tallies the rolls with these numbers.
    pub fn tally(&self, seed: Seed, rolls: Range<u64>) -> Counts {
        match &self.method {
            Method::Handfuls(handfuls) => self.tally_handfuls(handfuls, seed, rolls),
            Method::Program(plan) => self.tally_planned(plan, seed, rolls),
        }
    }

    fn tally_handfuls(&self, handfuls: &Handfuls, seed: Seed, rolls: Range<u64>) -> Counts {
        let mut tally = Counts::of(Tally::new(&self.totals));
        let target = self.expression.target();
        for (total, count) in handfuls.count(seed, rolls) {
            tally.totals.add(total, count);
            if target.is_some_and(|target| target.holds(total)) {
                tally.hits += count;
            }
        }
        tally
    }

    fn tally_planned(&self, plan: &Program, seed: Seed, rolls: Range<u64>) -> Counts {
        let mut tally = Counts::of(Tally::new(&self.totals));
        let lowest = self.totals.lowest();
        let mut near = vec![0; NEAR_TOTALS];
        let blocks = Vec::from_iter(supply::blocks(rolls));
        let new_lane = |_| Lane::new(Stocks::of(&self.expression, seed));
        let mut lanes = Vec::from_iter((0..blocks.len().min(LANES)).map(new_lane));
        // Only the first and the last block may be wanted in part.
        for blocks in blocks
            .chunk_by(|a, b| a.1 == b.1)
            .flat_map(|alike| alike.chunks(LANES))
        {
            let mut lanes = Vec::from_iter(&mut lanes[..blocks.len()]);
            for (lane, &(block, _)) in lanes.iter_mut().zip(blocks) {
                lane.table.draw.start_block(seed, block);
            }
            let wanted = &blocks[0].1;
            (0..wanted.start).for_each(|_| plan.roll(&mut lanes));
            lanes.iter_mut().for_each(|lane| lane.forget());
            wanted.clone().for_each(|_| plan.roll(&mut lanes));
            for lane in lanes {
                for &total in &lane.stack {
                    match near.get_mut((total - lowest) as usize) {
                        Some(count) => *count += 1,
                        None => tally.totals.add(total, 1),
                    }
                }
                tally.hits += lane.hits;
                lane.forget();
            }
        }
        for (total, count) in (lowest..).zip(near).filter(|&(_, count)| count > 0) {
            tally.totals.add(total, count);
        }
        tally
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
    let mut table = RollingTable::new(Stocks::of(expression, Seed(0)), EventCount(0));
    for _ in 0..SAMPLE {
        table.outcome(expression.root());
    }
    PER_EVENT * table.record.0 / SAMPLE
}

#[cfg(test)]
mod tests;
