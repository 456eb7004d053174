//! Finds, opens, checks and copies the database file.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, thread};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};

use super::error::{Result, StoreError, Trouble};

/// Where saved dice live, unless this user has no home folder.
pub fn default_path() -> Option<PathBuf> {
    let folder = match env::var_os("DICELAB_DATA_DIR") {
        Some(chosen) if !chosen.is_empty() => PathBuf::from(chosen),
        _ => choose_native_strategy().ok()?.data_dir().join("dicelab"),
    };
    Some(folder.join("dice.db"))
}

/// Opens the database, or creates an empty one.
pub fn connect(path: &Path) -> Result<Connection> {
    // Absolute, so that SQLite cannot take it for a URI.
    let mut connection = Connection::open(std::path::absolute(path)?)?;
    connection.busy_handler(Some(wait_for_lock))?;
    connection.pragma_update(None, "foreign_keys", true)?;
    // A commit is the removal of the journal, which only this level syncs.
    connection.pragma_update(None, "synchronous", "EXTRA")?;
    // On macOS, an ordinary sync stops at the drive's cache.
    connection.pragma_update(None, "fullfsync", true)?;
    Ok(connection)
}

/// Retries for about 50 ms, and often: SQLite's own back-off would starve behind a copy that
/// writes without a break.
fn wait_for_lock(attempts: i32) -> bool {
    thread::sleep(Duration::from_micros(400));
    attempts < 100
}

/// Reads through the whole file.
pub fn check(connection: &Connection) -> Result<()> {
    let finding: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if finding == "ok" {
        Ok(())
    } else {
        Err(StoreError::damaged("it fails SQLite's integrity check"))
    }
}

/// Copies a database as it is between two transactions.
fn copy(from: &Connection, to: &mut Connection) -> Result<()> {
    const ALL_PAGES: i32 = -1;
    match Backup::new(from, to)?.step(ALL_PAGES)? {
        StepResult::Done => Ok(()),
        _ => Err(Trouble::Locked.into()),
    }
}

/// A copy of a database under a passing name, so that half a copy is never taken for a whole one.
pub struct Draft(PathBuf);

impl Draft {
    /// Replaces whatever an interrupted draft left at `path`.
    pub fn write(from: &Connection, path: PathBuf) -> Result<Self> {
        File::create(&path)?;
        let draft = Self(path);
        let mut to = connect(&draft.0)?;
        to.pragma_update(None, "journal_mode", "OFF")?;
        copy(from, &mut to)?;
        Ok(draft)
    }

    pub fn equals(&self, other: &Path) -> Result<bool> {
        Ok(fs::read(&self.0)? == fs::read(other)?)
    }

    pub fn keep_as(self, path: &Path) -> Result<()> {
        fs::rename(&self.0, path)?;
        // Not every system can sync a folder.
        if let Some(Ok(folder)) = std::path::absolute(path)?.parent().map(File::open) {
            let _ = folder.sync_all();
        }
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}
