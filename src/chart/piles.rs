//! Values as dots that pile up along one axis.

use super::axis::{Axis, Ruler};

#[derive(Clone, Debug)]
pub struct Piles {
    pub axis: Axis,
    /// Each with its name, one below the other.
    pub piles: Vec<(String, Vec<f64>)>,
    pub expected: f64,
}

/// A pile fitted to its room.
pub struct Stacks {
    /// With how many values a dot stands for, if not one.
    pub name: String,
    /// The dots in each column, of which the first and the last lie on the ends of the axis.
    pub dots: Vec<usize>,
}

impl Stacks {
    pub fn new(
        (name, values): &(String, Vec<f64>),
        ruler: Ruler,
        columns: usize,
        rows: usize,
    ) -> Self {
        let mut counts = vec![0_usize; columns];
        for &value in values {
            counts[(ruler.place(value).clamp(0.0, 1.0) * (columns - 1) as f64).round() as usize] +=
                1;
        }
        let tallest = counts.iter().copied().fold(1, usize::max);
        let per_dot = tallest.div_ceil(rows.max(1));
        Self {
            name: if per_dot == 1 {
                name.clone()
            } else {
                format!("{name} (a dot is up to {per_dot})")
            },
            dots: counts.iter().map(|count| count.div_ceil(per_dot)).collect(),
        }
    }
}
