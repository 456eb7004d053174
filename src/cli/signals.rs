//! Lets a command finish what it must before a signal ends it.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::failure::Failure;

/// The number of a signal that asks the program to end, or 0.
#[derive(Default)]
pub struct Caught(Arc<AtomicUsize>);

impl Caught {
    pub fn catch(&self, signals: &[i32]) -> io::Result<()> {
        for &signal in signals {
            signal_hook::flag::register_usize(signal, self.0.clone(), signal as usize)?;
        }
        Ok(())
    }

    pub fn check(&self) -> Result<(), Failure> {
        match self.0.load(Ordering::Relaxed) {
            0 => Ok(()),
            number => Err(Failure::Signal(number as u8)),
        }
    }
}

/// Ends by the signal itself, since only then does a shell stop the loop that the command is in.
pub fn pass_on(outcome: &Result<(), Failure>) {
    if let Err(Failure::Signal(number)) = outcome {
        // If it fails, the exit status still tells.
        let _ = signal_hook::low_level::emulate_default_handler((*number).into());
    }
}
