//! `dicelab check`.

use std::io::Write;

use super::args::{CheckArgs, FileArgs, JsonArg};
use super::{Out, input, verdict};
use crate::failure::{Failure, say};
use crate::files::read::{self, Reading};
use crate::rolling::sides::Sides;
use crate::stats::tally::Tally;

pub fn run(args: CheckArgs, out: &mut Out) -> Result<(), Failure> {
    let reading = read(&args.source, Some(args.sides))?;
    print(out, &reading, &reading.record.tally(), args.output)
}

pub fn read(source: &FileArgs, sides: Option<Sides>) -> Result<Reading, Failure> {
    input::file(&source.file, |file| {
        read::throws(file, sides, &source.options())
    })
}

/// Says how the file was read, then gives the verdict on `tally`.
pub fn print(
    out: &mut Out,
    reading: &Reading,
    tally: &Tally,
    output: JsonArg,
) -> Result<(), Failure> {
    if reading.may_be_bare_tally {
        say("note: there is exactly one number per face; if they are counts, use --as tally");
    }
    if !output.json {
        writeln!(out, "{reading}\n")?;
    }
    let fields = vec![
        ("read_as", reading.read_as.into()),
        ("skipped", reading.skipped.into()),
        ("reading", reading.to_string().into()),
    ];
    Ok(verdict::print(out, tally, output, fields)?)
}
