//! The throws of one die, as they are being collected.

use std::collections::BTreeMap;

use crate::files::reader::cells::address::Range;
use crate::files::reader::error::ReadError;
use crate::stats::Tally;
use crate::text::{count_within, grouped};
use crate::thrown::{Throw, ThrownRoll, Throws, bare};

const LARGEST_TALLY: u64 = 1_000_000_000;
const MOST_DIFFERENT_OUTSIDE: usize = 1_000;
const MOST_NAMED_GAPS: usize = 3;
/// A formula shows 0 for a blank cell, and a die hardly shows it so often in a row.
const MANY_ZEROS: u64 = 8;

pub struct Gathered {
    pub name: Option<String>,
    pub throws: Throws,
    /// Where several sheets or files were read, what each gave, with the number of its file.
    pub portions: Vec<(usize, Throws)>,
    /// Cells that may have been meant as throws.
    pub skipped: u64,
    pub skipped_titles: u64,
    /// The skipped numbers, each with the throws that it stood for.
    pub outside: BTreeMap<i64, u64>,
    /// The faces that a tally has listed, each with its column.
    pub listed: Vec<(u32, Throw)>,
    /// How many counts without faces have come.
    pub counts: usize,
    /// The rows without a throw between those with one, and the numbers of the first few.
    pub gaps: u64,
    pub gap_rows: Vec<u32>,
    /// Those since the last throw, which are gaps only if another follows.
    open_gaps: u64,
    pub(super) last_row: u32,
    pub hidden: Tally,
    /// How many of the last throws were written as 0, though that is not their total.
    pub last_zeros: u64,
    /// Those in which earlier lanes, sheets and files ended, where they were many.
    earlier_zeros: u64,
}

impl Gathered {
    pub fn new(roll: &ThrownRoll) -> Self {
        Self {
            name: None,
            throws: Throws::in_order(roll, Vec::new()),
            portions: Vec::new(),
            skipped: 0,
            skipped_titles: 0,
            outside: BTreeMap::new(),
            listed: Vec::new(),
            counts: 0,
            gaps: 0,
            gap_rows: Vec::new(),
            open_gaps: 0,
            last_row: 0,
            hidden: roll.empty_tally(),
            last_zeros: 0,
            earlier_zeros: 0,
        }
    }

    pub fn throw(&mut self, throw: Throw, row: u32, is_hidden: bool) {
        self.throws.ordered.push(throw);
        self.gaps += std::mem::take(&mut self.open_gaps);
        self.last_row = row;
        if is_hidden {
            self.hidden.add(self.throws.roll.total(throw), 1);
        }
    }

    pub fn gap(&mut self, row: u32) {
        if !self.throws.ordered.is_empty() {
            self.open_gaps += 1;
            self.last_row = row;
            if self.gap_rows.len() < MOST_NAMED_GAPS && self.gap_rows.last() != Some(&row) {
                self.gap_rows.push(row);
            }
        }
    }

    /// A value that is no throw. If it is a number, it stood for so many.
    pub fn skip(&mut self, number: Option<i64>, times: u64, row: u32) {
        self.skipped += 1;
        self.gap(row);
        if let Some(number) = number.filter(|_| times > 0) {
            // Beyond so many, numbers are counted with the highest of them.
            let is_full = self.outside.len() == MOST_DIFFERENT_OUTSIDE;
            let highest = is_full.then(|| self.outside.pop_last()).flatten();
            *self.outside.entry(number).or_default() +=
                times + highest.map_or(0, |(_, times)| times);
        }
    }

    pub fn count(&mut self, face: Throw, count: u64, is_hidden: bool) -> Result<(), ReadError> {
        let total = self.throws.roll.total(face);
        self.throws.unordered.add(total, count);
        self.hidden.add(total, if is_hidden { count } else { 0 });
        if self.throws.unordered.n() > LARGEST_TALLY {
            return Err(ReadError::new(format!(
                "the limit is {} throws in a tally",
                grouped(LARGEST_TALLY)
            )));
        }
        Ok(())
    }

    /// Adds the next lane, sheet or file of the same die.
    pub fn append(&mut self, later: Self) {
        self.throws.append(&later.throws);
        self.portions.extend(later.portions);
        self.skipped += later.skipped;
        self.skipped_titles += later.skipped_titles;
        for (number, times) in later.outside {
            *self.outside.entry(number).or_default() += times;
        }
        self.listed.extend(later.listed);
        self.gap_rows.truncate(self.gaps as usize);
        self.gaps += later.gaps;
        self.gap_rows
            .extend(later.gap_rows.into_iter().take(later.gaps as usize));
        self.hidden.merge(&later.hidden);
        self.earlier_zeros = self.trailing_zeros() + later.earlier_zeros;
        self.last_zeros = later.last_zeros;
    }

    pub fn trailing_zeros(&self) -> u64 {
        self.earlier_zeros
            + if self.last_zeros >= MANY_ZEROS {
                self.last_zeros
            } else {
                0
            }
    }

    /// How many of the skipped throws were numbers outside the roll.
    pub fn outside(&self) -> u64 {
        self.outside.values().sum()
    }

    /// Every number that was met, inside the roll or not, with how often.
    pub fn numbers(&self) -> Vec<(i64, u64)> {
        let mut numbers = self.outside.clone();
        numbers.extend(self.throws.tally().seen());
        numbers.into_iter().collect()
    }
}

/// A bad count is never skipped: its face would seem never to come up.
pub fn parse_count(text: &str, cell: Range) -> Result<u64, ReadError> {
    count_within(bare(text), 0..=LARGEST_TALLY)
        .map_err(|refusal| ReadError::at(cell, format!("the count {refusal}")))
}
