//! Finds rows of counts that repeat the throws of other rows. Summed, those throws would count
//! twice, and a fair die would seem biased.

use crate::files::reader::cell;
use crate::files::reader::error::ReadError;
use crate::files::reader::options::{Form, Remedy};
use crate::files::reader::rows::Row;
use crate::files::reader::table::Table;

/// Fewer rows may be related by chance.
const FEWEST_ROWS: u64 = 3;

#[derive(Default)]
pub struct CountRows {
    rows: u64,
    first: Counted,
    last: Counted,
    sums: Vec<u64>,
    /// How many rows have more throws than the one above, and no fewer of any face.
    growing: u64,
}

#[derive(Clone, Default)]
struct Counted {
    line: u64,
    label: String,
    counts: Vec<u64>,
}

impl CountRows {
    pub fn add(&mut self, row: &Row, counts: Vec<u64>) {
        self.sums.resize(counts.len(), 0);
        for (sum, count) in self.sums.iter_mut().zip(&counts) {
            *sum += count;
        }
        let mut beside_last = counts.iter().zip(&self.last.counts);
        let grows = beside_last.all(|(now, before)| now >= before) && counts != self.last.counts;
        self.growing += u64::from(grows);
        self.last = Counted {
            line: row.line,
            label: cell::start(row.cell(0)).to_owned(),
            counts,
        };
        if self.rows == 0 {
            self.first = self.last.clone();
        }
        self.rows += 1;
    }

    pub fn check(&self, form: Option<Form>, table: &Table) -> Result<(), ReadError> {
        if self.rows < FEWEST_ROWS {
            return Ok(());
        }
        if self.growing == self.rows && form.is_none() {
            let problem = "each row of counts may include the rows above it, as running totals do";
            let last_row = Remedy::Where(table.name(0), self.last.label.clone());
            return Err(ReadError::new(problem).or([last_row, Remedy::As(Form::Tally)]));
        }
        let is_total = |row: &&Counted| {
            let mut beside_sums = row.counts.iter().zip(&self.sums);
            // In so few rows, a coin's two counts may add up by chance.
            (row.counts.len() > 2 || self.rows > FEWEST_ROWS)
                && beside_sums.all(|(count, sum)| 2 * count == *sum)
        };
        match [&self.first, &self.last].into_iter().find(is_total) {
            Some(total) => Err(ReadError::on_line(
                total.line,
                "these counts are the sums of the other rows; label the row Total, or remove it",
            )),
            None => Ok(()),
        }
    }
}
