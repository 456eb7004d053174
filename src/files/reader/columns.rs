//! What the columns of a table are to each other: an index, names of dice, or data.

use super::cell;
use super::column::{Column, LONG_RUN};
use super::error::ReadError;
use super::heading::{self, Role};
use super::selection::Selection;
use super::table::Table;
use super::top::Line;
use crate::thrown::roll::ThrownRoll;

/// These decide the shape. Every later cell is still checked when its throws are taken.
const TELLING_ROWS: u64 = 50_000;
const TELLING_CELLS: usize = 1_000_000;

pub struct Columns {
    pub all: Vec<Column>,
    pub rows: u64,
    /// Whether a header names several columns.
    pub headed: bool,
}

impl Columns {
    /// The columns as the die with the most rows fills them. Those that select rows stay empty.
    pub fn of(table: &Table, selection: &Selection, roll: &ThrownRoll) -> Result<Self, ReadError> {
        let largest = largest_group(table, selection.clone())?;
        let blank = |index: usize| Column::new(index, table.heading(index), roll);
        let mut columns = Self {
            all: (0..table.header.len()).map(blank).collect(),
            rows: 0,
            headed: table.header.len() > 1,
        };
        let mut groups = selection.clone();
        let mut data = table.data();
        let mut cells = 0;
        let mut last_line = 0;
        let mut selected = 0;
        while let Some(row) = data.next_row()? {
            let group = groups.group_of(row)?;
            selected += u64::from(group.is_some());
            if selected > TELLING_ROWS || cells >= TELLING_CELLS {
                break;
            }
            if group != Some(largest) {
                continue;
            }
            columns.rows += u64::from(row.line != last_line);
            last_line = row.line;
            for (index, cell) in row.cells().enumerate() {
                if !cell.is_empty() && !selection.uses(index) {
                    columns.all.extend((columns.all.len()..=index).map(blank));
                    columns.all[index].take(cell, roll);
                }
            }
            cells += row.width();
        }
        for index in 0..columns.all.len() {
            columns.all[index].names_dice =
                !selection.uses(index) && columns.names_dice(&columns.all[index], roll);
        }
        // Where each handful is written in order, the first die is low and the last is high.
        let is_handful = |line: &Line| line.is_sorted(roll);
        if columns.numeric().len() < 3 || !table.sample.iter().all(is_handful) {
            columns.mark_those_unlike_throws(roll);
        }
        let last = columns.last_if_it_sums_up(&table.sample, roll);
        for column in &mut columns.all {
            let is_headed_so = columns.headed && heading::is_total(&column.heading);
            column.sums_up = is_headed_so || last == Some(column.index);
        }
        Ok(columns)
    }

    /// The last column of data, if it is always the sum, the highest or the lowest of the others.
    fn last_if_it_sums_up(&self, sample: &[Line], roll: &ThrownRoll) -> Option<usize> {
        let data = self.data();
        let (last, others) = data.split_last()?;
        if others.len() < 2
            || !others.iter().any(|column| column.is_restless())
            || !last.is_long(roll)
        {
            return None;
        }
        let mut is_sum = true;
        let mut is_highest = true;
        let mut is_lowest = true;
        for line in sample.iter().filter(|line| line.is_data()) {
            let number = |column: &&Column| {
                line.cells
                    .get(column.index)?
                    .parse::<i32>()
                    .ok()
                    .map(i64::from)
            };
            let throws: Vec<i64> = others.iter().map(number).collect::<Option<_>>()?;
            let figure = number(last)?;
            is_sum &= figure == throws.iter().sum::<i64>();
            is_highest &= Some(&figure) == throws.iter().max();
            is_lowest &= Some(&figure) == throws.iter().min();
        }
        (is_sum || is_highest || is_lowest).then_some(last.index)
    }

    /// Sessions, days and the numbers of dice may well fit the roll. The throws beside them show
    /// what the die really does.
    fn mark_those_unlike_throws(&mut self, roll: &ThrownRoll) {
        let restless = self.all.iter().filter(|column| column.is_restless());
        let Some(widest) = restless.max_by_key(|c| c.different_faces()).cloned() else {
            return;
        };
        for column in &mut self.all {
            column.is_unlike_throws =
                column.is_numeric() && (column.is_sorted(roll) || column.is_narrower_than(&widest));
        }
    }

