//! The ways in which a die's throws change. The screen and the store apply them by this one rule.

use jiff::Timestamp;
use thiserror::Error;

use super::batch::{Batch, BatchId, Source};
use super::overlap::Overlap;
use crate::text::count::ThrowCount;
use crate::text::grouped;
use crate::thrown::roll::Throw;
use crate::thrown::throws::Throws;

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
    Replace(HeldThrow, Throw),
    Remove(HeldThrow),
    RemoveBatch(BatchId),
}

/// What to do with throws that the die seems to hold already.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Repeats {
    /// These batches have been compared already. The throws are refused if any other holds them.
    RefuseBeyond(Vec<BatchId>),
    Allow,
}

/// One throw of a batch. It is only changed if it is still what the user saw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeldThrow {
    pub batch: BatchId,
    pub place: Place,
    pub throw: Throw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// Among the batch's ordered throws, from 0.
    At(usize),
    /// Among those that came from a tally.
    Unordered,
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

    pub fn batch(&self) -> BatchId {
        match self {
            Self::Add { batch, .. } | Self::RemoveBatch(batch) => *batch,
            Self::Replace(held, _) | Self::Remove(held) => held.batch,
        }
    }

    /// Changes the batches of a die or, if it is refused, leaves them as they are.
    pub fn apply(&self, batches: &mut Vec<Batch>) -> Result<(), BadChange> {
        let index = batches.iter().position(|batch| batch.id == self.batch());
        let existing = index.ok_or(BadChange::Outdated);
        match self {
            Self::Add {
                batch,
                source,
                at,
                throws,
                repeats,
            } => {
                admit(throws, source, repeats, batches)?;
                match index {
                    Some(index) => {
                        batches[index].throws.append(throws);
                        batches[index].last_at = Some(*at);
                    }
                    None => batches.push(Batch {
                        id: *batch,
                        number: batches.last().map_or(1, |last| last.number + 1),
                        source: source.clone(),
                        first_at: Some(*at),
                        last_at: Some(*at),
                        throws: throws.clone(),
                        originals: Vec::new(),
                    }),
                }
            }
            Self::Replace(held, new) => correct(&mut batches[existing?], held, Some(*new))?,
            Self::Remove(held) => correct(&mut batches[existing?], held, None)?,
            Self::RemoveBatch(_) => {
                batches.remove(existing?);
            }
        }
        batches.retain(|batch| batch.throws.n() > 0);
        Ok(())
    }
}

/// Whether a die with these batches may take the throws.
fn admit(
    throws: &Throws,
    source: &Source,
    repeats: &Repeats,
    batches: &[Batch],
) -> Result<(), BadChange> {
    if let Repeats::RefuseBeyond(compared) = repeats {
        let others = batches.iter().filter(|batch| !compared.contains(&batch.id));
        if Overlap::find(throws, source, &others.cloned().collect::<Vec<_>>()).is_some() {
            return Err(BadChange::Repeat);
        }
    }
    let held: u64 = batches.iter().map(|batch| batch.throws.n()).sum();
    if held + throws.n() > ThrowCount::MAX {
        return Err(BadChange::Full);
    }
    Ok(())
}

/// Takes a throw out of its batch, and puts the replacement in its place if there is one.
fn correct(
    batch: &mut Batch,
    held: &HeldThrow,
    replacement: Option<Throw>,
) -> Result<(), BadChange> {
    let throws = &mut batch.throws;
    let is_there = match held.place {
        Place::At(index) => throws.ordered.get(index) == Some(&held.throw),
        Place::Unordered => throws.unordered.counts()[held.throw.index()] > 0,
    };
    if !is_there {
        return Err(BadChange::Outdated);
    }
    if batch.source.is_bulk() && batch.originals.is_empty() {
        batch.originals.push(throws.clone());
    }
    match held.place {
        Place::At(index) => drop(throws.ordered.splice(index..=index, replacement)),
        Place::Unordered => throws.replace_unordered(held.throw, replacement),
    }
    Ok(())
}
