//! Rolls an expression, die by die.

use rand::rngs::Xoshiro256PlusPlus;

use super::seed::{Seed, take_digit, unbiased_word};
use crate::notation::tree::{Dice, End, Expression, Kind};

/// No block of pairs has this stream, since theirs end in the number of sides.
const STREAM: u64 = 0;

/// One die of a roll.
#[derive(Clone, Debug)]
pub struct RolledDie {
    pub kind: Kind,
    /// More than one if it exploded.
    pub faces: Vec<i64>,
    pub kept: bool,
    pub subtracted: bool,
}

impl RolledDie {
    pub fn value(&self) -> i64 {
        self.faces.iter().sum()
    }
}

#[derive(Clone, Debug)]
pub struct Roll {
    /// The dice of each term that has any.
    pub groups: Vec<Vec<RolledDie>>,
    pub modifier: i64,
    pub total: i64,
    /// Whether the expression's comparison holds, if it has one.
    pub success: Option<bool>,
}

#[derive(Debug)]
pub struct Roller(Xoshiro256PlusPlus);

impl Roller {
    pub fn new(seed: Seed) -> Self {
        Self(seed.generator(STREAM))
    }

    pub fn roll(&mut self, expression: &Expression) -> Roll {
        let groups: Vec<Vec<RolledDie>> = expression.dice().map(|dice| self.group(dice)).collect();
        let kept = groups.iter().flatten().filter(|die| die.kept);
        let modifier = expression.modifier();
        let total = modifier
            + kept
                .map(|die| {
                    if die.subtracted {
                        -die.value()
                    } else {
                        die.value()
                    }
                })
                .sum::<i64>();
        let success = expression
            .comparison
            .map(|(relation, target)| relation.holds(total, target));
        Roll {
            groups,
            modifier,
            total,
            success,
        }
    }

    fn group(&mut self, dice: &Dice) -> Vec<RolledDie> {
        let mut group: Vec<RolledDie> = (0..dice.count).map(|_| self.die(dice)).collect();
        if let Some((end, kept)) = dice.kept() {
            let mut best_first: Vec<&mut RolledDie> = group.iter_mut().collect();
            best_first.sort_by_key(|die| {
                if end == End::Highest {
                    -die.value()
                } else {
                    die.value()
                }
            });
            best_first
                .into_iter()
                .skip(kept as usize)
                .for_each(|die| die.kept = false);
        }
        group
    }

    fn die(&mut self, dice: &Dice) -> RolledDie {
        let (range, sides) = (dice.kind.faces(), dice.kind.sides());
        let mut faces = Vec::new();
        while faces.last().is_none_or(|face| face == range.end())
            && faces.len() < dice.most_rolls() as usize
        {
            let mut word = unbiased_word(&mut self.0, sides);
            faces.push(range.start() + take_digit(&mut word, sides) as i64);
        }
        RolledDie {
            kind: dice.kind,
            faces,
            kept: true,
            subtracted: dice.subtracted,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// From a separate implementation of `docs/seeds.md`. It must never change.
    #[test]
    fn a_known_roll_is_pinned() {
        let roll = Roller::new(Seed(42)).roll(&"4d6kh3-d20+2".parse().unwrap());
        let dice: Vec<_> = roll
            .groups
            .iter()
            .flatten()
            .map(|die| (die.value(), die.kept))
            .collect();
        assert_eq!(
            dice,
            [(2, true), (3, true), (6, true), (2, false), (5, true)]
        );
        assert_eq!(roll.total, 8);
    }
}
