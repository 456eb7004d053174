//! The longest row of consecutive faces in a pool of like dice, face by face from the lowest up.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use num_traits::One;

use super::budget::{Budget, Work, multiplication, power_words, times};
use super::ways::Ways;

/// What matters of the faces so far.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Straights {
    longest: usize,
    /// The row that reaches up to the last face.
    open: usize,
}

impl Straights {
    fn broken(self) -> Self {
        Self { open: 0, ..self }
    }

    fn lengthened(self) -> Self {
        Self {
            longest: self.longest.max(self.open + 1),
            open: self.open + 1,
        }
    }
}

pub fn steps(die: &Ways, dice: usize) -> u64 {
    let dice = dice as u64;
    let products = (0..=dice.min(die.count()))
        .map(|longest| times([longest + 1, dice - longest + 1, dice - longest + 2]) / 2)
        .fold(0, u64::saturating_add);
    let each = 2 * multiplication(power_words(die.all(), dice), die.words());
    times([die.count(), products, each])
}

pub fn longest(die: &Ways, dice: usize, budget: &mut Budget) -> Work<Ways> {
    budget.spend(steps(die, dice))?;
    let most = die.count().min(dice as u64) + 1;
    let all_words = power_words(die.all(), dice as u64);
    budget.fit_table(times([most, most, dice as u64]), all_words)?;

    // The ways for each state of the rows and each number of dice that show a later face.
    let mut states = BTreeMap::from([((Straights::default(), dice), BigUint::one())]);
    let mut last_face = None;
    for (face, face_ways) in die.entries() {
        let mut next: BTreeMap<(Straights, usize), BigUint> = BTreeMap::new();
        for ((mut rows, left), mut ways) in states {
            budget.go_on()?;
            if last_face != Some(face - 1) {
                rows = rows.broken();
            }
            *next.entry((rows.broken(), left)).or_default() += &ways;
            for showing in 1..=left {
                ways = ways * face_ways * (left - showing + 1) / showing;
                *next.entry((rows.lengthened(), left - showing)).or_default() += &ways;
            }
        }
        states = next;
        last_face = Some(*face);
    }
    let whole_rolls = states.into_iter().filter(|&((_, left), _)| left == 0);
    Ok(whole_rolls
        .map(|((rows, _), ways)| (rows.longest as i64, ways))
        .collect())
}
