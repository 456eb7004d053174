//! The plot of an average as it closes in on the expected one.

use super::axis::Axis;
use super::plot::Plot;
use crate::stats::distribution::Distribution;
use crate::stats::scatter::usual_average;

/// Before this place along the axis, averages swing too far to set the scale by.
const SETTLED: f64 = 0.15;

/// `averages` are each after so many rolls, and the funnel is worked out at `lengths`.
pub fn plot(
    averages: &[(f64, f64)],
    along: Axis,
    lengths: &[f64],
    expected: &Distribution,
    level: &str,
) -> Plot {
    let mean = expected.mean;
    let usual = |rolls: f64| usual_average(rolls as u64, expected);
    let edges = lengths.iter().map(|&rolls| (rolls, *usual(rolls).end()));
    let mut points = Vec::from_iter(edges.chain(averages.iter().copied()));
    let is_settled = |&(rolls, _): &(f64, f64)| along.place(rolls) >= SETTLED;
    if points.iter().any(is_settled) {
        points.retain(is_settled);
    }
    let reach = (points.iter().map(|(_, average)| (average - mean).abs())).fold(0.0, f64::max);
    let low = (mean - reach).max(expected.totals().lowest() as f64);
    let high = (mean + reach).min(expected.totals().highest() as f64);
    Plot::new(
        "Average so far",
        along,
        Axis::linear("average", low..=high).through(mean),
    )
    .with_level(level, mean)
    .with_funnel("ordinary luck", lengths.iter().copied(), usual)
    .with_line("average", averages.iter().copied())
}
