//! A real die's throws and their verdict in a player's words.

use std::fmt::Display;

use super::verdict::Answers;
use crate::stats::distribution::Distribution;
use crate::stats::fairness::{Fairness, Verdict};
use crate::stats::tally::Tally;
use crate::text::counted;

/// What an undo did.
pub fn undone(throw: Option<i64>) -> String {
    throw.map_or("There is no throw to take back.".to_owned(), |face| {
        format!("Took back the {face}.")
    })
}

pub fn deleted(name: &impl Display, throws: u64) -> String {
    format!("Deleted \"{name}\" and its {}.", counted(throws, "throw"))
}

/// "Average 4.00, smallest 1, largest 6".
pub fn summary(tally: &Tally) -> String {
    match (tally.mean(), tally.min(), tally.max()) {
        (Some(mean), Some(min), Some(max)) => {
            format!("Average {}, smallest {min}, largest {max}", mean.fixed(2))
        }
        _ => "No throws yet, so no average".to_owned(),
    }
}

pub fn label(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Biased => "biased",
        Verdict::TooFew => "too few throws",
        Verdict::Doubtful => "doubtful",
        Verdict::NoBiasFound => "no bias found",
    }
}

/// The verdict of an even die as one sentence.
pub fn sentence(fairness: &Fairness) -> String {
    Answers::new(&Distribution::even(fairness.tally.totals()), fairness).known
}

/// What stands behind the sentence, most useful first.
pub fn figures(fairness: &Fairness) -> Vec<String> {
    let answers = Answers::new(&Distribution::even(fairness.tally.totals()), fairness);
    let rest = [answers.matters, answers.next, answers.figures];
    rest.into_iter().flatten().collect()
}
