//! What each column of a table looks like.

use super::cell::{self, Role};
use super::table::{Table, WIDEST};
use super::{ReadError, Remedy};
use crate::text::number::{self, Fault};
use crate::text::{listed, quoted};
use crate::thrown::roll::ThrownRoll;

/// These rows decide the shape. Every later one is still checked when its throws are taken.
const TELLING_ROWS: usize = 50_000;
/// A column that only rises or only falls for this many rows is no die.
const LONG_RUN: u64 = 8;

#[derive(Clone, Debug, Default)]
pub struct Column {
    pub index: usize,
    pub heading: String,
    pub role: Option<Role>,
    pub filled: u64,
    pub numbers: u64,
    /// How many cells are throws of the die.
    pub fitting: u64,
    /// A bit for each face seen.
    faces: u128,
    previous: Option<i128>,
    first: Option<i128>,
    /// How many cells are one more than the one before.
    steps: u64,
    rises: u64,
    falls: u64,
    first_word: Option<String>,
    /// Whether its cells of text differ.
    pub words_vary: bool,
}

impl Column {
    fn take(&mut self, cell: &str, roll: &ThrownRoll) {
        self.filled += 1;
        let number = match number::whole(cell::bare(cell)) {
            Ok(number) => number,
            Err(fault) => {
                self.numbers +=
                    u64::from(fault == Fault::NotWhole || cell::is_run_of_numbers(cell));
                self.words_vary |= !self
                    .first_word
                    .get_or_insert_with(|| cell.to_owned())
                    .eq_ignore_ascii_case(cell);
                return;
            }
        };
        self.numbers += 1;
        if let Some(throw) = roll.throw_showing(number) {
            self.fitting += 1;
            self.faces |= 1 << throw.index();
        }
        let previous = self.previous.replace(number);
        self.first.get_or_insert(number);
        self.steps +=
            u64::from(previous.and_then(|previous| previous.checked_add(1)) == Some(number));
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

    /// Whether it lists the faces as a tally does: all, or most of them in order.
    pub fn is_face_column(&self, roll: &ThrownRoll) -> bool {
        let sides = roll.totals().count() as u64;
        self.lists_faces()
            && (self.numbers == sides
                || (2 * self.numbers > sides.max(6) && self.rises == self.numbers))
    }

    /// A few bad cells must not hide a column of throws.
    pub fn mostly_fits(&self) -> bool {
        self.fitting > 0 && 2 * self.fitting >= self.filled
    }

    pub fn different_faces(&self) -> u64 {
        self.faces.count_ones().into()
    }

    /// Whether its numbers are faces, none of them twice.
    pub fn lists_faces(&self) -> bool {
        self.different_faces() == self.numbers
    }

    pub fn is_named_as_throws(&self) -> bool {
        matches!(self.role, Some(Role::Throw | Role::Face))
    }

    /// `column 2 ("Red")`.
    pub fn label(&self) -> String {
        match self.heading.as_str() {
            "" => format!("column {}", self.index + 1),
            heading => format!("column {} ({})", self.index + 1, quoted(heading)),
        }
    }

    pub fn remedy(&self) -> Remedy {
        Remedy::Column(self.index + 1, self.label())
    }
}

pub struct Columns {
    pub all: Vec<Column>,
    pub rows: u64,
    /// Whether a header names several columns.
    pub headed: bool,
}

impl Columns {
    pub fn of(table: &Table, roll: &ThrownRoll) -> Result<Self, ReadError> {
        let named = |(index, heading): (usize, &String)| Column {
            index,
            heading: heading.clone(),
            role: cell::role(heading),
            ..Column::default()
        };
        let mut all: Vec<Column> = table.header.iter().enumerate().map(named).collect();
        let mut rows = 0;
        table.visit_first(TELLING_ROWS, |row| {
            rows += 1;
            for (index, cell) in row
                .cells()
                .take(WIDEST)
                .enumerate()
                .filter(|(_, cell)| !cell.is_empty())
            {
                all.extend((all.len()..=index).map(|index| Column {
                    index,
                    ..Column::default()
                }));
                all[index].take(cell, roll);
            }
            Ok(())
        })?;
        Ok(Self {
            all,
            rows,
            headed: table.header.len() > 1,
        })
    }

    /// The columns that may hold throws, counts or an index.
    pub fn numeric(&self) -> Vec<&Column> {
        self.all
            .iter()
            .filter(|column| column.is_numeric() && column.role != Some(Role::Aside))
            .collect()
    }

    /// Whether the column holds words on most rows, as dates and names do.
    pub fn is_text(&self, column: &Column) -> bool {
        self.rows > 1 && !column.is_numeric() && 2 * column.filled > self.rows
    }

    /// The running index. There is one at most: a second rising column is data.
    pub fn index(&self) -> Option<&Column> {
        let numeric = self.numeric();
        let names_throws = numeric.iter().any(|column| column.is_named_as_throws());
        // A short 1, 2, 3 may be a die, unless its place or the headings speak against that.
        let is_credible = |place: usize, column: &Column| {
            let leads =
                place == 0 && (!self.headed || names_throws || column.numbers >= LONG_RUN / 2);
            leads
                || column.role.is_some()
                || column.numbers >= LONG_RUN
                || column.fitting < column.numbers
        };
        let mut places = numeric.into_iter().enumerate();
        places
            .find(|&(place, column)| column.is_running() && is_credible(place, column))
            .map(|(_, column)| column)
    }

    /// The numeric columns but for the running index.
    pub fn data(&self) -> Vec<&Column> {
        let index = self.index().map(|column| column.index);
        self.numeric()
            .into_iter()
            .filter(|column| Some(column.index) != index)
            .collect()
    }

    /// The column that the user means by a heading or by a number from 1.
    pub fn pick(&self, choice: &str) -> Result<&Column, ReadError> {
        let wanted = choice.trim().to_lowercase();
        let named: Vec<&Column> = self
            .all
            .iter()
            .filter(|column| column.heading.to_lowercase() == wanted)
            .collect();
        let numbered = wanted
            .parse::<usize>()
            .ok()
            .and_then(|number| self.all.get(number.checked_sub(1)?));
        match (named.as_slice(), numbered) {
            (&[column], _) | (_, Some(column)) => Ok(column),
            ([], None) => Err(
                ReadError::new(format!("there is no column {}", quoted(choice)))
                    .or(remedies(&self.numeric())),
            ),
            (_, None) => Err(several(&named, "share that heading")),
        }
    }
}

/// Beyond this many, naming columns helps nobody.
const MOST_NAMED: usize = 12;

pub fn remedies(columns: &[&Column]) -> Vec<Remedy> {
    columns
        .iter()
        .take(MOST_NAMED)
        .map(|column| column.remedy())
        .collect()
}

/// A refusal that names the columns and offers each.
pub fn several(columns: &[&Column], problem: &str) -> ReadError {
    let labels = listed(
        columns.iter().take(MOST_NAMED).map(|column| column.label()),
        "and",
    );
    ReadError::new(format!("{labels} {problem}")).or(remedies(columns))
}
