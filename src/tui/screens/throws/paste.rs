//! A pasted list of throws, which becomes a batch whole or not at all.

use super::entry::{Entry, Stage};
use crate::files::read;
use crate::saved::batch::Source;
use crate::saved::change::{BadChange, Change, Repeats};
use crate::saved::open_die::OpenDie;
use crate::text::count::ThrowCount;
use crate::text::counted;
use crate::thrown::throws::Throws;
use crate::thrown::values;
use crate::tui::lab::Lab;
use crate::tui::screen::Pasted;
use crate::tui::screens::dialogs::Host;
use crate::tui::widgets::field::Note;

pub fn paste(text: &str, entry: &mut Entry, _: &mut Host, lab: &mut Lab) -> Pasted {
    // A single value or `10,000` answers the question; a list is throws.
    let is_one_value = values::split(text).nth(1).is_none() || text.parse::<ThrowCount>().is_ok();
    if entry.stage == Stage::Asking && is_one_value {
        return Pasted::IntoField;
    }
    if values::split(text).next().is_none() {
        return Pasted::Taken;
    }
    entry.stop_waiting(lab);
    let added = if entry.field.is_blank() {
        add(text, &mut lab.dice[entry.die])
    } else {
        Err("first end or delete what you have typed".to_owned())
    };
    match added {
        Ok(count) => {
            if entry.stage == Stage::Asking {
                entry.go_to(Stage::UntilStopped);
            }
            entry.count(count as i64);
            entry.refusal = None;
            lab.note = Some(Note::Done(format!("Pasted {}.", counted(count, "throw"))));
        }
        Err(reason) => entry.refuse(format!("nothing was pasted: {reason}")),
    }
    Pasted::Taken
}

/// Returns how many throws were added, or why none were.
fn add(text: &str, die: &mut OpenDie) -> Result<u64, String> {
    let parsed = die.roll().parse_throws(values::split(text));
    let throws = Throws::in_order(die.roll(), parsed.map_err(|bad| bad.to_string())?);
    if is_table(text, &throws) {
        return Err("that looks like a table; paste only the throws, or import the file".into());
    }
    let count = throws.n();
    let repeats = if count < Throws::TELLING {
        Repeats::Allow
    } else {
        Repeats::Refuse
    };
    match die.change(Change::new_batch(Source::Pasted, throws, repeats)) {
        Ok(()) => Ok(count),
        Err(BadChange::Repeat) => Err("the die already holds these throws".to_owned()),
        Err(reason) => Err(reason.to_string()),
    }
}

/// Whether the file reader would not take pasted lines as just these throws.
fn is_table(text: &str, throws: &Throws) -> bool {
    let options = read::Options::default();
    let reading = || read::throws(text.as_bytes(), Some(&throws.roll), &options);
    text.trim().contains(['\n', '\r']) && !reading().is_ok_and(|reading| reading.record == *throws)
}
