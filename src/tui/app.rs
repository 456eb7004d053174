//! The state machine: which screen is up, and where each event goes.

use std::path::PathBuf;
use std::time::Duration;

use clap::ValueEnum;
use crossterm::event::KeyEvent;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Size};

use super::chrome::{self, Footer, TabBar, TooSmall};
use super::global::{self, Global, LoopRequest};
use super::help::{Help, HelpOutcome, Subject};
use super::keys::{Availability, Binding, Key, Role, action_for, all_working};
use super::lab::Lab;
use super::screen::{Pasted, Request};
use super::screens::Screens;
use super::theme;
use crate::launch::{Launch, ScreenId};
use crate::saved::store::StoreError;

/// Thirty frames a second, while anything moves.
pub const FRAME: Duration = Duration::from_millis(33);
/// How often the app looks whether what it waits for has come.
const SLOW_TICK: Duration = Duration::from_millis(250);

#[derive(Clone, Debug)]
pub enum Event {
    Key(KeyEvent),
    Paste(String),
    Resize(Size),
    /// This much time has passed.
    Tick(Duration),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    Colour,
    NoColour,
}

pub struct App {
    pub(super) lab: Lab,
    pub(super) screens: Screens,
    current: ScreenId,
    help: Option<Help>,
    size: Size,
    palette: Palette,
}

impl App {
    pub fn new(
        launch: &Launch,
        store: Option<PathBuf>,
        palette: Palette,
    ) -> Result<Self, StoreError> {
        let mut lab = Lab::new(launch, store)?;
        let mut screens = Screens::new(&lab);
        let current = launch.first_screen();
        screens.get_mut(current).shown(&mut lab);
        Ok(Self {
            lab,
            screens,
            current,
            help: None,
            size: Size::ZERO,
            palette,
        })
    }

    /// Whether anything moves by itself.
    pub fn is_busy(&self) -> bool {
        let mut screens = ScreenId::value_variants().iter();
        self.lab.is_busy() || screens.any(|&id| self.screens.get(id).is_busy())
    }

    /// The time from one tick to the next. Without one, the app sleeps until an event.
    pub fn tick_interval(&self) -> Option<Duration> {
        if self.is_busy() {
            Some(FRAME)
        } else if self.lab.is_waiting() {
            Some(SLOW_TICK)
        } else {
            None
        }
    }

    /// Lists the throws that are lost, if any.
    pub fn finish(mut self) -> Option<String> {
        self.screens.get_mut(self.current).hidden(&mut self.lab);
        self.lab.finish()
    }

    pub fn handle(&mut self, event: Event) -> Option<LoopRequest> {
        let chosen_before = self.chosen();
        let shown_before = self.current;
        let mut request = None;
        match event {
            Event::Key(key) => request = self.key(key),
            Event::Paste(text) => self.paste(&text),
            Event::Resize(size) => self.size = size,
            Event::Tick(elapsed) => self.tick(elapsed),
        }
        let has_moved = self.current != shown_before;
        if has_moved {
            self.screens.get_mut(shown_before).hidden(&mut self.lab);
        }
        let has_other_die = self.chosen() != chosen_before;
        if has_other_die {
            self.screens.restart_simulations(&self.lab);
        }
        let is_restarted =
            has_other_die && matches!(self.current, ScreenId::SnakeEyes | ScreenId::Histogram);
        if has_moved || is_restarted {
            self.screens.get_mut(self.current).shown(&mut self.lab);
        }
        request
    }

    fn chosen(&self) -> impl PartialEq + use<> {
        (self.lab.chosen.sides(), self.lab.chosen.other().cloned())
    }

    fn tick(&mut self, elapsed: Duration) {
        self.lab.tick(elapsed);
        for &id in ScreenId::value_variants() {
            self.screens.get_mut(id).tick(elapsed, &mut self.lab);
        }
    }

