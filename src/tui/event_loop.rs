//! The event loop: draw, wait, hand on what came, and tick.

use std::ops::ControlFlow;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::app::{App, Event, FRAME};
use super::global::LoopRequest;
use super::input::Incoming;
use super::shell;
use super::terminal::Guard;
use crate::failure::Failure;

/// Time spent suspended is not played back.
const LONGEST_TICK: Duration = Duration::from_millis(300);

/// However it ends, the guard gives the terminal back.
pub fn run(
    app: &mut App,
    mut terminal: Guard,
    incoming: &Receiver<Incoming>,
) -> Result<(), Failure> {
    let mut last_tick = Instant::now();
    loop {
        let interval = app.tick_interval();
        if shell::is_in_background() {
            terminal.give_back();
        } else {
            terminal.take()?;
            app.handle(Event::Resize(terminal.size()?));
            terminal.draw(|frame| app.draw(frame))?;
        }
        let mut patience = interval.map_or(Duration::MAX, |interval| {
            interval.saturating_sub(last_tick.elapsed())
        });
        if !terminal.is_taken() {
            patience = patience.min(shell::FOREGROUND_CHECK);
        }
        let mut next = match incoming.recv_timeout(patience) {
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
            received => received.ok(),
        };
        // A burst of input is drawn once a frame, not once a key.
        let woken = Instant::now();
        while let Some(message) = next.take() {
            if deliver(message, app, &mut terminal)?.is_break() {
                return Ok(());
            }
            if woken.elapsed() < FRAME {
                next = incoming.try_recv().ok();
            }
        }
        match interval {
            Some(interval) if last_tick.elapsed() < interval => {}
            Some(_) => {
                let elapsed = last_tick.elapsed();
                last_tick += elapsed;
                app.handle(Event::Tick(elapsed.min(LONGEST_TICK)));
            }
            None => last_tick = Instant::now(),
        }
    }
}

fn deliver(
    message: Incoming,
    app: &mut App,
    terminal: &mut Guard,
) -> Result<ControlFlow<()>, Failure> {
    match message {
        // The size may be back to what it was, with the picture garbled all the same.
        Incoming::Event(Event::Resize(_)) => terminal.forget_frame()?,
        Incoming::Event(event) => match app.handle(event) {
            Some(LoopRequest::Quit) => return Ok(ControlFlow::Break(())),
            Some(LoopRequest::Interrupt) => return Err(Failure::INTERRUPTED),
            #[cfg(unix)]
            Some(LoopRequest::Suspend) => {
                terminal.give_back();
                shell::stop(shell::Stopping::WholeJob)?;
            }
            _ => {}
        },
        #[cfg(unix)]
        Incoming::Stop => {
            terminal.give_back();
            shell::stop(shell::Stopping::ThisProcess)?;
        }
        #[cfg(unix)]
        Incoming::Continued => terminal.reclaim()?,
        Incoming::Signal(number) => return Err(Failure::Signal(number)),
    }
    Ok(ControlFlow::Continue(()))
}
