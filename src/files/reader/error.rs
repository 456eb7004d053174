//! Why a file was not read, and what would settle it.

use std::fmt::Display;
use std::io;

use thiserror::Error;

use super::cells::address::Range;
use super::excerpt::Excerpt;
use super::options::Remedy;
use crate::text::grouped;

#[derive(Clone, Debug, Error)]
pub enum ReadError {
    /// Only an export states its roll itself.
    #[error("it does not say what was thrown")]
    NeedsRoll,
    #[error("{problem}")]
    Refused {
        problem: String,
        /// At most three, the likeliest first. Inside the reader they are rivals that await their trial.
        remedies: Vec<Remedy>,
        /// The top left corner of the sheet.
        corner: Option<Excerpt>,
    },
}

impl ReadError {
    pub fn new(problem: impl Display) -> Self {
        Self::Refused {
            problem: problem.to_string(),
            remedies: Vec::new(),
            corner: None,
        }
    }

    pub(super) fn at(cell: Range, problem: impl Display) -> Self {
        Self::new(format!("cell {cell}, line {}: {problem}", cell.top))
    }

    /// Past a limit.
    pub(super) fn too_many(what: &str, limit: impl Display) -> Self {
        Self::new(format!(
            "it is too large; the limit is {} {what}",
            grouped(limit)
        ))
    }

    pub(super) fn unworked(cell: Range) -> Self {
        Self::at(
            cell,
            "this formula was saved without its value; open the file in a spreadsheet and save it again",
        )
    }

    pub fn remedies(&self) -> &[Remedy] {
        match self {
            Self::NeedsRoll => &[],
            Self::Refused { remedies, .. } => remedies,
        }
    }

    pub fn corner(&self) -> Option<&Excerpt> {
        match self {
            Self::NeedsRoll => None,
            Self::Refused { corner, .. } => corner.as_ref(),
        }
    }

    /// With these rivals after those that it has.
    pub(super) fn or(self, rivals: impl IntoIterator<Item = Remedy>) -> Self {
        let all = self.remedies().iter().cloned().chain(rivals).collect();
        self.advising(all)
    }

    pub(super) fn advising(mut self, advice: Vec<Remedy>) -> Self {
        if let Self::Refused { remedies, .. } = &mut self {
            *remedies = advice;
        }
        self
    }

    pub(super) fn showing(mut self, excerpt: Excerpt) -> Self {
        if let Self::Refused { corner, .. } = &mut self {
            *corner = Some(excerpt);
        }
        self
    }

    pub(super) fn reworded(mut self, reword: impl FnOnce(&str) -> String) -> Self {
        if let Self::Refused { problem, .. } = &mut self {
            *problem = reword(problem);
        }
        self
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::new(error)
    }
}
