//! Saved dice in SQLite. Every change is one transaction, on disk when its call returns.

mod error;
mod file;
mod queries;

use std::ops::RangeInclusive;
use std::path::Path;

use rusqlite::{Connection, TransactionBehavior};

pub use self::error::StoreError;
pub use self::file::{default_path, is_missing, whereabouts};
use self::queries::Queries;
use super::name::DieName;
use crate::stats::tally::Tally;
use crate::thrown::roll::{Throw, ThrownRoll};
use crate::thrown::throws::Throws;

type Result<T> = std::result::Result<T, StoreError>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DieId(i64);

/// A throw's place in the order of its die.
pub type Position = i64;

/// A saved die at one moment.
#[derive(Clone, Debug)]
pub struct SavedDie {
    pub id: DieId,
    pub name: DieName,
    pub roll: ThrownRoll,
    pub tally: Tally,
    /// The last ordered throws, oldest first.
    pub recent: Vec<(Position, Throw)>,
}

/// Where throws go: to the die with this id if it still exists, else to the one with
/// this name, else to a new one, named automatically if need be.
#[derive(Clone, Copy, Debug, Default)]
pub struct Target<'a> {
    pub id: Option<DieId>,
    pub name: Option<&'a DieName>,
}

#[derive(Debug)]
pub struct Store(Connection);

impl Store {
    pub fn open(path: Option<&Path>) -> Result<Self> {
        file::open(path).map(Self)
    }

    /// Opens the store without creating it: one that is missing holds no dice.
    pub fn open_existing(path: Option<&Path>) -> Result<Self> {
        if is_missing(path) {
            Self::in_memory()
        } else {
            Self::open(path)
        }
    }

    pub fn in_memory() -> Result<Self> {
        file::prepare(Connection::open_in_memory()?).map(Self)
    }

    pub fn list(&mut self) -> Result<Vec<SavedDie>> {
        self.read(|db| db.ids()?.into_iter().map(|id| db.die(id)).collect())
    }

    pub fn find(&mut self, name: &DieName) -> Result<Option<SavedDie>> {
        self.read(|db| db.id(name)?.map(|id| db.die(id)).transpose())
    }

    pub fn get(&mut self, name: &DieName) -> Result<SavedDie> {
        self.read(|db| db.die(db.existing_id(name)?))
    }

    pub fn record(&mut self, name: &DieName) -> Result<Throws> {
        self.read(|db| db.record(db.existing_id(name)?))
    }

    /// Adds all of the record or none, and says where its ordered throws went.
    pub fn add(
        &mut self,
        target: Target,
        record: &Throws,
    ) -> Result<(SavedDie, RangeInclusive<Position>)> {
        self.write(|db| {
            let die = db.resolve(target, &record.roll)?;
            let positions = db.append(&die, record)?;
            Ok((db.die(die.id)?, positions))
        })
    }

    /// Like [`Self::add`], but refuses what the die already holds unless `allow_repeat`.
    pub fn import(
        &mut self,
        target: Target,
        record: &Throws,
        allow_repeat: bool,
    ) -> Result<SavedDie> {
        self.write(|db| {
            let die = db.resolve(target, &record.roll)?;
            if !allow_repeat && die.tally.n() > 0 {
                let mut earlier = db.imports(&die)?;
                earlier.push(db.record(die.id)?);
                if earlier.iter().any(|earlier| record.repeats(earlier)) {
                    return Err(StoreError::Repeat(die.name));
                }
            }
            db.append(&die, record)?;
            db.note_import(die.id, record)?;
            db.die(die.id)
        })
    }

    /// Removes one throw if it is still there, and returns the die if that is.
    pub fn take_back(
        &mut self,
        id: DieId,
        position: Position,
    ) -> Result<(Option<SavedDie>, Option<i64>)> {
        self.write(|db| {
            let face = db.remove_throw(id, position)?;
            Ok((db.exists(id)?.then(|| db.die(id)).transpose()?, face))
        })
    }

    pub fn rename(&mut self, old: &DieName, new: &DieName) -> Result<()> {
        self.write(|db| {
            let id = db.existing_id(old)?;
            match db.id(new)? {
                Some(other) if other != id => Err(StoreError::NameTaken(new.clone())),
                _ => db.rename(id, new),
            }
        })
    }

    pub fn delete(&mut self, name: &DieName) -> Result<()> {
        self.write(|db| db.delete(db.existing_id(name)?))
    }

    fn read<T>(&mut self, work: impl FnOnce(Queries) -> Result<T>) -> Result<T> {
        self.transact(TransactionBehavior::Deferred, work)
    }

    /// Takes the write lock first, so that what `work` reads still holds when it writes.
    fn write<T>(&mut self, work: impl FnOnce(Queries) -> Result<T>) -> Result<T> {
        self.transact(TransactionBehavior::Immediate, work)
    }

    fn transact<T>(
        &mut self,
        behavior: TransactionBehavior,
        work: impl FnOnce(Queries) -> Result<T>,
    ) -> Result<T> {
        let transaction = self.0.transaction_with_behavior(behavior)?;
        let result = work(Queries(&transaction))?;
        transaction.commit()?;
        Ok(result)
    }
}
