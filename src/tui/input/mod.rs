//! Brings keys, pastes, resizes and signals into one channel.

mod translate;

use std::io::{self, IsTerminal};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::event;

use self::translate::{Console, Translator};
use super::app::Event;
use super::shell;

pub const SIGHUP: u8 = 1;
/// How soon a closed terminal is noticed where no signal says so.
const HANGUP_CHECK: Duration = Duration::from_millis(500);

pub enum Incoming {
    Event(Event),
    /// Another program asks this one to stop for a while.
    #[cfg(unix)]
    Stop,
    /// The process was stopped and runs again.
    #[cfg(unix)]
    Continued,
    /// A signal, by its number, that ends the program.
    Signal(u8),
}

/// It must come before any other thread is started.
#[cfg(unix)]
pub fn forward_signals(sender: Sender<Incoming>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let stops = sender.clone();
    shell::intercept_stops(move || drop(stops.send(Incoming::Stop)))?;
    let mut signals =
        signal_hook::iterator::Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| match signal {
            SIGCONT => sender.send(Incoming::Continued),
            _ => sender.send(Incoming::Signal(signal as u8)),
        })
    });
    Ok(())
}

/// Reads on a thread of its own, since crossterm blocks on half an escape sequence.
pub fn forward_input(sender: Sender<Incoming>) {
    let mut translator = Translator::new(if cfg!(windows) {
        Console::Windows
    } else {
        Console::Unix
    });
    thread::spawn(move || {
        loop {
            match next_events(&mut translator) {
                Ok(events) => events
                    .into_iter()
                    .try_for_each(|event| sender.send(Incoming::Event(event)))?,
                // What was typed is the shell's.
                Err(_) if shell::is_in_background() => thread::sleep(shell::FOREGROUND_CHECK),
                Err(_) => return sender.send(Incoming::Signal(SIGHUP)),
            }
        }
    });
}

fn next_events(translator: &mut Translator) -> io::Result<Vec<Event>> {
    if event::poll(translator.patience().unwrap_or(HANGUP_CHECK))? {
        Ok(translator.take(event::read()?))
    } else if io::stdin().is_terminal() {
        Ok(translator.pause())
    } else {
        Err(io::ErrorKind::UnexpectedEof.into())
    }
}
