//! The modes of Odds, and their keys.

use crossterm::event::KeyCode;

use crate::tui::keys::{Binding, DOWN, ENTER, Key, LEFT, Move, RIGHT, UP};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Typing,
    Exploring,
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Accept,
    Leave,
    Example(Move),
    Roll,
    Across(Move),
    Upright(Move),
    View,
    Compare,
    Edit,
    Ideas,
    New,
    Remove,
    Export,
}

pub fn of(mode: Mode) -> Vec<Binding<Action>> {
    if mode == Mode::Typing {
        let [example, mut game, _] = Move::bindings([UP, DOWN], "examples", "Pick an example");
        game.help = "Go to the examples of another game";
        return vec![
            Binding::new(
                &[ENTER],
                Action::Accept,
                "done",
                "Finish typing, to explore, compare or roll",
            ),
            example.map(Action::Example),
            game.map(Action::Example),
            Binding::back(Action::Leave),
        ];
    }
    let [across, long @ ..] = Move::bindings(
        [LEFT, RIGHT],
        "move",
        "Move the cursor, or scroll a table of ranges sideways",
    );
    let [upright, ..] = Move::bindings(
        [UP, DOWN],
        "select",
        "Select one of several rolls; with one, move the cursor",
    );
    let letter =
        |letter, action, label, help| Binding::new(&[Key::Char(letter)], action, label, help);
    let starts = Vec::from_iter(
        [Key::Digit]
            .into_iter()
            .chain("da({[".chars().map(Key::Char)),
    );
    let mut keys = vec![
        letter('e', Action::Edit, "edit", "Change the selected roll"),
        letter(
            'c',
            Action::Compare,
            "compare",
            "Add another roll to compare",
        ),
        Binding::view(Action::View),
        across.map(Action::Across),
        letter(
            'x',
            Action::Export,
            "export",
            "Export this view as a picture, or the odds as CSV",
        ),
        Binding::new(&[ENTER], Action::Roll, "roll", "Roll it and show each die"),
        upright.map(Action::Upright),
        letter('i', Action::Ideas, "ideas", "Bring back the examples"),
        letter('n', Action::New, "new", "Start afresh with one new roll"),
        Binding::new(
            &[Key::Code(KeyCode::Backspace)],
            Action::Remove,
            "remove",
            "Take the selected roll away",
        ),
        Binding::typing(&starts, Action::New, "Start typing a new roll"),
    ];
    keys.extend(long.map(|binding| binding.map(Action::Across)));
    keys
}
