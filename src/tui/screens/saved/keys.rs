//! The modes of Saved, and their keys.

use crate::tui::keys::{Binding, DOWN, ENTER, ESC, Key, LEFT, Move, RIGHT, SPACE, UP};
use crate::tui::widgets::report::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Empty,
    /// Letters go into the field that narrows the list.
    Finding,
    Listing,
    /// A view of the selected or the marked dice has the whole screen.
    Viewing,
}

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
    List,
    ShowAll,
    Back,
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

pub fn of(mode: Mode) -> Vec<Binding<Action>> {
    use Action::{Back, Find, List, ShowAll};

    let back = Binding::new(&[ESC], Back, "back", "Go back to Throws");
    let (first, own) = match mode {
        Mode::Empty => return vec![import(), back],
        Mode::Finding => (
            in_the_list(),
            vec![Binding::new(
                &[ESC],
                List,
                "leave field",
                "Leave the field, so that letters work without Ctrl",
            )],
        ),
        Mode::Listing => (
            in_the_list(),
            vec![
                Binding::new(
                    &[Key::Char('/')],
                    Find,
                    "find",
                    "Go back into the field that narrows the list",
                ),
                Binding::new(
                    &[ESC],
                    ShowAll,
                    "show all",
                    "Unmark all dice, and list them all again",
                ),
                back,
            ],
        ),
        Mode::Viewing => (
            vec![copy()],
            vec![Binding::new(&[ESC], List, "list", "Go back to the list")],
        ),
    };
    let select = Move::bindings([UP, DOWN], "select", "Select a die")
        .map(|binding| binding.map(Action::Select));
    first
        .into_iter()
        .chain(on_the_details())
        .chain(own)
        .chain(select)
        .collect()
}

fn import() -> Binding<Action> {
    Binding::letter(
        'l',
        Action::Import,
        "import",
        "Import a file into it or, with no die listed, as new dice",
    )
}

fn copy() -> Binding<Action> {
    Binding::letter(
        'y',
        Action::OnDie(Command::CopyAsLikelier),
        "copy",
        "Copy its throws to a new die of the roll that they look like",
    )
}

fn in_the_list() -> Vec<Binding<Action>> {
    use Action::{CompareAll, Mark, OnDie};
    use Command::{Delete, History, Rename, Resume};

    vec![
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
        copy(),
        Binding::new(
            &[Key::Char('c')],
            CompareAll,
            "compare all",
            "Mark and compare all that are listed",
        ),
        Binding::letter(
            'p',
            OnDie(History),
            "history",
            "Look through its history, and mend it",
        ),
        Binding::letter('r', OnDie(Rename), "rename", "Rename it"),
        Binding::letter('d', OnDie(Delete), "delete", "Delete it, after asking"),
        import(),
    ]
}

fn on_the_details() -> [Binding<Action>; 3] {
    let faces = [(LEFT, Direction::Lower), (RIGHT, Direction::Higher)];
    [
        Binding::letter(
            'x',
            Action::Export,
            "export",
            "Export it as CSV or as a picture, or a comparison as a picture",
        ),
        Binding::letter(
            'v',
            Action::View,
            "view",
            "Show the verdict in full, then the charts, then all again",
        ),
        Binding::pair(faces, "face", "Point at a face, for its count and range")
            .map(Command::Point)
            .map(Action::OnDie),
    ]
}
