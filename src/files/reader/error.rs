//! Why a file was not read, and what would settle it.

use std::{fmt, io};

use thiserror::Error;

use super::options::Remedy;

const WITHOUT_ROLL: &str = "it does not say what was thrown";

#[derive(Clone, Debug, Error)]
#[error("{problem}")]
pub struct ReadError {
    problem: String,
    /// At most three, the likeliest first. Inside the reader they are leads that await their trial.
    pub remedies: Vec<Remedy>,
    /// What the file seems to be, which is said if nothing can be advised.
    seems: Option<String>,
}

impl ReadError {
    pub fn new(problem: impl Into<String>) -> Self {
        Self {
            problem: problem.into(),
            remedies: Vec::new(),
            seems: None,
        }
    }

    pub(super) fn without_roll() -> Self {
        Self::new(WITHOUT_ROLL)
    }

    /// Whether all that is missing is the roll, which only an export states itself.
    pub fn needs_roll(&self) -> bool {
        self.problem == WITHOUT_ROLL
    }

    pub(super) fn on_line(line: u64, problem: impl fmt::Display) -> Self {
        Self::new(format!("line {line}: {problem}"))
    }

    pub(super) fn or(mut self, leads: impl IntoIterator<Item = Remedy>) -> Self {
        self.remedies.extend(leads);
        self
    }

    pub(super) fn seeming(mut self, description: &str) -> Self {
        self.seems = Some(format!("It seems to be {description}"));
        self
    }

    /// The refusal with those of its leads that passed their trial.
    pub(super) fn advising(mut self, remedies: Vec<Remedy>) -> Self {
        self.remedies = remedies;
        match self.seems.take() {
            Some(sentence) if self.remedies.is_empty() => self.followed_by(&sentence),
            _ => self,
        }
    }

    pub(super) fn followed_by(mut self, sentence: &str) -> Self {
        self.problem = format!("{}. {sentence}", self.problem);
        self
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::new(error.to_string())
    }
}
