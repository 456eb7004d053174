//! The table of several dice as CSV.

use std::io::{self, Write};

use super::table::{as_text, or_empty, write};
use crate::thrown::Set;

/// A row for each die, the worst first.
pub fn set(out: impl Write, set: &Set) -> io::Result<()> {
    let rows = set.worst_first().map(|die| {
        let figures = die.judgement.figures();
        let average = figures.average;
        [
            as_text(&die.name),
            as_text(&die.judgement.roll.to_string()),
            figures.tally.n().to_string(),
            or_empty(average.observed.map(|mean| format!("{mean:.4}"))),
            format!("{:.4}", average.low),
            format!("{:.4}", average.high),
            die.judgement.verdict_name().to_owned(),
            die.stands_out.to_string(),
        ]
    });
    write(out, "name,of,n,mean,low,high,verdict,stands_out", rows)
}
