//! The throws of one die as they are collected, and what may make them less than they seem.

use std::collections::BTreeMap;

use crate::files::reader::cells::address::Range;
use crate::files::reader::error::ReadError;
use crate::stats::Tally;
use crate::text::count_within;
use crate::thrown::{Throw, ThrownRoll, Throws, bare};

const LARGEST_TALLY: u64 = 1_000_000_000;
const MOST_DIFFERENT_OUTSIDE: usize = 1_000;
const MOST_NAMED_GAPS: usize = 3;

#[derive(Clone)]
pub struct CollectedDie {
    pub name: Option<String>,
    pub throws: Throws,
    pub portions: Vec<(usize, Throws)>,
    pub skipped: u64,
    /// The faces that a tally has listed, each with its column.
    pub listed: Vec<(u32, Throw)>,
    /// The place of the next count that comes without its face.
    pub(super) next_face: usize,
    /// The row that is being read, and whether it is hidden.
    pub(super) row: (u32, bool),
    /// The last one that held a throw or a gap.
    pub(super) last_row: u32,
    /// The skipped cells that may have been meant as throws.
    pub missing: u64,
    /// The skipped numbers, each with the throws that it stood for.
    pub outside: BTreeMap<i64, u64>,
    /// The rows without a throw between those with one, and the numbers of the first few.
    pub gaps: u64,
    pub gap_rows: Vec<u32>,
    /// Those since the last throw, which are gaps only if another follows.
    open_gaps: u64,
    /// The throws in hidden rows.
    pub hidden: Tally,
    /// How many of the last throws were written as 0, though that is not their total.
    pub zeros: u64,
    /// Whether the user pointed at its cells, and so means the blank ones to be passed over.
    pub is_pointed_at: bool,
}

impl CollectedDie {
    pub(super) fn new(roll: &ThrownRoll) -> Self {
        Self {
            name: None,
            throws: Throws::in_order(roll, Vec::new()),
            portions: Vec::new(),
            skipped: 0,
            missing: 0,
            outside: BTreeMap::new(),
            gaps: 0,
            gap_rows: Vec::new(),
            open_gaps: 0,
            hidden: roll.empty_tally(),
            zeros: 0,
            is_pointed_at: false,
            listed: Vec::new(),
            next_face: 0,
            row: (0, false),
            last_row: 0,
        }
    }

    pub(super) fn throw(&mut self, throw: Throw) {
        self.throws.ordered.push(throw);
        self.gaps += std::mem::take(&mut self.open_gaps);
        self.zeros = 0;
        self.last_row = self.row.0;
        self.note_hidden(throw, 1);
    }

    pub(super) fn count(&mut self, face: Throw, count: u64) -> Result<(), ReadError> {
        self.throws
            .unordered
            .add(self.throws.roll.total(face), count);
        self.note_hidden(face, count);
        if self.throws.unordered.n() > LARGEST_TALLY {
            return Err(ReadError::too_many("throws in a tally", LARGEST_TALLY));
        }
        Ok(())
    }

    fn note_hidden(&mut self, face: Throw, count: u64) {
        if let (_, true) = self.row {
            self.hidden.add(self.throws.roll.total(face), count);
        }
    }

    pub(super) fn gap(&mut self) {
        if !self.throws.ordered.is_empty() {
            self.open_gaps += 1;
            self.last_row = self.row.0;
            if self.gap_rows.len() < MOST_NAMED_GAPS && self.gap_rows.last() != Some(&self.row.0) {
                self.gap_rows.push(self.row.0);
            }
        }
    }

    /// A value that is no throw. If it is a number, it stood for so many.
    pub(super) fn skip(&mut self, number: Option<i64>, times: u64) {
        self.skipped += 1;
        self.missing += 1;
        self.gap();
        let outside = &mut self.outside;
        if let Some(number) = number.filter(|_| times > 0) {
            // Beyond so many, a new number takes the place and the count of the highest.
            let highest = (outside.len() == MOST_DIFFERENT_OUTSIDE).then(|| outside.pop_last());
            *outside.entry(number).or_default() += times + highest.flatten().map_or(0, |it| it.1);
        }
    }

    /// Adds the next lane, sheet or file of the same die.
    pub fn append(&mut self, later: Self) {
        self.throws.append(&later.throws);
        self.portions.extend(later.portions);
        self.skipped += later.skipped;
        self.listed.extend(later.listed);
        for (number, times) in later.outside {
            *self.outside.entry(number).or_default() += times;
        }
        self.hidden.merge(&later.hidden);
        self.gap_rows.truncate(self.gaps as usize);
        self.gap_rows.extend(later.gap_rows);
        self.gaps += later.gaps;
        self.missing += later.missing;
        self.zeros += later.zeros;
    }

    /// How many of the skipped throws were numbers outside the roll.
    pub fn skipped_numbers(&self) -> u64 {
        self.outside.values().sum()
    }
}

/// A bad count is never skipped: its face would seem never to come up.
pub fn parse_count(text: &str, cell: Range) -> Result<u64, ReadError> {
    count_within(bare(text), 0..=LARGEST_TALLY)
        .map_err(|refusal| ReadError::at(cell, format!("the count {refusal}")))
}
