//! `dicelab check`.

use std::io::{self, Write};

use clap::Args;
use serde::Serialize;

use super::file::{self, FileArgs};
use super::flags::JsonArg;
use super::verdict::{self, ThrowsJson};
use super::{Out, json};
use crate::failure::{Failure, say};
use crate::files::reader::{Die, Doubt, Reading};
use crate::stats::fairness::Fairness;
use crate::thrown::roll::ThrownRoll;
use crate::thrown::throws::Throws;

#[derive(Args, Debug)]
#[command(after_help = "Examples:
  dicelab check log.csv --sides 20 --column Red
  dicelab check bag.xlsx --sides 20 --by Die
  dicelab check sums.txt --of 2d6
  echo 23 12 18 23 6 18 | dicelab check - --sides 6 --as tally")]
pub struct CheckArgs {
    #[command(flatten)]
    roll: CheckedRoll,
    #[command(flatten)]
    source: FileArgs,
    #[command(flatten)]
    output: JsonArg,
    /// Print a picture, as SVG
    #[arg(long, conflicts_with = "json")]
    svg: bool,
}

#[derive(Args, Debug)]
#[group(required = true, multiple = false)]
struct CheckedRoll {
    /// Sides of the die, 2 to 100
    #[arg(long, value_name = "N", value_parser = ThrownRoll::parse_sides, allow_negative_numbers = true)]
    sides: Option<ThrownRoll>,
    /// The roll that was thrown, such as 2d6, 4dF, d00 or coin
    #[arg(long, value_name = "ROLL")]
    of: Option<ThrownRoll>,
}

/// A die of a reading, and the throws that its verdict is on.
pub struct Judged<'a> {
    pub die: &'a Die,
    /// Its own, or all those of the saved die that it went into.
    pub throws: &'a Throws,
    /// How many throws an import has added.
    pub added: Option<u64>,
}

/// How a file was read, or one of its dice.
#[derive(Serialize)]
struct ReadingJson {
    read_as: &'static str,
    skipped: u64,
    reading: String,
    doubts: Vec<String>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct OneJson {
    #[serde(flatten)]
    throws: ThrowsJson,
    #[serde(flatten)]
    reading: ReadingJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    added: Option<u64>,
}

#[derive(Serialize)]
struct SeveralJson<'a> {
    dice: Vec<NamedJson<'a>>,
    #[serde(flatten)]
    reading: ReadingJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    added: Option<u64>,
}

#[derive(Serialize)]
struct NamedJson<'a> {
    name: &'a str,
    #[serde(flatten)]
    die: OneJson,
    stands_out: bool,
}

impl ReadingJson {
    fn new<'a>(reading: &Reading, skipped: u64, doubts: impl Iterator<Item = &'a Doubt>) -> Self {
        Self {
            read_as: reading.read_as,
            skipped,
            reading: reading.to_string(),
            doubts: doubts.map(file::doubt_in_words).collect(),
            notes: reading.notes.iter().map(file::note_in_words).collect(),
        }
    }
}

pub fn run(args: CheckArgs, out: &mut Out) -> Result<(), Failure> {
    let roll = args.roll.sides.or(args.roll.of);
    let reading = args.source.read(roll.as_ref())?;
    if args.svg {
        return print_picture(out, &reading, &file::name(&args.source.file));
    }
    let dice = reading.dice.iter().map(|die| Judged {
        die,
        throws: &die.throws,
        added: None,
    });
    Ok(report(out, &reading, &Vec::from_iter(dice), args.output)?)
}

/// Says how the file was read, then gives the verdicts. A doubt stands in place of its die's.
pub fn report(
    out: &mut Out,
    reading: &Reading,
    dice: &[Judged],
    output: JsonArg,
) -> io::Result<()> {
    say_notes(reading);
    if output.json {
        return print_json(out, reading, dice);
    }
    writeln!(out, "{reading}")?;
    let undoubted = dice.iter().filter(|it| it.die.doubts.is_empty());
    match dice {
        [Judged { die, throws, .. }] if die.name.is_none() => {
            writeln!(out)?;
            if die.doubts.is_empty() {
                verdict::print(out, throws)?;
            } else {
                verdict::print_table(out, throws)?;
            }
        }
        _ if undoubted.clone().next().is_none() => {}
        _ => {
            writeln!(out)?;
            verdict::print_several(out, undoubted.map(|it| (name(it.die), it.throws)))?;
        }
    }
    print_doubts(out, reading)
}

fn print_doubts(out: &mut Out, reading: &Reading) -> io::Result<()> {
    if reading.doubts().next().is_some() {
        writeln!(
            out,
            "\nThere is no verdict on throws that may have been misread."
        )?;
    }
    for doubt in reading.doubts() {
        writeln!(out, "{}", file::doubt_in_words(doubt))?;
    }
    Ok(())
}

fn print_json(out: &mut Out, reading: &Reading, dice: &[Judged]) -> io::Result<()> {
    let mut named = Vec::new();
    for &Judged { die, throws, added } in dice {
        let fairness = Fairness::of(&throws.tally(), throws.roll.odds());
        let one = OneJson {
            throws: ThrowsJson::new(throws, &fairness),
            reading: ReadingJson::new(reading, die.skipped, die.doubts.iter()),
            added,
        };
        let Some(name) = &die.name else {
            return json::print(out, &one);
        };
        named.push(NamedJson {
            name,
            die: one,
            stands_out: fairness.stands_out_among(dice.len()),
        });
    }
    let several = SeveralJson {
        dice: named,
        reading: ReadingJson::new(reading, reading.skipped(), reading.doubts()),
        added: dice.iter().map(|it| it.added).sum(),
    };
    json::print(out, &several)
}

/// A picture is passed on without the text around it, so there is none of doubtful throws.
fn print_picture(out: &mut Out, reading: &Reading, file: &str) -> Result<(), Failure> {
    if let Some(doubt) = reading.doubts().next() {
        return Err(Failure::Data(format!(
            "{file}: there is no picture of throws that may have been misread. {}",
            file::doubt_in_words(doubt)
        )));
    }
    say(reading);
    say_notes(reading);
    if let Some(die) = reading.single() {
        return Ok(verdict::print_picture(out, file, &die.throws)?);
    }
    let dice = reading.dice.iter().map(|die| (name(die), &die.throws));
    Ok(verdict::print_picture_of_several(out, dice)?)
}

fn say_notes(reading: &Reading) {
    for note in &reading.notes {
        say(format_args!("note: {}", file::note_in_words(note)));
    }
}

fn name(die: &Die) -> &str {
    die.name.as_deref().unwrap_or_default()
}
