//! Named values, each with its range, on one axis: the averages of several dice.

use std::ops::RangeInclusive;

use super::axis::Axis;

/// One row of [`Ranges`].
#[derive(Clone, Debug)]
pub struct NamedRange {
    pub name: String,
    /// Nothing for a die without throws.
    pub value: Option<f64>,
    pub range: Option<RangeInclusive<f64>>,
    /// Written at the end of the row where there is room: "3.41, rolls low".
    pub note: String,
    /// Drawn with another symbol and colour.
    pub stands_out: bool,
}

#[derive(Clone, Debug)]
pub struct Ranges {
    pub title: String,
    /// What the values are: "average".
    pub noun: String,
    /// What the ranges are, for the legend.
    pub range_name: String,
    pub rows: Vec<NamedRange>,
    /// Named lines through all rows, such as a fair die's average.
    pub references: Vec<(String, f64)>,
}

impl Ranges {
    pub fn new(
        title: impl Into<String>,
        noun: impl Into<String>,
        range_name: impl Into<String>,
        rows: Vec<NamedRange>,
    ) -> Self {
        Self {
            title: title.into(),
            noun: noun.into(),
            range_name: range_name.into(),
            rows,
            references: Vec::new(),
        }
    }

    pub fn with_reference(mut self, name: impl Into<String>, value: f64) -> Self {
        self.references.push((name.into(), value));
        self
    }

    /// Wide enough for everything, with a margin.
    pub fn axis(&self) -> Axis {
        let values = || {
            let ends = self.rows.iter().flat_map(|row| &row.range);
            ends.flat_map(|range| [*range.start(), *range.end()])
                .chain(self.rows.iter().flat_map(|row| row.value))
                .chain(self.references.iter().map(|&(_, value)| value))
        };
        let low = values().reduce(f64::min).unwrap_or(0.0);
        let high = values().reduce(f64::max).unwrap_or(0.0);
        let margin = (high - low) / 20.0;
        Axis::linear(&self.noun, low - margin..=high + margin)
    }
}
