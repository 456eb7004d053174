//! Tells the titles and the header at the top of a file from its first rows of data.

use super::cell::{self, Values};
use super::column::LONG_RUN;
use super::error::ReadError;
use super::heading;
use super::rows::Row;
use crate::text::quoted;
use crate::thrown::roll::{Throw, ThrownRoll};

/// A row that is kept, without the blank cells at its end.
#[derive(Clone, Debug)]
pub struct Line {
    pub number: u64,
    pub cells: Vec<String>,
    /// How many cells hold values, and how many hold words.
    values: usize,
    words: usize,
    /// Whether the first cell begins as data does.
    begins_as_data: bool,
}

impl Line {
    pub fn new(row: &Row, values: Values) -> Self {
        let mut cells: Vec<String> = row.cells().map(|c| cell::start(c).to_owned()).collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        let numeric = row.filled().filter(|cell| values.fill(cell)).count();
        Self {
            number: row.line,
            cells,
            values: numeric,
            words: row.filled().count() - numeric,
            begins_as_data: row.filled().next().is_some_and(|cell| values.begin(cell)),
        }
    }

    pub fn is_data(&self) -> bool {
        self.values > 0 && !heading::is_summary(self.first())
    }

    pub fn text(&self) -> String {
        self.cells.join(" ").trim().to_owned()
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        let cells = self.cells.iter().map(String::as_str);
        cells.filter(|cell| !cell.is_empty())
    }

    pub fn first(&self) -> &str {
        self.filled().next().unwrap_or("")
    }

    fn known_headings(&self) -> usize {
        if self.values > 0 {
            return 0;
        }
        self.filled().filter(|cell| heading::is_known(cell)).count()
    }

    /// Whether it lists all faces of the roll in order, as above their counts.
    pub fn lists_faces(&self, roll: &ThrownRoll) -> bool {
        let numbers = self.numbers(roll);
        let shown = numbers.iter().map(|&number| roll.throw_showing(number));
        let Some(mut faces) = shown.collect::<Option<Vec<Throw>>>() else {
            return false;
        };
        let is_in_words = !self.filled().any(cell::is_number);
        let is_in_order = faces.len() >= 3 && (faces.is_sorted() || numbers.is_sorted());
        faces.sort();
        (is_in_words || is_in_order) && faces.into_iter().eq(roll.throws())
    }

    /// Whether its numbers only rise or only fall, for longer than throws would: with a label
    /// from six numbers on, and without from eight.
    pub fn is_in_sequence(&self, roll: &ThrownRoll) -> bool {
        let numbers = self.numbers(roll);
        let fewest = if self.words > 0 { 6 } else { LONG_RUN as usize };
        let is_steady = numbers.is_sorted_by(|a, b| a < b) || numbers.is_sorted_by(|a, b| a > b);
        let are_faces = numbers
            .iter()
            .all(|&number| roll.throw_showing(number).is_some());
        let has_no_gap = numbers.windows(2).all(|two| two[0].abs_diff(two[1]) == 1);
        is_steady
            && are_faces
            && numbers.len() >= fewest
            && (has_no_gap || numbers.len() >= LONG_RUN as usize)
    }

    pub fn is_sorted(&self, roll: &ThrownRoll) -> bool {
        let numbers = self.numbers(roll);
        numbers.is_sorted() || numbers.iter().rev().is_sorted()
    }

    fn numbers(&self, roll: &ThrownRoll) -> Vec<i128> {
        let number = |cell| Values(Some(roll)).number(cell).ok();
        self.filled().filter_map(number).collect()
    }

    /// `Trial,1,2,3`: a label, and then the columns counted off.
    fn counts_off_columns(&self, typical: &Self) -> bool {
        let mut numbered = self.cells.iter().skip(1).zip(1_usize..);
        let stands_out = (typical.words == 0 && self.values >= 2)
            || (heading::is_known(self.first()) && self.values >= 3);
        self.words == 1
            && stands_out
            && self.cells.len() == typical.cells.len()
            && numbered.all(|(cell, place)| *cell == place.to_string())
    }
}

/// The first lines of a file, and what its data looks like.
pub struct Top<'a> {
    pub lines: &'a [Line],
    /// The last of them that is data.
    pub typical: &'a Line,
    pub is_spaced: bool,
    pub values: Values<'a>,
}

