//! The keys that work on every screen.

use crossterm::event::KeyCode;

use super::keys::{Binding, Key, TAB, key};

const BACK_TAB: Key = Key::Code(KeyCode::BackTab);
const F1: Key = Key::Code(KeyCode::F(1));

/// What only the event loop can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoopRequest {
    Quit,
    Interrupt,
    Suspend,
}

#[derive(Clone, Copy, Debug)]
pub enum Global {
    NextScreen,
    PreviousScreen,
    Help,
    Loop(LoopRequest),
}

/// A modal keeps the screen where it is.
pub fn keys(has_modal: bool) -> Vec<Binding<Global>> {
    use {Global::*, LoopRequest::*};
    let mut keys = Vec::new();
    if !has_modal {
        keys.push(key(TAB, NextScreen, "next", "Go to the next screen"));
        let back = key(BACK_TAB, PreviousScreen, "", "Go to the previous screen");
        keys.push(back);
    }
    keys.extend([
        key('?', Help, "help", "Show or close the help").or(F1, Help),
        key('q', Loop(Quit), "quit", "Quit").or(Key::Ctrl('c'), Loop(Interrupt)),
        key(
            Key::Ctrl('z'),
            Loop(Suspend),
            "",
            "Suspend to the shell (Unix)",
        ),
    ]);
    keys
}
