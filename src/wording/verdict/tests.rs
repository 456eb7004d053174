use super::next::Planning;
use super::*;
use crate::stats::tally::Tally;
use crate::thrown::judgement::{self, Judgement};
use crate::thrown::roll::ThrownRoll;
use crate::thrown::throws::Throws;

const WOLF: [u64; 6] = [3246, 3449, 2897, 2841, 3635, 3932];
const COIN: &str = "coin";

fn die(name: &str, roll: &str, counts: &[u64]) -> (String, Judgement) {
    let roll: ThrownRoll = roll.parse().unwrap();
    let tally = Tally::of_counts(roll.totals(), counts.to_vec());
    (name.to_owned(), Judgement::new(&roll, &tally, Vec::new()))
}

fn told(roll: &str, counts: &[u64]) -> String {
    let (_, die) = die("", roll, counts);
    let Label { text, tone } = Label::of(die.figures().finding());
    let answers = Answers::new(&die.roll, die.figures());
    let rest = [answers.matters, answers.next, answers.figures];
    let mut lines = vec![format!("[{roll}: {text}, {tone:?}]"), answers.known];
    lines.extend(rest.into_iter().flatten());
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
    assert_eq!(tone("d6", &[6, 5, 5, 5, 5, 6]), Tone::Neutral);
    assert_eq!(tone("d20", &[8; 20]), Tone::Neutral);
    assert_eq!(tone("d6", &[1_000; 6]), Tone::Good);
    // Every face of these two is within 50%, but something speaks against them.
    assert_eq!(tone("d6", &WOLF), Tone::Bad);
    assert_eq!(tone("d20", &d20(&[288; 5], 237)), Tone::Warning);
}

#[test]
fn a_face_under_the_cursor_has_its_count_and_range() {
    let (_, even) = die("", "d6", &[100; 6]);
    assert_eq!(
        face_reading(&even.roll, even.figures(), 4).unwrap(),
        "4 came up 100 times (82 to 118 is ordinary). In the long run: 0.69 to 1.37 times its share."
    );
}

#[test]
fn sums_taken_for_a_die_get_a_doubt_and_no_accusation() {
    let sums = die(
        "Catan",
        "d12",
        &[0, 8, 16, 24, 32, 40, 48, 40, 32, 24, 16, 8],
    );
    assert_eq!(
        Answers::of(&sums.1).all().collect::<Vec<_>>(),
        ["No verdict. These look like throws of 2d6, not of a d12."]
    );
    assert_eq!(label(&sums.1).text, "looks like 2d6");
    assert!(sums.1.standouts().is_empty());
    assert!(
        set::accusations(&judgement::set([sums.clone(), sums])).ends_with("This set has none.")
    );
}

#[test]
fn a_coin_has_shares_in_place_of_an_average() {
    let (_, coin) = die("", COIN, &[40, 60]);
    assert_eq!(
        summary(&coin.roll, coin.tally()),
        "Heads 60.0%, tails 40.0%"
    );
    assert!(luck::caveat(&coin.roll).ends_with("about the coin."));
}

#[test]
fn the_plan_before_the_first_throw() {
    let plan = |roll: &str| Planning::new(&roll.parse::<ThrownRoll>().unwrap()).lines();
    assert_eq!(
        plan("d6"),
        [
            "To catch a face coming up",
            "     2 times too often    143 throws",
            "   1.5 times too often    505 throws",
            "  1.25 times too often  1,970 throws"
        ]
    );
    assert_eq!(plan("2d6")[0], "To catch the commonest total coming up");
    assert!(plan("6d2kh1").is_empty());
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
        ("d20", &cursed, "Average 7.00: 1 fair sitting in 900 runs this low. Three 1s in a row: 1 in 19 has such a run. [low, 1 in 900]"),
        ("d6", &[1, 2, 3, 4, 5, 6], "Average 3.50: neither low nor high. [ordinary]"),
        ("d6", &[6; 13], "Average 6.00: under 1 fair sitting in a billion runs this high. 13 throws of 6 in a row: under 1 in a billion has such a run. [high, under 1 in a billion]"),
        (COIN, &[1; 5], "Heads 100.0%: 1 fair sitting in 32 has so many heads. Five heads in a row: 1 in 16 has such a run. [high, 1 in 32]"),
        ("dF", &[-1; 5], "Average -1.00: 1 fair sitting in 240 runs this low. Five minuses in a row: 1 in 81 has such a run. [low, 1 in 240]"),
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
    ];
    insta::assert_snapshot!(
        sets.map(|set| set::sentences(&judgement::set(set)).join("\n"))
            .join("\n\n")
    );
    assert!(set::sentences(&judgement::set([even])).is_empty());
}
