//! What could not be saved, as the commands and the throws that make up for it.

use crate::files::export;
use crate::saved::batch::{Batch, Source};
use crate::saved::change::{HeldThrow, Place};
use crate::saved::dice::SavedDice;
use crate::saved::name::DieName;
use crate::saved::overlap::Overlap;
use crate::saved::store::StoreError;
use crate::saved::unsaved::{Correction, Unsaved};
use crate::text::{counted, printable};
use crate::thrown::neighbour::Neighbour;
use crate::thrown::throws::Throws;

/// A longer import would flood the terminal, and its file is still there.
const MOST_LISTED_OF_A_FILE: usize = 1_000;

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

/// What is unsaved of one die, in the order in which to make up for it. All but throws are comments.
fn rescue(unsaved: &Unsaved) -> Vec<String> {
    let roll = unsaved.roll;
    let die = match unsaved.name {
        Some(name) => format!("\"{name}\" ({roll})"),
        None => format!("a new {roll}"),
    };
    let mut lines = vec![String::new()];
    if !unsaved.corrections.is_empty() {
        let corrections = counted(unsaved.corrections.len() as u64, "correction");
        lines.push(format!("# {corrections} to {die}, to make again:"));
    }
    for &(batch, correction) in &unsaved.corrections {
        lines.push(correcting(unsaved, batch, correction));
    }
    let mut loose = Throws::in_order(roll, Vec::new());
    for batch in &unsaved.batches {
        match long_file(batch) {
            Some(file) => lines.push(format!("# Import {} into {die} again.", printable(file))),
            None => loose.append(&batch.throws),
        }
    }
    let mut throws = None;
    if loose.n() > 0 {
        let count = counted(loose.n(), "throw");
        lines.push(format!(
            "# {count} of {die}. Copy these lines to FILE, then:"
        ));
        lines.push(importing(unsaved, &loose));
        throws = Some(importable(name(unsaved), &loose));
    }
    if let Some(new) = unsaved.new_name {
        lines.push(format!("# The new name of {die}, \"{new}\":"));
        lines.push(command("rename", &[name(unsaved), new.as_str()]));
    }
    lines.extend(throws);
    lines
}

fn long_file(batch: &Batch) -> Option<&str> {
    if batch.throws.ordered.len() > MOST_LISTED_OF_A_FILE {
        batch.source.file()
    } else {
        None
    }
}

fn correcting(unsaved: &Unsaved, batch: u32, correction: Correction) -> String {
    let roll = unsaved.roll;
    let (held, replacement) = match correction {
        Correction::RemoveBatch => {
            return command(&format!("undo --batch={batch} --yes"), &[name(unsaved)]);
        }
        Correction::Remove(held) => (held, None),
        Correction::Replace(held, new) => (held, Some(roll.total(new))),
    };
    let HeldThrow { place, throw, .. } = held;
    let old = roll.total(throw);
    match (place, replacement) {
        (Place::At(index), _) => {
            let to = replacement.map_or(String::new(), |new| format!(" --to={new}"));
            let undo = format!("undo --batch={batch} --throw={}{to} --yes", index + 1);
            command(&undo, &[name(unsaved)])
        }
        (Place::Unordered, Some(new)) => {
            format!("#   in the history of batch {batch}, change one {old} to {new}")
        }
        (Place::Unordered, None) => {
            format!("#   in the history of batch {batch}, delete one {old}")
        }
    }
}

/// It answers beforehand only those questions that these very throws would raise.
fn importing(unsaved: &Unsaved, throws: &Throws) -> String {
    let mut import = format!("import --of={}", shell_word(&throws.roll.to_string()));
    if throws.unordered.n() == 0 {
        import += " --as=list";
    }
    if Neighbour::of(&throws.roll, &throws.tally()).is_some() {
        import += " --yes";
    }
    if Overlap::find(throws, &Source::Imported { file: None }, unsaved.stored).is_some() {
        import += " --allow-repeat";
    }
    command(&import, &[name(unsaved), "FILE"])
}

fn importable(name: &str, throws: &Throws) -> String {
    if throws.unordered.n() == 0 {
        let totals: Vec<String> = (throws.ordered_totals())
            .map(|total| total.to_string())
            .collect();
        // A terminal may break a long line in the middle of a number.
        return textwrap::fill(&totals.join(" "), 60);
    }
    let mut table = Vec::new();
    // Writing to memory cannot fail.
    let _ = export::die(&mut table, &printable(name), throws);
    String::from_utf8_lossy(&table).trim_end().to_owned()
}

fn name<'a>(unsaved: &Unsaved<'a>) -> &'a str {
    unsaved.name.map_or("NAME", DieName::as_str)
}

fn command(with_flags: &str, names: &[&str]) -> String {
    let looks_like_flag = names.iter().any(|name| name.starts_with('-'));
    let guard = if looks_like_flag { " --" } else { "" };
    let names: Vec<String> = names.iter().map(|name| shell_word(name)).collect();
    format!("#   dicelab dice {with_flags}{guard} {}", names.join(" "))
}

fn shell_word(text: &str) -> String {
    let text = printable(text);
    if text.chars().all(|c| c.is_alphanumeric() || c == '-') {
        text
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}
