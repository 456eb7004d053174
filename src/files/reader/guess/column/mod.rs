//! Looks at each column of a table once, for the kinds that it may be.

mod kinds;
mod narrowing;

use std::collections::HashSet;

pub use self::narrowing::chance_of_keeping_so_low;
use super::heading::{self, Hint};
use crate::files::reader::account::Reason;
use crate::files::reader::cells::sheet::{Mark, Row, WIDEST};
use crate::files::reader::cells::value;
use crate::files::reader::sieve::Sieve;
use crate::files::reader::table::SheetTable;
use crate::thrown::ThrownRoll;

/// A column that only rises or only falls for this many rows is no die.
pub const LONG_RUN: usize = 8;
/// So many rows bear out a weaker pattern.
const VERY_LONG_RUN: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Text,
    /// Options select rows by it.
    Selector,
    DieName,
    Index,
    /// Numbers that its heading or the other columns explain, such as sessions and sums.
    Explained,
    /// Numbers that nothing else explains, whether they fit the roll or not.
    Throws,
    /// Such numbers, but too orderly to be thrown.
    Orderly,
    /// Such numbers, but lower than those beside them by more than chance.
    Narrow,
    /// Faces of the roll, each at most once.
    Faces,
    Counts,
}

#[derive(Debug, Default)]
pub struct Column<'a> {
    pub index: u32,
    pub heading: &'a str,
    pub hint: Option<Hint>,
    pub texts: Vec<&'a str>,
    /// Those that are whole.
    pub numbers: Vec<i64>,
    /// How many cells hold values, and how many hold throws.
    valued: usize,
    pub fitting: usize,
    kinds: Vec<Kind>,
}

impl<'a> Column<'a> {
    pub fn may_be(&self, kind: Kind) -> bool {
        self.kinds.contains(&kind)
    }

    pub fn is_among(&self, columns: &[&Column]) -> bool {
        columns.iter().any(|other| other.index == self.index)
    }

    pub fn is_numeric(&self) -> bool {
        self.valued > 0 && 2 * self.valued >= self.texts.len()
    }

    pub fn all_fit(&self) -> bool {
        self.fitting == self.texts.len()
    }

    /// Whether most of so many rows have a cell in it.
    pub fn is_full(&self, rows: usize) -> bool {
        2 * self.texts.len() > rows
    }

    /// A few bad cells must not hide a column of throws.
    pub fn mostly_fits(&self) -> bool {
        self.fitting > 0 && 2 * self.fitting >= self.texts.len()
    }

    pub fn is_unlike_throws(&self) -> bool {
        self.may_be(Kind::Orderly) || self.may_be(Kind::Narrow)
    }

    /// Whether the heading is a word for throws, or the name of this roll.
    pub fn is_named_for(&self, roll: &ThrownRoll) -> bool {
        matches!(self.hint, Some(Hint::Throw | Hint::Face))
            || self.heading.eq_ignore_ascii_case(&roll.to_string())
    }

    /// Whether its heading says that it holds neither throws nor counts.
    pub fn is_aside(&self) -> bool {
        matches!(self.hint, Some(Hint::Aside | Hint::Derived))
    }

    /// Whether each number is one more than the last.
    pub fn is_running(&self) -> bool {
        self.numbers.len() > 1 && self.steps_of(1) + 1 == self.numbers.len()
    }

    /// As the numbering does of a log with the newest throw first.
    pub fn counts_down(&self) -> bool {
        self.numbers.last() == Some(&1) && self.steps_of(-1) + 1 == self.numbers.len()
    }

    pub fn is_sorted(&self) -> bool {
        self.numbers.is_sorted() || self.numbers.iter().rev().is_sorted()
    }

    pub fn repeats_nothing(&self) -> bool {
        let mut seen = HashSet::new();
        (self.texts.iter()).all(|text| seen.insert(text.to_lowercase()))
    }

    /// In the order in which they first come.
    pub fn values(&self) -> impl Iterator<Item = &'a str> {
        let mut seen = HashSet::new();
        let texts = self.texts.iter().copied();
        texts.filter(move |text| seen.insert(text.to_lowercase()))
    }

    /// Why its cells are left out, if they are.
    pub fn reason(&self) -> Reason<'a> {
        let dates = self
            .texts
            .iter()
            .filter(|text| value::starts_with_digit(text));
        match self.kinds.first() {
            Some(Kind::Selector | Kind::DieName) => Reason::Names,
            Some(Kind::Index) => Reason::Numbering,
            Some(Kind::Text) if self.hint == Some(Hint::Derived) => Reason::label(self.heading),
            Some(Kind::Text) if 2 * dates.count() > self.texts.len() => Reason::Dates,
            Some(Kind::Explained) => Reason::label(self.heading),
            Some(Kind::Throws) if self.mostly_fits() => Reason::NotChosen,
            Some(Kind::Throws) => Reason::NoThrows,
            _ => Reason::Words,
        }
    }

    fn steps_of(&self, step: i64) -> usize {
        self.numbers
            .windows(2)
            .filter(|two| two[1] - two[0] == step)
            .count()
    }

    /// As numbering does that restarts or slips.
    fn is_roughly_running(&self) -> bool {
        self.numbers.len() > LONG_RUN / 2 && 3 * self.steps_of(1) >= 2 * self.numbers.len()
    }

    /// Whether it goes up and down as throws do, unless their die hardly leaves one face.
    pub fn is_restless(&self) -> bool {
        let moves = self.numbers.len().saturating_sub(1 + self.steps_of(0));
        !self.is_sorted() && !self.is_roughly_running() && 2 * moves >= self.numbers.len()
    }
}

/// The columns of these rows of a table, from the sheet's first.
pub fn all<'a>(
    rows: &[Row<'a>],
    table: &'a SheetTable,
    sieve: &Sieve,
    roll: &ThrownRoll,
) -> Vec<Column<'a>> {
    let blank = |index: usize| Column {
        index: index as u32,
        heading: table.heading(index as u32),
        // Only percentile dice are ever headed `%`.
        hint: heading::hint(table.heading(index as u32))
            .filter(|_| table.heading(index as u32) != "%" || roll.sides() != Some(100)),
        ..Column::default()
    };
    let mut columns = Vec::from_iter((0..table.headings.len()).map(blank));
    let cells = rows.iter().flat_map(Row::filled);
    for cell in cells.filter(|cell| cell.mark != Mark::Unworked && (cell.column as usize) < WIDEST)
    {
        columns.extend((columns.len()..=cell.column as usize).map(blank));
        let (column, text) = (&mut columns[cell.column as usize], value::start(cell.text));
        column.texts.push(text);
        column.numbers.extend(value::number(roll, text));
        column.valued += usize::from(value::are_values(roll, text));
        column.fitting +=
            usize::from(value::within(roll, text).all(|value| value::throw(roll, value).is_some()));
    }
    for index in 0..columns.len() {
        columns[index].kinds = match sieve.uses(index as u32) {
            true => vec![Kind::Selector],
            false => kinds::of(&columns[index], &columns, roll),
        };
    }
    if table.is_headed() {
        narrowing::mark_by_headings(&mut columns, roll);
    }
    // Where each handful is written in order, the first die is low and the last is high.
    let is_handful = |row: &Row| {
        let numbers = row.numbers(roll);
        numbers.len() > 2 && (numbers.is_sorted() || numbers.iter().rev().is_sorted())
    };
    if !rows.iter().all(is_handful) {
        narrowing::mark_derived(&mut columns);
        narrowing::mark_unlike(&mut columns, roll);
    }
    columns
}
