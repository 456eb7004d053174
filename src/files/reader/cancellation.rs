//! Lets another thread stop a reading.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::ReadError;

/// Once it is set, loading a file or going through its rows soon ends with a refusal that says so.
#[derive(Clone, Debug, Default)]
pub struct Cancellation(pub Arc<AtomicBool>);

impl Cancellation {
    pub(super) fn check(&self) -> Result<(), ReadError> {
        match self.0.load(Ordering::Relaxed) {
            true => Err(ReadError::new("the reading was cancelled")),
            false => Ok(()),
        }
    }
}
