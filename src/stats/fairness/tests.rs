use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::Verdict::*;
use super::*;
use crate::stats::totals::Totals;

fn fairness(counts: &[u64]) -> Fairness {
    let faces = Totals::new(1..=counts.len() as i64);
    Fairness::of(
        &Tally::of_counts(&faces, counts.to_vec()),
        &Distribution::even(&faces),
    )
}

const WOLF: [u64; 6] = [3246, 3449, 2897, 2841, 3635, 3932];

#[test]
fn reference_values() {
    // Computed with scipy: log10 evidence, chi-square, p, lowest share, highest share.
    #[rustfmt::skip]
    let rows: [(&[u64], _, [f64; 5]); 8] = [
        (&[1, 0, 0, 0, 1, 1], TooFew, [-0.0219792, 3.0, 0.699986, 0.0, 5.870609]),
        (&[0, 0, 0, 0, 0, 12], Biased, [4.468345, 60.0, 1.21546e-11, 0.0, 6.0]),
        (&[6, 6, 6, 6, 6, 0], NoBiasFound, [0.0950252, 6.0, 0.306219, 0.0, 3.024411]),
        (&[20, 5, 5, 5, 5, 20], Biased, [2.194381, 30.0, 1.47486e-5, 0.057784, 3.508489]),
        (&[130, 85, 90, 95], Doubtful, [0.884571, 12.5, 0.00585266, 0.578998, 1.662378]),
        (&[100; 6], NoBiasFound, [-0.568725, 0.0, 1.0, 0.690200, 1.371706]),
        (&[1_000_000, 0, 0, 0], Biased, [602041.7, 3e6, 0.0, 0.0, 4.0]),
        (&WOLF, Biased, [52.33017, 270.9568, 1.7436e-56, 0.791581, 1.251816]),
    ];
    for (counts, verdict, expected) in rows {
        let found = fairness(counts);
        let test = found.chi_square.unwrap();
        assert_eq!(found.verdict, verdict, "{counts:?}");
        let figures = [
            found.log10_evidence,
            test.statistic,
            test.p_value,
            found.share_low(),
            found.share_high(),
        ];
        for (figure, expected) in figures.into_iter().zip(expected) {
            assert!(
                (figure - expected).abs() <= 3e-5 * expected.abs(),
                "{counts:?}: {figure} for {expected}"
            );
        }
    }
}

#[test]
fn no_throws_say_nothing() {
    let none = fairness(&[0; 6]);
    assert_eq!((none.verdict, none.log10_evidence), (TooFew, 0.0));
    assert_eq!(
        (
            none.share_low(),
            none.share_high(),
            none.throws_until_a_reading()
        ),
        (0.0, 6.0, 30)
    );
    assert!(none.chi_square.is_none());
}

#[test]
fn faces_stand_out_only_behind_a_verdict() {
    let faces = |counts: &[u64]| {
        fairness(counts)
            .standouts()
            .iter()
            .map(|share| share.face)
            .collect::<Vec<_>>()
    };
    assert_eq!(faces(&WOLF), [6, 4, 3, 5]);
    assert_eq!(faces(&[20, 5, 5, 5, 5, 20]), [1, 6]);
    assert!(faces(&[6, 6, 6, 6, 6, 0]).is_empty());
}

/// Throws a die whose faces are drawn evenly from `faces`, looking after every throw.
fn ever_called_biased(faces: &[i64], throws: usize, rng: &mut Xoshiro256PlusPlus) -> bool {
    let fair = Distribution::even(&Totals::new(faces.iter().copied()));
    let mut tally = Tally::new(fair.totals());
    (0..throws).any(|_| {
        tally.add(faces[rng.random_range(0..faces.len())], 1);
        ln_evidence(&tally, &fair) >= EVIDENCE_FOR_BIAS.ln()
    })
}

#[test]
fn watching_after_every_throw_rarely_accuses_a_fair_die() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let accused = (0..500)
        .filter(|_| ever_called_biased(&[1, 2, 3, 4, 5, 6], 1000, &mut rng))
        .count();
    assert!(accused < 25, "{accused} of 500");
}

#[test]
fn a_face_twice_as_likely_is_mostly_caught_within_500_throws() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let caught = (0..200)
        .filter(|_| ever_called_biased(&[1, 2, 3, 4, 5, 6, 6], 500, &mut rng))
        .count();
    assert!(caught > 190, "{caught} of 200");
}

#[test]
fn the_promised_throws_bring_a_typical_fair_die_within_the_margin() {
    let (margin, throws) = fairness(&[100; 6]).next_step().unwrap();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    let within = (0..200).filter(|_| {
        let mut tally = Tally::new(&Totals::new(1..=6));
        (0..throws).for_each(|_| tally.add(rng.random_range(1..=6), 1));
        fairness(tally.counts()).share_high() <= 1.0 + margin
    });
    assert_eq!(margin, 0.25);
    assert!((80..180).contains(&within.count()));
}
