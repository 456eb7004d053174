//! The name of a saved die.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use crate::text::printable;
use crate::thrown::ThrownRoll;

const LONGEST: usize = 64;

/// Any text of up to 64 characters. It is never part of a path or of a query.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DieName(String);

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum BadName {
    #[error("a name needs at least one character")]
    Empty,
    #[error("that name is too long; the limit is {LONGEST} characters")]
    TooLong,
    #[error("a name cannot hold a control character")]
    Control,
}

impl DieName {
    /// `d20-1` or `coin-2`. Where a dash would read as arithmetic, `2d6+3 #1`.
    pub fn automatic(roll: &ThrownRoll, number: u32) -> Self {
        const ROOM_FOR_NUMBER: usize = 12;
        let notation: String = (roll.to_string().chars())
            .filter(|c| !c.is_whitespace() && !c.is_control())
            .take(LONGEST - ROOM_FOR_NUMBER)
            .collect();
        if notation.chars().all(char::is_alphanumeric) {
            Self(format!("{notation}-{number}"))
        } else {
            Self(format!("{notation} #{number}"))
        }
    }

    /// `bag-red` for the die `red` of the set `bag`, cut to the limit. The set's name gives way
    /// first, since it is the label that tells the dice apart.
    pub fn in_set(set: Option<&Self>, label: &str) -> Result<Self, BadName> {
        const LEAST_OF_SET: usize = 16;
        let label = label.trim();
        let whole = match set {
            Some(set) => {
                let room = (LONGEST - 1).saturating_sub(label.chars().count());
                let set: String = set.0.chars().take(room.max(LEAST_OF_SET)).collect();
                format!("{set}-{label}")
            }
            None => label.to_owned(),
        };
        whole.chars().take(LONGEST).collect::<String>().parse()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for DieName {
    type Err = BadName;

    fn from_str(text: &str) -> Result<Self, BadName> {
        match text.trim() {
            _ if text.chars().any(char::is_control) => Err(BadName::Control),
            "" => Err(BadName::Empty),
            name if name.chars().count() > LONGEST => Err(BadName::TooLong),
            name => Ok(Self(name.to_owned())),
        }
    }
}

impl fmt::Display for DieName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.0))
    }
}
