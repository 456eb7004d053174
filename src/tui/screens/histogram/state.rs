//! What the Histogram screen holds, and how its questions are answered.

use std::time::Duration;

use super::export;
use super::mystery::Mystery;
use super::setup::{Pending, Setup};
use super::stack::{Stack, StackStep};
use super::tray::{Part, Tray};
use crate::chart::Plot;
use crate::chart::histogram::Course;
use crate::notation::tree::Expression;
use crate::odds;
use crate::rolling::seed::Seed;
use crate::rolling::sides::Sides;
use crate::text::count::RollCount;
use crate::tui::files;
use crate::tui::lab::Lab;
use crate::tui::playback::Control;
use crate::tui::widgets::field::{Field, FieldKind, Note};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    RollCount,
    Expression,
    File,
}

#[derive(Debug)]
pub struct Question {
    pub topic: Topic,
    pub field: Field,
}

#[derive(Debug)]
pub struct Histogram {
    pub(super) tray: Tray,
    /// The roll that takes the tray once its odds are known.
    pub(super) pending: Option<Pending>,
    /// While this is up, the tray waits.
    pub(super) mystery: Option<Mystery>,
    pub(super) question: Option<Question>,
    pub(super) note: Option<Note>,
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
        let mut screen = Self {
            tray: Tray::new(Setup::pair(lab.sides()), lab.seed),
            pending: None,
            mystery: None,
            question: None,
            note: None,
            view: View::Bars,
            side_plot: SidePlot::Average,
            rolls: None,
            chosen: lab.chosen.other().cloned(),
            sides: lab.sides(),
            next_mystery: lab.seed,
        };
        screen.ask(Topic::RollCount);
        screen
    }

    #[cfg(test)]
    pub fn counts(&self) -> &crate::rolling::experiment::Counts {
        match &self.mystery {
            Some(mystery) => &mystery.snapshot.counts,
            None => self.tray.counts(),
        }
    }

    pub(super) fn ask(&mut self, topic: Topic) {
        let field = match topic {
            Topic::RollCount | Topic::Expression => Field::new(FieldKind::Formal),
            Topic::File => {
                let name = export::name(&self.tray, self.mystery.as_ref());
                Field::offering(&name)
            }
        };
        self.question = Some(Question { topic, field });
    }

    pub(super) fn answer(&mut self) {
        let Some(Question { topic, field }) = &mut self.question else {
            return;
        };
        match topic {
            Topic::RollCount => {
                if let Some(rolls) = field.submit(str::parse) {
                    self.question = None;
                    self.start(rolls);
                }
            }
            Topic::Expression if field.is_blank() => {
                self.question = None;
                self.take_up(Setup::pair(self.sides));
            }
            Topic::Expression => match field.text().parse::<Expression>() {
                Ok(expression) => {
                    self.question = None;
                    self.want(expression);
                }
                Err(fault) => field.note = Some(Note::refused(fault)),
            },
            Topic::File => {
                let plot = self.side_plot;
                let exported = files::export(field.text(), |file, format| match &self.mystery {
                    Some(mystery) => {
                        export::mystery(file, format, mystery, plot.of(&mystery.course()))
                    }
                    None => export::run(file, format, &self.tray, plot.of(&self.tray.course())),
                });
                match exported {
                    Ok(done) => {
                        self.question = None;
                        self.note = Some(Note::Done(done));
                    }
                    Err(reason) => field.note = Some(Note::refused(reason)),
                }
            }
        }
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
            Some(solved) => self.take_up(Setup::roll(solved, stack)),
            None => {
                self.tray.stop();
                self.pending = Some(Pending::start(expression, stack));
            }
        }
    }

    fn take_up(&mut self, setup: Setup) {
        self.pending = None;
        self.tray.change(setup);
        if self.view == View::Grid && !self.tray.is_pair() {
            self.view = View::Bars;
        }
        match self.rolls {
            Some(rolls) => self.tray.start(rolls),
            None if self.question.is_none() => self.ask(Topic::RollCount),
            None => {}
        }
    }

    /// Gives the text back, to be mended.
    fn refuse(&mut self, text: &str, reason: impl std::fmt::Display) {
        let mut field = Field::holding(FieldKind::Formal, text);
        field.note = Some(Note::refused(reason));
        self.question = Some(Question {
            topic: Topic::Expression,
            field,
        });
    }

    pub(super) fn stack_after(&self, change: StackStep) -> Option<Stack> {
        match &self.pending {
            Some(pending) => pending.stack.as_ref()?.changed(change),
            None => self.tray.setup.stack.as_ref()?.changed(change),
        }
    }

    pub(super) fn change_dice(&mut self, change: StackStep) {
        let Some(stack) = self.stack_after(change) else {
            return;
        };
        if let Some(sides) = stack.as_pair() {
            return self.take_up(Setup::pair(sides));
        }
        match stack.notation().parse::<Expression>() {
            Ok(expression) => self.solve(expression, Some(stack)),
            Err(fault) => self.refuse(&stack.notation(), fault),
        }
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
    pub(super) fn new_mystery(&mut self) {
        if self.tray.playback.is_moving() {
            self.tray.control(Control::Pause);
        }
        self.question = None;
        match Mystery::new(self.sides, self.next_mystery) {
            Ok(mystery) => self.mystery = Some(mystery),
            Err(fault) => self.note = Some(Note::refused(fault)),
        }
        self.next_mystery = self.next_mystery.next();
    }

    pub(super) fn catch_up(&mut self, elapsed: Duration) {
        self.tray.tick(elapsed);
        let Some(pending) = self.pending.take() else {
            return;
        };
        match pending.job.finished() {
            Some(Ok(setup)) => self.take_up(setup),
            Some(Err(reason)) => self.refuse(&pending.text, reason),
            None => self.pending = Some(pending),
        }
    }
}
