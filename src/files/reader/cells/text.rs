//! Splits text into cells, whatever separates them.

use std::borrow::Cow;

use super::address::Range;
use super::sheet::{Mark, Sheet};
use super::value;
use crate::files::reader::Cancellation;
use crate::files::reader::error::ReadError;

/// The one that splits off the most numbers wins. On a tie the later does, since a bar may be a
/// tally mark and a comma decimal.
const DELIMITERS: [char; 4] = ['|', ',', ';', '\t'];
/// How many lines choose the delimiter, and how many bytes of each.
const SAMPLE_LINES: usize = 200;
const SAMPLE_BYTES: usize = 4_096;

/// What is kept of a comment.
const COMMENT: &str = "#";

#[derive(Clone, Copy)]
struct Splitter {
    /// A space stands for any white space.
    delimiter: char,
    /// Whether most lines begin like `#12`, so that such a line is no comment.
    has_hash_numbers: bool,
}

pub fn split(text: &str, cancellation: &Cancellation) -> Result<Sheet, ReadError> {
    let splitter = Splitter::of(text);
    let mut sheet = Sheet::new(cancellation);
    sheet.is_spaced = splitter.delimiter == ' ';
    let (mut rest, mut row) = (text, 0_u32);
    while !rest.is_empty() {
        row += 1;
        cancellation.check()?;
        let end = splitter.push_row(rest, row, &mut sheet)?;
        rest = rest[end..]
            .strip_prefix("\r\n")
            .or(rest.get(end + 1..))
            .unwrap_or("");
    }
    Ok(sheet)
}

/// Where either byte first stands, or else the end. Over a few bytes, this is quicker than `find`.
fn up_to(text: &str, [one, other]: [u8; 2]) -> usize {
    (text.bytes().position(|byte| byte == one || byte == other)).unwrap_or(text.len())
}

fn line_end(text: &str) -> usize {
    up_to(text, *b"\n\r")
}

/// Files that were joined keep a byte order mark where each began.
fn is_space(character: char) -> bool {
    character.is_whitespace() || character == '\u{feff}'
}

impl Splitter {
    fn of(text: &str) -> Self {
        let lines = text.split(['\n', '\r']).map(|line| {
            value::cut(line, SAMPLE_BYTES)
                .trim_start()
                .trim_end_matches(' ')
        });
        let lines = lines
            .filter(|line| line.contains(|c: char| c.is_ascii_digit() || DELIMITERS.contains(&c)));
        let is_hash_number =
            |line: &str| line.strip_prefix('#').is_some_and(value::starts_with_digit);
        let first = Vec::from_iter(lines.clone().take(SAMPLE_LINES));
        let has_hash_numbers =
            2 * first.iter().filter(|line| is_hash_number(line)).count() > first.len();
        let is_comment = |line: &str| {
            line.trim_start_matches('"').starts_with('#')
                && !(has_hash_numbers && is_hash_number(line))
        };
        let rows = lines.filter(|line| !is_comment(line) && !is_rule(line));
        let sample = rows.map(without_comment).take(SAMPLE_LINES);
        Self {
            delimiter: delimiter(sample.collect()),
            has_hash_numbers,
        }
    }

    /// Adds the row that `text` begins with, and returns where it ends.
    fn push_row(self, text: &str, row: u32, sheet: &mut Sheet) -> Result<usize, ReadError> {
        if let Some(end) = self.push_plain_row(text, row, sheet) {
            return Ok(end);
        }
        let mut end = line_end(text);
        let line = &text[..end];
        if is_rule(line) || self.is_comment(line.trim_start_matches(is_space)) {
            sheet.push(row, 0, COMMENT, Mark::Comment);
            return Ok(end);
        }
        let mut cells_end = without_comment(line).len();
        let (mut at, mut column) = (0, 0);
        while at < cells_end {
            let rest = &text[at..cells_end];
            let is_padding = |c: char| is_space(c) && (c != '\t' || self.delimiter != '\t');
            let start = cells_end - rest.trim_start_matches(is_padding).len();
            let mut cell_end = start;
            let mut quoted = None;
            if text[start..cells_end].starts_with('"') {
                let (cell, length) = self.quoted(&text[start..], Range::cell(row, column))?;
                (quoted, cell_end) = (Some(cell), start + length);
                if cell_end > cells_end {
                    end = cell_end + line_end(&text[cell_end..]);
                    cells_end = end;
                }
            }
            let rest = &text[cell_end..cells_end];
            let tail = &rest[..self.find_delimiter(rest)];
            at = cell_end + tail.len() + 1;
            let cell = match quoted {
                Some(quoted) if tail.is_empty() => quoted,
                Some(quoted) => quoted + tail.trim_end(),
                None => Cow::Borrowed(tail),
            };
            let (cell, mark) = self.cleaned(
                cell.trim_matches(is_space),
                column,
                &text[at.min(cells_end)..cells_end],
            );
            sheet.push(row, column, cell, mark);
            column += u32::from(!cell.is_empty() || self.delimiter != ' ');
        }
        if cells_end < end {
            sheet.push(row, column, COMMENT, Mark::Comment);
        }
        Ok(end)
    }

