//! The record of a roll, die by die, in the shape of its expression.

use std::mem;

use super::rules::{Record, RollEvent};
use crate::notation::{Node, Pool, PoolSource};

/// What became of one node.
#[derive(Clone, Debug, Default)]
pub struct Step {
    pub value: i64,
    /// The nodes below it that were rolled, in that order: of an `if` one branch, and of a
    /// `repeat` every roll, after the count if that was rolled.
    pub parts: Vec<Step>,
    /// The dice of its pool, if it has one.
    pub dice: Vec<PoolDie>,
}

#[derive(Clone, Debug, Default)]
pub struct PoolDie {
    pub value: i64,
    /// More than one if it exploded into itself. None if it is a whole roll, or from a named pool.
    pub faces: Vec<Landing>,
    /// Whether it comes from the explosion of the die before it.
    pub is_further: bool,
    pub is_dropped: bool,
    pub is_counted: bool,
}

#[derive(Clone, Debug)]
pub struct Landing {
    /// What was thrown away before it.
    pub rerolled: Vec<i64>,
    pub shown: i64,
    /// Higher than what is shown if `min` raised it.
    pub value: i64,
}

#[derive(Debug, Default)]
pub struct Recorder {
    /// The steps that have begun and not ended, but for the innermost.
    outer: Vec<Step>,
    step: Step,
    die: PoolDie,
    rerolled: Vec<i64>,
}

impl Recorder {
    /// Hands over the step of the root that has just been rolled.
    pub fn finish(&mut self) -> Step {
        self.step.parts.pop().unwrap_or_default()
    }
}

impl Record for Recorder {
    fn note(&mut self, event: RollEvent) {
        match event {
            RollEvent::Entered => self.outer.push(mem::take(&mut self.step)),
            RollEvent::Left { value } => {
                let ended = mem::replace(&mut self.step, self.outer.pop().unwrap_or_default());
                self.step.parts.push(Step { value, ..ended });
            }
            RollEvent::Rerolled { face } => self.rerolled.push(face),
            RollEvent::Shown { face, value } => self.die.faces.push(Landing {
                rerolled: mem::take(&mut self.rerolled),
                shown: face,
                value,
            }),
            RollEvent::Exploded => self.die.is_further = self.die.faces.is_empty(),
            RollEvent::Joined { value } => {
                let die = mem::take(&mut self.die);
                self.step.dice.push(PoolDie { value, ..die });
            }
            RollEvent::Dropped { place } => self.step.dice[place].is_dropped = true,
            RollEvent::Counted { place } => self.step.dice[place].is_counted = true,
        }
    }
}

impl Step {
    /// The body of a `let`, or what `cs` counts against. Both are rolled after their pool.
    pub fn last(&self) -> &Self {
        &self.parts[self.parts.len() - 1]
    }

    /// The dice of a `repeat` or a list, each with the node that it is a roll of and its step.
    pub fn rolls<'a>(&self, pool: &'a Pool) -> impl Iterator<Item = (&'a Node, &PoolDie, &Self)> {
        let nodes = match &pool.source {
            PoolSource::Repeat(_, roll) => std::slice::from_ref(&**roll),
            PoolSource::List(rolls) => rolls,
            _ => &[],
        };
        let parts = &self.parts[pool.rolled_count().is_some().into()..];
        let rolled = nodes.iter().cycle().zip(&self.dice).zip(parts);
        rolled.map(|((node, die), part)| (node, die, part))
    }
}
