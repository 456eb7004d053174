use super::conclusion::label;
use super::*;
use crate::stats::Tally;
use crate::text::Tone;
use crate::thrown::{Judgement, Set, ThrownRoll, Throws};

const WOLF: [u64; 6] = [3246, 3449, 2897, 2841, 3635, 3932];
const COIN: &str = "coin";

fn die(name: &str, roll: &str, counts: &[u64]) -> (String, Judgement) {
    let roll: ThrownRoll = roll.parse().unwrap();
    let tally = Tally::of_counts(roll.totals(), counts.to_vec());
    (name.to_owned(), Judgement::of_counts(&roll, &tally))
}

fn told(roll: &str, counts: &[u64]) -> String {
    let (_, die) = die("", roll, counts);
    let conclusion = Conclusion::new(&die.roll, die.figures());
    let mut lines = vec![
        format!("[{roll}: {:?}] {}", conclusion.tone, conclusion.headline),
        conclusion.words(),
    ];
    lines.extend(details::paragraphs(&die.roll, die.figures()));
    lines.join("\n")
}

/// The counts of a d20: `first` on its first few faces, and `rest` on each of the others.
fn d20(first: &[u64], rest: u64) -> Vec<u64> {
    let mut counts = first.to_vec();
    counts.resize(20, rest);
    counts
}

#[test]
fn every_answer_about_a_die() {
    let cases: [(&str, &[u64]); 15] = [
        ("d6", &[1, 0, 0, 0, 1, 1]),
        ("d6", &[6, 5, 5, 5, 5, 6]),
        ("d20", &d20(&[8; 10], 7)),
        ("d6", &[100; 6]),
        ("d6", &[1_000; 6]),
        ("d6", &[200_000_000; 6]),
        ("d4", &[130, 85, 90, 95]),
        ("d20", &d20(&[288; 5], 237)),
        ("d20", &d20(&[5; 10], 0)),
        ("d20", &d20(&[4; 7], 0)),
        ("d6", &WOLF),
        ("d6", &[20, 5, 5, 5, 5, 20]),
        ("d6", &[20, 20, 20, 5, 7, 6]),
        ("d6", &[0, 0, 0, 0, 0, 1_000]),
        ("d100", &[&[30], &[10; 99][..]].concat()),
    ];
    insta::assert_snapshot!(cases.map(|(roll, counts)| told(roll, counts)).join("\n\n"));
}

#[test]
fn every_answer_about_sums_fate_dice_and_coins() {
    let cases: [(&str, &[u64]); 9] = [
        ("2d6", &[4, 8, 12, 16, 20, 24, 20, 16, 12, 8, 4]),
        ("2d6", &[20; 11]),
        (
            "2d6",
            &[
                800, 1600, 2400, 3200, 4000, 4800, 4000, 3200, 2400, 1600, 800,
            ],
        ),
        (
            "3d6",
            &[1, 0, 3, 5, 6, 11, 12, 13, 11, 12, 9, 8, 5, 3, 1, 0],
        ),
        ("dF", &[20, 40, 70]),
        (COIN, &[5, 5]),
        (COIN, &[40, 60]),
        (COIN, &[20, 80]),
        (COIN, &[5_000, 5_000]),
    ];
    insta::assert_snapshot!(cases.map(|(roll, counts)| told(roll, counts)).join("\n\n"));
}

#[test]
fn green_is_earned() {
    let tone = |roll, counts: &[u64]| label(&die("", roll, counts).1).tone;
    assert_eq!(tone("d6", &[6, 5, 5, 5, 5, 6]), Tone::Plain);
    assert_eq!(tone("d20", &[8; 20]), Tone::Plain);
    assert_eq!(tone("d6", &[1_000; 6]), Tone::Good);
    // Every face of these two is within 50%, but something speaks against them.
    assert_eq!(tone("d6", &WOLF), Tone::Bad);
    assert_eq!(tone("d20", &d20(&[288; 5], 237)), Tone::Warning);
}

#[test]
fn a_coin_has_shares_in_place_of_an_average() {
    let (_, coin) = die("", COIN, &[40, 60]);
    assert_eq!(
        faces::summary((&coin.roll).into(), coin.tally()),
        "Heads 60.0%, tails 40.0%"
    );
    assert!(faces::figures(&coin).rows.is_empty());
}

