//! What a line of text holds, once comments, rules and code fences are taken away.

use super::cell::{self, Values};
use super::heading;

/// The one that splits off the most numbers wins. On a tie the later does, since a comma may be decimal.
const DELIMITERS: [char; 4] = [',', '|', ';', '\t'];
/// How many lines choose the delimiter, and how many bytes of each.
const SAMPLE_LINES: usize = 200;
const SAMPLE_BYTES: usize = 4_096;

pub enum Content<'a> {
    Cells(&'a str),
    Comment,
    /// A rule or a code fence.
    Drawing,
}

/// The lines, whether they end in LF, CR or both.
pub fn of(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

pub fn content(line: &str) -> Content<'_> {
    // `- + -` may be Fate dice. The table drops it if they are not.
    let is_rule = line.len() >= 3 && line.chars().all(|c| "-=+|: ".contains(c));
    let is_never_signs =
        || line.contains(['=', ':']) || (line.contains("--") && line.contains('|'));
    if (is_rule && is_never_signs()) || line.starts_with("```") {
        return Content::Drawing;
    }
    let line = without_position(line);
    let Some((before, after)) = line.split_once('#') else {
        return Content::Cells(line);
    };
    let is_quoted = before.trim() == "\"";
    if is_cell(after) || (is_quoted && has_further_cells(after)) {
        Content::Cells(line)
    } else if before.trim().trim_matches('"').is_empty() {
        Content::Comment
    } else if Values(None).fill(before.trim()) && !cell::starts_with_digit(after) {
        Content::Cells(before)
    } else {
        Content::Cells(line)
    }
}

/// R prints `[21]` before the 21st value.
fn without_position(line: &str) -> &str {
    let Some(bracketed) = line.trim_start().strip_prefix('[') else {
        return line;
    };
    match bracketed.split_once("] ") {
        Some((position, rest)) if position.parse::<u32>().is_ok() && is_bare_list(rest) => rest,
        _ => line,
    }
}

fn is_bare_list(text: &str) -> bool {
    !text.contains('[') && Values(None).fill(text.trim())
}

/// Whether what follows a `#` makes a cell of it: `#N/A`, `#DIV/0!`, `#,Roll` or `#####,3`.
fn is_cell(after: &str) -> bool {
    let mut words = after.split(|c: char| c.is_whitespace() || DELIMITERS.contains(&c));
    let word = words.next().unwrap_or("");
    let is_failed_formula =
        word == "N/A" || (word.ends_with(['!', '?']) && !word.contains(char::is_lowercase));
    let is_heading = after.trim_start_matches(' ').starts_with([',', ';'])
        && after.contains(char::is_alphabetic);
    let is_too_narrow = after.trim_start_matches('#').starts_with(DELIMITERS)
        && after.starts_with('#')
        && after.contains(char::is_alphanumeric);
    // A tab may also indent a comment.
    let is_tabbed_heading = after.starts_with('\t') && after.split('\t').any(heading::is_known);
    is_failed_formula || is_heading || is_tabbed_heading || is_too_narrow
}

/// A spreadsheet puts a comment in quotes too, but then nothing follows it.
fn has_further_cells(quoted: &str) -> bool {
    let mut outside_quotes = quoted.split('"').skip(1);
    outside_quotes.any(|rest| rest.starts_with(DELIMITERS) && rest.contains(char::is_alphanumeric))
        || quoted.contains("\",\"")
}

/// What separates the cells of the text: one of [`DELIMITERS`], or else a space.
pub fn delimiter(text: &str) -> char {
    let mut sample: Vec<&str> = of(text)
        .filter_map(|line| match content(line) {
            Content::Cells(cells) => Some(&cells[..cell::boundary(cells, SAMPLE_BYTES)]),
            Content::Comment | Content::Drawing => None,
        })
        .filter(|line| line.contains(|c: char| c.is_ascii_digit() || DELIMITERS.contains(&c)))
        .take(SAMPLE_LINES)
        .collect();
    // Above a single row, a title such as `Bought in 2024` would outvote it.
    if let [title, row] = sample[..]
        && is_wordy(title)
        && !row.starts_with(char::is_alphabetic)
    {
        sample.remove(0);
    }
    let is_usual = |&delimiter: &char| {
        let has_it = |line: &&&str| {
            let mut unquoted = line.split('"').step_by(2);
            // `||||` is someone's tally marks.
            let are_marks = delimiter == '|' && line.contains("||");
            !are_marks && unquoted.any(|part| part.contains(delimiter))
        };
        2 * sample.iter().filter(has_it).count() > sample.len()
    };
    let numbers = |&delimiter: &char| {
        let cells = sample
            .iter()
            .flat_map(|line| line.split(delimiter).take(SAMPLE_LINES));
        cells
            .filter(|cell| Values(None).fill(cell.trim().trim_matches('"')))
            .count()
    };
    let usual = DELIMITERS.into_iter().filter(is_usual);
    match usual.max_by_key(numbers) {
        Some(delimiter) if !are_labelled_lists(&sample, delimiter) => delimiter,
        _ => ' ',
    }
}

/// `Mon: 5, 1, 6`, whose first cell would hide a throw if it were split at the commas.
fn are_labelled_lists(lines: &[&str], delimiter: char) -> bool {
    let mut first_cells = lines.iter().filter_map(|line| line.split_once(delimiter));
    first_cells.all(|(first, _)| {
        let after_label = first.rsplit_once(": ");
        after_label.is_some_and(|(_, value)| is_bare_list(value))
    })
}

fn is_wordy(line: &str) -> bool {
    line.starts_with(char::is_alphabetic) && !line.contains(DELIMITERS)
}
