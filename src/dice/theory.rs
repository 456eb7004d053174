//! Works out the exact odds of an expression.

use thiserror::Error;

use super::expression::{Dice, End, Expression, Kind, Rule, Term};
use crate::stats::odds::Odds;
use crate::stats::ways::Ways;
use crate::text::grouped;

/// Pools are combined by multiplying integers of about totals × digits digits,
/// and this many take a few seconds.
const MOST_POOL_DIGITS: u64 = 12_000_000;

#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error(
    "those keep or drop pools together need {} digits of counts, and the limit is {}; use fewer or smaller pools",
    grouped(.0),
    grouped(MOST_POOL_DIGITS)
)]
pub struct TooHeavy(u64);

/// An expression whose odds can be had in a few seconds at most.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solvable(Expression);

impl TryFrom<Expression> for Solvable {
    type Error = TooHeavy;

    fn try_from(expression: Expression) -> Result<Self, TooHeavy> {
        let pools = || expression.dice().filter(|dice| dice.kept().is_some());
        let totals: u64 = pools().map(Dice::span).sum();
        let digits: f64 = pools().map(|pool| f64::from(pool.count) * (pool.kind.sides() as f64).log10()).sum();
        match totals * digits.ceil() as u64 {
            needed if needed > MOST_POOL_DIGITS => Err(TooHeavy(needed)),
            _ => Ok(Self(expression)),
        }
    }
}

impl Solvable {
    /// Something to show before anything is typed.
    pub fn two_d6() -> Self {
        let dice = Dice { subtracted: false, count: 2, kind: Kind::Numbered(6), rule: Rule::Sum };
        Self(Expression { text: "2d6".to_owned(), terms: vec![Term::Dice(dice)], comparison: None })
    }

    pub fn expression(&self) -> &Expression {
        &self.0
    }

    /// Whether the odds take well under a frame to work out.
    pub fn is_instant(&self) -> bool {
        let totals: u64 = self.0.dice().map(|dice| dice.span() + dice.kind.sides()).sum();
        let dice: u64 = self.0.dice().map(|dice| u64::from(dice.count)).sum();
        totals * dice <= 5_000
    }

    pub fn solve(&self) -> Odds {
        let mut ways = Ways::constant(self.0.modifier());
        // Pools first, while the counts they multiply are small. Then narrow dice before
        // wide ones, since each die costs a pass over all totals so far.
        let mut groups: Vec<&Dice> = self.0.dice().collect();
        groups.sort_by_key(|dice| (dice.kept().is_none(), dice.span() / u64::from(dice.count)));
        for dice in groups {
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
