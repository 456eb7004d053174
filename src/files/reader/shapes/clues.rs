//! What a shape has to go on, and what it answers with.

use crate::files::reader::column::{Column, LONG_RUN};
use crate::files::reader::columns::Columns;
use crate::files::reader::layout::Layout;
use crate::files::reader::options::{Form, Remedy};
use crate::files::reader::table::Table;
use crate::text::listed;
use crate::thrown::roll::ThrownRoll;

/// Throws fall in one given order less than once in so many times.
const UNLIKELY: f64 = 5_000.0;

pub struct Clues<'a> {
    pub table: &'a Table<'a>,
    pub columns: &'a Columns,
    pub roll: &'a ThrownRoll,
    /// The form and the columns that the user chose.
    pub form: Option<Form>,
    pub picked: Vec<&'a Column>,
}

/// How well a reading accounts for the table. Only the best ones compete.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// It may be so, but only the user can say.
    IfAsked,
    /// The user named the form, and nothing more particular fits it.
    AsTold,
    /// It accounts for the table, as another reading might.
    Possible,
    /// Clear headings, or numbers that can be nothing else, rule the others out.
    Settled,
    /// dicelab wrote the file.
    Certain,
}

/// One way to read the table.
pub struct Candidate {
    pub layout: Layout,
    pub fit: Fit,
    /// "a log with the throws in column 2".
    pub description: String,
    /// The options that ask for this reading, unless it is too unlikely to be advised.
    pub lead: Option<Remedy>,
}

impl Clues<'_> {
    pub fn faces(&self) -> usize {
        self.roll.totals().count()
    }

    pub fn is_told(&self, form: Form) -> bool {
        self.form == Some(form)
    }

    /// Whether every cell is a throw.
    pub fn all_fit(&self) -> bool {
        self.columns.all.iter().all(Column::all_fit)
    }

    /// Whether the columns differ in kind, as those of a list broken into lines do not.
    pub fn is_table(&self) -> bool {
        let Columns { all, headed, .. } = self.columns;
        if all.iter().filter(|column| column.filled > 0).count() < 2 && !headed {
            return false;
        }
        // `Roll` above the first column, and a few figures off to the side.
        let has_side_notes = self.table.header.len() == 1
            && all.get(1).is_some_and(|c| c.filled == 0)
            && all.len() > 2;
        if *headed || has_side_notes || self.columns.has_text() {
            return true;
        }
        let has_index = self.columns.index().is_some_and(|index| index.numbers >= 3);
        let has_rough_index = all.len() <= 3 && all[0].is_roughly_running();
        let has_other_numbers = all.iter().any(|column| {
            column.is_unlike_throws
                || column.sums_up
                || (column.numbers >= 3 && column.fitting == 0)
        });
        !self.table.rows.has_long_row && (has_index || has_rough_index || has_other_numbers)
    }

    /// Whether the index could just as well be throws: it fits the die, and nothing names it.
    pub fn may_be_unnumbered(&self) -> bool {
        let columns = self.columns;
        let Some(index) = columns.index() else {
            return false;
        };
        let counts_from_zero = index.has_lone_zero && index.numbers >= LONG_RUN;
        // `Mon: 1 4 2` has its label already, while `Session 1: 4 2` needs the number.
        let is_labelled = columns.all[..index.index].iter().any(|column| {
            columns.is_text(column) && column.few_values().is_none_or(|labels| labels.len() > 1)
        });
        let is_plainly_index = match columns.data().len() {
            0 | 1 => columns.has_text() || counts_from_zero,
            _ => index.orders(self.roll) > UNLIKELY || (columns.has_text() && !is_labelled),
        };
        !columns.headed && index.all_fit() && (index.numbers < 3 || !is_plainly_index)
    }

    /// `column 2 ("Red") and column 3 ("Blue")`.
    pub fn labels(&self, columns: &[&Column]) -> String {
        const MOST_NAMED: usize = 4;
        if columns.len() > MOST_NAMED {
            return format!("{} columns", columns.len());
        }
        listed(
            columns.iter().map(|column| self.table.label(column.index)),
            "and",
        )
    }

    pub fn choosing(&self, columns: &[&Column]) -> Remedy {
        self.table.choosing(&indices(columns))
    }
}

pub fn indices(columns: &[&Column]) -> Vec<usize> {
    columns.iter().map(|column| column.index).collect()
}
