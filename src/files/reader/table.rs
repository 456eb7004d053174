//! Finds the tables of a sheet, and tells their rows of data from titles, headings and totals.

use super::account::Reason;
use super::cells::address::END;
use super::cells::sheet::{Row, Sheet, WIDEST};
use super::cells::value;
use super::error::ReadError;
use super::guess::heading;
use super::sieve::Headings;
use super::top::{
    MOST_REMARKS, Top, has_values, is_clear_heading, is_led_by_data, tells_an_amount,
};
use crate::thrown::ThrownRoll;

/// So many rows tell where a table's data begins.
const TOP_ROWS: usize = 60;
const MOST_TABLES: usize = 20;
/// So many rows such as `Sides,6` may stand above a table, and be none of their own.
const MOST_SETTINGS: usize = 3;

#[derive(Debug)]
pub struct SheetTable<'a> {
    /// Its first and last rows, titles and totals included.
    pub rows: (u32, u32),
    /// How many of those hold anything.
    pub size: usize,
    /// By column, from the sheet's first.
    pub headings: Vec<String>,
    heading_row: Option<Row<'a>>,
    titles: Vec<Row<'a>>,
    /// The first of the last rows that are set apart and labelled unlike the rest.
    first_remark: u32,
    /// Whether its rows begin with a number or a date, so that one with a word stands out.
    is_led_by_data: bool,
    /// How many cells a row of data usually has.
    pub usual_cells: usize,
    pub roll: ThrownRoll,
}

/// What a row is to its table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowKind<'a> {
    Data,
    /// It begins with a word, unlike the rest.
    Labelled,
    /// All of it is one bad throw, as `crit` is, or a row with the wrong separator.
    Invalid,
    /// As bad, but in the place of no throw: `Game 2`.
    Title,
    Out(Reason<'a>),
}

/// A table as its rows go by.
#[derive(Default)]
struct Outline<'a> {
    first_row: u32,
    top: Vec<Row<'a>>,
    count: usize,
    has_data: bool,
    /// The first of the rows of words that it ends in so far, if they are set apart.
    remarks: Option<Row<'a>>,
    /// Whether the last row was a word such as `Average` alone, whose figure follows.
    awaits_figure: bool,
}

/// At least one. A further table begins where headings of their own are set apart.
pub fn tables<'a>(sheet: &'a Sheet, roll: &ThrownRoll) -> Result<Vec<SheetTable<'a>>, ReadError> {
    let mut drafts = Vec::new();
    let mut draft = Outline::default();
    sheet.each_row(|row| {
        if row.is_set_apart && drafts.len() < MOST_TABLES && draft.ends_before(row, sheet, roll) {
            drafts.push(std::mem::take(&mut draft));
            draft.first_row = row.number;
        }
        draft.take(row, roll);
        Ok(true)
    })?;
    drafts.push(draft);
    let later = drafts.iter().skip(1);
    let ends = Vec::from_iter(later.map(|next| next.first_row - 1).chain([END]));
    let tables = drafts.into_iter().zip(ends);
    tables
        .map(|(draft, end)| SheetTable::new(draft, end, sheet, roll))
        .collect()
}

/// The csv of a spreadsheet puts a comment in quotes, and a workbook has it as a cell.
fn is_comment(row: &Row) -> bool {
    let is_alone = row.filled().nth(1).is_none();
    is_alone && (row.first().is_empty() || row.first().starts_with("# "))
}

fn is_rule(row: &Row, roll: &ThrownRoll) -> bool {
    let mut signs = row.filled().flat_map(|cell| cell.text.bytes());
    signs.clone().all(|sign| b"-+ ".contains(&sign))
        && signs.nth(2).is_some()
        && !has_values(row, roll)
}

fn are_alike(row: &Row, other: &Row) -> bool {
    let mut cells = row.filled().zip(other.filled());
    cells.all(|(a, b)| a.text.eq_ignore_ascii_case(b.text))
        && row.filled().count() == other.filled().count()
}

impl<'a> Outline<'a> {
    fn ends_before(&self, row: &Row, sheet: &Sheet, roll: &ThrownRoll) -> bool {
        let with_values = self.top.iter().filter(|it| has_values(it, roll));
        is_clear_heading(row, sheet.is_spaced, roll)
            && !heading::is_statistic(row.first())
            && (self.has_data || with_values.count() > MOST_SETTINGS)
            && !self.top.iter().any(|earlier| are_alike(earlier, row))
    }

    fn take(&mut self, row: &Row<'a>, roll: &ThrownRoll) {
        // Most rows of a large file can change nothing.
        let may_end_the_data = row.is_set_apart || row.cells.len() == 1 || self.remarks.is_some();
        if self.top.len() == TOP_ROWS && !may_end_the_data {
            self.count += 1;
            return;
        }
        let is_data = is_led_by_data(row, roll);
        if !is_data && (is_comment(row) || is_rule(row, roll)) {
            return;
        }
        let is_figure = std::mem::take(&mut self.awaits_figure);
        if is_data && !is_figure {
            (self.has_data, self.remarks) = (true, None);
        } else if !is_data {
            self.remarks
                .take_if(|first| row.number - first.number > MOST_REMARKS as u32);
            self.awaits_figure =
                self.has_data && row.cells.len() == 1 && heading::is_statistic(row.first());
            if (row.is_set_apart || self.awaits_figure) && self.count > 0 {
                self.remarks.get_or_insert_with(|| row.clone());
            }
        }
        self.count += 1;
        if self.top.len() < TOP_ROWS {
            self.top.push(row.clone());
        }
    }
}

