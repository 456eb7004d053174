//! The last line: the statistics behind the answers.

use crate::stats::evidence::EVIDENCE_FOR_BIAS;
use crate::stats::fairness::{Fairness, Finding, Verdict};
use crate::text::{grouped, trimmed};

/// Below this, people are used to calling a p significant.
const CUSTOMARY_P: f64 = 0.05;
/// A range of shares that reaches further says nothing.
const WIDEST_SHARE: f64 = 100.0;

/// Nothing below a first reading.
pub fn line(fairness: &Fairness) -> Option<String> {
    if fairness.verdict == Verdict::TooFew {
        return None;
    }
    let mut parts = vec![format!(
        "Evidence {} ({EVIDENCE_FOR_BIAS} counts as biased)",
        evidence(fairness.log10_evidence)
    )];
    let (low, high) = (fairness.share_low(), fairness.share_high());
    if high < WIDEST_SHARE {
        let decimals = if high - low < 0.1 { 4 } else { 2 };
        parts.push(format!(
            "shares {low:.decimals$} to {high:.decimals$} of fair"
        ));
    }
    if let Some(test) = fairness.chi_square {
        let p = p_value(test.p_value);
        parts.push(format!("chi-square {}, p {p}", statistic(test.statistic)));
    }
    Some(format!("{}.{}", parts.join("; "), caveat(fairness)))
}

/// Where a figure could seem to contradict the answers, why it does not.
fn caveat(fairness: &Fairness) -> &'static str {
    let has_low_p = (fairness.chi_square).is_some_and(|test| test.p_value < CUSTOMARY_P);
    match fairness.finding() {
        Finding::Biased if has_low_p || fairness.chi_square.is_none() => "",
        Finding::Biased => " Chi-square is slow to see a bias of this kind.",
        Finding::Leans(_) => " These weigh the counts; the average has a test of its own.",
        _ if has_low_p => " A low p is no proof: it does not allow for looking as you go.",
        _ => "",
    }
}

fn statistic(statistic: f64) -> String {
    if statistic < 1e9 {
        format!("{statistic:.2}")
    } else {
        format!("{statistic:.1e}")
    }
}

fn p_value(p: f64) -> String {
    match p {
        ..1e-300 => "below 1e-300".to_owned(),
        ..0.001 => format!("= {p:.1e}"),
        _ => format!("= {p:.3}"),
    }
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
