//! What a dialog is, the keys that all of them share, and a screen's place for one.

use std::fmt::Debug;
use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use crate::launch::ScreenId;
use crate::saved::dice::Handle;
use crate::tui::keys::{Binding, DOWN, ENTER, ESC, Key, LEFT, Move, RIGHT, UP};
use crate::tui::lab::Lab;
use crate::tui::screen::Request;
use crate::tui::widgets::field::Field;
use crate::tui::widgets::panel;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Confirm,
    OpenBatch,
    ChangeThrow,
    Delete,
    Yes,
    No,
    AnotherRoll,
    Back,
    Sideways(Move),
    Select(Move),
}

impl Action {
    pub fn keys() -> Vec<Binding<Self>> {
        let change = "Change the selected throw";
        let sideways = [(LEFT, Move::By(-1)), (RIGHT, Move::By(1))];
        let mut keys = vec![
            Binding::new(
                &[ENTER],
                Self::Confirm,
                "confirm",
                "Take the typed text or the selected choice",
            ),
            Binding::new(
                &[ENTER],
                Self::OpenBatch,
                "its throws",
                "Go to the throws of the selected batch",
            ),
            Binding::new(&[ENTER], Self::ChangeThrow, "change", change),
            Binding::new(
                &[Key::Char('d')],
                Self::Delete,
                "delete",
                "Delete the selected throw or, after asking, the selected batch",
            ),
            Binding::new(&[Key::Char('y')], Self::Yes, "delete it", "Yes, delete it"),
            Binding::new(&[Key::Char('n')], Self::No, "keep it", "No, keep it"),
            Binding::new(
                &[Key::Ctrl('e')],
                Self::AnotherRoll,
                "another roll",
                "Make the next die something other than a standard one",
            ),
            Binding::new(&[ESC], Self::Back, "back", "Go back, changing nothing"),
            Binding::pair(sideways, "move", "Select the one before or after").map(Self::Sideways),
        ];
        let select = Move::bindings([UP, DOWN], "select", "Select the one above or below");
        keys.extend(select.map(|binding| binding.map(Self::Select)));
        keys
    }
}

/// What a dialog asks of its host after a key or a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    StayOpen,
    Close,
    /// It has added so many throws to a die, which is to be shown.
    Added(Handle, u64),
}

/// It leaves what it has to say on closing in [`Lab::note`].
pub trait Dialog: Debug {
    /// Unless a dialog says otherwise, it is one question.
    fn allows(&self, action: Action, _lab: &Lab) -> bool {
        matches!(action, Action::Confirm | Action::Back)
    }

    fn update(&mut self, action: Action, lab: &mut Lab) -> Outcome;

    /// Draws over the screen that hosts it.
    fn draw(&self, frame: &mut Frame, area: Rect, lab: &Lab);

    fn field(&self) -> Option<&Field> {
        None
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        None
    }

    /// Whether it waits for work that goes on behind the screen.
    fn is_busy(&self) -> bool {
        false
    }

    fn tick(&mut self, _elapsed: Duration, _lab: &mut Lab) -> Outcome {
        Outcome::StayOpen
    }
}

#[derive(Debug, Default)]
pub struct Host {
    dialog: Option<Box<dyn Dialog>>,
    /// What the last dialog added to a die, until the screen has counted it.
    added: Option<(Handle, u64)>,
}

impl Host {
    pub fn open(&mut self, dialog: impl Dialog + 'static) {
        self.dialog = Some(Box::new(dialog));
    }

    pub fn is_open(&self) -> bool {
        self.dialog.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.dialog.as_ref().is_some_and(|dialog| dialog.is_busy())
    }

    pub fn tick(&mut self, elapsed: Duration, lab: &mut Lab) {
        if let Some(dialog) = &mut self.dialog {
            let outcome = dialog.tick(elapsed, lab);
            self.settle(outcome);
        }
    }

    pub fn allows(&self, action: Action, lab: &Lab) -> bool {
        (self.dialog.as_ref()).is_some_and(|dialog| dialog.allows(action, lab))
    }

    pub fn update(&mut self, action: Action, lab: &mut Lab) -> Request {
        let Some(dialog) = &mut self.dialog else {
            return Request::Stay;
        };
        let outcome = dialog.update(action, lab);
        self.settle(outcome);
        match outcome {
            Outcome::Added(..) => Request::Show(ScreenId::Throws),
            Outcome::StayOpen | Outcome::Close => Request::Stay,
        }
    }

    fn settle(&mut self, outcome: Outcome) {
        if let Outcome::Added(die, count) = outcome {
            self.added = Some((die, count));
        }
        if outcome != Outcome::StayOpen {
            self.dialog = None;
        }
    }

    /// The die to which a dialog has just added throws, and how many.
    pub fn take_added(&mut self) -> Option<(Handle, u64)> {
        self.added.take()
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, lab: &Lab) {
        if let Some(dialog) = &self.dialog {
            dialog.draw(frame, area, lab);
        }
    }

    pub fn field(&self) -> Option<&Field> {
        self.dialog.as_ref()?.field()
    }

    pub fn field_mut(&mut self) -> Option<&mut Field> {
        self.dialog.as_mut()?.field_mut()
    }
}

/// Draws a dialog's box with room for this many rows, and returns that room.
pub fn draw_box(frame: &mut Frame, area: Rect, title: &str, rows: u16) -> Rect {
    const WIDTH: u16 = 66;
    let popup = panel::popup(frame, area, WIDTH, rows + 2);
    panel::draw(frame, popup, panel::padded(title))
}
