//! The first rows of a sheet as a spreadsheet shows them, for the user to point at.

use super::cells::address::{Range, letters};
use super::cells::sheet::{Row, Sheet};
use super::cells::value;
use crate::text::{Table, Tone, Toned, printable, shortened};

const WIDEST_CELL: usize = 12;

#[derive(Clone, Debug, Default)]
pub struct Excerpt {
    columns: std::ops::Range<u32>,
    /// Those that hold anything, each with its number.
    rows: Vec<(u32, Vec<String>)>,
}

impl Excerpt {
    pub(super) fn of(sheet: &Sheet, most_rows: usize, most_columns: u32) -> Self {
        let mut rows = sheet.first_rows(most_rows);
        rows.dedup_by_key(|row| row.number);
        let filled = || {
            rows.iter()
                .flat_map(|row| &row.cells)
                .map(|cell| cell.column)
        };
        let left = filled().min().unwrap_or(0);
        let columns = left..(filled().max().unwrap_or(0) + 1).min(left + most_columns);
        let shown = |text: &str| shortened(&printable(value::start(text)), WIDEST_CELL);
        let texts =
            |row: &Row| Vec::from_iter(columns.clone().map(|column| shown(row.text(column))));
        let rows = rows.iter().map(|row| (row.number, texts(row)));
        Self {
            rows: rows.collect(),
            columns,
        }
    }

    /// The place of the first row that any of these ranges reaches.
    pub fn first_row_of(&self, ranges: &[Range]) -> Option<usize> {
        self.rows
            .iter()
            .position(|&(row, _)| ranges.iter().any(|range| range.has_row(row)))
    }

    /// Within a row, each stretch of `marked` cells stands in brackets.
    pub fn table(&self, marked: &[Range]) -> Table {
        let headings = self.columns.clone().map(|column| letters(column) + " ");
        let mut table = Table::of_figures([String::new()].into_iter().chain(headings));
        for (row, texts) in &self.rows {
            let is_marked = |column: u32| {
                self.columns.contains(&column) && marked.iter().any(|range| range.has(*row, column))
            };
            let cell = |(column, text): (u32, &String)| {
                if !is_marked(column) {
                    return Toned::from(format!(" {text} "));
                }
                let open = if column.checked_sub(1).is_some_and(is_marked) {
                    ' '
                } else {
                    '['
                };
                let close = if is_marked(column + 1) { ' ' } else { ']' };
                Toned::new(format!("{open}{text}{close}"), Tone::Accent)
            };
            table.push(
                [Toned::new(row.to_string(), Tone::Quiet)]
                    .into_iter()
                    .chain(self.columns.clone().zip(texts).map(cell)),
            );
        }
        table
    }
}
