//! Counts a stretch of a seed's rolls as fast as one core can.
//!
//! The cost is in adding to a counter, so two or three consecutive pairs share one: together
//! they are one digit of the word in a larger base. The counters are single bytes, to stay in
//! cache, and are folded back into pairs long before they could fill.

use std::ops::Range;

use super::pairs::{Pair, PairTally};
use super::seed::{Seed, take_digit, unbiased_word};
use super::sides::{Face, Sides};
use super::stream::{BLOCK, Stream, block_generator, outcomes_per_word, rolls_per_word};

/// The average count at which the byte counters are folded.
const FOLD_AT: u64 = 64;

const fn pairs_per_counter(sides: u64) -> u32 {
    if sides <= 7 { 3 } else { 2 }
}

const fn counters(sides: u64) -> u64 {
    sides.pow(2 * pairs_per_counter(sides))
}

/// Tallies the rolls with these numbers.
pub fn tally(sides: Sides, seed: Seed, rolls: Range<u64>) -> PairTally {
    let size = u64::from(sides.get());
    let blocks_per_fold = FOLD_AT * counters(size) * u64::from(pairs_per_counter(size)) / BLOCK;
    let mut tally = PairTally::new(sides);
    let mut next = rolls.start;
    while next < rolls.end {
        let block = next / BLOCK;
        let whole_blocks = (rolls.end - next) / BLOCK;
        let end = if next.is_multiple_of(BLOCK) && whole_blocks > 0 {
            let blocks = block..block + whole_blocks.min(blocks_per_fold);
            add_blocks(&mut tally, sides, seed, blocks.clone());
            blocks.end * BLOCK
        } else {
            let end = rolls.end.min((block + 1) * BLOCK);
            add_one_by_one(&mut tally, sides, seed, next..end);
            end
        };
        next = end;
    }
    tally
}

fn add_one_by_one(tally: &mut PairTally, sides: Sides, seed: Seed, rolls: Range<u64>) {
    let mut stream = Stream::new(sides, seed, rolls.start);
    let size = sides.get() as usize;
    let mut pairs = vec![0; size * size];
    for _ in rolls {
        let Pair(first, second) = stream.roll();
        pairs[usize::from(first - 1) * size + usize::from(second - 1)] += 1;
    }
    add_pairs(tally, size, pairs);
}

fn add_blocks(tally: &mut PairTally, sides: Sides, seed: Seed, blocks: Range<u64>) {
    // One copy per size, so that the loop is unrolled and free of bounds checks.
    macro_rules! counter_for {
        ($($sides:literal)*) => { [$(count_groups::<$sides>),*] };
    }
    let count_groups = counter_for!(4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20);
    let size = sides.get() as usize;
    let rolls = blocks.start * BLOCK..blocks.end * BLOCK;
    let pairs = fold(&count_groups[size - 4](seed, blocks), size * size);
    // A counter that wrapped leaves the total short. This check is cheaper than one per roll.
    if pairs.iter().sum::<u64>() != rolls.end - rolls.start {
        return add_one_by_one(tally, sides, seed, rolls);
    }
    add_pairs(tally, size, pairs);
}

/// `pairs` has a row of counts for each face of the first die.
fn add_pairs(tally: &mut PairTally, size: usize, pairs: Vec<u64>) {
    for (index, count) in pairs.into_iter().enumerate() {
        let [first, second] = [index / size, index % size].map(|place| place as Face + 1);
        tally.add(Pair(first, second), count);
    }
}

fn count_groups<const SIDES: u64>(seed: Seed, blocks: Range<u64>) -> Vec<u8> {
    let (base, outcomes) = const { (counters(SIDES), outcomes_per_word(SIDES)) };
    let mut groups = vec![0_u8; base as usize];
    for block in blocks {
        let mut generator = block_generator(seed, SIDES, block);
        // Drawing a word ahead lets the processor overlap it with the counting.
        let mut ahead = unbiased_word(&mut generator, outcomes);
        for _ in 0..BLOCK / u64::from(rolls_per_word(SIDES)) {
            let mut word = std::mem::replace(&mut ahead, unbiased_word(&mut generator, outcomes));
            for _ in 0..rolls_per_word(SIDES) / pairs_per_counter(SIDES) {
                let counter = &mut groups[take_digit(&mut word, base) as usize];
                *counter = counter.wrapping_add(1);
            }
        }
    }
    groups
}

/// Counts each pair in every place of the groups, one place at a time.
fn fold<T: Copy + Into<u32>>(groups: &[T], pairs: usize) -> Vec<u64> {
    if groups.len() == 1 {
        return vec![0; pairs];
    }
    let mut later_places = vec![0_u32; groups.len() / pairs];
    let mut first_place = Vec::with_capacity(pairs);
    for row in groups.chunks_exact(later_places.len()) {
        first_place.push(row.iter().map(|&count| count.into()).sum::<u32>());
        for (sum, &count) in later_places.iter_mut().zip(row) {
            *sum += count.into();
        }
    }
    let later = fold(&later_places, pairs);
    later
        .into_iter()
        .zip(first_place)
        .map(|(later, first)| later + u64::from(first))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain(sides: Sides, rolls: Range<u64>) -> PairTally {
        let mut stream = Stream::new(sides, Seed(7), 0);
        let mut tally = PairTally::new(sides);
        (0..rolls.end)
            .map(|_| stream.roll())
            .skip(rolls.start as usize)
            .for_each(|pair| tally.add(pair, 1));
        tally
    }

    #[test]
    fn the_fast_path_equals_one_roll_at_a_time_across_block_edges() {
        for sides in Sides::rollable() {
            for rolls in [
                0..0,
                0..1,
                0..BLOCK,
                BLOCK - 1..BLOCK + 1,
                5..3 * BLOCK - 1,
                BLOCK..12 * BLOCK + 13,
            ] {
                assert_eq!(
                    tally(sides, Seed(7), rolls.clone()),
                    plain(sides, rolls.clone()),
                    "{sides} {rolls:?}"
                );
            }
        }
    }

    #[test]
    fn counters_that_wrap_lose_nothing() {
        let d4 = Sides::STANDARD[0];
        let mut overfull = PairTally::new(d4);
        add_blocks(&mut overfull, d4, Seed(7), 0..45);
        assert_eq!(overfull, plain(d4, 0..45 * BLOCK));
    }
}
