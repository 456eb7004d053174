//! `dicelab dice`.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use clap::{Args, Subcommand};
use serde::Serialize;

use super::file::FileArgs;
use super::flags::JsonArg;
use super::verdict::ThrowsJson;
use super::{Out, check, json, prompt, verdict};
use crate::failure::{Failure, say};
use crate::files::export;
use crate::rolling::sides::Sides;
use crate::saved::name::DieName;
use crate::saved::store::{self, SavedDie, Store, StoreError, Target};
use crate::stats::fairness::Fairness;
use crate::text::{counted, grouped};
use crate::thrown::roll::ThrownRoll;
use crate::wording::throws::{deleted, label};

#[derive(Debug, Subcommand)]
#[command(
    after_help = "Examples:\n  dicelab dice import red old.csv --sides 20\n  dicelab dice export red > red.csv"
)]
pub enum DiceCommand {
    /// List the saved dice with their verdicts
    List(JsonArg),
    /// Show a die's table and verdict
    Show {
        name: DieName,
        #[command(flatten)]
        output: JsonArg,
    },
    /// Add a file's throws to a die, old or new
    Import(ImportArgs),
    /// Print a die's throws as CSV
    Export { name: DieName },
    /// Give a die another name
    Rename { old: DieName, new: DieName },
    /// Delete a die and its throws
    Delete {
        name: DieName,
        /// Do not ask first
        #[arg(long)]
        yes: bool,
    },
}

#[derive(Args, Debug)]
pub struct ImportArgs {
    name: DieName,
    /// Sides of a new die: 4, 6, 8, 10, 12 or 20
    #[arg(long, value_name = "N", value_parser = Sides::parse_standard, allow_negative_numbers = true)]
    sides: Option<Sides>,
    #[command(flatten)]
    source: FileArgs,
    /// Import even if the die seems to hold these throws already
    #[arg(long)]
    allow_repeat: bool,
    #[command(flatten)]
    output: JsonArg,
}

#[derive(Serialize)]
struct ShowJson<'a> {
    #[serde(flatten)]
    throws: ThrowsJson,
    name: &'a str,
}

#[derive(Serialize)]
struct ListJson<'a> {
    dice: Vec<ListedDieJson<'a>>,
}

#[derive(Serialize)]
struct ListedDieJson<'a> {
    name: &'a str,
    sides: Option<u32>,
    of: String,
    n: u64,
    verdict: &'static str,
}

pub fn run(command: DiceCommand, out: &mut Out) -> Result<(), Failure> {
    let path = store::default_path();
    let is_missing = store::is_missing(path.as_deref());
    let mut store = Store::open_existing(path.as_deref()).map_err(|error| {
        Failure::Data(format!("{error}{}", store::whereabouts(path.as_deref())))
    })?;
    match command {
        DiceCommand::List(output) => list(&store.list()?, output, out)?,
        DiceCommand::Show { name, output } => {
            let throws = store.record(&name)?;
            if output.json {
                json::print(
                    out,
                    &ShowJson {
                        throws: (&throws).into(),
                        name: name.as_str(),
                    },
                )?;
            } else {
                verdict::print(out, &throws)?;
            }
        }
        DiceCommand::Import(args) => import(store, is_missing, args, out)?,
        DiceCommand::Export { name } => export::die(out, name.as_str(), &store.record(&name)?)?,
        DiceCommand::Rename { old, new } => {
            store.rename(&old, &new)?;
            writeln!(out, "Renamed \"{old}\" to \"{new}\".")?;
        }
        DiceCommand::Delete { name, yes } => delete(&mut store, &name, yes, out)?,
    }
    Ok(())
}

fn list(dice: &[SavedDie], output: JsonArg, out: &mut Out) -> io::Result<()> {
    let verdict = |die: &SavedDie| Fairness::of(&die.tally, die.roll.odds()).verdict;
    if output.json {
        let dice = dice.iter().map(|die| ListedDieJson {
            name: die.name.as_str(),
            sides: die.roll.sides(),
            of: die.roll.to_string(),
            n: die.tally.n(),
            verdict: verdict::json_name(verdict(die)),
        });
        return json::print(
            out,
            &ListJson {
                dice: dice.collect(),
            },
        );
    }
    if dice.is_empty() {
        return writeln!(
            out,
            "No saved dice yet. Start one with: dicelab throws --die NAME"
        );
    }
    let width = dice
        .iter()
        .map(|die| die.name.to_string().width())
        .fold("Name".len(), usize::max);
    writeln!(out, "{:width$}  Die     Throws  Verdict", "Name")?;
    dice.iter().try_for_each(|die| {
        let padding = " ".repeat(width - die.name.to_string().width());
        writeln!(
            out,
            "{}{padding}  {:<3}  {:>9}  {}",
            die.name,
            die.roll,
            grouped(die.tally.n()),
            label(verdict(die))
        )
    })
}

fn import(
    mut store: Store,
    is_missing: bool,
    args: ImportArgs,
    out: &mut Out,
) -> Result<(), Failure> {
    let saved_roll = store.find(&args.name)?.map(|die| die.roll);
    let reading = check::read(
        &args.source,
        args.sides.map(ThrownRoll::from).or(saved_roll).as_ref(),
    )?;
    let target = Target {
        id: None,
        name: Some(&args.name),
    };
    // Only now, with throws to put in it, is a missing store created.
    if is_missing {
        store = Store::open(store::default_path().as_deref())?;
    }
    let die = match store.import(target, &reading.record, args.allow_repeat) {
        Err(repeat @ StoreError::Repeat(_)) => {
            return Err(Failure::Data(format!(
                "{repeat}. If they are new throws, use --allow-repeat"
            )));
        }
        imported => imported?,
    };
    say(format_args!(
        "Imported; \"{}\" now has {}.",
        die.name,
        counted(die.tally.n(), "throw")
    ));
    check::print(out, &reading, &store.record(&die.name)?, args.output)
}

fn delete(
    store: &mut Store,
    name: &DieName,
    confirmed: bool,
    out: &mut Out,
) -> Result<(), Failure> {
    let throws = store.get(name)?.tally.n();
    let yes_or_no = |answer: &str| match answer.to_lowercase().as_str() {
        "y" | "yes" => Ok(true),
        "n" | "no" | "" => Ok(false),
        _ => Err("answer y or n"),
    };
    let question = format!(
        "Delete \"{name}\" and its {}? (y/N)",
        counted(throws, "throw")
    );
    match if confirmed {
        Some(true)
    } else {
        prompt::ask_or_end(&question, yes_or_no)?
    } {
        Some(true) => {
            store.delete(name)?;
            Ok(writeln!(out, "{}", deleted(name, throws))?)
        }
        Some(false) => Ok(writeln!(out, "Kept \"{name}\".")?),
        None => Err(Failure::Data(
            "the input ended, so nothing was deleted; --yes deletes without asking".to_owned(),
        )),
    }
}
