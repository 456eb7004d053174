//! Saved dice and their history in words.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::files::export;
use crate::saved::batch::{Batch, Source};
use crate::saved::dice::SavedDice;
use crate::saved::name::DieName;
use crate::saved::open_die::{OpenDie, Undone};
use crate::saved::store::StoreError;
use crate::saved::unsaved::Unsaved;
use crate::text::{counted, grouped, printable};
use crate::thrown::roll::ThrownRoll;
use crate::thrown::throws::Throws;

/// Its name, or what it is until it has one.
pub fn title(die: &OpenDie) -> String {
    match die.name() {
        Some(name) => name.to_string(),
        None => format!("A new {}", die.roll()),
    }
}

pub fn undone(undone: &Undone, roll: &ThrownRoll) -> String {
    match undone {
        Undone::Nothing => "There is no throw to take back.".to_owned(),
        Undone::Throw(throw) => format!("Took back the {}.", roll.label(roll.total(*throw))),
        Undone::Batch(batch) => format!("Took back {}.", described(batch)),
    }
}

pub fn deleted(name: &DieName, throws: u64) -> String {
    format!("Deleted \"{name}\" and its {}.", counted(throws, "throw"))
}

pub fn too_many_on_a_line(given: usize, wanted: u64) -> String {
    format!(
        "that is {}, with only {} to go; none of them was recorded",
        counted(given as u64, "throw"),
        grouped(wanted)
    )
}

/// "the 60 throws imported from old.csv".
pub fn described(batch: &Batch) -> String {
    let how = match &batch.source {
        Source::Typed => format!("typed on {}", when(batch.first_at)),
        Source::Pasted => "that came in a paste".to_owned(),
        Source::Imported { file: None } => "that came in an import".to_owned(),
        Source::Imported { file: Some(file) } => format!("imported from {}", printable(file)),
        Source::Earlier => "from before the history was kept".to_owned(),
    };
    format!("the {} {how}", counted(batch.throws.n(), "throw"))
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

pub const BATCH_HEADINGS: &str = "  #  When                 Throws  Average  Source";

/// A row under [`BATCH_HEADINGS`].
pub fn batch_row(batch: &Batch) -> String {
    let average = batch.throws.tally().mean().map(|mean| mean.fixed(2));
    format!(
        "{:>3}  {:<16}  {:>9}  {:>7}  {}",
        batch.number,
        when(batch.first_at),
        grouped(batch.throws.n()),
        average.unwrap_or_default(),
        source(&batch.source)
    )
}

/// "3 not saved yet", while anything waits.
pub fn waiting(dice: &SavedDice) -> Option<String> {
    match dice.unsaved().iter().map(Unsaved::n).sum() {
        0 if dice.needs_saving() => Some("changes not saved yet".to_owned()),
        0 => None,
        throws @ 1_u64.. => Some(format!("{} not saved yet", grouped(throws))),
    }
}

/// What did not reach the store, if anything. A die's part of it is a file that can be imported.
pub fn not_saved(dice: &SavedDice) -> Option<String> {
    let unsaved = dice.unsaved();
    if unsaved.is_empty() {
        return None;
    }
    let cause = (dice.trouble()).map_or_else(
        || "the store of saved dice does not answer".to_owned(),
        StoreError::to_string,
    );
    let mut lines = vec![format!("not saved: {cause}{}", dice.whereabouts())];
    if dice.is_in_doubt() {
        lines.push(
            "The last write may have got through: look at dicelab dice history before you import."
                .to_owned(),
        );
    }
    lines.extend(unsaved.iter().flat_map(rescue));
    Some(lines.join("\n"))
}

/// The unsaved throws of one die, under comments that say what to do with them.
fn rescue(unsaved: &Unsaved) -> Vec<String> {
    let roll = &unsaved.roll;
    let die = match &unsaved.name {
        Some(name) => format!("\"{name}\" ({roll})"),
        None => format!("a new {roll}"),
    };
    let mut lines = vec![String::new()];
    if unsaved.corrections > 0 {
        let corrections = counted(unsaved.corrections, "correction");
        lines.push(format!("# Make {corrections} to {die} again."));
    }
    let mut loose = Throws::in_order(roll, Vec::new());
    for batch in &unsaved.batches {
        match batch.source.file() {
            Some(file) => lines.push(format!("# Import {} into {die} again.", printable(file))),
            None => loose.append(&batch.throws),
        }
    }
    if loose.n() > 0 {
        let throws = counted(loose.n(), "throw");
        lines.push(format!(
            "# {throws} of {die}. Copy these lines to FILE, then:"
        ));
        lines.extend(importable(unsaved.name.as_ref(), &loose));
    }
    lines
}

/// The command that imports the throws, and then the throws.
fn importable(name: Option<&DieName>, throws: &Throws) -> [String; 2] {
    let name = name.map_or("NAME", DieName::as_str);
    let roll = shell_word(&throws.roll.to_string());
    let guard = if name.starts_with('-') { "-- " } else { "" };
    let command = |form: &str| {
        let name = shell_word(name);
        format!("#   dicelab dice import --of={roll} {form}{guard}{name} FILE")
    };
    if throws.unordered.n() == 0 {
        let totals: Vec<String> = (throws.ordered_totals())
            .map(|total| total.to_string())
            .collect();
        return [command("--as=list "), totals.join(" ")];
    }
    let mut table = Vec::new();
    // Writing to memory cannot fail.
    let _ = export::die(&mut table, &printable(name), throws);
    let table = String::from_utf8_lossy(&table);
    [command(""), table.trim_end().to_owned()]
}

fn shell_word(text: &str) -> String {
    let text = printable(text);
    if text.chars().all(|c| c.is_alphanumeric() || c == '-') {
        text
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}
