//! What the Histogram screen holds, and how its roll changes.

use super::mystery::Mystery;
use super::runs::Runs;
use super::setup::Setup;
use super::stack::Stack;
use crate::chart::{View, histogram};
use crate::notation::Expression;
use crate::rolling::{Seed, Sides};
use crate::runs::Run;
use crate::text::RollCount;
use crate::tui::keys::Move;
use crate::tui::playback::Control;
use crate::tui::widgets::{Field, FieldKind};
use crate::tui::{Effect, Lab};

#[derive(Debug)]
pub struct Histogram {
    pub(super) runs: Runs,
    /// While this is up, the runs wait.
    pub(super) mystery: Option<Mystery>,
    /// How many rolls.
    pub(super) question: Option<Field>,
    pub(super) view: View,
    pub(super) has_bell: bool,
    /// The number last asked for, which another roll gets too.
    pub(super) rolls: Option<RollCount>,
    /// A roll that was chosen elsewhere, until the screen is first shown.
    pub(super) chosen: Option<Expression>,
    sides: Sides,
    next_mystery: Seed,
}

impl Histogram {
    pub fn new(lab: &Lab) -> Self {
        Self {
            runs: Runs::new(Setup::pair(lab.sides()), lab.seed),
            mystery: None,
            question: Some(Field::new(FieldKind::Number)),
            view: View::Bars,
            has_bell: false,
            rolls: None,
            chosen: lab.chosen.other().cloned(),
            sides: lab.sides(),
            next_mystery: lab.seed,
        }
    }

    /// The run in view.
    pub fn run(&self) -> Run<'_> {
        self.mystery.as_ref().map_or(self.runs.run(), Mystery::run)
    }

    pub(super) fn views(&self) -> Vec<View> {
        histogram::views(&self.runs.setup.theory, true)
    }

    /// Only a run's end shows among the samples, so there it is not paced.
    pub(super) fn hurry(&mut self) {
        if self.view == View::Samples {
            self.runs.control(Control::Finish);
        }
    }

    pub(super) fn ask_rolls(&mut self) {
        self.question = Some(Field::new(FieldKind::Number));
    }

    pub(super) fn answer(&mut self) {
        if let Some(rolls) = self
            .question
            .as_mut()
            .and_then(|field| field.submit(str::parse))
        {
            self.question = None;
            self.start(rolls);
        }
    }

    pub(super) fn start(&mut self, rolls: RollCount) {
        self.rolls = Some(rolls);
        self.runs.stop();
        self.runs.start(rolls);
        self.hurry();
    }

    pub(super) fn ten_times(&self) -> Option<RollCount> {
        RollCount::new(self.runs.live.as_ref()?.asked_for.get() * 10)
    }

    pub(super) fn set_up(&mut self, setup: Setup) {
        self.question = None;
        self.runs.change(setup);
        self.view = self.view.among(&self.views());
        match self.rolls {
            Some(rolls) => self.start(rolls),
            None => self.ask_rolls(),
        }
    }

    pub(super) fn stack_after(&self, change: Move) -> Option<Stack> {
        self.runs.setup.stack.as_ref()?.changed(change)
    }

    /// Each mystery die has the next seed.
    pub(super) fn new_mystery(&mut self) -> Effect {
        self.runs.queued = 0;
        if self.runs.playback.is_moving() {
            self.runs.control(Control::Pause);
        }
        self.question = None;
        let seed = self.next_mystery;
        self.next_mystery = seed.next();
        match Mystery::new(self.sides, seed) {
            Ok(mystery) => self.mystery = Some(mystery),
            Err(fault) => return Effect::refused(fault),
        }
        Effect::None
    }
}
