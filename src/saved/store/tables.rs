//! The SQL behind the store. Each query runs inside its caller's transaction.

use jiff::Timestamp;
use rusqlite::{Connection, Params, Row};

use super::encoding;
use super::error::Result;
use crate::saved::batch::{Batch, BatchId};
use crate::saved::die::{DieId, DieSummary, SavedDie, Target};
use crate::saved::name::DieName;
use crate::thrown::ThrownRoll;

#[derive(Clone, Copy)]
pub struct Tables<'a>(pub &'a Connection);

impl Tables<'_> {
    pub fn list(self) -> Result<Vec<DieSummary>> {
        let dice = "SELECT id, name, roll FROM dice ORDER BY name COLLATE NOCASE, name";
        self.rows(dice, [], |row| {
            let roll = encoding::roll(&row.get::<_, String>(2)?)?;
            let mut die = DieSummary {
                id: DieId(row.get(0)?),
                name: encoding::name(row.get(1)?)?,
                tally: roll.empty_tally(),
                roll,
                last_thrown: None,
            };
            let batches = "SELECT counts, last_at FROM batches WHERE die = ?";
            self.rows(batches, [die.id.0], |row| {
                die.tally.merge(&encoding::tally(&die.roll, row.get(0)?)?);
                die.last_thrown = die.last_thrown.max(encoding::time(row.get(1)?));
                Ok(())
            })?;
            Ok(die)
        })
    }

    pub fn id(self, name: &DieName) -> Result<Option<DieId>> {
        let id = "SELECT id FROM dice WHERE name = ?";
        self.row(id, [name.as_str()], |row| Ok(DieId(row.get(0)?)))
    }

    pub fn named_die(self, name: &DieName) -> Result<Option<SavedDie>> {
        match self.id(name)? {
            Some(id) => self.die(id, encoding::roll),
            None => Ok(None),
        }
    }

    /// The die that the target means, if it has been saved. Its roll may not be the target's.
    pub fn target_die(self, target: &Target) -> Result<Option<SavedDie>> {
        // Working out a roll's odds can take longer than all the rest.
        let known_or_new = |notation: &str| {
            if notation == target.roll.to_string() {
                Ok(target.roll.clone())
            } else {
                encoding::roll(notation)
            }
        };
        match (self.die(target.id, known_or_new)?, &target.name) {
            (None, Some(name)) if target.joins => self.named_die(name),
            (die, _) => Ok(die),
        }
    }

    pub fn unused_name(self, roll: &ThrownRoll) -> Result<DieName> {
        let mut number = 1;
        while self.id(&DieName::automatic(roll, number))?.is_some() {
            number += 1;
        }
        Ok(DieName::automatic(roll, number))
    }

    fn die(
        self,
        id: DieId,
        parse_roll: impl Fn(&str) -> Result<ThrownRoll>,
    ) -> Result<Option<SavedDie>> {
        let die = "SELECT name, naming, roll FROM dice WHERE id = ?";
        self.row(die, [id.0], |row| {
            let roll = parse_roll(&row.get::<_, String>(2)?)?;
            Ok(SavedDie {
                id,
                name: encoding::name(row.get(0)?)?,
                naming: encoding::naming(row.get(1)?),
                batches: self.batches(id, &roll)?,
                roll,
            })
        })
    }

    fn batches(self, die: DieId, roll: &ThrownRoll) -> Result<Vec<Batch>> {
        let batches = "SELECT id, number, source, file, first_at, last_at, counts, ordered \
            FROM batches WHERE die = ? ORDER BY number";
        let originals = "SELECT counts, ordered FROM originals WHERE batch = ? ORDER BY rowid";
        self.rows(batches, [die.0], |row| {
            let id = BatchId(row.get(0)?);
            Ok(Batch {
                id,
                number: row.get(1)?,
                source: encoding::source(row.get(2)?, row.get(3)?)?,
                first_at: encoding::time(row.get(4)?),
                last_at: encoding::time(row.get(5)?),
                throws: encoding::throws(roll, row.get(6)?, row.get(7)?)?,
                originals: self.rows(originals, [id.0], |row| {
                    encoding::throws(roll, row.get(0)?, row.get(1)?)
                })?,
            })
        })
    }

    /// Writes the die, and those of its batches that differ from the `stored` ones.
    pub fn write_die(self, die: &SavedDie, stored: &[Batch]) -> Result<()> {
        self.execute(
            "INSERT INTO dice VALUES (?1, ?2, ?3, ?4) \
                ON CONFLICT (id) DO UPDATE SET name = ?2, naming = ?3",
            (
                die.id.0,
                die.name.as_str(),
                encoding::naming_column(die.naming),
                die.roll.to_string(),
            ),
        )?;
        for outdated in missing_from(&die.batches, stored) {
            self.execute("DELETE FROM batches WHERE id = ?", [outdated.id.0])?;
        }
        missing_from(stored, &die.batches).try_for_each(|batch| self.insert_batch(die.id, batch))
    }

    fn insert_batch(self, die: DieId, batch: &Batch) -> Result<()> {
        self.execute(
            "INSERT INTO batches VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                batch.id.0,
                die.0,
                batch.number,
                batch.source.name(),
                batch.first_at.map(Timestamp::as_second),
                batch.last_at.map(Timestamp::as_second),
                batch.source.file(),
                encoding::counts_column(&batch.throws),
                encoding::ordered_column(&batch.throws),
            ),
        )?;
        batch.originals.iter().try_for_each(|original| {
            let counts = encoding::counts_column(original);
            let row = (batch.id.0, counts, encoding::ordered_column(original));
            self.execute("INSERT INTO originals VALUES (?, ?, ?)", row)
        })
    }

    pub fn delete(self, id: DieId) -> Result<()> {
        self.execute("DELETE FROM dice WHERE id = ?", [id.0])
    }

    /// How many of this writer's edits have been saved.
    pub fn receipt(self, writer: i64) -> Result<u32> {
        let receipt = "SELECT changes FROM receipts WHERE writer = ?";
        let edits = self.row(receipt, [writer], |row| Ok(row.get(0)?))?;
        Ok(edits.unwrap_or(0))
    }

    pub fn write_receipt(self, writer: i64, edits: u32) -> Result<()> {
        self.execute("REPLACE INTO receipts VALUES (?, ?)", (writer, edits))
    }

    pub fn setting(self, name: &str) -> Result<Option<bool>> {
        let setting = "SELECT value FROM settings WHERE name = ?";
        self.row(setting, [name], |row| Ok(row.get(0)?))
    }

    pub fn write_setting(self, name: &str, value: bool) -> Result<()> {
        self.execute("REPLACE INTO settings VALUES (?, ?)", (name, value))
    }

    fn execute(self, sql: &str, params: impl Params) -> Result<()> {
        self.0.prepare_cached(sql)?.execute(params)?;
        Ok(())
    }

    fn row<T>(
        self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.rows(sql, params, read)?.pop())
    }

    pub fn rows<T>(
        self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut statement = self.0.prepare_cached(sql)?;
        statement.query_and_then(params, read)?.collect()
    }
}

/// Those of `batches` that `others` does not hold just as they are. Both are in order.
fn missing_from<'a>(others: &'a [Batch], batches: &'a [Batch]) -> impl Iterator<Item = &'a Batch> {
    batches.iter().filter(|&batch| {
        let index = others.binary_search_by_key(&batch.number, |other| other.number);
        !index.is_ok_and(|index| others[index] == *batch)
    })
}
