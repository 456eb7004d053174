//! A simulation as the screen follows it: one snapshot a frame.

use std::time::Duration;

use crate::rolling::experiment::{Counts, Experiment};
use crate::rolling::pairs::PairTally;
use crate::rolling::seed::Seed;
use crate::rolling::sides::Sides;
use crate::rolling::simulation::{Simulation, Snapshot};
use crate::text::count::RollCount;
use crate::text::rate;
use crate::tui::playback::{Control, Phase, Playback};

/// The rate is measured over this long, so that it can be read.
const RATE_WINDOW: Duration = Duration::from_millis(500);
/// Below this many rolls in a window, the pace sets the rate, not the machine.
const FLAT_OUT: u64 = 100_000_000;

#[derive(Debug)]
pub struct Run {
    simulation: Simulation,
    pub snapshot: Snapshot,
    /// The rolls when the window opened, and how long ago that was.
    window: (u64, Duration),
    /// The rate and the time left, while the run is flat out.
    pub outlook: Option<String>,
}

impl Run {
    pub fn new(sides: Sides, seed: Seed, rolls: RollCount) -> Self {
        let simulation = Simulation::new(Experiment::Pairs(sides), seed, rolls, None)
            .tracked(crate::odds::of_dice(2, sides.get()).shares());
        Self {
            snapshot: simulation.snapshot(),
            simulation,
            window: (0, Duration::ZERO),
            outlook: None,
        }
    }

    pub fn pairs(&self) -> Option<&PairTally> {
        match &self.snapshot.counts {
            Counts::Pairs(pairs) => Some(pairs),
            Counts::Roll(_) => None,
        }
    }

    pub fn total(&self) -> u64 {
        self.simulation.total()
    }

    pub fn control(&mut self, control: Control, playback: &mut Playback) {
        self.simulation.halt();
        self.advance(playback.control(control), playback);
        (self.window, self.outlook) = ((self.snapshot.counts.rolls(), Duration::ZERO), None);
    }

    pub fn tick(&mut self, elapsed: Duration, playback: &mut Playback) {
        self.advance(
            playback.due(elapsed, self.snapshot.counts.rolls()),
            playback,
        );
        self.window.1 += elapsed;
        if self.window.1 >= RATE_WINDOW {
            let done = self.snapshot.counts.rolls();
            let (start, time) = std::mem::replace(&mut self.window, (done, Duration::ZERO));
            self.outlook = (done - start >= FLAT_OUT).then(|| {
                let left = time.mul_f64((self.total() - done) as f64 / (done - start) as f64);
                format!(
                    "{}, {:#} left",
                    rate(done - start, time),
                    indicatif::HumanDuration(left)
                )
            });
        }
    }

    fn advance(&mut self, due: u64, playback: &mut Playback) {
        self.simulation.advance(due);
        self.snapshot = self.simulation.snapshot();
        if self.snapshot.counts.rolls() == self.total() {
            playback.phase = Phase::Done;
        }
    }
}
