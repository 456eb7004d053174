//! A histogram's counts as CSV.

use std::io::{self, Write};

use super::table::{or_empty, write};
use crate::runs::{Counted, Run};
use crate::stats::Ratio;

const HEADER: &str = "chart,value,observed,expected,observed_share,expected_share,seed,partial";

/// A row for each face, sum or total. Where the odds or the seed are not known, their cells are empty.
pub fn run(out: impl Write, run: Run) -> io::Result<()> {
    let parts = Vec::from_iter(run.parts());
    write(out, HEADER, parts.iter().flat_map(|part| rows(part, run)))
}

fn rows(part: &Counted, run: Run) -> impl Iterator<Item = [String; 8]> {
    let n = part.tally.n();

    part.tally.iter().map(move |(total, count)| {
        let share = part.expected.map(|expected| expected.share(total));
        [
            part.noun.to_owned(),
            total.to_string(),
            count.to_string(),
            or_empty(share.map(|share| format!("{:.4}", share * n as f64))),
            Ratio::of(count, n).fixed(8),
            or_empty(share.map(|share| format!("{share:.8}"))),
            or_empty(run.seed()),
            run.short_of().is_some().to_string(),
        ]
    })
}
