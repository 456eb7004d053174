//! Reads format 1 of the store, which knew standard dice only and no batches.
//!
//! | Table | Held |
//! |---|---|
//! | `dice` | `id`, `name` and `sides` |
//! | `throws` | a row for each ordered throw: `die`, `position` and `face` |
//! | `counts` | all throws, ordered or not: `die`, `face` and `count` |
//! | `imports` | each import's `ordered` faces as bytes, and its `unordered` counts as JSON |

use super::encoding;
use super::error::{Result, StoreError};
use super::tables::Tables;
use crate::rolling::Sides;
use crate::saved::batch::{Batch, BatchId, Source};
use crate::saved::die::{DieId, Naming, SavedDie};
use crate::saved::name::DieName;
use crate::thrown::{Throw, ThrownRoll, Throws};

pub const DROP_TABLES: &str =
    "DROP TABLE imports; DROP TABLE counts; DROP TABLE throws; DROP TABLE dice;";

/// Every die, with its throws as one batch.
pub fn dice(tables: Tables) -> Result<Vec<SavedDie>> {
    tables.rows("SELECT id, name, sides FROM dice", [], |row| {
        let id: i64 = row.get(0)?;
        let name = encoding::name(row.get(1)?)?;
        let roll = roll(row.get(2)?)?;
        let batch = Batch {
            id: BatchId(id),
            number: 1,
            source: Source::Earlier,
            first_at: None,
            last_at: None,
            throws: throws(tables, id, &roll)?,
            originals: imports(tables, id, &roll)?,
        };
        Ok(SavedDie {
            id: DieId(id),
            naming: naming(&name, &roll),
            name,
            roll,
            batches: Vec::from_iter((batch.throws.n() > 0).then_some(batch)),
        })
    })
}

fn throws(tables: Tables, die: i64, roll: &ThrownRoll) -> Result<Throws> {
    let mut tally = roll.empty_tally();
    let counts = "SELECT face, count FROM counts WHERE die = ?";
    tables.rows(counts, [die], |row| {
        let count: u32 = row.get(1)?;
        tally.add(roll.total(throw(roll, row.get(0)?)?), count.into());
        Ok(())
    })?;
    let faces = "SELECT face FROM throws WHERE die = ? ORDER BY position";
    let ordered = tables.rows(faces, [die], |row| throw(roll, row.get(0)?))?;
    Ok(Throws::within(&tally, roll, ordered))
}

fn imports(tables: Tables, die: i64, roll: &ThrownRoll) -> Result<Vec<Throws>> {
    let imports = "SELECT ordered, unordered FROM imports WHERE die = ?";
    tables.rows(imports, [die], |row| {
        let faces: Vec<u8> = row.get(0)?;
        let ordered = faces.into_iter().map(|face| throw(roll, face));
        Ok(Throws {
            roll: roll.clone(),
            ordered: ordered.collect::<Result<_>>()?,
            unordered: encoding::tally(roll, row.get(1)?)?,
        })
    })
}

fn roll(sides: u32) -> Result<ThrownRoll> {
    let mut standard = Sides::STANDARD.into_iter();
    match standard.find(|standard| standard.get() == sides) {
        Some(sides) => Ok(sides.into()),
        None => Err(StoreError::damaged("a die has impossible sides")),
    }
}

fn throw(roll: &ThrownRoll, face: u8) -> Result<Throw> {
    roll.throw_of(face.into())
        .ok_or_else(|| StoreError::damaged("a throw is not on its die"))
}

/// Format 1 did not say who named a die, so this goes by the name's looks.
fn naming(name: &DieName, roll: &ThrownRoll) -> Naming {
    let number = name.as_str().rsplit('-').next().map(str::parse);
    match number {
        Some(Ok(number)) if *name == DieName::automatic(roll, number) => Naming::Automatic,
        _ => Naming::Chosen,
    }
}
