//! "Am I cursed tonight?"

use super::subject::{Subject, one_in};
use crate::stats::{Luck, Streak};
use crate::text::{capitalized, number_words};
use crate::thrown::{ThrownRoll, Throws};

/// Fewer throws than this are no evening yet.
const FEWEST_WORTH_TELLING: u64 = 5;
/// What happens more often than this is ordinary.
const ORDINARY: f64 = 0.25;
/// What happens less often than this is told unasked.
const REMARKABLE: f64 = 0.05;

/// The luck of 1 to 500 throws.
pub fn of(throws: &Throws) -> Option<Luck> {
    Luck::of(&throws.tally(), throws.ordered_totals(), throws.roll.odds())
}

/// The luck of throws that are enough to speak of.
pub fn worth_telling(throws: &Throws) -> Option<Luck> {
    of(throws).filter(|_| throws.n() >= FEWEST_WORTH_TELLING)
}

/// The chance of the nearer tail, and which that is.
fn tail(luck: &Luck) -> (f64, &'static str) {
    if luck.at_most < luck.at_least {
        (luck.at_most, "low")
    } else {
        (luck.at_least, "high")
    }
}

/// "1 fair run in 900 is this low. Three 1s in a row: 1 in 19 has such a streak."
pub fn sentences(roll: &ThrownRoll, luck: &Luck) -> String {
    let (chance, side) = tail(luck);
    let runs = capitalized(&one_in("fair run", chance));
    let mut text = match (roll.is_coin(), side) {
        _ if chance > ORDINARY => "Neither low nor high.".to_owned(),
        (true, "low") => format!("{runs} has so few heads."),
        (true, _) => format!("{runs} has so many heads."),
        (false, _) => format!("{runs} is this {side}."),
    };
    if let Some(streak) = luck.longest_run.filter(|streak| streak.chance <= ORDINARY) {
        let odds = one_in("", streak.chance);
        text += &format!(
            " {} in a row: {odds} has such a streak.",
            repeated(roll.into(), streak)
        );
    }
    text
}

/// "An unlucky night: 1 in 900 is this low."
pub fn remark(roll: &ThrownRoll, luck: &Luck) -> Option<String> {
    let (chance, side) = tail(luck);
    let night = if side == "low" {
        "An unlucky night"
    } else {
        "A lucky night"
    };
    (chance < REMARKABLE && !roll.is_coin())
        .then(|| format!("{night}: {} is this {side}.", one_in("", chance)))
}

/// For a column: "low, 1 in 900", "high, 1 in 12" or "ordinary".
pub fn label(luck: &Luck) -> String {
    match tail(luck) {
        (chance @ ..=ORDINARY, side) => format!("{side}, {}", one_in("", chance)),
        _ => "ordinary".to_owned(),
    }
}

/// "Three 1s", "Seven heads".
fn repeated(subject: Subject, streak: Streak) -> String {
    match number_words().nth(streak.length).map(capitalized) {
        Some(number) => format!("{number} {}", subject.plural(streak.total)),
        None => format!(
            "{} throws of {}",
            streak.length,
            subject.spoken(streak.total)
        ),
    }
}
