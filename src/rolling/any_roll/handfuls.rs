//! A faster way to the same totals, for a sum of pools that always take the same number of dice.
//!
//! The dice are drawn a handful at a time, and what each handful adds is looked up. The rules
//! of rolling fill those tables, by going through every way in which the handful can fall.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::ahead::Hand;
use super::supply::{self, BLOCK, Supply};
use crate::notation::{Binary, Expression, Form, Node, Outermost, PoolSource, Quantity, Unary};
use crate::rolling::roller::rules::{RollingTable, Unrecorded};
use crate::rolling::seed::Seed;

/// A larger table would not stay in cache.
const MOST_OUTCOMES: u64 = 1 << 16;
/// There is a counter for every total from the lowest to the highest.
const WIDEST: u64 = 1 << 17;

/// Some dice of one size that are drawn at once.
#[derive(Clone, Debug)]
struct Handful {
    dice: usize,
    /// For each way to fall, how much more it adds than the lowest.
    gains: Arc<[u16]>,
}

impl Handful {
    fn parts(&self) -> (usize, &[u16]) {
        (self.dice, &self.gains)
    }
}

#[derive(Debug, Default)]
pub struct Handfuls {
    /// By their sides, and then in the order of rolling.
    by_size: BTreeMap<u64, Vec<Handful>>,
    lowest: i64,
    /// The highest total less the lowest.
    span: u64,
}

impl Handfuls {
    /// `None` if the expression is no such sum.
    pub fn of(expression: &Expression) -> Option<Self> {
        let sum = match (&expression.root().form, expression.root().outermost()) {
            (Form::Let { .. }, _) => return None,
            (_, Outermost::Total(sum)) => sum,
            (_, Outermost::Comparison(sum, _, _)) if expression.target().is_some() => sum,
            _ => return None,
        };
        let mut handfuls = Self::default();
        handfuls.add(sum, 1)?;
        (handfuls.span < WIDEST).then_some(handfuls)
    }

    /// Adds `sign` times the node.
    fn add(&mut self, node: &Node, sign: i64) -> Option<()> {
        match &node.form {
            Form::Number(number) => self.lowest += sign * number,
            Form::Unary(Unary::Negate, operand) => self.add(operand, -sign)?,
            Form::Binary(operator @ (Binary::Add | Binary::Subtract), left, right) => {
                self.add(left, sign)?;
                self.add(
                    right,
                    if *operator == Binary::Add {
                        sign
                    } else {
                        -sign
                    },
                )?;
            }
            _ => self.add_pool(node, sign)?,
        }
        Some(())
    }

    fn add_pool(&mut self, node: &Node, sign: i64) -> Option<()> {
        let Form::Pool(pool, scoring) = &node.form else {
            return None;
        };
        let PoolSource::Dice(Quantity::Fixed(count @ 1..), die) = &pool.source else {
            return None;
        };
        let sides = die.sides();
        if die.reroll.is_some() || die.explosion.is_some() || !(2..=MOST_OUTCOMES).contains(&sides)
        {
            return None;
        }
        let parts = count.div_ceil(MOST_OUTCOMES.ilog(sides));
        let can_be_split = pool.selections.is_empty() && scoring.is_additive();
        if parts > 1 && !can_be_split {
            return None;
        }
        // As even as can be, which keeps the tables small.
        let (dice, larger_parts) = (count / parts, count % parts);
        for (dice, times) in [(dice + 1, larger_parts), (dice, parts - larger_parts)] {
            if times > 0 {
                let part = if parts == 1 {
                    node.clone()
                } else {
                    pool.with_count(dice, *scoring)
                };
                let values = every_value(&part, sides, sides.pow(dice)).map(|value| sign * value);
                self.add_handful(sides, dice as usize, times, values.collect())?;
            }
        }
        Some(())
    }

    fn add_handful(&mut self, sides: u64, dice: usize, times: u32, values: Vec<i64>) -> Option<()> {
        let lowest = *values.iter().min()?;
        let gains = values
            .iter()
            .map(|value| u16::try_from(value - lowest).ok());
        let gains: Arc<[u16]> = gains.collect::<Option<_>>()?;
        self.lowest += lowest * i64::from(times);
        self.span += u64::from(*gains.iter().max()?) * u64::from(times);
        let handfuls = std::iter::repeat_n(Handful { dice, gains }, times as usize);
        self.by_size.entry(sides).or_default().extend(handfuls);
        Some(())
    }

    /// About how many nanoseconds a roll takes.
    pub fn effort(&self) -> u64 {
        1 + 2 * self.by_size.values().map(Vec::len).sum::<usize>() as u64
    }

    /// The totals that these rolls give, each with its count.
    pub fn count(&self, seed: Seed, rolls: Range<u64>) -> impl Iterator<Item = (i64, u64)> {
        let mut counts = vec![0; self.span as usize + 1];
        let mut supplies: Vec<Supply> = self
            .by_size
            .keys()
            .map(|&sides| Supply::new(sides, seed))
            .collect();
        for (block, wanted) in supply::blocks(rolls) {
            let mut gains = [0_u32; BLOCK as usize];
            for (supply, handfuls) in supplies.iter_mut().zip(self.by_size.values()) {
                supply.start_block(seed, block);
                add_gains(&mut gains[..wanted.end], supply, handfuls);
            }
            for &gain in &gains[wanted] {
                counts[gain as usize] += 1;
            }
        }
        (self.lowest..).zip(counts).filter(|&(_, count)| count > 0)
    }
}

/// Adds to each roll what its dice of one size gain.
#[inline(never)]
fn add_gains(rolls: &mut [u32], supply: &mut Supply, handfuls: &[Handful]) {
    // A copy of the loop for each common case, in which it is unrolled and its tables stay in registers.
    match handfuls {
        [only] => add_each(rolls, supply, [only.parts()].into_iter()),
        [first, second] => add_each(rolls, supply, [first.parts(), second.parts()].into_iter()),
        _ => add_each(rolls, supply, handfuls.iter().map(Handful::parts)),
    }
}

#[inline(always)]
fn add_each<'a>(
    rolls: &mut [u32],
    supply: &mut Supply,
    handfuls: impl Iterator<Item = (usize, &'a [u16])> + Clone,
) {
    for gain in rolls {
        for (dice, gains) in handfuls.clone() {
            *gain += u32::from(gains[supply.take(dice, gains.len() as u64) as usize]);
        }
    }
}

/// The node's value for each way in which its dice can fall, in the order of [`Supply::take`].
fn every_value(node: &Node, sides: u64, outcomes: u64) -> impl Iterator<Item = i64> {
    let hand = move |digits| Hand {
        sides,
        digits,
        below: outcomes,
        taken: 0,
    };
    let mut table = RollingTable::new(hand(0), Unrecorded);
    (0..outcomes).map(move |digits| {
        table.draw = hand(digits);
        table.value(node)
    })
}
