mod brute_force;
mod cookbook;
mod limits;

use num_bigint::BigUint;

use super::*;
use crate::stats::Relation::*;
use crate::stats::short_fraction;

fn solved(text: &str) -> Solved {
    let expression = text
        .parse()
        .unwrap_or_else(|refusal| panic!("{text}: {refusal}"));
    solve(&expression).unwrap()
}

fn odds(text: &str) -> Arc<Distribution> {
    solved(text).odds
}

/// The chance of a question, and the mean of anything else.
fn figure(solved: &Solved) -> f64 {
    solved
        .answer
        .as_ref()
        .map_or(solved.odds.mean, |answer| answer.chance.to_f64())
}

/// From icepool 2.1.3.
#[test]
fn known_fractions() {
    for (text, part, whole) in [
        (
            "let r = d20; if r = 20 then 2d6+3 else if r >= 8 then d6+3 else 0",
            22,
            5,
        ),
        ("if d20+3 >= 15 then 8d6//2 else 8d6", 1727, 80),
        ("2d6ro<=2", 25, 3),
        ("2d6min3", 8, 1),
        ("4d6kh3", 15869, 1296),
        ("4d6rr1kh3", 8396, 625),
        ("13d10cs>=5", 39, 5),
        ("3d10!cs>=8 >= 2", 2601, 10000),
        ("{d8!,d6!}kh1 >= 8", 71, 288),
        ("((10d6cs>=4)d6cs>=4)d6cs<=4 >= 2", 10389767, 20155392),
        ("let r = 2d6; r = 5 or r = 6 or r = 9", 13, 36),
        ("match(6d10) >= 3", 197, 1250),
        ("straight(5d6) >= 5", 5, 162),
        ("d{2:4,6:2} > d{1:3,5:3}", 2, 3),
        ("3d6dh1dl1", 7, 2),
        ("abs(d6-d6)", 35, 18),
        ("ceil(d6/2)", 2, 1),
        ("(d6-4)//2", -1, 2),
        ("(d4)d6", 35, 4),
        ("d{1..5,6:2}", 27, 7),
        ("not 2d6 = 7", 5, 6),
    ] {
        let solved = solved(text);
        let fraction = match &solved.answer {
            Some(answer) => short_fraction(&answer.chance.ways, &answer.chance.out_of)
                .map(|(part, whole)| (part.into(), whole)),
            None => solved.odds.mean_fraction,
        };
        assert_eq!(fraction, Some((part, whole)), "{text}");
    }
    let shadowrun = &solved("12d6cs>=5 > 9d6cs>=5").answer.unwrap().chance;
    assert_eq!(
        &shadowrun.ways * 10_460_353_203_u64,
        &shadowrun.out_of * 6_172_893_443_u64
    );
    let blades = odds("let p = 3d6; if p cs=6 >= 2 then 3 else (p kh1 >= 4) + (p kh1 = 6)");
    assert_eq!(
        [0, 1, 2, 3].map(|total| blades.chance(Exactly, total).fraction().unwrap()),
        ["1/8", "49/108", "25/72", "2/27"]
    );
}

