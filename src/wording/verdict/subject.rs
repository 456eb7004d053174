//! What a verdict is about, and the words that suit it.

use crate::stats::Distribution;
use crate::text::{grouped, roughly, trimmed};
use crate::thrown::ThrownRoll;

/// A die has faces, a coin has sides, and any other roll has totals.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Thrown(&'a ThrownRoll),
    Simulated(&'a Distribution),
}

impl<'a> From<&'a ThrownRoll> for Subject<'a> {
    fn from(roll: &'a ThrownRoll) -> Self {
        Self::Thrown(roll)
    }
}

impl<'a> From<&'a Distribution> for Subject<'a> {
    fn from(fair: &'a Distribution) -> Self {
        Self::Simulated(fair)
    }
}

impl<'a> Subject<'a> {
    pub fn odds(self) -> &'a Distribution {
        match self {
            Self::Thrown(roll) => roll.odds(),
            Self::Simulated(fair) => fair,
        }
    }

    /// A total as it is printed on the die.
    pub fn label(self, total: i64) -> String {
        match self {
            Self::Thrown(roll) => roll.label(total),
            Self::Simulated(_) => total.to_string(),
        }
    }

    /// A total within a sentence, where a bare sign would read as punctuation.
    pub fn spoken(self, total: i64) -> String {
        let label = self.label(total);
        match label.as_str() {
            "+" => "plus".to_owned(),
            "-" => "minus".to_owned(),
            _ => label,
        }
    }

    /// "1s", "heads", "pluses".
    pub fn plural(self, total: i64) -> String {
        let face = self.spoken(total);
        match face.as_str() {
            "heads" | "tails" => face,
            "plus" | "minus" => face + "es",
            _ => face + "s",
        }
    }

    pub fn is_coin(self) -> bool {
        matches!(self, Self::Thrown(roll) if roll.is_coin())
    }

    /// "die", "coin" or "roll".
    pub fn thing(self) -> &'static str {
        if self.is_coin() {
            "coin"
        } else if self.odds().is_even() {
            "die"
        } else {
            "roll"
        }
    }

    /// "face", "side" or "total".
    pub fn part(self) -> &'static str {
        if self.is_coin() {
            "side"
        } else if self.odds().is_even() {
            "face"
        } else {
            "total"
        }
    }

    /// "throw" or "roll".
    pub fn attempt(self) -> &'static str {
        match self {
            Self::Thrown(_) => "throw",
            Self::Simulated(_) => "roll",
        }
    }
}

/// The decimals that show the first digit of a number.
pub fn decimals_to_show(number: f64) -> usize {
    (-number.abs().log10().floor()).clamp(0.0, 9.0) as usize
}

/// How often something is due, as a count that people would say: "7.5", "3,333".
pub fn due(count: f64) -> String {
    match count {
        0.0 => "0".to_owned(),
        ..0.1 => "under 0.1".to_owned(),
        ..10.0 => trimmed(count, 1),
        _ => grouped(count.round()),
    }
}

/// "1 fair die in 1,400", for the `thing` "fair die".
pub fn one_in(thing: &str, chance: f64) -> String {
    let one = format!("1 {thing}");
    match chance {
        ..1e-9 => format!("under {} in a billion", one.trim_end()),
        _ => format!("{} in {}", one.trim_end(), roughly(1.0 / chance)),
    }
}
