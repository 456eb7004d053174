//! Reads the dice of a pool without a branch on their faces, which would be mispredicted.

use std::ops::Range;
use std::sync::LazyLock;

use crate::notation::{Scoring, Selection, kept_ranks};

/// Up to this face, kept dice are added up without being sorted.
const STEPS: usize = 32;
/// Each face as that many ones.
static ONES: LazyLock<[[u8; STEPS]; STEPS + 1]> =
    LazyLock::new(|| std::array::from_fn(|face| std::array::from_fn(|step| u8::from(step < face))));

pub fn read(dice: &mut [i64], selections: &[Selection], scoring: Scoring) -> i64 {
    if selections.is_empty() && scoring.is_additive() {
        return scoring.of(dice.iter().copied());
    }
    let kept = kept_ranks(selections, dice.len());
    if scoring == Scoring::Sum
        && let Some(sum) = sum_by_steps(dice, &kept)
    {
        return sum;
    }
    match dice.len() {
        _ if dice.iter().any(|die| die.abs() > 1_000) => dice.sort_unstable(),
        ..=8 => sort_small::<8>(dice),
        9..=16 => sort_small::<16>(dice),
        17..=32 => sort_small::<32>(dice),
        _ => dice.sort_unstable(),
    }
    scoring.of(dice[kept].iter().copied())
}

/// The sum is how many kept dice reach 1, plus how many reach 2, and so on.
fn sum_by_steps(dice: &[i64], kept: &Range<usize>) -> Option<i64> {
    let (all, ones) = (u8::try_from(dice.len()).ok()?, &*ONES);
    let mut reaching = [0_u8; STEPS];
    for &die in dice {
        let reached = ones.get(usize::try_from(die).ok()?)?;
        reaching = std::array::from_fn(|step| reaching[step] + reached[step]);
    }
    let dropped_above = all - kept.end as u8;
    let of_kept = |dice: &u8| u16::from(dice.saturating_sub(dropped_above).min(kept.len() as u8));
    Some(reaching.iter().map(of_kept).sum::<u16>().into())
}

/// Sorts at most `N` small numbers by counting the lower ones, which takes no branch.
#[inline(never)]
fn sort_small<const N: usize>(dice: &mut [i64]) {
    // Their places make equal dice differ.
    let mut keys = [i16::MAX; N];
    for (place, (key, &die)) in keys.iter_mut().zip(&*dice).enumerate() {
        *key = (die as i16) << 5 | place as i16;
    }
    for &key in &keys[..dice.len()] {
        let lower: i16 = keys.iter().map(|&other| i16::from(other < key)).sum();
        dice[lower as usize] = (key >> 5).into();
    }
}
