//! What the Histogram screen holds, and how its roll changes.

use std::time::Duration;

use super::mystery::Mystery;
use super::setup::{Pending, Setup};
use super::stack::{Stack, StackStep};
use super::tray::{Part, Tray};
use crate::chart::Plot;
use crate::chart::histogram::Course;
use crate::notation::tree::Expression;
use crate::odds::{self, Solved};
use crate::rolling::seed::Seed;
use crate::rolling::sides::Sides;
use crate::text::count::RollCount;
use crate::tui::effect::Effect;
use crate::tui::lab::Lab;
use crate::tui::playback::Control;
use crate::tui::widgets::field::{Field, FieldKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Bars,
    Stars,
    /// Of a pair's outcomes.
    Grid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SidePlot {
    Average,
    Distance,
}

impl SidePlot {
    pub fn other(self) -> Self {
        match self {
            Self::Average => Self::Distance,
            Self::Distance => Self::Average,
        }
    }

    pub fn of(self, course: &Course) -> Plot {
        match self {
            Self::Average => course.average(),
            Self::Distance => course.distance(),
        }
    }
}

#[derive(Debug)]
pub struct Histogram {
    pub(super) tray: Tray,
    /// The roll that takes the tray once its odds are known.
    pub(super) pending: Option<Pending>,
    /// While this is up, the tray waits.
    pub(super) mystery: Option<Mystery>,
    /// How many rolls.
    pub(super) question: Option<Field>,
    pub(super) view: View,
    pub(super) side_plot: SidePlot,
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
            tray: Tray::new(Setup::pair(lab.sides()), lab.seed),
            pending: None,
            mystery: None,
            question: Some(Field::new(FieldKind::Formal)),
            view: View::Bars,
            side_plot: SidePlot::Average,
            rolls: None,
            chosen: lab.chosen.other().cloned(),
            sides: lab.sides(),
            next_mystery: lab.seed,
        }
    }

    #[cfg(test)]
    pub fn counts(&self) -> &crate::rolling::experiment::Counts {
        match &self.mystery {
            Some(mystery) => &mystery.snapshot.counts,
            None => self.tray.counts(),
        }
    }

    pub(super) fn ask_rolls(&mut self) {
        self.question = Some(Field::new(FieldKind::Formal));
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
            self.tray.start(rolls);
        }
    }

    pub(super) fn ten_times(&self) -> Option<RollCount> {
        RollCount::new(self.tray.run.as_ref()?.asked_for.get() * 10)
    }

    pub(super) fn want(&mut self, expression: Expression) {
        let stack = Stack::of(&expression);
        self.solve(expression, stack);
    }

    fn solve(&mut self, expression: Expression, stack: Option<Stack>) {
        match odds::solve_at_once(&expression) {
            Some(solved) => self.set_up(Setup::roll(solved, stack)),
            None => {
                self.tray.stop();
                self.pending = Some(Pending::start(expression, stack));
            }
        }
    }

    fn set_up(&mut self, setup: Setup) {
        self.pending = None;
        self.tray.change(setup);
        if self.view == View::Grid && !self.tray.is_pair() {
            self.view = View::Bars;
        }
        match self.rolls {
            Some(rolls) => self.tray.start(rolls),
            None if self.question.is_none() => self.ask_rolls(),
            None => {}
        }
    }

    pub(super) fn stack_after(&self, change: StackStep) -> Option<Stack> {
        match &self.pending {
            Some(pending) => pending.stack.as_ref()?.changed(change),
            None => self.tray.setup.stack.as_ref()?.changed(change),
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

    pub(super) fn next_view(&self) -> View {
        match self.view {
            View::Bars => View::Stars,
            View::Stars if self.tray.is_pair() => View::Grid,
            View::Stars | View::Grid => View::Bars,
        }
    }

    pub(super) fn show(&mut self, view: View) {
        self.view = view;
        if view == View::Grid {
            self.tray.focus = Part::Totals;
        }
    }

    /// Each mystery die has the next seed, so that none is met twice.
    pub(super) fn new_mystery(&mut self) -> Effect {
        if self.tray.playback.is_moving() {
            self.tray.control(Control::Pause);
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
        self.tray.tick(elapsed);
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
