//! Saved: the dice side by side, to open, compare, rename, mend or delete.

mod keys;
mod listing;
mod view;

use ratatui::Frame;
use ratatui::layout::Rect;

use self::keys::{Action, Mode, RowAction};
use self::listing::Listing;
use super::throws;
use crate::chart::{View, thrown};
use crate::files::export;
use crate::launch::ScreenId;
use crate::saved::{Handle, OpenDie};
use crate::tui::keys::Binding;
use crate::tui::modals::export::Export;
use crate::tui::modals::{self, history, import};
use crate::tui::widgets::Field;
use crate::tui::{Actions, Effect, Lab, Layer, Screen};
use crate::wording::verdict::set;

const ABOUT: &str = "Every die that you have thrown is saved under a name. The dice in the list are \
    judged as a set, the worst first. Among many, a die needs more against it to be called biased, \
    since one of them may look so by luck. If all are of one kind, the others are also judged \
    together, which tests a mould or pools a class.\n\n\
    The small bars are a die's faces, and half their height is fair. One die rolls higher than \
    another only if the ranges of their averages do not overlap.";

/// The columns of the table that can be scrolled past.
const SCROLLED_COLUMNS: usize = 6;

#[derive(Debug)]
pub struct SavedScreen {
    listing: Listing,
    /// The selected die, opened so that its throws are there when a command needs them.
    opened: Option<Handle>,
    view: View,
    /// The columns that are scrolled past.
    skipped: usize,
    mode: Mode,
}

/// Shows just these dice.
pub fn show(dice: Vec<Handle>) -> Effect {
    Effect::Show(ScreenId::Saved).then(Effect::tell(Action::Show(dice)))
}

impl SavedScreen {
    pub fn new() -> Self {
        Self {
            listing: Listing::new(),
            opened: None,
            view: View::Table,
            skipped: 0,
            mode: Mode::Empty,
        }
    }

    fn run(&mut self, command: RowAction, lab: &mut Lab) -> Effect {
        let (Some(die), Some(listed)) = (self.opened, self.listing.die().cloned()) else {
            return Effect::None;
        };
        self.listing.selected = Some(listed.id);
        match command {
            // Another copy may have changed it since it was selected.
            RowAction::Open => throws::resume(lab.dice.open(&listed)),
            RowAction::History => history::open(die, lab),
            RowAction::Rename => modals::die::rename(die, lab),
            RowAction::Delete => modals::die::delete(die, lab),
            RowAction::Mark => {
                self.listing.switch_mark(listed.id);
                Effect::None
            }
        }
    }

    fn export(&self, lab: &Lab) -> Effect {
        if let (Some(only), [_]) = (self.opened, &self.listing.listed[..]) {
            return modals::die::export(only, View::Answer, lab);
        }
        let dice = self.listing.set.clone();
        let (pictured, view) = (dice.clone(), self.view);
        Export {
            title: set::title(&dice),
            stem: "dice".to_owned(),
            csv: Box::new(move |out| export::set(out, &dice)),
            picture: Box::new(move || Ok(thrown::picture_of_set(&pictured, view))),
        }
        .ask()
    }
}

impl Actions for SavedScreen {
    type Mode = Mode;
    type Action = Action;

    const MODES: &[Mode] = &[Mode::Empty, Mode::Listing, Mode::Finding];

    fn mode(&self, _: &Lab) -> Mode {
        self.mode
    }

    fn keys(mode: Mode) -> Vec<Binding<Action>> {
        keys::of(mode)
    }

    fn is_possible(&self, action: &Action, _: &Lab) -> bool {
        let is_narrowed = self.listing.is_narrowed_or_marked();
        match action {
            Action::OnDie(_) | Action::Select(_) | Action::Export | Action::View => {
                self.opened.is_some()
            }
            Action::Compare => self.listing.marked.len() >= 2,
            Action::ShowAll => is_narrowed || self.mode == Mode::Finding,
            Action::Back => !is_narrowed || self.mode == Mode::Empty,
            _ => true,
        }
    }

    fn update(&mut self, action: Action, lab: &mut Lab) -> Effect {
        match action {
            Action::OnDie(command) => return self.run(command, lab),
            Action::Export => return self.export(lab),
            Action::Import => return import::ask_for_file(None, lab),
            Action::Back => return Effect::Show(ScreenId::Throws),
            Action::Select(step) => self.listing.step(step),
            Action::Sideways(step) => self.skipped = step.apply(self.skipped, SCROLLED_COLUMNS),
            Action::Compare => {
                let all = lab.dice.list().unwrap_or_default().iter();
                let marked = Vec::from_iter(
                    all.filter(|die| self.listing.marked.contains(&die.id))
                        .cloned(),
                );
                self.listing
                    .show_only(marked.iter().map(|die| lab.dice.open(die)).collect());
            }
            Action::Show(dice) => {
                self.listing.show_only(dice);
                (self.listing.selected, self.view) = (None, View::Table);
            }
            Action::View => self.view = self.view.next(View::OF_A_SET),
            Action::Find => self.mode = Mode::Finding,
            Action::List => self.mode = Mode::Listing,
            Action::ShowAll => {
                self.listing.show_only(Vec::new());
                self.mode = Mode::Listing;
            }
        }
        Effect::None
    }
}

impl Layer for SavedScreen {
    fn draw(&self, frame: &mut Frame, area: Rect, lab: &Lab) {
        view::draw(frame, area, self, lab);
    }

    fn field(&self) -> Option<&Field> {
        (self.mode == Mode::Finding).then_some(&self.listing.filter)
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        (self.mode == Mode::Finding).then_some(&mut self.listing.filter)
    }
}

impl Screen for SavedScreen {
    fn title(&self) -> &'static str {
        "Saved"
    }

    fn about(&self) -> &'static str {
        ABOUT
    }

    fn shown(&mut self, lab: &mut Lab) -> Effect {
        if self.listing.only.is_empty() {
            self.listing.selected = lab.dice.all_in_hand().last().map(OpenDie::id);
        }
        (self.mode, self.opened) = (Mode::Listing, None);
        lab.dice.refresh_list();
        Effect::None
    }

    /// Opens the selected die, which may be another than before.
    fn refresh(&mut self, lab: &mut Lab) {
        self.listing.refresh(lab);
        if lab.dice.list().unwrap_or_default().is_empty() {
            self.mode = Mode::Empty;
        } else if self.mode == Mode::Empty {
            self.mode = Mode::Listing;
        }
        let selected = self.listing.die();
        if selected.map(|die| die.id) != self.opened.map(|die| lab.dice[die].id()) {
            self.opened = selected.map(|die| lab.dice.open(die));
        }
    }
}
