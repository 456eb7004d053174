use std::collections::BTreeMap;

use num_bigint::BigUint;
use proptest::prelude::*;

use super::*;
use crate::rolling::roller::Roller;
use crate::rolling::seed::Seed;
use crate::seeded;
use crate::stats::distribution::Relation::*;

fn odds(text: &str) -> Distribution {
    Solvable::try_from(text.parse::<Expression>().unwrap())
        .unwrap()
        .solve()
}

#[test]
fn known_means() {
    for (text, mean) in [
        ("2d20kh1", 13.825),
        ("16d10kh8", 62.690196),
        ("d20-d4", 8.0),
        ("d20+-5", 5.5),
        ("1D20", 10.5),
        ("d6!", 4.2),
        ("-d4", -2.5),
    ] {
        assert!((odds(text).mean - mean).abs() < 1e-6, "{text}");
    }
    assert_eq!(odds("4d6kh3").mean_fraction, Some((15869, 1296)));
    assert_eq!(odds("d20-d4").totals().range(), -3..=19);
    assert_eq!(odds("2d6+1000000000").sd, (35.0_f64 / 6.0).sqrt());
}

#[test]
fn known_chances() {
    assert_eq!(odds("3d6").chance(AtMost, 12).to_string(), "74.07% (20/27)");
    assert_eq!(odds("4dF").chance(Exactly, 0).to_string(), "23.46% (19/81)");
    assert_eq!(
        odds("10d6").chance(AtLeast, 60).to_string(),
        "<0.01% (1 in 60,466,176)"
    );
    assert_eq!(
        [0, 7].map(|total| odds("d6").chance(AtLeast, total).percent()),
        ["100%", "0%"]
    );
    let contest = odds("2d6+3").against(&odds("1d12+4"));
    let chances =
        [contest.beats, contest.ties, contest.loses].map(|chance| chance.fraction().unwrap());
    assert_eq!(chances, ["5/12", "1/12", "1/2"]);
}

#[test]
fn counts_outgrow_every_integer_type() {
    assert_eq!(*odds("50d6").denominator(), BigUint::from(6u32).pow(50));
    assert_eq!(
        *odds("100d20kh50-30d8dh7").denominator(),
        BigUint::from(20u32).pow(100) * BigUint::from(8u32).pow(30)
    );
}

#[test]
fn explosions_stop_below_one_in_a_trillion() {
    assert_eq!(odds("d6!").totals().range(), 1..=16 * 6);
    assert_eq!(odds("d10!").totals().range(), 1..=13 * 10);
}

#[test]
fn only_crowds_of_pools_or_exploding_dice_are_too_heavy() {
    let solvable = |text: &str| Solvable::try_from(text.parse::<Expression>().unwrap());
    for text in [
        "1000d20",
        "20d1000",
        "100d1000kh20",
        "100d200kh99",
        "100d100kh99+100d100kh99",
        "150d6!",
    ] {
        assert!(solvable(text).is_ok(), "{text}");
    }
    for text in [&["100d100kh20"; 10].join("+"), "700dF!"] {
        assert!(
            solvable(text)
                .unwrap_err()
                .to_string()
                .contains("the limit is"),
            "{text}"
        );
    }
}

type Counts = BTreeMap<i64, BigUint>;

fn combined(left: &Counts, right: &Counts, sign: i64) -> Counts {
    let mut sums = Counts::new();
    for (a, ways_a) in left {
        for (b, ways_b) in right {
            *sums.entry(a + sign * b).or_default() += ways_a * ways_b;
        }
    }
    sums
}

fn exploding_die(faces: &[i64], rolls_left: u32) -> Counts {
    let weight = BigUint::from(faces.len()).pow(rolls_left - 1);
    let mut counts: Counts = faces.iter().map(|&face| (face, weight.clone())).collect();
    if rolls_left > 1 {
        let (top, _) = counts.pop_last().unwrap();
        for (total, ways) in exploding_die(faces, rolls_left - 1) {
            *counts.entry(top + total).or_default() += ways;
        }
    }
    counts
}

/// Goes through every roll of the dice.
fn enumerated(dice: &Dice) -> Counts {
    let faces: Vec<_> = dice.kind.faces().collect();
    if dice.rule == Rule::Explode {
        let die = exploding_die(&faces, dice.most_rolls());
        return (1..dice.count).fold(die.clone(), |sum, _| combined(&sum, &die, 1));
    }
    let mut counts = Counts::new();
    for roll in 0..faces.len().pow(dice.count) {
        let mut shown: Vec<_> = (0..dice.count)
            .map(|die| faces[roll / faces.len().pow(die) % faces.len()])
            .collect();
        shown.sort();
        let kept = match dice.rule {
            Rule::Keep(End::Lowest, n) => &shown[..n as usize],
            Rule::Keep(End::Highest, n) => &shown[shown.len() - n as usize..],
            Rule::Drop(End::Lowest, n) => &shown[n as usize..],
            Rule::Drop(End::Highest, n) => &shown[..shown.len() - n as usize],
            _ => &shown,
        };
        *counts.entry(kept.iter().sum()).or_default() += 1u32;
    }
    counts
}

fn small_expressions() -> impl Strategy<Value = Expression> {
    "([+-]([1-5]d[1-6F]((kh|kl|dh|dl)[1-4]?)?|[12]d[2-6F]!|[0-9])){1,3}"
        .prop_filter_map("refused", |text| text.parse().ok())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_odds_equal_brute_force_enumeration(expression in small_expressions()) {
        let start = Counts::from([(expression.modifier(), 1u32.into())]);
        let expected = expression.dice().fold(start, |sum, dice| combined(&sum, &enumerated(dice), if dice.subtracted { -1 } else { 1 }));
        let odds = odds(&expression.text);
        prop_assert_eq!(odds.totals().range().count() as u64, expression.dice().map(Dice::span).sum::<u64>() + 1);
        prop_assert_eq!(odds.possible().collect::<Counts>(), expected);
    }

    #[test]
    fn the_roller_follows_the_odds(expression in small_expressions(), seed: u64) {
        const ROLLS: usize = 3000;
        let (odds, mut roller) = (odds(&expression.text), Roller::new(Seed(seed)));
        let totals: Vec<_> = (0..ROLLS).map(|_| roller.roll(&expression).total).collect();
        prop_assert!(totals.iter().all(|&total| odds.chance(Exactly, total).to_f64() > 0.0));
        for limit in odds.totals().range() {
            let seen = totals.iter().filter(|&&total| total <= limit).count() as f64 / ROLLS as f64;
            // By the Dvoretzky-Kiefer-Wolfowitz bound, luck gets this far once in a million.
            prop_assert!((seen - odds.chance(AtMost, limit).to_f64()).abs() < 0.05);
        }
    }
}
