//! What a single cell holds: a value, several, or words.

use super::sheet::Cell;
use crate::text::{BadNumber, number};
use crate::thrown::{Throw, ThrownRoll, bare, values};

/// A longer cell is no single number, and only its start is looked at or kept.
const LONGEST: usize = 200;

/// The whole number that a cell stands for. What the roll's faces show is one too: `H`, or `+`.
pub fn number(roll: &ThrownRoll, cell: &str) -> Option<i64> {
    if cell.len() > LONGEST {
        return None;
    }
    let number = roll.number_in(cell).ok()?;
    Some(number.clamp(i32::MIN.into(), i32::MAX.into()) as i64)
}

pub fn throw(roll: &ThrownRoll, cell: &str) -> Option<Throw> {
    roll.throw_showing(number(roll, cell)?.into())
}

pub fn count_throws<'c>(roll: &ThrownRoll, cells: impl IntoIterator<Item = &'c Cell<'c>>) -> u64 {
    cells
        .into_iter()
        .filter_map(|cell| throw(roll, cell.text))
        .count() as u64
}

/// Whole or not.
pub fn is_number(cell: &str) -> bool {
    cell.len() <= LONGEST && matches!(number::whole(bare(cell)), Ok(_) | Err(BadNumber::NotWhole))
}

/// `17%` or `0,17`, which no count can be.
pub fn is_share(cell: &str) -> bool {
    (starts_with_digit(cell) && cell.ends_with('%'))
        || cell.starts_with("0.")
        || cell.starts_with("0,")
}

/// Whether the text is one number or several.
pub fn are_numbers(text: &str) -> bool {
    is_number(text) || all_pieces(text, is_number)
}

/// Whether the cell is values: numbers, faces of the roll, or runs of those.
pub fn are_values(roll: &ThrownRoll, cell: &str) -> bool {
    if cell.starts_with(char::is_alphabetic) && !roll.has_symbols() {
        return false;
    }
    let is_value =
        |text: &str| number(roll, text).is_some() || is_number(text) || is_run(roll, text);
    is_value(cell) || all_pieces(cell, is_value)
}

fn all_pieces(text: &str, holds: impl Fn(&str) -> bool) -> bool {
    let mut pieces = values::split(start(text)).peekable();
    pieces.peek().is_some() && pieces.all(holds)
}

/// Whether it is throws with nothing between them: `35162` or `HTTH`.
pub fn is_run(roll: &ThrownRoll, cell: &str) -> bool {
    let cell = start(cell).trim_end_matches('.');
    let is_possible = cell.len() >= 2 && roll.totals().highest() <= 10;
    is_possible
        && throw(roll, cell).is_none()
        && signs(cell).all(|sign| throw(roll, sign).is_some())
}

/// Whether the cell begins as a number or a date does, though it may be faulty.
pub fn begins_as_data(roll: &ThrownRoll, cell: &str) -> bool {
    starts_with_digit(cell) || are_values(roll, cell)
}

/// The values in a cell of a list. `2,5` stays whole: among single values, it may be two and a half.
pub fn within<'a>(roll: &ThrownRoll, cell: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let may_be_decimal =
        (cell.split_once(',')).is_some_and(|(left, right)| is_digits(left) && is_digits(right));
    let first = values::split(cell).next();
    let is_whole = may_be_decimal || !first.is_some_and(|first| begins_as_data(roll, first));
    let pieces = values::split(if is_whole { "" } else { cell });
    is_whole.then_some(cell).into_iter().chain(pieces)
}

/// Whether it is the lowest or the highest total with a mark, as `nat 1` and `20!` are.
pub fn marks_an_end(roll: &ThrownRoll, cell: &str) -> bool {
    let digits = cell.trim_matches(|c: char| !c.is_ascii_digit()).parse();
    !is_number(cell)
        && digits.is_ok_and(|it| [roll.totals().lowest(), roll.totals().highest()].contains(&it))
}

pub fn starts_with_digit(cell: &str) -> bool {
    cell.starts_with(char::is_numeric)
}

/// Each character as a text of its own.
pub fn signs(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

/// Whether the cell is plain dice in notation: `d20`, `2d6`, `4dF`.
pub fn is_dice(cell: &str) -> bool {
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    (bare(cell).split_once(['d', 'D'])).is_some_and(|(count, sides)| {
        is_digits(count) && !sides.is_empty() && (is_digits(sides) || ["F", "%"].contains(&sides))
    })
}

/// The roll that a cell such as `d20` names.
pub fn named_roll(cell: &str) -> Option<ThrownRoll> {
    const LONGEST_NAME: usize = 5;
    let name = bare(cell);
    (name.len() <= LONGEST_NAME && is_dice(name)).then(|| name.parse().ok())?
}

/// The name without what does not tell names apart: letter case and spacing.
pub fn folded(name: &str) -> String {
    if name.contains(char::is_whitespace) {
        Vec::from_iter(name.split_whitespace())
            .join(" ")
            .to_lowercase()
    } else {
        name.to_lowercase()
    }
}

/// Whether a letter was lost in decoding, so that different words may have become the same.
pub fn is_damaged(cell: &str) -> bool {
    cell.contains(char::REPLACEMENT_CHARACTER)
}

/// As much of the cell as is worth looking at.
pub fn start(cell: &str) -> &str {
    cut(cell, LONGEST)
}

pub fn cut(text: &str, most_bytes: usize) -> &str {
    if text.len() <= most_bytes {
        return text;
    }
    let mut starts = (0..=most_bytes).rev();
    starts.find_map(|end| text.get(..end)).unwrap_or("")
}
