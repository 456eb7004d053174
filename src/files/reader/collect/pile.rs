//! The throws of one die, as they are being collected.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::count_rows::CountRows;
use crate::files::reader::cell::{self, Values};
use crate::files::reader::error::ReadError;
use crate::files::reader::options::{Form, Remedy};
use crate::text::number::count_within;
use crate::text::{grouped, listed, quoted};
use crate::thrown::neighbour::with_article;
use crate::thrown::roll::{Throw, ThrownRoll};
use crate::thrown::throws::Throws;
use crate::thrown::values::bare;

const LARGEST_TALLY: u64 = 1_000_000_000;
/// Beyond this many, numbers outside the roll are counted with the highest of them.
const MOST_DIFFERENT_OUTSIDE: usize = 1_000;
/// One number in this many may be outside the roll and still pass for a slip.
const SLIPS: u64 = 20;

/// What happens to a cell that is no throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Invalid {
    Refuse,
    Skip,
}

pub struct Pile {
    pub name: Option<String>,
    pub throws: Throws,
    pub skipped: u64,
    /// The skipped numbers, each with the throws that it stood for.
    outside: BTreeMap<i64, u64>,
    invalid: Invalid,
    /// How many counts a tally without faces has given.
    pub bare_counts: usize,
    pub rows: CountRows,
    /// The faces that a tally has listed, each with its column.
    listed: Vec<(usize, Throw)>,
    /// The sum of a tally's counts, skipped or not.
    sum: u64,
    /// Each count that belongs to no face, with its line.
    totals: Vec<(u64, u64)>,
}

impl Pile {
    pub fn new(name: Option<String>, roll: &ThrownRoll, invalid: Invalid) -> Self {
        Self {
            name,
            throws: Throws::in_order(roll, Vec::new()),
            skipped: 0,
            outside: BTreeMap::new(),
            invalid,
            bare_counts: 0,
            rows: CountRows::default(),
            listed: Vec::new(),
            sum: 0,
            totals: Vec::new(),
        }
    }

    pub fn throw(&mut self, line: u64, value: &str) -> Result<(), ReadError> {
        if let Some(throw) = self.face(line, value, 1)? {
            self.throws.ordered.push(throw);
        }
        Ok(())
    }

    /// The face in a cell that stands for `times` throws, or `None` if the cell is skipped.
    pub fn face(&mut self, line: u64, value: &str, times: u64) -> Result<Option<Throw>, ReadError> {
        let roll = &self.throws.roll;
        let number = Values(Some(roll)).number(value).ok();
        if let Some(throw) = number.and_then(|number| roll.throw_showing(number)) {
            return Ok(Some(throw));
        }
        if self.invalid == Invalid::Refuse && cell::is_dice(value) {
            let problem = format!(
                "{} names a die among the throws; give each die a file or a column of its own",
                quoted(value)
            );
            return Err(ReadError::on_line(line, problem));
        }
        if self.invalid == Invalid::Refuse {
            let refused = |refusal| ReadError::on_line(line, refusal).or([Remedy::SkipInvalid]);
            return roll.parse_throw(value).map(Some).map_err(refused);
        }
        self.skipped += 1;
        if let Some(number) = number
            && times > 0
        {
            self.note_outside(number, times);
        }
        Ok(None)
    }

    /// A row that should hold a throw, but does not show it.
    pub fn unreadable(&mut self, line: u64, problem: impl Display) -> Result<(), ReadError> {
        if self.invalid == Invalid::Refuse {
            return Err(ReadError::on_line(line, problem).or([Remedy::SkipInvalid]));
        }
        self.skipped += 1;
        Ok(())
    }

    pub fn count(&mut self, face: Throw, count: u64) -> Result<(), ReadError> {
        let Throws {
            roll, unordered, ..
        } = &mut self.throws;
        unordered.add(roll.total(face), count);
        if unordered.n() > LARGEST_TALLY {
            let limit = grouped(LARGEST_TALLY);
            return Err(ReadError::new(format!(
                "the limit is {limit} throws in a tally"
            )));
        }
        Ok(())
    }

