//! The sheets of a workbook.

mod ods;
mod xlsx;

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{BufRead, BufReader, Cursor, Read};

use calamine::{
    Data, Ods, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx, XlsxError,
};
use quick_xml::events::attributes::Attributes;
use zip::ZipArchive;

use super::Page;
use super::sheet::{Mark, Sheet};
use crate::files::reader::Cancellation;
use crate::files::reader::error::ReadError;

/// How .xlsx and .ods files begin, and how .xls files and locked workbooks do.
const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";
/// The most text in all sheets together.
const MOST_BYTES: usize = 96 << 20;
/// The most that calamine is left to hold: the strings and styles of an .xlsx file, or the cells of an .ods file.
const MOST_HELD_BYTES: u64 = 64 << 20;
/// Far more than a spreadsheet lets a cell hold.
const LARGEST_CELL: usize = 1 << 20;
/// A spreadsheet keeps only 15 digits, so a longer run of digits has lost some.
const INEXACT: f64 = 1e15;

type File<'a> = Cursor<&'a [u8]>;
type Archive<'a> = ZipArchive<File<'a>>;

pub fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

pub fn pages(bytes: &[u8], cancellation: &Cancellation) -> Result<Vec<Page>, ReadError> {
    let file = Cursor::new(bytes);
    if bytes.starts_with(COMPOUND_FILE) {
        let mut options = XlsOptions::default();
        options.max_cells = ods::MOST_SPANNED_CELLS;
        return match Xls::new_with_options(file.clone(), options) {
            Ok(book) => each_sheet(book, cancellation, held_cells),
            Err(XlsError::CellLimitExceeded { .. }) => Err(ods::spans_too_much()),
            Err(XlsError::Password) => Err(locked()),
            Err(_) if matches!(Xlsx::new(file), Err(XlsxError::Password)) => Err(locked()),
            Err(error) => Err(damaged(error)),
        };
    }
    let mut archive = ZipArchive::new(file.clone()).map_err(damaged)?;
    let has = |ending: &str| parts(&archive).any(|name| name.to_lowercase().ends_with(ending));

    if has("workbook.xml") {
        let mut hidden_rows = xlsx::scan(&mut archive, cancellation)?;
        let book = Xlsx::new(file).map_err(damaged)?;
        each_sheet(book, cancellation, |book, name, filler| {
            filler.sheet.hidden_rows = hidden_rows.remove(name).unwrap_or_default();
            xlsx::cells(book, name, filler)
        })
    } else if has("content.xml") {
        ods::measure(&mut archive, cancellation)?;
        each_sheet(Ods::new(file).map_err(damaged)?, cancellation, held_cells)
    } else {
        Err(ReadError::new(if has("workbook.bin") {
            "it is a binary Excel workbook (.xlsb); save it as .xlsx or CSV"
        } else if has(".iwa") || has("index.zip") {
            "it is a Numbers document; export it as Excel or CSV"
        } else {
            "it is a zip archive, not a workbook; unpack it, and name the file within"
        }))
    }
}

fn parts<'a>(archive: &'a Archive) -> impl Iterator<Item = String> + 'a {
    archive.file_names().flatten().map(String::from)
}

/// Fills one sheet, within what is left of the limit on text.
struct Filler {
    sheet: Sheet,
    most_bytes: usize,
}

impl Filler {
    fn push(
        &mut self,
        (row, column): (u32, u32),
        value: &Data,
        is_formula: bool,
    ) -> Result<(), ReadError> {
        self.sheet.cancellation.check()?;
        let text = shown(value);
        let (text, mark) = match text.trim() {
            _ if is_formula && *value == Data::Empty => ("=", Mark::Unworked),
            "0" if is_formula => ("0", Mark::ZeroFormula),
            text => (text, Mark::Plain),
        };
        let row = row.saturating_add(1);
        if !self.sheet.has_room_at(row, column) {
            return Err(damaged("its cells are out of order"));
        }
        self.sheet.push(row, column, text, mark);
        if self.sheet.bytes() > self.most_bytes {
            return Err(too_much_text());
        }
        Ok(())
    }
}

