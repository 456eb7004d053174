//! A simulation as the screen follows it: one snapshot a frame.

use std::time::Duration;

use super::setup::Setup;
use crate::rolling::{Counts, Seed, Simulation};
use crate::text::{RollCount, rate};
use crate::tui::playback::{Control, Phase, Playback};

/// The rate is measured over this long, so that it can be read.
const LAP: Duration = Duration::from_millis(500);
/// Below this many rolls in a lap, the pace sets the rate, not the machine.
const FLAT_OUT: u64 = 10_000_000;
const LONGEST_STEP: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub struct LiveRun {
    simulation: Simulation,
    pub seed: Seed,
    pub asked_for: RollCount,
    pub counts: Counts,
    lap: Lap,
    /// The rate and the time left, while the run is flat out.
    pub outlook: Option<String>,
}

/// The stretch of the run over which its rate is being measured.
#[derive(Clone, Copy, Debug, Default)]
struct Lap {
    first_roll: u64,
    time: Duration,
}

impl LiveRun {
    pub fn new(setup: &Setup, seed: Seed, rolls: RollCount) -> Self {
        let simulation = Simulation::new(setup.experiment.clone(), seed, rolls, None);
        simulation.track();
        Self {
            counts: simulation.snapshot(),
            simulation,
            seed,
            asked_for: rolls,
            lap: Lap::default(),
            outlook: None,
        }
    }

    pub fn rolls(&self) -> u64 {
        self.counts.rolls()
    }

    pub fn is_complete(&self) -> bool {
        self.rolls() == self.asked_for.get()
    }

    pub fn control(&mut self, control: Control, playback: &mut Playback) {
        self.simulation.halt();
        self.advance(playback.control(control), playback);
        if control == Control::Step {
            // A heavy roll went to a thread, and no tick follows a step to fetch it.
            self.simulation.wait(LONGEST_STEP);
            self.advance(0, playback);
        }
        self.begin_lap();
        self.outlook = None;
    }

    pub fn tick(&mut self, elapsed: Duration, playback: &mut Playback) {
        self.advance(playback.due(elapsed, self.rolls()), playback);
        self.lap.time += elapsed;
        if self.lap.time >= LAP {
            self.outlook = self.measure();
            self.begin_lap();
        }
    }

    fn begin_lap(&mut self) {
        self.lap = Lap {
            first_roll: self.rolls(),
            time: Duration::ZERO,
        };
    }

    fn measure(&self) -> Option<String> {
        let rolled = self.rolls() - self.lap.first_roll;
        let time = self.lap.time;
        if rolled < FLAT_OUT {
            return None;
        }
        let left = time.mul_f64((self.asked_for.get() - self.rolls()) as f64 / rolled as f64);
        let left = indicatif::HumanDuration(left);
        Some(format!("{}, {left:#} left", rate(rolled, time)))
    }

    fn advance(&mut self, due: u64, playback: &mut Playback) {
        self.simulation.advance(due);
        self.counts = self.simulation.snapshot();
        if self.is_complete() {
            playback.phase = Phase::Done;
        }
    }
}
