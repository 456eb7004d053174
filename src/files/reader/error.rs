//! Why a file was not read, and what would settle it.

use std::{fmt, io};

use thiserror::Error;

use super::{Form, Options};

/// A choice that lets a refused file be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    As(Form),
    /// A column's number, from 1, and how it is described.
    Column(usize, String),
    SkipInvalid,
}

impl Remedy {
    pub fn apply(&self, options: &mut Options) {
        match self {
            Self::As(form) => options.form = Some(*form),
            Self::Column(number, _) => options.column = Some(number.to_string()),
            Self::SkipInvalid => options.skip_invalid = true,
        }
    }

    pub fn flag(&self) -> String {
        match self {
            Self::As(Form::List) => "--as list".to_owned(),
            Self::As(Form::Tally) => "--as tally".to_owned(),
            Self::Column(number, _) => format!("--column {number}"),
            Self::SkipInvalid => "--skip-invalid".to_owned(),
        }
    }
}

impl fmt::Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::As(Form::List) => write!(f, "read every number as a throw"),
            Self::As(Form::Tally) => write!(f, "read it as counts per face"),
            Self::Column(_, label) => write!(f, "read {label}"),
            Self::SkipInvalid => write!(f, "pass over such cells"),
        }
    }
}

#[derive(Debug, Error)]
#[error("{problem}")]
pub struct ReadError {
    problem: String,
    pub remedies: Vec<Remedy>,
}

impl ReadError {
    pub fn new(problem: impl Into<String>) -> Self {
        Self {
            problem: problem.into(),
            remedies: Vec::new(),
        }
    }

    pub(super) fn on_line(line: u64, problem: impl fmt::Display) -> Self {
        Self::new(format!("line {line}: {problem}"))
    }

    pub(super) fn or(mut self, remedies: impl IntoIterator<Item = Remedy>) -> Self {
        self.remedies.extend(remedies);
        self
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::new(error.to_string())
    }
}
