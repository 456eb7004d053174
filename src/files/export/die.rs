//! A saved die's throws as CSV.

use std::io::{self, Write};

use super::table::{as_text, write};
use crate::thrown::Throws;

/// The header by which the reader knows an exported die.
pub const DIE_HEADER: [&str; 5] = ["throw", "face", "count", "sides", "die"];

/// After those comes the roll, which exports of the first release lack.
pub const ROLL_HEADING: &str = "of";

/// A numbered row per throw, then an unnumbered row per face for throws with no known order.
/// Only the first row names the die, so that a million throws stay within the file limit.
pub fn die(out: impl Write, name: &str, throws: &Throws) -> io::Result<()> {
    let ordered = throws
        .ordered_totals()
        .zip(1_u64..)
        .map(|(total, number)| (number.to_string(), total, 1));
    let unordered = throws
        .unordered
        .seen()
        .map(|(face, count)| (String::new(), face, count));
    let sides = throws.roll.sides().map(|sides| sides.to_string());
    let mut about = [
        sides.unwrap_or_default(),
        as_text(name),
        as_text(&throws.roll.to_string()),
    ];
    let rows = ordered.chain(unordered).map(|(number, face, count)| {
        let [sides, name, of] = std::mem::take(&mut about);
        [number, face.to_string(), count.to_string(), sides, name, of]
    });
    let [throw, face, count, sides, name] = DIE_HEADER;
    write(out, [throw, face, count, sides, name, ROLL_HEADING], rows)
}
