//! The saved dice: find, compare, resume, rename, delete, import, export and mend.

mod keys;
mod listing;
mod selection;

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use self::keys::{Action, Command};
use self::selection::Selection;
use super::dialogs::Host;
use super::dialogs::confirm::Confirm;
use super::dialogs::export::Export;
use super::dialogs::history::History;
use super::dialogs::import::Import;
use super::dialogs::rename::Rename;
use crate::launch::ScreenId;
use crate::saved::dice::Handle;
use crate::saved::open_die::OpenDie;
use crate::tui::keys::{Binding, Move};
use crate::tui::lab::Lab;
use crate::tui::screen::{Actions, Request, Screen};
use crate::tui::theme;
use crate::tui::widgets::field::Field;
use crate::tui::widgets::report::{Comparison, Inspector, View};
use crate::wording::saved::title;

const ABOUT: &str = "Every die that you have thrown is saved under a name. Type part of a name to \
    narrow the list. Mark two or more dice to see them side by side: one rolls higher than another \
    only if the ranges of their averages do not overlap.\n\n\
    A die's history holds each sitting, paste and import, and any throw in it can be changed or \
    deleted. An import takes a list, a log or a tally of throws from a file, all or nothing, and \
    asks where the file could mean two things.";

#[derive(Debug)]
pub struct SavedScreen {
    selection: Selection,
    /// The selected die, opened for the order of its throws.
    opened: Option<Handle>,
    inspector: Inspector,
    /// The first of the compared dice that is shown, where not all fit.
    first_compared: usize,
    dialog: Host,
    /// Without any there is no field, and letters are commands.
    has_dice: bool,
    is_shown: bool,
}

impl SavedScreen {
    pub fn new() -> Self {
        Self {
            selection: Selection::new(),
            opened: None,
            inspector: Inspector::default(),
            first_compared: 0,
            dialog: Host::default(),
            has_dice: false,
            is_shown: false,
        }
    }

    /// Opens the selected die, which may be another than before.
    fn follow(&mut self, lab: &mut Lab) {
        lab.start_saving();
        self.has_dice = !selection::all(lab).is_empty();
        let selected = self.selection.die(lab).cloned();
        let opened = self.opened.map(|die| lab.dice[die].id());
        if selected.as_ref().map(|die| die.id) != opened {
            self.opened = selected.map(|die| lab.dice.open(&die));
            self.inspector.drop_cursor();
            lab.start_saving();
        }
    }

    fn run(&mut self, command: Command, lab: &mut Lab) -> Request {
        let (Some(die), Some(listed)) = (self.opened, self.selection.die(lab).cloned()) else {
            return Request::Stay;
        };
        self.selection.selected = Some(listed.id);
        match command {
            Command::Resume => {
                // Another copy may have changed it since it was selected.
                let die = lab.dice.open(&listed);
                lab.take_up(die);
                return Request::Show(ScreenId::Throws);
            }
            Command::CopyAsLikelier => {
                if let Some(roll) = self.inspector.likelier_roll(&lab.dice[die]) {
                    lab.copy_as(die, &roll);
                    return Request::Show(ScreenId::Throws);
                }
            }
            Command::History => self.dialog.open(History::new(die, lab)),
            Command::Rename => self.dialog.open(Rename::new(die, lab)),
            Command::Delete => self.dialog.open(Confirm::deletion(die, lab)),
            Command::Point(direction) => self.inspector.move_cursor(direction, &listed.roll),
        }
        Request::Stay
    }

    fn allows_command(&self, command: Command, lab: &Lab) -> bool {
        let Some(die) = self.opened else {
            return false;
        };
        let is_comparing = self.selection.is_comparing(lab);
        match command {
            Command::Point(_) => !is_comparing,
            Command::CopyAsLikelier => {
                !is_comparing && self.inspector.likelier_roll(&lab.dice[die]).is_some()
            }
            Command::Resume | Command::History | Command::Rename | Command::Delete => {
                self.shows_list()
            }
        }
    }

    /// The other views have the whole screen.
    fn shows_list(&self) -> bool {
        self.inspector.view == View::Overview
    }

    fn is_typing(&self) -> bool {
        self.selection.is_typing && self.shows_list() && self.has_dice
    }

    fn select(&mut self, step: Move, lab: &Lab) {
        let marked = self.selection.marked(lab);
        if self.shows_list() || marked.len() < 2 {
            self.selection.step(step, lab);
            let selected = self.selection.selected;
            let place = marked.iter().position(|die| Some(die.id) == selected);
            self.first_compared = place.unwrap_or(self.first_compared);
        } else {
            self.first_compared = step.apply(self.first_compared, marked.len());
        }
    }

    fn export(&mut self, lab: &Lab) {
        if self.selection.is_comparing(lab) {
            let dice = self.selection.compared(lab);
            self.dialog.open(Export::of_comparison(dice));
        } else if let Some(die) = self.opened {
            self.dialog.open(Export::new(die, lab));
        }
    }

