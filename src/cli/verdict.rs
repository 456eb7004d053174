//! Prints a real die's table and verdict.

use std::io::{self, Write};

use serde::Serialize;

use super::Out;
use super::json::TallyJson;
use crate::stats::fairness::{Fairness, Verdict};
use crate::text::{counted, grouped};
use crate::thrown::throws::Throws;
use crate::wording::throws::{figures, mark, sentence, summary};

/// A real die's throws with their verdict.
#[derive(Serialize)]
pub struct ThrowsJson {
    sides: Option<u32>,
    of: String,
    throws: TallyJson,
    fairness: FairnessJson,
}

#[derive(Serialize)]
struct FairnessJson {
    verdict: &'static str,
    log10_evidence: f64,
    chi_square: Option<f64>,
    p_value: Option<f64>,
    share_low: f64,
    share_high: f64,
}

impl From<&Throws> for ThrowsJson {
    fn from(throws: &Throws) -> Self {
        let tally = throws.tally();
        Self {
            sides: throws.roll.sides(),
            of: throws.roll.to_string(),
            throws: (&tally).into(),
            fairness: (&Fairness::of(&tally, throws.roll.odds())).into(),
        }
    }
}

impl From<&Fairness> for FairnessJson {
    fn from(fairness: &Fairness) -> Self {
        Self {
            verdict: json_name(fairness.verdict),
            log10_evidence: fairness.log10_evidence,
            chi_square: fairness.chi_square.map(|test| test.statistic),
            p_value: fairness.chi_square.map(|test| test.p_value),
            share_low: fairness.share_low(),
            share_high: fairness.share_high(),
        }
    }
}

pub fn json_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Biased => "biased",
        Verdict::TooFew => "too_few",
        Verdict::Doubtful => "doubtful",
        Verdict::NoBiasFound => "no_bias_found",
    }
}

/// Prints the table, and the verdict below it.
pub fn print(out: &mut Out, throws: &Throws) -> io::Result<()> {
    let tally = &throws.tally();
    let fairness = Fairness::of(tally, throws.roll.odds());
    let standouts = fairness.standouts();
    let width = tally
        .iter()
        .map(|(_, count)| grouped(count).len())
        .fold("Count".len(), usize::max);
    writeln!(out, "Value  {:>width$}   Share", "Count")?;
    for (face, count) in tally.iter() {
        let remark = mark(&standouts, face)
            .map(|(_, word)| format!("  {word}"))
            .unwrap_or_default();
        writeln!(
            out,
            "{face:>5}  {:>width$}  {:>6}{remark}",
            grouped(count),
            tally.share(face).percent()
        )?;
    }
    writeln!(
        out,
        "\n{} of a {}. {}.",
        counted(tally.n(), "throw"),
        throws.roll,
        summary(tally)
    )?;
    writeln!(out, "\n{}", sentence(&fairness))?;
    figures(&fairness)
        .iter()
        .try_for_each(|line| writeln!(out, "{line}"))
}
