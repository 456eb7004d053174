//! The second answer: whether it matters in play.

use super::subject::{Subject, decimals_to_show};
use crate::stats::average::{Average, Lean};
use crate::stats::fairness::Fairness;
use crate::stats::tally::Tally;
use crate::text::{counted, grouped, trimmed};
use crate::thrown::roll::ThrownRoll;

/// "Average 4.00, smallest 1, largest 6", or for a coin "Heads 60.0%, tails 40.0%".
pub fn summary(roll: &ThrownRoll, tally: &Tally) -> String {
    let (Some(mean), Some(min), Some(max)) = (tally.mean(), tally.min(), tally.max()) else {
        return "No throws yet, so no average".to_owned();
    };
    if Subject::from(roll).is_coin() {
        let [tails, heads] = [0, 1].map(|side| tally.share(side).percent());
        format!("Heads {heads}, tails {tails}")
    } else {
        format!("Average {}, smallest {min}, largest {max}", mean.fixed(2))
    }
}

pub fn sentences(subject: Subject, fairness: &Fairness) -> Option<String> {
    let average = &fairness.average;
    let observed = fairness.tally.mean()?;
    if subject.is_coin() {
        return Some(heads(average));
    }
    let kind = match average.leans() {
        Some(Lean::Low) => "a penalty of",
        Some(Lean::High) => "a bonus of",
        None => "worth",
    };
    let decimals = decimals(average);
    let places = decimals.max(2);
    let mut text = format!(
        "Average {} against a fair {}: {kind} between {} and {} on a roll.",
        observed.fixed(places as u32),
        trimmed(average.fair, places),
        signed(average.low - average.fair, decimals),
        signed(average.high - average.fair, decimals),
    );
    if subject.odds().is_even() && subject.odds().totals().iter().eq(1..=20) {
        text += &naturals(&fairness.tally);
    }
    Some(text)
}

/// "9.80 to 10.44".
pub fn range(average: &Average) -> String {
    let decimals = decimals(average).max(2);
    format!("{:.decimals$} to {:.decimals$}", average.low, average.high)
}

/// Enough that neither end of the range reads as the fair average unless it is.
fn decimals(average: &Average) -> usize {
    let width = average.high - average.low;
    let for_width = decimals_to_show(width / 2.0).max(1);
    let nearer_end = f64::min(
        (average.low - average.fair).abs(),
        (average.high - average.fair).abs(),
    );
    // Doubled, since rounding makes a digit of half a unit.
    decimals_to_show(2.0 * nearer_end).clamp(for_width, for_width + 2)
}

fn signed(number: f64, decimals: usize) -> String {
    format!("{number:+.decimals$}")
}

fn heads(average: &Average) -> String {
    let decimals = decimals(average).saturating_sub(2);
    let percent = |share: f64| format!("{:.decimals$}%", share * 100.0);
    format!(
        "In the long run, heads comes up between {} and {} of the time, against a fair 50%.",
        percent(average.low),
        percent(average.high)
    )
}

/// The two faces of a d20 that players remember.
fn naturals(tally: &Tally) -> String {
    let due = tally.n() as f64 / 20.0;
    let due = if due < 100.0 {
        trimmed(due, 1)
    } else {
        grouped(due.round())
    };
    format!(
        " Natural 1: {}, natural 20: {} ({due} each is fair).",
        counted(tally.count(1), "time"),
        counted(tally.count(20), "time"),
    )
}
