//! `dicelab dice undo`.

use std::io::Write;
use std::num::NonZero;

use clap::Args;

use super::history::numbered;
use crate::cli::{Out, prompt};
use crate::failure::Failure;
use crate::saved::{Batch, Change, DieName, Edit, HeldThrow, Store, Target};
use crate::text::counted;
use crate::wording::saved::described;

#[derive(Args, Debug)]
#[command(
    after_help = "Examples:\n  dicelab dice undo red\n  dicelab dice undo red --batch 2 --throw 15 --to 12"
)]
pub struct UndoArgs {
    name: DieName,
    /// The batch, by its number in the history; the last one otherwise
    #[arg(long, value_name = "N")]
    batch: Option<u32>,
    /// Take back only this throw of the batch, counted from 1
    #[arg(long, value_name = "N")]
    throw: Option<NonZero<usize>>,
    /// Put this value in that throw's place
    #[arg(
        long,
        value_name = "VALUE",
        requires = "throw",
        allow_hyphen_values = true
    )]
    to: Option<String>,
    /// Do not ask first
    #[arg(long)]
    yes: bool,
}

/// A change, with the words for it before and after.
struct Proposal {
    change: Change,
    question: String,
    done: String,
}

pub fn run(store: &mut Store, args: UndoArgs, out: &mut Out) -> Result<(), Failure> {
    let die = store.get(&args.name)?;
    let name = &die.name;
    let batch = match (args.batch, die.batches.last()) {
        (Some(number), _) => numbered(&die, number)?,
        (None, Some(last)) => last,
        (None, None) => return Err(Failure::Data(format!("\"{name}\" has no throws"))),
    };
    let undo = match args.throw {
        Some(number) => of_throw(batch, number, args.to.as_deref())?,
        None => taking_back(Change::removing(batch), &described(batch)),
    };
    if !args.yes && !prompt::confirm(&undo.question, "goes ahead")? {
        return Ok(writeln!(out, "Left \"{name}\" as it is.")?);
    }
    let target = Target::from(&die);
    store.commit(Edit::of(target.clone(), undo.change))?;
    let left = store
        .find_target(&target)?
        .map_or(0, |die| die.throws().n());
    let left = counted(left, "throw");
    Ok(writeln!(out, "{} \"{name}\" now has {left}.", undo.done)?)
}

fn taking_back(change: Change, what: &str) -> Proposal {
    Proposal {
        change,
        question: format!("Take back {what}?"),
        done: format!("Took back {what}."),
    }
}

fn of_throw(batch: &Batch, number: NonZero<usize>, to: Option<&str>) -> Result<Proposal, Failure> {
    let roll = &batch.throws.roll;

    let index = number.get() - 1;
    let Some(&throw) = batch.throws.ordered.get(index) else {
        let ordered = counted(batch.throws.ordered.len(), "throw");
        return Err(Failure::Data(format!(
            "batch {} has {ordered} in order, so there is no throw {number}",
            batch.number
        )));
    };
    let held = HeldThrow {
        batch: batch.id,
        index: Some(index),
        throw,
    };
    let what = format!(
        "throw {number} ({}) of batch {}",
        roll.face(throw),
        batch.number
    );
    let Some(to) = to else {
        return Ok(taking_back(Change::Correct(held, None), &what));
    };
    let new = (roll.parse_throw(to)).map_err(|refusal| Failure::Usage(refusal.to_string()))?;
    Ok(Proposal {
        change: Change::Correct(held, Some(new)),
        question: format!("Change {what} to {}?", roll.face(new)),
        done: format!("Changed {what} to {}.", roll.face(new)),
    })
}
