//! How many of something a user may ask for.

use std::str::FromStr;

use super::number::{Refusal, count_within};

/// A count from 1 to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count<const MAX: u64>(u64);

pub type RollCount = Count<1_000_000_000_000_000>;
pub type ThrowCount = Count<1_000_000>;
pub type GameCount = Count<1_000_000>;
pub type RepeatCount = Count<1_000_000>;
pub type ThreadCount = Count<1_024>;

impl<const MAX: u64> Count<MAX> {
    pub const MAX: u64 = MAX;

    pub fn new(count: u64) -> Option<Self> {
        (1..=MAX).contains(&count).then_some(Self(count))
    }

    pub fn get(self) -> u64 {
        self.0
    }

    /// A count, or `None` for an empty answer.
    pub fn optional(text: &str) -> Result<Option<Self>, Refusal> {
        if text.trim().is_empty() {
            Ok(None)
        } else {
            text.parse().map(Some)
        }
    }
}

impl<const MAX: u64> FromStr for Count<MAX> {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        count_within(text, 1..=MAX).map(Self)
    }
}
