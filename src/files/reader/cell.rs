//! What a single cell holds: a value, several, or words.

use crate::text::number::{self, Fault};
use crate::thrown::roll::ThrownRoll;
use crate::thrown::values::{self, bare};

/// A longer cell is no single number, and only its start is looked at or kept.
const LONGEST: usize = 200;

/// Knows values from words. With a roll, what its faces show is a value too: `H`, or `+`.
#[derive(Clone, Copy)]
pub struct Values<'a>(pub Option<&'a ThrownRoll>);

impl Values<'_> {
    pub fn number(self, cell: &str) -> Result<i128, Fault> {
        match self.0 {
            _ if cell.len() > LONGEST => Err(Fault::NotANumber),
            Some(roll) => roll.number_in(cell),
            None => number::whole(bare(cell)),
        }
    }

    pub fn is_one(self, cell: &str) -> bool {
        matches!(self.number(cell), Ok(_) | Err(Fault::NotWhole))
    }

    /// Whether the cell holds one value or several.
    pub fn fill(self, cell: &str) -> bool {
        let is_value = |piece: &str| self.is_one(piece) || self.is_run(piece);
        let mut pieces = values::split(start(cell)).peekable();
        self.is_one(cell) || (pieces.peek().is_some() && pieces.all(is_value))
    }

    /// Whether it is throws with nothing between them: `35162` or `HTTH`.
    pub fn is_run(self, cell: &str) -> bool {
        let Some(roll) = self.0 else { return false };
        let is_face = |sign| {
            self.number(sign)
                .is_ok_and(|number| roll.throw_showing(number).is_some())
        };
        cell.len() >= 3 && roll.totals().highest() <= 10 && signs(start(cell)).all(is_face)
    }

    /// Whether the cell begins as data does, though it may be faulty.
    pub fn begin(self, cell: &str) -> bool {
        starts_with_digit(cell) || self.fill(cell)
    }

    /// The values in a cell of a list. `2,5` stays whole: among single values, it may be two
    /// and a half.
    pub fn within(self, cell: &str) -> impl Iterator<Item = &str> {
        let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
        let may_be_decimal = || {
            cell.split_once(',')
                .is_some_and(|(left, right)| is_digits(left) && is_digits(right))
        };
        let mut pieces = values::split(cell);
        let first = pieces.next();
        let is_whole = first.is_some_and(|first| {
            first.len() < cell.len() && (!self.begin(first) || may_be_decimal())
        });
        if is_whole {
            return Some(cell).into_iter().chain(pieces.take(0));
        }
        first.into_iter().chain(pieces.take(usize::MAX))
    }
}

/// The rolls whose faces show signs or letters.
pub fn rolls_with_signs() -> impl Iterator<Item = ThrownRoll> {
    ["coin", "dF"]
        .into_iter()
        .filter_map(|name| name.parse().ok())
}

pub fn is_number(cell: &str) -> bool {
    Values(None).is_one(cell)
}

pub fn starts_with_digit(cell: &str) -> bool {
    cell.starts_with(|c: char| c.is_numeric())
}

/// Each character as a text of its own.
pub fn signs(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

/// Whether the cell is plain dice in notation: `d20`, `2d6`, `4dF`.
pub fn is_dice(cell: &str) -> bool {
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    bare(cell)
        .split_once(['d', 'D'])
        .is_some_and(|(count, sides)| {
            is_digits(count)
                && !sides.is_empty()
                && (is_digits(sides) || ["F", "%"].contains(&sides))
        })
}

/// The name without what does not tell names apart: letter case and spacing.
pub fn folded(name: &str) -> String {
    let mut folded = String::with_capacity(name.len() + 1);
    for word in name.split_whitespace() {
        folded.extend([word, " "]);
    }
    folded.pop();
    if folded.is_ascii() {
        folded.make_ascii_lowercase();
        return folded;
    }
    folded.to_lowercase()
}

/// Whether a letter was lost in decoding, so that different words may have become the same.
pub fn is_damaged(cell: &str) -> bool {
    cell.contains(char::REPLACEMENT_CHARACTER)
}

/// As much of the cell as is worth keeping.
pub fn start(cell: &str) -> &str {
    &cell[..boundary(cell, LONGEST)]
}

/// The last place at or before `most` where the text can be cut.
pub fn boundary(text: &str, most: usize) -> usize {
    let mut places = (0..=most.min(text.len())).rev();
    places.find(|&at| text.is_char_boundary(at)).unwrap_or(0)
}
