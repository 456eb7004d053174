//! The ways in which a die changes. The screen and the store make them by this one rule.

use jiff::Timestamp;
use thiserror::Error;

use super::batch::{Batch, BatchId, Source};
use super::die::{Naming, SavedDie};
use super::name::DieName;
use super::overlap::Overlap;
use crate::stats::Tally;
use crate::text::{ThrowCount, grouped};
use crate::thrown::{Throw, Throws};

/// One that destroys throws names them, and is refused where it finds others.
#[derive(Clone, Debug)]
pub enum Change {
    /// Adds throws to a batch, which begins with them if it is new.
    Add {
        batch: BatchId,
        source: Source,
        at: Timestamp,
        throws: Throws,
        repeats: Repeats,
    },
    /// Puts another throw in the place of one, or none.
    Correct(HeldThrow, Option<Throw>),
    RemoveBatch(BatchId, Tally),
    Rename(DieName),
    Delete(Tally),
}

/// What to do with throws that the die seems to hold already.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Repeats {
    /// These batches have been compared already. The throws are refused if any other holds them.
    RefuseBeyond(Vec<BatchId>),
    Allow,
}

/// One throw of a batch, as the user saw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeldThrow {
    pub batch: BatchId,
    /// Among the batch's ordered throws, from 0. One from a tally has none.
    pub index: Option<usize>,
    pub throw: Throw,
}

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum BadChange {
    #[error(
        "the limit is {} throws for one die; nothing was added",
        grouped(ThrowCount::MAX)
    )]
    Full,
    #[error("these throws have been added meanwhile; adding them twice would fake evidence")]
    Repeat,
    #[error("another dicelab has changed those throws meanwhile, so they were left as they are")]
    Outdated,
    #[error("its saved throws have not been read yet")]
    Unread,
}

/// What changes have made of a die. The store has the last word on its name.
#[derive(Clone, Debug, Default)]
pub struct Changed {
    /// Oldest first.
    pub batches: Vec<Batch>,
    pub new_name: Option<DieName>,
    pub is_deleted: bool,
}

impl Change {
    /// Throws that are a batch of their own.
    pub fn new_batch(source: Source, throws: Throws, repeats: Repeats) -> Self {
        Self::Add {
            batch: BatchId::random(),
            source,
            at: Timestamp::now(),
            throws,
            repeats,
        }
    }

    /// Removes the batch, if it still is as it is here.
    pub fn removing(batch: &Batch) -> Self {
        Self::RemoveBatch(batch.id, batch.throws.tally())
    }
}

impl Changed {
    pub fn holding(batches: &[Batch]) -> Self {
        Self {
            batches: batches.to_vec(),
            ..Self::default()
        }
    }

    pub fn batch(&self, id: BatchId) -> Option<&Batch> {
        self.batches.iter().rfind(|batch| batch.id == id)
    }

    /// Whether the store is to have the die, given what it had. Only a name that somebody chose
    /// outlasts the last throw.
    pub fn is_kept(&self, stored: Option<&SavedDie>) -> bool {
        let has_chosen_name = stored.is_some_and(|die| die.naming == Naming::Chosen);
        !self.batches.is_empty() || (has_chosen_name && !self.is_deleted)
    }

    /// Whether the change can be made.
    pub fn check(&self, change: &Change) -> Result<(), BadChange> {
        let is_as_expected = match change {
            Change::Add {
                source,
                throws,
                repeats,
                ..
            } => return self.admit(throws, source, repeats),
            Change::Correct(held, _) => {
                self.batch(held.batch)
                    .is_some_and(|batch| match held.index {
                        Some(index) => batch.throws.ordered.get(index) == Some(&held.throw),
                        None => batch.throws.unordered.counts()[held.throw.index()] > 0,
                    })
            }
            Change::RemoveBatch(id, expected) => {
                (self.batch(*id)).is_some_and(|batch| batch.throws.tally() == *expected)
            }
            Change::Rename(_) => true,
            Change::Delete(expected) => {
                let mut found = Tally::new(expected.totals());
                for batch in &self.batches {
                    found.merge(&batch.throws.tally());
                }
                found == *expected
            }
        };
        is_as_expected.then_some(()).ok_or(BadChange::Outdated)
    }

    fn admit(&self, throws: &Throws, source: &Source, repeats: &Repeats) -> Result<(), BadChange> {
        if let Repeats::RefuseBeyond(compared) = repeats {
            let others = (self.batches.iter()).filter(|batch| !compared.contains(&batch.id));
            if Overlap::find(throws, source, &others.cloned().collect::<Vec<_>>()).is_some() {
                return Err(BadChange::Repeat);
            }
        }
        let held: u64 = self.batches.iter().map(|batch| batch.throws.n()).sum();
        if held + throws.n() > ThrowCount::MAX {
            return Err(BadChange::Full);
        }
        Ok(())
    }

    /// Makes a change that has passed [`Self::check`].
    pub fn make(&mut self, change: &Change) {
        let batches = &mut self.batches;
        match change {
            Change::Add {
                batch: id,
                source,
                at,
                throws,
                ..
            } => match batches.iter_mut().rfind(|batch| batch.id == *id) {
                Some(batch) => {
                    batch.throws.append(throws);
                    batch.last_at = Some(*at);
                }
                None => batches.push(Batch {
                    id: *id,
                    number: batches.last().map_or(1, |last| last.number + 1),
                    source: source.clone(),
                    first_at: Some(*at),
                    last_at: Some(*at),
                    throws: throws.clone(),
                    originals: Vec::new(),
                }),
            },
            Change::Correct(held, replacement) => {
                if let Some(batch) = batches.iter_mut().rfind(|batch| batch.id == held.batch) {
                    correct(batch, held, *replacement);
                }
                batches.retain(|batch| batch.throws.n() > 0);
            }
            Change::RemoveBatch(id, _) => batches.retain(|batch| batch.id != *id),
            Change::Rename(name) => self.new_name = Some(name.clone()),
            Change::Delete(_) => {
                batches.clear();
                self.is_deleted = true;
            }
        }
    }
}

fn correct(batch: &mut Batch, held: &HeldThrow, replacement: Option<Throw>) {
    let throws = &mut batch.throws;
    if batch.source.is_bulk() && batch.originals.is_empty() {
        batch.originals.push(throws.clone());
    }
    match held.index {
        Some(index) => drop(throws.ordered.splice(index..=index, replacement)),
        None => throws.replace_unordered(held.throw, replacement),
    }
}
