//! A die's batches and their throws, to look through and to mend.

mod grid;
mod state;
mod view;

use ratatui::Frame;
use ratatui::layout::Rect;

use self::state::{History, Mode};
use crate::saved::Handle;
use crate::tui::keys::{
    Binding, ENTER, ESC, Move, SIDEWAYS, UPRIGHT, back, key, leaps, steps, typing,
};
use crate::tui::screens::throws;
use crate::tui::{Actions, Effect, Lab, Layer};

#[derive(Clone, Copy)]
pub enum Action {
    OpenBatch,
    DeleteBatch,
    Upright(Move),
    Sideways(Move),
    ChangeThrow,
    DeleteThrow,
    BackToBatches,
    AskForNumber,
    GoTo(usize),
    Close,
}

pub fn open(die: Handle, lab: &mut Lab) -> Effect {
    lab.dice[die].read_again();
    Effect::open(History::new(die))
}

impl Actions for History {
    type Mode = Mode;
    type Action = Action;
    const MODES: &[Mode] = &[Mode::Batches, Mode::Throws];

    fn mode(&self, lab: &Lab) -> Mode {
        if self.shows_throws_of(&lab.dice[self.die]) {
            Mode::Throws
        } else {
            Mode::Batches
        }
    }

    fn keys(mode: Mode) -> Vec<Binding<Action>> {
        use Action::*;
        let mut keys = match mode {
            Mode::Batches => vec![
                key(ENTER, OpenBatch, "its throws", "Go to its throws"),
                key('d', DeleteBatch, "delete", "Delete the batch, after asking"),
                back(Close),
            ],
            Mode::Throws => vec![
                key(ENTER, ChangeThrow, "change", "Change the throw"),
                key('d', DeleteThrow, "delete", "Delete the throw"),
                key(ESC, BackToBatches, "back", "Go back to the batches"),
                typing(throws::SIGNS, ChangeThrow, "Type another value for it"),
                steps(SIDEWAYS, Sideways, "move", "Select a throw"),
            ],
        };
        let go_to = key('/', AskForNumber, "go to", "Go to a throw by its number");
        keys.extend([go_to, steps(UPRIGHT, Upright, "select", "Go up or down")]);
        keys.extend(leaps(Upright));
        keys
    }

    fn is_possible(&self, action: &Action, lab: &Lab) -> bool {
        matches!(action, Action::Close) || self.batch(&lab.dice[self.die]).is_some()
    }

    fn update(&mut self, action: Action, lab: &mut Lab) -> Effect {
        let die = &lab.dice[self.die];
        let Some(batch) = self.batch(die) else {
            return Effect::Close;
        };
        match action {
            Action::Close => return Effect::Close,
            Action::DeleteBatch => return state::delete_batch(batch, die),
            Action::ChangeThrow => return state::change_throw(self.held_throw(batch), die),
            Action::DeleteThrow => return state::delete_throw(self.held_throw(batch), die),
            Action::AskForNumber => return state::ask_for_number(die),
            Action::GoTo(number) => self.go_to(number, die),
            Action::Upright(step) if !self.shows_throws_of(die) => self.select_batch(step, die),
            Action::OpenBatch => self.open_batch(batch),
            Action::Upright(step) => self.move_by_rows(step, batch),
            Action::Sideways(step) => self.move_by_throws(step, batch),
            Action::BackToBatches => self.opened = None,
        }
        Effect::None
    }
}

impl Layer for History {
    fn draw(&self, frame: &mut Frame, area: Rect, lab: &Lab) {
        view::draw(frame, area, self, lab);
    }
}