    /// The same, quickly, for a row with nothing to quote or comment. Most of a large file is so.
    fn push_plain_row(self, text: &str, row: u32, sheet: &mut Sheet) -> Option<usize> {
        let (bytes, delimiter) = (text.as_bytes(), self.delimiter as u8);
        let is_plain = |byte: u8| {
            byte.is_ascii_alphanumeric()
                || matches!(byte, b'-' | b'.' | b'/' | b':' | b' ')
                || byte == delimiter
        };
        let end = bytes
            .iter()
            .position(|&byte| !is_plain(byte))
            .unwrap_or(bytes.len());
        if !bytes[0].is_ascii_alphanumeric()
            || !matches!(bytes.get(end), None | Some(b'\n' | b'\r'))
        {
            return None;
        }
        let (mut start, mut column) = (0, 0);
        for cell in bytes[..end].split(|&byte| byte == delimiter) {
            let trimmed = text[start..start + cell.len()].trim_ascii();
            sheet.push(row, column, trimmed, Mark::Plain);
            start += cell.len() + 1;
            column += u32::from(!cell.is_empty() || delimiter != b' ');
        }
        Some(end)
    }

    fn find_delimiter(self, text: &str) -> usize {
        match self.delimiter {
            ' ' => up_to(text, *b" \t"),
            delimiter => up_to(text, [delimiter as u8; 2]),
        }
    }

    /// A cell without the punctuation of a list. R prints `[21]` before the 21st value.
    fn cleaned<'a>(self, cell: &'a str, column: u32, after: &str) -> (&'a str, Mark) {
        let is_position = || {
            let position = cell
                .strip_prefix('[')
                .and_then(|rest| rest.strip_suffix(']'));
            position.is_some_and(value::is_number)
                && !after.contains('[')
                && value::are_numbers(after.trim())
        };
        if matches!(cell, "[" | "]") || (column == 0 && self.delimiter == ' ' && is_position()) {
            (cell, Mark::Comment)
        } else if self.delimiter == ' ' {
            (cell.trim_matches([',', ';']), Mark::Plain)
        } else {
            (cell, Mark::Plain)
        }
    }

    /// The text within the quotes that `text` begins with, and how much of `text` that takes.
    fn quoted(self, text: &str, place: Range) -> Result<(Cow<'_, str>, usize), ReadError> {
        let next_quote = |from: usize| from + up_to(&text[from..], [b'"'; 2]);
        let first = next_quote(1);
        let mut close = first;
        while text[close..].starts_with("\"\"") {
            close = next_quote(close + 2);
        }
        let inner = &text[1..close];
        let later_lines = &inner[line_end(inner)..];
        let mut later_cells = later_lines.split(['\n', '\r', self.delimiter]);
        if !later_lines.is_empty() && later_cells.any(value::is_number) {
            let problem =
                "a quotation mark opens here and swallows the rows below; close or remove it";
            return Err(ReadError::at(place, problem));
        }
        let cell = if close > first {
            inner.replace("\"\"", "\"").into()
        } else {
            inner.into()
        };
        Ok((cell, text.len().min(close + 1)))
    }

    /// A line that begins with `#` is a comment, unless that is part of a cell: `#N/A`, `#,Roll`, `#crit,6`.
    fn is_comment(self, line: &str) -> bool {
        let Some(after) = line.strip_prefix('#') else {
            return false;
        };
        if is_failed_formula(after) || (self.has_hash_numbers && value::starts_with_digit(after)) {
            return false;
        }
        let Some((first, others)) = after
            .split_once(self.delimiter)
            .filter(|_| self.delimiter != ' ')
        else {
            return true;
        };
        let is_heading = first.trim().is_empty() && others.contains(char::is_alphabetic);
        let has_numbers = others
            .split(self.delimiter)
            .any(|cell| value::is_number(cell.trim()));
        !is_heading && (first.starts_with(' ') || !has_numbers)
    }
}

