//! Splits text into rows of cells, whatever separates them.

use csv::{Reader, ReaderBuilder, StringRecord};

use super::cell;
use super::error::ReadError;
use super::lines::{self, Content};
use super::progress::Progress;

/// The most columns of a table. A longer row is a list.
pub const WIDEST: usize = 1_000;
/// Cuts a longer row into pieces, since cells take far more memory than text. The csv crate
/// ends a record at this character, but does not count a line.
const CUT: char = '\r';
const ROWS_BETWEEN_REPORTS: u64 = 256;

/// The rows of a file, which are split anew on each pass.
pub struct Rows {
    /// Without comments, but with a line for each of the file's.
    text: String,
    delimiter: char,
    has_quotes: bool,
    pub has_long_row: bool,
    pub comments: Option<Comments>,
}

/// The comment lines that stand between rows.
#[derive(Clone, Copy, Debug)]
pub struct Comments {
    pub first_line: u64,
    pub last_line: u64,
    pub count: u64,
}

impl Rows {
    pub fn of_text(text: &str) -> Self {
        Self::delimited(text, lines::delimiter(text))
    }

    pub fn delimited(text: &str, delimiter: char) -> Self {
        let mut rows = Self {
            text: String::with_capacity(text.len() + text.len() / 500 + 1),
            delimiter,
            has_quotes: text.contains('"'),
            has_long_row: false,
            comments: None,
        };
        let mut has_begun = false;
        let mut comments_so_far: Option<Comments> = None;
        for (line, number) in lines::of(text).zip(1..) {
            match lines::content(line) {
                Content::Cells(cells) if !cells.trim_start().is_empty() => {
                    has_begun = has_begun || cells.contains(|c: char| c.is_ascii_digit());
                    rows.comments = comments_so_far;
                    rows.push(cells);
                }
                Content::Comment if has_begun => {
                    let none_yet = Comments {
                        first_line: number,
                        last_line: number,
                        count: 0,
                    };
                    let comments = comments_so_far.get_or_insert(none_yet);
                    comments.last_line = number;
                    comments.count += 1;
                }
                _ => {}
            }
            rows.text.push('\n');
        }
        rows
    }

    /// Drops the spaces that start a cell, after which the csv crate would not see a quote.
    fn push(&mut self, line: &str) {
        let delimiter = self.delimiter;
        let may_be_long = line.len() >= WIDEST;
        if !may_be_long && !line.bytes().any(|byte| byte == b' ' || byte == b'\t') {
            return self.text.push_str(line);
        }
        let mut line = line.trim_end();
        if may_be_long {
            line = line.trim_end_matches(delimiter);
        }
        let mut quoted = false;
        let mut starts_cell = true;
        let mut cells = 1;
        for character in line.chars() {
            quoted ^= character == '"';
            let is_space = character == ' ' || (character == '\t' && delimiter != '\t');
            if is_space && starts_cell {
                continue;
            }
            let character = if is_space { ' ' } else { character };
            starts_cell = !quoted && character == delimiter;
            cells += usize::from(starts_cell);
            if cells > WIDEST {
                // The next piece starts with an empty cell, so the first column keeps its labels.
                self.text.push(CUT);
                self.has_long_row = true;
                cells = 2;
            }
            self.text.push(character);
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether only spaces separate the cells, so that a blank cell leaves no trace.
    pub fn is_spaced(&self) -> bool {
        self.delimiter == ' '
    }

    pub fn cursor<'a>(&'a self, progress: &'a Progress) -> Cursor<'a> {
        let reader = ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(self.delimiter as u8)
            .from_reader(self.text.as_bytes());
        Cursor {
            rows: self,
            progress,
            reader,
            visited: 0,
            row: Row::default(),
        }
    }
}

/// A row that holds something.
#[derive(Default)]
pub struct Row {
    pub line: u64,
    record: StringRecord,
}

impl Row {
    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.record.iter().map(trim)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// The cell in a column, empty if the row ends before it.
    pub fn cell(&self, column: usize) -> &str {
        self.record.get(column).map_or("", trim)
    }

    pub fn width(&self) -> usize {
        self.record.len()
    }
}

/// One pass over the rows.
pub struct Cursor<'a> {
    rows: &'a Rows,
    progress: &'a Progress,
    reader: Reader<&'a [u8]>,
    visited: u64,
    pub row: Row,
}

impl Cursor<'_> {
    /// Moves to the next row that holds something, if there is one.
    pub fn advance(&mut self) -> Result<bool, ReadError> {
        loop {
            let found = self.reader.read_record(&mut self.row.record);
            if !found.map_err(|error| ReadError::new(error.to_string()))? {
                return Ok(false);
            }
            let (text, end) = (self.rows.text.as_bytes(), self.reader.position());
            self.visited += 1;
            if self.visited.is_multiple_of(ROWS_BETWEEN_REPORTS) {
                self.progress.reach(end.byte(), text.len() as u64)?;
            }
            // The record's own position would lie before any blank lines above it.
            self.row.line = end.line() - u64::from(text[end.byte() as usize - 1] == b'\n');
            if self.rows.has_quotes && self.row.record.as_slice().contains('\n') {
                self.check_line_breaks()?;
            }
            if self.row.filled().next().is_some() {
                return Ok(true);
            }
        }
    }

    /// Moves the row to the line where it starts, and refuses a quote that was never closed.
    fn check_line_breaks(&mut self) -> Result<(), ReadError> {
        let Row { line, record } = &mut self.row;
        let breaks = record.as_slice().matches('\n').count() as u64;
        *line = (*line + u64::from(record.as_slice().ends_with('\n'))).saturating_sub(breaks);
        let mut later_lines = record.iter().flat_map(|cell| cell.lines().skip(1));
        if later_lines.any(|later| later.split(self.rows.delimiter).any(cell::is_number)) {
            return Err(ReadError::on_line(
                *line,
                "a quotation mark opens here and swallows the rows below; close or remove it",
            ));
        }
        Ok(())
    }
}

/// Most cells have nothing to trim, and a byte at each end shows that faster than `str::trim` can.
fn trim(cell: &str) -> &str {
    let is_visible = |byte: Option<&u8>| byte.is_some_and(u8::is_ascii_graphic);
    if is_visible(cell.as_bytes().first()) && is_visible(cell.as_bytes().last()) {
        cell
    } else {
        cell.trim()
    }
}
