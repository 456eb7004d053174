//! Saves changes to a die: those of a command, all or none, and those that have been waiting.

use super::error::{Result, StoreError};
use super::tables::Tables;
use crate::saved::batch::Batch;
use crate::saved::change::Change;
use crate::saved::die::{Naming, SavedDie, Target};
use crate::saved::name::DieName;

/// The changes that wait for one die. It may be sent any number of times: each is made once.
#[derive(Clone, Debug)]
pub struct Update {
    pub target: Target,
    /// Stands for whoever made the changes.
    pub writer: i64,
    /// How many changes the writer has made before these.
    pub earlier: u32,
    pub changes: Vec<Change>,
    pub new_name: Option<DieName>,
}

/// How a die stands after an update.
#[derive(Debug)]
pub struct Updated {
    pub writer: i64,
    pub die: Option<SavedDie>,
    /// How many of the writer's changes have been dealt with, in all.
    pub receipt: u32,
    /// The name that was asked for, if that has been dealt with.
    pub answered_name: Option<DieName>,
    pub refusals: Vec<StoreError>,
}

/// Makes one change, or fails.
pub fn change(tables: Tables, target: &Target, change: &Change) -> Result<SavedDie> {
    let mut die = match tables.target_die(target)? {
        Some(die) if die.roll != target.roll => {
            return Err(StoreError::other_roll(die, &target.roll));
        }
        Some(die) => die,
        None => tables.new_die(target)?,
    };
    let stored = die.batches.clone();
    if let Err(refusal) = change.apply(&mut die.batches) {
        return Err(StoreError::Refused(die.name, refusal));
    }
    write_or_drop(tables, &die, &stored)?;
    Ok(die)
}

impl Update {
    /// Reads the die as it stands, and changes nothing.
    pub(super) fn look(&self, tables: Tables) -> Result<Updated> {
        let mut updated = Updated {
            writer: self.writer,
            die: None,
            receipt: tables.receipt(self.writer)?,
            answered_name: None,
            refusals: Vec::new(),
        };
        match tables.target_die(&self.target)? {
            Some(die) if die.roll != self.target.roll => {
                let refusal = StoreError::other_roll(die, &self.target.roll);
                updated.refusals.push(refusal);
            }
            die => updated.die = die,
        }
        Ok(updated)
    }

    /// Makes the changes that are new. One that is refused does not hold up the others.
    pub(super) fn save(&self, tables: Tables) -> Result<Updated> {
        let mut updated = self.look(tables)?;
        let mut die = match updated.die.take() {
            Some(die) => die,
            None => tables.new_die(&self.target_with_free_name(tables)?)?,
        };
        let stored = die.batches.clone();
        if let Some(name) = &self.new_name {
            if tables.id(name)?.is_some_and(|other| other != die.id) {
                updated.refusals.push(StoreError::NameTaken(name.clone()));
            } else {
                die.name = name.clone();
                die.naming = Naming::Chosen;
            }
        }
        let already_made = updated.receipt.saturating_sub(self.earlier);
        for change in self.changes.iter().skip(already_made as usize) {
            if let Err(refusal) = change.apply(&mut die.batches) {
                let refusal = StoreError::Refused(die.name.clone(), refusal);
                updated.refusals.push(refusal);
            }
        }
        write_or_drop(tables, &die, &stored)?;
        updated.receipt = self.earlier + self.changes.len() as u32;
        tables.write_receipt(self.writer, updated.receipt)?;
        updated.answered_name = self.new_name.clone();
        updated.die = is_kept(&die).then_some(die);
        Ok(updated)
    }

    /// If the name belongs to a die of another roll, the throws are still saved, as an unnamed die.
    fn target_with_free_name(&self, tables: Tables) -> Result<Target> {
        let mut target = self.target.clone();
        if let Some(other) = tables.target_die(&target)? {
            target.name = None;
            if other.id == target.id {
                target = Target::unnamed(target.roll);
            }
        }
        Ok(target)
    }
}

fn write_or_drop(tables: Tables, die: &SavedDie, stored: &[Batch]) -> Result<()> {
    if is_kept(die) {
        tables.write_die(die, stored)
    } else {
        tables.delete(die.id)
    }
}

fn is_kept(die: &SavedDie) -> bool {
    die.naming == Naming::Chosen || !die.batches.is_empty()
}
