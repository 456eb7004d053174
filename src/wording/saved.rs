//! Saved dice and their history in words.

use std::fmt::Display;

use jiff::Timestamp;
use jiff::tz::TimeZone;

pub use super::unsaved::not_saved;
use crate::saved::{Batch, OpenDie, SavedDice, Source, Undone, Unsaved};
use crate::text::{Left, Right, Table, counted, grouped, printable};
use crate::thrown::ThrownRoll;

/// Its name, or what it is until it has one.
pub fn title(die: &OpenDie) -> String {
    match die.name() {
        Some(name) => name.to_string(),
        None => format!("A new {}", die.roll()),
    }
}

/// `None` is for a die that had nothing to take back.
pub fn undone(undone: Option<&Undone>, roll: &ThrownRoll) -> String {
    match undone {
        None => "There is no throw to take back.".to_owned(),
        Some(Undone::Throw(throw)) => format!("Took back the {}.", roll.face(*throw)),
        Some(Undone::Batch {
            source,
            throws,
            other_dice,
        }) => {
            let others = match other_dice {
                0 => String::new(),
                dice => format!(", and those of {}", counted(dice, "other die")),
            };
            let throws = counted(*throws, "throw");
            format!("Took back the {throws} {}{others}.", origin(source, None))
        }
    }
}

/// Asked once, before undo goes on into what an earlier run saved.
pub const UNDO_EARLIER: &str = "The last throw was saved earlier. Take back such throws too?";

pub fn deleted(name: &impl Display, throws: u64) -> String {
    format!("Deleted \"{name}\" and its {}.", counted(throws, "throw"))
}

/// "the 60 throws imported from old.csv".
pub fn described(batch: &Batch) -> String {
    let throws = counted(batch.throws.n(), "throw");
    format!("the {throws} {}", origin(&batch.source, batch.first_at))
}

fn origin(source: &Source, at: Option<Timestamp>) -> String {
    match source {
        Source::Typed => format!("typed on {}", when(at)),
        Source::Pasted => "that came in a paste".to_owned(),
        Source::Imported { file: None } => "that came in an import".to_owned(),
        Source::Imported { file: Some(file) } => format!("imported from {}", printable(file)),
        Source::Earlier => "from before the history was kept".to_owned(),
    }
}

/// "typed", or "imported old.csv".
pub fn source(source: &Source) -> String {
    match source.file() {
        Some(file) => format!("{} {}", source.name(), printable(file)),
        None => source.name().to_owned(),
    }
}

/// The local date and time, in 16 columns.
pub fn when(time: Option<Timestamp>) -> String {
    match time {
        Some(time) => TimeZone::system()
            .to_datetime(time)
            .strftime("%Y-%m-%d %H:%M")
            .to_string(),
        None => "-".to_owned(),
    }
}

/// A row for each batch.
pub fn batch_table(batches: &[Batch]) -> Table {
    let mut table = Table::new([
        ("#", Right),
        ("When", Left),
        ("Throws", Right),
        ("Average", Right),
        ("Source", Left),
    ]);
    for batch in batches {
        table.push([
            batch.number.to_string(),
            when(batch.first_at),
            grouped(batch.throws.n()),
            batch.throws.tally().average(2),
            source(&batch.source),
        ]);
    }
    table
}

/// "3 not saved yet", while anything waits.
pub fn waiting(dice: &SavedDice) -> Option<String> {
    match dice.unsaved().iter().map(Unsaved::n).sum::<u64>() {
        0 if dice.needs_saving() => Some("changes not saved yet".to_owned()),
        0 => None,
        throws => Some(format!("{} not saved yet", grouped(throws))),
    }
}
