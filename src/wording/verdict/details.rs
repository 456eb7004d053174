//! The figures behind a verdict, for those who ask.

use super::subject::{Subject, decimals_to_show, one_in};
use crate::stats::{Average, EVIDENCE_FOR_BIAS, Fairness, Verdict};
use crate::text::{grouped, trimmed};

/// What the die is worth on a roll, the evidence, and chi-square.
pub fn paragraphs<'a>(subject: impl Into<Subject<'a>>, fairness: &Fairness) -> Vec<String> {
    let subject = subject.into();
    let fair = format!("fair {}", subject.thing());
    let mut paragraphs = Vec::from_iter(worth(subject, fairness));
    paragraphs.push(format!(
        "Evidence of bias: {}. It takes {EVIDENCE_FOR_BIAS}, which at most 1 {fair} in \
         {EVIDENCE_FOR_BIAS} ever reaches, however often you look.",
        evidence(fairness.log10_evidence)
    ));
    if let Some(test) = fairness
        .chi_square
        .filter(|_| fairness.verdict != Verdict::TooFew)
    {
        let how_many = match test.p_value {
            0.5.. => format!("a {fair} is usually"),
            chance => one_in(&fair, chance) + " is",
        };
        let statistic = match test.statistic {
            small @ ..1e9 => format!("{small:.2}"),
            large => format!("{large:.1e}"),
        };
        paragraphs.push(format!(
            "Chi-square {statistic}. If the number of {}s was fixed beforehand, {how_many} this uneven.",
            subject.attempt()
        ));
    }
    paragraphs
}

/// Where the average of endless throws lies, and what that is worth on a roll.
pub fn worth(subject: Subject, fairness: &Fairness) -> Option<String> {
    let average = &fairness.average;
    average.observed?;
    let decimals = average_decimals(average);
    if subject.is_coin() {
        let [low, high] = [average.low, average.high]
            .map(|share| format!("{:.*}%", decimals.saturating_sub(2), share * 100.0));
        return Some(format!(
            "In the long run, heads comes up {low} to {high} of the time."
        ));
    }
    Some(format!(
        "In the long run its average is {}. That is worth {:+.decimals$} to {:+.decimals$} on a roll.",
        range(average),
        average.low - average.fair,
        average.high - average.fair,
    ))
}

/// "9.80 to 10.44".
pub fn range(average: &Average) -> String {
    let decimals = average_decimals(average).max(2);
    format!("{:.decimals$} to {:.decimals$}", average.low, average.high)
}

/// Enough that neither end of the range reads as the fair average unless it is.
pub fn average_decimals(average: &Average) -> usize {
    let for_width = decimals_to_show((average.high - average.low) / 2.0).max(1);
    let nearer_end = f64::min(
        (average.low - average.fair).abs(),
        (average.high - average.fair).abs(),
    );
    // Doubled, since rounding makes a digit of half a unit.
    decimals_to_show(2.0 * nearer_end).clamp(for_width, for_width + 2)
}

/// Rounded down, so that it never reads 20 before the verdict says so.
fn evidence(log10: f64) -> String {
    match log10 {
        ..-2.0 => "below 0.01".to_owned(),
        ..2.0 => trimmed((10_f64.powf(log10) * 100.0).floor() / 100.0, 2),
        ..6.0 => grouped(10_f64.powf(log10).floor()),
        _ => "over a million".to_owned(),
    }
}
