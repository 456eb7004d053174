//! What could not be saved, as the commands and the throws that make up for it.

use crate::files::export;
use crate::saved::die::joined;
use crate::saved::{
    Change, DieName, HeldThrow, Identity, Overlap, SavedDice, Source, StoreError, Unsaved,
};
use crate::text::{counted, printable, shell_word};
use crate::thrown::{Judgement, Throws};

/// A longer import would flood the terminal, and its file is still there.
const MOST_LISTED_OF_A_FILE: usize = 10_000;
/// A terminal may break a longer line in the middle of a number.
const LINE: usize = 60;
/// The columns of such a line of single digits. Pointing at them leaves nothing to a guess.
const CELLS_OF_A_LINE: &str = "A:AD";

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
    let (roll, name) = (unsaved.roll, unsaved.name.as_str());
    let die = format!("\"{}\" ({roll})", unsaved.name);
    let mut lines = vec![String::new()];
    if unsaved.is_deleted {
        lines.push(format!("# The deletion of {die}:"));
        lines.push(command("delete --yes", &[name]));
    }
    if !unsaved.corrections.is_empty() {
        let corrections = counted(unsaved.corrections.len(), "correction");
        lines.push(format!("# {corrections} to {die}, to make again:"));
    }
    for (batch, correction) in &unsaved.corrections {
        lines.push(correcting(unsaved, *batch, correction));
    }
    let throws = joined(roll, &unsaved.added);
    let count = counted(throws.n(), "throw");
    let mut listed = None;
    if let Some(file) = long_file(unsaved) {
        let file = printable(file);
        lines.push(format!(
            "# {count} of {die} are still in {file}: import them again."
        ));
    } else if throws.n() > 0 {
        lines.push(format!(
            "# {count} of {die}. Copy these lines to FILE, then:"
        ));
        lines.push(importing(unsaved, &throws));
        listed = Some(importable(&unsaved.name, &throws));
    }
    if let Some(new) = unsaved.new_name {
        lines.push(format!("# The new name of {die}, \"{new}\":"));
        lines.push(command("rename", &[name, new.as_str()]));
    }
    lines.extend(listed);
    lines
}

/// The file that all of the die's unsaved throws came from, if they are many and as they came.
fn long_file<'a>(unsaved: &'a Unsaved) -> Option<&'a str> {
    let [only] = &unsaved.added[..] else {
        return None;
    };
    let is_long = only.throws.ordered.len() > MOST_LISTED_OF_A_FILE;
    only.source
        .file()
        .filter(|_| is_long && !only.is_corrected())
}

fn correcting(unsaved: &Unsaved, batch: u32, correction: &Change) -> String {
    let (roll, name) = (unsaved.roll, unsaved.name.as_str());
    let &Change::Correct(HeldThrow { index, throw, .. }, new) = correction else {
        return command(&format!("undo --batch={batch} --yes"), &[name]);
    };
    let (old, new) = (roll.total(throw), new.map(|new| roll.total(new)));
    match (index, new) {
        (Some(index), _) => {
            let to = new.map_or(String::new(), |new| format!(" --to={new}"));
            let undo = format!("undo --batch={batch} --throw={}{to} --yes", index + 1);
            command(&undo, &[name])
        }
        (None, Some(new)) => {
            format!("#   in the history of batch {batch}, change one {old} to {new}")
        }
        (None, None) => format!("#   in the history of batch {batch}, delete one {old}"),
    }
}

/// It answers beforehand only those questions that these very throws would raise.
fn importing(unsaved: &Unsaved, throws: &Throws) -> String {
    let mut import = format!("import --of={}", shell_word(&throws.roll.to_string()));
    if throws.unordered.n() == 0 {
        import += &format!(" --cells={CELLS_OF_A_LINE}");
    }
    import += match unsaved.found {
        Identity::ThisDie => "",
        Identity::Perhaps => " --or-new",
        Identity::Never => " --new",
    };
    if Judgement::of(throws).upheld().is_none() {
        import += " --yes";
    }
    if Overlap::find(throws, &Source::Imported { file: None }, &unsaved.corrected).is_some() {
        import += " --allow-repeat";
    }
    command(&import, &[unsaved.name.as_str(), "FILE"])
}

fn importable(name: &DieName, throws: &Throws) -> String {
    if throws.unordered.n() == 0 {
        let totals: Vec<String> = (throws.ordered_totals())
            .map(|total| total.to_string())
            .collect();
        return textwrap::fill(&totals.join(" "), LINE);
    }
    let mut table = Vec::new();
    // Writing to memory cannot fail.
    let _ = export::die(&mut table, &name.to_string(), throws);
    String::from_utf8_lossy(&table).trim_end().to_owned()
}

fn command(with_flags: &str, names: &[&str]) -> String {
    let looks_like_flag = names.iter().any(|name| name.starts_with('-'));
    let guard = if looks_like_flag { " --" } else { "" };
    let names: Vec<String> = names.iter().map(|name| shell_word(name)).collect();
    format!("#   dicelab dice {with_flags}{guard} {}", names.join(" "))
}
