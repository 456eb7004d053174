//! Prints a real die's table and verdict.

use std::io::{self, Write};

use serde_json::Value;

use super::args::JsonArg;
use super::{Out, json};
use crate::stats::fairness::Fairness;
use crate::stats::tally::Tally;
use crate::text::{counted, grouped};
use crate::wording::throws::{figures, mark, sentence, summary};

/// Prints text, or JSON with `fields` added.
pub fn print(
    out: &mut Out,
    tally: &Tally,
    output: JsonArg,
    fields: Vec<(&str, Value)>,
) -> io::Result<()> {
    if output.json {
        let mut object = json::throws(tally);
        fields
            .into_iter()
            .for_each(|(name, value)| object[name] = value);
        return writeln!(out, "{object}");
    }
    let fairness = Fairness::of(tally);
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
        "\n{} of a d{}. {}.",
        counted(tally.n(), "throw"),
        tally.width(),
        summary(tally)
    )?;
    writeln!(out, "\n{}", sentence(&fairness))?;
    figures(&fairness)
        .iter()
        .try_for_each(|line| writeln!(out, "{line}"))
}
