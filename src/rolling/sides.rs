//! A die: which numbers of sides each job allows, and what counts as a throw of one.

use std::fmt;
use std::ops::RangeInclusive;

use thiserror::Error;

use crate::stats::tally::Tally;
use crate::text::listed;
use crate::text::number::{self, Fault, Refusal};

/// The number on a die's top side.
pub type Face = u8;

/// The number of sides of a die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sides(u8);

/// A list of throws that is refused whole.
#[derive(Debug, Error)]
#[error("value {position} is {refusal}")]
pub struct BadList {
    position: usize,
    pub refusal: Refusal,
}

impl Sides {
    pub const D6: Self = Self(6);
    /// The dice that people own, and so the ones whose throws are entered and saved.
    pub const STANDARD: [Self; 6] = [Self(4), Self(6), Self(8), Self(10), Self(12), Self(20)];
    const ROLLABLE: RangeInclusive<u64> = 4..=20;
    const CHECKABLE: RangeInclusive<u64> = 2..=100;

    /// Any die that the simulations roll.
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        Self::parse_within(text, &Self::ROLLABLE)
    }

    /// Any die that a file of throws may come from.
    pub fn parse_checkable(text: &str) -> Result<Self, Refusal> {
        Self::parse_within(text, &Self::CHECKABLE)
    }

    /// One of [`Self::STANDARD`].
    pub fn parse_standard(text: &str) -> Result<Self, Refusal> {
        let sides = Self::read(text, &Self::ROLLABLE);
        sides
            .and_then(|sides| {
                if sides.is_standard() {
                    Ok(sides)
                } else {
                    Err(Fault::NotStandard)
                }
            })
            .map_err(|fault| Refusal::new(text, fault, Self::standard_list()))
    }

    fn parse_within(text: &str, range: &RangeInclusive<u64>) -> Result<Self, Refusal> {
        Self::read(text, range).map_err(|fault| Refusal::outside(text, fault, range))
    }

    fn read(text: &str, range: &RangeInclusive<u64>) -> Result<Self, Fault> {
        let text = text.trim();
        let number = text
            .strip_prefix(['d', 'D'])
            .filter(|rest| !rest.is_empty())
            .unwrap_or(text);
        number::within(number, range).map(|sides| Self(sides as u8))
    }

    /// "4, 6, 8, 10, 12 or 20".
    pub fn standard_list() -> String {
        listed(Self::STANDARD.map(Self::get), "or")
    }

    /// Every die that the simulations roll, from the fewest sides up.
    pub fn rollable() -> impl DoubleEndedIterator<Item = Self> {
        Self::ROLLABLE.map(|sides| Self(sides as u8))
    }

    pub fn is_standard(self) -> bool {
        Self::STANDARD.contains(&self)
    }

    pub fn get(self) -> u32 {
        self.0.into()
    }

    pub fn faces(self) -> RangeInclusive<Face> {
        1..=self.0
    }

    /// A tally of this die's faces with nothing in it.
    pub fn empty_tally(self) -> Tally {
        Tally::new(1..=self.get())
    }

    pub fn tally(self, throws: &[Face]) -> Tally {
        let mut tally = self.empty_tally();
        for &face in throws {
            tally.add(face.into(), 1);
        }
        tally
    }

    /// The face that a number stands for. A d10 prints its ten as 0.
    pub fn face(self, number: i128) -> Option<Face> {
        match Face::try_from(number) {
            Ok(0) if self.0 == 10 => Some(10),
            face => face.ok().filter(|face| self.faces().contains(face)),
        }
    }

    pub fn parse_throw(self, text: &str) -> Result<Face, Refusal> {
        let outside = |number| {
            if number < 1 {
                Fault::TooLow
            } else {
                Fault::TooHigh
            }
        };
        number::whole(text)
            .and_then(|number| self.face(number).ok_or(outside(number)))
            .map_err(|fault| Refusal::outside(text, fault, &(1..=self.0.into())))
    }

    /// All of the throws, or the first that is bad.
    pub fn parse_throws<'a>(
        self,
        values: impl Iterator<Item = &'a str>,
    ) -> Result<Vec<Face>, BadList> {
        let values = values.filter(|value| !value.is_empty()).zip(1..);
        values
            .map(|(value, position)| {
                self.parse_throw(value)
                    .map_err(|refusal| BadList { position, refusal })
            })
            .collect()
    }

    /// Whether `text` is digits that no further digit could turn into a throw.
    pub fn is_settled_throw(self, text: &str) -> bool {
        let is_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        is_digits
            && !self.faces().any(|face| {
                face.to_string()
                    .strip_prefix(text)
                    .is_some_and(|rest| !rest.is_empty())
            })
    }
}

impl fmt::Display for Sides {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("d{}", self.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_job_has_its_own_dice() {
        for refused in ["-10", "3", "21", "30", "d"] {
            assert!(Sides::parse(refused).is_err(), "{refused}");
        }
        assert_eq!(Sides::parse(" d7 "), Ok(Sides(7)));
        assert!(
            Sides::parse_standard("5")
                .unwrap_err()
                .to_string()
                .ends_with("use 4, 6, 8, 10, 12 or 20")
        );
        assert_eq!(Sides::parse_checkable("100"), Ok(Sides(100)));
    }

    #[test]
    fn zero_is_ten_on_a_d10_only() {
        assert_eq!(Sides(10).parse_throw("0"), Ok(10));
        assert!(Sides(20).parse_throw("0").is_err());
    }

    #[test]
    fn a_throw_is_settled_once_no_digit_can_follow() {
        let settled =
            |sides, texts: [&str; 4]| texts.map(|text| Sides(sides).is_settled_throw(text));
        assert_eq!(
            settled(20, ["7", "1", "2", "20"]),
            [true, false, false, true]
        );
        assert_eq!(
            settled(10, ["0", "1", "2", "-1"]),
            [true, false, true, false]
        );
        assert_eq!(settled(6, ["1", "9", "", "a1"]), [true, true, false, false]);
    }
}
