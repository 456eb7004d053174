//! A histogram's counts as CSV.

use std::io::{self, Write};

use super::table::write;
use crate::rolling::pairs::PairTally;
use crate::rolling::seed::Seed;

/// A row per face and per sum, observed beside expected. Pairs that people threw have no seed.
pub fn histogram(
    out: impl Write,
    tally: &PairTally,
    seed: Option<Seed>,
    partial: bool,
) -> io::Result<()> {
    let charts = [("face", &tally.faces, 1), ("sum", &tally.sums, 2)];
    let rows = charts.into_iter().flat_map(|(chart, observed, dice)| {
        let expected = crate::odds::of_dice(dice, tally.faces.totals().count() as u32)
            .shares()
            .to_vec();
        observed
            .iter()
            .zip(expected)
            .map(move |((value, count), share)| {
                [
                    chart.to_owned(),
                    value.to_string(),
                    count.to_string(),
                    format!("{:.4}", share * observed.n() as f64),
                    observed.share(value).fixed(8),
                    format!("{share:.8}"),
                    seed.map(|seed| seed.to_string()).unwrap_or_default(),
                    partial.to_string(),
                ]
            })
    });
    write(
        out,
        [
            "chart",
            "value",
            "observed",
            "expected",
            "observed_share",
            "expected_share",
            "seed",
            "partial",
        ],
        rows,
    )
}
