//! The averages of several dice, each with its range, on one axis.

use std::ops::RangeInclusive;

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
