//! What each row is to a guessed layout. Collecting only acts on the answers.

use super::heading;
use crate::files::reader::account::Reason;
use crate::files::reader::cells::sheet::{Cell, Row};
use crate::files::reader::cells::value;
use crate::files::reader::layout::Layout;
use crate::files::reader::reading::ReadAs;
use crate::files::reader::table::{RowKind, SheetTable};

#[derive(Clone, Copy)]
pub struct GuessedRows<'l, 'a> {
    pub layout: &'l Layout<'a>,
    pub table: &'a SheetTable<'a>,
}

impl<'a> GuessedRows<'_, 'a> {
    /// `is_named` says that the row's first cell is known to be a name, whatever it reads.
    pub fn kind_of(self, row: &Row<'a>, is_named: bool) -> RowKind<'a> {
        if let Some(&reason) = self.layout.rows_out.get(&row.number) {
            return RowKind::Out(reason);
        }
        match self.table.kind_of(row, is_named) {
            RowKind::Labelled if self.is_led_by_a_bad_throw(row) => match self.throws_beside(row) {
                0 if heading::is_remark(row.first()) => RowKind::Title,
                0 => RowKind::Invalid,
                _ => RowKind::Data,
            },
            kind => kind,
        }
    }

    /// Whether it is numbered or dated, so that without a throw it is a gap.
    pub fn is_numbered(self, row: &Row) -> bool {
        let mut others = row.filled().filter(|cell| !self.layout.uses(cell.column));
        others.any(|cell| value::starts_with_digit(cell.text.trim_start_matches('#')))
    }

    /// How many throws a row may hold that was taken for a title or a remark.
    pub fn throws_aside(self, row: &Row, reason: Reason) -> u64 {
        match reason {
            _ if matches!(self.layout.read_as, ReadAs::Tally | ReadAs::Export) => 0,
            Reason::Labelled(label) if heading::is_statistic(label) => 0,
            Reason::Labelled(_) | Reason::Titles => self.throws_in(row),
            _ => 0,
        }
    }

    /// Whether passing over its bad cells would make a throw of another number.
    pub fn misleads_if_skipped(self, row: &Row) -> bool {
        let (roll, label) = (&self.table.roll, row.first());
        // A word that changes the width of a list may say what a number is: `12 March`, `11 (hit for 7)`.
        let (cells, usual) = (row.cells.len(), self.table.usual_cells);
        let throws = self.throws_in(row) as usize;
        let is_odd = self.layout.read_as == ReadAs::List
            && throws > 0
            && (cells > usual || (cells < usual && 2 * throws <= cells));
        let is_word =
            |cell: &Cell| self.layout.uses(cell.column) && !value::begins_as_data(roll, cell.text);
        let is_labelled = self.is_led_by_a_bad_throw(row) && !value::begins_as_data(roll, label);
        let tells_of_numbers =
            heading::is_statistic(label) || (!self.has_a_slip(row) && self.throws_beside(row) > 0);
        (is_labelled && tells_of_numbers) || (is_odd && row.filled().skip(1).any(is_word))
    }

    fn is_led_by_a_bad_throw(self, row: &Row) -> bool {
        self.layout.read_as != ReadAs::Tally && self.layout.uses(row.cells[0].column)
    }

    /// In a row that is as full as the others, such as `oops 4 5 1`, a first word is one bad cell.
    fn has_a_slip(self, row: &Row) -> bool {
        let is_full = self.table.usual_cells == row.cells.len();
        row.first().len() == 1 || (is_full && !heading::is_remark(row.first()))
    }

    /// Without the first word's own number, which `Session 2` has and `nat 20` has not.
    fn throws_beside(self, row: &Row) -> u64 {
        let is_title = heading::is_remark(row.first()) || row.is_set_apart;
        self.throws_in(row)
            .saturating_sub((is_title && !self.has_a_slip(row)).into())
    }

    fn throws_in(self, row: &Row) -> u64 {
        let used = row.filled().filter(|cell| self.layout.uses(cell.column));
        value::count_throws(&self.table.roll, used)
    }
}
