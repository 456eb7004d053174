//! Takes the throws out of a sheet as a layout says, in one pass, and accounts for every cell.

mod cells;
mod collection;
mod die;
mod ending;

pub use self::cells::die_of;
pub use self::collection::Collection;
pub use self::die::CollectedDie;

use std::cell::LazyCell;

use self::cells::{Taker, take_short};
use super::account::{Accountant, Fate, Reason};
use super::cells::address::{END, Range};
use super::cells::sheet::{Mark, Row, Sheet};
use super::cells::value;
use super::error::ReadError;
use super::guess::GuessedRows;
use super::layout::{Layout, Role};
use super::options::Options;
use super::reading::ReadAs;
use super::sieve::{Headings, MOST_DICE, Sieve, check_name, too_many_dice};
use super::table::RowKind;
use crate::thrown::ThrownRoll;

/// So many names are gathered, to choose advice from.
const MOST_NAMES: usize = 24;
/// A file that will be refused is read on for so long, to tell what its numbers do fit.
const CELLS_AFTER_INVALID: usize = 200_000;

struct Collector<'l, 'a> {
    sheet: &'a Sheet,
    layout: &'l Layout<'a>,
    /// Unless its cells were pointed at.
    guessed: Option<GuessedRows<'l, 'a>>,
    options: &'l Options,
    sieve: Sieve<'a>,
    /// Without one, each die is of the roll that it is named by.
    roll: Option<&'l ThrownRoll>,
    /// For each group of rows its lanes, and the names in each column of names.
    groups: Vec<(Vec<CollectedDie>, Vec<Vec<&'a str>>)>,
    /// The blocks that cross the present row from left to right, and the last row that has just these.
    active: (Vec<usize>, u32),
    runs: Vec<(Range, Fate<'a>)>,
    /// The rows that were taken for titles and remarks, each with its numbers among the throws' columns.
    aside: Vec<(u32, u64)>,
    /// The first row that was read although it is labelled with a word.
    labelled: Option<(u32, &'a str)>,
    taker: Taker<'l, 'a>,
    accountant: Accountant<'a>,
    found: Collection,
}

pub fn collect<'a>(
    sheet: &'a Sheet,
    layout: &Layout<'a>,
    headings: Headings,
    roll: Option<&ThrownRoll>,
    options: &Options,
) -> Result<Collection, ReadError> {
    let mut collector = Collector {
        sheet,
        layout,
        guessed: layout.table.map(|table| GuessedRows { layout, table }),
        options,
        roll,
        sieve: Sieve::new(headings, options, layout.read_as == ReadAs::Export)?,
        groups: Vec::new(),
        active: (Vec::new(), 0),
        runs: Vec::new(),
        aside: Vec::new(),
        labelled: None,
        taker: Taker::new(layout),
        accountant: Accountant::new(layout.blocks.len()),
        found: Collection::default(),
    };
    let mut cells_since_invalid = 0;
    let outcome = sheet.each_row(|row| {
        collector.take_row(row)?;
        cells_since_invalid += collector
            .taker
            .invalid
            .as_ref()
            .map_or(0, |_| row.cells.len());
        Ok(options.skip_invalid || cells_since_invalid < CELLS_AFTER_INVALID)
    });
    outcome.map_err(|error| error.or(ending::rivals(layout, headings)))?;
    collector.finish(headings)
}

impl<'a> Collector<'_, 'a> {
    fn take_row(&mut self, row: &Row<'a>) -> Result<(), ReadError> {
        if row.number > self.active.1 {
            self.find_active(row.number);
        }
        let is_out = |&block: &usize| matches!(self.layout.blocks[block].role, Role::Out(_));
        let kind = match self.guessed {
            Some(rows) => rows.kind_of(row, self.sieve.names_row(row)),
            None if self.active.0.iter().all(is_out) => RowKind::Out(Reason::NotChosen),
            None => RowKind::Data,
        };
        if let RowKind::Out(reason) = kind {
            self.leave_out(row, reason);
            return Ok(());
        }
        let Some(group) = self.sieve.group_of(row)? else {
            self.accountant.take_row(row.extent(), Reason::NotChosen);
            return Ok(());
        };
        if group == self.groups.len() {
            self.add_group()?;
        }
        self.note_names(row, group)?;
        let is_hidden =
            self.guessed.is_some() && self.sheet.hidden_rows.binary_search(&row.number).is_ok();
        for lane in &mut self.groups[group].0 {
            lane.row = (row.number, is_hidden);
        }
        match kind {
            RowKind::Invalid | RowKind::Title => self.skip_whole(row, kind, group),
            _ => self.take_cells(row, group)?,
        }
        if self.taker.last_bad_row == row.number {
            self.found.skipping_misleads |= self
                .guessed
                .is_some_and(|rows| rows.misleads_if_skipped(row));
        }
        let most = self.options.most_throws.unwrap_or(u64::MAX);
        let guessed = self
            .guessed
            .filter(|_| matches!(kind, RowKind::Data | RowKind::Labelled));
        let is_numbered = LazyCell::new(|| guessed.is_some_and(|rows| rows.is_numbered(row)));
        for lane in &mut self.groups[group].0 {
            if lane.throws.ordered.len() as u64 > most {
                return Err(ReadError::too_many("throws for one die", most));
            }
            if lane.last_row == row.number && kind == RowKind::Labelled {
                self.labelled.get_or_insert((row.number, row.first()));
            } else if lane.last_row != row.number && *is_numbered {
                lane.gap();
            }
        }
        Ok(())
    }

    fn skip_whole(&mut self, row: &Row<'a>, kind: RowKind, group: usize) {
        let (label, lane) = (row.cells[0], &mut self.groups[group].0[0]);
        match kind {
            RowKind::Title => lane.skipped += 1,
            _ => lane.skip(None, 1),
        }
        self.taker
            .object_to(label.text, Range::cell(row.number, label.column), lane);
        self.accountant.take_row(row.extent(), Reason::Skipped);
    }

    fn leave_out(&mut self, row: &Row<'a>, reason: Reason<'a>) {
        if let (Reason::AnotherTable | Reason::NotChosen, Some(roll)) = (reason, self.roll) {
            self.found.passed_by += value::count_throws(roll, &row.cells);
        } else if let Some(throws @ 1..) = self.guessed.map(|rows| rows.throws_aside(row, reason)) {
            self.aside.push((row.number, throws));
        }
        self.accountant.take_row(row.extent(), reason);
    }

    fn find_active(&mut self, row: u32) {
        let range = |block: usize| self.layout.blocks[block].range;
        let blocks = 0..self.layout.blocks.len();
        let mut active = Vec::from_iter(blocks.filter(|&block| range(block).has_row(row)));
        active.sort_by_key(|&block| range(block).left);
        let last_row = active.iter().map(|&block| range(block).bottom).min();
        self.active = (active, last_row.unwrap_or(END));
    }

    fn add_group(&mut self) -> Result<(), ReadError> {
        if (self.groups.len() + 1) * self.layout.dice.len() > MOST_DICE {
            return Err(too_many_dice());
        }
        // Counts fit any roll, so a name is no evidence for one.
        if self.roll.is_none() && self.layout.read_as == ReadAs::Tally {
            return Err(ReadError::without_roll());
        }
        let die = CollectedDie::new(&self.sieve.roll_of(self.groups.len(), self.roll)?);
        let names = vec![Vec::new(); self.layout.name_columns.len()];
        self.groups.push((vec![die; self.layout.lanes()], names));
        Ok(())
    }

    fn note_names(&mut self, row: &Row<'a>, group: usize) -> Result<(), ReadError> {
        let columns = self.layout.name_columns.iter();
        for (&column, names) in columns.zip(&mut self.groups[group].1) {
            let name = value::start(row.text(column));
            let is_known = name.is_empty() || names.len() == MOST_NAMES || names.contains(&name);
            if !is_known
                && names
                    .iter()
                    .all(|it| value::folded(it) != value::folded(name))
            {
                check_name(name, Range::cell(row.number, column))?;
                names.push(name);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn take_cells(&mut self, row: &Row<'a>, group: usize) -> Result<(), ReadError> {
        let (layout, mut rest) = (self.layout, &row.cells[..]);

        for &index in &self.active.0 {
            let within;
            let block = &layout.blocks[index];
            (within, rest) = rest.split_at(
                rest.iter()
                    .take_while(|it| it.column <= block.range.right)
                    .count(),
            );
            if let (None, Role::Out(_), Some(roll)) = (self.guessed, block.role, self.roll) {
                self.found.passed_by += value::count_throws(roll, within);
            }
            let die = &mut self.groups[group].0[block.lane];
            self.runs.clear();
            for cell in within {
                let fate = match (cell.mark, block.role) {
                    (Mark::Comment, _) => Some(Reason::Comments),
                    (_, Role::Out(reason)) => Some(reason),
                    (Mark::Plain, Role::Throws) if take_short(cell.text, die) => None,
                    _ => self.taker.take(cell, row, index, die)?,
                };

                match self.runs.last_mut() {
                    Some((range, last)) if *last == fate => range.right = cell.column,
                    _ => self.runs.push((Range::cell(row.number, cell.column), fate)),
                }
            }
            self.accountant.take(index, &self.runs);
        }
        Ok(())
    }
}
