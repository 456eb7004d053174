//! Makes edits on the open dice at once, queues them for the store, and takes them back.

use jiff::Timestamp;

use super::{Handle, SavedDice};
use crate::saved::batch::{BatchId, Source};
use crate::saved::change::{BadChange, Change, HeldThrow, Repeats};
use crate::saved::edit::{self, Edit};
use crate::saved::open_die::OpenDie;
use crate::thrown::{Throw, Throws};

/// The edit that takes back what a die got last.
#[derive(Debug)]
pub struct Undo {
    pub edit: Edit,
    pub takes: Undone,
    /// Whether it reaches a throw that was not made in this run, which is only done once asked.
    pub is_of_earlier_throw: bool,
}

#[derive(Clone, Debug)]
pub enum Undone {
    Throw(Throw),
    /// A paste or an import, which so many other dice lose too.
    Batch {
        source: Source,
        throws: u64,
        other_dice: usize,
    },
}

impl SavedDice {
    /// Makes the edit here, and returns its dice. Those that are not open yet are opened.
    pub fn edit(&mut self, edit: Edit) -> Result<Vec<Handle>, BadChange> {
        let mut dice = Vec::new();
        for (target, change) in &edit.0 {
            let die = match self.handle_of(target.id) {
                Some(die) => die,
                None => self.keep_open(OpenDie::unread(target.clone())),
            };
            self[die].check(change)?;
            dice.push(die);
        }
        let mut batches = Vec::new();
        for (&die, (_, change)) in dice.iter().zip(&edit.0) {
            self[die].make(change);
            match change {
                Change::Add { batch, .. } => batches.push((die, *batch)),
                Change::Delete(_) => {
                    self.in_hand.retain(|&held| held != die);
                    let id = self[die].id();
                    (self.list.iter_mut()).for_each(|list| list.retain(|die| die.id != id));
                }
                _ => {}
            }
        }
        if batches.len() > 1 {
            self.added_together.push(batches);
        }
        self.queue.edits.push(edit);
        Ok(dice)
    }

    /// An edit of one die.
    pub fn change(&mut self, die: Handle, change: Change) -> Result<(), BadChange> {
        self.edit(Edit::of(self[die].target(), change)).map(drop)
    }

    pub fn add_typed(&mut self, die: Handle, throws: Vec<Throw>) -> Result<(), BadChange> {
        let change = Change::Add {
            batch: (self[die].sitting()).map_or_else(BatchId::random, |batch| batch.id),
            source: Source::Typed,
            at: Timestamp::now(),
            throws: Throws::in_order(self[die].roll(), throws),
            repeats: Repeats::Allow,
        };
        self.change(die, change)
    }

    /// For what this run added last: a throw, or all of a paste or an import. With nothing of that
    /// left, for the die's last throw.
    pub fn undo_of(&self, handle: Handle) -> Option<Undo> {
        let die = &self[handle];
        let own = die.last_own_batch();
        if let Some(batch) = own.filter(|batch| batch.source.is_bulk()) {
            let alone = vec![(handle, batch.id)];
            let set = (self.added_together.iter()).find(|set| set.contains(&alone[0]));
            let set = set.unwrap_or(&alone);
            let removal = |&(die, id): &(Handle, BatchId)| {
                let batch = self[die].changed.batch(id)?;
                Some((self[die].target(), Change::removing(batch)))
            };
            let edit = Edit(set.iter().filter_map(removal).collect());
            let own = set.iter().filter_map(|&(_, id)| die.changed.batch(id));
            let takes = Undone::Batch {
                source: batch.source.clone(),
                throws: own.map(|batch| batch.throws.n()).sum(),
                other_dice: edit::targets(std::slice::from_ref(&edit)).len() - 1,
            };
            return Some(Undo {
                edit,
                takes,
                is_of_earlier_throw: false,
            });
        }
        let last_ordered =
            || (die.batches().iter()).rfind(|batch| !batch.throws.ordered.is_empty());
        let batch = own.or_else(last_ordered)?;
        let (&throw, before) = batch.throws.ordered.split_last()?;
        let held = HeldThrow {
            batch: batch.id,
            index: Some(before.len()),
            throw,
        };
        Some(Undo {
            edit: Edit::of(die.target(), Change::Correct(held, None)),
            takes: Undone::Throw(throw),
            is_of_earlier_throw: own.is_none(),
        })
    }
}
