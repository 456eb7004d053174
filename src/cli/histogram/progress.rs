//! Waits for a simulation, with a progress bar if it is long.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::rolling::simulation::{Simulation, Snapshot};
use crate::text::rate;

const CHECK_EVERY: Duration = Duration::from_millis(50);
/// A shorter run shows no progress bar.
const LONG_RUN: Duration = Duration::from_millis(500);

/// Rolls to the end, or until Ctrl-C.
pub fn roll_all(simulation: &Simulation) -> io::Result<Snapshot> {
    let interrupted = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&interrupted))?;
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {msg}, {eta} left")
        .map_err(io::Error::other)?;
    let bar = ProgressBar::new(simulation.total()).with_style(style);
    let start = Instant::now();
    simulation.advance(simulation.total());
    loop {
        simulation.wait(CHECK_EVERY);
        let snapshot = simulation.snapshot();
        let rolls = snapshot.counts.rolls();
        if rolls == simulation.total() || interrupted.load(Ordering::Relaxed) {
            bar.finish_and_clear();
            return Ok(snapshot);
        }
        if start.elapsed() > LONG_RUN {
            bar.set_position(rolls);
            bar.set_message(rate(rolls, start.elapsed()));
        }
    }
}
