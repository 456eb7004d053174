//! Takes the throws out of a sheet as a layout says, in one pass, and accounts for every cell.

mod cells;
mod die;
mod ending;

pub use self::cells::die_of;
pub use self::die::ReadDie;

use self::cells::{Taker, take_short};
use super::account::{Accountant, Fate, Reason};
use super::cells::address::{END, Range};
use super::cells::sheet::{Cell, Mark, Row, Sheet};
use super::cells::value;
use super::error::ReadError;
use super::guess::heading;
use super::layout::{Layout, Role};
use super::options::Options;
use super::reading::Reading;
use super::sieve::{Headings, MOST_DICE, Sieve, check_name, too_many_dice};
use super::table::RowKind;
use crate::files::reader::reading::ReadAs;
use crate::thrown::ThrownRoll;

/// So many names are gathered, to choose advice from.
const MOST_NAMES: usize = 24;
/// A file that will be refused is read on for so long, to tell what its numbers do fit.
const CELLS_AFTER_INVALID: usize = 200_000;

struct Collector<'l, 'a> {
    sheet: &'a Sheet,
    layout: &'l Layout<'a>,
    options: &'l Options,
    sieve: Sieve<'a>,
    /// Without one, each die is of the roll that it is named by.
    roll: Option<&'l ThrownRoll>,
    /// For each group of rows its lanes, and the names in each column of names.
    groups: Vec<(Vec<ReadDie>, Vec<Vec<&'a str>>)>,
    /// The blocks that cross the present row from left to right, and the last row that has just these.
    active: (Vec<usize>, u32),
    runs: Vec<(Range, Fate<'a>)>,
    /// The rows that were taken for titles and remarks, each with its numbers among the throws' columns.
    aside: Vec<(u32, u64)>,
    /// The first row that was read although it is labelled with a word.
    labelled: Option<(u32, &'a str)>,
    taker: Taker<'l, 'a>,
    accountant: Accountant<'a>,
    found: Reading,
}

pub fn collect<'a>(
    sheet: &'a Sheet,
    layout: &Layout<'a>,
    headings: Headings,
    roll: Option<&ThrownRoll>,
    options: &Options,
) -> Result<Reading, ReadError> {
    let mut collector = Collector {
        sheet,
        layout,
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
        found: Reading::default(),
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
        let layout = self.layout;
        if row.number > self.active.1 {
            self.find_active(row.number);
        }
        let is_out = |&block: &usize| matches!(layout.blocks[block].role, Role::Out(_));
        let kind = match (layout.rows_out.get(&row.number), layout.table) {
            (Some(&reason), _) => RowKind::Out(reason),
            (_, Some(table)) => table.kind_of(row, self.sieve.names_row(row)),
            _ if self.active.0.iter().all(is_out) => RowKind::Out(Reason::NotChosen),
            _ => RowKind::Data,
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
            layout.table.is_some() && self.sheet.hidden_rows.binary_search(&row.number).is_ok();
        for lane in &mut self.groups[group].0 {
            lane.row = (row.number, is_hidden);
        }
        let is_labelled = kind == RowKind::Labelled;
        let is_in_throws =
            is_labelled && layout.read_as != ReadAs::Tally && layout.uses(row.cells[0].column);
        if (is_in_throws || kind == RowKind::Unsplit) && self.skips_whole(row, group) {
            return Ok(());
        }
        self.take_cells(row, group)?;
        let is_numbering = |cell: &Cell| {
            value::starts_with_digit(cell.text.trim_start_matches('#')) && !layout.uses(cell.column)
        };
        for lane in &mut self.groups[group].0 {
            if let Some(most) = self
                .options
                .most_throws
                .filter(|&most| lane.throws.ordered.len() as u64 > most)
            {
                return Err(ReadError::too_many("throws for one die", most));
            }
            if lane.last_row == row.number && is_labelled && !is_in_throws {
                self.labelled.get_or_insert((row.number, row.first()));
            } else if lane.last_row != row.number
                && layout.table.is_some()
                && row.filled().any(is_numbering)
            {
                lane.gap();
            }
        }
        Ok(())
    }

    /// Skips a row that has a word among the throws, unless there are throws beside that word.
    fn skips_whole(&mut self, row: &Row<'a>, group: usize) -> bool {
        let (label, fitting) = (row.cells[0], self.fitting_in_use(row));
        let is_title = heading::is_remark(label.text);
        let usual_cells = self.layout.table.map(|table| table.usual_cells);
        // In `oops 4 5 1` the word is one bad cell, as it would be further right.
        let is_slip = label.text.len() == 1 || (!is_title && usual_cells == Some(row.cells.len()));
        // That of `Session 2`, unlike that of `nat 20`.
        let own_numbers = u64::from(!is_slip && (is_title || row.is_set_apart));
        self.found.skips_labels |=
            (!is_slip && fitting > own_numbers) || heading::is_statistic(label.text);
        if fitting > own_numbers {
            return false;
        }
        let lane = &mut self.groups[group].0[0];
        // `Game 2` stands in the place of no throw, as `crit` may.
        match is_title {
            true => lane.skipped += 1,
            false => lane.skip(None, 1),
        }
        let at = Range::cell(row.number, label.column);
        self.taker.object_to(label.text, at, lane);
        self.accountant.take_row(row.extent(), Reason::Skipped);
        true
    }

    fn leave_out(&mut self, row: &Row<'a>, reason: Reason<'a>) {
        let is_of_throws = matches!(self.layout.read_as, ReadAs::List | ReadAs::Log);
        match reason {
            Reason::AnotherTable | Reason::NotChosen => {
                self.found.passed_by += self.fitting(&row.cells)
            }
            Reason::Labelled(label) if heading::is_statistic(label) => {}
            Reason::Labelled(_) | Reason::Titles if is_of_throws => {
                let fitting = self.fitting_in_use(row);
                if fitting > 0 {
                    self.aside.push((row.number, fitting));
                }
            }
            _ => {}
        }
        self.accountant.take_row(row.extent(), reason);
    }

    fn fitting<'c>(&self, cells: impl IntoIterator<Item = &'c Cell<'c>>) -> u64 {
        let throw = |cell: &Cell| value::throw(self.roll?, cell.text);
        cells.into_iter().filter_map(throw).count() as u64
    }

    fn fitting_in_use(&self, row: &Row) -> u64 {
        self.fitting(row.filled().filter(|cell| self.layout.uses(cell.column)))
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
        let die = ReadDie::new(&self.sieve.roll_of(self.groups.len(), self.roll)?);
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
        // A word that widens a list may say what a number is, as in `12 March` or `11 (hit for 7)`.
        let is_widened = layout.read_as == ReadAs::List
            && layout
                .table
                .is_some_and(|table| row.cells.len() > table.usual_cells);
        for &index in &self.active.0 {
            let within;
            let block = &layout.blocks[index];
            (within, rest) = rest.split_at(
                rest.iter()
                    .take_while(|it| it.column <= block.range.right)
                    .count(),
            );
            if layout.table.is_none() && matches!(block.role, Role::Out(_)) {
                self.found.passed_by += self.fitting(within);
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
                self.found.skips_labels |= is_widened
                    && fate == Some(Reason::Skipped)
                    && !value::starts_with_digit(cell.text);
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
