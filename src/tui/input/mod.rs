//! Brings keys, pastes, resizes and signals into one channel.

use std::io::{self, IsTerminal};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::layout::Size;

use super::app::Event;

pub const SIGHUP: u8 = 1;
/// How soon a closed terminal is noticed where no signal says so.
const HANGUP_CHECK: Duration = Duration::from_millis(500);

pub enum Incoming {
    Event(Event),
    /// The process was stopped and runs again.
    #[cfg(unix)]
    Continued,
    /// A signal, by its number, that ends the program.
    Signal(u8),
}

#[cfg(unix)]
pub fn forward_signals(sender: Sender<Incoming>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals =
        signal_hook::iterator::Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || {
        let incoming = |signal| {
            if signal == SIGCONT {
                Incoming::Continued
            } else {
                Incoming::Signal(signal as u8)
            }
        };
        signals
            .forever()
            .try_for_each(|signal| sender.send(incoming(signal)))
    });
    Ok(())
}

/// Reads on a thread of its own, since crossterm blocks on half an escape sequence.
pub fn forward_input(sender: Sender<Incoming>) {
    thread::spawn(move || {
        while let Ok(events) = next_events() {
            events
                .into_iter()
                .try_for_each(|event| sender.send(Incoming::Event(event)))?;
        }
        sender.send(Incoming::Signal(SIGHUP))
    });
}

fn next_events() -> io::Result<Vec<Event>> {
    while !event::poll(HANGUP_CHECK)? {
        if !io::stdin().is_terminal() {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
    }
    Ok(translate(event::read()?))
}

fn translate(event: event::Event) -> Vec<Event> {
    match event {
        event::Event::Key(key) if key.kind == KeyEventKind::Release => Vec::new(),
        // A key right behind Esc arrives as that key with Alt, which nothing here uses.
        event::Event::Key(key)
            if key.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT
                && key.code != KeyCode::Backspace =>
        {
            vec![
                Event::Key(KeyCode::Esc.into()),
                Event::Key(KeyEvent::new(key.code, key.modifiers - KeyModifiers::ALT)),
            ]
        }
        event::Event::Key(key) => vec![Event::Key(key)],
        event::Event::Paste(text) => vec![Event::Paste(text)],
        event::Event::Resize(width, height) => vec![Event::Resize(Size::new(width, height))],
        _ => Vec::new(),
    }
}
