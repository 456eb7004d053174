//! The one rule by which typed, pasted and filed values become throws.

use thiserror::Error;

use super::roll::{Throw, ThrownRoll};
use crate::text::listed;
use crate::text::number::{self, Fault, Refusal};

/// A list of throws that is refused whole.
#[derive(Debug, Error)]
#[error("value {position} is {refusal}")]
pub struct BadList {
    position: usize,
    pub refusal: Refusal,
}

impl ThrownRoll {
    /// The throw that a number on the die stands for. A d10 prints its ten as 0.
    pub fn throw_showing(&self, number: i128) -> Option<Throw> {
        match (number, self.sides()) {
            (0, Some(10)) => self.throw_of(10),
            _ => self.throw_of(number.try_into().ok()?),
        }
    }

    pub fn parse_throw(&self, text: &str) -> Result<Throw, Refusal> {
        number::whole(text)
            .and_then(|number| {
                self.throw_showing(number)
                    .ok_or_else(|| self.fault_of(number))
            })
            .map_err(|fault| Refusal::new(text, fault, self.allowed_values()))
    }

    /// All of the throws, or the first that is bad.
    pub fn parse_throws<'a>(
        &self,
        values: impl Iterator<Item = &'a str>,
    ) -> Result<Vec<Throw>, BadList> {
        let values = values.filter(|value| !value.is_empty()).zip(1..);
        values
            .map(|(value, position)| {
                self.parse_throw(value)
                    .map_err(|refusal| BadList { position, refusal })
            })
            .collect()
    }

    /// What may be typed for a throw: "a whole number from 1 to 6".
    pub fn allowed_values(&self) -> String {
        let totals = self.totals();
        if totals.has_gaps() {
            listed(totals.iter(), "or")
        } else {
            format!(
                "a whole number from {} to {}",
                totals.lowest(),
                totals.highest()
            )
        }
    }

    /// Whether `text` is digits that no further digit could turn into a throw.
    pub fn is_settled_throw(&self, text: &str) -> bool {
        let is_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        let goes_on = |total: i64| {
            total
                .to_string()
                .strip_prefix(text)
                .is_some_and(|rest| !rest.is_empty())
        };
        is_digits && !self.totals().iter().any(goes_on)
    }

    fn fault_of(&self, number: i128) -> Fault {
        if number < self.totals().lowest().into() {
            Fault::TooLow
        } else if number > self.totals().highest().into() {
            Fault::TooHigh
        } else {
            Fault::Impossible
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn roll(text: &str) -> ThrownRoll {
        text.parse().unwrap()
    }

    fn total(of: &str, text: &str) -> Result<i64, String> {
        let roll = roll(of);
        roll.parse_throw(text)
            .map(|throw| roll.total(throw))
            .map_err(|refusal| refusal.to_string())
    }

    #[test]
    fn zero_is_ten_on_a_d10_only() {
        assert_eq!(total("d10", "0"), Ok(10));
        assert!(total("d20", "0").is_err());
    }

    #[test]
    fn totals_may_be_negative_and_have_gaps() {
        assert_eq!(total("4dF", "-3"), Ok(-3));
        assert!(total("4dF", "5").unwrap_err().ends_with("from -4 to 4"));
        assert!(total("d2!", "2").unwrap_err().contains("cannot come up"));
    }

    #[test]
    fn a_throw_is_settled_once_no_digit_can_follow() {
        let settled = |of, texts: [&str; 4]| texts.map(|text| roll(of).is_settled_throw(text));
        assert_eq!(
            settled("d20", ["7", "1", "2", "20"]),
            [true, false, false, true]
        );
        assert_eq!(
            settled("d10", ["0", "1", "2", "-1"]),
            [true, false, true, false]
        );
        assert_eq!(
            settled("d6", ["1", "9", "", "a1"]),
            [true, true, false, false]
        );
    }
}
