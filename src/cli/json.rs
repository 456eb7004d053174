//! The JSON that several commands share. Field names are promised to scripts.

use std::io::{self, Write};

use serde_json::{Map, Value, json};

use super::Out;
use crate::stats::fairness::{Fairness, Verdict};
use crate::stats::tally::{Ratio, Tally};

pub fn tally(tally: &Tally) -> Value {
    let counts: Map<String, Value> = tally
        .iter()
        .map(|(value, count)| (value.to_string(), count.into()))
        .collect();
    json!({"n": tally.n(), "counts": counts, "mean": tally.mean().map(Ratio::to_f64), "min": tally.min(), "max": tally.max()})
}

pub fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Biased => "biased",
        Verdict::TooFew => "too_few",
        Verdict::Doubtful => "doubtful",
        Verdict::NoBiasFound => "no_bias_found",
    }
}

/// A real die's throws with their verdict.
pub fn throws(throws: &Tally) -> Value {
    let fairness = Fairness::of(throws);
    json!({
        "sides": throws.width(),
        "throws": tally(throws),
        "fairness": {
            "verdict": verdict(fairness.verdict),
            "log10_evidence": fairness.log10_evidence,
            "chi_square": fairness.chi_square.map(|test| test.statistic),
            "p_value": fairness.chi_square.map(|test| test.p_value),
            "share_low": fairness.share_low(),
            "share_high": fairness.share_high(),
        },
    })
}

/// Writes a list item by item, since a whole one may not fit in memory.
pub fn stream(out: &mut Out, items: impl Iterator<Item = Value>) -> io::Result<()> {
    write!(out, "[")?;
    for (position, item) in items.enumerate() {
        write!(out, "{}{item}", if position == 0 { "" } else { "," })?;
    }
    write!(out, "]")
}
