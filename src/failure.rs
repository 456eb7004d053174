//! Every way a run can end badly, and its exit status.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::saved::{BadChange, Store, StoreError, Trouble};

const SIGINT: u8 = 2;

#[derive(Debug)]
pub enum Failure {
    /// Bad data, or a failed read or write.
    Data(String),
    /// The store of saved dice is at fault.
    Store(Trouble),
    Usage(String),
    /// Ended by the signal of this number, which needs no message.
    Signal(u8),
    /// Whoever read the output has stopped, as `head` does. That is no error.
    ClosedPipe,
}

impl Failure {
    pub const INTERRUPTED: Self = Self::Signal(SIGINT);

    /// Adds where the store is, if that is at fault.
    pub fn about(self, store: &Store) -> Self {
        match self {
            Self::Store(trouble) => {
                let error = StoreError::from(trouble);
                Self::Data(format!("{error}{}", store.whereabouts()))
            }
            other => other,
        }
    }

    pub fn report(self) -> ExitCode {
        let (message, status) = match self {
            Self::Data(message) => (message, 1),
            Self::Store(trouble) => (StoreError::from(trouble).to_string(), 1),
            Self::Usage(message) => (message, 2),
            Self::Signal(number) => return ExitCode::from(128 + number),
            Self::ClosedPipe => return ExitCode::SUCCESS,
        };
        say(format_args!("error: {message}"));
        ExitCode::from(status)
    }
}

/// Writes a line to standard error, if anyone is still listening.
pub fn say(line: impl std::fmt::Display) {
    // The test harness would not capture it.
    if !cfg!(test) {
        let _ = writeln!(io::stderr(), "{line}");
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Data(error.to_string()),
        }
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Unusable(trouble) => Self::Store(trouble),
            refusal => Self::Data(refusal.to_string()),
        }
    }
}

impl From<BadChange> for Failure {
    fn from(refusal: BadChange) -> Self {
        Self::Data(refusal.to_string())
    }
}
