//! Sums or counts the kept dice of a pool of unlike dice.
//!
//! The faces of all dice are gone through in order, from one end. A die that shows the face in
//! turn takes the next rank, so it is enough to know which dice are placed and what they score.

use std::collections::BTreeMap;
use std::ops::Range;

use num_bigint::BigUint;

use super::budget::{Budget, FILING, Work, multiplication, table_size, words};
use super::limbs::Limbs;
use super::ways::Ways;
use crate::notation::Scoring;

/// Each further die doubles the work, so larger pools are left to their hands.
pub const MOST_DICE: usize = 12;

/// The ways to reach each score.
type Scores = BTreeMap<i64, Limbs>;

struct Side<'a> {
    value: i64,
    die: usize,
    ways: &'a BigUint,
}

/// `kept` are ranks from the lowest die up, one at least, and `reading` is additive.
pub fn read(
    dice: &[Ways],
    kept: Range<usize>,
    scoring: Scoring,
    budget: &mut Budget,
) -> Work<Ways> {
    let (faces, kept) = from_the_nearer_end(dice, kept);
    let all: BigUint = dice.iter().map(Ways::all).product();
    let all_words = words(&all);
    // For each die, the ways of the faces that are still to come.
    let mut to_come: Vec<BigUint> = dice.iter().map(|die| die.all().clone()).collect();
    // A set of dice has a bit for each.
    let nothing = Scores::from([(0, Limbs::from(&BigUint::from(1_u32)))]);
    let mut by_placed = BTreeMap::from([(0_u32, nothing)]);
    let mut finished = Scores::new();
    let mut entries = 0;
    for face in faces {
        let bit = 1 << face.die;
        to_come[face.die] -= face.ways;
        let waiting = by_placed.keys().filter(|&placed| placed & bit == 0);
        for before in waiting.copied().collect::<Vec<_>>() {
            let rank = before.count_ones() as usize;
            let placed = before | bit;
            let mut weight = face.ways.clone();
            let earlier = by_placed.remove(&before).unwrap_or_default();
            let scores = if rank + 1 == kept.end {
                // The other dice are dropped, whichever of the later faces they show.
                for die in (0..dice.len()).filter(|die| placed & (1 << die) == 0) {
                    budget.spend(multiplication(words(&weight), dice[die].words()))?;
                    weight *= &to_come[die];
                }
                &mut finished
            } else {
                by_placed.entry(placed).or_default()
            };
            let each = multiplication(all_words, words(&weight)) + FILING;
            budget.spend(4 * FILING + earlier.len() as u64 * each)?;
            let scored = scoring.of(kept.contains(&rank).then_some(face.value));
            entries += add_moved(scores, &earlier, scored, &weight);
            budget.fit(table_size(entries, all_words + 4))?;
            // A die without further faces cannot wait any longer.
            if to_come[face.die] == BigUint::ZERO {
                entries = entries.saturating_sub(earlier.len() as u64);
            } else {
                by_placed.insert(before, earlier);
            }
        }
    }
    let scores = finished.into_iter();
    let counts = scores.map(|(score, ways)| (score, ways.into()));
    Ok(Ways::from_sorted(counts, all))
}

/// The faces in the order that is soonest past the kept dice, and their ranks in that order.
fn from_the_nearer_end(dice: &[Ways], kept: Range<usize>) -> (Vec<Side<'_>>, Range<usize>) {
    let mut faces = Vec::new();
    for (die, sides) in dice.iter().enumerate() {
        for &(value, ref ways) in sides.entries() {
            faces.push(Side { value, die, ways });
        }
    }
    faces.sort_by_key(|face| face.value);
    let from_the_top = dice.len() - kept.end..dice.len() - kept.start;
    if kept.end <= from_the_top.end {
        return (faces, kept);
    }
    faces.reverse();
    (faces, from_the_top)
}

/// Adds `earlier`, moved up by `scored` and weighed. Returns how many of the scores are new.
fn add_moved(scores: &mut Scores, earlier: &Scores, scored: i64, weight: &BigUint) -> u64 {
    let before = scores.len();
    let weight = Limbs::from(weight);
    for (score, ways) in earlier {
        let sum = scores.entry(score + scored).or_default();
        sum.add_product(0, ways, &weight);
    }
    (scores.len() - before) as u64
}
