//! An axis, and the round numbers along it.

use std::ops::RangeInclusive;

use crate::text::{grouped, trimmed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scale {
    Linear,
    Logarithmic,
}

#[derive(Clone, Debug)]
pub struct Axis {
    pub name: String,
    scale: Scale,
    low: f64,
    high: f64,
    /// The ticks of a linear axis are round steps from here.
    origin: f64,
}

/// A round number on an axis.
#[derive(Debug)]
pub struct Tick {
    /// From 0 at the low end to 1 at the high end.
    pub place: f64,
    pub text: String,
}

impl Axis {
    /// A range of one value is widened.
    pub fn linear(name: impl Into<String>, range: RangeInclusive<f64>) -> Self {
        let (low, high) = range.into_inner();
        let high = high.max(low);
        let margin = if high > low { 0.0 } else { 1.0 };
        Self {
            name: name.into(),
            scale: Scale::Linear,
            low: low - margin,
            high: high + margin,
            origin: 0.0,
        }
    }

    /// Each step is ten times the last. The range must lie above zero, and is widened to one step.
    pub fn logarithmic(name: impl Into<String>, range: RangeInclusive<f64>) -> Self {
        let low = range.start().clamp(1e-300, 1e299);
        Self {
            name: name.into(),
            scale: Scale::Logarithmic,
            low,
            high: range.end().clamp(low * 10.0, 1e301),
            origin: 0.0,
        }
    }

    /// Puts a tick of a linear axis at this value, and the others at round steps from it.
    pub fn through(mut self, value: f64) -> Self {
        self.origin = value;
        self
    }

    /// From 0 at the low end to 1 at the high end. What lies beyond is put at the edge.
    pub fn place(&self, value: f64) -> f64 {
        let stretch = |value: f64| match self.scale {
            Scale::Linear => value,
            Scale::Logarithmic => value.log10(),
        };
        let value = value.max(self.low).min(self.high);
        (stretch(value) - stretch(self.low)) / (stretch(self.high) - stretch(self.low))
    }

    /// Round numbers that are at least `apart` of the axis from each other.
    pub fn ticks(&self, apart: f64) -> Vec<Tick> {
        let values: Vec<f64> = match self.scale {
            Scale::Linear => {
                let least = (self.high - self.low) * apart;
                let step = round_steps(least).next().unwrap_or(least);
                // An origin such as 12.244599 keeps one digit more than the step has.
                let unit = 10_f64.powi(step.log10().floor() as i32 - 1);
                let origin = (self.origin / unit).round() * unit;
                multiples(step, self.low - origin, self.high - origin)
                    .map(|offset| origin + offset)
                    .collect()
            }
            Scale::Logarithmic => {
                let low = self.low.log10();
                let high = self.high.log10();
                let step = ((high - low) * apart - 1e-9).ceil().max(1.0);
                multiples(step, low, high)
                    .map(|power| 10_f64.powf(power))
                    .collect()
            }
        };
        let tick = |value| Tick {
            place: self.place(value),
            text: number(value),
        };
        values.into_iter().map(tick).collect()
    }

    /// Its two ends, for an axis too short for round numbers.
    pub fn ends(&self) -> [Tick; 2] {
        [(0.0, self.low), (1.0, self.high)].map(|(place, value)| {
            let measure = match self.scale {
                Scale::Linear => self.high - self.low,
                Scale::Logarithmic => value,
            };
            let unit = 10_f64.powf(measure.log10().floor() - 1.0);
            Tick {
                place,
                text: number((value / unit).round() * unit),
            }
        })
    }

    /// As many ticks as can be written side by side in `width` characters.
    pub fn ticks_across(&self, width: f64) -> Vec<Tick> {
        let fit = |ticks: &Vec<Tick>| {
            ticks.windows(2).all(|pair| {
                let needed = (pair[0].text.len() + pair[1].text.len()) as f64 / 2.0 + 2.0;
                (pair[1].place - pair[0].place) * width >= needed
            })
        };
        (5..=24)
            .map(|characters| self.ticks(f64::from(characters) / width.max(1.0)))
            .find(fit)
            .unwrap_or_default()
    }
}

fn multiples(step: f64, low: f64, high: f64) -> impl Iterator<Item = f64> {
    let first = (low / step - 1e-9).ceil() as i64;
    let last = (high / step + 1e-9).floor() as i64;
    (first..=last).map(move |multiple| multiple as f64 * step)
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

    fn written(ticks: impl IntoIterator<Item = Tick>) -> Vec<String> {
        ticks.into_iter().map(|tick| tick.text).collect()
    }

    #[test]
    fn numbers_are_round_and_written_as_they_are_said() {
        let linear = |range| written(Axis::linear("", range).ticks(0.25));
        assert_eq!(linear(-0.25..=0.45), ["-0.2", "0", "0.2", "0.4"]);
        assert_eq!(
            linear(0.0..=1.5e6),
            ["0", "500,000", "1 million", "1.5 million"]
        );
        let powers = Axis::logarithmic("", 0.001..=1e9).ticks(0.25);
        assert_eq!(
            written(powers),
            ["0.001", "1", "1,000", "1 million", "1 billion"]
        );
    }

    #[test]
    fn an_expected_value_gets_a_tick_without_its_long_tail() {
        let around =
            |mean: f64, reach: f64| Axis::linear("", mean - reach..=mean + reach).through(mean);
        assert_eq!(
            written(around(12.244599, 2.8).ticks(0.3)),
            ["10.2", "12.2", "14.2"]
        );
        assert_eq!(
            written(around(50_000.5, 3e4).ticks(0.3)),
            ["30,000", "50,000", "70,000"]
        );
        assert_eq!(written(around(3.5, 1.674).ends()), ["1.8", "5.2"]);
    }
}
