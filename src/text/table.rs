//! Rows under headings, for a line command, a screen or a picture.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::Tone;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Right,
}

#[derive(Clone, Debug)]
pub struct Toned {
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Debug)]
pub struct Table {
    pub headings: Vec<(String, Align)>,
    pub rows: Vec<Vec<Toned>>,
}

impl Toned {
    pub fn new(text: impl Into<String>, tone: Tone) -> Self {
        Self {
            text: text.into(),
            tone,
        }
    }
}

impl From<String> for Toned {
    fn from(text: String) -> Self {
        Self::new(text, Tone::Plain)
    }
}

impl Table {
    pub fn new(headings: impl IntoIterator<Item = (impl Into<String>, Align)>) -> Self {
        let headings = headings
            .into_iter()
            .map(|(heading, align)| (heading.into(), align));
        Self {
            headings: headings.collect(),
            rows: Vec::new(),
        }
    }

    /// One of figures alone.
    pub fn of_figures(headings: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self::new(headings.into_iter().map(|heading| (heading, Align::Right)))
    }

    pub fn push(&mut self, row: impl IntoIterator<Item = impl Into<Toned>>) {
        self.rows.push(row.into_iter().map(Into::into).collect());
    }

    /// Adds a column at the right, with a cell for each row.
    pub fn push_column(
        &mut self,
        heading: &str,
        cells: impl IntoIterator<Item = impl Into<Toned>>,
    ) {
        self.headings.push((heading.to_owned(), Align::Left));
        for (row, cell) in self.rows.iter_mut().zip(cells) {
            row.push(cell.into());
        }
    }

    pub fn remove_column(&mut self, column: usize) {
        self.headings.remove(column);
        self.rows
            .iter_mut()
            .for_each(|row| drop(row.remove(column)));
    }

    pub fn heading_row(&self) -> Vec<Toned> {
        let headings = self.headings.iter();
        Vec::from_iter(headings.map(|(heading, _)| Toned::new(heading, Tone::Quiet)))
    }

    /// Each column is as wide as its widest text.
    pub fn widths(&self) -> Vec<usize> {
        let mut widths = Vec::from_iter(self.headings.iter().map(|(heading, _)| heading.width()));
        for row in &self.rows {
            for (width, cell) in widths.iter_mut().zip(row) {
                *width = cell.text.width().max(*width);
            }
        }
        widths
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let widths = self.widths();
        for row in [&self.heading_row()].into_iter().chain(&self.rows) {
            let mut line = String::new();
            for ((Toned { text, .. }, width), (_, align)) in
                row.iter().zip(&widths).zip(&self.headings)
            {
                let padding = " ".repeat(width - text.width());
                line += &match align {
                    Align::Left => format!("{text}{padding}  "),
                    Align::Right => format!("{padding}{text}  "),
                };
            }
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}
