//! Finds and opens the database, and never writes to one that it does not understand.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, thread};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use rusqlite::{Connection, TransactionBehavior};

use super::StoreError;
use crate::text::printable;

const SCHEMA_VERSION: i64 = 1;

/// Where saved dice live, unless this user has no home folder.
pub fn default_path() -> Option<PathBuf> {
    let chosen = env::var_os("DICELAB_DATA_DIR")
        .filter(|folder| !folder.is_empty())
        .map(PathBuf::from);
    let folder =
        chosen.or_else(|| Some(choose_native_strategy().ok()?.data_dir().join("dicelab")))?;
    Some(folder.join("dice.db"))
}

/// Whether nothing has been saved at this path yet.
pub fn is_missing(path: Option<&Path>) -> bool {
    path.is_some_and(|path| matches!(path.try_exists(), Ok(false)))
}

/// The end of a message about the store, which says where to look.
pub fn whereabouts(path: Option<&Path>) -> String {
    path.map(|path| format!("; see {}", printable(&path.to_string_lossy())))
        .unwrap_or_default()
}

pub(super) fn open(path: Option<&Path>) -> Result<Connection, StoreError> {
    let path =
        path.ok_or_else(|| StoreError::Unusable("has no folder; set DICELAB_DATA_DIR".to_owned()))?;
    // Absolute, so that SQLite cannot take it for a URI.
    let path = std::path::absolute(path)?;
    path.parent().map(fs::create_dir_all).transpose()?;
    prepare(Connection::open(path)?)
}

pub(super) fn prepare(mut connection: Connection) -> Result<Connection, StoreError> {
    connection.busy_handler(Some(wait_for_lock))?;
    connection.pragma_update(None, "foreign_keys", true)?;
    if version(&connection)? == 0 {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        // Another copy may have got here first.
        if version(&transaction)? == 0 {
            if transaction
                .prepare("SELECT 1 FROM sqlite_schema")?
                .exists([])?
            {
                return Err(StoreError::damaged("it is another program's database"));
            }
            transaction.execute_batch(include_str!("schema.sql"))?;
            transaction.pragma_update(None, "user_version", SCHEMA_VERSION)?;
        }
        transaction.commit()?;
    }
    match connection
        .query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))?
        .as_str()
    {
        "ok" => Ok(connection),
        _ => Err(StoreError::damaged("it fails SQLite's integrity check")),
    }
}

fn version(connection: &Connection) -> Result<i64, StoreError> {
    match connection.pragma_query_value(None, "user_version", |row| row.get(0))? {
        version @ 0..=SCHEMA_VERSION => Ok(version),
        version => Err(StoreError::Unusable(format!(
            "is from a newer version of dicelab (format {version})"
        ))),
    }
}

/// Retries for about ten seconds, and often: SQLite's own back-off would starve
/// behind a copy that writes without a break.
fn wait_for_lock(attempts: i32) -> bool {
    thread::sleep(Duration::from_micros(400));
    attempts < 20_000
}