impl Top<'_> {
    /// The index of the first line of data, and the headings of the line above it, if it has any.
    pub fn divide(&self) -> Result<(usize, Option<Vec<String>>), ReadError> {
        let start = self.data_start()?;
        match self.lines.get(start) {
            Some(line)
                if line.number < self.typical.number
                    && !self.is_spaced
                    && line.counts_off_columns(self.typical) =>
            {
                Ok((start + 1, Some(line.cells.clone())))
            }
            _ => {
                let above = self.lines[..start].last();
                Ok((start, above.and_then(|line| self.headings(line))))
            }
        }
    }

    fn data_start(&self) -> Result<usize, ReadError> {
        let width = self.typical.cells.len();
        // Above a header of known words, even `Rows,120` is a remark.
        let is_clear_header = |line: &Line| {
            line.cells.len() >= width.max(2) && line.known_headings() > usize::from(self.is_spaced)
        };
        let is_remark = |line: &&Line| line.values == 0 || !line.begins_as_data;
        let mut remarks = self.lines.iter().take_while(is_remark);
        let clear_header = remarks.position(is_clear_header);
        let mut start = clear_header.or_else(|| self.likely_header()).unwrap_or(0);
        let mut below_header = false;
        let mut below_headings = false;
        for line in &self.lines[start..] {
            let is_header = line.known_headings() > 0 && self.headings(line).is_some();
            let must_be_data = below_header || (below_headings && line.values > 0);
            if !is_header && (must_be_data || !self.is_title(line)?) {
                break;
            }
            // Between spaces, a title such as `My first roll` can pass for a header.
            below_header |= is_header && (!self.is_spaced || line.words == line.known_headings());
            below_headings = !self.is_spaced && width > 1 && line.cells.len() == width;
            start += 1;
        }
        Ok(start)
    }

    /// The first line as wide as the data, if it is a header and only remarks stand above it.
    fn likely_header(&self) -> Option<usize> {
        let width = self.typical.cells.len();
        let place = self
            .lines
            .iter()
            .position(|line| line.begins_as_data || line.cells.len() == width)?;
        let line = &self.lines[place];
        let is_telling = |cell: &str| heading::is_known(cell) || heading::names_dice(cell);
        let is_in_words = line.values == 0 && line.filled().any(is_telling);
        let is_of_faces = self.values.0.is_some_and(|roll| line.lists_faces(roll));
        (width > 1 && !line.begins_as_data && (is_in_words || is_of_faces)).then_some(place)
    }

    fn is_title(&self, line: &Line) -> Result<bool, ReadError> {
        let (typical, first) = (self.typical, line.first());
        let same_width = line.cells.len() == typical.cells.len();
        if line.values == 0 {
            // `1O` and `2026-01-02,Unknown` are data with a bad cell; `1.Left,2.Right` is not.
            let is_numbered_heading = line.words > 1
                && self.values.fill(typical.first())
                && first.chars().filter(|c| c.is_alphabetic()).count() > 1;
            let is_faulty_data = same_width && line.begins_as_data && !first.contains(' ');
            return Ok(!is_faulty_data || is_numbered_heading || cell::is_dice(first));
        }
        if cell::starts_with_digit(first) {
            // `150 throws of the blue die`, but not `4 fell off the table`.
            let is_large = first.parse::<u32>().is_ok_and(|number| number > 100);
            return Ok(typical.words == 0 && line.words > line.values && is_large);
        }
        if line.text().to_lowercase().contains("heads or tails") {
            return Ok(true);
        }
        let is_row_of_faces = self.values.0.is_some_and(|roll| line.lists_faces(roll));
        if line.begins_as_data
            || !typical.begins_as_data
            || is_row_of_faces
            || line.counts_off_columns(typical)
        {
            return Ok(false);
        }
        let is_wordy = line.words > line.values || line.values == 1;
        if same_width && (is_wordy || heading::is_known(first)) {
            let problem = format!(
                "{} could be a title or data; start a title with #",
                quoted(&line.text())
            );
            return Err(ReadError::on_line(line.number, problem));
        }
        Ok(is_wordy)
    }

    /// The line as the headings of the data's columns, if it can be that.
    fn headings(&self, line: &Line) -> Option<Vec<String>> {
        let (cells, width) = (&line.cells, self.typical.cells.len());
        let is_unmistakable = !self.is_spaced || line.known_headings() == cells.len();
        if line.values > 0 {
            None
        } else if cells.len() == width || (cells.len() > 1 && is_unmistakable) {
            Some(cells.clone())
        } else if width > 1 && cells.len() == 2 * width {
            // `Red die  Blue die`.
            Some(cells.chunks(2).map(|words| words.join(" ")).collect())
        } else {
            None
        }
    }
}
