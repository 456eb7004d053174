//! Turns the sheets of a workbook into rows like those of any other table.

mod sheet;
mod size;

use std::fmt::Display;
use std::io::Cursor;

use calamine::{Data, Ods, Reader, SheetType, Xls, XlsError, XlsOptions, Xlsx};

use self::sheet::Cells;
use self::size::{Zipped, damaged};
use super::error::ReadError;
use super::progress::Progress;
use super::rows::Rows;

/// How .xlsx and .ods files begin, and how .xls files do.
const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";
/// The most text in all sheets together.
const MOST_BYTES: usize = 96 << 20;

type File<'a> = Cursor<&'a [u8]>;

pub struct Sheet {
    pub name: String,
    /// A sheet that is refused does not keep the others from being read.
    pub rows: Result<Rows, ReadError>,
}

pub fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

/// The sheets that hold anything.
pub fn sheets(bytes: &[u8], progress: &Progress) -> Result<Vec<Sheet>, ReadError> {
    let file = Cursor::new(bytes);
    if bytes.starts_with(COMPOUND_FILE) {
        let mut options = XlsOptions::default();
        options.max_cells = size::MOST_SPANNED_CELLS;
        return match Xls::new_with_options(file, options) {
            Ok(book) => each_sheet(book, progress, held_cells),
            Err(XlsError::CellLimitExceeded { .. }) => Err(size::spans_too_much()),
            Err(error) => Err(damaged(error)),
        };
    }
    match size::check(file.clone(), progress)? {
        Zipped::Xlsx => each_sheet(Xlsx::new(file).map_err(damaged)?, progress, streamed_cells),
        Zipped::Ods => each_sheet(Ods::new(file).map_err(damaged)?, progress, held_cells),
    }
}

fn each_sheet<'a, Book: Reader<File<'a>>>(
    mut book: Book,
    progress: &Progress,
    fill: fn(&mut Book, &str, &mut Cells) -> Result<(), ReadError>,
) -> Result<Vec<Sheet>, ReadError> {
    let mut sheets = Vec::new();
    let mut bytes_left = MOST_BYTES;
    for sheet in book.sheets_metadata().to_vec() {
        if sheet.typ != SheetType::WorkSheet {
            continue;
        }
        let mut cells = Cells::new(bytes_left, progress);
        let rows = fill(&mut book, &sheet.name, &mut cells).and_then(|()| cells.into_rows());
        progress.go_on()?;
        if let Ok(rows) = &rows {
            if rows.text().trim().is_empty() {
                continue;
            }
            bytes_left = bytes_left.saturating_sub(rows.text().len());
        }
        sheets.push(Sheet {
            name: sheet.name,
            rows,
        });
    }
    Ok(sheets)
}

/// One cell at a time, so that the blank ones between them take no memory.
fn streamed_cells(book: &mut Xlsx<File>, name: &str, cells: &mut Cells) -> Result<(), ReadError> {
    let mut reader = book.worksheet_cells_reader(name).map_err(damaged)?;
    cells.expect_rows_up_to(reader.dimensions().end.0);
    while let Some(cell) = reader.next_cell().map_err(damaged)? {
        cells.push(cell.get_position(), &Data::from(cell.get_value().clone()))?;
    }
    Ok(())
}

/// From a workbook that calamine holds whole.
fn held_cells<'a, Book>(book: &mut Book, name: &str, cells: &mut Cells) -> Result<(), ReadError>
where
    Book: Reader<File<'a>, Error: Display>,
{
    let range = book.worksheet_range(name).map_err(damaged)?;
    let (top, left) = range.start().unwrap_or_default();
    cells.expect_rows_up_to(range.end().unwrap_or_default().0);
    for (row, column, value) in range.used_cells() {
        cells.push((top + row as u32, left + column as u32), value)?;
    }
    Ok(())
}
