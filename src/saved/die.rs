//! A die as the store holds it.

use jiff::Timestamp;

use super::batch::Batch;
use super::name::DieName;
use crate::stats::tally::Tally;
use crate::thrown::roll::ThrownRoll;
use crate::thrown::throws::Throws;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DieId(pub(super) i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    Chosen,
    /// Such as `d20-1`, or `bag-red` from a file. The die goes with its last throw.
    Automatic,
}

/// A saved die at one moment, with all of its throws.
#[derive(Clone, Debug)]
pub struct SavedDie {
    pub id: DieId,
    pub name: DieName,
    pub naming: Naming,
    pub roll: ThrownRoll,
    /// Oldest first.
    pub batches: Vec<Batch>,
}

impl SavedDie {
    pub fn throws(&self) -> Throws {
        joined(&self.roll, &self.batches)
    }
}

/// What a list says of a die, which is known without reading its throws.
#[derive(Clone, Debug)]
pub struct DieSummary {
    pub id: DieId,
    pub name: DieName,
    pub roll: ThrownRoll,
    pub tally: Tally,
    pub last_thrown: Option<Timestamp>,
}

/// Where throws go: to the die with this id, else to the one with this name, else to a new one.
#[derive(Clone, Debug)]
pub struct Target {
    pub(super) id: DieId,
    pub(super) name: Option<DieName>,
    /// Who chose `name`.
    pub(super) naming: Naming,
    pub(super) roll: ThrownRoll,
}

impl Target {
    /// A new die, which gets an automatic name.
    pub fn unnamed(roll: ThrownRoll) -> Self {
        Self {
            id: DieId(rand::random()),
            name: None,
            naming: Naming::Chosen,
            roll,
        }
    }

    /// The die of this name, old or new.
    pub fn named(name: DieName, roll: ThrownRoll) -> Self {
        Self {
            name: Some(name),
            ..Self::unnamed(roll)
        }
    }

    /// Like [`Self::named`], for a name that was taken from a file and not chosen.
    pub fn named_by_file(name: DieName, roll: ThrownRoll) -> Self {
        Self {
            naming: Naming::Automatic,
            ..Self::named(name, roll)
        }
    }
}

impl From<&SavedDie> for Target {
    fn from(die: &SavedDie) -> Self {
        Self {
            id: die.id,
            name: (die.naming == Naming::Chosen).then(|| die.name.clone()),
            naming: Naming::Chosen,
            roll: die.roll.clone(),
        }
    }
}

/// The throws of these batches, one after the other.
pub fn joined(roll: &ThrownRoll, batches: &[Batch]) -> Throws {
    let mut all = Throws::in_order(roll, Vec::new());
    for batch in batches {
        all.append(&batch.throws);
    }
    all
}
