//! The full-screen app: event -> action -> update -> draw.

mod app;
mod chosen;
mod chrome;
mod input;
mod files;
mod global;
mod help;
mod keys;
mod lab;
mod playback;
mod screen;
mod screens;
mod terminal;
mod theme;
mod widgets;

use std::env;
use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use self::app::{App, Event, FRAME, Palette};
use self::input::Incoming;
use self::global::LoopRequest;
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
    let mut app = App::new(&launch, store::default_path(), palette)?;
    // A write can be the first to find the terminal closed.
    let outcome = show(&mut app).map_err(|failure| {
        if io::stdin().is_terminal() {
            failure
        } else {
            Failure::Signal(input::SIGHUP)
        }
    });
    if let Some(lost) = app.finish() {
        say(lost);
    }
    outcome
}

/// The event loop. However it ends, the guard gives the terminal back.
fn show(app: &mut App) -> Result<(), Failure> {
    let (sender, incoming) = mpsc::channel();
    // Signals are caught before the terminal is taken, and keys are read only after.
    #[cfg(unix)]
    input::forward_signals(sender.clone())?;
    let mut terminal = Guard::new()?;
    input::forward_input(sender);
    let mut last_tick = Instant::now();
    loop {
        app.handle(Event::Resize(terminal.size()?));
        terminal.draw(|frame| app.draw(frame))?;
        let interval = app.tick_interval();
        let patience = interval.map_or(Duration::MAX, |interval| {
            interval.saturating_sub(last_tick.elapsed())
        });
        let first = match incoming.recv_timeout(patience) {
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
            received => received.ok(),
        };
        // A burst of input is drawn once a frame, not once a key.
        let woken = Instant::now();
        let burst = std::iter::from_fn(|| {
            (woken.elapsed() < FRAME)
                .then(|| incoming.try_recv().ok())
                .flatten()
        });
        for message in first.into_iter().chain(burst) {
            match message {
                // The size may be back to what it was, with the picture garbled all the same.
                Incoming::Event(Event::Resize(_)) => terminal.forget_frame()?,
                Incoming::Event(event) => match app.handle(event) {
                    Some(LoopRequest::Quit) => return Ok(()),
                    Some(LoopRequest::Interrupt) => return Err(Failure::INTERRUPTED),
                    Some(LoopRequest::Suspend) => terminal.suspend()?,
                    None => {}
                },
                #[cfg(unix)]
                Incoming::Continued => terminal.take_over()?,
                Incoming::Signal(number) => return Err(Failure::Signal(number)),
            }
        }
        if interval.is_none() {
            last_tick = Instant::now();
        } else if Some(last_tick.elapsed()) >= interval {
            // Time spent suspended is not played back.
            app.handle(Event::Tick(
                std::mem::replace(&mut last_tick, Instant::now())
                    .elapsed()
                    .min(8 * FRAME),
            ));
        }
    }
}

#[cfg(test)]
mod tests;
