//! Gathers the filled cells of a sheet, and writes them as rows of text.

use std::collections::BTreeSet;
use std::fmt::{self, Write};
use std::ops::Range;

use calamine::Data;

use super::size::too_much_text;
use crate::files::reader::error::ReadError;
use crate::files::reader::progress::Progress;
use crate::files::reader::rows::Rows;
use crate::text::grouped;

const MOST_CELLS: usize = 5_000_000;
const MOST_ROWS: u32 = 1 << 20;
/// Up to here a column keeps its number. Blank ones beyond are left out.
const NUMBERED_COLUMNS: u32 = 52;
/// A spreadsheet keeps only 15 digits, so a longer run of digits has lost some.
const INEXACT: f64 = 1e15;

pub struct Cells<'a> {
    /// The text of all cells, one after the other.
    text: String,
    places: Vec<Place>,
    most_bytes: usize,
    last_row: u32,
    progress: &'a Progress,
}

struct Place {
    row: u32,
    column: u32,
    text: Range<u32>,
}

impl<'a> Cells<'a> {
    pub fn new(most_bytes: usize, progress: &'a Progress) -> Self {
        Self {
            text: String::new(),
            places: Vec::new(),
            most_bytes,
            last_row: 0,
            progress,
        }
    }

    pub fn expect_rows_up_to(&mut self, last_row: u32) {
        self.last_row = last_row;
    }

    pub fn push(&mut self, (row, column): (u32, u32), value: &Data) -> Result<(), ReadError> {
        self.progress.reach(row.into(), self.last_row.into())?;
        let start = self.text.len();
        // Writing to a string cannot fail.
        let _ = write_value(&mut self.text, value);
        if self.text.len() == start {
            return Ok(());
        }
        if self.places.len() == MOST_CELLS {
            let limit = grouped(MOST_CELLS);
            return Err(ReadError::new(format!(
                "it is too large; the limit is {limit} filled cells in a sheet"
            )));
        }
        self.check_size(self.text.len())?;
        self.places.push(Place {
            row: row.min(MOST_ROWS),
            column,
            text: start as u32..self.text.len() as u32,
        });
        Ok(())
    }

    /// A line for each of the sheet's rows, so that a refusal gives the row's own number.
    pub fn into_rows(mut self) -> Result<Rows, ReadError> {
        self.places
            .sort_unstable_by_key(|place| (place.row, place.column));
        let columns = self.places.iter().map(|place| place.column);
        let mut far = BTreeSet::new();
        far.extend(columns.filter(|&column| column >= NUMBERED_COLUMNS));
        let far: Vec<u32> = far.into_iter().collect();
        let mut lines = String::new();
        let mut row = 0;
        let mut column = 0;
        for place in &self.places {
            if place.row > row {
                lines.extend((row..place.row).map(|_| '\n'));
                row = place.row;
                column = 0;
            }
            let next = match far.binary_search(&place.column) {
                Ok(rank) => NUMBERED_COLUMNS + rank as u32,
                Err(_) => place.column,
            };
            lines.extend((column..next).map(|_| '\t'));
            column = next;
            lines.push_str(&self.text[place.text.start as usize..place.text.end as usize]);
            self.check_size(lines.len())?;
        }
        drop(self);
        Ok(Rows::delimited(&lines, '\t'))
    }

    fn check_size(&self, bytes: usize) -> Result<(), ReadError> {
        if bytes > self.most_bytes {
            return Err(too_much_text());
        }
        Ok(())
    }
}

/// The value as a cell between tabs.
fn write_value(text: &mut String, value: &Data) -> fmt::Result {
    match value {
        Data::String(words) => {
            let words = words.trim().replace(['\t', '\r', '\n'], " ");
            if words.contains('"') || words.starts_with('#') && words.contains(char::is_numeric) {
                write!(text, "\"{}\"", words.replace('"', "\"\""))
            } else {
                write!(text, "{words}")
            }
        }
        Data::Float(number) if number.abs() >= INEXACT => write!(text, "{number:e}"),
        // As a number, a date could pass for a count.
        Data::DateTime(moment) => {
            let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
            write!(text, "{year}-{month:02}-{day:02}")?;
            if (hour, minute, second) != (0, 0, 0) {
                write!(text, "T{hour:02}:{minute:02}:{second:02}")?;
            }
            Ok(())
        }
        other => write!(text, "{other}"),
    }
}
