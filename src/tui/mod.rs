//! The full-screen app: event -> action -> update -> draw.

mod app;
mod chosen;
mod chrome;
mod effect;
mod event_loop;
mod files;
mod global;
mod help;
mod input;
mod keys;
mod lab;
mod modals;
mod playback;
mod screen;
mod screens;
mod shell;
mod terminal;
mod theme;
mod widgets;

use self::effect::Effect;
use self::lab::Lab;
use self::screen::{Actions, Layer, Screen};

use std::env;
use std::io::{self, IsTerminal};
use std::sync::mpsc;

use self::app::{App, Palette};

use self::terminal::Guard;
use crate::failure::{Failure, say};
use crate::launch::Launch;
use crate::saved::store;

pub fn run(launch: Launch) -> Result<(), Failure> {
    if !io::stdin().is_terminal()
        || !io::stdout().is_terminal()
        || env::var_os("TERM").is_some_and(|term| term == "dumb")
    {
        let advice = "the full screen needs a terminal; use a line command such as snake-eyes, throws or histogram (see dicelab --help)";
        return Err(Failure::Usage(advice.to_owned()));
    }
    let palette = match env::var_os("NO_COLOR") {
        Some(value) if !value.is_empty() => Palette::NoColour,
        _ => Palette::Colour,
    };
    let (sender, incoming) = mpsc::channel();
    // Signals are caught before the terminal is taken, and keys are read only after.
    #[cfg(unix)]
    input::forward_signals(sender.clone())?;
    let mut app = App::new(&launch, store::default_path(), palette)?;
    let terminal = Guard::new()?;
    input::forward_input(sender);
    let outcome = match event_loop::run(&mut app, terminal, &incoming) {
        // A write can be the first to find the terminal closed.
        Err(_) if !io::stdin().is_terminal() => Err(Failure::Signal(input::SIGHUP)),
        outcome => outcome,
    };
    if let Some(lost) = app.finish() {
        say(lost);
    }
    outcome
}

#[cfg(test)]
mod tests;
