//! The roll in view, its run, and the averages of the runs before it.

use std::time::Duration;

use super::run::LiveRun;
use super::setup::Setup;
use crate::rolling::{Counts, Milestone, Seed};
use crate::runs::{Counted, Origin, Run, Sample};
use crate::text::RollCount;
use crate::tui::keys::Move;
use crate::tui::playback::{Control, Playback};

/// More piles than this would be too low to read.
const MOST_SAMPLES: usize = 3;

#[derive(Debug)]
pub struct Runs {
    pub setup: Setup,
    pub seed: Seed,
    pub live: Option<LiveRun>,
    pub playback: Playback,
    /// The latest last.
    pub samples: Vec<Sample>,
    /// How many more runs follow this one by themselves.
    pub queued: u64,
    /// A place among the faces of a pair, and then the totals.
    cursor: usize,
    /// What is shown before the first run.
    nothing: Counts,
}

impl Runs {
    pub fn new(setup: Setup, seed: Seed) -> Self {
        let totals = setup.odds.totals().as_slice();
        let middle = totals.partition_point(|&total| (total as f64) < setup.odds.mean - 0.5);
        let faces = setup.theory.sides().map_or(0, |sides| sides.get() as usize);
        Self {
            cursor: faces + middle.min(totals.len() - 1),
            nothing: setup.experiment.count(seed, 0..0),
            setup,
            seed,
            live: None,
            playback: Playback::IDLE,
            samples: Vec::new(),
            queued: 0,
        }
    }

    /// Takes another roll. The seed and the speed stay.
    pub fn change(&mut self, setup: Setup) {
        self.stop();
        *self = Self {
            playback: self.playback,
            ..Self::new(setup, self.seed)
        };
    }

    pub fn start(&mut self, rolls: RollCount) {
        self.live = Some(LiveRun::new(&self.setup, self.seed, rolls));
        self.playback.start(Some(rolls.get()));
    }

    /// The same number of rolls from the next seed.
    pub fn again(&mut self) {
        if let Some(rolls) = self.live.as_ref().map(|last| last.asked_for) {
            self.seed = self.seed.next();
            self.start(rolls);
        }
    }

    /// Up to the next round number of runs of this length.
    pub fn queue_many(&mut self) {
        let rolls = self.live.as_ref().map(|run| run.asked_for.get());
        let sample = self
            .samples
            .iter()
            .find(|sample| Some(sample.rolls) == rolls);
        self.queued =
            Sample::MANY - sample.map_or(0, |sample| sample.averages.len() as u64) % Sample::MANY;
    }

    pub fn control(&mut self, control: Control) {
        if matches!(control, Control::Stop | Control::Pause | Control::Step) {
            self.queued = 0;
        }
        if let Some(run) = &mut self.live {
            run.control(control, &mut self.playback);
        }
        self.note_average();
    }

    pub fn stop(&mut self) {
        self.queued = 0;
        if !self.playback.is_over() {
            self.control(Control::Stop);
        }
    }

    pub fn tick(&mut self, elapsed: Duration) {
        if let Some(run) = self.live.as_mut().filter(|_| self.playback.is_moving()) {
            run.tick(elapsed, &mut self.playback);
            self.note_average();
        } else if self.queued > 0 {
            self.queued -= 1;
            self.again();
            self.control(Control::Finish);
        }
    }

    /// A run that is complete joins the sample of its length, once.
    fn note_average(&mut self) {
        let Some(run) = self.live.as_ref().filter(|run| run.is_complete()) else {
            return;
        };
        let Milestone { rolls, average } = Milestone::of(&run.counts.totals);
        match self.samples.iter_mut().find(|sample| sample.rolls == rolls) {
            Some(sample) if sample.averages.iter().any(|&(seed, _)| seed == run.seed) => {}
            Some(sample) => sample.averages.push((run.seed, average)),
            None => self.samples.push(Sample {
                rolls,
                averages: vec![(run.seed, average)],
            }),
        }
        self.samples
            .drain(..self.samples.len().saturating_sub(MOST_SAMPLES));
    }

    pub fn run(&self) -> Run<'_> {
        let (counts, origin) = match &self.live {
            Some(live) => (
                &live.counts,
                Origin::Simulated(live.seed, live.asked_for.get()),
            ),
            None => (&self.nothing, Origin::Simulated(self.seed, 0)),
        };
        Run::new(&self.setup.theory, counts, origin)
    }

    fn faces(&self) -> usize {
        self.setup
            .theory
            .sides()
            .map_or(0, |sides| sides.get() as usize)
    }

    /// What the cursor is in, and its place among the totals of that.
    pub fn cursor(&self) -> (Counted<'_>, usize) {
        match self.run().faces() {
            Some(faces) if self.cursor < self.faces() => (faces, self.cursor),
            _ => (self.run().totals(), self.cursor - self.faces()),
        }
    }

    /// The total under the cursor or, while that is on a face, the lowest.
    pub fn total(&self) -> i64 {
        self.setup.odds.totals().as_slice()[self.cursor.saturating_sub(self.faces())]
    }

    /// Only single steps lead to the faces, and only where those are in view.
    pub fn move_cursor(&mut self, step: Move, shows_faces: bool) {
        let skipped = if shows_faces && matches!(step, Move::By(_)) {
            0
        } else {
            self.faces()
        };
        let places = self.faces() + self.setup.odds.totals().count() - skipped;
        self.cursor = skipped + step.apply(self.cursor.saturating_sub(skipped), places);
    }
}
