//! Takes the throws out of a sheet as a layout says, in one pass, and accounts for every cell.

mod cells;
mod collection;
mod die;

pub use self::cells::die_of;
use self::cells::{Taken, Taker, take_short};
pub use self::collection::Collection;
pub use self::die::Gathered;
use super::account::{Accountant, Fate, Reason};
use super::cells::address::{END, Range};
use super::cells::sheet::{Cell, Mark, Row, Sheet};
use super::cells::value;
use super::error::ReadError;
use super::guess::heading;
use super::layout::{Layout, Role};
use super::options::Options;
use super::sieve::{MOST_DICE, Sieve, check_name, too_many_dice};
use super::table::RowKind;
use crate::files::reader::reading::ReadAs;
use crate::text::{grouped, quoted};
use crate::thrown::ThrownRoll;

/// So many names are gathered, to choose advice from.
const MOST_NAMES: usize = 24;
/// A file that will be refused is read on for so long, to tell what its numbers do fit.
const ROWS_AFTER_INVALID: u32 = 100_000;

struct Collector<'l, 'a> {
    sheet: &'a Sheet,
    layout: &'l Layout<'a>,
    sieve: Sieve<'a>,
    /// Without one, each die is of the roll that it is named by.
    roll: Option<&'l ThrownRoll>,
    most_throws: u64,
    /// For each group of rows its lanes, and the names in each column of names.
    groups: Vec<(Vec<Gathered>, Vec<Vec<&'a str>>)>,
    /// The blocks that cross the present row from left to right, and the last row that has just these.
    active: (Vec<usize>, u32),
    runs: Vec<(Range, Fate<'a>)>,
    taker: Taker<'a>,
    accountant: Accountant<'a>,
    found: Collection,
}

pub fn collect<'a>(
    sheet: &'a Sheet,
    layout: &Layout<'a>,
    sieve: Sieve<'a>,
    roll: Option<&ThrownRoll>,
    options: &Options,
) -> Result<Collection, ReadError> {
    let mut collector = Collector {
        sheet,
        layout,
        sieve,
        roll,
        most_throws: options.most_throws.unwrap_or(u64::MAX),
        groups: Vec::new(),
        active: (Vec::new(), 0),
        runs: Vec::new(),
        taker: Taker::new(layout),
        accountant: Accountant::new(layout.blocks.len()),
        found: Collection {
            read_as: layout.read_as,
            suspicions: layout.suspicions.clone(),
            is_guessed: layout.table.is_some(),
            is_of_throws: layout.blocks.iter().any(|block| block.role == Role::Throws),
            ..Collection::default()
        },
    };
    let mut rows_since_invalid = 0;
    sheet.each_row(|row| {
        collector.take_row(row)?;
        rows_since_invalid += u32::from(collector.found.invalid.is_some());
        Ok(options.skip_invalid || rows_since_invalid < ROWS_AFTER_INVALID)
    })?;
    Ok(collector.finish())
}

impl<'a> Collector<'_, 'a> {
    fn take_row(&mut self, row: &Row<'a>) -> Result<(), ReadError> {
        let layout = self.layout;
        let kind = match (
            layout
                .rows_out
                .binary_search_by_key(&row.number, |&(number, _)| number),
            layout.table,
        ) {
            (Ok(index), _) => RowKind::Out(layout.rows_out[index].1),
            (_, Some(table)) => table.kind_of(row, self.sieve.names_row(row)),
            (_, None) => RowKind::Data,
        };
        if let RowKind::Out(reason) = kind {
            self.leave_out(row, reason);
            return Ok(());
        }
        if row.number > self.active.1 {
            self.find_active(row.number);
        }
        let is_outside = || {
            (self.active.0.iter()).all(|&block| matches!(layout.blocks[block].role, Role::Out(_)))
        };
        if layout.table.is_none() && is_outside() {
            self.leave_out(row, Reason::NotChosen);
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
        let label = row.cells[0];
        let is_labelled = kind == RowKind::Labelled;
        let is_in_throws =
            is_labelled && layout.read_as != ReadAs::Tally && layout.uses(label.column);
        if (is_in_throws || kind == RowKind::Unsplit) && self.skips_whole(row, group) {
            return Ok(());
        }
        self.take_cells(row, group)?;
        for lane in &mut self.groups[group].0 {
            if lane.throws.ordered.len() as u64 > self.most_throws {
                return Err(ReadError::new(format!(
                    "it holds too many throws; the limit is {} for one die",
                    grouped(self.most_throws)
                )));
            }
            if lane.last_row != row.number {
                let is_numbering = |cell: &Cell| {
                    value::starts_with_digit(cell.text.trim_start_matches('#'))
                        && !layout.uses(cell.column)
                };
                if layout.table.is_some() && row.filled().any(is_numbering) {
                    lane.gap(row.number);
                }
            } else if is_labelled && !is_in_throws {
                self.found
                    .labelled
                    .get_or_insert_with(|| (row.number, quoted(label.text)));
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
            true => lane.skipped_titles += 1,
            false => lane.skip(None, 1, row.number),
        }
        let at = Range::cell(row.number, label.column);
        let refusal = || cells::refusal(label.text, at, &lane.throws.roll);
        self.found.invalid.get_or_insert_with(refusal);
        self.accountant.take_row(row.extent(), Reason::Skipped);
        true
    }

    fn leave_out(&mut self, row: &Row<'a>, reason: Reason<'a>) {
        let may_be_data = match reason {
            Reason::Labelled(label) => !heading::is_statistic(label),
            reason => reason == Reason::Titles,
        };
        if matches!(reason, Reason::AnotherTable | Reason::NotChosen) {
            self.found.passed_by += self.fitting(&row.cells);
        } else if may_be_data && matches!(self.layout.read_as, ReadAs::List | ReadAs::Log) {
            self.found.set_aside(row.number, self.fitting_in_use(row));
        }
        self.accountant.take_row(row.extent(), reason);
    }

    fn fitting<'c>(&self, cells: impl IntoIterator<Item = &'c Cell<'c>>) -> u64 {
        let fits = |cell: &&Cell| {
            self.roll
                .is_some_and(|roll| value::throw(roll, cell.text).is_some())
        };
        cells.into_iter().filter(fits).count() as u64
    }

    fn fitting_in_use(&self, row: &Row) -> u64 {
        self.fitting(row.filled().filter(|cell| self.layout.uses(cell.column)))
    }

    /// Whether a cell that is no throw may say what a number is, as in `12 March` or `11 (hit for 7)`.
    fn is_label(&self, text: &str, row: &Row<'a>) -> bool {
        let is_wider = self
            .layout
            .table
            .is_some_and(|table| row.cells.len() > table.usual_cells);
        let is_in_list = self.layout.read_as == ReadAs::List && !self.found.skips_labels;
        is_in_list
            && text.starts_with(|c: char| c.is_alphabetic() || c == '(')
            && is_wider
            && self.fitting(&row.cells) > 0
    }

    fn find_active(&mut self, row: u32) {
        let blocks = &self.layout.blocks;
        let mut active =
            Vec::from_iter((0..blocks.len()).filter(|&block| blocks[block].range.has_row(row)));
        active.sort_by_key(|&block| blocks[block].range.left);
        let last_row = active.iter().map(|&block| blocks[block].range.bottom).min();
        self.active = (active, last_row.unwrap_or(END));
    }

    fn add_group(&mut self) -> Result<(), ReadError> {
        if (self.groups.len() + 1) * self.layout.dice.len() > MOST_DICE {
            return Err(too_many_dice());
        }
        // Counts fit any roll, so a name is no evidence for one.
        if self.roll.is_none() && self.layout.read_as == ReadAs::Tally {
            return Err(ReadError::NeedsRoll);
        }
        let roll = self.sieve.roll_of(self.groups.len(), self.roll)?;
        let lanes = (0..self.layout.lanes()).map(|_| Gathered::new(&roll));
        self.groups.push((
            lanes.collect(),
            vec![Vec::new(); self.layout.name_columns.len()],
        ));
        Ok(())
    }

    fn note_names(&mut self, row: &Row<'a>, group: usize) -> Result<(), ReadError> {
        for (&column, names) in self
            .layout
            .name_columns
            .iter()
            .zip(&mut self.groups[group].1)
        {
            let name = value::start(row.text(column));
            let is_same = |other: &&str| value::folded(other) == value::folded(name);
            if !name.is_empty()
                && names.len() < MOST_NAMES
                && !names.contains(&name)
                && !names.iter().any(is_same)
            {
                check_name(name, Range::cell(row.number, column))?;
                names.push(name);
            }
        }
        Ok(())
    }

    fn take_cells(&mut self, row: &Row<'a>, group: usize) -> Result<(), ReadError> {
        let is_hidden = self.layout.table.is_some()
            && self.sheet.hidden_rows.binary_search(&row.number).is_ok();
        let mut rest = &row.cells[..];
        for place in 0..self.active.0.len() {
            let index = self.active.0[place];
            let block = &self.layout.blocks[index];
            let within;
            (within, rest) = rest.split_at(
                rest.iter()
                    .take_while(|cell| cell.column <= block.range.right)
                    .count(),
            );
            if within.is_empty() {
                continue;
            }
            if self.layout.table.is_none() && matches!(block.role, Role::Out(_)) {
                self.found.passed_by += self.fitting(within);
            }
            self.runs.clear();
            for cell in within {
                let die = &mut self.groups[group].0[block.lane];
                let fate = match (cell.mark, block.role) {
                    (Mark::Comment, _) => Some(Reason::Comments),
                    (_, Role::Out(reason)) => Some(reason),
                    (Mark::Plain, Role::Throws)
                        if take_short(cell.text, row.number, die, is_hidden) =>
                    {
                        None
                    }
                    _ => match self.taker.take(cell, row, index, die, is_hidden)? {
                        Taken::Used => None,
                        Taken::Word => Some(Reason::Words),
                        Taken::Invalid {
                            at,
                            text,
                            is_partly_used,
                        } => {
                            self.found.invalid.get_or_insert_with(|| match block.role {
                                Role::Stray => cells::stray(text, at),
                                _ => cells::refusal(text, at, &die.throws.roll),
                            });
                            self.found.skips_labels |= self.is_label(text, row);
                            (!is_partly_used).then_some(Reason::Skipped)
                        }
                    },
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

    fn finish(self) -> Collection {
        let (layout, mut found) = (self.layout, self.found);
        for (group, (lanes, names)) in self.groups.into_iter().enumerate() {
            // A name tells more dice apart than a number of sides does.
            let pooled = layout
                .name_columns
                .iter()
                .zip(names)
                .filter(|(_, names)| names.len() > 1);
            let pooled = pooled.max_by_key(|(_, names)| names.len());
            found.pooled = found.pooled.or(pooled
                .map(|(&column, names)| (column, names.into_iter().map(String::from).collect())));
            let first = found.dice.len();
            for (lane, mut die) in lanes.into_iter().enumerate() {
                if lane > 0 && layout.dice.is_empty() {
                    found.dice[first].append(die);
                    continue;
                }
                let names = [self.sieve.names.get(group), layout.dice.get(lane)];
                let names = names.into_iter().flatten().cloned();
                die.name = names.reduce(|group, lane| format!("{group} {lane}"));
                found.dice.push(die);
            }
        }
        found.account = self.accountant.finish(layout.table.is_some());
        found
    }
}
