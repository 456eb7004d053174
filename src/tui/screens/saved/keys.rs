//! The modes of Saved, and their keys.

use crate::saved::dice::Handle;
use crate::tui::keys::{Binding, DOWN, ENTER, ESC, Key, LEFT, Move, RIGHT, SPACE, UP};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Empty,
    Listing,
    /// Letters go into the field that narrows the list.
    Finding,
}

#[derive(Clone, Debug)]
pub enum Action {
    OnDie(Command),
    Select(Move),
    Sideways(Move),
    /// Lists only the marked dice.
    Compare,
    /// Lists only these, which have just been imported.
    Show(Vec<Handle>),
    View,
    Export,
    Import,
    Find,
    List,
    ShowAll,
    Back,
}

/// Something done to the selected die.
#[derive(Clone, Copy, Debug)]
pub enum Command {
    Open,
    Mark,
    History,
    Rename,
    Delete,
}

pub fn of(mode: Mode) -> Vec<Binding<Action>> {
    use Action::{Back, Compare, Export, Find, Import, List, OnDie, ShowAll};
    let back = Binding::new(&[ESC], Back, "back", "Go back to Throws");
    let import = Binding::letter(
        'l',
        Import,
        "import",
        "Import a file as one new die or several",
    );
    let show_all = Binding::new(
        &[ESC],
        ShowAll,
        "show all",
        "List all dice again, and unmark them",
    );
    let sideways = [(LEFT, Move::By(-1)), (RIGHT, Move::By(1))];
    let mut keys = match mode {
        Mode::Empty => return vec![import, back],
        Mode::Finding => vec![
            Binding::new(&[ENTER], List, "done", "Keep the dice that were found"),
            show_all,
        ],
        Mode::Listing => vec![
            Binding::new(
                &[ENTER],
                OnDie(Command::Open),
                "open",
                "Show the selected die on Throws",
            ),
            Binding::new(
                &[Key::Char('c')],
                Compare,
                "compare",
                "List only the marked dice",
            ),
            show_all,
            Binding::view(Action::View),
            Binding::letter(
                'x',
                Export,
                "export",
                "Export this view as a picture, or the table as CSV",
            ),
            Binding::new(
                &[Key::Char('/')],
                Find,
                "find",
                "List only the dice whose names hold some text",
            ),
            import,
            Binding::new(
                &[SPACE],
                OnDie(Command::Mark),
                "mark",
                "Mark or unmark the die, to compare it",
            ),
            Binding::letter(
                'p',
                OnDie(Command::History),
                "mend",
                "Look through its past throws, and mend them",
            ),
            Binding::letter('r', OnDie(Command::Rename), "rename", "Rename it"),
            Binding::letter(
                'd',
                OnDie(Command::Delete),
                "delete",
                "Delete it, after asking",
            ),
            Binding::pair(sideways, "", "Scroll the table sideways").map(Action::Sideways),
            back,
        ],
    };
    keys.extend(
        Move::bindings([UP, DOWN], "select", "Select a die")
            .map(|binding| binding.map(Action::Select)),
    );
    keys
}
