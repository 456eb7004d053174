//! The modes of Throws, and their keys.

use crate::saved::Handle;
use crate::tui::keys::{
    Binding, ENTER, ESC, Move, SPACE, UP, UPRIGHT, key, letter, steps, typing, view,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The chosen roll is not one to throw.
    WithoutDie,
    Asking,
    Throwing,
    /// The field has been left, so letters are commands.
    Resting,
}

#[derive(Clone, Debug)]
pub enum Action {
    OnDie(DieAction),
    NextDie,
    AskRoll,
    SavedDice,
    GoOnWithLast,
    Resume(Handle),
}

/// Something that needs a die in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DieAction {
    AnswerCount,
    EndThrow,
    Edit,
    Leave,
    Undo,
    /// The user has agreed to take back throws of earlier runs.
    UndoEarlier,
    Quick,
    History,
    Rename,
    Import,
    Export,
    Point(Move),
    View,
    CopyAsLikelier,
}

/// What a throw may begin with, besides a digit.
pub const SIGNS: &str = "-−+hHtT";

pub fn of(mode: Mode) -> Vec<Binding<Action>> {
    use {Action::*, DieAction::*};
    let next = letter('n', NextDie, "new die", "Start the next die");
    let other = letter(
        'e',
        AskRoll,
        "another roll",
        "Throw 2d6, a coin or any roll",
    );
    let saved = letter('o', SavedDice, "saved dice", "Open the saved dice");
    let leave = key(ESC, Leave, "", "Leave the field: letters need no Ctrl").map(OnDie);
    let faces = steps(UPRIGHT, Point, "face", "See how rare a face's count is").map(OnDie);
    let (enter, last) = match mode {
        Mode::WithoutDie => {
            let choose = key(ENTER, NextDie, "choose a die", "Choose a die to throw");
            return vec![choose, next, other, saved];
        }
        Mode::Asking => {
            let go_on = key(UP, GoOnWithLast, "", "Go on with the die thrown last");
            let answer = key(ENTER, AnswerCount, "answer", "Answer the question");
            (answer, [go_on, leave])
        }
        Mode::Throwing => {
            let end = key(ENTER, EndThrow, "add", "End a throw");
            (end.or(SPACE, EndThrow), [faces, leave])
        }
        Mode::Resting => {
            let edit = key(ENTER, Edit, "type", "Go back into the field");
            (edit, [faces, typing(SIGNS, OnDie(Edit), "Type a throw")])
        }
    };
    let mut keys = vec![
        enter.map(OnDie),
        letter('y', CopyAsLikelier, "copy", "Copy to a likelier roll").map(OnDie),
        letter('u', OnDie(Undo), "undo", "Take back a throw or an import"),
        letter('p', OnDie(History), "mend", "Mend past throws"),
        view(OnDie(View)),
        letter('x', OnDie(Export), "export", "Export a picture, or a CSV"),
        next,
        letter('l', OnDie(Import), "import", "Import a file of throws"),
        saved,
        other,
        letter('k', OnDie(Quick), "quick", "Quick entry, without Enter"),
        letter('r', OnDie(Rename), "name", "Name or rename this die"),
    ];
    keys.extend(last);
    keys
}
