//! A die as the store holds it.

use jiff::Timestamp;

use super::batch::Batch;
use super::change::Changed;
use super::name::DieName;
use crate::stats::Tally;
use crate::thrown::{ThrownRoll, Throws};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DieId(pub(super) i64);

impl DieId {
    pub(super) fn random() -> Self {
        Self(rand::random())
    }
}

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
#[derive(Clone, Debug, PartialEq)]
pub struct DieSummary {
    pub id: DieId,
    pub name: DieName,
    pub roll: ThrownRoll,
    pub tally: Tally,
    pub last_thrown: Option<Timestamp>,
}

/// The die that a change is for: the one with this id, else one that it joins, else a new one.
#[derive(Clone, Debug)]
pub struct Target {
    pub(super) id: DieId,
    /// Without one, or if it is taken, a new die gets an automatic name.
    pub(super) name: Option<DieName>,
    /// Who chose `name`.
    pub(super) naming: Naming,
    /// Whether a die of that name and roll is the one that is meant.
    pub(super) joins: bool,
    pub(super) roll: ThrownRoll,
}

impl Target {
    /// A new die.
    pub fn unnamed(roll: ThrownRoll) -> Self {
        Self {
            id: DieId::random(),
            name: None,
            naming: Naming::Chosen,
            joins: false,
            roll,
        }
    }

    /// The die of this name, old or new.
    pub fn named(name: DieName, roll: ThrownRoll) -> Self {
        Self {
            name: Some(name),
            joins: true,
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

    /// A new die, which has this name if no other has.
    pub fn wishing_for(&self, name: DieName) -> Self {
        Self {
            name: Some(name),
            naming: Naming::Chosen,
            joins: false,
            ..self.clone()
        }
    }

    pub fn name(&self) -> Option<&DieName> {
        self.name.as_ref()
    }

    /// The name of a new die that does not get the one it was changed to. A wish is gone once
    /// another has replaced it.
    pub(super) fn name_to_fall_back_on(&self, changed: &Changed) -> Option<&DieName> {
        self.name()
            .filter(|_| self.joins || changed.new_name.is_none())
    }
}

impl From<&SavedDie> for Target {
    fn from(die: &SavedDie) -> Self {
        let target = match die.naming {
            Naming::Chosen => Self::named(die.name.clone(), die.roll.clone()),
            Naming::Automatic => Self::unnamed(die.roll.clone()),
        };
        Self {
            id: die.id,
            ..target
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
