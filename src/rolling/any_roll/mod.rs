//! Counts a stretch of a seed's rolls of any expression.

mod ahead;
mod handfuls;
mod plan;
mod supply;

use std::ops::Range;

use self::handfuls::Handfuls;
use self::plan::{Bench, Plan};
pub use self::supply::BLOCK;
use self::supply::Supplies;
use super::experiment::Counts;
use super::roller::rules::{Outcome, Record, RollEvent, RollingTable, Unrecorded};
use super::seed::Seed;
use crate::notation::rules::Comparison;
use crate::notation::tree::{Expression, Form, Outermost};
use crate::stats::tally::Tally;
use crate::stats::totals::Totals;

/// The rolls by which the effort of one is judged.
const SAMPLE: u64 = 8;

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
    Total(Box<Plan>),
    Comparison(Box<[Plan; 2]>, Comparison),
    /// For a question whose total and answer hang together in some other way.
    ByTheRules,
}

impl AnyRoll {
    /// `totals` must hold every total that can come up.
    pub fn new(expression: &Expression, totals: &Totals) -> Self {
        let plan = |node| Plan::of(node, &Supplies::of(expression, Seed(0)));
        let root = expression.root();
        let method = match (Handfuls::of(expression), root.outermost()) {
            (Some(handfuls), _) => Method::Handfuls(handfuls),
            (None, Outermost::Total(_)) => Method::Total(Box::new(plan(root))),
            (None, Outermost::Comparison(left, comparison, right))
                if !matches!(root.form, Form::Let { .. }) =>
            {
                Method::Comparison(Box::new([plan(left), plan(right)]), comparison)
            }
            (None, _) => Method::ByTheRules,
        };
        let effort = match &method {
            Method::Handfuls(handfuls) => handfuls.effort(),
            _ => effort(expression),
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
            Method::Total(plan) => self.tally_each(seed, rolls, |bench| Outcome {
                total: plan.roll(bench),
                success: None,
            }),
            Method::Comparison(sides, comparison) => self.tally_each(seed, rolls, |bench| {
                let total = sides[0].roll(bench);
                Outcome {
                    total,
                    success: Some(comparison.holds(total, sides[1].roll(bench))),
                }
            }),
            Method::ByTheRules => self.tally_by_the_rules(seed, rolls),
        }
    }

    fn tally_handfuls(&self, handfuls: &Handfuls, seed: Seed, rolls: Range<u64>) -> Counts {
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

    fn tally_by_the_rules(&self, seed: Seed, rolls: Range<u64>) -> Counts {
        self.tally_each(seed, rolls, |bench| {
            bench.table.outcome(self.expression.root())
        })
    }

    fn tally_each(
        &self,
        seed: Seed,
        rolls: Range<u64>,
        roll_one: impl Fn(&mut Bench) -> Outcome,
    ) -> Counts {
        let mut tally = self.empty_tally();
        let table = RollingTable::new(Supplies::of(&self.expression, seed), Unrecorded);
        let mut bench = Bench {
            table,
            dice: Vec::new(),
        };
        for (block, wanted) in supply::blocks(rolls) {
            bench.table.draw.start_block(seed, block);
            for roll in 0..wanted.end {
                let outcome = roll_one(&mut bench);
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
