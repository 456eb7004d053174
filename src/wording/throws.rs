//! A real die's throws and their verdict in a player's words.

use std::fmt::Display;

use crate::stats::fairness::{EVIDENCE_FOR_BIAS, FaceShare, Fairness, Verdict};
use crate::stats::tally::Tally;
use crate::text::{counted, grouped, listed, trimmed};

/// The table marks every face that stands out; a sentence has room for a few.
const MOST_NAMED: usize = 4;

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

/// The verdict as one sentence.
pub fn sentence(fairness: &Fairness) -> String {
    match fairness.verdict {
        Verdict::Biased if fairness.standouts().iter().any(FaceShare::is_proven_off) => {
            format!("This die is biased: {}.", standouts(fairness))
        }
        Verdict::Biased => format!("This die is biased; most likely, {}.", standouts(fairness)),
        Verdict::TooFew => {
            format!(
                "Too few throws to tell: {} more before a first reading.",
                grouped(fairness.throws_until_a_reading())
            )
        }
        Verdict::Doubtful => {
            "The counts are unusual but prove nothing yet (about 1 fair die in 7 passes through this); keep throwing."
                .to_owned()
        }
        Verdict::NoBiasFound => format!("No bias found: in the long run, each face comes up {}.", range(fairness)),
    }
}

/// What stands behind the sentence, most useful first.
pub fn figures(fairness: &Fairness) -> Vec<String> {
    let mut lines = Vec::new();
    if matches!(fairness.verdict, Verdict::Biased | Verdict::Doubtful) {
        lines.push(format!(
            "In the long run, each face comes up {}.",
            range(fairness)
        ));
    }
    if let (Verdict::NoBiasFound | Verdict::Doubtful, Some((margin, throws))) =
        (fairness.verdict, fairness.next_step())
    {
        let [low, high] = [1.0 - margin, 1.0 + margin].map(|share| trimmed(share, 4));
        lines.push(format!(
            "About {} in all would narrow that to between {low} and {high}.",
            counted(throws, "throw")
        ));
    }
    if let Some(test) = fairness.chi_square {
        lines.push(format!(
            "Evidence of bias: {} (needs {EVIDENCE_FOR_BIAS}).",
            evidence(fairness.log10_evidence)
        ));
        let p = match test.p_value {
            ..1e-300 => "below 1e-300".to_owned(),
            p @ ..0.001 => format!("= {p:.1e}"),
            p => format!("= {p:.3}"),
        };
        lines.push(format!(
            "Chi-square {:.2}, p {p} (meant for a number of throws fixed beforehand).",
            test.statistic
        ));
    }
    lines
}

/// The sign and the word for a face that stands out.
pub fn mark(standouts: &[FaceShare], face: i64) -> Option<(&'static str, &'static str)> {
    let share = standouts.iter().find(|share| share.face == face)?;
    Some(if share.observed > 1.0 {
        ("▲", "often")
    } else {
        ("▼", "rare")
    })
}

fn range(fairness: &Fairness) -> String {
    let (low, high) = (fairness.share_low(), fairness.share_high());
    let decimals = if high - low < 0.1 { 4 } else { 2 };
    format!("between {low:.decimals$} and {high:.decimals$} times its fair share")
}

/// "6 comes up too often (+18%), and 3 and 4 too rarely (-13%, -15%)".
fn standouts(fairness: &Fairness) -> String {
    let mut named = fairness.standouts();
    let unnamed = named.len().saturating_sub(MOST_NAMED);
    named.truncate(MOST_NAMED);
    named.sort_by_key(|share| share.face);
    let (common, rare): (Vec<FaceShare>, Vec<FaceShare>) =
        named.into_iter().partition(|share| share.observed > 1.0);
    let groups = [(common, "too often"), (rare, "too rarely")]
        .into_iter()
        .filter(|(shares, _)| !shares.is_empty());
    let clauses = groups.enumerate().map(|(position, (shares, how))| {
        let verb = match (position, shares.len()) {
            (0, 1) => "comes up ",
            (0, _) => "come up ",
            _ => "",
        };
        let faces = listed(shares.iter().map(|share| share.face), "and");
        let gaps: Vec<String> = shares
            .iter()
            .map(|share| signed_percent(share.observed - 1.0))
            .collect();
        format!("{faces} {verb}{how} ({})", gaps.join(", "))
    });
    let rest = (unnamed > 0).then(|| format!("{unnamed} more off too"));
    clauses.chain(rest).collect::<Vec<_>>().join(", ")
}

fn signed_percent(gap: f64) -> String {
    let decimals = if gap.abs() < 0.02 { 2 } else { 0 };
    format!("{:+.decimals$}%", gap * 100.0)
}

/// Rounded down, so that it never reads 20 before the verdict says so.
fn evidence(log10: f64) -> String {
    match log10 {
        ..-2.0 => "below 0.01".to_owned(),
        ..2.0 => trimmed((10_f64.powf(log10) * 100.0).floor() / 100.0, 2),
        ..6.0 => grouped(10_f64.powf(log10).floor()),
        _ => format!("over 10^{}", log10.floor()),
    }
}
