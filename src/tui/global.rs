//! The keys that work on every screen.

use crossterm::event::KeyCode;

use super::keys::{Binding, Key, TAB};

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
    let help = [Key::Char('?'), Key::Code(KeyCode::F(1))];
    let mut quit = Binding::new(
        &[Key::Char('q')],
        Global::Loop(LoopRequest::Quit),
        "quit",
        "Quit",
    );
    quit.keys
        .push((Key::Ctrl('c'), Global::Loop(LoopRequest::Interrupt)));
    let mut keys = vec![
        Binding::new(&[TAB], Global::NextScreen, "next", "Go to the next screen"),
        Binding::new(
            &[Key::Code(KeyCode::BackTab)],
            Global::PreviousScreen,
            "",
            "Go to the previous screen",
        ),
        Binding::new(&help, Global::Help, "help", "Show or close the help"),
        quit,
        Binding::new(
            &[Key::Ctrl('z')],
            Global::Loop(LoopRequest::Suspend),
            "",
            "Suspend to the shell (Unix)",
        ),
    ];
    let moves = |binding: &Binding<Global>| {
        matches!(
            binding.keys[0].1,
            Global::NextScreen | Global::PreviousScreen
        )
    };
    keys.retain(|binding| !(has_modal && moves(binding)));
    keys
}
