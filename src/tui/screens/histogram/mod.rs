//! Histogram: many rolls of two dice or of any expression, drawn live against theory.

mod actions;
mod export;
mod mystery;
mod run;
mod runs;
mod setup;
mod stack;
mod state;
mod view;

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

pub use self::state::Histogram;
use crate::rolling::Seed;
use crate::tui::widgets::Field;
use crate::tui::{Effect, Lab, Layer, Screen};

impl Screen for Histogram {
    fn title(&self) -> &'static str {
        "Histogram"
    }

    fn about(&self) -> &'static str {
        "The dice are really rolled, as often as you ask. The line across each bar is what is \
         expected. With more rolls the bars and the average close in on it: the law of large \
         numbers.\n\n\
         Pairs shows why the middle sum is the likeliest. Samples shows how the averages of whole \
         runs scatter, and that longer runs scatter less. Add dice and show the bell: whatever one \
         die looks like, the sum of many follows that curve.\n\n\
         Anyone who starts dicelab with this --seed and --sides gets the same rolls and the same \
         mystery die."
    }

    fn shown(&mut self, lab: &mut Lab) -> Effect {
        self.chosen.take().map_or(Effect::None, |roll| {
            actions::solve_and_roll(roll, None, lab)
        })
    }

    fn seed(&self) -> Option<Seed> {
        let mystery = self.mystery.as_ref();
        Some(mystery.map_or(self.runs.seed, |mystery| mystery.seed))
    }
}

impl Layer for Histogram {
    fn draw(&self, frame: &mut Frame, area: Rect, lab: &Lab) {
        view::draw(frame, area, self, lab);
    }

    fn field(&self) -> Option<&Field> {
        self.question.as_ref()
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        self.question.as_mut()
    }

    fn is_busy(&self) -> bool {
        self.runs.playback.is_moving() || self.runs.queued > 0
    }

    fn tick(&mut self, elapsed: Duration, _: &mut Lab) -> Effect {
        self.runs.tick(elapsed);
        Effect::None
    }
}
