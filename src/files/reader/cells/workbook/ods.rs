//! Measures an .ods file before calamine opens it, since a small one can unfold to gigabytes.

use std::io::{BufRead, BufReader};

use quick_xml::events::{BytesStart, Event};

use super::{Archive, LARGEST_CELL, MOST_HELD_BYTES, damaged, each_tag, locked, too_much_text};
use crate::files::reader::Cancellation;
use crate::files::reader::error::ReadError;

/// calamine holds every cell of an .xls or .ods file, blank ones too, up to the last that is filled.
pub const MOST_SPANNED_CELLS: usize = 3_000_000;

pub fn measure(archive: &mut Archive, cancellation: &Cancellation) -> Result<(), ReadError> {
    each_tag(archive, "META-INF/manifest.xml", |tag| match tag.name() {
        b"encryption-data" => Err(locked()),
        _ => Ok(()),
    })?;
    let content = archive.by_name("content.xml").map_err(damaged)?;

    measure_span(BufReader::new(content), cancellation)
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
    fn take(&mut self, tag: &BytesStart) {
        let attribute = |name| tag.try_get_attribute(name).ok().flatten();
        let repeats = |name| -> u64 {
            attribute(name).map_or(1, |count| count.value.parse().unwrap_or(u32::MAX).into())
        };
        match tag.name().0 {
            "table:table" => {
                *self = Self {
                    in_earlier_sheets: self.cells(),
                    text: self.text,
                    ..Self::default()
                };
            }
            "table:table-row" => {
                self.row_repeats = repeats("table:number-rows-repeated");
                self.row += self.row_repeats;
                self.column = 0;
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let columns = repeats("table:number-columns-repeated");
                self.column += columns;
                self.cell_repeats = columns.saturating_mul(self.row_repeats);
                let is_content = |key: &str| key.starts_with("office:") || key == "table:formula";
                for content in tag.attributes().flatten().filter(|a| is_content(a.key.0)) {
                    self.height = self.row;
                    self.width = self.width.max(self.column);
                    self.add_text(content.value.len());
                }
            }
            _ => {}
        }
    }

    fn add_text(&mut self, bytes: usize) {
        self.text = self
            .text
            .saturating_add(self.cell_repeats.saturating_mul(bytes as u64));
    }

    fn cells(&self) -> u64 {
        self.in_earlier_sheets
            .saturating_add(self.height.saturating_mul(self.width))
    }
}

/// With the parser that calamine uses, so that both see the same sheets.
fn measure_span(content: impl BufRead, cancellation: &Cancellation) -> Result<(), ReadError> {
    let mut reader = quick_xml::Reader::from_reader(content.take(0));
    let mut span = Spanned::default();
    let mut buffer = Vec::new();
    loop {
        // Or the parser would hold a text of any length.
        reader.get_mut().set_limit(LARGEST_CELL as u64);
        let event = reader.read_event_into(&mut buffer);
        if reader.get_ref().limit() == 0 {
            return Err(too_much_text());
        }
        match event.map_err(damaged)? {
            Event::Start(tag) | Event::Empty(tag) => span.take(&tag),
            Event::Text(text) => span.add_text(text.trim().len()),
            Event::Eof => return Ok(()),
            _ => {}
        }
        if span.cells() > MOST_SPANNED_CELLS as u64 {
            return Err(spans_too_much());
        }
        if span.text > MOST_HELD_BYTES {
            return Err(too_much_text());
        }
        cancellation.check()?;
        buffer.clear();
    }
}

pub fn spans_too_much() -> ReadError {
    let what = "cells in an .xls or .ods file, blank ones included. Save it as .xlsx or CSV";
    ReadError::too_many(what, MOST_SPANNED_CELLS)
}