    fn key(&mut self, event: KeyEvent) -> Option<LoopRequest> {
        let key = Key::from(event);
        if self.help.is_some() {
            return self.key_in_help(key);
        }
        let screen = self.screens.get_mut(self.current);
        if !screen.field().is_some_and(|field| field.takes(key)) {
            if let Some(action) = action_for(global::keys(), key) {
                return self.run_global(action);
            }
            if let Some(pressed) = screen.press(key, &mut self.lab)
                && pressed.role != Role::Typing
            {
                self.follow(pressed.request);
                return None;
            }
        }
        if screen.field_mut().is_some_and(|field| field.edit(event)) {
            screen.edited(&mut self.lab);
        }
        None
    }

    /// No field takes keys here, so a command that a terminal keeps for itself is still in reach.
    fn key_in_help(&mut self, key: Key) -> Option<LoopRequest> {
        let subject = Subject::of(self.screens.get(self.current), &self.lab);
        match self.help.as_mut()?.press(key, &subject, self.size) {
            HelpOutcome::StayOpen => {}
            HelpOutcome::Close => self.help = None,
            HelpOutcome::Run(key) => {
                if let Some(action) = action_for(global::keys(), key) {
                    return self.run_global(action);
                }
                self.help = None;
                let pressed = self
                    .screens
                    .get_mut(self.current)
                    .press(key, &mut self.lab)?;
                self.follow(pressed.request);
            }
        }
        None
    }

    fn run_global(&mut self, action: Global) -> Option<LoopRequest> {
        match action {
            Global::Loop(request) => return Some(request),
            Global::Help if self.help.is_some() => self.help = None,
            Global::Help => self.help = Some(Help::default()),
            Global::NextScreen => self.follow(Request::Show(self.neighbour(1))),
            Global::PreviousScreen => self.follow(Request::Show(self.neighbour(-1))),
        }
        None
    }

    fn paste(&mut self, text: &str) {
        self.help = None;
        let screen = self.screens.get_mut(self.current);
        if screen.paste(text, &mut self.lab) == Pasted::IntoField
            && let Some(field) = screen.field_mut()
        {
            field.insert(text);
            screen.edited(&mut self.lab);
        }
    }

    fn follow(&mut self, request: Request) {
        if let Request::Show(id) = request {
            self.current = id;
            self.help = None;
        }
    }

    fn neighbour(&self, step: isize) -> ScreenId {
        let all = ScreenId::value_variants();
        all[(self.current as isize + step).rem_euclid(all.len() as isize) as usize]
    }

    /// The screen's keys and the global ones, each with whether it works now.
    pub(super) fn live_keys(&self) -> [Vec<Binding<Availability>>; 2] {
        let screen = self.screens.get(self.current);
        if let Some(help) = &self.help {
            return [all_working(help.keys()), all_working(global::keys())];
        }
        let mut tables = [screen.bindings(&self.lab), all_working(global::keys())];
        for (key, availability) in tables
            .iter_mut()
            .flatten()
            .flat_map(|binding| &mut binding.keys)
        {
            if screen.field().is_some_and(|field| field.takes(*key)) {
                *availability = Availability::NotNow;
            }
        }
        tables
    }

    pub fn draw(&self, frame: &mut Frame) {
        if !chrome::has_room(frame.area()) {
            return frame.render_widget(TooSmall, frame.area());
        }
        let rows = [
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(1),
        ];
        let [top, body, bottom] = Layout::vertical(rows).areas(frame.area());
        let screen = self.screens.get(self.current);
        frame.render_widget(
            TabBar {
                screens: &self.screens,
                current: self.current,
                lab: &self.lab,
            },
            top,
        );
        let [own, global] = self.live_keys();
        frame.render_widget(Footer { own, global }, bottom);
        match &self.help {
            Some(help) => help.draw(frame, body, &Subject::of(screen, &self.lab)),
            None => screen.draw(frame, body, &self.lab),
        }
        if self.palette == Palette::NoColour {
            theme::remove_colours(frame.buffer_mut());
        }
    }
}
