//! What each column of a table looks like.

use super::cell::{self, Values};
use super::error::ReadError;
use super::heading::{self, Role};
use super::selection::Selection;
use super::table::Table;
use crate::thrown::roll::ThrownRoll;

/// These decide the shape. Every later cell is still checked when its throws are taken.
const TELLING_ROWS: u64 = 50_000;
const TELLING_CELLS: usize = 1_000_000;
/// A column that only rises or only falls for this many rows is no die.
const LONG_RUN: u64 = 8;
/// More different values than this are not "a few".
const FEW: usize = 12;

#[derive(Clone, Debug, Default)]
pub struct Column {
    pub index: usize,
    pub heading: String,
    pub role: Option<Role>,
    /// Whether it says which die a row belongs to, and so holds no throws.
    pub names_dice: bool,
    pub filled: u64,
    pub numbers: u64,
    /// How many cells are throws of the roll.
    pub fitting: u64,
    /// How many cells are throws with nothing between them.
    pub runs: u64,
    /// How many of its numbers are printed as signs or letters, and so are no counts.
    pub signs: u64,
    has_lone_zero: bool,
    highest: i128,
    /// A bit for each face seen.
    faces: u128,
    first: Option<i128>,
    previous: Option<i128>,
    /// How many cells are one more than the one before.
    steps: u64,
    rises: u64,
    falls: u64,
    /// Its different values, up to one more than [`FEW`].
    values: Vec<String>,
}

impl Column {
    fn take(&mut self, cell: &str, roll: &ThrownRoll) {
        let values = Values(Some(roll));
        self.filled += 1;
        self.runs += u64::from(values.is_run(cell));
        let is_known = |value: &String| value.eq_ignore_ascii_case(cell::start(cell));
        if self.values.len() <= FEW && !self.values.iter().any(is_known) {
            self.values.push(cell::start(cell).to_owned());
        }
        let Ok(number) = values.number(cell) else {
            self.numbers += u64::from(values.fill(cell));
            return;
        };
        self.numbers += 1;
        self.signs += u64::from(!cell.bytes().any(|byte| byte.is_ascii_digit()));
        if let Some(throw) = roll.throw_showing(number) {
            self.fitting += 1;
            self.faces |= 1 << throw.index();
        }
        self.has_lone_zero |= cell == "0";
        self.highest = self.highest.max(number);
        let previous = self.previous.replace(number);
        self.first.get_or_insert(number);
        self.steps += u64::from(previous == Some(number.saturating_sub(1)));
        self.rises += u64::from(previous.is_none_or(|previous| number > previous));
        self.falls += u64::from(previous.is_none_or(|previous| number < previous));
    }

    pub fn is_numeric(&self) -> bool {
        self.numbers > 0 && 2 * self.numbers >= self.filled
    }

    /// Whether it counts the rows, perhaps with gaps or backwards.
    pub fn is_running(&self) -> bool {
        let steady = self.rises.max(self.falls) == self.numbers && self.numbers >= LONG_RUN;
        let counts_up = self.steps + 1 == self.numbers
            && (matches!(self.first, Some(0 | 1)) || self.numbers >= LONG_RUN / 2);
        self.is_numeric() && (counts_up || steady)
    }

    /// Whether it mostly counts the rows, as numbering does that restarts or slips.
    pub fn is_roughly_running(&self) -> bool {
        self.numbers > LONG_RUN / 2 && 3 * self.steps >= 2 * self.numbers
    }

    pub fn only_rises(&self) -> bool {
        self.rises == self.numbers
    }

    /// Whether it lists the faces as a tally does: all, or most of them in order.
    pub fn is_face_column(&self, roll: &ThrownRoll) -> bool {
        let faces = roll.totals().count() as u64;
        let has_most = 2 * self.numbers > faces.max(6) && self.only_rises();
        self.repeats_no_face() && (self.numbers == faces || has_most)
    }

    pub fn all_fit(&self) -> bool {
        self.fitting == self.filled
    }

    /// Whether a 0 is a count. Percentile dice may show it, but not among small numbers only.
    pub fn counts_nothing(&self, roll: &ThrownRoll) -> bool {
        self.has_lone_zero && roll.sides() == Some(100) && self.highest < 50
    }

    /// A few bad cells must not hide a column of throws.
    pub fn mostly_fits(&self) -> bool {
        self.fitting > 0 && 2 * self.fitting >= self.filled
    }

    pub fn different_faces(&self) -> u64 {
        self.faces.count_ones().into()
    }

    /// Whether its numbers are faces, none of them twice.
    pub fn repeats_no_face(&self) -> bool {
        self.different_faces() == self.numbers
    }

    pub fn is_named_as_throws(&self) -> bool {
        matches!(self.role, Some(Role::Throw | Role::Face))
    }

    /// Its different values, if they are few.
    pub fn few_values(&self) -> Option<&[String]> {
        (1..=FEW)
            .contains(&self.values.len())
            .then_some(&self.values)
    }
}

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
        let blank = |index: usize| Column {
            index,
            heading: table.heading(index).to_owned(),
            role: heading::role(table.heading(index)),
            ..Column::default()
        };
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
        Ok(columns)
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

    /// Whether the index could just as well be throws: it fits the die, and nothing names it.
    pub fn may_be_unnumbered(&self) -> bool {
        let is_weak = |index: &Column| index.all_fit() && (index.numbers < 3 || !self.has_text());
        !self.headed && self.index().is_some_and(is_weak)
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
