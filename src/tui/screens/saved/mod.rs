//! The saved dice: find, compare, resume, rename, delete, import, export and mend.

mod keys;
mod listing;
mod selection;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use self::keys::{Action, Command, Mode};
use self::selection::Selection;
use super::throws;
use crate::chart::thrown;
use crate::launch::ScreenId;
use crate::saved::dice::Handle;
use crate::saved::open_die::OpenDie;
use crate::tui::effect::Effect;
use crate::tui::keys::{Binding, Move};
use crate::tui::lab::Lab;
use crate::tui::modals::export::Export;
use crate::tui::modals::{self, history, import};
use crate::tui::screen::{Actions, Layer, Screen};
use crate::tui::theme;
use crate::tui::widgets::field::Field;
use crate::tui::widgets::report::{Comparison, Inspector, View};
use crate::wording::saved::title;
use crate::wording::verdict::set;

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
    mode: Mode,
}

impl SavedScreen {
    pub fn new() -> Self {
        Self {
            selection: Selection::new(),
            opened: None,
            inspector: Inspector::default(),
            first_compared: 0,
            mode: Mode::Empty,
        }
    }

    fn run(&mut self, command: Command, lab: &mut Lab) -> Effect {
        let (Some(die), Some(listed)) = (self.opened, self.selection.die(lab).cloned()) else {
            return Effect::None;
        };
        self.selection.selected = Some(listed.id);
        match command {
            // Another copy may have changed it since it was selected.
            Command::Resume => throws::resume(lab.dice.open(&listed)),
            Command::CopyAsLikelier => throws::copy_as_likelier(die, &self.inspector, lab),
            Command::History => history::open(die, lab),
            Command::Rename => modals::die::rename(die, lab),
            Command::Delete => modals::die::delete(die, lab),
            Command::Point(direction) => {
                self.inspector.move_cursor(direction, &listed.roll);
                Effect::None
            }
        }
    }

    fn show(&mut self, view: View) {
        self.inspector.view = view;
        self.mode = if view == View::Overview {
            Mode::Listing
        } else {
            Mode::Viewing
        };
    }

    fn shows_list(&self) -> bool {
        self.mode != Mode::Viewing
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

    fn export(&self, lab: &Lab) -> Effect {
        if !self.selection.is_comparing(lab) {
            return self
                .opened
                .map_or(Effect::None, |die| modals::die::export(die, lab));
        }
        let dice = self.selection.compared(lab);
        Export {
            title: set::title(&dice),
            offer: "dice.svg".to_owned(),
            csv: None,
            picture: Box::new(move || thrown::picture_of_several(&dice)),
        }
        .ask()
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
    type Mode = Mode;
    type Action = Action;
    const MODES: &[Mode] = &[Mode::Empty, Mode::Finding, Mode::Listing, Mode::Viewing];

    fn mode(&self, _: &Lab) -> Mode {
        self.mode
    }

    fn keys(mode: Mode) -> Vec<Binding<Action>> {
        keys::of(mode)
    }

    fn is_possible(&self, action: &Action, lab: &Lab) -> bool {
        let is_comparing = self.selection.is_comparing(lab);
        let alone = self.opened.filter(|_| !is_comparing);
        match action {
            Action::OnDie(Command::Point(_)) => alone.is_some(),
            Action::OnDie(Command::CopyAsLikelier) => {
                alone.is_some_and(|die| self.inspector.likelier_roll(&lab.dice[die]).is_some())
            }
            Action::OnDie(_) | Action::Mark => self.opened.is_some(),
            Action::Select(_) | Action::Export | Action::View => {
                self.opened.is_some() || is_comparing
            }
            Action::CompareAll => self.selection.listed(lab).len() >= 2,
            Action::ShowAll => self.selection.is_narrowed_or_marked(lab),
            Action::Back => self.mode == Mode::Empty || !self.selection.is_narrowed_or_marked(lab),
            Action::Import | Action::Find | Action::List => true,
        }
    }

    fn update(&mut self, action: Action, lab: &mut Lab) -> Effect {
        match action {
            Action::OnDie(command) => return self.run(command, lab),
            Action::Export => return self.export(lab),
            Action::Import => return import::ask_for_file(self.opened, lab),
            Action::Back => return Effect::Show(ScreenId::Throws),
            Action::Select(step) => self.select(step, lab),
            Action::Mark => {
                if let Some(die) = self.selection.die(lab) {
                    self.selection.switch_mark(die);
                }
            }
            Action::CompareAll => self.selection.mark_listed(lab),
            Action::View => self.show(self.inspector.view.next()),
            Action::Find => self.mode = Mode::Finding,
            Action::List => self.show(View::Overview),
            Action::ShowAll => self.selection.show_all(),
        }
        Effect::None
    }
}

impl Layer for SavedScreen {
    fn draw(&self, frame: &mut Frame, area: Rect, lab: &Lab) {
        match self.mode {
            Mode::Empty => listing::draw_empty(frame, area, lab),
            Mode::Viewing => self.draw_details(frame, area, lab),
            Mode::Finding | Mode::Listing => {
                let heights = [Length(listing::height(area, lab)), Fill(1)];
                let [top, bottom] = Layout::vertical(heights).areas(area);
                let is_focused = self.mode == Mode::Finding && !lab.is_covered;
                listing::draw(frame, top, &self.selection, is_focused, lab);
                self.draw_details(frame, bottom, lab);
            }
        }
    }

    fn field(&self) -> Option<&Field> {
        (self.mode == Mode::Finding).then_some(&self.selection.filter)
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        (self.mode == Mode::Finding).then_some(&mut self.selection.filter)
    }
}

impl Screen for SavedScreen {
    fn title(&self) -> &'static str {
        "Saved"
    }

    fn about(&self) -> &'static str {
        ABOUT
    }

    fn shown(&mut self, lab: &mut Lab) {
        self.selection.selected = lab.dice.all_in_hand().last().map(OpenDie::id);
        self.selection.filter.clear();
        self.inspector.view = View::Overview;
        (self.mode, self.opened) = (Mode::Finding, None);
        lab.dice.refresh_list();
    }

    /// Opens the selected die, which may be another than before.
    fn refresh(&mut self, lab: &mut Lab) {
        if selection::all(lab).is_empty() {
            (self.mode, self.inspector.view) = (Mode::Empty, View::Overview);
        } else if self.mode == Mode::Empty {
            self.mode = Mode::Finding;
        }
        let selected = self.selection.die(lab).cloned();
        let opened = self.opened.map(|die| lab.dice[die].id());
        if selected.as_ref().map(|die| die.id) != opened {
            self.opened = selected.map(|die| lab.dice.open(&die));
            self.inspector.drop_cursor();
        }
    }
}
