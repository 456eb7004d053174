//! Writes rows in which users' text stays text.

use std::io::{self, Write};

/// What a formula starts with, in plain and in full-width characters.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// Puts an apostrophe before text that a spreadsheet would run as a formula. Where
/// semicolons separate cells, each one starts a cell too, whatever the quotes say.
pub fn as_text(text: &str) -> String {
    let guarded = text.split(';').map(|cell| {
        let content = cell.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let guard = if content.starts_with(FORMULA_SIGNS) {
            "'"
        } else {
            ""
        };
        format!("{guard}{cell}")
    });
    guarded.collect::<Vec<_>>().join(";")
}

pub fn write<const N: usize>(
    out: impl Write,
    header: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    for row in std::iter::once(header.map(str::to_owned)).chain(rows) {
        // csv's own conversion hides the kind, by which a closed pipe is known.
        writer
            .write_record(row)
            .map_err(|error| match error.kind() {
                csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
                _ => error.into(),
            })?;
    }
    writer.flush()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_starts_as_a_formula() {
        for (text, cell) in [
            ("=1+1", "'=1+1"),
            ("＠x", "'＠x"),
            ("a;=1+1;－2", "a;'=1+1;'－2"),
            ("a; \"+1", "a;' \"+1"),
            ("d6-1;2", "d6-1;2"),
        ] {
            assert_eq!(as_text(text), cell);
        }
    }
}