    /// `Die` may also stand above the throws themselves, or above the faces of a tally.
    fn names_dice(&self, column: &Column, roll: &ThrownRoll) -> bool {
        if !heading::names_dice(&column.heading) {
            let all_dice = |values: &[String]| values.iter().all(|value| cell::is_dice(value));
            return column.few_values().is_some_and(all_dice) && self.is_text(column);
        }
        let others = || {
            self.numeric()
                .into_iter()
                .filter(|other| other.index != column.index)
        };
        let holds_throws = |other: &Column| match other.role {
            _ if other.is_running() && !column.is_running() && column.mostly_fits() => {
                other.role == Some(Role::Face)
            }
            Some(Role::Throw | Role::Face) => true,
            None => {
                other.mostly_fits() && other.index > column.index && !column.is_face_column(roll)
            }
            Some(Role::Amount) => other.mostly_fits() && !column.repeats_no_face(),
            Some(Role::Count | Role::Aside) => false,
        };
        let mut faces = self
            .all
            .iter()
            .filter_map(|other| heading::face(&other.heading, roll));
        !column.is_numeric()
            || column.role == Some(Role::Aside)
            || others().any(holds_throws)
            || faces.nth(1).is_some()
    }

    /// The columns that may hold throws, counts or an index.
    pub fn numeric(&self) -> Vec<&Column> {
        let may_hold_data = |column: &&Column| {
            column.is_numeric() && column.role != Some(Role::Aside) && !column.names_dice
        };
        self.all.iter().filter(may_hold_data).collect()
    }

    /// Whether the column holds words on most rows, as dates and names do.
    pub fn is_text(&self, column: &Column) -> bool {
        self.rows > 1 && !column.is_numeric() && 2 * column.filled > self.rows
    }

    pub fn has_text(&self) -> bool {
        self.all.iter().any(|column| self.is_text(column))
    }

    /// The running index. There is one at most: a second rising column is data.
    pub fn index(&self) -> Option<&Column> {
        let numeric = self.numeric();
        let names_throws = numeric.iter().any(|column| column.is_named_as_throws());
        let is_index = |&(place, column): &(usize, &&Column)| {
            let is_no_die = column.fitting < column.numbers;
            // A short 1, 2, 3 may be a die, unless its place or the headings speak against that.
            let leads =
                place == 0 && (!self.headed || names_throws || column.numbers >= LONG_RUN / 2);
            let is_credible =
                leads || is_no_die || column.role.is_some() || column.numbers >= LONG_RUN;
            let has_company = numeric.len() > 1 || (self.has_text() && !column.mostly_fits());
            let slips = place == 0 && has_company && column.is_roughly_running();
            (column.is_running() && is_credible) || (slips && is_no_die)
        };
        let (_, index) = numeric.iter().enumerate().find(is_index)?;
        Some(index)
    }

    /// The numeric columns but for the running index.
    pub fn data(&self) -> Vec<&Column> {
        let index = self.index().map(|column| column.index);
        let mut data = self.numeric();
        data.retain(|column| Some(column.index) != index);
        data
    }
}

fn largest_group(table: &Table, mut groups: Selection) -> Result<usize, ReadError> {
    if groups.takes_every_row() {
        return Ok(0);
    }
    let mut sizes: Vec<u64> = Vec::new();
    let mut rows = 0;
    let mut data = table.data();
    while rows < TELLING_ROWS
        && let Some(row) = data.next_row()?
    {
        if let Some(group) = groups.group_of(row)? {
            sizes.resize(sizes.len().max(group + 1), 0);
            sizes[group] += 1;
            rows += 1;
        }
    }
    let largest = (0..sizes.len()).rev().max_by_key(|&group| sizes[group]);
    largest.ok_or_else(|| ReadError::new("no row has the value that was asked for"))
}
