//! An axis, and the round numbers along it.

use std::ops::RangeInclusive;

use crate::text::{grouped, trimmed};

/// What the numbers along an axis are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Any,
    Whole,
    Percent,
    /// Each step multiplies by a power of ten. It begins at 1 or above.
    Logarithmic,
}

#[derive(Clone, Debug)]
pub struct Axis {
    pub name: String,
    scale: Scale,
    low: f64,
    high: f64,
}

/// An axis that is widened to a whole number of round steps, so that its ticks are evenly spaced.
#[derive(Clone, Copy, Debug)]
pub struct Ruler {
    scale: Scale,
    first: f64,
    step: f64,
    pub steps: u16,
}

impl Scale {
    fn stretch(self, value: f64) -> f64 {
        if self == Self::Logarithmic {
            value.log10()
        } else {
            value
        }
    }
}

impl Axis {
    pub fn new(name: impl Into<String>, scale: Scale, range: RangeInclusive<f64>) -> Self {
        let (low, high) = (scale.stretch(*range.start()), scale.stretch(*range.end()));
        Self {
            name: name.into(),
            scale,
            low,
            high: if high > low { high } else { low + 1.0 },
        }
    }

    /// Just wide enough for all the values.
    pub fn holding(
        name: impl Into<String>,
        scale: Scale,
        values: impl IntoIterator<Item = f64>,
    ) -> Self {
        let ends = values.into_iter().map(|value| (value, value));
        let (low, high) = ends
            .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
            .unwrap_or_default();
        Self::new(name, scale, low..=high)
    }

    /// The same for whole numbers.
    pub fn of_wholes(name: &str, values: &[i64]) -> Self {
        Self::holding(name, Scale::Whole, values.iter().map(|&value| value as f64))
    }

    /// With the smallest round step that takes no more than `most_steps`, or than two.
    pub fn ruled(&self, most_steps: u16) -> Ruler {
        let most_steps = most_steps.max(2);
        let least = (self.high - self.low) / f64::from(most_steps);
        let steps: Vec<f64> = match self.scale {
            Scale::Any | Scale::Percent => round_steps(least).collect(),
            Scale::Whole => round_steps(least.max(1.0)).collect(),
            Scale::Logarithmic => (1..=20).map(f64::from).collect(),
        };
        let ruler = |step: f64| {
            let (first, last) = (
                (self.low / step + 1e-9).floor(),
                (self.high / step - 1e-9).ceil(),
            );
            Ruler {
                scale: self.scale,
                first: first * step,
                step,
                steps: ((last - first) as u16).max(1),
            }
        };
        let fitting = steps
            .into_iter()
            .map(ruler)
            .find(|ruler| ruler.steps <= most_steps);
        fitting.unwrap_or(ruler(self.high - self.low))
    }

    /// With as many ticks as read well side by side in `width` characters.
    pub fn ruled_across(&self, width: u16) -> Ruler {
        let fits = |ruler: &Ruler| (ruler.widest() + 2) * usize::from(ruler.steps) <= width.into();
        (3..=12)
            .rev()
            .map(|most| self.ruled(most))
            .find(fits)
            .unwrap_or(self.ruled(2))
    }
}

impl Ruler {
    /// From 0 at the first tick to 1 at the last.
    pub fn place(self, value: f64) -> f64 {
        (self.scale.stretch(value) - self.first) / (self.step * f64::from(self.steps))
    }

    /// The characters of its longest number.
    pub fn widest(self) -> usize {
        self.ticks().map(|(_, text)| text.len()).max().unwrap_or(0)
    }

    /// Each tick's place and number.
    pub fn ticks(self) -> impl Iterator<Item = (f64, String)> {
        (0..=self.steps).map(move |index| {
            let value = self.first + f64::from(index) * self.step;
            let text = match self.scale {
                Scale::Any | Scale::Whole => number(value),
                Scale::Percent => number(value) + "%",
                Scale::Logarithmic => number(10_f64.powf(value).round()),
            };
            (f64::from(index) / f64::from(self.steps), text)
        })
    }
}

/// 1, 2, 5, 10, 20 and so on, from the first that is at least `least`.
pub fn round_steps(least: f64) -> impl Iterator<Item = f64> {
    let power = least.log10().floor().clamp(-300.0, 300.0) as i32;
    (power..power + 4)
        .flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)))
        .filter(move |&step| step >= least * (1.0 - 1e-9))
}

/// A round number as one would say it: "0.01", "20,000", "10 million".
fn number(value: f64) -> String {
    let size = value.abs();
    if size >= 1e16 || (size > 0.0 && size < 0.9e-8) {
        return format!("{value:.0e}");
    }
    let words = [(1e12, "trillion"), (1e9, "billion"), (1e6, "million")];
    let is_round_in = |unit: f64| size >= unit && (size / unit * 10.0).fract() == 0.0;
    match words.into_iter().find(|&(unit, _)| is_round_in(unit)) {
        Some((unit, word)) => format!("{} {word}", trimmed(value / unit, 1)),
        None if size >= 1_000.0 && value.fract() == 0.0 => grouped(value),
        None => trimmed(value, 8),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_round_evenly_spaced_and_written_as_they_are_said() {
        let written = |scale, range| {
            Vec::from_iter(
                Axis::new("", scale, range)
                    .ruled(4)
                    .ticks()
                    .map(|tick| tick.1),
            )
        };
        assert_eq!(
            written(Scale::Any, -0.15..=0.45),
            ["-0.2", "0", "0.2", "0.4", "0.6"]
        );
        assert_eq!(
            written(Scale::Whole, 0.0..=1.5e6),
            ["0", "500,000", "1 million", "1.5 million"]
        );
        assert_eq!(written(Scale::Whole, 3.0..=3.0), ["3", "4"]);
        assert_eq!(written(Scale::Percent, 0.0..=100.0), ["0%", "50%", "100%"]);
        assert_eq!(
            written(Scale::Logarithmic, 1.0..=1e9),
            ["1", "1,000", "1 million", "1 billion"]
        );
    }
}
