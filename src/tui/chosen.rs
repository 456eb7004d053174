//! The die that all screens share.

use std::cell::OnceCell;

use crate::notation::tree::Expression;
use crate::rolling::sides::Sides;
use crate::thrown::roll::{BadRoll, ThrownRoll};

/// A plain die, and perhaps another roll that takes its place on Throws and Histogram.
#[derive(Debug)]
pub struct Chosen {
    sides: Sides,
    other: Option<Expression>,
    /// Worked out when first needed, since a roll meant for Histogram may take seconds.
    thrown: OnceCell<Result<ThrownRoll, BadRoll>>,
}

impl Chosen {
    pub fn new(sides: Sides, other: Option<Expression>) -> Self {
        Self {
            sides,
            other,
            thrown: OnceCell::new(),
        }
    }

    /// The roll of a die that is thrown. Unless it is a standard die, `sides` stay as they are.
    pub fn throwing(roll: &ThrownRoll, sides: Sides) -> Self {
        let mut standard = Sides::STANDARD.into_iter();
        match standard.find(|standard| Some(standard.get()) == roll.sides()) {
            Some(standard) => Self::new(standard, None),
            None => Self {
                sides,
                other: roll.to_string().parse().ok(),
                thrown: Ok(roll.clone()).into(),
            },
        }
    }

    /// The die of Die and Snake eyes.
    pub fn sides(&self) -> Sides {
        self.sides
    }

    pub fn other(&self) -> Option<&Expression> {
        self.other.as_ref()
    }

    /// The roll of Throws, if it can be thrown.
    pub fn thrown(&self) -> Result<&ThrownRoll, &BadRoll> {
        let work_out = || match &self.other {
            Some(other) => ThrownRoll::new(other.clone()),
            None => Ok(self.sides.into()),
        };
        self.thrown.get_or_init(work_out).as_ref()
    }
}
