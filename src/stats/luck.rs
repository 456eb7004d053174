//! How a sitting compares with fair sittings of its length. That is no evidence about the die.

use super::distribution::Distribution;
use super::tally::Tally;
use super::trail::were_sorted;

/// More throws than this are a test, not an evening.
const MOST_THROWS: u64 = 500;
/// The sums that are told apart: enough for 500 throws of a d100.
const MOST_SUMS: u64 = 50_000;
/// Chances below this count as none, which keeps their products within a float's range.
const NEGLIGIBLE: f64 = 1e-150;

#[derive(Clone, Copy, Debug)]
pub struct Luck {
    /// The chance that as many fair throws add up to no more than these did.
    pub at_most: f64,
    /// The chance that they add up to no less.
    pub at_least: f64,
    /// Unknown without the order of the throws.
    pub longest_run: Option<Streak>,
}

/// One total several times in a row.
#[derive(Clone, Copy, Debug)]
pub struct Streak {
    pub total: i64,
    pub length: usize,
    /// That as many fair throws have a run this long, of any total.
    pub chance: f64,
}

impl Luck {
    /// The luck of 1 to 500 throws. `order` holds their totals as far as their order is known.
    pub fn of(
        tally: &Tally,
        order: impl Iterator<Item = i64>,
        fair: &Distribution,
    ) -> Option<Self> {
        let throws = tally.n();
        if !(1..=MOST_THROWS).contains(&throws) {
            return None;
        }
        let (at_most, at_least) = tails(tally, fair);
        let order: Vec<i64> = order.collect();
        let longest_run = if order.len() as u64 == throws && !were_sorted(&order) {
            longest_run(&order, fair)
        } else {
            None
        };
        Some(Self {
            at_most,
            at_least,
            longest_run,
        })
    }
}

/// The chances of a fair sum that is at most, and at least, the tally's.
fn tails(tally: &Tally, fair: &Distribution) -> (f64, f64) {
    let n = tally.n();
    let places = places(fair, MOST_SUMS / n);
    let mut one_throw = vec![0.0; places.last().map_or(0, |last| last + 1)];
    for (&place, &share) in places.iter().zip(fair.shares()) {
        one_throw[place] += share;
    }
    let thrown: usize = (places.iter().zip(tally.counts()))
        .map(|(&place, &count)| place * count as usize)
        .sum();
    // Only two sums of the whole are wanted, so its halves are never multiplied out.
    let first = sums_of(n / 2, &one_throw);
    let second = if n.is_multiple_of(2) {
        first.clone()
    } else {
        added(&one_throw, &first)
    };
    let highest = first.len() + second.len() - 2;
    let reversed = |sums: &[f64]| sums.iter().rev().copied().collect::<Vec<f64>>();
    (
        chance_of_at_most(thrown, &first, &second),
        chance_of_at_most(highest - thrown, &reversed(&first), &reversed(&second)),
    )
}

/// Each total as a number of equal steps above the lowest. Only where that would take
/// more than `most_steps` are the totals rounded.
fn places(fair: &Distribution, most_steps: u64) -> Vec<usize> {
    let totals = fair.totals();
    let offset = |total: i64| total.abs_diff(totals.lowest()) as f64;
    let step = (totals.step() as f64).max(offset(totals.highest()) / most_steps as f64);
    let place = |total| (offset(total) / step).round() as usize;
    totals.iter().map(place).collect()
}

/// The chance of each sum of `n` throws, from zero up.
fn sums_of(n: u64, one_throw: &[f64]) -> Vec<f64> {
    if n == 0 {
        return vec![1.0];
    }
    let half = sums_of(n / 2, one_throw);
    let even = doubled(&half);
    if n.is_multiple_of(2) {
        even
    } else {
        added(one_throw, &even)
    }
}

fn added(first: &[f64], second: &[f64]) -> Vec<f64> {
    let mut sums = vec![0.0; first.len() + second.len() - 1];
    for (place, &chance) in first.iter().enumerate() {
        if chance > 0.0 {
            for (sum, &other) in sums[place..].iter_mut().zip(second) {
                *sum += chance * other;
            }
        }
    }
    without_negligible(sums)
}

/// `added(half, half)` in half the steps, since each pair of places comes twice.
fn doubled(half: &[f64]) -> Vec<f64> {
    let mut sums = vec![0.0; 2 * half.len() - 1];
    for (place, &chance) in half.iter().enumerate() {
        if chance > 0.0 {
            sums[2 * place] += chance * chance;
            for (sum, &other) in sums[2 * place + 1..].iter_mut().zip(&half[place + 1..]) {
                *sum += 2.0 * chance * other;
            }
        }
    }
    without_negligible(sums)
}

fn without_negligible(mut sums: Vec<f64>) -> Vec<f64> {
    for sum in &mut sums {
        if *sum < NEGLIGIBLE {
            *sum = 0.0;
        }
    }
    sums
}

fn chance_of_at_most(limit: usize, first: &[f64], second: &[f64]) -> f64 {
    let mut second_up_to = second.to_vec();
    for place in 1..second.len() {
        second_up_to[place] += second_up_to[place - 1];
    }
    let within_limit = first.iter().enumerate().take(limit + 1);
    let chance: f64 = within_limit
        .map(|(place, chance)| chance * second_up_to[(limit - place).min(second.len() - 1)])
        .sum();
    chance.min(1.0)
}

