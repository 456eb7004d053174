//! What the Histogram screen holds, and how its roll changes.

use std::time::Duration;

use super::mystery::Mystery;
use super::runs::Runs;
use super::setup::{Pending, Setup};
use super::stack::{Stack, StackStep};
use crate::chart::{View, histogram};
use crate::notation::tree::Expression;
use crate::odds::{self, Solved};
use crate::rolling::seed::Seed;
use crate::rolling::sides::Sides;
use crate::runs::Run;
use crate::text::count::RollCount;
use crate::tui::effect::Effect;
use crate::tui::lab::Lab;
use crate::tui::playback::Control;
use crate::tui::widgets::field::{Field, FieldKind};

#[derive(Debug)]
pub struct Histogram {
    pub(super) runs: Runs,
    /// The roll that comes next, once its odds are known.
    pub(super) pending: Option<Pending>,
    /// While this is up, the runs wait.
    pub(super) mystery: Option<Mystery>,
    /// How many rolls.
    pub(super) question: Option<Field>,
    pub(super) view: View,
    pub(super) has_bell: bool,
    /// The number last asked for, which another roll gets too.
    pub(super) rolls: Option<RollCount>,
    /// The roll of `--of`, until the screen is first shown.
    pub(super) chosen: Option<Expression>,
    sides: Sides,
    next_mystery: Seed,
}

impl Histogram {
    pub fn new(lab: &Lab) -> Self {
        Self {
            runs: Runs::new(Setup::pair(lab.sides()), lab.seed),
            pending: None,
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

    /// Without a roll, two plain dice.
    pub(super) fn roll(&mut self, solved: Option<Solved>) {
        self.question = None;
        self.set_up(solved.map_or(Setup::pair(self.sides), |solved| {
            let stack = Stack::of(&solved.expression);
            Setup::roll(solved, stack)
        }));
    }

    pub(super) fn start(&mut self, rolls: RollCount) {
        self.rolls = Some(rolls);
        if self.pending.is_none() {
            self.runs.stop();
            self.runs.start(rolls);
            self.hurry();
        }
    }

    pub(super) fn ten_times(&self) -> Option<RollCount> {
        RollCount::new(self.runs.live.as_ref()?.asked_for.get() * 10)
    }

    pub(super) fn want(&mut self, expression: Expression) {
        let stack = Stack::of(&expression);
        self.solve(expression, stack);
    }

    fn solve(&mut self, expression: Expression, stack: Option<Stack>) {
        match odds::solve_at_once(&expression) {
            Some(solved) => self.set_up(Setup::roll(solved, stack)),
            None => {
                self.runs.stop();
                self.pending = Some(Pending::start(expression, stack));
            }
        }
    }

    fn set_up(&mut self, setup: Setup) {
        self.pending = None;
        self.runs.change(setup);
        self.view = self.view.among(&self.views());
        match self.rolls {
            Some(rolls) => self.start(rolls),
            None if self.question.is_none() => self.ask_rolls(),
            None => {}
        }
    }

    pub(super) fn stack_after(&self, change: StackStep) -> Option<Stack> {
        match &self.pending {
            Some(pending) => pending.stack.as_ref()?.changed(change),
            None => self.runs.setup.stack.as_ref()?.changed(change),
        }
    }

    pub(super) fn change_dice(&mut self, change: StackStep) -> Effect {
        let Some(stack) = self.stack_after(change) else {
            return Effect::None;
        };
        match (stack.as_pair(), stack.notation().parse::<Expression>()) {
            (Some(sides), _) => self.set_up(Setup::pair(sides)),
            (None, Ok(expression)) => self.solve(expression, Some(stack)),
            (None, Err(fault)) => return Effect::refused(fault),
        }
        Effect::None
    }

    /// Each mystery die has the next seed, so that none is met twice.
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

    pub(super) fn catch_up(&mut self, elapsed: Duration) -> Effect {
        self.runs.tick(elapsed);
        match self
            .pending
            .as_ref()
            .and_then(|pending| pending.job.finished())
        {
            Some(Ok(setup)) => self.set_up(setup),
            Some(Err(reason)) => {
                self.pending = None;
                return Effect::refused(reason);
            }
            None => {}
        }
        Effect::None
    }
}
