//! Lets another thread watch a reading, and stop it.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::error::ReadError;

/// A handle whose clones all stand for the same reading.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    /// The bits of an `f64`.
    share: AtomicU64,
}

impl Progress {
    /// Makes the reading end soon, with a refusal that says so.
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    /// How far the present pass over the rows has come, from 0 to 1. Most files take one pass;
    /// each remedy that is tried takes another.
    pub fn share(&self) -> f64 {
        f64::from_bits(self.0.share.load(Relaxed))
    }

    pub(super) fn reach(&self, done: u64, all: u64) -> Result<(), ReadError> {
        let share = done as f64 / all.max(done).max(1) as f64;
        self.0.share.store(share.to_bits(), Relaxed);
        self.go_on()
    }

    pub(super) fn go_on(&self) -> Result<(), ReadError> {
        if self.0.cancelled.load(Relaxed) {
            return Err(ReadError::new("the reading was cancelled"));
        }
        Ok(())
    }
}