/// What follows the `#` of `#N/A`, `#DIV/0!` or `#NV`.
fn is_failed_formula(after: &str) -> bool {
    let word = after
        .split(|c: char| c.is_whitespace() || DELIMITERS.contains(&c))
        .next()
        .unwrap_or("");
    ["N/A", "NV"].contains(&word)
        || (word.ends_with(['!', '?']) && !word.contains(char::is_lowercase))
}

/// A list may end in a comment, as `4 3 # lost` does. A cell of a table is never one.
fn without_comment(line: &str) -> &str {
    match line.split_once('#') {
        Some((before, after))
            if !before.trim_end_matches(' ').ends_with(DELIMITERS)
                && value::are_numbers(before.trim())
                && !value::starts_with_digit(after)
                && !is_failed_formula(after) =>
        {
            before
        }
        _ => line,
    }
}

/// A rule or a code fence. `- + -` may be Fate dice, and is left to the table.
fn is_rule(line: &str) -> bool {
    let is_drawn = line.len() >= 3 && line.bytes().all(|byte| b"-=+|: ".contains(&byte));
    let is_never_signs =
        || line.contains(['=', ':']) || (line.contains("--") && line.contains('|'));
    (is_drawn && is_never_signs()) || line.starts_with("```")
}

/// What separates the cells of these lines: one of [`DELIMITERS`], or else a space.
fn delimiter(mut sample: Vec<&str>) -> char {
    let is_title =
        |line: &str| line.contains(char::is_alphabetic) && !line.trim_end().contains(DELIMITERS);
    // Above a single row, a title such as `Bought in 2024` would outvote it.
    if let [title, row] = sample[..]
        && is_title(title)
        && !row.starts_with(char::is_alphabetic)
    {
        sample.remove(0);
    }
    let is_usual = |&delimiter: &char| {
        let has_it = |line: &&&str| {
            // `||||` is someone's tally marks.
            let are_marks = delimiter == '|' && line.contains("||");
            !are_marks
                && line
                    .split('"')
                    .step_by(2)
                    .any(|part| part.contains(delimiter))
        };
        // Below headings, rows may end with their last filled cell.
        let mut rows = sample.iter().skip_while(|line| is_title(line));
        let is_in_headings = rows
            .next()
            .is_some_and(|first| has_it(&first) && first.contains(char::is_alphabetic));
        let is_one_cell = |line: &&str| has_it(&line) || !line.contains(' ');
        let is_within_a_line = sample.iter().any(|line| has_it(&&line.trim_end()));
        let is_on_most = 2 * sample.iter().filter(has_it).count() > sample.len();
        is_within_a_line && (is_on_most || (is_in_headings && rows.all(is_one_cell)))
    };
    let numbers = |&delimiter: &char| {
        let cells = (sample.iter()).flat_map(|line| line.split(delimiter).take(SAMPLE_LINES));
        cells
            .filter(|cell| value::are_numbers(cell.trim().trim_matches('"')))
            .count()
    };
    match DELIMITERS.into_iter().filter(is_usual).max_by_key(numbers) {
        Some(delimiter) if !are_labelled_lists(&sample, delimiter) => delimiter,
        _ => ' ',
    }
}

/// `Mon: 5, 1, 6` or `2. 5, 1, 6`, whose first cell would hide a throw if it were split at the commas.
fn are_labelled_lists(lines: &[&str], delimiter: char) -> bool {
    let mut first_cells = lines.iter().filter_map(|line| line.split_once(delimiter));
    first_cells.all(|(first, _)| {
        let is_numbering =
            |label: &str| label.strip_suffix(['.', ')']).is_some_and(value::is_number);
        (first.rsplit_once(' ')).is_some_and(|(label, last)| {
            (label.ends_with(':') || is_numbering(label)) && value::is_number(last)
        })
    })
}
