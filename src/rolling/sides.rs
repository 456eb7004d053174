//! A plain die that is simulated in pairs.

use std::fmt;
use std::ops::RangeInclusive;

use crate::stats::{Tally, Totals};
use crate::text::{BadNumber, Refusal, listed, number};

/// The number on a die's top side.
pub type Face = u8;

/// 4 to 20 sides, which is all that the kernel for pairs knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sides(u8);

impl Sides {
    pub const D6: Self = Self(6);
    /// The dice that people own, and so the ones whose throws are entered and saved.
    pub const STANDARD: [Self; 6] = [Self(4), Self(6), Self(8), Self(10), Self(12), Self(20)];
    const ROLLABLE: RangeInclusive<u64> = 4..=20;

    /// Any die that the simulations roll.
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        Self::read(text).map_err(|fault| Refusal::outside(text, fault, &Self::ROLLABLE))
    }

    /// One of [`Self::STANDARD`].
    pub fn parse_standard(text: &str) -> Result<Self, Refusal> {
        let refusal = |fault| Refusal::new(text, fault, Self::standard_list());
        match Self::read(text).map_err(refusal)? {
            sides if sides.is_standard() => Ok(sides),
            _ => Err(refusal(BadNumber::NotStandard)),
        }
    }

    fn read(text: &str) -> Result<Self, BadNumber> {
        number::sides_within(text, &Self::ROLLABLE).map(|sides| Self(sides as u8))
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
        Tally::new(&Totals::new(1..=self.0.into()))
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
    }
}
