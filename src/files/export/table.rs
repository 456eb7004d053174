//! Writes rows in which users' text stays text.

use std::io::{self, Write};

/// Puts an apostrophe before text that a spreadsheet would run as a formula.
pub fn as_text(text: &str) -> String {
    let guard = if text.starts_with(['=', '+', '-', '@']) {
        "'"
    } else {
        ""
    };
    format!("{guard}{text}")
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
