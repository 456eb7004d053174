//! `dicelab check`.

use std::io::Write;

use clap::Args;
use serde::Serialize;

use super::file::{self, FileArgs};
use super::flags::JsonArg;
use super::verdict::{self, ThrowsJson};
use super::{Out, json};
use crate::failure::{Failure, say};
use crate::files::read::{self, Reading};
use crate::thrown::roll::ThrownRoll;
use crate::thrown::throws::Throws;

#[derive(Args, Debug)]
#[command(
    after_help = "Examples:\n  dicelab check log.csv --sides 20 --column Red\n  echo 23 12 18 23 6 18 | dicelab check - --sides 6 --as tally"
)]
pub struct CheckArgs {
    #[command(flatten)]
    roll: CheckedRoll,
    #[command(flatten)]
    source: FileArgs,
    #[command(flatten)]
    output: JsonArg,
}

#[derive(Args, Debug)]
#[group(required = true, multiple = false)]
struct CheckedRoll {
    /// Sides of the die, 2 to 100
    #[arg(long, value_name = "N", value_parser = ThrownRoll::parse_sides, allow_negative_numbers = true)]
    sides: Option<ThrownRoll>,
    /// The roll that was thrown, such as 2d6 or 4dF
    #[arg(long, value_name = "ROLL")]
    of: Option<ThrownRoll>,
}

#[derive(Serialize)]
struct CheckJson {
    #[serde(flatten)]
    throws: ThrowsJson,
    read_as: &'static str,
    skipped: u64,
    reading: String,
}

pub fn run(args: CheckArgs, out: &mut Out) -> Result<(), Failure> {
    let roll = args.roll.sides.or(args.roll.of);
    let reading = read(&args.source, roll.as_ref())?;
    print(out, &reading, &reading.record, args.output)
}

pub fn read(source: &FileArgs, roll: Option<&ThrownRoll>) -> Result<Reading, Failure> {
    file::read(&source.file, |file| {
        read::throws(file, roll, &source.options())
    })
}

/// Says how the file was read, then gives the verdict on `throws`.
pub fn print(
    out: &mut Out,
    reading: &Reading,
    throws: &Throws,
    output: JsonArg,
) -> Result<(), Failure> {
    if reading.may_be_bare_tally {
        say("note: there is exactly one number per face; if they are counts, use --as tally");
    }
    if output.json {
        let object = CheckJson {
            throws: throws.into(),
            read_as: reading.read_as,
            skipped: reading.skipped,
            reading: reading.to_string(),
        };
        return Ok(json::print(out, &object)?);
    }
    writeln!(out, "{reading}\n")?;
    Ok(verdict::print(out, throws)?)
}
