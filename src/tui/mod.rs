//! The full-screen app: event -> action -> update -> draw.

mod app;
mod chrome;
mod events;
mod files;
mod help;
mod keys;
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

use self::app::{App, Event, Exit};
use self::events::Incoming;
use self::terminal::Guard;
use crate::failure::{Failure, say};
use crate::launch::Launch;
use crate::saved::store;

/// Thirty frames a second, while anything moves.
const FRAME: Duration = Duration::from_millis(33);

pub fn run(launch: Launch) -> Result<(), Failure> {
    if !io::stdin().is_terminal()
        || !io::stdout().is_terminal()
        || env::var_os("TERM").is_some_and(|term| term == "dumb")
    {
        let advice = "the full screen needs a terminal; use a line command such as snake-eyes, throws or histogram (see dicelab --help)";
        return Err(Failure::Usage(advice.to_owned()));
    }
    let colour = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let mut app = App::new(launch, store::default_path(), colour)?;
    // A write can be the first to find the terminal closed.
    let outcome = show(&mut app).map_err(|failure| {
        if io::stdin().is_terminal() {
            failure
        } else {
            Failure::Signal(events::SIGHUP)
        }
    });
    app.unsaved().into_iter().for_each(say);
    outcome
}

/// The event loop. However it ends, the guard gives the terminal back.
fn show(app: &mut App) -> Result<(), Failure> {
    let (sender, incoming) = mpsc::channel();
    // Signals are caught before the terminal is taken, and keys are read only after.
    #[cfg(unix)]
    events::forward_signals(sender.clone())?;
    let mut terminal = Guard::new()?;
    events::forward_input(sender);
    let mut last_tick = Instant::now();
    loop {
        app.handle(Event::Resize(terminal.size()?));
        terminal.draw(|frame| app.draw(frame))?;
        let was_busy = app.is_busy();
        let patience = if was_busy {
            FRAME.saturating_sub(last_tick.elapsed())
        } else {
            Duration::MAX
        };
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
                    Some(Exit::Quit) => return Ok(()),
                    Some(Exit::Interrupt) => return Err(Failure::INTERRUPTED),
                    Some(Exit::Suspend) => terminal.suspend()?,
                    None => {}
                },
                #[cfg(unix)]
                Incoming::Continued => terminal.take_over()?,
                Incoming::Signal(number) => return Err(Failure::Signal(number)),
            }
        }
        if !was_busy {
            last_tick = Instant::now();
        } else if last_tick.elapsed() >= FRAME {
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
