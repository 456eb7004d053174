//! Reads a pool of like dice, by a fast way where there is one and else by its hands.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use super::budget::{Budget, FILING, Work, addition, times, words};
use super::hands::{Hands, Need};
use super::keep::Keeping;
use super::ways::Ways;
use super::{keep_plain, matches, straights, sums};
use crate::notation::{Scoring, Selection, kept_ranks};

pub fn read(
    one: &Ways,
    dice: usize,
    selections: &[Selection],
    scoring: Scoring,
    budget: &mut Budget,
) -> Work<Ways> {
    let kept = kept_ranks(selections, dice);
    if kept.is_empty() {
        return Ok(Ways::constant(0));
    }
    if kept.len() == dice && scoring.is_additive() {
        let scored = one.clone().map(|value| scoring.of([value]));
        return sums::repeat(&scored, dice as u64, budget);
    }
    if kept.len() == dice && scoring == Scoring::Match {
        return matches::most_alike(one, dice, budget);
    }
    if kept.len() == dice && scoring == Scoring::Straight {
        // Many dice with few faces have few sets of faces, and those are their hands.
        let sets = 2_u64.saturating_pow(one.count() as u32);
        if straights::steps(one, dice) < times([sets, one.count(), dice as u64, 4 * FILING]) {
            return straights::longest(one, dice, budget);
        }
    }
    if scoring.is_additive() {
        let keeping = Keeping::new(one, dice, kept.clone(), scoring);
        let is_plain_sum = scoring == Scoring::Sum && one.is_plain_die();
        if is_plain_sum && keep_plain::steps(one, dice, kept.len()) < keeping.steps() {
            if kept.end == dice {
                return keep_plain::highest(one, dice, kept.len(), budget);
            }
            if kept.start == 0 {
                let mirrored = one.clone().negated();
                return Ok(keep_plain::highest(&mirrored, dice, kept.len(), budget)?.negated());
            }
        }
        // Faces that lie far apart make long rows of nothing, and yet few hands.
        if keeping.steps() < Hands::count_of(one.count(), dice as u64).saturating_mul(4 * FILING) {
            return keeping.solve(budget);
        }
    }
    let hands = Hands::from(one).repeated(dice as u64, need(selections, scoring), budget)?;
    read_hands(hands, selections, scoring, budget)
}

/// What a hand must tell, for it to be read so.
pub fn need(selections: &[Selection], scoring: Scoring) -> Need {
    match (selections.first(), scoring) {
        (Some(&Selection::Keep(end, kept)), _) => Need::DiceAt(end, kept as usize),
        (None, Scoring::Straight) => Need::DifferentFaces,
        _ => Need::EveryDie,
    }
}

pub fn read_hands(
    hands: Hands,
    selections: &[Selection],
    scoring: Scoring,
    budget: &mut Budget,
) -> Work<Ways> {
    let mut counts: BTreeMap<i64, BigUint> = BTreeMap::new();
    for (hand, ways) in hands.selected(selections).iter() {
        budget.spend(FILING + 2 * hand.len() as u64 + addition(words(ways)))?;
        *counts.entry(scoring.of(hand.iter().copied())).or_default() += ways;
    }
    Ok(counts.into())
}
