//! Takes the throws out of a table whose shape is known.

use super::columns::{Column, Columns};
use super::rows::Row;
use super::table::{Line, Table};
use super::{Form, Options, ReadError, Remedy, cell};
use crate::text::number::count_within;
use crate::text::{grouped, listed, quoted};
use crate::thrown::roll::{Throw, ThrownRoll};
use crate::thrown::throws::Throws;

const LARGEST_TALLY: u64 = 1_000_000_000;
const QUOTE_THOUSANDS: &str = "put a count such as 1,200 in quotes";

/// A record as it is being read.
pub struct Collector<'a> {
    table: &'a Table,
    options: &'a Options,
    pub record: Throws,
    pub skipped: u64,
    /// Rows such as `Total`, which hold no throws of their own.
    pub summaries: Vec<Line>,
}

impl<'a> Collector<'a> {
    pub fn new(table: &'a Table, roll: &ThrownRoll, options: &'a Options) -> Self {
        Self {
            table,
            options,
            record: Throws::in_order(roll, Vec::new()),
            skipped: 0,
            summaries: Vec::new(),
        }
    }

    pub fn list(&mut self, columns: &Columns) -> Result<(), ReadError> {
        let labels: Vec<usize> = columns
            .all
            .iter()
            .filter(|column| {
                columns.all.len() > 1 && columns.is_text(column) && column.numbers == 0
            })
            .map(|column| column.index)
            .collect();
        self.summaries = self.table.visit(|row| {
            // The 2 of `Session 2` is no throw, even where bad cells are skipped.
            if self.table.is_spaced()
                && labels.is_empty()
                && row.width() == 2
                && !cell::is_numeric(row.cell(0))
            {
                return self.throw(row.line, &format!("{} {}", row.cell(0), row.cell(1)));
            }
            let cells = row
                .cells()
                .enumerate()
                .filter(|(index, _)| !labels.contains(index));
            cells
                .flat_map(|(_, cell)| cell::values(cell))
                .try_for_each(|value| self.throw(row.line, value))
        })?;
        Ok(())
    }

    pub fn log(&mut self, column: &Column, columns: &Columns) -> Result<(), ReadError> {
        let last_numeric = columns.numeric().last().map_or(0, |last| last.index);
        self.summaries = self.table.visit(|row| match row.cell(column.index) {
            _ if self.table.is_spaced() && (2..=last_numeric).contains(&row.width()) => {
                self.invalid(row.line, "a cell is missing, and spaces do not show which")
            }
            "" if hides_a_throw(row, columns) => self.invalid(
                row.line,
                format!(
                    "{} is not laid out like the other rows",
                    quoted(row.cell(0))
                ),
            ),
            "" => Ok(()),
            value => self.throw(row.line, value),
        })?;
        Ok(())
    }

    pub fn tally(&mut self, faces: &Column, counts: &Column) -> Result<(), ReadError> {
        let (mut listed_faces, mut sum) = (Vec::new(), 0_u64);
        let mut totals = Vec::new();
        let named_width = if self.table.header.len() > 1 {
            self.table.header.len()
        } else {
            usize::MAX
        };
        self.summaries = self.table.visit(|row| {
            if row.cells().skip(named_width).any(cell::is_number) && !self.table.is_spaced() {
                return Err(ReadError::on_line(
                    row.line,
                    format!("there are more cells than headings; {QUOTE_THOUSANDS}"),
                ));
            }
            let (face, count) = (row.cell(faces.index), row.cell(counts.index));
            if count.is_empty() {
                return Ok(());
            }
            let count = parse_count(row.line, count)?;
            if face.is_empty() {
                totals.push((row.line, count));
                return Ok(());
            }
            sum += count;
            match self.face(row.line, face)? {
                Some(face) if listed_faces.contains(&face) => {
                    let problem = format!(
                        "face {} is listed twice, but a tally has each face once",
                        self.record.roll.total(face)
                    );
                    Err(ReadError::on_line(row.line, problem).or([faces.remedy()]))
                }
                Some(face) => {
                    listed_faces.push(face);
                    self.count(face, count)
                }
                None => Ok(()),
            }
        })?;
        for summary in self
            .summaries
            .iter()
            .filter(|line| line.cells.iter().any(|cell| cell::is_total(cell)))
        {
            if let Some(total) = summary
                .cells
                .get(counts.index)
                .filter(|cell| cell::is_number(cell))
            {
                totals.push((summary.number, parse_count(summary.number, total)?));
            }
        }
        check_totals(totals, sum)?;
        let roll = &self.record.roll;
        let missing: Vec<i64> = roll
            .throws()
            .filter(|face| !listed_faces.contains(face))
            .map(|face| roll.total(face))
            .collect();
        if !missing.is_empty() && self.options.form != Some(Form::Tally) {
            let missing = listed(missing, "or");
            let problem = format!(
                "the tally has no count for {missing}; if the die is really a {roll}, a missing count is zero"
            );
            return Err(ReadError::new(problem).or([Remedy::As(Form::Tally)]));
        }
        Ok(())
    }

