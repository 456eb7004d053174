//! Reads a pool of like dice, by a fast way where there is one and else by its hands.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use super::budget::{Budget, FILING, Work, addition, words};
use super::hands::{Hands, Need};
use super::ways::Ways;
use super::{keep_plain, sums};
use crate::notation::rules::{Reading, Selection, kept_ranks};

pub fn read(
    one: &Ways,
    dice: usize,
    selections: &[Selection],
    reading: Reading,
    budget: &mut Budget,
) -> Work<Ways> {
    let kept = kept_ranks(selections, dice);
    if kept.is_empty() {
        return Ok(Ways::constant(0));
    }
    if kept.len() == dice && reading.is_additive() {
        let scored = one.clone().map(|value| reading.of([value]));
        return sums::repeat(&scored, dice as u64, budget);
    }
    if reading == Reading::Sum && one.is_plain_die() && dice <= keep_plain::LARGEST_POOL {
        if kept.end == dice {
            return keep_plain::highest(one, dice, kept.len(), budget);
        }
        if kept.start == 0 {
            let mirrored = one.clone().negated();
            return Ok(keep_plain::highest(&mirrored, dice, kept.len(), budget)?.negated());
        }
    }
    let hands = Hands::from(one).repeated(dice as u64, need(selections, reading), budget)?;
    read_hands(hands, selections, reading, budget)
}

/// What a hand must tell, for it to be read so.
pub fn need(selections: &[Selection], reading: Reading) -> Need {
    match (selections.first(), reading) {
        (Some(&Selection::Keep(end, kept)), _) => Need::DiceAt(end, kept as usize),
        (None, Reading::Straight) => Need::DifferentFaces,
        _ => Need::EveryDie,
    }
}

pub fn read_hands(
    hands: Hands,
    selections: &[Selection],
    reading: Reading,
    budget: &mut Budget,
) -> Work<Ways> {
    let mut counts: BTreeMap<i64, BigUint> = BTreeMap::new();
    for (hand, ways) in hands.selected(selections).iter() {
        budget.spend(FILING + 2 * hand.len() as u64 + addition(words(ways)))?;
        *counts.entry(reading.of(hand.iter().copied())).or_default() += ways;
    }
    Ok(counts.into())
}
