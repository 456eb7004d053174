//! Why a file was not read, and what would settle it.

use std::fmt::Display;
use std::io;

use thiserror::Error;

use super::cells::address::Range;
use super::excerpt::Excerpt;
use super::options::Remedy;
use crate::text::grouped;

#[derive(Clone, Debug, Default, Error)]
#[error("{problem}")]
pub struct ReadError {
    pub(super) problem: String,
    /// At most three, the likeliest first. Inside the reader they are rivals that await their trial.
    pub remedies: Vec<Remedy>,
    /// The top left corner of the sheet.
    pub corner: Option<Excerpt>,
    /// Only an export states its roll itself.
    pub needs_roll: bool,
}

impl ReadError {
    pub fn new(problem: impl Display) -> Self {
        Self {
            problem: problem.to_string(),
            ..Self::default()
        }
    }

    pub(super) fn without_roll() -> Self {
        Self {
            needs_roll: true,
            ..Self::new("it does not say what was thrown")
        }
    }

    pub(super) fn at(cell: Range, problem: impl Display) -> Self {
        Self::new(format!("cell {cell}, line {}: {problem}", cell.top))
    }

    pub(super) fn too_many(what: &str, limit: impl Display) -> Self {
        let limit = grouped(limit);
        Self::new(format!("it is too large; the limit is {limit} {what}"))
    }

    pub(super) fn unworked(cell: Range) -> Self {
        let problem = "this formula was saved without its value; open the file in a spreadsheet and save it again";
        Self::at(cell, problem)
    }

    /// With these rivals after those that it has.
    pub(super) fn or(mut self, rivals: impl IntoIterator<Item = Remedy>) -> Self {
        self.remedies.extend(rivals);
        self
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::new(error)
    }
}
