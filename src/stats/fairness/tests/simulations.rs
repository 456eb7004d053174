//! Seeded dice keep the promises that the verdict makes.

use num_bigint::BigUint;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;

struct Thrower(Xoshiro256PlusPlus);

impl Thrower {
    fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    fn throw(&mut self, shares: &[f64], times: u64, tally: &mut Tally) {
        for _ in 0..times {
            let mut left: f64 = self.0.random();
            let index = shares.iter().position(|share| {
                left -= share;
                left < 0.0
            });
            tally.add(tally.totals().as_slice()[index.unwrap_or(0)], 1);
        }
    }

    fn tally(&mut self, die: &Distribution, times: u64) -> Tally {
        let mut tally = Tally::new(die.totals());
        self.throw(die.shares(), times, &mut tally);
        tally
    }

    /// Looks after every throw.
    fn ever_calls_biased(&mut self, die: &Distribution, fair: &Distribution, throws: u64) -> bool {
        let mut tally = Tally::new(fair.totals());
        (0..throws).any(|_| {
            self.throw(die.shares(), 1, &mut tally);
            ln_evidence(&Frequency::all(&tally, fair)) >= EVIDENCE_FOR_BIAS.ln()
        })
    }
}

fn loaded_d6(ways: [u32; 6]) -> Distribution {
    Distribution::new((1..).zip(ways.map(BigUint::from)))
}

fn times_in(trials: usize, mut happens: impl FnMut() -> bool) -> usize {
    (0..trials).filter(|_| happens()).count()
}

#[test]
fn watching_after_every_throw_accuses_under_5_percent_of_fair_dice() {
    let mut thrower = Thrower::new(1);
    for roll in ["d6", "2d6"] {
        let fair = odds(roll);
        let accused = times_in(300, || thrower.ever_calls_biased(&fair, &fair, 500));
        assert!(accused < 15, "{accused} of 300 {roll}");
    }
}

#[test]
fn a_face_twice_as_likely_is_mostly_caught_within_500_throws() {
    let mut thrower = Thrower::new(2);
    let (loaded, fair) = (loaded_d6([1, 1, 1, 1, 1, 2]), odds("d6"));
    let caught = times_in(200, || thrower.ever_calls_biased(&loaded, &fair, 500));
    assert!(caught > 190, "{caught} of 200");
}

#[test]
fn the_promised_throws_bring_about_half_of_fair_dice_within_the_margin() {
    let mut thrower = Thrower::new(3);
    for (roll, margin) in [("coin", 0.1), ("d6", 0.25), ("2d6", 0.5)] {
        let fair = odds(roll);
        let throws = TestPlan::of(&fair).throws_to_narrow(margin).unwrap();
        let within = times_in(200, || {
            let shown = Fairness::of(&thrower.tally(&fair, throws), &fair).within();
            shown.is_some_and(|shown| shown <= margin)
        });
        assert!((70..160).contains(&within), "{within} of 200 {roll}");
    }
}

#[test]
fn the_range_of_the_average_holds_the_true_one_at_every_look() {
    let mut thrower = Thrower::new(4);
    let (loaded, fair) = (loaded_d6([3, 1, 1, 1, 1, 2]), odds("d6"));
    let missed = times_in(300, || {
        let mut tally = Tally::new(fair.totals());
        (0..12).any(|look| {
            thrower.throw(loaded.shares(), 5 + 10 * look, &mut tally);
            let average = Average::of(&tally, &fair);
            !(average.low..=average.high).contains(&loaded.mean)
        })
    });
    assert!(missed <= 3, "{missed} of 300");
}

#[test]
fn a_face_as_far_off_as_the_throws_claim_to_catch_is_caught_4_times_in_5() {
    let mut thrower = Thrower::new(5);
    for (roll, throws) in [("d6", 150), ("d20", 150), ("d20", 1_000)] {
        let fair = odds(roll);
        let faces = fair.totals().count();
        let chance = TestPlan::of(&fair).catches(throws).unwrap() / faces as f64;
        let mut shares = vec![(1.0 - chance) / (faces - 1) as f64; faces];
        shares[0] = chance;
        let caught = times_in(400, || {
            let mut tally = Tally::new(fair.totals());
            thrower.throw(&shares, throws, &mut tally);
            !OneFace::new(Frequency::all(&tally, &fair)[0], throws as f64, faces).allows(1.0)
        });
        assert!((290..350).contains(&caught), "{caught} of 400 {roll}");
    }
}

#[test]
fn a_loaded_die_is_usually_exposed_by_the_throws_foretold() {
    let mut thrower = Thrower::new(6);
    let fair = odds("d6");
    for ways in [[1, 1, 1, 1, 1, 2], [1, 2, 2, 2, 2, 2], [3, 2, 2, 2, 2, 3]] {
        let loaded = loaded_d6(ways);
        let throws = planning::throws_to_expose(&loaded, &fair).unwrap();
        let caught = times_in(100, || thrower.ever_calls_biased(&loaded, &fair, throws));
        assert!((55..92).contains(&caught), "{caught} of 100 {ways:?}");
    }
    assert_eq!(planning::throws_to_expose(&fair, &fair), None);
}
