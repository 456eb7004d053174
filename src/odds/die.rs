//! The odds of one die with its suffixes.

use num_bigint::BigUint;
use num_integer::gcd;

use super::budget::{Budget, FILING, Work, multiplication, power_words, times, words};
use super::sums;
use super::ways::Ways;
use crate::notation::{Blast, Die, Scoring, Test};

/// One roll of it, before any explosion.
pub fn one_roll(die: &Die, budget: &mut Budget) -> Work<Ways> {
    let runs = die.outcomes();
    let faces = runs.iter().map(|run| run.weight() / run.copies).sum();
    budget.fit_table(faces, 0)?;
    budget.spend(FILING * (faces + 8))?;
    let shared = runs.iter().map(|run| run.copies).fold(0, gcd);
    let weighed = runs
        .iter()
        .flat_map(|run| (run.first..=run.last).map(|face| (face, (run.copies / shared).into())));
    Ok(weighed.collect())
}

/// The faces of one roll, by what follows them. Each part has only its own ways, and perhaps none.
pub struct Split {
    pub exploding: Ways,
    pub ending: Ways,
}

impl Split {
    /// `worth` says what a face is to be taken for.
    pub fn of(roll: &Ways, explodes: Test, worth: impl Fn(i64) -> i64) -> Self {
        let (exploding, ending): (Vec<_>, Vec<_>) = roll
            .entries()
            .iter()
            .partition(|(face, _)| explodes.holds(*face));
        let valued = |&(face, ref ways): &(i64, BigUint)| (worth(face), ways.clone());
        Self {
            exploding: exploding.into_iter().map(valued).collect(),
            ending: ending.into_iter().map(valued).collect(),
        }
    }
}

/// What it adds to an additive reading, with all that it explodes into.
pub fn scored(die: &Die, scoring: Scoring, budget: &mut Budget) -> Work<Ways> {
    if die.explodes_into(Blast::SameDie) && scoring != Scoring::Sum {
        return Ok(scored(die, Scoring::Sum, budget)?.map(|value| scoring.of([value])));
    }
    let roll = one_roll(die, budget)?;
    let score = |face| scoring.of([face]);
    let mut chain = roll.clone().map(score);
    let Some(explosion) = die.explosion else {
        return Ok(chain);
    };
    let Split { exploding, ending } = Split::of(&roll, explosion.on, score);
    if *exploding.all() == BigUint::ZERO {
        return Ok(chain);
    }
    let rolls = u64::from(explosion.most_rolls);
    let each = multiplication(power_words(roll.all(), rolls / 2), 1);
    budget.foresee(times([rolls, rolls / 2, exploding.count() - 1, each]))?;
    // From the last allowed roll back to the first.
    for _ in 1..rolls {
        let unrolled = chain.all().clone();
        let going_on = sums::add(chain, &exploding, budget)?.into_entries();
        let totals = going_on.len() as u64 + ending.count();
        budget.spend(totals * multiplication(words(&unrolled), 1))?;
        let ended = ending
            .entries()
            .iter()
            .map(|(total, ways)| (*total, ways * &unrolled));
        chain = going_on.into_iter().chain(ended).collect();
    }
    Ok(chain)
}
