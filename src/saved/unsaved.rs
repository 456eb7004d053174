//! What the waiting edits come to for one die, in the terms of the commands that can make them.

use super::batch::{Batch, BatchId};
use super::change::Change;
use super::edit::Queue;
use super::name::DieName;
use super::open_die::OpenDie;
use crate::thrown::ThrownRoll;

#[derive(Debug)]
pub struct Unsaved<'a> {
    pub roll: &'a ThrownRoll,
    /// By which a command finds or makes the die.
    pub name: DieName,
    pub found: Identity,
    pub is_deleted: bool,
    /// To throws that the store holds, each with its batch's number.
    pub corrections: Vec<(u32, Change)>,
    /// The stored batches after those.
    pub corrected: Vec<Batch>,
    /// Each with only those of its throws that the store does not hold.
    pub added: Vec<Batch>,
    pub new_name: Option<&'a DieName>,
}

/// What the store is known to have under the die's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Identity {
    ThisDie,
    /// If it has a die of that name and roll, it is this one.
    Perhaps,
    /// If it has one, it is another.
    Never,
}

impl<'a> Unsaved<'a> {
    pub(super) fn of(die: &'a OpenDie, queue: &Queue) -> Self {
        let (target, changed) = (&die.target, &die.changed);
        let (found, name) = match die.stored_name() {
            Some(name) => (Identity::ThisDie, Some(name)),
            None if target.joins => (Identity::Perhaps, target.name.as_ref()),
            None => (Identity::Never, die.name()),
        };
        let is_renamed = found != Identity::Never && changed.is_kept(die.stored.as_ref());
        let mut unsaved = Self {
            roll: die.roll(),
            name: name.map_or_else(|| DieName::automatic(die.roll(), 1), DieName::clone),
            found,
            is_deleted: changed.is_deleted && found == Identity::ThisDie,
            corrections: Vec::new(),
            corrected: Vec::new(),
            added: Vec::new(),
            new_name: changed.new_name.as_ref().filter(|_| is_renamed),
        };
        let kept = die.stored.as_ref().filter(|_| !changed.is_deleted);
        let stored = kept.map_or(&[][..], |die| &die.batches);
        for batch in stored {
            match changed.batch(batch.id) {
                Some(now) => unsaved.compare(batch, now, queue.changes_to(target)),
                None => (unsaved.corrections).push((batch.number, Change::removing(batch))),
            }
        }
        let is_stored = |id: BatchId| stored.iter().any(|batch| batch.id == id);
        let new = changed.batches.iter().filter(|batch| !is_stored(batch.id));
        unsaved.added.extend(new.cloned());
        unsaved
    }

    fn compare<'c>(
        &mut self,
        stored: &Batch,
        now: &Batch,
        changes: impl Iterator<Item = &'c Change>,
    ) {
        // Throws are only added at a batch's end, so those that are stored stay its first.
        let mut left = stored.throws.ordered.len();
        for change in changes {
            if let Change::Correct(held, new) = *change
                && held.batch == stored.id
                && held.index.is_none_or(|index| index < left)
            {
                left -= usize::from(held.index.is_some() && new.is_none());
                (self.corrections).push((stored.number, change.clone()));
            }
        }
        let mut corrected = now.clone();
        if now.throws.ordered.len() > left {
            let mut added = now.clone();
            added.throws.ordered = corrected.throws.ordered.split_off(left);
            self.added.push(added);
        }
        self.corrected.push(corrected);
    }

    /// How many throws are not saved.
    pub fn n(&self) -> u64 {
        self.added.iter().map(|batch| batch.throws.n()).sum()
    }

    pub fn is_empty(&self) -> bool {
        let changes_throws = !self.added.is_empty() || !self.corrections.is_empty();
        !changes_throws && self.new_name.is_none() && !self.is_deleted
    }
}
