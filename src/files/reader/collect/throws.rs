//! Takes throws from a row of a list or a log.

use super::pile::Pile;
use crate::files::reader::cell::{self, Values};
use crate::files::reader::columns::Columns;
use crate::files::reader::error::ReadError;
use crate::files::reader::heading;
use crate::files::reader::rows::Row;
use crate::files::reader::selection::Selection;
use crate::files::reader::table::Table;
use crate::text::quoted;
use crate::thrown::roll::ThrownRoll;
use crate::thrown::values;

pub struct Taker<'a> {
    selection: &'a Selection,
    values: Values<'a>,
    is_spaced: bool,
    has_index: bool,
    first_column: FirstColumn,
    last_numeric: usize,
}

/// What labels the rows of a log.
#[derive(Clone, Copy)]
enum FirstColumn {
    Index,
    Dates,
    Other,
}

impl FirstColumn {
    fn of(columns: &Columns) -> Self {
        match (columns.index(), columns.all.first()) {
            (Some(index), _) if index.index == 0 => Self::Index,
            (_, Some(first)) if 2 * first.dated > first.filled => Self::Dates,
            _ => Self::Other,
        }
    }

    /// Whether the label sets its row apart from the throws, as `Max` or `Mittelwert` does.
    fn sets_apart(self, label: &str) -> bool {
        let is_word = || label.starts_with(char::is_alphabetic);
        match self {
            Self::Index => is_word(),
            Self::Dates => is_word() && heading::may_be_statistic(label),
            Self::Other => false,
        }
    }
}

impl<'a> Taker<'a> {
    pub fn new(
        table: &Table,
        columns: &Columns,
        selection: &'a Selection,
        roll: &'a ThrownRoll,
    ) -> Self {
        Self {
            selection,
            values: Values(Some(roll)),
            is_spaced: table.rows.is_spaced(),
            has_index: columns.index().is_some(),
            first_column: FirstColumn::of(columns),
            last_numeric: columns.numeric().last().map_or(0, |last| last.index),
        }
    }

    pub fn list(&self, row: &Row, except: &[usize], pile: &mut Pile) -> Result<(), ReadError> {
        // The 2 of `Session 2` is no throw, even where bad cells are skipped.
        let is_unlabelled = except.is_empty() && !self.selection.uses(0);
        if self.is_spaced && is_unlabelled && row.width() == 2 && !self.values.fill(row.cell(0)) {
            return pile.throw(row.line, &format!("{} {}", row.cell(0), row.cell(1)));
        }
        for cell in self.cells(row, except) {
            if cell.len() <= 2 && cell.bytes().all(|byte| byte.is_ascii_digit()) {
                pile.throw(row.line, cell)?;
                continue;
            }
            for value in self.values.within(cell) {
                pile.throw(row.line, value)?;
            }
        }
        Ok(())
    }

    pub fn digits(&self, row: &Row, except: &[usize], pile: &mut Pile) -> Result<(), ReadError> {
        for run in self.cells(row, except).flat_map(values::split) {
            // The digits of `3.5e15` or `Day2` are no throws.
            if cell::signs(run).all(|sign| self.values.is_one(sign)) {
                cell::signs(run).try_for_each(|sign| pile.throw(row.line, sign))?;
            } else {
                pile.unreadable(row.line, format!("{} is not just digits", quoted(run)))?;
            }
        }
        Ok(())
    }

    /// There is a pile for each of the `columns`, or one for all.
    pub fn log(&self, row: &Row, columns: &[usize], piles: &mut [Pile]) -> Result<(), ReadError> {
        if self.is_spaced && (2..=self.last_numeric).contains(&row.width()) {
            return piles[0]
                .unreadable(row.line, "a cell is missing, and spaces do not show which");
        }
        let is_set_apart = !columns.contains(&0) && self.first_column.sets_apart(row.cell(0));
        for (place, &column) in columns.iter().enumerate() {
            let pile = &mut piles[place % piles.len()];
            match row.cell(column) {
                "" if self.hides_a_throw(row) && !columns.contains(&0) => {
                    let problem = format!(
                        "{} is not laid out like the other rows",
                        quoted(row.cell(0))
                    );
                    return pile.unreadable(row.line, problem);
                }
                "" => {}
                _ if is_set_apart => {
                    let problem = format!(
                        "{} is not labelled like the rows of throws",
                        quoted(row.cell(0))
                    );
                    pile.unreadable(row.line, problem)?;
                }
                value => pile.throw(row.line, value)?,
            }
        }
        Ok(())
    }

    fn cells<'r>(&self, row: &'r Row, except: &[usize]) -> impl Iterator<Item = &'r str> {
        let is_read = |column: &usize| !except.contains(column) && !self.selection.uses(*column);
        let cells = row.cells().enumerate();
        cells
            .filter(move |(column, cell)| !cell.is_empty() && is_read(column))
            .map(|(_, cell)| cell)
    }

    /// Whether a row of one cell holds a value all the same, other than a running number.
    fn hides_a_throw(&self, row: &Row) -> bool {
        let only = row.cell(0);
        let is_index = self.has_index && cell::is_number(only);
        let mut pieces = self.values.within(only).chain(only.split([',', ';']));
        row.width() == 1 && !is_index && pieces.any(|piece| self.values.is_one(piece))
    }
}