/// The value as a spreadsheet shows it.
fn shown(value: &Data) -> String {
    match value {
        Data::Float(number) if number.abs() >= INEXACT => format!("{number:e}"),
        Data::Float(number) if number.fract() == 0.0 => (*number as i64).to_string(),
        Data::Float(number) => {
            let rounded = format!("{number:.14e}").parse::<f64>();
            rounded.unwrap_or(*number).to_string()
        }
        // As a number, a date could pass for a count.
        Data::DateTime(moment) => {
            let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
            let date = format!("{year}-{month:02}-{day:02}");
            match (hour, minute, second) {
                (0, 0, 0) => date,
                _ => format!("{date}T{hour:02}:{minute:02}:{second:02}"),
            }
        }
        Data::DurationIso(time) => time
            .trim_start_matches(['P', 'T'])
            .replace(['H', 'M', 'S'], ":"),
        other => other.to_string(),
    }
}

fn each_sheet<'a, Book: Reader<File<'a>>>(
    mut book: Book,
    cancellation: &Cancellation,
    mut fill: impl FnMut(&mut Book, &str, &mut Filler) -> Result<(), ReadError>,
) -> Result<Vec<Page>, ReadError> {
    let mut pages = Vec::new();
    let mut most_bytes = MOST_BYTES;
    for about in book.sheets_metadata().to_vec() {
        if about.typ != SheetType::WorkSheet {
            continue;
        }
        let sheet = Sheet::new(cancellation);
        let mut filler = Filler { sheet, most_bytes };
        let sheet = fill(&mut book, &about.name, &mut filler).map(|()| filler.sheet);
        cancellation.check()?;
        most_bytes -= sheet.as_ref().map_or(0, Sheet::bytes);
        pages.push(Page {
            name: Some(about.name),
            is_hidden: about.visible != SheetVisible::Visible,
            sheet,
        });
    }
    Ok(pages)
}

/// From a workbook that calamine holds whole.
fn held_cells<'a, Book>(book: &mut Book, name: &str, filler: &mut Filler) -> Result<(), ReadError>
where
    Book: Reader<File<'a>, Error: Display>,
{
    let range = book.worksheet_range(name).map_err(damaged)?;
    let (top, left) = range.start().unwrap_or_default();

    for (row, column, value) in range.used_cells() {
        filler.push((top + row as u32, left + column as u32), value, false)?;
    }
    Ok(())
}

/// Visits each tag of a part, with the text behind it. A parser would hold a text of any length.
fn each_tag(
    archive: &mut Archive,
    part: &str,
    mut visit: impl FnMut(Tag) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let part = archive.by_name(part).map_err(damaged)?;
    // The limits are held against the size that it claims.
    let mut left = part.size();
    let mut part = BufReader::with_capacity(1 << 16, part);
    let mut tag = Vec::new();
    loop {
        tag.clear();
        let mut piece = part.by_ref().take(LARGEST_CELL as u64);
        match piece.read_until(b'<', &mut tag).map_err(damaged)? {
            0 => return Ok(()),
            LARGEST_CELL => return Err(too_much_text()),
            bytes => left = left.checked_sub(bytes as u64).ok_or_else(too_much_text)?,
        }
        visit(Tag(&tag))?;
    }
}

/// All from one `<` to the next.
#[derive(Clone, Copy)]
struct Tag<'a>(&'a [u8]);

impl<'a> Tag<'a> {
    /// Without its namespace. One that closes an element has none.
    fn name(self) -> &'a [u8] {
        let mut words = self
            .0
            .split(|it| it.is_ascii_whitespace() || b"/>".contains(it));
        let name = words.next().unwrap_or_default();
        name.rsplit(|&byte| byte == b':').next().unwrap_or_default()
    }

    fn attribute(self, name: &str) -> Option<Cow<'a, str>> {
        let text = str::from_utf8(self.0).ok()?;
        let mut all = Attributes::new(text, text.find(char::is_whitespace)?).map_while(Result::ok);
        Some(
            all.find(|it| it.key.0.rsplit(':').next() == Some(name))?
                .value,
        )
    }
}

fn too_much_text() -> ReadError {
    ReadError::new("it holds too much text; save the throws in a file of their own")
}

fn locked() -> ReadError {
    ReadError::new("it is locked with a password; open it, and save a copy without one")
}

/// What the library has to say of it is no help to anyone.
fn damaged(_: impl Display) -> ReadError {
    ReadError::new(
        "it is damaged, or no workbook that can be read; open it in a spreadsheet and save it as CSV",
    )
}