    pub fn count_next_face(&mut self, count: u64) -> Result<(), ReadError> {
        let face = self.throws.roll.throws().nth(self.bare_counts);
        self.bare_counts += 1;
        face.map_or(Ok(()), |face| self.count(face, count))
    }

    /// A row of a tally, which lists each face once.
    pub fn tally_row(
        &mut self,
        line: u64,
        column: usize,
        face: &str,
        count: u64,
    ) -> Result<(), ReadError> {
        self.sum += count;
        let Some(face) = self.face(line, face, count)? else {
            return Ok(());
        };
        if self.listed.contains(&(column, face)) {
            let label = self.throws.roll.label(self.throws.roll.total(face));
            let problem = format!("face {label} is listed twice, but a tally has each face once");
            return Err(ReadError::on_line(line, problem));
        }
        self.listed.push((column, face));
        self.count(face, count)
    }

    pub fn claim_total(&mut self, line: u64, total: u64) {
        self.totals.push((line, total));
    }

    /// Checks a tally's totals and, unless the user said that it is one, that no face is missing.
    pub fn check_tally(&self, form: Option<Form>) -> Result<(), ReadError> {
        for &(line, total) in &self.totals {
            check_total(line, total, self.sum)?;
        }
        let roll = &self.throws.roll;
        let is_listed = |face: &Throw| self.listed.iter().any(|(_, listed)| listed == face);
        let unlisted = roll.throws().filter(|face| !is_listed(face));
        let missing: Vec<String> = unlisted.map(|face| roll.label(roll.total(face))).collect();
        if missing.is_empty() || matches!(form, Some(Form::Tally | Form::Columns)) {
            return Ok(());
        }
        let problem = format!(
            "the tally has no count for {}; if these are really throws of {}, a missing count is zero",
            listed(missing, "or"),
            with_article(roll)
        );
        Err(ReadError::new(problem).or([Remedy::As(Form::Tally)]))
    }

    /// How many of the skipped throws were numbers outside the roll.
    pub fn outside(&self) -> u64 {
        self.outside.values().sum()
    }

    /// Whether those are too many to be slips: among the throws, or among a tally's counts.
    pub fn has_many_outside(&self) -> bool {
        let is_many = |outside: u64, inside: u64| SLIPS * outside > outside + inside;
        is_many(self.outside(), self.throws.n())
            || (!self.listed.is_empty()
                && is_many(self.outside.len() as u64, self.listed.len() as u64))
    }

    /// Every number that was met, inside the roll or not, with how often.
    pub fn numbers(&self) -> Vec<(i64, u64)> {
        let mut numbers = self.outside.clone();
        numbers.extend(self.throws.tally().iter().filter(|&(_, count)| count > 0));
        numbers.into_iter().collect()
    }

    fn note_outside(&mut self, number: i128, times: u64) {
        let number = number.clamp(i64::MIN.into(), i64::MAX.into()) as i64;
        let mut times = times;
        if self.outside.len() == MOST_DIFFERENT_OUTSIDE
            && let Some((_, count)) = self.outside.pop_last()
        {
            times += count;
        }
        *self.outside.entry(number).or_default() += times;
    }
}

pub fn check_total(line: u64, total: u64, sum: u64) -> Result<(), ReadError> {
    if total == sum {
        return Ok(());
    }
    let problem = format!(
        "{} has no face and is not the total: the counts add up to {}",
        grouped(total),
        grouped(sum)
    );
    Err(ReadError::on_line(line, problem))
}

/// A bad count is never skipped: its face would seem never to come up.
pub fn parse_count(line: u64, cell: &str) -> Result<u64, ReadError> {
    count_within(bare(cell), 0..=LARGEST_TALLY)
        .map_err(|refusal| ReadError::on_line(line, format!("the count {refusal}")))
}
