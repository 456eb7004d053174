//! The modes of Saved, and their keys.

use crate::saved::Handle;
use crate::tui::keys::{
    Binding, ENTER, ESC, Move, SIDEWAYS, SPACE, UPRIGHT, key, leaps, letter, steps, view,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Empty,
    Listing,
    /// Letters go into the field that narrows the list.
    Finding,
}

#[derive(Clone, Debug)]
pub enum Action {
    OnDie(RowAction),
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
pub enum RowAction {
    Open,
    Mark,
    History,
    Rename,
    Delete,
}

pub fn of(mode: Mode) -> Vec<Binding<Action>> {
    use {Action::*, RowAction::*};
    let leave = key(ESC, Back, "back", "Go back to Throws");
    let import = letter('l', Import, "import", "Import a file as new dice");
    let show_all = key(ESC, ShowAll, "show all", "List all dice, unmarked");
    let mut keys = match mode {
        Mode::Empty => return vec![import, leave],
        Mode::Finding => vec![key(ENTER, List, "done", "Keep what was found"), show_all],
        Mode::Listing => vec![
            key(ENTER, OnDie(Open), "open", "Show the die on Throws"),
            key('c', Compare, "compare", "List only the marked dice"),
            show_all,
            view(View),
            letter('x', Export, "export", "Export a picture, or a CSV"),
            key('/', Find, "find", "Find dice by a part of their names"),
            import,
            key(SPACE, OnDie(Mark), "mark", "Mark the die, to compare it"),
            letter('p', OnDie(History), "mend", "Mend its past throws"),
            letter('r', OnDie(Rename), "rename", "Rename it"),
            letter('d', OnDie(Delete), "delete", "Delete it, after asking"),
            steps(SIDEWAYS, Sideways, "", "Scroll the table sideways"),
            leave,
        ],
    };
    keys.push(steps(UPRIGHT, Select, "select", "Select a die"));
    keys.extend(leaps(Select));
    keys
}