#[test]
fn known_decimals() {
    for (text, known, within) in [
        ("repeat(12, 3d6)kh6", 76.441553867568, 1e-12),
        ("7d10!!kh3 >= 30", 0.376571918, 1e-9),
        ("repeat(24, 2d6=12) >= 1", 0.491403876131, 1e-12),
        ("d6x>=5", 5.25, 1e-9),
        ("16d10kh8", 62.690196, 1e-6),
        ("2d20kh1", 13.825, 1e-12),
        ("d20+-5", 5.5, 0.0),
        ("d6!", 4.2, 1e-9),
        ("-d4", -2.5, 0.0),
        ("3 coins + d00", 46.5, 0.0),
        ("-7//2 + ceil(-7/2) * 10 + 7//-2 * 100", -434.0, 0.0),
        ("match(23d365) >= 2", 0.507297234324, 1e-12),
    ] {
        let found = figure(&solved(text));
        assert!((found - known).abs() <= within, "{text}: {found}");
    }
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
fn counts_outgrow_every_integer_type_and_are_not_reduced() {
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
    assert_eq!(odds("d6x>=5").totals().range(), 1..=26 * 6);
}

#[test]
fn a_question_says_which_totals_meet_it() {
    let meeting = |text| solved(text).answer.unwrap().meeting.clone();
    assert_eq!(meeting("d4 - 3 >= 0"), [0.0, 0.0, 1.0, 1.0]);
    assert_eq!(meeting("d4 > d2"), [0.0, 0.5, 1.0, 1.0]);
    assert_eq!(meeting("let r = d4; r = 5 - r + 1"), [0.0, 0.0, 1.0, 0.0]);
    assert_eq!(*odds("d4 > d2").denominator(), 4_u32.into());
}

/// Each pair takes different ways through the solver, at sizes beyond brute force.
#[test]
fn spellings_of_one_roll_agree() {
    for (first, second) in [
        ("30d6", "repeat(30, d{1..3,4..6} * 7 // 7)"),
        ("40d{1:2,2,5}", "20d{1:2,2,5} + 20d{1:2,2,5}"),
        ("repeat(9, 2d20)", "18d20"),
        ("90d6 - 2", "repeat(3, 30d{1..6} + 0) - 2"),
        ("5d6!", "repeat(5, d6x>=6)"),
        ("4d6rr1", "4d5 + 4"),
        ("d6rr<=2min4!", "d{4,4,5,6}!"),
        ("30d8kh12 * 2", "30d{2,4,6,8,10,12,14,16}kh12"),
        ("9d6dh2dl3", "let p = 9d6; p dh2dl3 + 0 * p"),
        ("4d{1..30,3}dh1dl1", "let p = 4d{1..30,3}; p dh1dl1 + 0 * p"),
        ("3d6!!kl2", "{d6!,d6!,d6!}kl2"),
        ("match(9d6)", "let p = 9d6; match(p) + 0 * p"),
        (
            "match(9d{1:3,2:2,3:2,4,5})",
            "let p = 9d{1:3,2:2,3:2,4,5}; match(p) + 0 * p",
        ),
        ("straight(6d12)", "let p = 6d12; straight(p) + 0 * p"),
        (
            "straight(5d{1..4,2,6..9:3,11})",
            "let p = 5d{1..4,2,6..9:3,11}; straight(p) + 0 * p",
        ),
        (
            "{d4,d6,d8,2d4,dF}dh1dl2",
            "let p = {d4,d6,d8,2d4,dF}; p dh1dl2 + 0 * p",
        ),
        (
            "{d4,d6,d8,2d4}kh3cs>=4",
            "let p = {d4,d6,d8,2d4}; p kh3cs>=4 + 0 * p",
        ),
        ("let p = 30d10; p cs>=8 - p cs=1", "30d{-1,0:6,1:3}"),
        ("((30d6cs>=4)d4cs=1)d8", "((30d6cs>=4 + 0)d4cs=1 + 0)d8"),
        (
            "8d{1,1000,1000000}kh3",
            "let p = 8d{1,1000,1000000}; p kh3 + 0 * p",
        ),
    ] {
        assert!(odds(first).has_same_odds(&odds(second)), "{first}");
    }
}

#[test]
fn the_known_values_of_further_forms() {
    for (text, mean) in [
        ("5d10xo", (121, 4)),
        ("5d10xo>=9", (33, 1)),
        ("4d6xo cs>=4", (7, 3)),
        ("let p=5d6; let h=p kh1; h + p cs=h - 1", (22915, 3888)),
        ("d12 mod 2", (1, 2)),
        ("(d6-4) mod 3", (1, 1)),
        ("d6 mod -3", (-1, 1)),
        ("let p=5d6; (5 - p cs=6 - p cs=1)d6", (35, 3)),
    ] {
        assert_eq!(solved(text).odds.mean_fraction, Some(mean), "{text}");
    }
    for (text, chance) in [("2d6>7", "5/12"), ("match(5d6) < 3", "85/108")] {
        assert_eq!(
            solved(text).answer.unwrap().chance.fraction().unwrap(),
            chance
        );
    }
}