#[test]
fn every_sentence_about_luck() {
    let told = |roll: &str, totals: &[i64]| {
        let roll: ThrownRoll = roll.parse().unwrap();
        let order = totals.iter().map(|&total| roll.throw_of(total).unwrap());
        let luck = luck::worth_telling(&Throws::in_order(&roll, order.collect()))?;
        Some(format!(
            "{} [{}]",
            luck::sentences(&roll, &luck),
            luck::label(&luck)
        ))
    };
    let cursed = [
        1, 1, 1, 7, 12, 3, 9, 15, 4, 6, 11, 2, 8, 19, 5, 7, 10, 3, 6, 13, 4, 9, 2, 8, 9,
    ];
    #[rustfmt::skip]
    let cases: [(&str, &[i64], &str); 5] = [
        ("d20", &cursed, "1 fair run in 900 is this low. Three 1s in a row: 1 in 19 has such a streak. [low, 1 in 900]"),
        ("d6", &[1, 2, 3, 4, 5, 6], "Neither low nor high. [ordinary]"),
        ("d6", &[6; 13], "Under 1 fair run in a billion is this high. Thirteen 6s in a row: under 1 in a billion has such a streak. [high, under 1 in a billion]"),
        (COIN, &[1; 5], "1 fair run in 32 has so many heads. Five heads in a row: 1 in 16 has such a streak. [high, 1 in 32]"),
        ("dF", &[-1; 5], "1 fair run in 240 is this low. Five minuses in a row: 1 in 81 has such a streak. [low, 1 in 240]"),
    ];
    for (roll, totals, expected) in cases {
        assert_eq!(told(roll, totals).unwrap(), expected);
    }
    assert_eq!(told("d6", &[5, 1, 6]), None);
}

#[test]
fn every_sentence_about_a_set() {
    let even = die("Even", "d6", &[1_000; 6]);
    let new = die("New", "d6", &[1, 0, 0, 0, 1, 1]);
    let wolf = die("Wolf", "d6", &[3_246, 3_449, 2_897, 2_841, 3_635, 9_000]);
    let barely = die("Barely", "d6", &[20, 5, 5, 5, 5, 20]);
    let twenty = die("Twenty", "d20", &[50; 20]);
    let crowd = |few: &(String, Judgement), copies| {
        [vec![few.clone(); copies], vec![even.clone(); 34]].concat()
    };
    let sets = [
        vec![even.clone(), new.clone()],
        vec![even.clone(), new, wolf.clone()],
        vec![even.clone(), twenty.clone()],
        vec![even.clone(), even.clone(), twenty.clone()],
        vec![even.clone(), wolf.clone(), twenty],
        crowd(&barely, 1),
        crowd(&wolf, 6),
        vec![die("Mould", "d20", &d20(&[14], 26)); 12],
        vec![die("Pupil", "d6", &[1, 1, 2, 1, 3, 4]); 25],
    ];
    let told = |dice| {
        let set = Set::new(dice);
        let Conclusion {
            headline,
            facts,
            advice,
            ..
        } = set::conclusion(&set);
        Vec::from_iter(
            [headline + ".", advice, facts]
                .into_iter()
                .filter(|words| !words.is_empty())
                .chain(set::ranking(&set)),
        )
        .join("\n")
    };
    insta::assert_snapshot!(sets.map(told).join("\n\n"));
}

#[test]
fn the_worst_die_is_on_top_and_names_sort_with_their_numbers() {
    let even = ["Die 10", "die 2", "Die 1"].map(|name| die(name, "d6", &[100; 6]));
    let set = Set::new(even.into_iter().chain([
        die("Odd", "d6", &[19, 5, 5, 5, 5, 19]),
        die("Wolf", "d6", &WOLF),
    ]));
    assert_eq!(
        Vec::from_iter(set.worst_first().map(|die| die.name.as_str())),
        ["Wolf", "Odd", "Die 1", "die 2", "Die 10"]
    );
}

#[test]
fn a_face_under_the_cursor_says_how_rare_its_count_is() {
    let (_, sums) = die("", "2d6", &[2, 4, 6, 8, 11, 13, 3, 9, 7, 5, 2]);
    assert_eq!(
        faces::reading(&sums, 8),
        "8 came up 3 times; about 10 is usual. 1 fair run in 120 has so few."
    );
    assert_eq!(
        faces::reading(&sums, 7),
        "7 came up 13 times; about 12 is usual. That is ordinary."
    );
}

#[test]
fn sums_taken_for_a_die_get_a_doubt_and_no_accusation() {
    let sums = die(
        "Catan",
        "d12",
        &[0, 8, 16, 24, 32, 40, 48, 40, 32, 24, 16, 8],
    );
    let conclusion = Conclusion::of(&sums.1);
    assert_eq!(
        [&conclusion.headline, &conclusion.words()],
        ["No verdict", "These look like throws of 2d6, not of a d12."]
    );
    assert_eq!(label(&sums.1).text, "looks like 2d6");
    assert!(sums.1.standouts().is_empty());
    let set = Set::new([sums.clone(), sums]);
    assert!(set.together.is_none() && !set::conclusion(&set).headline.contains("bias"));
}

#[test]
fn only_a_finding_that_will_stand_lets_the_thrower_stop() {
    let roll: ThrownRoll = "d6".parse().unwrap();
    let words = |ones: usize, rounds: usize| {
        let totals = (1..=6)
            .cycle()
            .take(30)
            .chain(std::iter::repeat_n(1, ones))
            .chain((2..=6).cycle().take(5 * rounds));
        let throws = Throws::in_order(
            &roll,
            totals.map(|total| roll.throw_of(total).unwrap()).collect(),
        );
        Conclusion::of(&Judgement::of(&throws)).words()
    };
    assert!(words(16, 0).ends_with("More throws would make it surer."));
    assert!(words(24, 0).ends_with("You can stop."));
    assert!(
        words(16, 16).contains("It looked biased at throw 4"),
        "{}",
        words(16, 16)
    );
}
