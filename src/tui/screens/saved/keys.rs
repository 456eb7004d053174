//! The keys of Saved.

use crate::tui::keys::{Binding, DOWN, ENTER, ESC, Key, LEFT, Move, RIGHT, SPACE, UP};
use crate::tui::screens::dialogs;
use crate::tui::widgets::report::Direction;

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Select(Move),
    Mark,
    CompareAll,
    View,
    OnDie(Command),
    Export,
    Import,
    Find,
    LeaveField,
    ShowAll,
    Back,
    Dialog(dialogs::Action),
}

/// Something done to the selected die.
#[derive(Clone, Copy, Debug)]
pub enum Command {
    Resume,
    History,
    Rename,
    Delete,
    Point(Direction),
    CopyAsLikelier,
}

pub fn table() -> Vec<Binding<Action>> {
    use Action::*;
    use Command::*;

    // In the field, letters are text; Ctrl and the letter works everywhere.
    let letter = |letter, action, label, help| {
        Binding::new(&[Key::Char(letter), Key::Ctrl(letter)], action, label, help)
    };
    let faces = [(LEFT, Direction::Lower), (RIGHT, Direction::Higher)];
    let mut keys = vec![
        Binding::new(
            &[ENTER],
            OnDie(Resume),
            "resume",
            "Go on with the selected die",
        ),
        Binding::new(
            &[SPACE],
            Mark,
            "mark",
            "Mark or unmark it; two or more are compared",
        ),
        letter(
            'y',
            OnDie(CopyAsLikelier),
            "copy",
            "Copy its throws to a new die of the roll that they look like",
        ),
        Binding::new(
            &[Key::Char('c')],
            CompareAll,
            "compare all",
            "Mark and compare all that are listed",
        ),
        letter(
            'p',
            OnDie(History),
            "history",
            "Look through its history, and mend it",
        ),
        letter('r', OnDie(Rename), "rename", "Rename it"),
        letter('d', OnDie(Delete), "delete", "Delete it, after asking"),
        letter(
            'l',
            Import,
            "import",
            "Import a file into it or, with no die listed, as new dice",
        ),
        letter(
            'x',
            Export,
            "export",
            "Export it as CSV or as a picture, or a comparison as a picture",
        ),
        letter(
            'v',
            View,
            "view",
            "Show the verdict in full, then the charts, then all again",
        ),
        Binding::pair(faces, "face", "Point at a face, for its count and range")
            .map(Point)
            .map(OnDie),
        Binding::new(
            &[Key::Char('/')],
            Find,
            "find",
            "Go back into the field that narrows the list",
        ),
        Binding::new(
            &[ESC],
            LeaveField,
            "leave field",
            "Leave the field, so that letters work without Ctrl",
        ),
        Binding::new(
            &[ESC],
            ShowAll,
            "show all",
            "Unmark all dice, and list them all again",
        ),
        Binding::new(&[ESC], Back, "back", "Go back to Throws"),
    ];
    let select = Move::bindings([UP, DOWN], "select", "Select a die");
    keys.extend(select.map(|binding| binding.map(Select)));
    let of_dialogs = dialogs::Action::keys().into_iter();
    keys.extend(of_dialogs.map(|binding| binding.map(Dialog)));
    keys
}
