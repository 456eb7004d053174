//! Lets another thread watch a reading, and stop it.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64};

use super::error::ReadError;

/// A handle whose clones all stand for the same reading.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<Gauge>);

#[derive(Debug, Default)]
struct Gauge {
    cancelled: Arc<AtomicBool>,
    /// The bits of an `f64`.
    share: AtomicU64,
    pass: AtomicU32,
}

impl Progress {
    /// Once this is set, the reading soon ends with a refusal that says so.
    pub fn cancelled(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.0.cancelled)
    }

    /// How far the present pass over the rows has come, from 0 to 1.
    pub fn share(&self) -> f64 {
        f64::from_bits(self.0.share.load(Relaxed))
    }

    /// The number of the present pass, or 0 while the file is still being loaded. How many there
    /// will be is not known: each remedy that is tried takes more.
    pub fn pass(&self) -> u32 {
        self.0.pass.load(Relaxed)
    }

    pub(super) fn reach(&self, done: u64, all: u64) -> Result<(), ReadError> {
        let share = done as f64 / all.max(done).max(1) as f64;
        if self.pass() == 0 || share < self.share() {
            self.0.pass.fetch_add(1, Relaxed);
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_back_begins_another_pass() {
        let progress = Progress::default();
        assert_eq!(progress.pass(), 0);
        for (done, pass) in [(1, 1), (9, 1), (2, 2), (2, 2), (10, 2), (1, 3)] {
            progress.reach(done, 10).unwrap();
            assert_eq!(progress.pass(), pass);
        }
    }
}
