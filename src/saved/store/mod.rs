//! Saved dice in SQLite. Every call is one transaction, on disk when it returns.

mod encoding;
mod error;
mod file;
mod format;
mod format_1;
mod save;
mod tables;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use rusqlite::{Connection, TransactionBehavior};

use self::error::Result;
pub use self::error::{StoreError, Trouble};
use self::file::PartialCopy;
pub use self::file::{create_folder, default_path};
use self::format::Format;
pub use self::save::Standing;
use self::tables::Tables;
use super::die::{DieSummary, SavedDie, Target};
use super::edit::{self, Edit, Queue};
use super::name::DieName;
use crate::text::printable_path;

const QUICK_ENTRY: &str = "quick entry";

/// The file is opened anew for each call, so one that is mended or restored is simply found so.
#[derive(Clone, Debug)]
pub struct Store {
    path: Option<PathBuf>,
    /// How long a call waits for another program's lock.
    pub patience: Duration,
    /// Whether the whole file was found sound, and nothing has gone wrong since. Clones share it.
    is_checked: Arc<AtomicBool>,
}

impl Store {
    /// Touches nothing. The file is created by the first write.
    pub fn at(path: Option<PathBuf>) -> Self {
        Self {
            path,
            patience: Duration::from_secs(10),
            is_checked: Arc::default(),
        }
    }

    /// The end of a message about the store, which says where to look.
    pub fn whereabouts(&self) -> String {
        match &self.path {
            Some(path) => format!("; see {}", printable_path(path)),
            None => String::new(),
        }
    }

    pub fn list(&mut self) -> Result<Vec<DieSummary>> {
        self.read(|tables| file::check_names(tables.0).and_then(|()| tables.list()))
    }

    pub fn find(&mut self, name: &DieName) -> Result<Option<SavedDie>> {
        Ok(self.find_each(std::slice::from_ref(name))?.pop().flatten())
    }

    pub fn find_each(&mut self, names: &[DieName]) -> Result<Vec<Option<SavedDie>>> {
        self.read(|tables| {
            let dice = names.iter().map(|name| tables.named_die(name));
            let dice = dice.collect::<Result<Vec<_>>>()?;
            if dice.iter().any(Option::is_none) {
                file::check_names(tables.0)?;
            }
            Ok(dice)
        })
    }

    pub fn get(&mut self, name: &DieName) -> Result<SavedDie> {
        self.find(name)?
            .ok_or_else(|| StoreError::NoSuchDie(name.clone()))
    }

    /// Makes the edit, or fails at anything that is refused, a name included.
    pub fn commit(&mut self, edit: Edit) -> Result<()> {
        self.write(|tables| {
            let mut standing = save::save(tables, std::slice::from_ref(&edit))?;
            standing.refusals.drain(..).next().map_or(Ok(()), Err)
        })
    }

    /// Makes those of the edits that are new. Returns the writer's receipt with their dice.
    pub fn save(&mut self, queue: &Queue) -> Result<(u32, Standing)> {
        self.write(|tables| {
            let made = save::save(tables, queue.after(tables.receipt(queue.writer)?))?;
            // Edits that were made before, unconfirmed, may have had other dice.
            let mut others = edit::targets(&queue.edits);
            others.retain(|other| made.dice.iter().all(|(target, _)| target.id != other.id));
            let mut standing = save::look(tables, &others)?;
            standing.dice.extend(made.dice);
            standing.refusals.extend(made.refusals);
            let receipt = queue.earlier + queue.edits.len() as u32;
            tables.write_receipt(queue.writer, receipt)?;
            Ok((receipt, standing))
        })
    }

    /// How these dice stand, and how many of a writer's edits that takes in.
    pub fn look(&mut self, writer: i64, dice: &[Target]) -> Result<(u32, Standing)> {
        self.read(|tables| Ok((tables.receipt(writer)?, save::look(tables, dice)?)))
    }

