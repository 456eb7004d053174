//! Brings a database to the present format, and never writes to one that it does not understand.

use std::path::Path;

use rusqlite::{Connection, TransactionBehavior};

use super::error::{Result, StoreError, Trouble};
use super::file::{self, PartialCopy};
use super::format_1;
use super::tables::Tables;
use crate::saved::die::SavedDie;

const PRESENT: i64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A file that nothing has been saved in.
    Blank,
    First,
    Present,
}

pub fn of(connection: &Connection) -> Result<Format> {
    // One statement, since another copy may be creating the tables.
    let question = "SELECT user_version, EXISTS (SELECT 1 FROM sqlite_schema) \
        FROM pragma_user_version";
    let (version, has_tables): (i64, bool) =
        connection.query_row(question, [], |row| row.try_into())?;
    match version {
        0 if !has_tables => Ok(Format::Blank),
        ..=0 => Err(StoreError::damaged("it is another program's database")),
        1 => Ok(Format::First),
        PRESENT => Ok(Format::Present),
        newer => Err(Trouble::Newer(newer).into()),
    }
}

/// Upgrades the file in one transaction, after keeping a copy of an old one beside it.
pub fn upgrade(connection: &mut Connection, path: &Path) -> Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    match of(&transaction)? {
        // Another copy got here first.
        Format::Present => Ok(()),
        Format::Blank => {
            create(&transaction, &[])?;
            Ok(transaction.commit()?)
        }
        Format::First => {
            file::check(&transaction)?;
            let dice = format_1::dice(Tables(&transaction))?;
            keep_copy(path)?;
            transaction.execute_batch(format_1::DROP_TABLES)?;
            create(&transaction, &dice)?;
            transaction.commit()?;
            // Only gives back the room that the old tables took.
            let _ = connection.execute_batch("VACUUM");
            Ok(())
        }
    }
}

/// A database to read in the present format, with the file left as it is.
pub fn without_upgrade(mut connection: Connection) -> Result<Connection> {
    let transaction = connection.transaction()?;
    let format = of(&transaction)?;
    match format {
        Format::Blank => in_memory(&[]),
        Format::First => {
            file::check(&transaction)?;
            in_memory(&format_1::dice(Tables(&transaction))?)
        }
        Format::Present => {
            drop(transaction);
            Ok(connection)
        }
    }
}

pub fn in_memory(dice: &[SavedDie]) -> Result<Connection> {
    let memory = Connection::open_in_memory()?;
    create(&memory, dice)?;
    Ok(memory)
}

fn create(connection: &Connection, dice: &[SavedDie]) -> Result<()> {
    connection.execute_batch(include_str!("format_2.sql"))?;
    for die in dice {
        Tables(connection).write_die(die, &[])?;
    }
    Ok(connection.pragma_update(None, "user_version", PRESENT)?)
}

/// Keeps `dice.format-1.db` or, rather than replace a different one, `dice.format-1.2.db` and so on.
fn keep_copy(path: &Path) -> Result<()> {
    // Through SQLite: closing the file by any other means would release the caller's lock.
    let draft = PartialCopy::write(&file::connect(path)?, path)?;
    let mut copy = path.with_extension("format-1.db");
    let mut number = 1;
    while copy.try_exists()? {
        if draft.equals(&copy)? {
            return Ok(());
        }
        number += 1;
        copy = path.with_extension(format!("format-1.{number}.db"));
    }
    Ok(draft.keep_as(&copy)?)
}
