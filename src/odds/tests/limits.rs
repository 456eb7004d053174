//! What is refused, what must never be, and stopping.

use std::sync::atomic::AtomicBool;

use super::{odds, solved};
use crate::notation::BadNotation;
use crate::odds::{Allowance, solve};

fn refusal(text: &str) -> BadNotation {
    solve(&text.parse().unwrap()).unwrap_err()
}

#[test]
fn a_refusal_names_the_costly_part() {
    for (text, part, column, limit) in [
        ("d6 + 700dF! + 2", "700dF!", 5, "memory"),
        ("if coin then 400d4! else 0", "400d4!", 13, "memory"),
        ("d4 + 260d6!", "260d6!", 5, "5 seconds"),
        ("2 * straight(40d1000)", "straight(40d1000)", 4, "limit"),
        ("let p = 30d20; p kh1 + p kl1", "30d20", 8, "memory"),
        ("d650 * d650", "d650 * d650", 0, "107,536 different totals"),
    ] {
        let BadNotation {
            message,
            column: at,
        } = refusal(text);
        assert!(
            message.starts_with(&format!("the odds of {part} take")),
            "{message}"
        );
        assert!(message.contains(limit), "{message}");
        assert_eq!(at, column, "{text}");
    }
}

/// The first release answered these, and the last is close to the most that it did.
#[test]
fn the_limits_never_fall() {
    for text in [
        "1000d20",
        "20d1000",
        "100d1000kh20",
        "100d200kh99",
        "199d6!",
    ] {
        assert!(solve(&text.parse().unwrap()).is_ok(), "{text}");
    }
}

#[test]
fn size_alone_is_no_reason_to_refuse() {
    assert_eq!(odds("21d1000").totals().count(), 20_980);
    assert_eq!(odds("d6 * 1000000000 + d6").totals().count(), 36);
    assert_eq!(odds("5000d20kh2").totals().range(), 2..=40);
    assert_eq!(odds("let r = 100d6; r - r").totals().range(), 0..=0);
    assert_eq!(solved("2000d6cs=6").odds.mean_fraction, Some((1000, 3)));
}

#[test]
fn cancelled_work_gives_no_odds() {
    let expression = "185d6!".parse().unwrap();
    assert!(
        Allowance::until(&AtomicBool::new(true))
            .solve(&expression)
            .is_err()
    );
}

#[test]
fn everyday_rolls_are_solved_between_two_frames() {
    let at_once = |text: &str| Allowance::instant().solve(&text.parse().unwrap()).is_ok();
    for text in [
        "let r = d20; if r = 20 then 2d6+3 else if r >= 8 then d6+3 else 0",
        "repeat(12, 3d6)kh6",
        "{d8!,d6!}kh1 >= 8",
        "7d10!!kh3 >= 30",
        "((10d6cs>=4)d6cs>=4)d6cs<=4 >= 2",
        "straight(5d6) >= 5",
        "d6x>=5",
        "straight(10d20)",
        "{d4,d6,d8,d10,d12,d20}kh3",
    ] {
        assert!(at_once(text), "{text}");
    }
    assert!(!at_once("200d100"));
}
