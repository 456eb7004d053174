//! What a single cell holds: numbers, or words that may say what a column is.

use crate::text::number::{self, Fault};

/// The cell as a number should be read, without the punctuation of `1:`, `1)` or `[1`.
pub fn bare(cell: &str) -> &str {
    match cell
        .trim_start_matches(['[', '('])
        .trim_end_matches([':', ')', ']', ',', ';'])
    {
        "" => cell,
        bare => bare,
    }
}

pub fn is_number(cell: &str) -> bool {
    matches!(number::whole(bare(cell)), Ok(_) | Err(Fault::NotWhole))
}

/// The values of a list that mixes separators. `2,5` stays whole: it may be two and a half.
pub fn values(cell: &str) -> impl Iterator<Item = &str> {
    let may_be_decimal = cell.split_once(',').is_some_and(|(left, right)| {
        [left, right]
            .iter()
            .all(|part| part.bytes().all(|byte| byte.is_ascii_digit()) && !part.is_empty())
    });
    let separates = move |c: char| c.is_whitespace() || c == ';' || (c == ',' && !may_be_decimal);
    let splits = cell.starts_with(|c: char| c.is_ascii_digit());
    cell.split(move |c| splits && separates(c))
        .filter(|value| !value.is_empty())
}

/// Whether the cell holds one number or several.
pub fn is_numeric(cell: &str) -> bool {
    is_number(cell) || is_run_of_numbers(cell)
}

pub fn is_run_of_numbers(cell: &str) -> bool {
    starts_with_digit(cell)
        && cell
            .bytes()
            .all(|byte| matches!(byte, b'0'..=b'9' | b' ' | b'\t' | b',' | b';'))
}

pub fn starts_with_digit(cell: &str) -> bool {
    cell.starts_with(|c: char| c.is_numeric())
}

/// What a heading says about its column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// How often a face came up.
    Count,
    /// A count beside a column of faces, but anything elsewhere.
    Amount,
    Face,
    /// A throw's result, or its running number.
    Throw,
    /// Never throws or counts.
    Aside,
}

/// An earlier row wins, so that "Roll count" is a count.
const VOCABULARY: [(Role, &[&str]); 5] = [
    (
        Role::Aside,
        &[
            "date",
            "time",
            "timestamp",
            "note",
            "notes",
            "comment",
            "percent",
            "expected",
            "sides",
        ],
    ),
    (
        Role::Count,
        &[
            "count",
            "counts",
            "frequency",
            "freq",
            "times",
            "tally",
            "occurrences",
            "observed",
            "many",
        ],
    ),
    (Role::Face, &["face", "faces", "side", "value", "pips"]),
    (
        Role::Throw,
        &["roll", "throw", "result", "results", "outcome", "score"],
    ),
    (
        Role::Amount,
        &["n", "total", "number", "amount", "rolls", "throws"],
    ),
];

/// Asides only as a whole heading: `Day 1` or `Player roll` may well stand over throws.
const CIRCUMSTANCES: [&str; 11] = [
    "session", "day", "week", "month", "year", "group", "player", "level", "bonus", "modifier",
    "game",
];

pub fn role(heading: &str) -> Option<Role> {
    let lower = heading.to_lowercase();
    if CIRCUMSTANCES.contains(&lower.as_str()) {
        return Some(Role::Aside);
    }
    let words: Vec<&str> = lower.split(|c: char| !c.is_alphanumeric()).collect();
    let (role, _) = VOCABULARY
        .iter()
        .find(|(_, known)| words.iter().any(|word| known.contains(word)))?;
    Some(*role)
}

/// Whether the cell is one known word, as a heading is and a remark is not.
pub fn is_known_heading(cell: &str) -> bool {
    cell.chars().all(char::is_alphabetic) && role(cell).is_some()
}

pub fn is_total(cell: &str) -> bool {
    is_one_of(cell, &["total", "totals", "grand total", "sum"])
}

pub fn names_the_die(heading: &str) -> bool {
    is_one_of(heading, &["die", "dice"])
}

pub fn is_average(cell: &str) -> bool {
    is_one_of(cell, &["average", "mean"])
}

fn is_one_of(cell: &str, labels: &[&str]) -> bool {
    !starts_with_digit(cell)
        && labels
            .iter()
            .any(|label| bare(cell).eq_ignore_ascii_case(label))
}
