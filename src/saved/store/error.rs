//! What can go wrong with saved dice.

use std::io;

use thiserror::Error;

use crate::saved::change::BadChange;
use crate::saved::die::SavedDie;
use crate::saved::name::DieName;
use crate::text::printable;
use crate::thrown::ThrownRoll;

#[derive(Clone, Debug, Error)]
pub enum StoreError {
    /// The store itself is at fault; every other case is a request that it turned down.
    #[error("the store of saved dice {0}")]
    Unusable(#[from] Trouble),
    #[error("there is no saved die named \"{0}\"")]
    NoSuchDie(DieName),
    #[error("there is already a saved die named \"{0}\"")]
    NameTaken(DieName),
    #[error("\"{name}\" is a {saved}, not a {given}")]
    OtherRoll {
        name: DieName,
        saved: ThrownRoll,
        given: ThrownRoll,
    },
    #[error("{}{reason}", die.as_ref().map_or(String::new(), |name| format!("\"{name}\": ")))]
    Refused {
        die: Option<DieName>,
        reason: BadChange,
    },
    #[error("no backup was made: {0}")]
    NoBackup(String),
}

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum Trouble {
    #[error("is locked by another program")]
    Locked,
    #[error("is damaged ({0})")]
    Damaged(String),
    #[error("is from a newer version of dicelab (format {0})")]
    Newer(i64),
    #[error("cannot be read ({0})")]
    Unreadable(String),
    #[error("cannot be written ({0})")]
    Unwritable(String),
    /// A commit failed in such a way that it may be on disk all the same.
    #[error("did not confirm the last write ({0})")]
    Unconfirmed(String),
    #[error("has no folder; set DICELAB_DATA_DIR")]
    NoFolder,
}

impl StoreError {
    pub(super) fn damaged(sign: &str) -> Self {
        Trouble::Damaged(printable(sign)).into()
    }

    pub(super) fn of_commit(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(rusqlite::ErrorCode::SystemIoFailure) => {
                Trouble::Unconfirmed(printable(&error.to_string())).into()
            }
            _ => error.into(),
        }
    }

    pub fn other_roll(saved: SavedDie, given: &ThrownRoll) -> Self {
        Self::OtherRoll {
            name: saved.name,
            saved: saved.roll,
            given: given.clone(),
        }
    }

    pub fn is_locked(&self) -> bool {
        matches!(self, Self::Unusable(Trouble::Locked))
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::ErrorCode::{DatabaseBusy, DatabaseCorrupt, NotADatabase};
        match error.sqlite_error_code() {
            Some(DatabaseCorrupt | NotADatabase) | None => Self::damaged(&error.to_string()),
            Some(DatabaseBusy) => Trouble::Locked.into(),
            Some(_) => Trouble::Unwritable(printable(&error.to_string())).into(),
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        Trouble::Unwritable(error.to_string()).into()
    }
}

pub type Result<T> = std::result::Result<T, StoreError>;
