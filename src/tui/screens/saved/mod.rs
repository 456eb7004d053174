//! The saved dice: list, resume, rename, delete, import, export and mend.

mod details;
mod listing;

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::dialogs::delete::Delete;
use super::dialogs::export::Export;
use super::dialogs::history::History;
use super::dialogs::import::Import;
use super::dialogs::rename::Rename;
use super::dialogs::{self, Host};
use crate::launch::ScreenId;
use crate::saved::die::{DieId, DieSummary};
use crate::saved::open_die::OpenDie;
use crate::tui::keys::{Binding, DOWN, ENTER, ESC, Key, Move, UP};
use crate::tui::lab::Lab;
use crate::tui::screen::{Actions, Request, Screen};
use crate::tui::widgets::field::Field;

const ABOUT: &str = "Every die that you have thrown is saved under a name. Its history holds each \
    sitting, paste and import, and any throw in it can be changed or deleted. An import takes a \
    list, a log or a tally of throws from a file, all or nothing, and asks where the file could \
    mean two things.";

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Select(Move),
    OnDie(Command),
    Back,
    Dialog(dialogs::Action),
}

/// Something done to the selected die.
#[derive(Clone, Copy, Debug)]
pub enum Command {
    Resume,
    History,
    Rename,
    Delete,
    Import,
    Export,
}

#[derive(Debug)]
pub struct SavedScreen {
    /// By id, so that it stays with its die when the list changes. Without one, it is the first.
    selected: Option<DieId>,
    dialog: Host,
}

impl SavedScreen {
    pub fn new() -> Self {
        Self {
            selected: None,
            dialog: Host::default(),
        }
    }

    fn index(&self, lab: &Lab) -> usize {
        let mut dice = listed(lab).iter();
        let selected = dice.position(|die| Some(die.id) == self.selected);
        selected.unwrap_or(0)
    }

    fn run(&mut self, command: Command, listed: DieSummary, lab: &mut Lab) -> Request {
        self.selected = Some(listed.id);
        let die = lab.dice.open(&listed);
        match command {
            Command::Resume => {
                lab.take_up(die);
                return Request::Show(ScreenId::Throws);
            }
            Command::History => self.dialog.open(History::new(die, lab)),
            Command::Rename => self.dialog.open(Rename::new(die, lab)),
            Command::Delete => self.dialog.open(Delete(listed)),
            Command::Import => self.dialog.open(Import::new(die)),
            Command::Export => self.dialog.open(Export::new(die, lab)),
        }
        Request::Stay
    }
}

fn listed(lab: &Lab) -> &[DieSummary] {
    lab.dice.list().unwrap_or_default()
}

impl Actions for SavedScreen {
    type Action = Action;

    fn keys() -> Vec<Binding<Action>> {
        let on_die =
            |key, command, label, help| Binding::new(&[key], Action::OnDie(command), label, help);
        let history = "Look through its history, and mend it";
        let import = "Import a file of throws into it";
        let mut keys = vec![
            on_die(
                ENTER,
                Command::Resume,
                "resume",
                "Go on with the selected die",
            ),
            on_die(Key::Char('p'), Command::History, "history", history),
            on_die(Key::Char('r'), Command::Rename, "rename", "Rename it"),
            on_die(
                Key::Char('d'),
                Command::Delete,
                "delete",
                "Delete it, after asking",
            ),
            on_die(Key::Char('l'), Command::Import, "import", import),
            on_die(
                Key::Char('x'),
                Command::Export,
                "export",
                "Export it as CSV",
            ),
            Binding::new(&[ESC], Action::Back, "back", "Go back to Throws"),
        ];
        let select = Move::bindings([UP, DOWN], "select", "Select a die");
        keys.extend(select.map(|binding| binding.map(Action::Select)));
        let of_dialogs = dialogs::Action::keys().into_iter();
        keys.extend(of_dialogs.map(|binding| binding.map(Action::Dialog)));
        keys
    }

    fn allows(&self, action: Action, lab: &Lab) -> bool {
        match action {
            Action::Dialog(action) => self.dialog.allows(action, lab),
            _ if self.dialog.is_open() => false,
            Action::Back => true,
            Action::Select(_) | Action::OnDie(_) => !listed(lab).is_empty(),
        }
    }

    fn update(&mut self, action: Action, lab: &mut Lab) -> Request {
        lab.note = None;
        let index = self.index(lab);
        let request = match (action, listed(lab).get(index)) {
            (Action::Dialog(action), _) => self.dialog.update(action, lab),
            (Action::OnDie(command), Some(die)) => self.run(command, die.clone(), lab),
            (Action::Select(step), Some(_)) => {
                self.selected = Some(listed(lab)[step.apply(index, listed(lab).len())].id);
                Request::Stay
            }
            (Action::Back, _) | (_, None) => Request::Show(ScreenId::Throws),
        };
        lab.start_saving();
        request
    }
}

impl Screen for SavedScreen {
    fn title(&self) -> &'static str {
        "Saved"
    }

    fn about(&self) -> &'static str {
        ABOUT
    }

    fn draw(&self, frame: &mut Frame, area: Rect, lab: &Lab) {
        let (dice, index) = (listed(lab), self.index(lab));
        if let Some(selected) = dice.get(index) {
            let rows = dice.len().clamp(2, usize::from(area.height / 2 - 2)) as u16;
            let [top, bottom] = Layout::vertical([Length(rows + 2), Fill(1)]).areas(area);
            listing::draw(frame, top, dice, index);
            details::draw(frame, bottom, selected, lab);
        } else {
            listing::draw_empty(frame, area, lab);
        }
        self.dialog.draw(frame, area, lab);
    }

    fn field(&self) -> Option<&Field> {
        self.dialog.field()
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        self.dialog.field_mut()
    }

    fn is_busy(&self) -> bool {
        self.dialog.is_busy()
    }

    fn tick(&mut self, elapsed: Duration, lab: &mut Lab) {
        self.dialog.tick(elapsed, lab);
    }

    fn shown(&mut self, lab: &mut Lab) {
        if !self.dialog.is_open() {
            self.selected = lab.dice.all_in_hand().last().map(OpenDie::id);
        }
        lab.note = None;
        lab.dice.refresh_list();
        lab.start_saving();
    }
}
