//! Histogram: many rolls of two dice, drawn live against theory.

mod run;
mod view;

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use self::run::Run;
use crate::files::export;
use crate::rolling::seed::Seed;
use crate::rolling::sides::Sides;
use crate::text::count::RollCount;
use crate::tui::files;
use crate::tui::keys::{Binding, DOWN, ENTER, ESC, Key, LEFT, Move, RIGHT, UP};
use crate::tui::lab::Lab;
use crate::tui::playback::{Control, Playback};
use crate::tui::screen::{Actions, Request, Screen};
use crate::tui::widgets::field::{Field, FieldKind, Note};

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Run(Control),
    Answer,
    Leave,
    AskRolls,
    Again,
    TenTimes,
    Across(Move),
    Upright(Move),
    View,
    AskFile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Chart {
    Faces,
    Sums,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum View {
    Bars,
    Stars,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Question {
    RollCount,
    File,
}

#[derive(Debug)]
pub struct Histogram {
    sides: Sides,
    seed: Seed,
    question: Option<(Question, Field)>,
    run: Option<Run>,
    playback: Playback,
    view: View,
    focus: Chart,
    /// An index into each chart.
    cursors: [usize; 2],
    note: Option<Note>,
}

impl Histogram {
    pub fn new(lab: &Lab) -> Self {
        Self {
            sides: lab.sides(),
            seed: lab.seed,
            question: Some((Question::RollCount, Field::new(FieldKind::Formal))),
            run: None,
            playback: Playback::IDLE,
            view: View::Bars,
            focus: Chart::Sums,
            cursors: [0, lab.sides().get() as usize - 1],
            note: None,
        }
    }

    #[cfg(test)]
    pub fn tally(&self) -> Option<&crate::rolling::pairs::PairTally> {
        self.run.as_ref()?.pairs()
    }

    fn start(&mut self, rolls: RollCount) {
        (self.question, self.run) = (None, Some(Run::new(self.sides, self.seed, rolls)));
        self.playback.start(Some(rolls.get()));
    }

    fn total(&self, times: u64) -> Option<RollCount> {
        RollCount::new(self.run.as_ref()?.total() * times)
    }

    /// Starts over with so many times the rolls of the last run.
    fn restart(&mut self, times: u64) {
        if let Some(rolls) = self.total(times) {
            self.start(rolls);
        }
    }

    fn answer(&mut self) {
        match (&mut self.question, &self.run) {
            (Some((Question::File, field)), Some(run)) => {
                let Some(tally) = run.pairs() else { return };
                let seed = Some(self.seed);
                match files::export(field.text(), |file, _| {
                    export::histogram(file, tally, seed, tally.rolls() < run.total())
                }) {
                    Ok(done) => (self.question, self.note) = (None, Some(Note::Done(done))),
                    Err(reason) => field.note = Some(Note::refused(reason)),
                }
            }
            (Some((_, field)), _) => {
                if let Some(rolls) = field.submit(str::parse) {
                    self.start(rolls);
                }
            }
            (None, _) => {}
        }
    }

    fn move_cursor(&mut self, step: Move) {
        let sides = self.sides.get() as usize;
        let cursor = &mut self.cursors[self.focus as usize];
        *cursor = step.apply(
            *cursor,
            if self.focus == Chart::Faces {
                sides
            } else {
                2 * sides - 1
            },
        );
    }
}

impl Actions for Histogram {
    type Action = Action;

    fn keys() -> Vec<Binding<Action>> {
        let mut keys = vec![
            Binding::new(&[ENTER], Action::Answer, "answer", "Answer the question"),
            Binding::new(
                &[ENTER],
                Action::Again,
                "again",
                "Run again, with the next seed",
            ),
        ];
        keys.extend(Playback::keys(Action::Run));
        keys.extend([
            Binding::new(
                &[Key::Char('n')],
                Action::AskRolls,
                "rolls",
                "Ask for another number of rolls, with the same seed",
            ),
            Binding::new(
                &[Key::Char('t')],
                Action::TenTimes,
                "×10",
                "Roll ten times as many, with the same seed",
            ),
            Binding::new(
                &[Key::Char('v')],
                Action::View,
                "view",
                "Switch between bars and stars",
            ),
        ]);
        let [across, long @ ..] = Move::bindings(
            [LEFT, RIGHT],
            "bar",
            "Move the cursor; in the star view, change chart",
        );
        keys.extend([
            across.map(Action::Across),
            Binding::new(
                &[Key::Char('x')],
                Action::AskFile,
                "export",
                "Export the counts as CSV",
            ),
            Binding::pair(
                [
                    (UP, Action::Upright(Move::By(-1))),
                    (DOWN, Action::Upright(Move::By(1))),
                ],
                "chart",
                "Change chart; in the star view, move the cursor",
            ),
        ]);
        keys.extend(long.map(|binding| binding.map(Action::Across)));
        keys.extend([
            Binding::typing(
                &[Key::Digit],
                Action::AskRolls,
                "Type another number of rolls",
            ),
            Binding::new(&[ESC], Action::Leave, "leave field", "Leave the field"),
        ]);
        keys
    }

    fn allows(&self, action: Action, _: &Lab) -> bool {
        let has_ended = self.run.is_some() && self.playback.is_over();
        match action {
            Action::Answer | Action::Leave => self.question.is_some(),
            _ if self.question.is_some() => false,
            Action::Run(control) => self.playback.allows(control),
            Action::Again | Action::AskFile => has_ended,
            Action::TenTimes => self.total(10).is_some(),
            Action::AskRolls | Action::Across(_) | Action::Upright(_) | Action::View => true,
        }
    }

    fn update(&mut self, action: Action, _: &mut Lab) -> Request {
        self.note = None;
        match (action, self.view) {
            (Action::Run(control), _) => {
                if let Some(run) = &mut self.run {
                    run.control(control, &mut self.playback);
                }
            }
            (Action::Answer, _) => self.answer(),
            (Action::Leave, _) => self.question = None,
            (Action::AskRolls, _) => {
                self.question = Some((Question::RollCount, Field::new(FieldKind::Formal)))
            }
            (Action::Again, _) => {
                self.seed = self.seed.next();
                self.restart(1);
            }
            (Action::TenTimes, _) => self.restart(10),
            // Star rows run downwards, so the two pairs of arrows change places.
            (Action::Upright(step), View::Bars)
            | (Action::Across(step @ Move::By(_)), View::Stars) => {
                self.focus = [Chart::Faces, Chart::Sums][step.apply(self.focus as usize, 2)];
            }
            (Action::Across(step) | Action::Upright(step), _) => self.move_cursor(step),
            (Action::View, view) => {
                self.view = if view == View::Bars {
                    View::Stars
                } else {
                    View::Bars
                }
            }
            (Action::AskFile, _) => {
                let rolls = self
                    .run
                    .as_ref()
                    .map_or(0, |run| run.snapshot.counts.rolls());
                let name =
                    files::csv_name(&format!("2{} {rolls} rolls seed {}", self.sides, self.seed));
                self.question = Some((Question::File, Field::holding(FieldKind::Free, &name)));
            }
        }
        Request::Stay
    }
}

impl Screen for Histogram {
    fn title(&self) -> &'static str {
        "Histogram"
    }

    fn about(&self) -> &'static str {
        "Two dice are really rolled, as often as you ask. The line across each bar is its exact expected share. \
         As the rolls grow, the distance from theory falls like 1/√n: a hundred times the rolls, a tenth of the distance. \
         Anyone who starts dicelab with this --seed and --sides gets the same picture."
    }

    fn draw(&self, frame: &mut Frame, area: Rect, _: &Lab) {
        view::draw(frame, area, self);
    }

    fn field(&self) -> Option<&Field> {
        self.question.as_ref().map(|(_, field)| field)
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        self.question.as_mut().map(|(_, field)| field)
    }

    fn is_busy(&self) -> bool {
        self.playback.is_moving()
    }

    fn tick(&mut self, elapsed: Duration, _: &mut Lab) {
        if let Some(run) = self.run.as_mut().filter(|_| self.playback.is_moving()) {
            run.tick(elapsed, &mut self.playback);
        }
    }

    fn seed(&self) -> Option<Seed> {
        Some(self.seed)
    }
}
