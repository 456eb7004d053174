//! The SQL behind the store. Each runs inside its caller's transaction.

use std::ops::RangeInclusive;

use rusqlite::{Connection, OptionalExtension, Params, Row};

use super::{DieId, Position, Result, SavedDie, StoreError, Target};
use crate::rolling::sides::Sides;
use crate::saved::name::DieName;
use crate::stats::tally::Tally;
use crate::text::count::ThrowCount;
use crate::thrown::roll::{Throw, ThrownRoll};
use crate::thrown::throws::Throws;

/// More than a wide screen has room for.
const RECENT: i64 = 200;

#[derive(Clone, Copy)]
pub struct Queries<'a>(pub &'a Connection);

impl Queries<'_> {
    pub fn ids(self) -> Result<Vec<DieId>> {
        self.rows(
            "SELECT id FROM dice ORDER BY name COLLATE NOCASE, id",
            [],
            |row| Ok(DieId(row.get(0)?)),
        )
    }

    pub fn id(self, name: &DieName) -> Result<Option<DieId>> {
        let id = self.0.query_row(
            "SELECT id FROM dice WHERE name = ?",
            [name.as_str()],
            |row| row.get(0),
        );
        Ok(id.optional()?.map(DieId))
    }

    pub fn existing_id(self, name: &DieName) -> Result<DieId> {
        self.id(name)?
            .ok_or_else(|| StoreError::NoSuchDie(name.clone()))
    }

    pub fn exists(self, id: DieId) -> Result<bool> {
        Ok(self
            .0
            .prepare("SELECT 1 FROM dice WHERE id = ?")?
            .exists([id.0])?)
    }

    pub fn die(self, id: DieId) -> Result<SavedDie> {
        let (name, sides): (String, u32) =
            self.0
                .query_row("SELECT name, sides FROM dice WHERE id = ?", [id.0], |row| {
                    row.try_into()
                })?;
        let name = name
            .parse()
            .map_err(|_| StoreError::damaged("a die has an impossible name"))?;
        let sides = Sides::STANDARD
            .into_iter()
            .find(|standard| standard.get() == sides);
        let roll = ThrownRoll::from(
            sides.ok_or_else(|| StoreError::damaged("a die has impossible sides"))?,
        );
        let counts = self.rows(
            "SELECT face, count FROM counts WHERE die = ?",
            [id.0],
            |row| Ok((face(&roll, row.get(0)?)?, row.get::<_, u32>(1)?)),
        )?;
        let mut tally = roll.empty_tally();
        for (face, count) in counts {
            tally.add(roll.total(face), count.into());
        }
        let last = "SELECT position, face FROM throws WHERE die = ? ORDER BY position DESC LIMIT ?";
        let mut recent = self.rows(last, [id.0, RECENT], |row| {
            Ok((row.get(0)?, face(&roll, row.get(1)?)?))
        })?;
        recent.reverse();
        Ok(SavedDie {
            id,
            name,
            roll,
            tally,
            recent,
        })
    }

    pub fn record(self, id: DieId) -> Result<Throws> {
        let SavedDie { roll, tally, .. } = self.die(id)?;
        let all = "SELECT face FROM throws WHERE die = ? ORDER BY position";
        Ok(Throws::within(
            &tally,
            &roll,
            self.rows(all, [id.0], |row| face(&roll, row.get(0)?))?,
        ))
    }

    pub fn resolve(self, target: Target, roll: &ThrownRoll) -> Result<SavedDie> {
        let id = match (target.id, target.name) {
            (Some(id), _) if self.exists(id)? => id,
            (_, Some(name)) => self
                .id(name)?
                .map_or_else(|| self.create(name.as_str(), roll), Ok)?,
            (_, None) => self.create(&self.unused_name(roll)?, roll)?,
        };
        match self.die(id)? {
            die if die.roll == *roll => Ok(die),
            die => Err(StoreError::OtherSides {
                name: die.name,
                saved: die.roll,
                given: roll.clone(),
            }),
        }
    }

    fn create(self, name: &str, roll: &ThrownRoll) -> Result<DieId> {
        self.0.execute(
            "INSERT INTO dice (name, sides) VALUES (?, ?)",
            (name, roll.sides()),
        )?;
        Ok(DieId(self.0.last_insert_rowid()))
    }

    /// `d6-1`, `d6-2` and so on.
    fn unused_name(self, roll: &ThrownRoll) -> Result<String> {
        let mut taken = self.0.prepare("SELECT 1 FROM dice WHERE name = ?")?;
        let mut number = 1;
        while taken.exists([format!("{roll}-{number}")])? {
            number += 1;
        }
        Ok(format!("{roll}-{number}"))
    }

    pub fn append(self, die: &SavedDie, record: &Throws) -> Result<RangeInclusive<Position>> {
        let (id, added) = (die.id.0, record.tally());
        if die.tally.n() + added.n() > ThrowCount::MAX {
            return Err(StoreError::Full);
        }
        let ordered = record.ordered.len() as i64;
        let reserve = "UPDATE dice SET last_position = last_position + ? WHERE id = ? RETURNING last_position";
        let last: Position = self.0.query_row(reserve, [ordered, id], |row| row.get(0))?;
        let positions = last - ordered + 1..=last;
        let mut insert = self.0.prepare("INSERT INTO throws VALUES (?, ?, ?)")?;
        for (position, face) in positions.clone().zip(record.ordered_totals()) {
            insert.execute((id, position, face))?;
        }
        for (face, count) in added.iter().filter(|&(_, count)| count > 0) {
            self.change_count(die.id, face, count as i64)?;
        }
        Ok(positions)
    }

    pub fn remove_throw(self, id: DieId, position: Position) -> Result<Option<i64>> {
        let remove = "DELETE FROM throws WHERE die = ? AND position = ? RETURNING face";
        let face: Option<i64> = self
            .0
            .query_row(remove, [id.0, position], |row| row.get(0))
            .optional()?;
        face.map(|face| self.change_count(id, face, -1))
            .transpose()?;
        Ok(face)
    }

    fn change_count(self, id: DieId, face: i64, change: i64) -> Result<()> {
        let upsert =
            "INSERT INTO counts VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET count = count + ?3";
        self.execute(upsert, (id.0, face, change))
    }

    pub fn imports(self, die: &SavedDie) -> Result<Vec<Throws>> {
        self.rows(
            "SELECT ordered, unordered FROM imports WHERE die = ?",
            [die.id.0],
            |row| {
                let ordered = row
                    .get::<_, Vec<u8>>(0)?
                    .into_iter()
                    .map(|number| face(&die.roll, number));
                let counts = serde_json::from_str::<Vec<u64>>(&row.get::<_, String>(1)?).ok();
                let counts = counts.filter(|counts| counts.len() == die.tally.totals().count());
                let counts =
                    counts.ok_or_else(|| StoreError::damaged("an import has impossible counts"))?;
                Ok(Throws {
                    roll: die.roll.clone(),
                    ordered: ordered.collect::<Result<_>>()?,
                    unordered: Tally::of_counts(die.roll.totals(), counts),
                })
            },
        )
    }

    pub fn note_import(self, id: DieId, record: &Throws) -> Result<()> {
        let counts: serde_json::Value = record.unordered.iter().map(|(_, count)| count).collect();
        self.execute(
            "INSERT INTO imports VALUES (?, ?, ?)",
            (
                id.0,
                Vec::from_iter(record.ordered_totals().map(|total| total as u8)),
                counts.to_string(),
            ),
        )
    }

    pub fn rename(self, id: DieId, name: &DieName) -> Result<()> {
        self.execute(
            "UPDATE dice SET name = ? WHERE id = ?",
            (name.as_str(), id.0),
        )
    }

    pub fn delete(self, id: DieId) -> Result<()> {
        self.execute("DELETE FROM dice WHERE id = ?", [id.0])
    }

    fn execute(self, sql: &str, params: impl Params) -> Result<()> {
        self.0.execute(sql, params)?;
        Ok(())
    }

    fn rows<T>(
        self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.0.prepare(sql)?.query_and_then(params, read)?.collect()
    }
}

fn face(roll: &ThrownRoll, number: u8) -> Result<Throw> {
    roll.throw_of(number.into())
        .ok_or_else(|| StoreError::damaged("a throw is not on its die"))
}
