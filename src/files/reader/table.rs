//! A file's rows as a table: its header, its data, and the titles and totals around them.

use super::cell::{self, Values};
use super::error::ReadError;
use super::heading;
use super::options::{ColumnName, Form, Options, Remedy};
use super::progress::Progress;
use super::rows::{Cursor, Row, Rows, WIDEST};
use super::top::{Line, Top};
use crate::text::{counted, grouped, quoted};

/// How far down a header is looked for.
const SAMPLE: usize = 60;

pub struct Table<'a> {
    pub rows: &'a Rows,
    /// The columns' headings, if there are any.
    pub header: Vec<String>,
    /// The lines above the data that are not the header.
    titles: Vec<Line>,
    /// The first rows of data.
    pub sample: Vec<Line>,
    pub export: Option<ExportColumns>,
    values: Values<'a>,
    progress: &'a Progress,
}

/// Where an exported die has its columns. The first exports had no `of`.
#[derive(Clone, Copy, Debug)]
pub struct ExportColumns {
    pub throw: usize,
    pub face: usize,
    pub count: usize,
    pub sides: usize,
    pub of: Option<usize>,
}

impl<'a> Table<'a> {
    pub fn new(
        rows: &'a Rows,
        options: &'a Options,
        progress: &'a Progress,
    ) -> Result<Self, ReadError> {
        let values = Values(options.roll.as_ref());
        let mut titles = Vec::new();
        let mut cursor = rows.cursor(progress);
        while titles.len() < SAMPLE && cursor.advance()? {
            if !is_rule(&cursor.row, values) {
                titles.push(Line::new(&cursor.row, values));
            }
        }
        let Some(typical) = titles.iter().rfind(|line| line.is_data()) else {
            return Err(without_values(rows, &titles));
        };
        let top = Top {
            lines: &titles,
            typical,
            is_spaced: rows.is_spaced(),
            values,
        };
        let (start, mut header) = top.divide()?;
        let mut sample = titles.split_off(start);
        if header.is_some() {
            titles.pop();
        }
        if starts_with_faces(&sample, options) {
            header = Some(sample.remove(0).cells);
            check_faces_come_once(&sample, options)?;
        }
        let header = header.unwrap_or_default();
        if rows.has_long_row && header.len() > 1 {
            return Err(too_wide());
        }
        Ok(Self {
            rows,
            export: ExportColumns::of(&header),
            header,
            titles,
            sample,
            values,
            progress,
        })
    }

    /// One pass over the rows of data.
    pub fn data(&self) -> Data<'_> {
        Data {
            table: self,
            cursor: self.rows.cursor(self.progress),
            summaries: Vec::new(),
            awaits_figure: false,
        }
    }

    pub fn heading(&self, column: usize) -> &str {
        self.header.get(column).map_or("", String::as_str)
    }

    /// `column 2 ("Red")`.
    pub fn label(&self, column: usize) -> String {
        match self.heading(column) {
            "" => format!("column {}", column + 1),
            heading => format!("column {} ({})", column + 1, quoted(heading)),
        }
    }

    /// The column by its heading, where that is easy to type and means no other.
    pub fn name(&self, column: usize) -> ColumnName {
        let heading = self.heading(column);
        let is_plain = heading
            .chars()
            .all(|c| c.is_alphanumeric() || "_ .".contains(c));
        let choice = if is_plain && self.headed(heading) == [column] && !heading.is_empty() {
            heading.to_owned()
        } else {
            (column + 1).to_string()
        };
        ColumnName {
            choice,
            label: self.label(column),
        }
    }

    pub fn choosing(&self, columns: &[usize]) -> Remedy {
        Remedy::Columns(columns.iter().map(|&column| self.name(column)).collect())
    }

    /// The column that the user means by a heading or by a number from 1.
    pub fn column(&self, choice: &str) -> Result<usize, ReadError> {
        let widths = self.sample.iter().map(|line| line.cells.len());
        let width = widths.fold(self.header.len(), usize::max);
        let number = choice.trim().parse::<usize>().ok();
        match (&self.headed(choice)[..], number) {
            (&[column], _) => Ok(column),
            (_, Some(number)) if (1..=width).contains(&number) => Ok(number - 1),
            ([], _) => Err(ReadError::new(format!(
                "there is no column {}; {}",
                quoted(choice),
                self.columns_in_words(width)
            ))),
            (several, _) => Err(ReadError::new(format!(
                "{} columns have the heading {}; choose one by its number",
                grouped(several.len()),
                quoted(choice)
            ))),
        }
    }

    /// The columns of several choices, none of which may come twice: its throws would count double.
    pub fn columns(&self, choices: &[String]) -> Result<Vec<usize>, ReadError> {
        let mut columns = Vec::new();
        for choice in choices {
            let column = self.column(choice)?;
            if columns.contains(&column) {
                let label = self.label(column);
                return Err(ReadError::new(format!("{label} is chosen twice")));
            }
            columns.push(column);
        }
        Ok(columns)
    }

    /// A sentence on the titles, and on the `summaries` that a pass met.
    pub fn passed_over(&self, summaries: &[Line]) -> Option<String> {
        match &[&self.titles, summaries].concat()[..] {
            [] => None,
            [line] => Some(format!(
                "Passed over line {}, {}.",
                line.number,
                quoted(&line.text())
            )),
            lines => Some(format!(
                "Passed over {} of titles or totals.",
                counted(lines.len() as u64, "line")
            )),
        }
    }

    /// The columns with this heading.
    pub fn headed(&self, heading: &str) -> Vec<usize> {
        let wanted = cell::folded(heading);
        (0..self.header.len())
            .filter(|&column| cell::folded(&self.header[column]) == wanted)
            .collect()
    }

    fn columns_in_words(&self, width: usize) -> String {
        const MOST_NAMED: usize = 12;
        if self.header.is_empty() || self.header.len() > MOST_NAMED {
            return format!("choose one by its number, from 1 to {}", grouped(width));
        }
        let headings: Vec<String> = self.header.iter().map(|heading| quoted(heading)).collect();
        format!("the headings are {}", headings.join(", "))
    }
}

