//! What can go wrong with saved dice.

use std::io;

use thiserror::Error;

use crate::saved::name::DieName;
use crate::text::count::ThrowCount;
use crate::text::{grouped, printable};
use crate::thrown::roll::ThrownRoll;

#[derive(Debug, Error)]
pub enum StoreError {
    /// The store itself is at fault; every other case is a request that it turned down.
    #[error("the store of saved dice {0}")]
    Unusable(String),
    #[error("there is no saved die named \"{0}\"")]
    NoSuchDie(DieName),
    #[error("there is already a saved die named \"{0}\"")]
    NameTaken(DieName),
    #[error("\"{name}\" is a {saved}, not a {given}")]
    OtherSides {
        name: DieName,
        saved: ThrownRoll,
        given: ThrownRoll,
    },
    #[error(
        "the limit is {} throws for one die; nothing was added",
        grouped(ThrowCount::MAX)
    )]
    Full,
    #[error(
        "\"{0}\" already holds these throws, or the first of them; importing them twice would fake evidence"
    )]
    Repeat(DieName),
}

impl StoreError {
    pub(super) fn damaged(sign: &str) -> Self {
        Self::Unusable(format!("is damaged ({})", printable(sign)))
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::ErrorCode::{DatabaseBusy, DatabaseCorrupt, NotADatabase};
        match error.sqlite_error_code() {
            Some(DatabaseCorrupt | NotADatabase) | None => Self::damaged(&error.to_string()),
            Some(DatabaseBusy) => Self::Unusable("is locked by another program".to_owned()),
            Some(_) => Self::Unusable(format!(
                "cannot be written ({})",
                printable(&error.to_string())
            )),
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        Self::Unusable(format!("cannot be written ({error})"))
    }
}