    pub fn sideways_tally(&mut self, faces: &Line, counts: &Line) -> Result<(), ReadError> {
        if counts.cells.len() != faces.cells.len() {
            return Err(ReadError::on_line(
                counts.number,
                format!("the counts do not line up with the faces; {QUOTE_THOUSANDS}"),
            ));
        }
        let mut totals = Vec::new();
        for (heading, count) in faces.cells.iter().zip(&counts.cells) {
            if let Ok(face) = self.record.roll.parse_throw(heading) {
                self.count(face, parse_count(counts.number, count)?)?;
            } else if cell::is_total(heading) {
                totals.push((counts.number, parse_count(counts.number, count)?));
            }
        }
        check_totals(totals, self.record.unordered.n())
    }

    pub fn bare_tally(&mut self, column: Option<&Column>) -> Result<(), ReadError> {
        let roll = self.record.roll.clone();
        let (mut faces, mut found) = (roll.throws(), 0);
        self.summaries = self.table.visit(|row| {
            let cells = row.cells().enumerate().filter(|(index, cell)| {
                !cell.is_empty() && column.is_none_or(|column| column.index == *index)
            });
            for (_, count) in cells {
                let count = parse_count(row.line, count)?;
                found += 1;
                faces
                    .next()
                    .map(|face| self.count(face, count))
                    .transpose()?;
            }
            Ok(())
        })?;
        if found != roll.totals().count() {
            return Err(ReadError::new(format!(
                "a tally of a {roll} needs {} counts, and there are {}",
                roll.totals().count(),
                grouped(found)
            )));
        }
        Ok(())
    }

    /// Reads what [`crate::files::export::die`] wrote.
    pub fn export(&mut self, [throw, face, count]: [usize; 3]) -> Result<(), ReadError> {
        self.summaries = self
            .table
            .visit(|row| match (row.cell(throw), row.cell(count)) {
                (_, "") if row.cell(face).is_empty() => Ok(()),
                (_, "") => self.throw(row.line, row.cell(face)),
                (number, count) => match (
                    self.face(row.line, row.cell(face))?,
                    parse_count(row.line, count)?,
                ) {
                    (Some(face), 1) if !number.is_empty() => {
                        self.record.ordered.push(face);
                        Ok(())
                    }
                    (Some(face), count) => self.count(face, count),
                    (None, _) => Ok(()),
                },
            })?;
        Ok(())
    }

    fn throw(&mut self, line: u64, value: &str) -> Result<(), ReadError> {
        let face = self.face(line, value)?;
        self.record.ordered.extend(face);
        Ok(())
    }

    /// The face in a cell, or `None` if the cell is invalid and skipped.
    fn face(&mut self, line: u64, value: &str) -> Result<Option<Throw>, ReadError> {
        match self.record.roll.parse_throw(cell::bare(value)) {
            Ok(face) => Ok(Some(face)),
            Err(refusal) => self.invalid(line, refusal).map(|()| None),
        }
    }

    fn invalid(&mut self, line: u64, problem: impl std::fmt::Display) -> Result<(), ReadError> {
        self.skipped += 1;
        if self.options.skip_invalid {
            Ok(())
        } else {
            Err(ReadError::on_line(line, problem).or([Remedy::SkipInvalid]))
        }
    }

    fn count(&mut self, face: Throw, count: u64) -> Result<(), ReadError> {
        self.record
            .unordered
            .add(self.record.roll.total(face), count);
        if self.record.unordered.n() > LARGEST_TALLY {
            return Err(ReadError::new(format!(
                "the limit is {} throws in a tally",
                grouped(LARGEST_TALLY)
            )));
        }
        Ok(())
    }
}

/// Each of `totals` is a line and a count on it that belongs to no face.
fn check_totals(totals: Vec<(u64, u64)>, sum: u64) -> Result<(), ReadError> {
    let Some((line, total)) = totals.into_iter().find(|&(_, total)| total != sum) else {
        return Ok(());
    };
    Err(ReadError::on_line(
        line,
        format!(
            "{} has no face and is not the total: the counts add up to {}",
            grouped(total),
            grouped(sum)
        ),
    ))
}

/// A bad count is never skipped: its face would seem never to come up.
fn parse_count(line: u64, cell: &str) -> Result<u64, ReadError> {
    count_within(cell::bare(cell), 0..=LARGEST_TALLY)
        .map_err(|refusal| ReadError::on_line(line, format!("the count {refusal}")))
}

/// Whether a row of one cell holds a number all the same, other than a running one.
fn hides_a_throw(row: &Row, columns: &Columns) -> bool {
    let only = row.cell(0);
    let is_index = cell::is_number(only) && columns.index().is_some();
    row.width() == 1
        && !is_index
        && cell::values(only)
            .chain(only.split([',', ';']))
            .any(cell::is_number)
}
