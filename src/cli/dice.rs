//! `dicelab dice`.

use std::io::{self, Write};

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::args::{DiceCommand, ImportArgs, JsonArg};
use super::{Out, check, json, prompt, verdict};
use crate::failure::{Failure, say};
use crate::files::export;
use crate::saved::name::DieName;
use crate::saved::store::{self, SavedDie, Store, StoreError, Target};
use crate::stats::fairness::Fairness;
use crate::text::{counted, grouped};
use crate::wording::throws::{deleted, label};

pub fn run(command: DiceCommand, out: &mut Out) -> Result<(), Failure> {
    let path = store::default_path();
    let is_missing = store::is_missing(path.as_deref());
    let mut store = Store::open_existing(path.as_deref()).map_err(|error| {
        Failure::Data(format!("{error}{}", store::whereabouts(path.as_deref())))
    })?;
    match command {
        DiceCommand::List(output) => list(&store.list()?, output, out)?,
        DiceCommand::Show { name, output } => {
            verdict::print(
                out,
                &store.get(&name)?.tally,
                output,
                vec![("name", name.as_str().into())],
            )?;
        }
        DiceCommand::Import(args) => import(store, is_missing, args, out)?,
        DiceCommand::Export { name } => export::die(out, &name, &store.record(&name)?)?,
        DiceCommand::Rename { old, new } => {
            store.rename(&old, &new)?;
            writeln!(out, "Renamed \"{old}\" to \"{new}\".")?;
        }
        DiceCommand::Delete { name, yes } => delete(&mut store, &name, yes, out)?,
    }
    Ok(())
}

fn list(dice: &[SavedDie], output: JsonArg, out: &mut Out) -> io::Result<()> {
    let verdict = |die: &SavedDie| Fairness::of(&die.tally).verdict;
    if output.json {
        let row = |die: &SavedDie| json!({"name": die.name.as_str(), "sides": die.sides.get(), "n": die.tally.n(), "verdict": json::verdict(verdict(die))});
        return writeln!(
            out,
            "{}",
            json!({"dice": dice.iter().map(row).collect::<Vec<_>>()})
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
            die.sides,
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
    let saved_sides = store.find(&args.name)?.map(|die| die.sides);
    let reading = check::read(&args.source, args.sides.or(saved_sides))?;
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
    check::print(out, &reading, &die.tally, args.output)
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
