//! Adds dice with consecutive, equally likely faces to a sum, at one pass over the totals each.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::budget::{Budget, Work, addition, power_words, words};
use super::dense::Dense;
use super::sums;
use super::ways::Ways;
use crate::notation::{Node, Quantity, Test};

/// `8d6`, `4dF` or `3d6!`.
#[derive(Clone, Debug)]
pub struct PlainSum {
    count: u32,
    faces: RangeInclusive<i64>,
    /// More than one if they explode on their highest face.
    most_rolls: u32,
}

impl PlainSum {
    pub fn of(node: &Node) -> Option<Self> {
        let (&Quantity::Fixed(count), die) = node.summed_dice()? else {
            return None;
        };
        let faces = die.plain_faces()?;
        let lowest = *faces.start();
        let top = *faces.end();
        let most_rolls = match die.explosion {
            None => 1,
            Some(explosion) if explosion.on == Test::exactly(top) && lowest <= 1 && top >= 1 => {
                explosion.most_rolls
            }
            Some(_) => return None,
        };
        Some(Self {
            count,
            faces,
            most_rolls,
        })
    }

    /// The highest total of one die less its lowest.
    pub fn span_of_one(&self) -> u64 {
        (self.faces.end() * i64::from(self.most_rolls)).abs_diff(*self.faces.start())
    }

    pub fn span(&self) -> u64 {
        u64::from(self.count) * self.span_of_one()
    }

    /// `sum` must be compact.
    pub fn add_to(&self, sum: Ways, budget: &mut Budget) -> Work<Ways> {
        let sides = self.faces.end().abs_diff(*self.faces.start()) + 1;
        let one_die = BigUint::from(sides).pow(self.most_rolls);
        let count = u64::from(self.count);
        let totals_after = |dice| sum.span() + 1 + dice * self.span_of_one();
        let added_words = power_words(&one_die, count) - 1;
        let words_after = |dice| words(sum.all()) - 1 + added_words * dice / count;
        budget.fit_table(totals_after(count), words_after(count) + 1)?;
        let passes = if self.most_rolls == 1 { 3 } else { 18 };
        let each_die =
            (1..=count).map(|dice| passes * totals_after(dice) * addition(words_after(dice)));
        let steps = each_die.sum();
        // Many small dice that start a sum are had faster as a power.
        if sum.count() == 1 && count > self.span_of_one().max(1) {
            let single = Self {
                count: 1,
                ..self.clone()
            };
            let single = single.add_to(Ways::constant(0), budget)?;
            if sums::recurrence_steps(&single, count) < steps {
                return sums::add(sums::repeat(&single, count, budget)?, &sum, budget);
            }
        }
        budget.spend(steps)?;

        let all = sum.all() * one_die.pow(self.count);
        let mut row = Dense::from(sum);
        for _ in 0..count {
            match self.most_rolls {
                1 => row.add_die(self.faces.clone()),
                most_rolls => row.add_exploding_die(self.faces.clone(), most_rolls),
            }
            budget.go_on()?;
        }
        Ok(row.into_ways(all))
    }
}
