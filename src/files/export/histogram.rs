//! A histogram's counts as CSV.

use std::io::{self, Write};

use super::table::write;
use crate::odds;
use crate::rolling::pairs::PairTally;
use crate::rolling::seed::Seed;
use crate::stats::distribution::Distribution;
use crate::stats::ratio::Ratio;
use crate::stats::tally::Tally;

const HEADER: [&str; 8] = [
    "chart",
    "value",
    "observed",
    "expected",
    "observed_share",
    "expected_share",
    "seed",
    "partial",
];

/// A row per face and per sum, observed beside expected. Pairs that people threw have no seed.
pub fn histogram(
    out: impl Write,
    tally: &PairTally,
    seed: Option<Seed>,
    partial: bool,
) -> io::Result<()> {
    let sides = tally.faces.totals().count() as u32;
    let [one, two] = [1, 2].map(|dice| odds::of_dice(dice, sides));
    let faces = rows("face", &tally.faces, Some(&one), seed, partial);
    let sums = rows("sum", &tally.sums, Some(&two), seed, partial);
    write(out, HEADER, faces.chain(sums))
}

/// A row per total of any roll. Where its odds are not known, their cells are empty.
pub fn totals(
    out: impl Write,
    tally: &Tally,
    expected: Option<&Distribution>,
    seed: Option<Seed>,
    partial: bool,
) -> io::Result<()> {
    write(out, HEADER, rows("total", tally, expected, seed, partial))
}

fn rows(
    chart: &str,
    observed: &Tally,
    expected: Option<&Distribution>,
    seed: Option<Seed>,
    partial: bool,
) -> impl Iterator<Item = [String; 8]> {
    let n = observed.n();
    observed.iter().map(move |(total, count)| {
        let share = expected.map(|expected| expected.share(total));
        [
            chart.to_owned(),
            total.to_string(),
            count.to_string(),
            share
                .map(|share| format!("{:.4}", share * n as f64))
                .unwrap_or_default(),
            Ratio::of(count, n).fixed(8),
            share.map(|share| format!("{share:.8}")).unwrap_or_default(),
            seed.map(|seed| seed.to_string()).unwrap_or_default(),
            partial.to_string(),
        ]
    })
}
