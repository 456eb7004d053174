//! The modes of Odds, and their keys.

use crossterm::event::KeyCode;

use crate::tui::keys::{
    Binding, ENTER, Key, Move, SIDEWAYS, UPRIGHT, back, key, leaps, pages, steps, typing, view,
};

const BACKSPACE: Key = Key::Code(KeyCode::Backspace);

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
    use Action::*;
    if mode == Mode::Typing {
        return vec![
            key(ENTER, Accept, "done", "Keep it, to explore or compare"),
            steps(UPRIGHT, Example, "examples", "Pick an example"),
            pages(Example, "", "Go to the examples of another game"),
            back(Leave),
        ];
    }
    let mut keys = vec![
        key('e', Edit, "edit", "Change the selected roll"),
        key('c', Compare, "compare", "Add another roll to compare"),
        view(View),
        steps(SIDEWAYS, Across, "move", "Move the cursor or the table"),
        key('x', Export, "export", "Export a picture, or a CSV"),
        key(ENTER, Roll, "roll", "Roll it and show each die"),
        steps(UPRIGHT, Upright, "select", "Select a roll, or a row"),
        key('i', Ideas, "ideas", "Bring back the examples"),
        key('n', New, "new", "Start afresh with one new roll"),
        key(BACKSPACE, Remove, "remove", "Take the selected roll away"),
        typing("da({[", Ideas, "Type another roll in its place"),
    ];
    keys.extend(leaps(Across));
    keys
}
