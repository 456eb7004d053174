//! The state machine: which screen is up, and where each event goes.

use std::path::PathBuf;
use std::time::Duration;

use clap::ValueEnum;
use crossterm::event::KeyEvent;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Size};

use super::chrome::{self, Footer, TabBar, TooSmall};
use super::effect::Effect;
use super::global::{self, Global, LoopRequest};
use super::help::{Help, HelpAction, Topic};
use super::keys::{Binding, Grouping, Key, action_for, listing};
use super::lab::Lab;
use super::screen::Layer;
use super::{modals, screens, theme};
use crate::launch::{Launch, ScreenId};
use crate::saved::StoreError;
use crate::tui::screen::Screen;
use crate::tui::widgets::Note;
use crate::wording::saved::not_saved;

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
    /// In the order of their ids.
    pub(super) screens: Vec<Box<dyn Screen>>,
    current: ScreenId,
    /// The last lies on top.
    modals: Vec<Box<dyn Layer>>,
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
        let mut lab = Lab::new(launch, store);
        let opening = match &launch.die {
            Some(name) => modals::die::open_named(name, launch.thrown_roll(), &mut lab)?,
            None => Effect::None,
        };
        let ids = ScreenId::value_variants().iter();
        let mut app = Self {
            screens: ids.map(|&id| screens::new(id, &lab)).collect(),
            lab,
            current: launch.first_screen(),
            modals: Vec::new(),
            help: None,
            size: Size::ZERO,
            palette,
        };
        app.show();
        app.carry_out(opening);
        app.refresh();
        Ok(app)
    }

    /// Whether anything moves by itself.
    pub fn is_busy(&self) -> bool {
        let is_any_screen_busy = self.screens.iter().any(|screen| screen.is_busy());
        self.lab.dice.is_busy() || self.top().is_busy() || is_any_screen_busy
    }

    /// The time from one tick to the next. Without one, the app sleeps until an event.
    pub fn tick_interval(&self) -> Option<Duration> {
        if self.is_busy() {
            return Some(FRAME);
        }
        self.lab.dice.trouble().map(|_| SLOW_TICK)
    }

    /// Tells what the store has turned down unseen, and lists the throws that are lost.
    pub fn finish(mut self) -> Option<String> {
        self.screens[self.current as usize].hidden(&mut self.lab);
        self.lab.dice.finish();
        let warning = self
            .refusals()
            .map(|refusals| format!("warning: {refusals}"));
        let parts = warning.into_iter().chain(not_saved(&self.lab.dice));
        parts.reduce(|warning, lost| format!("{warning}\n{lost}"))
    }

    fn refusals(&mut self) -> Option<String> {
        let refusals = self.lab.dice.take_refusals();
        let refusals = Vec::from_iter(refusals.iter().map(StoreError::to_string));
        (!refusals.is_empty()).then(|| refusals.join("; "))
    }

    pub fn handle(&mut self, event: Event) -> Option<LoopRequest> {
        let chosen_before = self.lab.chosen.clone();
        let shown_before = self.current;
        let mut request = None;
        match event {
            Event::Key(key) => request = self.key(key),
            Event::Paste(text) => self.paste(&text),
            Event::Resize(size) => self.size = size,
            Event::Tick(elapsed) => self.tick(elapsed),
        }
        let mut is_new = self.current != shown_before;
        if is_new {
            self.screens[shown_before as usize].hidden(&mut self.lab);
        }
        let has_other_sides = self.lab.sides() != chosen_before.sides();
        let has_other_roll = has_other_sides || self.lab.chosen.other() != chosen_before.other();
        // Their runs were of the die before.
        for (id, is_outdated) in [
            (ScreenId::SnakeEyes, has_other_sides),
            (ScreenId::Histogram, has_other_roll),
        ] {
            if is_outdated {
                self.screens[id as usize] = screens::new(id, &self.lab);
                is_new |= id == self.current;
            }
        }
        if is_new {
            self.show();
        }
        self.refresh();
        self.lab.dice.start_saving();
        // They wait for a screen that is about saved dice, or else for the exit.
        if matches!(self.current, ScreenId::Throws | ScreenId::Saved)
            && let Some(refusals) = self.refusals()
        {
            self.carry_out(Effect::refused(refusals));
        }
        // A store that is not busy has answered by now.
        self.refresh();
        request
    }

    fn screen(&self) -> &dyn Screen {
        self.screens[self.current as usize].as_ref()
    }

    fn show(&mut self) {
        let effect = self.screens[self.current as usize].shown(&mut self.lab);
        self.carry_out(effect);
    }

    fn refresh(&mut self) {
        self.screens[self.current as usize].refresh(&mut self.lab);
    }

    /// The layer that has the keys.
    pub(super) fn top(&self) -> &dyn Layer {
        match self.modals.last() {
            Some(modal) => modal.as_ref(),
            None => self.screen(),
        }
    }

    fn top_mut(&mut self) -> (&mut dyn Layer, &mut Lab) {
        let layer: &mut dyn Layer = match self.modals.last_mut() {
            Some(modal) => modal.as_mut(),
            None => self.screens[self.current as usize].as_mut(),
        };
        (layer, &mut self.lab)
    }

    fn global_keys(&self) -> Vec<Binding<Global>> {
        global::keys(!self.modals.is_empty())
    }

    fn tick(&mut self, elapsed: Duration) {
        self.lab.dice.tick(elapsed);
        for index in 0..self.screens.len() {
            let effect = self.screens[index].tick(elapsed, &mut self.lab);
            self.carry_out(effect);
        }
        if let Some(modal) = self.modals.last_mut() {
            let effect = modal.tick(elapsed, &mut self.lab);
            self.carry_out(effect);
        }
    }

    fn key(&mut self, event: KeyEvent) -> Option<LoopRequest> {
        let key = Key::from(event);
        if let Some(help) = self.help {
            return self.key_in_help(help, key);
        }
        let is_text = self.top().field().is_some_and(|field| field.takes(key));
        if let Some(action) = action_for(self.global_keys(), key).filter(|_| !is_text) {
            return self.run_global(action);
        }
        self.lab.note = None;
        if is_text
            || self
                .press(key)
                .is_none_or(|grouping| grouping == Grouping::Typing)
        {
            let (top, lab) = self.top_mut();
            if top.field_mut().is_some_and(|field| field.edit(event)) {
                top.edited(lab);
            }
        }
        None
    }

    /// Does what the key is bound to, if anything.
    fn press(&mut self, key: Key) -> Option<Grouping> {
        let (top, lab) = self.top_mut();
        let (effect, grouping) = top.press(key, lab)?;
        self.carry_out(effect);
        Some(grouping)
    }

    /// No field takes keys here, so a command that a terminal keeps for itself is still in reach.
    fn key_in_help(&mut self, mut help: Help, key: Key) -> Option<LoopRequest> {
        let topic = self.help_topic();
        let is_it =
            |row: &Binding<()>| row.grouping != Grouping::Typing && row.keys().any(|it| it == key);
        match (
            action_for(Help::keys(), key),
            action_for(self.global_keys(), key),
        ) {
            (Some(HelpAction::Close), _) => self.help = None,
            (Some(HelpAction::Scroll(step)), _) => {
                help.scroll(step, &topic, self.size);
                self.help = Some(help);
            }
            (None, Some(action)) => return self.run_global(action),
            (None, None) if topic.now.iter().any(is_it) => {
                (self.help, self.lab.note) = (None, None);
                self.press(key);
            }
            (None, None) => {}
        }
        None
    }

    fn help_topic(&self) -> Topic<'_> {
        Topic {
            screen: self.screen(),
            now: self.top().working_keys(&self.lab),
            ever: self.top().keys_of_all_modes(),
            global: listing(self.global_keys(), |_, _| true),
        }
    }

    fn run_global(&mut self, action: Global) -> Option<LoopRequest> {
        match action {
            Global::Loop(request) => return Some(request),
            Global::Help if self.help.is_some() => self.help = None,
            Global::Help => self.help = Some(Help::default()),
            Global::NextScreen => self.move_on(1),
            Global::PreviousScreen => self.move_on(-1),
        }
        None
    }

    fn paste(&mut self, text: &str) {
        (self.help, self.lab.note) = (None, None);
        let (top, lab) = self.top_mut();
        if let Some(effect) = top.paste(text, lab) {
            self.carry_out(effect);
        } else if let Some(field) = top.field_mut() {
            field.insert(text);
            top.edited(lab);
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::None => {}
            Effect::Show(id) => (self.current, self.help) = (id, None),
            Effect::Open(modal) => self.modals.push(modal),
            Effect::Close => drop(self.modals.pop()),
            Effect::Say(note) => self.lab.note = Some(note),
            Effect::Edit(edit, done) => {
                let outcome = self.lab.dice.edit(edit);
                self.lab.note = Some(outcome.map_or_else(Note::refused, |_| Note::Done(done)));
            }
            Effect::Tell(action) => {
                let (top, lab) = self.top_mut();
                let effect = top.tell(action, lab);
                self.carry_out(effect);
            }
            Effect::Both(both) => both.into_iter().for_each(|effect| self.carry_out(effect)),
        }
        self.lab.is_covered = !self.modals.is_empty();
    }

    fn move_on(&mut self, step: isize) {
        let all = ScreenId::value_variants();
        self.lab.note = None;
        self.carry_out(Effect::Show(
            all[(self.current as isize + step).rem_euclid(all.len() as isize) as usize],
        ));
    }

    /// Those keys of the topmost layer, and those global ones, that work now and are no text.
    pub(super) fn live_keys(&self) -> [Vec<Binding<()>>; 2] {
        let (own, field) = match self.help {
            Some(_) => (listing(Help::keys(), |_, _| true), None),
            None => (self.top().working_keys(&self.lab), self.top().field()),
        };
        let is_command = |key| !field.is_some_and(|field| field.takes(key));
        let global = listing(self.global_keys(), |key, _| is_command(key));
        [listing(own, |key, _| is_command(key)), global]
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
            Some(help) => help.draw(frame, body, &self.help_topic()),
            None => {
                self.screen().draw(frame, body, &self.lab);
                for modal in &self.modals {
                    modal.draw(frame, body, &self.lab);
                }
            }
        }
        if self.palette == Palette::NoColour {
            theme::remove_colours(frame.buffer_mut());
        }
    }
}
