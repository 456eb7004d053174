//! The second answer: whether it matters in play.

use super::subject::{Subject, decimals_to_show};
use crate::stats::average::{Average, Lean};
use crate::stats::fairness::Fairness;
use crate::stats::tally::Tally;
use crate::text::{counted, grouped, trimmed};

/// "Average 4.00, smallest 1, largest 6".
pub fn summary(tally: &Tally) -> String {
    match (tally.mean(), tally.min(), tally.max()) {
        (Some(mean), Some(min), Some(max)) => {
            format!("Average {}, smallest {min}, largest {max}", mean.fixed(2))
        }
        _ => "No throws yet, so no average".to_owned(),
    }
}

pub fn sentences(subject: Subject, fairness: &Fairness) -> Option<String> {
    let average = &fairness.average;
    let observed = average.observed?;
    if subject.is_coin() {
        return Some(heads(observed, average));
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
        fairness.tally.mean()?.fixed(places as u32),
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

fn heads(observed: f64, average: &Average) -> String {
    let decimals = decimals(average).saturating_sub(2);
    let percent = |share: f64| format!("{:.decimals$}%", share * 100.0);
    format!(
        "Heads came up {} of the time; in the long run, between {} and {}.",
        percent(observed),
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
