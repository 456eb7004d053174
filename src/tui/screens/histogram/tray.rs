//! The dice tray: the roll in view, its run, and the runs before it.

use std::time::Duration;

use super::run::Run;
use super::setup::Setup;
use crate::chart::histogram::{self, Course};
use crate::chart::{Bars, Unit};
use crate::rolling::experiment::Counts;
use crate::rolling::seed::Seed;
use crate::runs::Theory;
use crate::stats::distribution::Distribution;
use crate::stats::tally::Tally;
use crate::text::count::RollCount;
use crate::tui::keys::Move;
use crate::tui::playback::{Control, Playback};
use crate::wording::histogram::labels;

const MOST_EARLIER_RUNS: usize = 3;
/// The axis of a plot before any number of rolls is known.
const USUAL_ROLLS: u64 = 1_000;

/// One of the bar charts. Only a pair has faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Faces,
    Totals,
}

#[derive(Debug)]
pub struct Tray {
    pub setup: Setup,
    pub seed: Seed,
    pub run: Option<Run>,
    pub playback: Playback,
    pub focus: Part,
    pub has_bell: bool,
    /// What is shown before the first run.
    nothing: Counts,
    earlier: Vec<Counts>,
    /// An index into the totals of each part.
    cursors: [usize; 2],
}

impl Tray {
    pub fn new(setup: Setup, seed: Seed) -> Self {
        let odds = &setup.odds;
        let totals = odds.totals().as_slice();
        let middle = totals.partition_point(|&total| (total as f64) < odds.mean - 0.5);
        Self {
            cursors: [0, middle.min(totals.len() - 1)],
            nothing: setup.experiment.count(seed, 0..0),
            setup,
            seed,
            run: None,
            playback: Playback::IDLE,
            focus: Part::Totals,
            has_bell: false,
            earlier: Vec::new(),
        }
    }

    /// Takes up another roll. The seed, the speed and the curve stay.
    pub fn change(&mut self, setup: Setup) {
        self.stop();
        *self = Self {
            playback: self.playback,
            has_bell: self.has_bell,
            ..Self::new(setup, self.seed)
        };
    }

    pub fn start(&mut self, rolls: RollCount) {
        self.earlier.clear();
        self.roll(rolls);
    }

    /// The same number of rolls from the next seed, beside the last few runs.
    pub fn again(&mut self) {
        let Some(last) = self.run.take() else {
            return;
        };
        if last.is_complete() {
            self.earlier.push(last.snapshot.counts);
        }
        if self.earlier.len() > MOST_EARLIER_RUNS {
            self.earlier.remove(0);
        }
        self.seed = self.seed.next();
        self.roll(last.asked_for);
    }

    fn roll(&mut self, rolls: RollCount) {
        self.run = Some(Run::new(&self.setup, self.seed, rolls));
        self.playback.start(Some(rolls.get()));
    }

    pub fn control(&mut self, control: Control) {
        if let Some(run) = &mut self.run {
            run.control(control, &mut self.playback);
        }
    }

    pub fn stop(&mut self) {
        if !self.playback.is_over() {
            self.control(Control::Stop);
        }
    }

    pub fn tick(&mut self, elapsed: Duration) {
        if let Some(run) = &mut self.run
            && self.playback.is_moving()
        {
            run.tick(elapsed, &mut self.playback);
        }
    }

    pub fn is_pair(&self) -> bool {
        matches!(self.setup.theory, Theory::Pair { .. })
    }

    pub fn counts(&self) -> &Counts {
        match &self.run {
            Some(run) => &run.snapshot.counts,
            None => &self.nothing,
        }
    }

    pub fn tally(&self, part: Part) -> &Tally {
        tally_of(self.counts(), part)
    }

    pub fn odds(&self, part: Part) -> &Distribution {
        match (&self.setup.theory, part) {
            (Theory::Pair { faces, .. }, Part::Faces) => faces,
            _ => &self.setup.odds,
        }
    }

    /// "sum 7", or "heads".
    pub fn name_at_cursor(&self) -> String {
        let total = self.cursor(self.focus);
        match (&self.setup.theory, self.focus) {
            (Theory::Pair { .. }, Part::Faces) => format!("face {total}"),
            (Theory::Pair { .. }, Part::Totals) => format!("sum {total}"),
            (theory, _) => (theory
                .expression()
                .and_then(|roll| labels(roll).remove(&total)))
            .unwrap_or_else(|| format!("total {total}")),
        }
    }

    pub fn cursor_index(&self, part: Part) -> usize {
        self.cursors[part as usize]
    }

    pub fn cursor(&self, part: Part) -> i64 {
        self.odds(part).totals().as_slice()[self.cursor_index(part)]
    }

    pub fn move_cursor(&mut self, step: Move) {
        let count = self.odds(self.focus).totals().count();
        let cursor = &mut self.cursors[self.focus as usize];
        *cursor = step.apply(*cursor, count);
    }

    /// The faces of a pair stand before its sums.
    pub fn move_across_charts(&mut self, step: Move) {
        let faces = if self.is_pair() {
            self.odds(Part::Faces).totals().count()
        } else {
            0
        };
        let before = if self.focus == Part::Totals { faces } else { 0 };
        let all = faces + self.odds(Part::Totals).totals().count();
        let index = step.apply(before + self.cursor_index(self.focus), all);
        let (focus, index) = match index.checked_sub(faces) {
            Some(index) => (Part::Totals, index),
            None => (Part::Faces, index),
        };
        self.focus = focus;
        self.cursors[focus as usize] = index;
    }

    pub fn bars(&self, part: Part) -> Bars {
        let tally = self.tally(part);
        let odds = self.odds(part);
        let mut bars = match (&self.setup.theory, part) {
            (Theory::Own(solved), _) => histogram::totals(tally, solved),
            (_, Part::Faces) => histogram::faces(tally, odds),
            (_, Part::Totals) => histogram::sums(tally, odds),
        };
        // By the whole run, so that the scale does not change its unit on the way.
        bars = bars.in_unit(Unit::for_run(self.asked_for()));
        for counts in &self.earlier {
            bars = bars.with_earlier(tally_of(counts, part));
        }
        if self.has_bell && part == Part::Totals {
            bars = bars.with_bell(odds);
        }
        bars
    }

    pub fn course(&self) -> Course<'_> {
        let milestones = self
            .run
            .as_ref()
            .map_or(&[][..], |run| &run.snapshot.milestones);
        Course::new(
            milestones,
            &self.counts().totals,
            &self.setup.odds,
            self.asked_for(),
        )
    }

    fn asked_for(&self) -> u64 {
        self.run
            .as_ref()
            .map_or(USUAL_ROLLS, |run| run.asked_for.get())
    }
}

fn tally_of(counts: &Counts, part: Part) -> &Tally {
    match (&counts.pairs, part) {
        (Some(pairs), Part::Faces) => &pairs.faces,
        _ => &counts.totals,
    }
}
