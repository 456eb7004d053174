//! The filled cells of a text or a sheet, packed so that they take little more room than their text.

use super::address::Range;
use super::value;
use crate::files::reader::Cancellation;
use crate::files::reader::error::ReadError;
use crate::thrown::ThrownRoll;

/// The most columns of a table. A longer row is a list, and is handed out in pieces of this size.
pub const WIDEST: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Plain,
    /// A comment, a rule or a bracket.
    Comment,
    /// A formula whose value was not saved.
    Unworked,
    /// A formula that shows 0, as some programs save it without working it out.
    ZeroFormula,
}

#[derive(Clone, Copy, Debug)]
pub struct Cell<'a> {
    pub column: u32,
    pub text: &'a str,
    pub mark: Mark,
}

#[derive(Clone, Debug, Default)]
pub struct Row<'a> {
    pub number: u32,
    /// Whether a blank row lies right above it.
    pub is_set_apart: bool,
    /// Never none, from left to right.
    pub cells: Vec<Cell<'a>>,
}

#[derive(Default)]
pub struct Sheet {
    /// The texts of all cells, one after the other.
    text: String,
    /// For each cell its length, its mark and how it follows the last, as numbers of seven bits a byte.
    steps: Vec<u8>,
    last: (u32, u32),
    /// Whether only spaces part the cells, so that a blank one leaves no trace.
    pub is_spaced: bool,
    /// In rising order.
    pub hidden_rows: Vec<u32>,
    /// The first formula whose value was not saved.
    pub unworked: Option<Range>,
    pub cancellation: Cancellation,
}

const NEXT_COLUMN: usize = 0;
const NEXT_ROW: usize = 1;
/// Its row and its column follow.
const ELSEWHERE: usize = 2;
const MARKS: [Mark; 4] = [
    Mark::Plain,
    Mark::Comment,
    Mark::Unworked,
    Mark::ZeroFormula,
];

impl<'a> Row<'a> {
    /// The cells that are no comments.
    pub fn filled(&self) -> impl DoubleEndedIterator<Item = &Cell<'a>> + Clone {
        self.cells.iter().filter(|cell| cell.mark != Mark::Comment)
    }

    pub fn first(&self) -> &'a str {
        self.filled().next().map_or("", |cell| cell.text)
    }

    /// Those that are whole, or faces of the roll.
    pub fn numbers(&self, roll: &ThrownRoll) -> Vec<i64> {
        Vec::from_iter(
            self.filled()
                .filter_map(|cell| value::number(roll, cell.text)),
        )
    }

    /// Whether it is a later piece of a long row.
    pub fn is_continued(&self) -> bool {
        self.cells[0].column as usize >= WIDEST
    }

    pub fn extent(&self) -> Range {
        let columns = (
            self.cells[0].column,
            self.cells[self.cells.len() - 1].column,
        );
        Range::new((self.number, self.number), columns)
    }

    /// Empty if the cell is blank.
    pub fn text(&self, column: u32) -> &'a str {
        let found = self.cells.binary_search_by_key(&column, |cell| cell.column);
        let cell = found.ok().map(|index| self.cells[index]);
        (cell.filter(|cell| cell.mark != Mark::Comment)).map_or("", |cell| cell.text)
    }
}

impl Sheet {
    pub fn new(cancellation: &Cancellation) -> Self {
        Self {
            cancellation: cancellation.clone(),
            ..Self::default()
        }
    }

    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    pub fn bytes(&self) -> usize {
        self.text.len() + self.steps.len()
    }

    /// Whether a cell at this place would come after all that are here.
    pub fn has_room_at(&self, row: u32, column: u32) -> bool {
        (row, column) > self.last
    }

    /// Adds the next cell, unless it is blank.
    #[inline(always)]
    pub fn push(&mut self, row: u32, column: u32, text: &str, mark: Mark) {
        if text.is_empty() {
            return;
        }
        let step = match self.last {
            (above, _) if row == above + 1 && column == 0 => NEXT_ROW,
            (same, before) if row == same && column == before + 1 => NEXT_COLUMN,
            _ => ELSEWHERE,
        };
        self.write(text.len() << 4 | (mark as usize) << 2 | step);
        if step == ELSEWHERE {
            self.write((row - self.last.0) as usize);
            self.write(column as usize);
        }
        if mark == Mark::Unworked {
            self.unworked.get_or_insert(Range::cell(row, column));
        }
        self.text.push_str(text);
        self.last = (row, column);
    }

    fn write(&mut self, mut number: usize) {
        while number >= 0x80 {
            self.steps.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.steps.push(number as u8);
    }

    /// Visits the rows that hold anything, for as long as `visit` says to go on.
    pub fn each_row<'a>(
        &'a self,
        mut visit: impl FnMut(&Row<'a>) -> Result<bool, ReadError>,
    ) -> Result<(), ReadError> {
        let mut steps = self.steps.iter();
        let mut read = || {
            let (mut number, mut shift) = (0, 0);
            loop {
                let byte = usize::from(*steps.next()?);
                number |= (byte & 0x7f) << shift;
                if byte < 0x80 {
                    return Some(number);
                }
                shift += 7;
            }
        };
        let mut row = Row::default();
        let (mut number, mut column, mut start) = (0, 0, 0);
        while let Some(head) = read() {
            match head & 3 {
                NEXT_COLUMN => column += 1,
                NEXT_ROW => (number, column) = (number + 1, 0),
                _ => {
                    number += read().unwrap_or_default() as u32;
                    column = read().unwrap_or_default() as u32;
                }
            }
            if number != row.number || row.cells.len() == WIDEST {
                if !row.cells.is_empty() && !visit(&row)? {
                    return Ok(());
                }
                self.cancellation.check()?;
                row.is_set_apart = number > row.number + 1;
                row.number = number;
                row.cells.clear();
            }
            let end = start + (head >> 4);
            row.cells.push(Cell {
                column,
                text: &self.text[start..end],
                mark: MARKS[head >> 2 & 3],
            });
            start = end;
        }
        if !row.cells.is_empty() {
            visit(&row)?;
        }
        Ok(())
    }

    /// The first rows that hold anything.
    pub fn first_rows(&self, most: usize) -> Vec<Row<'_>> {
        let mut rows = Vec::new();
        // Once the reading is cancelled, nobody looks at them.
        let _ = self.each_row(|row| {
            rows.push(row.clone());
            Ok(rows.len() < most)
        });
        rows
    }
}
