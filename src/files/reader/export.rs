//! Knows what [`crate::files::export`] wrote for a die, so that it is not guessed at.

use super::cells::sheet::{Row, Sheet};
use super::error::ReadError;
use super::layout::{ExportColumns, Layout, Role};
use super::options::{Options, Remedy};
use super::reading::ReadAs;
use super::sieve::Sieve;
use super::table::{RowKind, SheetTable};
use crate::files::export::DIE_HEADER;
use crate::thrown::{ThrownRoll, with_article};

/// If it is an export: its layout, and the roll that it states for the selected rows.
pub fn layout<'a>(
    sheet: &Sheet,
    table: &'a SheetTable<'a>,
    options: &Options,
    given: Option<&ThrownRoll>,
) -> Result<Option<(Layout<'a>, ThrownRoll)>, ReadError> {
    let place = |heading: &str| table.headings().headed(heading).first().copied();
    let [Some(throw), Some(face), Some(count), Some(sides), name, of] = DIE_HEADER.map(place)
    else {
        return Ok(None);
    };

    let columns = ExportColumns {
        throw,
        face,
        count,
        sides,
        of,
    };
    let (mut sieve, mut stated) = (Sieve::new(table.headings(), options, true)?, None);
    sheet.each_row(|row| {
        if table.kind_of(row, false) == RowKind::Data && sieve.group_of(row)?.is_some() {
            stated = stated_roll(row, columns);
        }
        Ok(stated.is_none())
    })?;
    if let Some((own, given)) = stated.as_ref().zip(given).filter(|(a, b)| a != b) {
        let [own, given] = [own, given].map(with_article);
        let problem = format!("it is the export of {own}, not of {given}");
        return Err(ReadError::new(problem).or(stated.map(Remedy::Of)));
    }
    let roll = given.cloned().or(stated);
    let mut layout = Layout::of_columns(table, ReadAs::Export, Vec::new(), Role::Export(columns));
    layout.name_columns = Vec::from_iter(name.filter(|&column| !sieve.uses(column)));
    Ok(Some((layout, roll.ok_or_else(ReadError::without_roll)?)))
}

pub fn stated_roll(row: &Row, columns: ExportColumns) -> Option<ThrownRoll> {
    let of = columns.of.map_or("", |column| row.text(column));
    match (row.text(columns.sides), of) {
        ("", "") => None,
        // Apostrophes keep a spreadsheet from taking the notation for a formula.
        ("", of) => of.replace('\'', "").parse().ok(),
        (sides, _) => ThrownRoll::parse_sides(sides).ok(),
    }
}
