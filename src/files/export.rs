//! Writes CSV that a spreadsheet opens as data.

use std::io::{self, Write};

use crate::notation::tree::Expression;
use crate::rolling::pairs::PairTally;
use crate::rolling::seed::Seed;

use crate::stats::distribution::{Distribution, Relation};
use crate::thrown::throws::Throws;

/// The header by which the reader knows an exported die.
pub const DIE_HEADER: [&str; 5] = ["throw", "face", "count", "sides", "die"];

/// A numbered row per throw, then an unnumbered row per face for throws with no known order.
/// Only the first row names the die, so that a million throws stay within the file limit.
pub fn die(out: impl Write, name: &str, record: &Throws) -> io::Result<()> {
    let ordered = record
        .ordered_totals()
        .zip(1_u64..)
        .map(|(total, number)| (number.to_string(), total, 1));
    let unordered = record
        .unordered
        .iter()
        .filter(|&(_, count)| count > 0)
        .map(|(face, count)| (String::new(), face, count));
    let mut about = [record.roll.totals().count().to_string(), as_text(name)];
    let rows = ordered.chain(unordered).map(|(number, face, count)| {
        let [sides, name] = std::mem::take(&mut about);
        [number, face.to_string(), count.to_string(), sides, name]
    });
    write(out, DIE_HEADER, rows)
}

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

/// A row per possible total of each expression.
pub fn odds(
    out: impl Write,
    solved: impl Iterator<Item = (Expression, Distribution)>,
) -> io::Result<()> {
    let rows = solved.flat_map(|(expression, odds)| {
        let (text, denominator) = (as_text(&expression.text), odds.denominator().to_string());
        let possible: Vec<_> = odds.possible().collect();
        possible.into_iter().map(move |(total, ways)| {
            // Debug turns to exponents for tiny numbers, where Display writes hundreds of zeros.
            let [exactly, at_least, at_most] = Relation::ALL
                .map(|relation| format!("{:?}", odds.chance(relation, total).to_f64()));
            [
                text.clone(),
                total.to_string(),
                ways.to_string(),
                denominator.clone(),
                exactly,
                at_least,
                at_most,
            ]
        })
    });
    write(
        out,
        [
            "expression",
            "total",
            "ways",
            "denominator",
            "exactly",
            "at_least",
            "at_most",
        ],
        rows,
    )
}

/// Puts an apostrophe before text that a spreadsheet would run as a formula.
fn as_text(text: &str) -> String {
    let guard = if text.starts_with(['=', '+', '-', '@']) {
        "'"
    } else {
        ""
    };
    format!("{guard}{text}")
}

fn write<const N: usize>(
    out: impl Write,
    header: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    for row in std::iter::once(header.map(str::to_owned)).chain(rows) {
        // csv's own conversion hides the kind, by which a closed pipe is known.
        writer
            .write_record(row)
            .map_err(|error| match error.kind() {
                csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
                _ => error.into(),
            })?;
    }
    writer.flush()
}