/// The latest of the longest runs.
fn longest_run(order: &[i64], fair: &Distribution) -> Option<Streak> {
    let run = order.chunk_by(i64::eq).max_by_key(|run| run.len())?;
    Some(Streak {
        total: run[0],
        length: run.len(),
        chance: chance_of_a_run(run.len(), order.len(), fair.shares()),
    })
}

/// Follows the sittings that have no run of `length` yet, and adds up those that get one.
fn chance_of_a_run(length: usize, throws: usize, shares: &[f64]) -> f64 {
    if length == 1 {
        return 1.0;
    }
    // For each total: the chance of such a sitting that ends in it, and that a run of
    // it started at each throw.
    let mut ends_in = vec![0.0; shares.len()];
    let mut started = vec![Vec::new(); shares.len()];
    let mut without_run = 1.0;
    let mut with_run = 0.0;
    for throw in 1..=throws {
        for (total, &share) in shares.iter().enumerate() {
            started[total].push(share * (without_run - ends_in[total]));
            let completed = match throw.checked_sub(length) {
                Some(start) => started[total][start] * share.powi(length as i32 - 1),
                None => 0.0,
            };
            ends_in[total] = share * without_run - completed;
            with_run += completed;
        }
        without_run = ends_in.iter().sum();
    }
    with_run.min(1.0)
}

#[cfg(test)]
mod tests {
    use num_bigint::BigUint;

    use super::*;
    use crate::stats::totals::Totals;

    fn luck(order: &[i64], fair: &Distribution) -> Option<Luck> {
        let mut tally = Tally::new(fair.totals());
        order.iter().for_each(|&total| tally.add(total, 1));
        Luck::of(&tally, order.iter().copied(), fair)
    }

    fn die(sides: i64) -> Distribution {
        Distribution::even(&Totals::new(1..=sides))
    }

    #[track_caller]
    fn assert_close(found: f64, expected: f64) {
        assert!(
            (found / expected - 1.0).abs() < 1e-5,
            "{found} for {expected}"
        );
    }

    #[test]
    fn reference_values() {
        let order = [
            1, 1, 1, 7, 12, 3, 9, 15, 4, 6, 11, 2, 8, 19, 5, 7, 10, 3, 6, 13, 4, 9, 2, 8, 9,
        ];
        let luck = luck(&order, &die(20)).unwrap();
        let run = luck.longest_run.unwrap();
        assert_close(luck.at_most, 0.00111568);
        assert_close(luck.at_least, 0.999013);
        assert_eq!((run.total, run.length), (1, 3));
        assert_close(run.chance, 0.0535725);
    }

    #[test]
    fn an_uneven_roll_with_gaps_agrees_with_listing_every_sitting() {
        let ways = [(-10, 1_u32), (0, 3), (25, 2)];
        let fair = Distribution::new(ways.map(|(total, ways)| (total, BigUint::from(ways))));
        let sittings: Vec<Vec<i64>> = (0..243)
            .map(|code| (0..5).map(|i| ways[code / 3_usize.pow(i) % 3].0).collect())
            .collect();
        let chance_that = |holds: &dyn Fn(&[i64]) -> bool| -> f64 {
            let matching = sittings.iter().filter(|sitting| holds(sitting));
            matching
                .map(|sitting| sitting.iter().map(|&t| fair.share(t)).product::<f64>())
                .sum()
        };
        let sum = |sitting: &[i64]| sitting.iter().sum::<i64>();
        for sitting in &sittings {
            let luck = luck(sitting, &fair).unwrap();
            let run = luck.longest_run.unwrap();
            let has_run = |other: &[i64]| other.chunk_by(i64::eq).any(|r| r.len() >= run.length);
            assert_close(
                luck.at_most,
                chance_that(&|other| sum(other) <= sum(sitting)),
            );
            assert_close(
                luck.at_least,
                chance_that(&|other| sum(other) >= sum(sitting)),
            );
            assert_close(run.chance, chance_that(&has_run));
        }
    }

    #[test]
    fn the_far_tails_keep_their_digits() {
        let luck = luck(&[20; 40], &die(20)).unwrap();
        assert_close(luck.at_least, 20_f64.powi(-40));
        assert_close(luck.longest_run.unwrap().chance, 20_f64.powi(-39));
    }

    #[test]
    fn totals_far_apart_are_rounded_and_stay_quick() {
        let fair = Distribution::even(&Totals::new([0, 1, 1_000_000_000]));
        let luck = luck(&[1_000_000_000; 20], &fair).unwrap();
        assert_close(luck.at_least, 3_f64.powi(-20));
    }

    #[test]
    fn sorting_makes_no_run() {
        let sorted = [[1; 10], [2; 10]].concat();
        assert!(luck(&sorted, &die(2)).unwrap().longest_run.is_none());
    }

    #[test]
    fn it_takes_1_to_500_throws_and_a_run_takes_their_order() {
        let coin = die(2);
        assert!(luck(&[], &coin).is_none() && luck(&[1; 501], &coin).is_none());
        assert_close(luck(&[2], &coin).unwrap().at_least, 0.5);
        let counted = Tally::of_counts(coin.totals(), vec![250, 250]);
        let luck = Luck::of(&counted, [1, 1].into_iter(), &coin).unwrap();
        assert_close(luck.at_most, 0.517832);
        assert!(luck.longest_run.is_none());
    }
}
