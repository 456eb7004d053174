//! The die that all screens share.

use crate::notation::Expression;
use crate::odds::Solved;
use crate::rolling::Sides;
use crate::thrown::ThrownRoll;

/// A plain die, and perhaps another roll that takes its place on Throws and Histogram.
#[derive(Debug, Clone)]
pub struct Chosen {
    sides: Sides,
    other: Option<Expression>,
    /// The roll of Throws, or why it cannot be thrown. That of another roll is worked out when it
    /// is first needed, since one that is meant for Histogram may take seconds.
    thrown: Option<Result<ThrownRoll, String>>,
}

impl Chosen {
    pub fn new(sides: Sides, other: Option<Expression>) -> Self {
        let plain = match sides.is_standard() {
            true => Ok(sides.into()),
            false => Err(format!("a {sides} is not a standard die")),
        };
        Self {
            sides,
            thrown: other.is_none().then_some(plain),
            other,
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
                thrown: Some(Ok(roll.clone())),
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

    /// `None` until it has been [settled](Self::settle).
    pub fn thrown(&self) -> Option<&Result<ThrownRoll, String>> {
        self.thrown.as_ref()
    }

    /// Takes in the odds of the other roll.
    pub fn settle(&mut self, solved: Result<Solved, String>) {
        let roll = solved.and_then(|solved| ThrownRoll::of(solved).map_err(|bad| bad.to_string()));
        self.thrown = Some(roll.map_err(|reason| format!("that roll cannot be thrown: {reason}")));
    }
}
