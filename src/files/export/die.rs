//! A saved die's throws as CSV.

use std::io::{self, Write};

use super::table::{as_text, or_empty, write};
use crate::thrown::Throws;

/// By this the reader knows an exported die. Not every export has the last column, the roll.
pub const DIE_HEADER: [&str; 6] = ["throw", "face", "count", "sides", "die", "of"];

/// A numbered row per throw, then an unnumbered row per face for throws with no known order.
/// Only the first row names the die, so that a million throws stay within the file limit.
pub fn die(out: impl Write, name: &str, throws: &Throws) -> io::Result<()> {
    let ordered = throws.ordered_totals().zip(1_u64..);
    let ordered = ordered.map(|(total, number)| (Some(number), (total, 1)));
    let unordered = throws.unordered.seen().map(|counted| (None, counted));
    let roll = &throws.roll;
    let mut about = [
        or_empty(roll.sides()),
        as_text(name),
        as_text(&roll.to_string()),
    ];
    let rows = ordered.chain(unordered).map(|(number, (face, count))| {
        let [sides, name, of] = std::mem::take(&mut about);
        let [face, count] = [face.to_string(), count.to_string()];
        [or_empty(number), face, count, sides, name, of]
    });
    write(out, &DIE_HEADER.join(","), rows)
}
