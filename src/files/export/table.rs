//! Writes rows in which users' text stays text.

use std::io::{self, Write};

/// What a formula starts with, in plain and in full-width characters.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// Puts an apostrophe before text that a spreadsheet would run as a formula. Where
/// semicolons separate cells, each one starts a cell too, whatever the quotes say.
pub fn as_text(text: &str) -> String {
    let guarded = text.split(';').map(|cell| {
        let content = cell.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        match content.starts_with(FORMULA_SIGNS) {
            true => format!("'{cell}"),
            false => cell.to_owned(),
        }
    });
    guarded.collect::<Vec<_>>().join(";")
}

/// The cell for a figure that may be missing.
pub fn or_empty(figure: Option<impl ToString>) -> String {
    figure.map_or(String::new(), |figure| figure.to_string())
}

/// Debug turns to exponents for tiny numbers, where Display writes hundreds of zeros.
pub fn in_full(number: f64) -> String {
    format!("{number:?}")
}

pub fn write<const N: usize>(
    mut out: impl Write,
    header: &str,
    rows: impl Iterator<Item = [String; N]>,
) -> io::Result<()> {
    writeln!(out, "{header}")?;
    let mut writer = csv::Writer::from_writer(out);
    // csv's own conversion hides the kind, by which a closed pipe is known.
    let with_kind = |error: csv::Error| match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    };
    for row in rows {
        writer.write_record(row).map_err(with_kind)?;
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
