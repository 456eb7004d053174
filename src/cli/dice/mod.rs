//! `dicelab dice`.

mod history;
mod import;
mod list;
mod show;
#[cfg(test)]
mod tests;
mod undo;

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Subcommand;

use self::history::HistoryArgs;
use self::import::ImportArgs;
use self::show::{CompareArgs, ShowArgs};
use self::undo::UndoArgs;
use super::flags::JsonArg;
use super::{Out, prompt};
use crate::failure::Failure;
use crate::files::export;
use crate::saved::{Change, DieName, Edit, Store, store};
use crate::text::{counted, printable_path};
use crate::wording::saved::deleted;

#[derive(Debug, Subcommand)]
#[command(
    after_help = "Examples:\n  dicelab dice import red old.csv --sides 20\n  dicelab dice compare red blue\n  dicelab dice undo red\n  dicelab dice export red > red.csv"
)]
pub enum DiceCommand {
    /// List the saved dice with their verdicts
    List(JsonArg),
    /// Show a die's table and verdict
    Show(ShowArgs),
    /// Put two or more dice side by side
    Compare(CompareArgs),
    /// List a die's sittings, pastes and imports
    History(HistoryArgs),
    /// Take back a die's last batch, another batch, or one throw
    Undo(UndoArgs),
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
    /// Copy all saved dice to a new file, safely at any moment
    #[command(
        after_help = "To restore it, close every dicelab, move dice.db and any dice.db-journal out of\nthe data folder, and copy FILE there as dice.db."
    )]
    Backup { file: PathBuf },
}

pub fn run(command: DiceCommand, out: &mut Out) -> Result<(), Failure> {
    let mut store = Store::at(store::default_path());
    run_on(&mut store, command, out).map_err(|failure| failure.about(&store))
}

fn run_on(store: &mut Store, command: DiceCommand, out: &mut Out) -> Result<(), Failure> {
    match command {
        DiceCommand::List(output) => list::print(&store.list()?, output, out)?,
        DiceCommand::Show(args) => show::one(store, args, out)?,
        DiceCommand::Compare(args) => show::several(store, args, out)?,
        DiceCommand::History(args) => history::run(store, args, out)?,
        DiceCommand::Undo(args) => undo::run(store, args, out)?,
        DiceCommand::Import(args) => import::run(store, args, out)?,
        DiceCommand::Export { name } => {
            export::die(out, name.as_str(), &store.get(&name)?.throws())?;
        }
        DiceCommand::Rename { old, new } => {
            let die = store.get(&old)?;
            store.commit(Edit::of((&die).into(), Change::Rename(new.clone())))?;
            writeln!(out, "Renamed \"{old}\" to \"{new}\".")?;
        }
        DiceCommand::Delete { name, yes } => {
            let die = store.get(&name)?;
            let tally = die.throws().tally();
            let throws = tally.n();
            let question = format!("Delete \"{name}\" and its {}?", counted(throws, "throw"));
            if yes || prompt::confirm(&question, "deletes")? {
                store.commit(Edit::of((&die).into(), Change::Delete(tally)))?;
                writeln!(out, "{}", deleted(&name, throws))?;
            } else {
                writeln!(out, "Kept \"{name}\".")?;
            }
        }
        DiceCommand::Backup { file } => back_up(store, &file, out)?,
    }
    Ok(())
}

fn back_up(store: &mut Store, file: &Path, out: &mut Out) -> Result<(), Failure> {
    let dice = store.back_up(file)?;
    let throws: u64 = dice.iter().map(|die| die.tally.n()).sum();
    let [dice, throws] = [counted(dice.len(), "die"), counted(throws, "throw")];
    Ok(writeln!(
        out,
        "Copied {dice} with {throws} to {}.",
        printable_path(file)
    )?)
}
