//! Knows what [`crate::files::export`] wrote for a die, so that it is not guessed at.

use super::cells::sheet::{Row, Sheet};
use super::error::ReadError;
use super::layout::{ExportColumns, Layout, Role};
use super::reading::ReadAs;
use super::sieve::Sieve;
use super::table::{RowKind, SheetTable};
use crate::thrown::{ThrownRoll, with_article};

fn place(table: &SheetTable, heading: &str) -> Option<u32> {
    let place = table
        .headings
        .iter()
        .position(|its| its.eq_ignore_ascii_case(heading));
    place.map(|place| place as u32)
}

pub fn columns(table: &SheetTable) -> Option<ExportColumns> {
    Some(ExportColumns {
        throw: place(table, "throw")?,
        face: place(table, "face")?,
        count: place(table, "count")?,
        sides: place(table, "sides")?,
        of: place(table, "of"),
    })
}

pub fn layout<'a>(table: &'a SheetTable<'a>, columns: ExportColumns) -> Layout<'a> {
    let mut layout = Layout::of_columns(table, ReadAs::Export, Vec::new(), Role::Export(columns));
    layout.name_columns.extend(place(table, "die"));
    layout
}

/// The roll that the export states for the selected rows, which must be the `given` one.
pub fn roll<'a>(
    sheet: &'a Sheet,
    table: &SheetTable,
    columns: ExportColumns,
    mut sieve: Sieve<'a>,
    given: Option<&ThrownRoll>,
) -> Result<ThrownRoll, ReadError> {
    let mut stated = None;
    sheet.each_row(|row| {
        if table.kind_of(row, false) == RowKind::Data && sieve.group_of(row)?.is_some() {
            stated = stated_roll(row, columns);
        }
        Ok(stated.is_none())
    })?;
    match (stated, given) {
        (Some(stated), Some(given)) if stated != *given => {
            let problem = format!(
                "it is the export of {}, not of {}",
                with_article(&stated),
                with_article(given)
            );
            Err(ReadError::new(problem).or([super::Remedy::Of(stated)]))
        }
        (stated, given) => given.cloned().or(stated).ok_or(ReadError::NeedsRoll),
    }
}

pub fn stated_roll(row: &Row, columns: ExportColumns) -> Option<ThrownRoll> {
    match (
        row.text(columns.sides),
        columns.of.map_or("", |column| row.text(column)),
    ) {
        ("", "") => None,
        // Apostrophes keep a spreadsheet from taking the notation for a formula.
        ("", of) => of.replace('\'', "").parse().ok(),
        (sides, _) => ThrownRoll::parse_sides(sides).ok(),
    }
}
