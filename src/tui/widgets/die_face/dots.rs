//! Numerals and pips as square dots.

use crate::rolling::sides::Face;

/// Rows of three dots, an octal digit each, from the top.
const NUMERALS: [u16; 10] = [
    0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717,
];
const PIPS: [u16; 6] = [0o020, 0o104, 0o124, 0o505, 0o525, 0o555];

/// A face's number, with a column between its digits.
pub struct Number(Vec<u16>);

impl Number {
    pub const HEIGHT: i32 = 5;

    pub fn new(face: Face) -> Self {
        let digits = face.to_string().into_bytes();
        let numeral = |digit: &u8| NUMERALS[usize::from(digit - b'0')];
        Self(digits.iter().map(numeral).collect())
    }

    pub fn width(&self) -> i32 {
        4 * self.0.len() as i32 - 1
    }

    pub fn has_dot(&self, column: i32, row: i32) -> bool {
        let is_inside = (0..self.width()).contains(&column) && (0..Self::HEIGHT).contains(&row);
        is_inside && column % 4 < 3 && is_set(self.0[column as usize / 4], 5, column % 4, row)
    }
}

/// Whether a face of a d6 has a pip at this place of three by three.
pub fn has_pip(face: Face, column: i32, row: i32) -> bool {
    is_set(PIPS[usize::from(face) - 1], 3, column, row)
}

/// The symbol for two dots, the upper one first.
pub fn half_blocks(dots: [bool; 2]) -> char {
    match dots {
        [true, true] => '█',
        [true, false] => '▀',
        [false, true] => '▄',
        [false, false] => ' ',
    }
}

fn is_set(picture: u16, rows: i32, column: i32, row: i32) -> bool {
    picture >> (3 * (rows - 1 - row) + 2 - column) & 1 == 1
}
