//! The averages of several dice, each with its range, on one axis.

use std::ops::RangeInclusive;

use unicode_width::UnicodeWidthStr;

use super::axis::Axis;
use crate::text::Toned;

pub const RANGE_NAME: &str = "in the long run";

#[derive(Clone, Debug)]
pub struct NamedRange {
    pub name: String,
    /// The value within its range. A die without throws has neither.
    pub figures: Option<(f64, RangeInclusive<f64>)>,
    /// At the end of the row. Its tone is that of the whole row.
    pub note: Toned,
}

#[derive(Clone, Debug)]
pub struct Ranges {
    pub axis: Axis,
    pub rows: Vec<NamedRange>,
    /// A line through all rows.
    pub fair: f64,
}

impl Ranges {
    /// Of the longest name and the longest note.
    pub fn widths(&self) -> (usize, usize) {
        let names = self.rows.iter().map(|row| row.name.width());
        let notes = self.rows.iter().map(|row| row.note.text.width());
        (names.fold(0, usize::max), notes.fold(0, usize::max))
    }
}
