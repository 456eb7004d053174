mod simulations;

use num_bigint::BigUint;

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
        (&[1_000_000, 0, 0, 0], Biased, [602041.7, 3e6, 5e-324, 0.0, 4.0]),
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
    assert_eq!((none.share_low(), none.share_high()), (0.0, 6.0));
    assert_eq!((none.average.low, none.average.high), (1.0, 6.0));
    assert_eq!(none.throws_until_a_reading(), 30);
    assert_eq!((none.within(), none.catches()), (None, None));
    assert!(none.chi_square.is_none());
}

#[test]
fn only_a_face_that_is_proven_off_stands_out() {
    let faces = |shares: Vec<FaceShare>| shares.iter().map(|share| share.face).collect::<Vec<_>>();
    assert_eq!(faces(fairness(&WOLF).standouts()), [6, 4, 3, 5]);

    let biased = fairness(&[20, 5, 5, 5, 5, 20]);
    assert_eq!(biased.verdict, Verdict::Biased);
    assert!(biased.standouts().is_empty());
    assert_eq!(faces(biased.furthest_off_first())[..2], [1, 6]);

    let doubtful = fairness(&[130, 85, 90, 95]);
    assert_eq!(doubtful.verdict, Verdict::Doubtful);
    assert!(doubtful.standouts().is_empty());
}

pub fn odds(notation: &str) -> Distribution {
    let (lowest, ways): (i64, &[u32]) = match notation {
        "coin" => (0, &[1, 1]),
        "d6" => (1, &[1; 6]),
        "d20" => (1, &[1; 20]),
        "2d6" => (2, &[1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]),
        "3d6" => (
            3,
            &[1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1],
        ),
        _ => panic!("no odds for {notation}"),
    };
    Distribution::new((lowest..).zip(ways.iter().map(|&ways| BigUint::from(ways))))
}

fn judged(fair: &Distribution, counts: &[u64]) -> Fairness {
    Fairness::of(&Tally::of_counts(fair.totals(), counts.to_vec()), fair)
}

#[test]
fn reference_values_of_any_roll() {
    let low_d20 = [[288; 5], [237; 5], [237; 5], [237; 5]].concat();
    // log10 evidence, chi-square, the range of the shares, and that of the average.
    #[rustfmt::skip]
    let rows: [(_, &[u64], _, _, _, [f64; 6]); 10] = [
        ("d6", &[1, 0, 0, 0, 1, 1], TooFew, None, None, [-0.0219792, 3.0, 0.0, 5.87061, 1.0, 6.0]),
        ("d6", &[100; 6], NoBiasFound, Some(0.5), None, [-0.568725, 0.0, 0.690200, 1.37171, 3.22568, 3.77432]),
        ("d6", &[1000; 6], NoBiasFound, Some(0.25), None, [-0.938272, 0.0, 0.887126, 1.12011, 3.41390, 3.58610]),
        ("d6", &WOLF, Biased, Some(0.5), Some(Lean::High), [52.3302, 270.957, 0.791581, 1.25182, 3.54992, 3.64661]),
        ("d20", &[8; 20], NoBiasFound, None, None, [-0.292190, 0.0, 0.183393, 2.84673, 8.64971, 12.35029]),
        ("d20", &low_d20, Doubtful, Some(0.5), Some(Lean::Low), [0.154903, 39.0541, 0.719376, 1.45055, 9.79799, 10.43719]),
        ("2d6", &[4, 8, 12, 16, 20, 24, 20, 16, 12, 8, 4], NoBiasFound, None, None, [-0.326997, 0.0, 0.0738076, 3.93100, 6.07226, 7.92774]),
        ("2d6", &[20; 11], Biased, None, None, [7.05308, 89.8182, 0.198081, 6.98949, 6.17366, 7.82634]),
        ("3d6", &[1, 0, 3, 5, 6, 11, 12, 13, 11, 12, 9, 8, 5, 3, 1, 0], NoBiasFound, None, None, [-0.207417, 2.34034, 0.0, 22.0501, 8.73270, 12.26581]),
        ("coin", &[40, 60], NoBiasFound, None, None, [0.219720, 4.0, 0.491173, 1.50883, 0.40765, 0.77858]),
    ];
    for (roll, counts, verdict, within, leans, expected) in rows {
        let found = judged(&odds(roll), counts);
        assert_eq!(
            (found.verdict, found.within(), found.average.leans()),
            (verdict, within, leans),
            "{counts:?}"
        );
        let figures = [
            found.log10_evidence,
            found.chi_square.unwrap().statistic,
            found.share_low(),
            found.share_high(),
            found.average.low,
            found.average.high,
        ];
        for (figure, expected) in figures.into_iter().zip(expected) {
            assert!(
                (figure - expected).abs() <= 2e-5 * expected.abs() + 1e-12,
                "{counts:?}: {figure} for {expected}"
            );
        }
    }
}

#[test]
fn reference_values_of_planning() {
    let rows = [
        ("d6", [143, 505, 1_970], [1.97, 1.35]),
        ("d20", [650, 2_258, 8_664], [3.58, 1.78]),
    ];
    for (roll, throws, catches) in rows {
        let plan = TestPlan::of(&odds(roll));
        let planned = [2.0, 1.5, 1.25].map(|bias| plan.throws_to_catch(bias).unwrap());
        let caught = [150, 1_000].map(|n| (plan.catches(n).unwrap() * 100.0).round() / 100.0);
        assert_eq!((planned, caught), (throws, catches));
    }
    assert_eq!(fairness(&[1, 0, 0, 0, 1, 1]).catches(), None);
    assert_eq!(judged(&odds("2d6"), &[20; 11]).catches(), None);
}

#[test]
fn the_evidence_keeps_its_digits_at_the_limit_of_rolls() {
    // Computed with mpmath, to 60 digits.
    let each = 160_000_000_000_000;
    let found = fairness(&[each + 30_000_000, each - 30_000_000, each, each, each, each]);
    assert!(
        (found.log10_evidence + 6.043704).abs() < 1e-5,
        "{}",
        found.log10_evidence
    );
    assert_eq!(found.finding(), Finding::Within(0.01));
    assert_eq!(found.next_step(), None);
    let loaded = fairness(&[each, each, each, each, each, each + each / 100_000]);
    assert_eq!(loaded.standouts()[0].face, 6);
}

#[test]
fn a_total_too_rare_for_a_float_spoils_nothing() {
    let huge = BigUint::from(10_u32).pow(400);
    let fair = Distribution::new([(1, BigUint::from(1_u32)), (2, huge)]);
    for counts in [
        [0, 0],
        [0, 1_000],
        [0, 1_000_000_000],
        [1, 1_000],
        [5, 1_000],
    ] {
        let found = judged(&fair, &counts);
        let figures = [found.log10_evidence, found.share_low(), found.share_high()];
        assert!(figures.iter().all(|figure| figure.is_finite()), "{found:?}");
        assert_eq!(found.verdict == Biased, counts[0] == 5, "{found:?}");
        assert_eq!(found.faces[0].is_proven_off(), counts[0] == 5, "{found:?}");
    }
}

#[test]
fn standing_out_takes_more_evidence_among_more_dice() {
    let evidence_of_156 = fairness(&[20, 5, 5, 5, 5, 20]);
    assert!(evidence_of_156.stands_out_among(7) && !evidence_of_156.stands_out_among(8));
}
