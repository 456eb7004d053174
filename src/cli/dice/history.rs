//! `dicelab dice history`.

use std::io::{self, Write};

use clap::Args;
use serde::Serialize;

use crate::cli::Out;
use crate::cli::flags::JsonArg;
use crate::cli::json::{self, TallyJson};
use crate::cli::verdict::LuckJson;
use crate::failure::Failure;
use crate::saved::{Batch, DieName, SavedDie, Store};
use crate::text::{capitalized, grouped};
use crate::wording::saved::{batch_table, described};
use crate::wording::verdict::luck;

const THROWS_IN_A_ROW: usize = 10;

#[derive(Args, Debug)]
pub struct HistoryArgs {
    name: DieName,
    /// List the throws of this batch
    #[arg(long, value_name = "N")]
    batch: Option<u32>,
    #[command(flatten)]
    output: JsonArg,
}

#[derive(Serialize)]
struct HistoryJson<'a> {
    name: &'a str,
    sides: Option<u32>,
    of: String,
    batches: Vec<BatchJson<'a>>,
}

#[derive(Serialize)]
struct BatchJson<'a> {
    batch: u32,
    source: &'static str,
    at: Option<String>,
    file: Option<&'a str>,
    throws: TallyJson,
    luck: Option<LuckJson>,
    /// With `--batch` only.
    #[serde(skip_serializing_if = "Option::is_none")]
    ordered: Option<Vec<i64>>,
}

impl<'a> From<&'a Batch> for BatchJson<'a> {
    fn from(batch: &'a Batch) -> Self {
        Self {
            batch: batch.number,
            source: batch.source.name(),
            at: batch.first_at.map(|time| time.to_string()),
            file: batch.source.file(),
            throws: (&batch.throws.tally()).into(),
            luck: LuckJson::of(&batch.throws),
            ordered: None,
        }
    }
}

pub fn run(store: &mut Store, args: HistoryArgs, out: &mut Out) -> Result<(), Failure> {
    let die = store.get(&args.name)?;
    match (args.batch, args.output.json) {
        (None, false) => print_batches(&die, out)?,
        (None, true) => print_json(&die, die.batches.iter().map(Into::into).collect(), out)?,
        (Some(number), false) => print_throws(numbered(&die, number)?, out)?,
        (Some(number), true) => {
            let batch = numbered(&die, number)?;
            let object = BatchJson {
                ordered: Some(batch.throws.ordered_totals().collect()),
                ..batch.into()
            };
            print_json(&die, vec![object], out)?;
        }
    }
    Ok(())
}

pub fn numbered(die: &SavedDie, number: u32) -> Result<&Batch, Failure> {
    let mut batches = die.batches.iter();
    batches.find(|batch| batch.number == number).ok_or_else(|| {
        Failure::Data(format!(
            "\"{}\" has no batch {number}; dicelab dice history lists those that it has",
            die.name
        ))
    })
}

fn print_json(die: &SavedDie, batches: Vec<BatchJson>, out: &mut Out) -> io::Result<()> {
    let object = HistoryJson {
        name: die.name.as_str(),
        sides: die.roll.sides(),
        of: die.roll.to_string(),
        batches,
    };
    json::print(out, &object)
}

fn print_batches(die: &SavedDie, out: &mut Out) -> io::Result<()> {
    if die.batches.is_empty() {
        return writeln!(out, "\"{}\" has no throws.", die.name);
    }
    writeln!(out, "\"{}\" ({})\n", die.name, die.roll)?;
    let luck =
        |batch: &Batch| luck::of(&batch.throws).map_or("-".to_owned(), |luck| luck::label(&luck));
    let mut table = batch_table(&die.batches);
    table.push_column("Luck", die.batches.iter().map(luck));
    write!(out, "{table}")
}

/// Each row begins with the number of its first throw, which `dice undo --throw` takes.
fn print_throws(batch: &Batch, out: &mut Out) -> io::Result<()> {
    let throws = &batch.throws;
    let roll = &throws.roll;
    writeln!(out, "{}:\n", capitalized(&described(batch)))?;
    let lead = grouped(throws.n()).len();
    let width = roll.face_width();
    for (row, chunk) in throws.ordered.chunks(THROWS_IN_A_ROW).enumerate() {
        write!(out, "{:>lead$}:", grouped(row * THROWS_IN_A_ROW + 1))?;
        for &throw in chunk {
            write!(out, "  {:>width$}", roll.face(throw))?;
        }
        writeln!(out)?;
    }
    for (total, count) in throws.unordered.seen() {
        writeln!(out, "{:>lead$} times {}", grouped(count), roll.label(total))?;
    }
    match luck::of(throws) {
        Some(luck) => writeln!(out, "\nLuck: {}", luck::sentences(roll, &luck)),
        None => Ok(()),
    }
}