impl<'a> SheetTable<'a> {
    fn new(
        mut draft: Outline<'a>,
        last_row: u32,
        sheet: &Sheet,
        roll: &ThrownRoll,
    ) -> Result<Self, ReadError> {
        let is_unlike_the_rest = |first: &Row| {
            let is_above = |row: &&Row| row.number < first.number && has_values(row, roll);
            let above = Vec::from_iter(draft.top.iter().filter(is_above));
            // A title or the headings may begin with a number, too.
            let mut later = above[above.len() / 2..].iter();
            later.any(|row| is_led_by_data(row, roll) && !tells_an_amount(row))
                || (!above.is_empty() && heading::is_statistic(first.first()))
        };
        let remarks = draft.remarks.filter(is_unlike_the_rest);
        let first_remark = remarks.map_or(END, |row| row.number);
        draft.top.retain(|row| row.number < first_remark);
        let top = Top::new(&draft.top, sheet.is_spaced, roll);
        let typical = top.as_ref().map(|top| top.typical);
        let (start, heading_row) = top.as_ref().map_or((draft.top.len(), None), Top::divide);
        let mut above_data = draft.top.iter().take(start + 1);
        if above_data.any(|row| row.is_continued() && !has_values(row, roll)) {
            return Err(ReadError::too_many("columns", WIDEST));
        }
        let titles = &draft.top[..start - usize::from(heading_row.is_some())];
        Ok(Self {
            rows: (draft.first_row, last_row),
            size: draft.count,
            headings: top
                .zip(heading_row)
                .map_or(Vec::new(), |(top, row)| top.headings(row)),
            heading_row: heading_row.cloned(),
            titles: titles.to_vec(),
            first_remark,
            is_led_by_data: typical.is_some_and(|row| is_led_by_data(row, roll)),
            usual_cells: typical.map_or(0, |row| row.cells.len()),
            roll: roll.clone(),
        })
    }

    /// One word above several columns is a title.
    pub fn is_headed(&self) -> bool {
        let headings = self.headings.iter();
        headings.filter(|heading| !heading.is_empty()).count() > 1
    }

    pub fn headings(&self) -> Headings<'_> {
        Headings(&self.headings, &self.titles)
    }

    pub fn heading(&self, column: u32) -> &str {
        self.headings().of(column)
    }

    /// `is_named` says that the row's first cell is known to be a name, whatever it reads.
    pub fn kind_of<'r>(&self, row: &Row<'r>, is_named: bool) -> RowKind<'r> {
        let (roll, label) = (&self.roll, row.first());
        let headings = self.heading_row.as_ref();
        let reason = match row.number {
            number if number < self.rows.0 || number > self.rows.1 => Reason::AnotherTable,
            _ if is_comment(row) => Reason::Comments,
            number if headings.is_some_and(|row| row.number == number) => Reason::Headings,
            number if self.titles.last().is_some_and(|last| number <= last.number) => {
                Reason::Titles
            }
            number if number >= self.first_remark => Reason::label(label),
            _ if row.cells.len() == 1 && self.usual_cells > 1 && self.is_unsplit(label) => {
                return RowKind::Invalid;
            }
            _ if is_led_by_data(row, roll) => return RowKind::Data,
            _ if self.is_only_row(row) && heading::is_total(label) => return RowKind::Data,
            _ if is_rule(row, roll) => Reason::Comments,
            _ if headings.is_some_and(|headings| self.repeats(headings, row)) => Reason::Headings,
            // In a single column, its figure is on the next row, where it looks like a throw.
            _ if self.is_led_by_data && self.usual_cells.max(row.cells.len()) == 1 => {
                return RowKind::Labelled;
            }
            _ if self.sums_up(row, is_named) => Reason::label(label),
            _ if self.is_led_by_data => return RowKind::Labelled,
            _ => return RowKind::Data,
        };
        RowKind::Out(reason)
    }

    /// Whether a row that begins with a word is worked out from the others. Where all rows begin
    /// so, the word may be a name.
    fn sums_up(&self, row: &Row, is_named: bool) -> bool {
        let label = row.first();
        // `Highest,19` below named rows of throws.
        let is_short = row.cells.len() == 2 && self.usual_cells > 3 && !heading::may_be_name(label);
        ((self.is_led_by_data || is_short) && heading::is_statistic(label))
            || (heading::is_average(label) && !(is_named && self.is_one_throw(row)))
            || (heading::is_total(label) && !self.is_one_throw(row))
    }

    /// Headings come again as they were, or go on counting the columns off.
    fn repeats(&self, headings: &Row, row: &Row) -> bool {
        let counts_on = || {
            let numbers = row.numbers(&self.roll);
            numbers.len() > 3 && numbers.windows(2).all(|two| two[1] == two[0] + 1)
        };
        are_alike(headings, row) || (headings.first() == row.first() && counts_on())
    }

    fn is_unsplit(&self, cell: &str) -> bool {
        let parts = cell.rsplit_once([',', ';', '\t']);
        parts.is_some_and(|(_, last)| value::throw(&self.roll, last.trim()).is_some())
            && !value::are_values(&self.roll, cell)
    }

    /// With nothing above it to sum up, a `Total` is the counts below their faces.
    fn is_only_row(&self, row: &Row) -> bool {
        self.heading_row.is_some() && self.size == self.titles.len() + 2 && row.cells.len() > 2
    }

    /// Among names, `Sum` is one more if all that stands beside it is a throw.
    fn is_one_throw(&self, row: &Row) -> bool {
        let numbers = Vec::from_iter(row.filled().filter(|cell| value::is_number(cell.text)));
        matches!(numbers[..], [only] if value::throw(&self.roll, only.text).is_some())
    }
}
