//! What a verdict is about, and the words that suit it.

use crate::stats::distribution::Distribution;
use crate::text::{grouped, trimmed};
use crate::thrown::roll::ThrownRoll;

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

    pub fn is_coin(self) -> bool {
        self.label(1) == "heads"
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

    /// What a test is planned to catch: "a face", or for an uneven roll "the commonest total".
    pub fn quarry(self) -> String {
        if self.odds().is_even() {
            format!("a {}", self.part())
        } else {
            "the commonest total".to_owned()
        }
    }

    /// "a face that comes up 1.5 times too often".
    pub fn bias(self, multiple: f64) -> String {
        let decimals = decimals_to_show(multiple - 1.0) + usize::from(multiple < 2.0);
        let link = if self.odds().is_even() {
            "that"
        } else {
            "if it"
        };
        let times = trimmed(multiple, decimals.max(1));
        format!("{} {link} comes up {times} times too often", self.quarry())
    }
}

/// The decimals that show the first digit of a number.
pub fn decimals_to_show(number: f64) -> usize {
    (-number.abs().log10().floor()).clamp(0.0, 9.0) as usize
}

/// An estimate, to two figures: "2,300".
pub fn roughly(number: f64) -> String {
    let unit = 10_f64.powf((number.log10().floor() - 1.0).max(0.0));
    grouped((number / unit).round() * unit)
}
