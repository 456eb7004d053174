//! `dicelab throws`.

mod entry;
mod saving;

use std::io::{self, IsTerminal};
use std::time::Duration;

use clap::Args;

use self::entry::Destination;
use self::saving::Saving;
use super::flags::JsonArg;
use super::verdict::{self, ThrowsJson};
use super::{Out, json, prompt};
use crate::failure::{Failure, say};
use crate::rolling::Sides;
use crate::saved::{DieName, OpenDie, Store, store};
use crate::text::{ThrowCount, counted};
use crate::thrown::{Judgement, ThrownRoll};

/// Where the roll is given, the throws can begin without the store.
const WAIT_FOR_LOCK: Duration = Duration::from_secs(1);

#[derive(Args, Debug)]
#[command(
    after_help = "Examples:\n  dicelab throws --die red\n  echo 5 1 6 | dicelab throws --sides 6 --count 3 --json"
)]
pub struct ThrowsArgs {
    /// Sides of the die: 4, 6, 8, 10, 12 or 20
    #[arg(long, value_name = "N", value_parser = Sides::parse_standard, allow_negative_numbers = true)]
    sides: Option<Sides>,
    /// Any other roll that is thrown, such as 2d6 or 4dF
    #[arg(long, value_name = "ROLL", conflicts_with = "sides")]
    of: Option<ThrownRoll>,
    /// How many throws to ask for
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    count: Option<ThrowCount>,
    /// Add the throws to this saved die, old or new
    #[arg(long, value_name = "NAME")]
    die: Option<DieName>,
    #[command(flatten)]
    output: JsonArg,
}

pub fn run(args: ThrowsArgs, out: &mut Out) -> Result<(), Failure> {
    let given = args.of.or(args.sides.map(ThrownRoll::from));
    let mut entry = match args.die {
        Some(name) => {
            let mut store = Store::at(store::default_path());
            let die = open(&mut store, name, given).map_err(|failure| failure.about(&store))?;
            Destination::Saved(Box::new(Saving::start(store, die)))
        }
        None => Destination::loose(&given_or_asked(given)?),
    };
    say(introduction(&entry));
    // A script cannot know whether the die has throws, so it is always asked for a count.
    let is_resumed = entry.throws().n() > 0 && io::stdin().is_terminal();
    let planned = match args.count {
        Some(count) => Some(count),
        None if is_resumed => None,
        None => prompt::ask(
            "How many throws will you enter? (Enter for no limit)",
            ThrowCount::optional,
        )?,
    };

    let mut outcome = entry.take(planned);
    if let Destination::Saved(saving) = &mut entry {
        outcome = saving.finish(outcome);
    }
    if let Err(Failure::Signal(_)) = outcome {
        return outcome;
    }
    let judgement = Judgement::of(entry.throws());
    let printed = if args.output.json {
        json::print(out, &ThrowsJson::new(entry.throws(), &judgement))
    } else {
        verdict::print(out, entry.throws(), &judgement, None)
    };
    outcome.and(printed.map_err(Failure::from))
}

/// A store that cannot be read does not stop the throws, unless it alone knows the die's sides.
fn open(store: &mut Store, name: DieName, given: Option<ThrownRoll>) -> Result<OpenDie, Failure> {
    if given.is_some() {
        store.patience = WAIT_FOR_LOCK;
    }
    let found = store.find(&name);
    let mut known = given;
    match &found {
        Ok(die) => known = known.or(die.as_ref().map(|die| die.roll.clone())),
        Err(trouble) if trouble.is_locked() && known.is_none() => {
            return Err(trouble.clone().into());
        }
        Err(trouble) => say(format_args!("warning: \"{name}\" was not read: {trouble}")),
    }
    Ok(OpenDie::named(name, given_or_asked(known)?, found)?)
}

fn given_or_asked(given: Option<ThrownRoll>) -> Result<ThrownRoll, Failure> {
    if let Some(roll) = given {
        return Ok(roll);
    }
    let question = format!("How many sides has the die ({})?", Sides::standard_list());
    Ok(prompt::ask(&question, Sides::parse_standard)?.into())
}

fn introduction(entry: &Destination) -> String {
    let roll = &entry.throws().roll;
    let what = match roll.sides() {
        Some(sides) => format!("The die is a {roll}, with {sides} sides."),
        None => format!("The roll is {roll}."),
    };
    match entry.throws().n() {
        0 => what,
        earlier => format!("{what} It has {} so far.", counted(earlier, "throw")),
    }
}
