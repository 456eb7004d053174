//! What of a die is not on disk yet.

use super::batch::{Batch, BatchId};
use super::change::{Change, HeldThrow, Place};
use super::name::DieName;
use super::open_die::OpenDie;
use crate::thrown::roll::{Throw, ThrownRoll};

#[derive(Debug)]
pub struct Unsaved<'a> {
    /// The name by which the store knows the die, or would.
    pub name: Option<&'a DieName>,
    /// The name that was to take its place.
    pub new_name: Option<&'a DieName>,
    pub roll: &'a ThrownRoll,
    /// What the store does hold.
    pub stored: &'a [Batch],
    /// Each with only those of its throws that the store does not hold.
    pub batches: Vec<Batch>,
    /// The waiting changes to throws that the store does hold, each with its batch's number.
    pub corrections: Vec<(u32, Correction)>,
}

#[derive(Clone, Copy, Debug)]
pub enum Correction {
    Replace(HeldThrow, Throw),
    Remove(HeldThrow),
    RemoveBatch,
}

impl<'a> Unsaved<'a> {
    pub fn of(die: &'a OpenDie) -> Self {
        let mut unsaved = Self {
            name: die.name(),
            new_name: None,
            roll: die.roll(),
            stored: die.stored_batches(),
            batches: Vec::new(),
            corrections: Vec::new(),
        };
        if die.needs_saving() && die.stored_name().is_some_and(|old| Some(old) != die.name()) {
            unsaved.name = die.stored_name();
            unsaved.new_name = die.name();
        }
        let mut changed: Vec<BatchId> = Vec::new();
        for id in die.waiting_changes().iter().map(Change::batch) {
            if !changed.contains(&id) {
                changed.push(id);
                unsaved.take_in(die, id);
            }
        }
        unsaved
    }

    /// How many throws are not saved.
    pub fn n(&self) -> u64 {
        self.batches.iter().map(|batch| batch.throws.n()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.batches.is_empty() && self.corrections.is_empty() && self.new_name.is_none()
    }

    fn take_in(&mut self, die: &OpenDie, id: BatchId) {
        let shown = die.batches().iter().find(|batch| batch.id == id);
        let Some(stored) = self.stored.iter().find(|batch| batch.id == id) else {
            return self.batches.extend(shown.cloned());
        };
        // Throws are only added at a batch's end, so those that are stored stay its first.
        let mut stored_throws = stored.throws.ordered.len();
        let changes = die.waiting_changes().iter();
        for change in changes.filter(|change| change.batch() == id) {
            let correction = match *change {
                Change::Add { .. } => continue,
                Change::Replace(held, _) | Change::Remove(held) if is_past(held, stored_throws) => {
                    continue;
                }
                Change::Replace(held, new) => Correction::Replace(held, new),
                Change::Remove(held) => {
                    stored_throws -= usize::from(held.place != Place::Unordered);
                    Correction::Remove(held)
                }
                Change::RemoveBatch(_) => {
                    stored_throws = 0;
                    Correction::RemoveBatch
                }
            };
            self.corrections.push((stored.number, correction));
        }
        if let Some(shown) = shown
            && shown.throws.ordered.len() > stored_throws
        {
            let mut rest = shown.clone();
            rest.throws.ordered.drain(..stored_throws);
            self.batches.push(rest);
        }
    }
}

fn is_past(held: HeldThrow, count: usize) -> bool {
    matches!(held.place, Place::At(index) if index >= count)
}