impl ExportColumns {
    fn of(header: &[String]) -> Option<Self> {
        let place = |name: &str| header.iter().position(|h| h.eq_ignore_ascii_case(name));
        Some(Self {
            throw: place("throw")?,
            face: place("face")?,
            count: place("count")?,
            sides: place("sides")?,
            of: place("of"),
        })
    }
}

/// One pass over a table's rows of data.
pub struct Data<'a> {
    table: &'a Table<'a>,
    cursor: Cursor<'a>,
    /// The first rows such as `Total`, which hold no throws of their own.
    pub summaries: Vec<Line>,
    awaits_figure: bool,
}

impl Data<'_> {
    pub fn next_row(&mut self) -> Result<Option<&Row>, ReadError> {
        let table = self.table;
        let start = table.sample.first().map_or(u64::MAX, |line| line.number);
        while self.cursor.advance()? {
            let row = &self.cursor.row;
            let is_joint = table.export.is_some() && row.cell(0) == table.heading(0);
            if row.line < start || is_joint || is_rule(row, table.values) {
                continue;
            }
            let is_figure = std::mem::take(&mut self.awaits_figure) && row.filled().count() == 1;
            if !is_figure && !is_summary(row) {
                return Ok(Some(&self.cursor.row));
            }
            // In a single column, the figure stands below its label.
            self.awaits_figure = !is_figure && row.filled().count() == 1;
            self.pass_over();
        }
        Ok(None)
    }

    /// Counts the present row among the summaries.
    pub fn pass_over(&mut self) {
        if self.summaries.len() < SAMPLE {
            self.summaries
                .push(Line::new(&self.cursor.row, self.table.values));
        }
    }
}

fn is_summary(row: &Row) -> bool {
    let mut filled = row.filled();
    filled.next().is_some_and(heading::is_summary)
        || matches!((filled.next(), filled.next()), (Some(second), None) if heading::is_total(second))
}

/// Whether the row only draws a line, such as `-----` or, unless these are Fate dice, `- - -`.
fn is_rule(row: &Row, values: Values) -> bool {
    let is_drawn = |cell: &str| cell.bytes().all(|byte| b"-+| ".contains(&byte));
    if !row.cells().all(is_drawn) {
        return false;
    }
    let length = row.cells().map(|cell| cell.len() + 1).sum::<usize>() - 1;
    let is_longer_than_a_roll = row.cell(0).len() > 4 && !row.cell(0).contains(['+', ' ']);
    length >= 3 && (!values.is_one("+") || is_longer_than_a_roll)
}

/// Whether the first row of data is really a header, which lists the faces above their counts.
fn starts_with_faces(sample: &[Line], options: &Options) -> bool {
    let (Some(roll), [first, second, ..]) = (&options.roll, sample) else {
        return false;
    };
    // Whatever was asked for, such a row holds no throws.
    if first.is_in_sequence(roll) && !second.is_sorted(roll) {
        return first.cells.len() == second.cells.len() || first.lists_faces(roll);
    }
    matches!(options.form, None | Some(Form::Tally))
        && options.columns.is_empty()
        && first.lists_faces(roll)
        && !second.lists_faces(roll)
        && second
            .cells
            .iter()
            .all(|cell| cell::is_number(cell) || !Values(Some(roll)).is_one(cell))
}

/// Refuses a second row of faces, which would be taken for counts.
fn check_faces_come_once(sample: &[Line], options: &Options) -> Result<(), ReadError> {
    let Some(roll) = &options.roll else {
        return Ok(());
    };
    let is_of_faces = |line: &&Line| {
        let is_whole = line.lists_faces(roll) && roll.totals().count() >= 6;
        is_whole || line.is_in_sequence(roll)
    };
    match sample.iter().find(is_of_faces) {
        Some(line) => Err(ReadError::on_line(
            line.number,
            "a second row of faces begins here; keep all faces in one row, above their counts",
        )),
        None => Ok(()),
    }
}

fn without_values(rows: &Rows, lines: &[Line]) -> ReadError {
    if rows.has_long_row && lines.len() > 1 {
        return too_wide();
    }
    ReadError::new("it holds no throws; expected whole numbers between spaces, commas or line ends")
        .or(cell::rolls_with_signs().map(Remedy::Of))
}

fn too_wide() -> ReadError {
    let limit = grouped(WIDEST);
    ReadError::new(format!(
        "it is too wide; the limit is {limit} columns in a table"
    ))
}
