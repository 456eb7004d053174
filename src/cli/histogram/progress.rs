//! Waits for a simulation, with a progress bar if it is long.

use std::io;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::cli::signals::Caught;
use crate::rolling::{Counts, Simulation};
use crate::text::rate;

const CHECK_EVERY: Duration = Duration::from_millis(50);
/// A shorter run shows no progress bar.
const LONG_RUN: Duration = Duration::from_millis(500);

/// Rolls to the end, or until Ctrl-C.
pub fn roll_all(simulation: &Simulation, signal: &Caught) -> io::Result<Counts> {
    signal.catch(&[signal_hook::consts::SIGINT])?;
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {msg}, {eta} left")
        .map_err(io::Error::other)?;
    let bar = ProgressBar::new(simulation.total()).with_style(style);
    let start = Instant::now();
    simulation.advance(simulation.total());
    loop {
        simulation.wait(CHECK_EVERY);
        let counts = simulation.snapshot();
        let rolls = counts.rolls();
        if rolls == simulation.total() || signal.check().is_err() {
            bar.finish_and_clear();
            return Ok(counts);
        }
        if start.elapsed() > LONG_RUN {
            bar.set_position(rolls);
            bar.set_message(rate(rolls, start.elapsed()));
        }
    }
}
