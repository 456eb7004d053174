//! One face, for a cursor.

use super::subject::{Subject, decimals_to_show};
use crate::stats::fairness::Fairness;
use crate::stats::scatter::usual_counts;
use crate::text::{capitalized, counted, grouped};
use crate::thrown::roll::ThrownRoll;

/// A range that reaches further says nothing.
const WIDEST_SHARE: f64 = 1_000.0;

/// "7 came up 12 times (3 to 13 is ordinary). In the long run: 0.42 to 3.86 times its share."
pub fn face_reading(roll: &ThrownRoll, fairness: &Fairness, face: i64) -> Option<String> {
    let share = fairness.faces.iter().find(|share| share.face == face)?;
    let usual = usual_counts(fairness.tally.n(), roll.odds().share(face));
    let usual = match usual.into_inner() {
        (low, high) if low == high => grouped(low),
        (low, high) => format!("{} to {}", grouped(low), grouped(high)),
    };
    let decimals = (decimals_to_show(share.high - share.low) + 1).max(2);
    let range = if share.high < WIDEST_SHARE {
        format!(
            "{:.decimals$} to {:.decimals$} times its share",
            share.low, share.high
        )
    } else {
        "too rare to tell".to_owned()
    };
    Some(format!(
        "{} came up {} ({usual} is ordinary). In the long run: {range}.",
        capitalized(&Subject::from(roll).spoken(face)),
        counted(fairness.tally.count(face), "time"),
    ))
}
