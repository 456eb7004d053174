//! Works out the exact odds of an expression.

mod keep_plain;
mod sums;
mod ways;

use thiserror::Error;

use crate::notation::tree::{Dice, End, Expression, Kind, Rule, Term};
use crate::odds::ways::Ways;
use crate::stats::distribution::Distribution;

/// With the printing, this comes to under five seconds. A later release may only raise it.
const MOST_WORK: f64 = 3.5e9;
/// Well under a frame.
const INSTANT_WORK: f64 = 2e6;

#[derive(Clone, Debug, Error, PartialEq)]
#[error(
    "the limit is about 5 seconds of work, and this needs {0:.1} times that; use fewer exploding dice or pools"
)]
pub struct TooHeavy(f64);

/// The sum of plain dice.
pub fn of_dice(dice: u32, sides: u32) -> Distribution {
    let mut ways = Ways::constant(0);
    for _ in 0..dice {
        ways.add_die(1..=i64::from(sides));
    }
    ways.into()
}

/// An expression whose odds can be had in a few seconds at most.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solvable(Expression);

impl TryFrom<Expression> for Solvable {
    type Error = TooHeavy;

    fn try_from(expression: Expression) -> Result<Self, TooHeavy> {
        match work(&expression) / MOST_WORK {
            load if load > 1.0 => Err(TooHeavy(load.max(1.1))),
            _ => Ok(Self(expression)),
        }
    }
}

impl Solvable {
    /// Something to show before anything is typed.
    pub fn two_d6() -> Self {
        let dice = Dice {
            subtracted: false,
            count: 2,
            kind: Kind::Numbered(6),
            rule: Rule::Sum,
        };
        Self(Expression {
            text: "2d6".to_owned(),
            terms: vec![Term::Dice(dice)],
            comparison: None,
        })
    }

    pub fn expression(&self) -> &Expression {
        &self.0
    }

    pub fn is_instant(&self) -> bool {
        work(&self.0) <= INSTANT_WORK
    }

    pub fn solve(&self) -> Distribution {
        let mut ways = Ways::constant(self.0.modifier());
        for dice in cheapest_order(&self.0) {
            // x - y is -(-x + y).
            if dice.subtracted {
                ways.negate();
            }
            add(&mut ways, dice);
            if dice.subtracted {
                ways.negate();
            }
        }
        ways.into()
    }
}

/// Pools first, while the counts they multiply are small. Then narrow dice before wide
/// ones, since each die costs a pass over all totals so far.
fn cheapest_order(expression: &Expression) -> Vec<&Dice> {
    let mut groups: Vec<&Dice> = expression.dice().collect();
    groups.sort_by_key(|dice| (dice.kept().is_none(), dice.span() / u64::from(dice.count)));
    groups
}

/// Roughly the nanoseconds that solving takes, from the expression alone, so that every
/// machine refuses the same ones. The factors are fitted to the odds benchmark.
fn work(expression: &Expression) -> f64 {
    /// What touching a big integer costs beyond its length, in 64-bit words.
    const OVERHEAD: f64 = 12.0;
    /// Toom-3 multiplication takes the length to this power.
    const TOOM: f64 = 1.465;
    let (mut totals, mut words, mut work) = (1.0_f64, 0.0, 0.0);
    for dice in cheapest_order(expression) {
        let (count, sides, span) = (
            f64::from(dice.count),
            dice.kind.sides() as f64,
            dice.span() as f64,
        );
        let words_per_die = f64::from(dice.most_rolls()) * sides.log2() / 64.0;
        if let Some((_, kept)) = dice.kept() {
            words += count * words_per_die;
            let shorter = totals.min(span + 1.0);
            totals += span;
            work += 150.0 * sides * f64::from(kept) * count
                + 13.0 * totals / shorter * (shorter * words).powf(TOOM);
            continue;
        }
        for _ in 0..dice.count {
            (totals, words) = (totals + span / count, words + words_per_die);
            work += totals
                * (words + OVERHEAD)
                * if dice.rule == Rule::Explode {
                    18.0
                } else {
                    2.0
                };
        }
    }
    work + 60.0 * totals * (words + OVERHEAD)
}

fn add(ways: &mut Ways, dice: &Dice) {
    let faces = dice.kind.faces();
    match dice.kept() {
        Some((End::Highest, kept)) => ways.add(&Ways::highest(dice.count, kept, faces)),
        Some((End::Lowest, kept)) => ways.add(&Ways::lowest(dice.count, kept, faces)),
        None if dice.rule == Rule::Explode => {
            (0..dice.count).for_each(|_| ways.add_exploding_die(faces.clone(), dice.most_rolls()));
        }
        None => (0..dice.count).for_each(|_| ways.add_die(faces.clone())),
    }
}

#[cfg(test)]
mod tests;