    pub fn find_target(&mut self, target: &Target) -> Result<Option<SavedDie>> {
        self.read(|tables| tables.target_die(target))
    }

    pub fn is_quick_entry_on(&mut self) -> Result<bool> {
        self.read(|tables| Ok(tables.setting(QUICK_ENTRY)?.unwrap_or(false)))
    }

    pub fn set_quick_entry(&mut self, is_on: bool) -> Result<()> {
        self.write(|tables| tables.write_setting(QUICK_ENTRY, is_on))
    }

    /// Copies the store, as it is between two transactions, to a new file. Returns its dice.
    pub fn back_up(&mut self, to: &Path) -> Result<Vec<DieSummary>> {
        let shown = printable_path(to);
        let naming_the_copy = |error| match error {
            StoreError::Unusable(trouble @ Trouble::Unwritable(_)) => {
                StoreError::NoBackup(format!("{shown} {trouble}"))
            }
            other => other,
        };
        let (draft, dice) = self.read(|tables| {
            file::check(tables.0)?;
            let draft = PartialCopy::write(tables.0, to);
            Ok((draft.map_err(naming_the_copy)?, tables.list()?))
        })?;
        draft.keep_as(to).map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => StoreError::NoBackup(format!(
                "there is already a file {shown}; choose another name"
            )),
            _ => naming_the_copy(error.into()),
        })?;
        Ok(dice)
    }

    fn read<T>(&mut self, work: impl Fn(Tables) -> Result<T>) -> Result<T> {
        self.patiently(|store| {
            let mut connection = connect_to_read(store.path()?)?;
            let transaction = connection.transaction()?;
            work(Tables(&transaction))
        })
        .map_err(|error| match error {
            StoreError::Unusable(Trouble::Unwritable(cause)) => Trouble::Unreadable(cause).into(),
            other => other,
        })
    }

    fn write<T>(&mut self, work: impl Fn(Tables) -> Result<T>) -> Result<T> {
        self.patiently(|store| {
            let mut connection = connect_to_write(store.path()?)?;
            // The write lock comes first, so that what `work` reads still holds when it writes.
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            if !store.is_checked.load(Relaxed) {
                file::check(&transaction)?;
                store.is_checked.store(true, Relaxed);
            }
            let result = work(Tables(&transaction))?;
            transaction.commit().map_err(StoreError::of_commit)?;
            Ok(result)
        })
    }

    /// Tries again while the store is locked, which leaves nothing half done.
    fn patiently<T>(&mut self, attempt: impl Fn(&mut Self) -> Result<T>) -> Result<T> {
        let start = Instant::now();
        loop {
            match attempt(self) {
                Err(error) if error.is_locked() && start.elapsed() < self.patience => {}
                Err(StoreError::Unusable(trouble)) if trouble != Trouble::Locked => {
                    self.is_checked.store(false, Relaxed);
                    return Err(trouble.into());
                }
                result => return result,
            }
        }
    }

    fn path(&self) -> Result<&Path> {
        Ok(self.path.as_deref().ok_or(Trouble::NoFolder)?)
    }
}

/// A store that is missing holds no dice, and an old one that cannot be upgraded is still read.
fn connect_to_read(path: &Path) -> Result<Connection> {
    if !path.try_exists()? {
        return format::in_memory(&[]);
    }
    let mut connection = file::connect(path)?;
    match format::of(&connection)? {
        Format::Present => Ok(connection),
        Format::First if format::upgrade(&mut connection, path).is_ok() => Ok(connection),
        Format::First | Format::Blank => format::without_upgrade(connection),
    }
}

fn connect_to_write(path: &Path) -> Result<Connection> {
    if let Some(folder) = path.parent() {
        file::create_folder(folder)?;
    }
    let mut connection = file::connect(path)?;
    if format::of(&connection)? != Format::Present {
        format::upgrade(&mut connection, path)?;
    }
    Ok(connection)
}
