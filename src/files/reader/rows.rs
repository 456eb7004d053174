//! Splits text into rows of cells, whatever separates them, leaving out blanks and comments.

use csv::{ReaderBuilder, StringRecord};

use super::{ReadError, cell};

/// The one that splits off the most numbers wins. On a tie the later does, since a comma may be decimal.
const DELIMITERS: [char; 4] = [',', '|', ';', '\t'];
/// How many lines choose the delimiter.
const SAMPLE: usize = 200;

/// A row that holds something.
pub struct Row<'a> {
    pub line: u64,
    record: &'a StringRecord,
}

impl Row<'_> {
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

/// The rows of a file. They are split anew on each pass, since cells take far more memory than text.
pub struct Rows {
    text: String,
    delimiter: char,
}

impl Rows {
    pub fn new(text: &str) -> Self {
        let lines = || text.lines().map(content);
        let sample: Vec<&str> = lines()
            .filter(|line| line.contains(|c: char| c.is_ascii_digit() || DELIMITERS.contains(&c)))
            .take(SAMPLE)
            .collect();
        let is_usual = |&delimiter: &char| {
            // `||||` is someone's tally marks.
            let has_it = |line: &&&str| {
                !line.contains("||")
                    && line
                        .split('"')
                        .step_by(2)
                        .any(|unquoted| unquoted.contains(delimiter))
            };
            2 * sample.iter().filter(has_it).count() > sample.len()
        };
        let numbers = |&delimiter: &char| {
            let cells = sample
                .iter()
                .flat_map(|line| line.split(delimiter).take(SAMPLE));
            cells
                .filter(|cell| cell::is_numeric(cell.trim().trim_matches('"')))
                .count()
        };
        let delimiter = DELIMITERS
            .into_iter()
            .filter(is_usual)
            .max_by_key(numbers)
            .unwrap_or(' ');
        let mut tidy = String::with_capacity(text.len() + 1);
        lines().for_each(|line| push_line(&mut tidy, line, delimiter));
        Self {
            text: tidy,
            delimiter,
        }
    }

    /// Whether only spaces separate the cells, so that a blank cell leaves no trace.
    pub fn is_spaced(&self) -> bool {
        self.delimiter == ' '
    }

    /// Visits at most `most` rows.
    pub fn visit(
        &self,
        most: usize,
        mut visit: impl FnMut(&Row) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        let mut reader = ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(self.delimiter as u8)
            .from_reader(self.text.as_bytes());
        let (mut record, mut visited, has_quotes) =
            (StringRecord::new(), 0, self.text.contains('"'));
        while visited < most
            && reader
                .read_record(&mut record)
                .map_err(|error| ReadError::new(error.to_string()))?
        {
            // The record's own position would lie before any blank lines above it.
            let mut line = reader.position().line() - 1;
            if has_quotes && record.as_slice().contains('\n') {
                line = (line + u64::from(record.as_slice().ends_with('\n')))
                    .saturating_sub(record.as_slice().matches('\n').count() as u64);
                if record
                    .iter()
                    .flat_map(|cell| cell.lines().skip(1))
                    .any(|later| self.looks_like_a_row(later))
                {
                    return Err(ReadError::on_line(
                        line,
                        "a quotation mark opens here and swallows the rows below; close or remove it",
                    ));
                }
            }
            let row = Row {
                line,
                record: &record,
            };
            if row.filled().next().is_some() {
                visited += 1;
                visit(&row)?;
            }
        }
        Ok(())
    }

    fn looks_like_a_row(&self, line: &str) -> bool {
        line.split(self.delimiter).any(cell::is_number)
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

/// The line without its comment; nothing, if it only draws a rule or a code fence.
fn content(line: &str) -> &str {
    let is_rule = line.len() >= 3 && line.chars().all(|c| "-=+|: ".contains(c));
    if is_rule || line.starts_with("```") {
        return "";
    }
    let Some(mark) = line.bytes().position(|byte| byte == b'#') else {
        return line;
    };
    let (before, after) = (&line[..mark], &line[mark + 1..]);
    // `#N/A` and `#DIV/0!` are cells gone wrong, and `#,Roll` is a header.
    let word = after
        .split(|c: char| c.is_whitespace() || DELIMITERS.contains(&c))
        .next()
        .unwrap_or("");
    let is_failed_cell =
        word == "N/A" || (word.ends_with(['!', '?']) && !word.contains(char::is_lowercase));
    let is_heading = after.trim_start_matches(' ').starts_with([',', ';'])
        && after.contains(char::is_alphabetic);
    let starts_line = before.trim().trim_matches('"').is_empty();
    let follows_numbers = cell::is_numeric(before.trim()) && !cell::starts_with_digit(after);
    if is_failed_cell || is_heading || !(starts_line || follows_numbers) {
        return line;
    }
    if starts_line { "" } else { before }
}

/// Drops the spaces that start a cell, after which the csv crate would not see a quote.
fn push_line(tidy: &mut String, line: &str, delimiter: char) {
    if !line.bytes().any(|byte| byte == b' ' || byte == b'\t') {
        return tidy.extend([line, "\n"]);
    }
    let (mut quoted, mut starts_cell) = (false, true);
    for character in line.trim_end().chars() {
        quoted ^= character == '"';
        let is_space = character == ' ' || (character == '\t' && delimiter != '\t');
        if !(is_space && starts_cell) {
            let character = if is_space { ' ' } else { character };
            tidy.push(character);
            starts_cell = !quoted && character == delimiter;
        }
    }
    tidy.push('\n');
}
