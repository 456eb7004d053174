//! The die that all screens share.

use super::job::Job;
use crate::notation::tree::Expression;
use crate::odds::{self, Solved, TooHeavy};
use crate::rolling::sides::Sides;
use crate::thrown::roll::ThrownRoll;

/// A plain die, and perhaps another roll that takes its place on Throws and Histogram.
#[derive(Debug)]
pub struct Chosen {
    sides: Sides,
    other: Option<Expression>,
    /// The roll of Throws, or why it cannot be thrown. That of another roll is worked out when it
    /// is first needed, since one that is meant for Histogram may take seconds.
    thrown: Option<Result<ThrownRoll, String>>,
    job: Option<Job<Result<Solved, TooHeavy>>>,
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
            job: None,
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
                job: None,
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

    /// `None` until it has been [worked out](Self::work_out).
    pub fn thrown(&self) -> Option<&Result<ThrownRoll, String>> {
        self.thrown.as_ref()
    }

    /// Begins to find the roll of Throws, or takes in what has been found.
    pub fn work_out(&mut self) {
        let (None, Some(other)) = (&self.thrown, &self.other) else {
            return;
        };
        let solved = match &self.job {
            Some(job) => job.finished(),
            None => odds::solve_at_once(other).map(Ok),
        };
        let Some(solved) = solved else {
            self.job.get_or_insert_with(|| Job::solving(other.clone()));
            return;
        };
        let refusal =
            |reason: &dyn std::fmt::Display| format!("that roll cannot be thrown: {reason}");
        let solved = solved.map_err(|reason| refusal(&reason));
        self.thrown = Some(
            solved.and_then(|solved| ThrownRoll::of(solved).map_err(|reason| refusal(&reason))),
        );
        self.job = None;
    }

    pub fn is_working(&self) -> bool {
        self.job.is_some()
    }
}
