//! Finds, opens, checks and copies the database file.

use std::fs::{DirBuilder, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, thread};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};
use tempfile::NamedTempFile;

use super::error::{Result, StoreError, Trouble};

/// Where saved dice live, unless this user has no home folder.
pub fn default_path() -> Option<PathBuf> {
    let folder = match env::var_os("DICELAB_DATA_DIR") {
        Some(chosen) if !chosen.is_empty() => PathBuf::from(chosen),
        _ => choose_native_strategy().ok()?.data_dir().join("dicelab"),
    };
    Some(folder.join("dice.db"))
}

/// Makes the folder and any that it lies in, for this user alone and for good.
pub fn create_folder(folder: &Path) -> io::Result<()> {
    let folder = std::path::absolute(folder)?;
    let missing = Vec::from_iter(folder.ancestors().take_while(|path| !path.exists()));
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(&folder)?;
    missing.into_iter().for_each(sync_folder_of);
    Ok(())
}

fn sync_folder_of(path: &Path) {
    // Not every system can sync a folder.
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        let _ = folder.sync_all();
    }
}

/// Opens the database, or creates an empty one.
pub fn connect(path: &Path) -> Result<Connection> {
    // Absolute, so that SQLite cannot take it for a URI.
    let opened = Connection::open(std::path::absolute(path)?);
    // SQLite says only that it is unable to.
    let mut connection = opened.map_err(|error| {
        match File::open(path).and_then(|mut file| file.read(&mut [0])) {
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => {
                Trouble::Unreadable(cause.to_string()).into()
            }
            _ => StoreError::from(error),
        }
    })?;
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
    passes(connection, "PRAGMA integrity_check(1)")
}

/// Holds the names of the dice against their index, by which they are found.
pub fn check_names(connection: &Connection) -> Result<()> {
    passes(connection, "PRAGMA integrity_check(dice)")
}

fn passes(connection: &Connection, check: &str) -> Result<()> {
    let finding: String = connection.query_row(check, [], |row| row.get(0))?;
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
/// Only its owner can read it.
pub struct PartialCopy(NamedTempFile);

impl PartialCopy {
    /// Writes it in the folder of `path`.
    pub fn write(from: &Connection, path: &Path) -> Result<Self> {
        let path = std::path::absolute(path)?;
        let draft = Self(NamedTempFile::with_suffix_in(
            ".partial",
            path.parent().unwrap_or(&path),
        )?);
        let mut to = connect(draft.0.path())?;
        to.pragma_update(None, "journal_mode", "OFF")?;
        copy(from, &mut to)?;
        Ok(draft)
    }

    pub fn equals(&self, other: &Path) -> io::Result<bool> {
        Ok(std::fs::read(&self.0)? == std::fs::read(other)?)
    }

    /// Fails rather than replace a file.
    pub fn keep_as(self, path: &Path) -> io::Result<()> {
        self.0.persist_noclobber(path)?;
        sync_folder_of(&std::path::absolute(path)?);
        Ok(())
    }
}
