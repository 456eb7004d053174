use super::*;
use crate::odds;
use crate::rolling::roller::rules::Unrecorded;
use crate::stats::Fairness;

fn with_any_total(text: &str) -> AnyRoll {
    AnyRoll::new(&text.parse().unwrap(), &Totals::new(-4000..=4000))
}

fn by_the_rules(roll: &AnyRoll, rolls: Range<u64>) -> Counts {
    let mut tally = Counts::of(Tally::new(&roll.totals));
    let mut table = RollingTable::new(Stocks::of(&roll.expression, Seed(9)), Unrecorded);
    for (block, wanted) in supply::blocks(rolls) {
        table.draw.start_block(Seed(9), block);
        let outcomes =
            Vec::from_iter((0..wanted.end).map(|_| table.outcome(roll.expression.root())));
        for outcome in &outcomes[wanted] {
            tally.totals.add(outcome.total, 1);
            tally.hits += u64::from(outcome.success == Some(true));
        }
    }
    tally
}

/// These came from a separate implementation of `docs/seeds.md`. They must never change.
#[test]
fn known_rolls_are_pinned() {
    const FAR_EDGE: u64 = 3_000_000_000_000 * BLOCK;
    // The start of seed 42, then the largest seed across the edge of a far block.
    for (text, start, edge) in [
        ("4d6kh3", [15, 12, 8, 11], [13, 16, 18, 17]),
        ("10d6-d20+2dF", [32, 7, 23, 26], [26, 14, 39, 19]),
        ("8d10cs>=8", [5, 0, 3, 4], [3, 1, 4, 1]),
        ("3d6!", [20, 11, 8, 6], [9, 10, 35, 10]),
        ("(d4)d1000", [400, 770, 370, 520], [1478, 305, 464, 859]),
    ] {
        let roll = with_any_total(text);
        let totals = |seed, first| {
            [0, 1, 2, 3].map(|step| {
                roll.tally(Seed(seed), first + step..first + step + 1)
                    .totals
                    .max()
                    .unwrap()
            })
        };
        assert_eq!(totals(42, 0), start, "{text}");
        assert_eq!(totals(u64::MAX, FAR_EDGE - 2), edge, "{text}");
    }
}

#[test]
fn handfuls_give_what_the_rules_give_die_by_die() {
    for text in [
        "4d6kh3",
        "13d6 - 2d4dl1 + d6 >= 45",
        "8d10cs>=8",
        "-3dF - (d20 - 4)",
        "match(5d6) + 7d{1,1,9}min2",
        "33coin",
        "5",
    ] {
        let roll = with_any_total(text);
        assert!(matches!(roll.method, Method::Handfuls(_)), "{text}");
        for rolls in [0..0, 0..1, 3..BLOCK - 1, BLOCK - 1..4 * BLOCK + 7] {
            assert_eq!(
                roll.tally(Seed(9), rolls.clone()),
                by_the_rules(&roll, rolls),
                "{text}"
            );
        }
    }
}

#[test]
fn stretches_add_up_to_the_whole_run() {
    for text in ["10d6", "2d6ro1! > d8"] {
        let roll = with_any_total(text);
        let mut joined = roll.tally(Seed(1), 0..300);
        let rest = roll.tally(Seed(1), 300..1000);
        joined.totals.merge(&rest.totals);
        joined.hits += rest.hits;
        assert_eq!(joined, roll.tally(Seed(1), 0..1000));
    }
}

#[test]
fn the_rolls_fit_the_exact_odds() {
    for text in ["4d6kh3", "10d6", "3d6!", "adv - d4", "(d4)d6", "d1 + d1000"] {
        let expression = text.parse().unwrap();
        let odds = odds::solve(&expression).unwrap().odds;
        let tally = AnyRoll::new(&expression, odds.totals()).tally(Seed(2), 0..100_000);
        let p = Fairness::of(&tally.totals, &odds)
            .chi_square
            .unwrap()
            .p_value;
        assert!((1e-3..1.0 - 1e-3).contains(&p), "{text}: p = {p}");
    }
}

#[test]
fn a_question_counts_its_hits() {
    let hits = |text| with_any_total(text).tally(Seed(2), 0..20_000).hits as f64 / 20_000.0;
    assert!((hits("adv>=15") - 0.51).abs() < 0.015);
    assert!((hits("d6 > d6") - 5.0 / 12.0).abs() < 0.015);
    assert_eq!(hits("d6"), 0.0);
}

#[test]
fn plans_give_what_the_rules_give_die_by_die() {
    for text in [
        "3d6!",
        "2d6ro<=2",
        "if d20>=10 then 2d6+3 else 0",
        "if d20+5>=15 then 8d6 else 8d6//2 + d1",
        "10d10kh3",
        "10d10kl3",
        "12d8dl1dh2",
        "20d6dl2",
        "40d6kh20",
        "9d32dl2dh3",
        "9d33kh4",
        "255d4kh200",
        "256d4dl1",
        "(d12-1)d{0..9}kh3",
        "9d12kh6kl2",
        "9d12kl6kh2cs>=4",
        "7d10!!kh3 >= 3d20",
        "match(9d6kh7)",
        "straight(12d10kl5)",
        "match(12d10)",
        "match(4d6!)",
        "11d6rr<=4 - 9d4xo cs>=3",
        "(2d6)d6!",
        "(d20-1)d8dl2",
        "repeat(6, 4d6kh3)kh1",
        "repeat(d8, 9d6kh2 mod 5)",
        "{d8!,d6!}kh1 >= 8",
        "d6 + d8 + d10 + d12!",
        "8d6cs>=(d6)",
        "let r = d20; if r = 20 then 4d6+3 else if r >= 8 then d6+3 else 0",
        "d6ro1*40000 // 1000",
        "d100000ro1 // 100",
        "let p = 9d10; p cs>=6 - p cs=1 + p kh2",
        "let p = (d8)d12; let q = {p kl1, 9d20kh1}; q kl1 >= match(p)",
        "let r = 7d20; r >= 50 and r <= 90",
        "let p = 9d6kh5; p cs=6 - abs(p)",
        "{d6,d8,d10,d12,d20}dl1dh1",
        "repeat(9, d2000 - 1000)kh2",
        "30d{-1000..-990}kl9 // 10",
    ] {
        let roll = with_any_total(text);
        assert!(
            matches!(&roll.method, Method::Program(plan) if !matches!(plan, Program::Outcome(_))),
            "{text}"
        );
        for rolls in [3..BLOCK - 1, BLOCK - 1..35 * BLOCK + 7] {
            assert_eq!(
                roll.tally(Seed(9), rolls.clone()),
                by_the_rules(&roll, rolls),
                "{text}"
            );
        }
    }
}
