//! Throws: type in a real die's throws, and watch the verdict.

mod entry;
mod entry_view;
mod keys;
mod paste;
mod picker;
mod quick;
mod view;

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use self::entry::{Entry, Stage};
use self::keys::{Action, Command};
use self::picker::Picker;
use super::dialogs::Host;
use super::dialogs::another_roll::AnotherRoll;
use super::dialogs::export::Export;
use super::dialogs::history::History;
use super::dialogs::import::Import;
use super::dialogs::next_die::NextDie;
use super::dialogs::rename::Rename;
use crate::launch::ScreenId;
use crate::tui::keys::Binding;
use crate::tui::lab::Lab;
use crate::tui::screen::{Actions, Pasted, Request, Screen};
use crate::tui::widgets::field::Field;
use crate::tui::widgets::report::{Inspector, View};

const ABOUT: &str = "Type in the throws of a real die. The verdict says what is known, whether it \
    matters in play, and how long to go on. The band behind the bars is where a fair die's counts \
    usually lie.\n\n\
    The evidence says how much better a lopsided die explains your throws than a fair one. At 20 \
    the die is called biased. A fair die gets there at most 1 time in 20, however long you throw \
    and look. No number of throws proves a die fair; more throws only narrow how far off it can be.";

#[derive(Debug)]
pub struct ThrowsScreen {
    /// With no die in hand, there is the picker, or the wait for a die that is sought.
    entry: Option<Entry>,
    picker: Option<Picker>,
    inspector: Inspector,
    dialog: Host,
    is_shown: bool,
}

impl ThrowsScreen {
    pub fn new(_: &Lab) -> Self {
        Self {
            entry: None,
            picker: None,
            inspector: Inspector::default(),
            dialog: Host::default(),
            is_shown: false,
        }
    }

    /// Gets ready for the die in hand, which may be another than before.
    fn follow(&mut self, lab: &mut Lab) {
        let roll = lab.thrown_roll().cloned();
        let is_sought = lab.dice.sought().is_some();
        if is_sought || roll.is_some() {
            self.picker = None;
        } else {
            self.picker.get_or_insert_with(Picker::new);
        }
        let die = match roll {
            Some(roll) if !is_sought => lab.dice.reach_for(&roll),
            _ => return self.entry = None,
        };
        let is_taken_up = lab.taken_up.take() == Some(die);
        if let Some((added_to, count)) = self.dialog.take_added()
            && let Some(entry) = &mut self.entry
            && entry.die == added_to
            && die == added_to
        {
            return paste::count_in(entry, count);
        }
        if is_taken_up || self.entry.as_ref().is_none_or(|entry| entry.die != die) {
            // Only a die that is new to the user, too, begins with a question.
            let is_new = lab.dice[die].is_blank() && !lab.dice[die].is_being_read();
            let stage = if is_new && !is_taken_up {
                Stage::Asking
            } else {
                Stage::UntilStopped
            };
            self.entry = Some(Entry::new(die, stage));
            self.inspector.view = View::Overview;
            self.inspector.drop_cursor();
        }
    }

    fn run(&mut self, command: Command, lab: &mut Lab) {
        let Some(entry) = &mut self.entry else {
            return;
        };
        match command {
            Command::AnswerCount => entry.answer(),
            Command::EndThrow => entry.end_throw(lab),
            Command::Edit => entry.is_editing = true,
            Command::Leave => {
                entry.field.clear();
                entry.is_editing = false;
            }
            Command::Undo => {
                if let Some(question) = entry.undo(lab) {
                    self.dialog.open(question);
                }
            }
            Command::Quick => {
                lab.dice.switch_quick_entry();
                entry.go_to(entry.stage);
                entry.edited(lab);
            }
            Command::History => self.dialog.open(History::new(entry.die, lab)),
            Command::Rename => self.dialog.open(Rename::new(entry.die, lab)),
            Command::Import => self.dialog.open(Import::new(entry.die)),
            Command::Export => self.dialog.open(Export::new(entry.die, lab)),
            Command::Point(direction) => self
                .inspector
                .move_cursor(direction, lab.dice[entry.die].roll()),
            Command::View => self.inspector.view = self.inspector.view.next(),
            Command::CopyAsLikelier => {
                if let Some(roll) = self.inspector.likelier_roll(&lab.dice[entry.die]) {
                    lab.copy_as(entry.die, &roll);
                }
            }
        }
    }
}

fn allows(command: Command, entry: &Entry, inspector: &Inspector, lab: &Lab) -> bool {
    let has_throws = lab.dice[entry.die].tally().n() > 0;
    match command {
        Command::AnswerCount => entry.is_editing && entry.stage == Stage::Asking,
        Command::EndThrow => entry.is_editing && entry.is_taking(),
        Command::Edit => !entry.is_editing,
        Command::Leave => entry.is_editing,
        Command::Undo => has_throws || entry.is_taking(),
        Command::History | Command::Export | Command::Point(_) => has_throws,
        Command::CopyAsLikelier => inspector.likelier_roll(&lab.dice[entry.die]).is_some(),
        Command::Quick | Command::Rename | Command::Import | Command::View => true,
    }
}

