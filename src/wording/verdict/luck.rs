//! "Am I cursed tonight?"

use super::subject::{Subject, roughly};
use crate::stats::luck::{Luck, Streak};
use crate::text::capitalized;
use crate::thrown::roll::ThrownRoll;
use crate::thrown::throws::Throws;

/// Fewer throws than this are no evening yet.
const FEWEST_WORTH_TELLING: u64 = 5;
/// What happens more often than this is ordinary.
const ORDINARY: f64 = 0.25;

/// The luck of 1 to 500 throws.
pub fn of(throws: &Throws) -> Option<Luck> {
    Luck::of(&throws.tally(), throws.ordered_totals(), throws.roll.odds())
}

/// The luck of throws that are enough to speak of unasked.
pub fn worth_telling(throws: &Throws) -> Option<Luck> {
    if throws.n() < FEWEST_WORTH_TELLING {
        return None;
    }
    of(throws)
}

/// Shown with any luck.
pub fn caveat(roll: &ThrownRoll) -> String {
    let thing = if Subject::from(roll).is_coin() {
        "coin"
    } else {
        "die"
    };
    format!("Luck describes the evening, and is no evidence about the {thing}.")
}

/// "Average 7.00: 1 fair sitting in 900 runs this low. Three 1s in a row: 1 in 19 has such a run."
pub fn sentences(roll: &ThrownRoll, luck: &Luck) -> String {
    let figure = if Subject::from(roll).is_coin() {
        format!("Heads {}", luck.average.percent())
    } else {
        format!("Average {}", luck.average.fixed(2))
    };
    format!("{figure}: {}", without_average(roll, luck))
}

/// The same, for where the average of these throws has just been given.
pub fn without_average(roll: &ThrownRoll, luck: &Luck) -> String {
    let subject = Subject::from(roll);
    let how = match (subject.is_coin(), luck.at_most < luck.at_least) {
        (true, true) => "has so few heads",
        (true, false) => "has so many heads",
        (false, true) => "runs this low",
        (false, false) => "runs this high",
    };
    let chance = luck.at_most.min(luck.at_least);
    let mut text = if chance > ORDINARY {
        "neither low nor high.".to_owned()
    } else {
        format!("{} {how}.", one_in("fair sitting in", chance))
    };
    if let Some(run) = luck.longest_run
        && run.chance <= ORDINARY
    {
        let odds = one_in("in", run.chance);
        text += &format!(
            " {} in a row: {odds} has such a run.",
            repeated(subject, run)
        );
    }
    text
}

/// For a column: "low, 1 in 900", "high, 1 in 12" or "ordinary".
pub fn label(luck: &Luck) -> String {
    if luck.at_most <= ORDINARY {
        format!("low, {}", one_in("in", luck.at_most))
    } else if luck.at_least <= ORDINARY {
        format!("high, {}", one_in("in", luck.at_least))
    } else {
        "ordinary".to_owned()
    }
}

fn one_in(link: &str, chance: f64) -> String {
    if chance < 1e-9 {
        format!("under 1 {link} a billion")
    } else {
        format!("1 {link} {}", roughly(1.0 / chance))
    }
}

/// "Three 1s", "Seven heads".
fn repeated(subject: Subject, run: Streak) -> String {
    const NUMBERS: [&str; 10] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
    ];
    let face = subject.spoken(run.total);
    let faces = match face.as_str() {
        "heads" | "tails" => face,
        "plus" | "minus" => face + "es",
        _ => face + "s",
    };
    match NUMBERS.get(run.length) {
        Some(number) => format!("{} {faces}", capitalized(number)),
        None => format!("{} throws of {}", run.length, subject.spoken(run.total)),
    }
}
