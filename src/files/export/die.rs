//! A saved die's throws as CSV.

use std::io::{self, Write};

use super::table::{as_text, write};
use crate::thrown::throws::Throws;

/// The header by which the reader knows an exported die.
pub const DIE_HEADER: [&str; 5] = ["throw", "face", "count", "sides", "die"];

/// A numbered row per throw, then an unnumbered row per face for throws with no known order.
/// Only the first row names the die, so that a million throws stay within the file limit.
pub fn die(out: impl Write, name: &str, record: &Throws) -> io::Result<()> {
    let ordered = record
        .ordered_totals()
        .zip(1_u64..)
        .map(|(total, number)| (number.to_string(), total, 1));
    let unordered = record
        .unordered
        .iter()
        .filter(|&(_, count)| count > 0)
        .map(|(face, count)| (String::new(), face, count));
    let mut about = [record.roll.totals().count().to_string(), as_text(name)];
    let rows = ordered.chain(unordered).map(|(number, face, count)| {
        let [sides, name] = std::mem::take(&mut about);
        [number, face.to_string(), count.to_string(), sides, name]
    });
    write(out, DIE_HEADER, rows)
}
