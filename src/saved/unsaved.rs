//! What of a die is not on disk yet.

use super::batch::{Batch, BatchId};
use super::change::{Change, HeldThrow, Place};
use super::name::DieName;
use super::open_die::OpenDie;
use crate::thrown::roll::ThrownRoll;

#[derive(Debug)]
pub struct Unsaved {
    pub name: Option<DieName>,
    pub roll: ThrownRoll,
    /// Each with only those of its throws that the store does not hold.
    pub batches: Vec<Batch>,
    /// How many changes to throws that the store does hold are waiting.
    pub corrections: u64,
}

impl Unsaved {
    pub fn of(die: &OpenDie) -> Self {
        let mut unsaved = Self {
            name: die.name().cloned(),
            roll: die.roll().clone(),
            batches: Vec::new(),
            corrections: 0,
        };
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
        self.batches.is_empty() && self.corrections == 0
    }

    fn take_in(&mut self, die: &OpenDie, id: BatchId) {
        let shown = die.batches().iter().find(|batch| batch.id == id);
        let Some(stored) = die.stored_batches().iter().find(|batch| batch.id == id) else {
            return self.batches.extend(shown.cloned());
        };
        // Throws are only added at a batch's end, so those that are stored stay its first.
        let mut stored_throws = stored.throws.ordered.len();
        let changes = die.waiting_changes().iter();
        for change in changes.filter(|change| change.batch() == id) {
            match change {
                Change::Add { .. } => {}
                Change::Replace(held, _) | Change::Remove(held) if is_past(held, stored_throws) => {
                }
                Change::Replace(..) => self.corrections += 1,
                Change::Remove(held) => {
                    self.corrections += 1;
                    stored_throws -= usize::from(held.place != Place::Unordered);
                }
                Change::RemoveBatch(_) => {
                    self.corrections += 1;
                    stored_throws = 0;
                }
            }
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

fn is_past(held: &HeldThrow, count: usize) -> bool {
    matches!(held.place, Place::At(index) if index >= count)
}