    fn draw_details(&self, frame: &mut Frame, area: Rect, lab: &Lab) {
        if self.selection.is_comparing(lab) {
            let comparison = Comparison {
                dice: &self.selection.compared(lab),
                first: self.first_compared,
                view: self.inspector.view,
            };
            frame.render_widget(comparison, area);
        } else if let Some(die) = self.opened {
            let report = self.inspector.report(&lab.dice[die]);
            let panes = self.inspector.panes(&report);
            let places = panes.arrange(area, |_| u16::from(!self.shows_list()));
            // Without the list, something has to name the die.
            let name = format!(" {}", title(&lab.dice[die]));
            frame.render_widget(Span::styled(name, theme::STRONG), places.own);
            panes.render(&places, frame.buffer_mut());
        }
    }
}

impl Actions for SavedScreen {
    type Action = Action;

    fn keys() -> Vec<Binding<Action>> {
        keys::table()
    }

    fn allows(&self, action: Action, lab: &Lab) -> bool {
        let has_details = self.opened.is_some() || self.selection.is_comparing(lab);
        let can_show_more = !self.shows_list() || self.selection.is_narrowed_or_marked(lab);
        match action {
            Action::Dialog(action) => self.dialog.allows(action, lab),
            _ if self.dialog.is_open() => false,
            Action::OnDie(command) => self.allows_command(command, lab),
            Action::Select(_) | Action::Export => has_details,
            Action::View => has_details || !self.shows_list(),
            Action::Mark => self.shows_list() && self.opened.is_some(),
            Action::CompareAll => self.shows_list() && self.selection.listed(lab).len() >= 2,
            Action::Import => self.shows_list(),
            Action::Find => self.shows_list() && self.has_dice && !self.is_typing(),
            Action::LeaveField => self.is_typing(),
            Action::ShowAll => !self.is_typing() && can_show_more,
            Action::Back => !self.is_typing() && !can_show_more,
        }
    }

    fn update(&mut self, action: Action, lab: &mut Lab) -> Request {
        lab.note = None;
        let mut request = Request::Stay;
        match action {
            Action::Dialog(action) => request = self.dialog.update(action, lab),
            Action::OnDie(command) => request = self.run(command, lab),
            Action::Select(step) => self.select(step, lab),
            Action::Mark => {
                if let Some(die) = self.selection.die(lab) {
                    self.selection.switch_mark(die);
                }
            }
            Action::CompareAll => self.selection.mark_listed(lab),
            Action::View => self.inspector.view = self.inspector.view.next(),
            Action::Export => self.export(lab),
            Action::Import => self
                .dialog
                .open(self.opened.map_or_else(Import::of_new_dice, Import::new)),
            Action::Find => self.selection.is_typing = true,
            Action::LeaveField => self.selection.is_typing = false,
            Action::ShowAll if self.shows_list() => self.selection.show_all(),
            Action::ShowAll => self.inspector.view = View::Overview,
            Action::Back => request = Request::Show(ScreenId::Throws),
        }
        self.follow(lab);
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
        if !self.has_dice {
            listing::draw_empty(frame, area, lab);
        } else if self.shows_list() {
            let heights = [Length(listing::height(area, lab)), Fill(1)];
            let [top, bottom] = Layout::vertical(heights).areas(area);
            let is_focused = self.is_typing() && !self.dialog.is_open();
            listing::draw(frame, top, &self.selection, is_focused, lab);
            self.draw_details(frame, bottom, lab);
        } else {
            self.draw_details(frame, area, lab);
        }
        self.dialog.draw(frame, area, lab);
    }

    fn field(&self) -> Option<&Field> {
        if self.dialog.is_open() {
            return self.dialog.field();
        }
        self.is_typing().then_some(&self.selection.filter)
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        if self.dialog.is_open() {
            return self.dialog.field_mut();
        }
        self.is_typing().then_some(&mut self.selection.filter)
    }

    fn edited(&mut self, lab: &mut Lab) {
        self.follow(lab);
    }

    fn is_busy(&self) -> bool {
        self.dialog.is_busy()
    }

    fn tick(&mut self, elapsed: Duration, lab: &mut Lab) {
        self.dialog.tick(elapsed, lab);
        if self.is_shown {
            self.follow(lab);
        }
    }

    fn shown(&mut self, lab: &mut Lab) {
        self.is_shown = true;
        if !self.dialog.is_open() {
            self.selection.selected = lab.dice.all_in_hand().last().map(OpenDie::id);
            self.selection.filter.clear();
            self.selection.is_typing = true;
            self.inspector.view = View::Overview;
            self.opened = None;
        }
        lab.note = None;
        lab.dice.refresh_list();
        self.follow(lab);
    }

    fn hidden(&mut self, _: &mut Lab) {
        self.is_shown = false;
    }
}
