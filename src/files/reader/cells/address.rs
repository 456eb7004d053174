//! Cells and ranges, named as a spreadsheet names them.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

/// The last row or column of a range that goes on to the end.
pub const END: u32 = u32::MAX;

/// Rows count from 1 and columns from 0. Both ends belong to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    pub top: u32,
    pub left: u32,
    pub bottom: u32,
    pub right: u32,
}

#[derive(Clone, Copy, Debug, Error)]
#[error("name cells as a spreadsheet does: B2:F26, B2:B (to the end), B:B or 2:2")]
pub struct BadRange;

impl Range {
    pub fn new((top, bottom): (u32, u32), (left, right): (u32, u32)) -> Self {
        Self {
            top,
            left,
            bottom,
            right,
        }
    }

    pub fn cell(row: u32, column: u32) -> Self {
        Self::new((row, row), (column, column))
    }

    pub fn has_row(self, row: u32) -> bool {
        (self.top..=self.bottom).contains(&row)
    }

    pub fn has(self, row: u32, column: u32) -> bool {
        self.overlaps(Self::cell(row, column))
    }

    /// Blank ones included.
    pub fn cells(self) -> u64 {
        self.height() * self.width()
    }

    pub fn height(self) -> u64 {
        u64::from(self.bottom - self.top) + 1
    }

    pub fn width(self) -> u64 {
        u64::from(self.right - self.left) + 1
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.top.max(other.top) <= self.bottom.min(other.bottom)
            && self.left.max(other.left) <= self.right.min(other.right)
    }

    /// The smallest range that holds both.
    pub fn with(self, other: Self) -> Self {
        Self::new(
            (self.top.min(other.top), self.bottom.max(other.bottom)),
            (self.left.min(other.left), self.right.max(other.right)),
        )
    }
}

/// `A` for the first column, and `AA` for the 27th.
pub fn letters(column: u32) -> String {
    let before = (column / 26).checked_sub(1).map_or(String::new(), letters);
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", letters(self.left), self.top)?;
        if *self == Self::cell(self.top, self.left) {
            return Ok(());
        }
        let column = (self.right != END).then(|| letters(self.right));
        let row = (self.bottom != END).then(|| self.bottom.to_string());
        let [column, row] = [column, row].map(Option::unwrap_or_default);
        write!(f, ":{column}{row}")
    }
}

impl FromStr for Range {
    type Err = BadRange;

    fn from_str(text: &str) -> Result<Self, BadRange> {
        let text = text.replace(['$', ' '], "").to_ascii_uppercase();
        let Some((first, last)) = text.split_once(':') else {
            let (column, row) = corner(&text)?;
            return Ok(Self::cell(row.ok_or(BadRange)?, column.ok_or(BadRange)?));
        };
        let ((left, top), (right, bottom)) = (corner(first)?, corner(last)?);
        let in_order = |first: u32, last: u32| (first.min(last), first.max(last));
        Ok(Self::new(
            in_order(top.unwrap_or(1), bottom.unwrap_or(END)),
            in_order(left.unwrap_or(0), right.unwrap_or(END)),
        ))
    }
}

/// The column and the row, of which one may be left open.
fn corner(text: &str) -> Result<(Option<u32>, Option<u32>), BadRange> {
    const MOST_LETTERS: usize = 6;
    let digits = text.trim_start_matches(|c: char| c.is_ascii_uppercase());
    let letters = &text[..text.len() - digits.len()];
    if text.is_empty() || letters.len() > MOST_LETTERS {
        return Err(BadRange);
    }
    let column = (letters.bytes()).fold(0, |number, letter| 26 * number + u32::from(letter - b'@'));
    let row = match digits.parse::<u32>() {
        Ok(row) if (1..END).contains(&row) => Some(row),
        _ if digits.is_empty() => None,
        _ => return Err(BadRange),
    };
    Ok((column.checked_sub(1), row))
}
