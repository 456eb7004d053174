//! Measures an .ods file before calamine opens it, since a small one can unfold to gigabytes.

use super::{Archive, MOST_HELD_BYTES, Tag, each_tag, locked, too_much_text};
use crate::files::reader::Cancellation;
use crate::files::reader::error::ReadError;

/// calamine holds every cell of an .xls or .ods file, blank ones too, up to the last that is filled.
pub const MOST_SPANNED_CELLS: usize = 3_000_000;

pub fn measure(archive: &mut Archive, cancellation: &Cancellation) -> Result<(), ReadError> {
    each_tag(archive, "META-INF/manifest.xml", |tag| match tag.name() {
        b"encryption-data" => Err(locked()),
        _ => Ok(()),
    })?;
    let mut span = Spanned::default();
    each_tag(archive, "content.xml", |tag| {
        span.take(tag);
        if span.cells() > MOST_SPANNED_CELLS as u64 {
            return Err(spans_too_much());
        }
        if span.text > MOST_HELD_BYTES {
            return Err(too_much_text());
        }
        cancellation.check()
    })
}

/// The cells that the sheets of an .ods file span, as its rows and cells go by.
#[derive(Default)]
struct Spanned {
    in_earlier_sheets: u64,
    /// Up to the last filled cell of this sheet.
    height: u64,
    width: u64,
    /// Up to the end of the present row and cell.
    row: u64,
    column: u64,
    /// How often the present row is repeated, and the present cell in all.
    row_repeats: u64,
    cell_repeats: u64,
    text: u64,
}

impl Spanned {
    fn take(&mut self, tag: Tag) {
        let repeats = |name| {
            tag.attribute(name)
                .map_or(1, |count| count.parse().unwrap_or(u32::MAX))
        };
        let behind = tag
            .0
            .splitn(2, |&byte| byte == b'>')
            .nth(1)
            .unwrap_or_default();
        let mut bytes = behind.trim_ascii_start().len().saturating_sub(1);
        match tag.name() {
            b"table" => {
                self.in_earlier_sheets = self.cells();
                (self.height, self.width, self.row) = (0, 0, 0);
            }
            b"table-row" => {
                self.row_repeats = repeats("number-rows-repeated").into();
                (self.row, self.column) = (self.row + self.row_repeats, 0);
            }
            b"table-cell" | b"covered-table-cell" => {
                let columns = u64::from(repeats("number-columns-repeated"));
                self.column += columns;
                self.cell_repeats = columns * self.row_repeats;
                let is_content = |key: &str| key.starts_with("office:") || key == "table:formula";
                for content in tag.attributes().filter(|it| is_content(it.key.0)) {
                    (self.height, self.width) = (self.row, self.width.max(self.column));
                    bytes += content.value.len();
                }
            }
            _ => {}
        }
        self.text = self
            .text
            .saturating_add(self.cell_repeats.saturating_mul(bytes as u64));
    }

    fn cells(&self) -> u64 {
        let own = self.height.saturating_mul(self.width);
        own.saturating_add(self.in_earlier_sheets)
    }
}

pub fn spans_too_much() -> ReadError {
    let what = "cells in an .xls or .ods file, blank ones included. Save it as .xlsx or CSV";
    ReadError::too_many(what, MOST_SPANNED_CELLS)
}