impl Actions for ThrowsScreen {
    type Action = Action;

    fn keys() -> Vec<Binding<Action>> {
        keys::table()
    }

    fn allows(&self, action: Action, lab: &Lab) -> bool {
        match action {
            Action::Dialog(action) => self.dialog.allows(action, lab),
            _ if self.dialog.is_open() => false,
            Action::PickSides(_) | Action::AnswerSides => self.picker.is_some(),
            Action::OnDie(command) => (self.entry.as_ref())
                .is_some_and(|entry| allows(command, entry, &self.inspector, lab)),
            Action::AnotherRoll => lab.dice.sought().is_none(),
            Action::NextDie | Action::SavedDice => true,
        }
    }

    fn update(&mut self, action: Action, lab: &mut Lab) -> Request {
        lab.note = None;
        if let Some(entry) = &mut self.entry
            && !matches!(action, Action::OnDie(Command::Undo))
        {
            entry.stop_waiting(lab);
        }
        let mut request = Request::Stay;
        match (action, &mut self.picker) {
            (Action::PickSides(step), Some(picker)) => picker.step(step, lab),
            (Action::AnswerSides, Some(picker)) => picker.answer(lab),
            (Action::PickSides(_) | Action::AnswerSides, None) => {}
            (Action::OnDie(command), _) => self.run(command, lab),
            (Action::NextDie, _) => self.dialog.open(NextDie::new(lab)),
            (Action::AnotherRoll, _) => self.dialog.open(AnotherRoll::new()),
            (Action::SavedDice, _) => request = Request::Show(ScreenId::Saved),
            (Action::Dialog(action), _) => request = self.dialog.update(action, lab),
        }
        lab.start_saving();
        self.follow(lab);
        request
    }
}

impl Screen for ThrowsScreen {
    fn title(&self) -> &'static str {
        "Throws"
    }

    fn about(&self) -> &'static str {
        ABOUT
    }

    fn draw(&self, frame: &mut Frame, area: Rect, lab: &Lab) {
        if let Some(entry) = &self.entry {
            view::draw(frame, area, entry, &self.inspector, lab);
        } else if let Some(name) = lab.dice.sought() {
            picker::draw_opening(frame, area, name, lab);
        } else if let Some(picker) = &self.picker {
            picker.draw(frame, area, lab);
        }
        self.dialog.draw(frame, area, lab);
    }

    fn field(&self) -> Option<&Field> {
        match &self.entry {
            _ if self.dialog.is_open() => self.dialog.field(),
            Some(entry) => entry.is_editing.then_some(&entry.field),
            None => Some(&self.picker.as_ref()?.field),
        }
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        match &mut self.entry {
            _ if self.dialog.is_open() => self.dialog.field_mut(),
            Some(entry) => entry.is_editing.then_some(&mut entry.field),
            None => Some(&mut self.picker.as_mut()?.field),
        }
    }

    fn edited(&mut self, lab: &mut Lab) {
        if let Some(entry) = &mut self.entry
            && !self.dialog.is_open()
        {
            lab.note = None;
            // In a small terminal, that view hides the field.
            if self.inspector.view == View::Verdict {
                self.inspector.view = View::Overview;
            }
            entry.edited(lab);
            lab.start_saving();
        }
    }

    fn paste(&mut self, text: &str, lab: &mut Lab) -> Pasted {
        match &mut self.entry {
            Some(entry) if !self.dialog.is_open() => {
                lab.note = None;
                let pasted = paste::paste(text, entry, &mut self.dialog, lab);
                lab.start_saving();
                pasted
            }
            _ => Pasted::IntoField,
        }
    }

    fn shown(&mut self, lab: &mut Lab) {
        self.is_shown = true;
        self.follow(lab);
    }

    fn hidden(&mut self, lab: &mut Lab) {
        self.is_shown = false;
        if let Some(entry) = &mut self.entry {
            entry.stop_waiting(lab);
        }
    }

    /// A key that quick entry holds is taken after a pause.
    fn is_busy(&self) -> bool {
        self.dialog.is_busy() || self.entry.as_ref().is_some_and(Entry::is_timing_pause)
    }

    fn tick(&mut self, elapsed: Duration, lab: &mut Lab) {
        self.dialog.tick(elapsed, lab);
        // Out of view, the chosen roll may be one that takes seconds to work out.
        if self.is_shown {
            self.follow(lab);
        }
        if let Some(entry) = &mut self.entry {
            entry.tick(elapsed, lab);
        }
    }
}
