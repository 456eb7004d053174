//! Reads what [`crate::files::export`] wrote for a die.

use super::pile::{Pile, parse_count};
use crate::files::reader::error::ReadError;
use crate::files::reader::rows::Row;
use crate::files::reader::selection::Selection;
use crate::files::reader::table::{ExportColumns, Table};
use crate::thrown::neighbour::with_article;
use crate::thrown::roll::ThrownRoll;

/// The roll that an export states for the selected rows.
pub fn roll(table: &Table, selection: &Selection) -> Result<Option<ThrownRoll>, ReadError> {
    let Some(columns) = &table.export else {
        return Ok(None);
    };
    let mut selection = selection.clone();
    let mut data = table.data();
    while let Some(row) = data.next_row()? {
        if selection.group_of(row)?.is_some()
            && let Some(roll) = stated_roll(row, columns)
        {
            return Ok(Some(roll));
        }
    }
    Ok(None)
}

pub fn row(row: &Row, columns: &ExportColumns, pile: &mut Pile) -> Result<(), ReadError> {
    if let Some(stated) = stated_roll(row, columns)
        && stated != pile.throws.roll
    {
        let problem = format!(
            "the export of {} begins here, and is not that of {}",
            with_article(&stated),
            with_article(&pile.throws.roll)
        );
        return Err(ReadError::on_line(row.line, problem));
    }
    let face = row.cell(columns.face);
    let is_numbered = !row.cell(columns.throw).is_empty();
    match row.cell(columns.count) {
        "" if face.is_empty() => Ok(()),
        "" => pile.throw(row.line, face),
        "1" if is_numbered => pile.throw(row.line, face),
        count => match parse_count(row.line, count)? {
            1 if is_numbered => pile.throw(row.line, face),
            count => match pile.face(row.line, face, count)? {
                Some(face) => pile.count(face, count),
                None => Ok(()),
            },
        },
    }
}

fn stated_roll(row: &Row, columns: &ExportColumns) -> Option<ThrownRoll> {
    let of = columns.of.map_or("", |column| row.cell(column));
    match (row.cell(columns.sides), of) {
        ("", "") => None,
        // Apostrophes keep a spreadsheet from taking the notation for a formula.
        ("", of) => of.replace('\'', "").parse().ok(),
        (sides, _) => ThrownRoll::parse_sides(sides).ok(),
    }
}
