//! The state machine: which screen is up, and where each event goes.

use std::path::PathBuf;
use std::time::Duration;

use clap::ValueEnum;
use crossterm::event::{KeyCode, KeyEvent};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Size};

use super::help::Help;
use super::keys::{Binding, Key, action_for, all_working};
use super::screen::{Lab, Request};
use super::screens::Screens;
use super::screens::saved::SavedScreen;
use super::{chrome, theme};
use crate::launch::{Launch, ScreenId};
use crate::rolling::seed::Seed;
use crate::rolling::sides::Sides;
use crate::saved::hand::Hand;
use crate::saved::store::StoreError;

#[derive(Clone, Debug)]
pub enum Event {
    Key(KeyEvent),
    Paste(String),
    Resize(Size),
    /// This much time has passed.
    Tick(Duration),
}

/// What only the event loop can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Quit,
    Interrupt,
    Suspend,
}

#[derive(Clone, Copy, Debug)]
pub enum Global {
    NextScreen,
    PreviousScreen,
    Help,
    Exit(Exit),
}

/// The keys that work on every screen.
pub fn global_keys() -> Vec<Binding<Global>> {
    let quit = [
        (Key::Char('q'), Global::Exit(Exit::Quit)),
        (Key::Ctrl('c'), Global::Exit(Exit::Interrupt)),
    ];
    let screens = [
        (Key::Code(KeyCode::Tab), Global::NextScreen),
        (Key::Code(KeyCode::BackTab), Global::PreviousScreen),
    ];
    vec![
        Binding {
            paired: false,
            ..Binding::pair(screens, "next", "Go to the next or the previous screen")
        },
        Binding::new(
            &[Key::Char('?'), Key::Code(KeyCode::F(1))],
            Global::Help,
            "help",
            "Show or close the help",
        ),
        Binding {
            paired: false,
            ..Binding::pair(quit, "quit", "Quit; in a field, q is a letter")
        },
        Binding::new(
            &[Key::Ctrl('z')],
            Global::Exit(Exit::Suspend),
            "",
            "Suspend to the shell (Unix)",
        ),
    ]
}

pub struct App {
    pub(super) lab: Lab,
    pub(super) screens: Screens,
    current: ScreenId,
    help: Option<Help>,
    size: Size,
    colour: bool,
}

impl App {
    pub fn new(launch: Launch, store: Option<PathBuf>, colour: bool) -> Result<Self, StoreError> {
        let mut hand = Hand::new(store, launch.sides.unwrap_or(Sides::D6));
        if let Some(name) = &launch.die {
            hand.take_up(name, launch.sides)?;
        }
        let lab = Lab {
            hand,
            seed: launch.seed.unwrap_or_else(Seed::random),
            request: None,
        };
        let current = launch.screen.unwrap_or(if launch.sides.is_some() {
            ScreenId::SnakeEyes
        } else {
            ScreenId::Die
        });
        let mut app = Self {
            screens: Screens::new(&lab),
            lab,
            current,
            help: None,
            size: Size::ZERO,
            colour,
        };
        app.screens.get_mut(current).enter(&mut app.lab);
        Ok(app)
    }

    /// Whether anything moves by itself. If not, the app sleeps until the next event.
    pub fn is_busy(&self) -> bool {
        ScreenId::value_variants()
            .iter()
            .any(|&id| self.screens.get(id).is_busy())
    }

    /// The throws that will be lost on exit, if any.
    pub fn unsaved(&mut self) -> Option<String> {
        self.lab.hand.unsaved()
    }

    pub fn handle(&mut self, event: Event) -> Option<Exit> {
        match event {
            Event::Key(key) => return self.key(key),
            Event::Paste(text) => self.paste(&text),
            Event::Resize(size) => self.size = size,
            Event::Tick(elapsed) => ScreenId::value_variants()
                .iter()
                .for_each(|&id| self.screens.get_mut(id).tick(elapsed)),
        }
        None
    }

    fn key(&mut self, event: KeyEvent) -> Option<Exit> {
        let key = Key::from(event);
        let screen = self.screens.get_mut(self.current);
        let is_text = self.help.is_none() && screen.field().is_some_and(|field| field.takes(key));
        match (
            action_for(global_keys(), key).filter(|_| !is_text),
            &mut self.help,
        ) {
            (Some(Global::Exit(exit)), _) => return Some(exit),
            (Some(Global::Help), help) => *help = help.is_none().then(Help::default),
            (Some(Global::NextScreen), _) => self.show(self.neighbour(1)),
            (Some(Global::PreviousScreen), _) => self.show(self.neighbour(-1)),
            (None, Some(help)) => self.help = help.after(key, screen, &self.lab, self.size),
            (None, None) => {
                let goes_to_field = is_text
                    || screen
                        .press(key, &mut self.lab)
                        .is_none_or(|binding| binding.types);
                if goes_to_field && screen.field_mut().is_some_and(|field| field.edit(event)) {
                    screen.edited(&mut self.lab);
                }
                self.follow_request();
            }
        }
        None
    }

    fn paste(&mut self, text: &str) {
        self.help = None;
        let screen = self.screens.get_mut(self.current);
        if !screen.takes_paste(text, &mut self.lab)
            && let Some(field) = screen.field_mut()
        {
            field.insert(text);
            screen.edited(&mut self.lab);
        }
    }

    fn follow_request(&mut self) {
        match self.lab.request.take() {
            Some(Request::Show(id)) => self.show(id),
            Some(Request::OpenShelf(prompt)) => {
                self.screens.saved = Some(SavedScreen::open(prompt, &mut self.lab))
            }
            Some(Request::CloseShelf(note)) => {
                self.screens.saved = None;
                self.screens.throws.come_back(note, &mut self.lab);
            }
            None => {}
        }
    }

    fn neighbour(&self, step: isize) -> ScreenId {
        let all = ScreenId::value_variants();
        all[(self.current as isize + step).rem_euclid(all.len() as isize) as usize]
    }

    fn show(&mut self, id: ScreenId) {
        self.screens.get_mut(self.current).leave(&mut self.lab);
        (self.current, self.help) = (id, None);
        self.screens.get_mut(id).enter(&mut self.lab);
    }

    /// The screen's keys and the global ones, each with whether it works now.
    pub(super) fn live_keys(&self) -> [Vec<Binding<bool>>; 2] {
        let screen = self.screens.get(self.current);
        let own = if self.help.is_some() {
            all_working(Help::keys())
        } else {
            screen.bindings(&self.lab)
        };
        let mut tables = [own, all_working(global_keys())];
        if let Some(field) = screen.field().filter(|_| self.help.is_none()) {
            let keys = tables
                .iter_mut()
                .flatten()
                .flat_map(|binding| &mut binding.keys);
            keys.for_each(|(key, works)| *works &= !field.takes(*key));
        }
        tables
    }

    pub fn draw(&self, frame: &mut Frame) {
        if chrome::draw_if_too_small(frame) {
            return;
        }
        let [top, body, bottom] = Layout::vertical([
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(1),
        ])
        .areas(frame.area());
        let screen = self.screens.get(self.current);
        chrome::draw_tabs(frame, top, &self.screens, self.current, &self.lab);
        chrome::draw_footer(frame, bottom, &self.live_keys());
        match &self.help {
            Some(help) => help.draw(frame, body, screen, &self.lab),
            None => screen.draw(frame, body, &self.lab),
        }
        if !self.colour {
            theme::remove_colours(frame.buffer_mut());
        }
    }
}
