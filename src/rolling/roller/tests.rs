use super::rules::Unrecorded;
use super::*;

/// From a separate implementation of `docs/seeds.md`. They must never change.
#[test]
fn the_rolls_of_a_seed_are_pinned() {
    for (text, totals) in [
        ("4d6kh3-d20+2", [8, 10, 13, 8, 6, -1, 8, 1]),
        (
            "d{6:2,1..3} + d00 + coin*100",
            [146, 126, 192, 36, 82, 172, 131, 106],
        ),
        ("3d6ro<=2min2", [11, 15, 10, 15, 13, 10, 14, 10]),
        ("2d4rr<=2!", [22, 10, 6, 6, 14, 10, 30, 6]),
        ("5d6x>=5cs>=4", [2, 5, 5, 4, 1, 3, 1, 7]),
        ("3d4!!kh1", [5, 14, 3, 5, 3, 3, 7, 6]),
        ("repeat(d3, {d8, (d2)d6}kl1)", [4, 10, 8, 7, 1, 7, 6, 13]),
        (
            "let r = d20; if r >= 11 then 2d6 + r else d4",
            [2, 23, 24, 21, 3, 23, 23, 3],
        ),
        ("d2 = 1 or d3 = 1", [1, 1, 1, 0, 0, 1, 0, 1]),
    ] {
        let expression: Expression = text.parse().unwrap();
        let mut roller = Roller::new(Seed(42));
        let mut table = RollingTable::new(Seed(42).generator(STREAM), Unrecorded);
        for total in totals {
            assert_eq!(roller.roll(&expression).outcome.total, total, "{text}");
            assert_eq!(table.outcome(expression.root()).total, total, "{text}");
        }
    }
}

#[test]
fn of_equal_dice_the_earlier_is_kept() {
    let kept = |text: &str| {
        let roll = Roller::new(Seed(42)).roll(&text.parse().unwrap());
        let dice = roll.dice().into_iter();
        dice.map(|die| !die.treatment.is_dropped)
            .collect::<Vec<_>>()
    };
    // The dice show 2, 3, 6 and 2.
    assert_eq!(kept("4d6kh3"), [true, true, true, false]);
    assert_eq!(kept("4d6kl1"), [true, false, false, false]);
    assert_eq!(kept("repeat(4, d6)dh1dl1"), [true, true, false, false]);
}
