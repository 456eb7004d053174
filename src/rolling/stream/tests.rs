use super::*;
use crate::rolling::pairs::PairTally;
use crate::stats::{Distribution, Fairness, Tally, Totals};

fn pairs(sides: Sides, seed: u64, start: u64, count: usize) -> Vec<Pair> {
    let mut stream = Stream::new(sides, Seed(seed), start);
    (0..count).map(|_| stream.roll()).collect()
}

/// These came from a separate implementation of `docs/seeds.md`. They must never change.
#[test]
fn known_rolls_are_pinned_for_every_size() {
    let rolls_of = |sides, seed, start| {
        let pairs = pairs(sides, seed, start, 3);
        pairs
            .iter()
            .flat_map(|pair| [pair.0, pair.1])
            .collect::<Vec<_>>()
    };
    // Per size: the start of seed 42, then the largest seed across its second block edge.
    #[rustfmt::skip]
    let pinned = [
        ([3, 1, 2, 2, 2, 3], [4, 4, 1, 4, 2, 1]),
        ([1, 3, 5, 1, 4, 3], [5, 2, 5, 2, 2, 4]),
        ([6, 4, 4, 4, 5, 4], [2, 4, 4, 6, 5, 4]),
        ([6, 2, 1, 2, 6, 3], [2, 2, 4, 4, 4, 7]),
        ([2, 4, 4, 3, 5, 6], [3, 5, 5, 3, 4, 8]),
        ([8, 8, 2, 3, 5, 1], [6, 8, 4, 7, 5, 2]),
        ([5, 7, 4, 3, 1, 7], [1, 3, 4, 7, 4, 2]),
        ([6, 7, 4, 7, 7, 9], [11, 5, 8, 3, 6, 10]),
        ([9, 8, 11, 8, 8, 7], [11, 5, 2, 7, 2, 2]),
        ([6, 9, 11, 2, 3, 3], [4, 12, 11, 2, 7, 9]),
        ([12, 4, 12, 7, 4, 5], [13, 7, 13, 6, 14, 7]),
        ([11, 3, 3, 10, 1, 10], [2, 9, 10, 9, 5, 2]),
        ([11, 12, 13, 16, 13, 16], [10, 9, 15, 8, 8, 13]),
        ([3, 12, 9, 15, 10, 2], [1, 10, 9, 13, 3, 2]),
        ([3, 2, 5, 15, 5, 15], [10, 7, 12, 3, 5, 12]),
        ([16, 16, 17, 7, 18, 11], [6, 13, 19, 1, 11, 13]),
        ([13, 6, 6, 13, 5, 16], [8, 15, 16, 4, 8, 14]),
    ];
    for (sides, (start, edge)) in Sides::rollable().zip(pinned) {
        assert_eq!(rolls_of(sides, 42, 0), start, "{sides}");
        assert_eq!(rolls_of(sides, u64::MAX, 2 * BLOCK - 2), edge, "{sides}");
    }
}

#[test]
fn neighbouring_seeds_share_no_blocks() {
    let mut starts: Vec<Vec<_>> = (0..20)
        .flat_map(|seed| (0..20).map(move |block| pairs(Sides::D6, seed, block * BLOCK, 12)))
        .map(|pairs| pairs.iter().map(|pair| (pair.0, pair.1)).collect())
        .collect();
    starts.sort();
    starts.dedup();
    assert_eq!(starts.len(), 400);
}

fn assert_uniform(what: &str, sides: Sides, cells: u32, values: impl Iterator<Item = u32>) {
    let mut tally = Tally::new(&Totals::new(1..=cells.into()));
    values.for_each(|value| tally.add(i64::from(value) + 1, 1));
    let p = Fairness::of(&tally, &Distribution::even(tally.totals()))
        .chi_square
        .unwrap()
        .p_value;
    assert!(
        (1e-4..1.0 - 1e-4).contains(&p),
        "{what} of {sides}: p = {p}"
    );
}

#[test]
fn every_size_fits_theory_and_consecutive_rolls_are_independent() {
    for sides in Sides::rollable() {
        let (rolls, size) = (pairs(sides, 1, 0, 400_000), sides.get());
        let joint = |a: Face, b: Face| u32::from(a - 1) * size + u32::from(b - 1);
        assert_uniform(
            "faces",
            sides,
            size,
            rolls
                .iter()
                .flat_map(|pair| [pair.0, pair.1])
                .map(|face| u32::from(face - 1)),
        );
        assert_uniform(
            "pairs",
            sides,
            size * size,
            rolls.iter().map(|pair| joint(pair.0, pair.1)),
        );
        assert_uniform(
            "neighbours",
            sides,
            size * size,
            rolls.windows(2).map(|two| joint(two[0].1, two[1].0)),
        );
        assert_uniform(
            "first dice",
            sides,
            size * size,
            rolls.chunks(2).map(|two| joint(two[0].0, two[1].0)),
        );

        let mut tally = PairTally::new(sides);
        rolls.iter().for_each(|&pair| tally.add(pair, 1));
        for ((sum, count), share) in tally
            .sums
            .iter()
            .zip(crate::odds::of_dice(2, size).shares())
        {
            let due = share * rolls.len() as f64;
            assert!(
                (count as f64 - due).abs() < 4.5 * due.sqrt(),
                "sum {sum} of {sides}"
            );
        }
    }
}
