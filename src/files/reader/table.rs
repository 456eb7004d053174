//! Tells a file's titles, header and totals from its data.

use super::rows::{Row, Rows};
use super::{ReadError, cell};
use crate::text::quoted;

/// How far down a header is looked for.
const SAMPLE: usize = 60;
/// Enough for a label and the hundred faces of the largest die. Only lists are wider.
pub const WIDEST: usize = 128;

/// One of the first rows, without the blank cells at its end.
#[derive(Clone, Debug)]
pub struct Line {
    pub number: u64,
    pub cells: Vec<String>,
}

impl Line {
    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells
            .iter()
            .map(String::as_str)
            .filter(|cell| !cell.is_empty())
    }

    fn first(&self) -> &str {
        self.filled().next().unwrap_or("")
    }

    fn numbers(&self) -> usize {
        self.filled().filter(|cell| cell::is_numeric(cell)).count()
    }

    fn words(&self) -> usize {
        self.filled().count() - self.numbers()
    }

    fn known_headings(&self) -> usize {
        if self.numbers() > 0 {
            0
        } else {
            self.filled()
                .filter(|cell| cell::is_known_heading(cell))
                .count()
        }
    }
}

pub struct Table {
    rows: Rows,
    /// The columns' headings, if there are any.
    pub header: Vec<String>,
    /// The lines above the data that are not the header.
    pub titles: Vec<Line>,
    /// The first rows of data.
    pub sample: Vec<Line>,
}

impl Table {
    pub fn new(text: &str) -> Result<Self, ReadError> {
        let rows = Rows::new(text);
        let mut titles = Vec::new();
        rows.visit(SAMPLE, |row| {
            let mut cells: Vec<String> = row.cells().take(WIDEST).map(str::to_owned).collect();
            while cells.pop_if(|cell| cell.is_empty()).is_some() {}
            titles.push(Line {
                number: row.line,
                cells,
            });
            Ok(())
        })?;
        let is_data = |line: &&Line| {
            line.numbers() > 0 && !cell::is_total(line.first()) && !cell::is_average(line.first())
        };
        let typical = titles.iter().rfind(is_data).cloned().ok_or_else(|| {
            ReadError::new(
                "it holds no throws; expected whole numbers between spaces, commas or line ends",
            )
        })?;
        let sample = titles.split_off(data_start(&titles, &typical, rows.is_spaced())?);
        let header = titles
            .last()
            .and_then(|line| headings(line, typical.cells.len(), rows.is_spaced()));
        titles.pop_if(|_| header.is_some());
        Ok(Self {
            rows,
            header: header.unwrap_or_default(),
            titles,
            sample,
        })
    }

    pub fn is_spaced(&self) -> bool {
        self.rows.is_spaced()
    }

    /// Visits the rows of data, and returns those that sum them up: each with its line and cells.
    pub fn visit(
        &self,
        visit: impl FnMut(&Row) -> Result<(), ReadError>,
    ) -> Result<Vec<Line>, ReadError> {
        self.visit_first(usize::MAX, visit)
    }

    pub fn visit_first(
        &self,
        most: usize,
        mut visit: impl FnMut(&Row) -> Result<(), ReadError>,
    ) -> Result<Vec<Line>, ReadError> {
        let start = self.sample.first().map_or(u64::MAX, |line| line.number);
        let (mut summaries, mut awaits_figure) = (Vec::new(), false);
        self.rows.visit(most, |row| {
            if row.line < start {
                return Ok(());
            }
            let is_figure = std::mem::take(&mut awaits_figure) && row.filled().count() == 1;
            if !is_figure && !is_summary(row) {
                return visit(row);
            }
            // In a single column, the figure stands below its label.
            awaits_figure = !is_figure && row.filled().count() == 1;
            if summaries.len() < SAMPLE {
                summaries.push(Line {
                    number: row.line,
                    cells: row.cells().take(WIDEST).map(str::to_owned).collect(),
                });
            }
            Ok(())
        })?;
        Ok(summaries)
    }
}

fn is_summary(row: &Row) -> bool {
    let mut filled = row.filled();
    let first = filled.next().unwrap_or("");
    cell::is_total(first)
        || cell::is_average(first)
        || (filled.next().is_some_and(cell::is_total) && filled.next().is_none())
}

/// The index of the first line of data.
fn data_start(lines: &[Line], typical: &Line, spaced: bool) -> Result<usize, ReadError> {
    let width = typical.cells.len();
    // Above a header of known words, even `Rows,120` is a remark.
    let is_clear_header = |line: &Line| {
        line.cells.len() >= width.max(2) && line.known_headings() > usize::from(spaced)
    };
    let mut remarks = lines.iter().take_while(|line| {
        !cell::is_numeric(line.first())
            && (line.numbers() == 0 || !cell::starts_with_digit(line.first()))
    });
    let mut start = remarks.position(is_clear_header).unwrap_or(0);
    let (mut below_header, mut below_headings) = (false, false);
    for line in &lines[start..] {
        let is_header = line.known_headings() > 0 && headings(line, width, spaced).is_some();
        if !is_header
            && (below_header || (below_headings && line.numbers() > 0) || !is_title(line, typical)?)
        {
            break;
        }
        // Between spaces, a title such as `My first roll` can pass for a header.
        below_header |= is_header && (!spaced || line.words() == line.known_headings());
        below_headings = !spaced && width > 1 && line.cells.len() == width;
        start += 1;
    }
    Ok(start)
}

fn is_title(line: &Line, typical: &Line) -> Result<bool, ReadError> {
    let (words, numbers, first) = (line.words(), line.numbers(), line.first());
    let same_width = line.cells.len() == typical.cells.len();
    if numbers == 0 {
        // `1O` and `2026-01-02,Unknown` are data with a bad cell.
        return Ok(!(same_width && cell::starts_with_digit(first) && !first.contains(' ')));
    }
    if cell::starts_with_digit(first) {
        // `150 throws of the blue die`, but not `4 fell off the table`.
        return Ok(typical.words() == 0
            && words > numbers
            && first.parse::<u32>().is_ok_and(|number| number > 100));
    }
    if cell::is_numeric(first) || !cell::starts_with_digit(typical.first()) {
        return Ok(false);
    }
    let is_wordy = words > numbers || numbers == 1;
    if same_width && (is_wordy || cell::is_known_heading(first)) {
        let problem = format!(
            "{} could be a title or data; start a title with #",
            quoted(&line.cells.join(" "))
        );
        return Err(ReadError::on_line(line.number, problem));
    }
    Ok(is_wordy)
}

/// The line as the headings of `width` columns, if it can be that.
fn headings(line: &Line, width: usize, spaced: bool) -> Option<Vec<String>> {
    let cells = &line.cells;
    if line.numbers() > 0 {
        None
    } else if cells.len() == width
        || (cells.len() > 1 && (!spaced || line.known_headings() == cells.len()))
    {
        Some(cells.clone())
    } else if width > 1 && cells.len() == 2 * width {
        // `Red die  Blue die`.
        Some(cells.chunks(2).map(|words| words.join(" ")).collect())
    } else {
        None
    }
}
