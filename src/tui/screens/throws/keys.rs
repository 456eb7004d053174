//! The keys of Throws.

use crate::tui::keys::{Binding, DOWN, ENTER, ESC, Key, LEFT, Move, RIGHT, SPACE, UP};
use crate::tui::screens::dialogs;
use crate::tui::widgets::report::Direction;

#[derive(Clone, Copy, Debug)]
pub enum Action {
    PickSides(Move),
    AnswerSides,
    OnDie(Command),
    NextDie,
    AnotherRoll,
    SavedDice,
    Dialog(dialogs::Action),
}

/// Something that needs a die in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    AnswerCount,
    EndThrow,
    Edit,
    Leave,
    Undo,
    Quick,
    History,
    Rename,
    Import,
    Export,
    Point(Direction),
    View,
    CopyAsLikelier,
}

pub fn table() -> Vec<Binding<Action>> {
    use Action::{AnotherRoll, AnswerSides, NextDie, OnDie, PickSides, SavedDice};
    use Command::*;

    // In the field, letters are text; Ctrl and the letter works everywhere.
    let letter = |letter, action, label, help| {
        Binding::new(&[Key::Char(letter), Key::Ctrl(letter)], action, label, help)
    };
    let sides = [(LEFT, Move::By(-1)), (RIGHT, Move::By(1))];
    let faces = [(UP, Direction::Lower), (DOWN, Direction::Higher)];
    let mut starts_of_throws = vec![Key::Digit];
    starts_of_throws.extend("-−+hHtT".chars().map(Key::Char));
    let mut keys = vec![
        Binding::new(&[ENTER], AnswerSides, "answer", "Take the picked die"),
        Binding::new(
            &[ENTER],
            OnDie(AnswerCount),
            "answer",
            "Answer the question",
        ),
        Binding::new(&[ENTER, SPACE], OnDie(EndThrow), "add", "End a throw"),
        Binding::new(&[ENTER], OnDie(Edit), "type", "Go back into the field"),
        Binding::pair(sides, "sides", "Pick a standard die").map(PickSides),
        letter(
            'y',
            OnDie(CopyAsLikelier),
            "copy",
            "Copy the throws to a new die of the roll that they look like",
        ),
        letter(
            'u',
            OnDie(Undo),
            "undo",
            "Take back the last throw, or all of a paste or an import",
        ),
        letter(
            'k',
            OnDie(Quick),
            "quick",
            "Switch quick entry, which needs no Enter, on or off",
        ),
        letter(
            'p',
            OnDie(History),
            "history",
            "Look through this die's past throws, and mend them",
        ),
        letter(
            'n',
            NextDie,
            "new die",
            "Start the next die, with its sides and a name",
        ),
        letter(
            'e',
            AnotherRoll,
            "another roll",
            "Throw another roll: 2d6, d%, a Fate die, a coin or any other",
        ),
        letter('o', SavedDice, "saved dice", "Open the saved dice"),
        letter('r', OnDie(Rename), "name", "Name or rename this die"),
        letter(
            'l',
            OnDie(Import),
            "import",
            "Import a file of throws into this die",
        ),
        letter(
            'x',
            OnDie(Export),
            "export",
            "Export this die as CSV, or as a picture",
        ),
        letter(
            'v',
            OnDie(View),
            "view",
            "Show the verdict in full, then the plots, then all again",
        ),
        Binding::pair(faces, "face", "Point at a face, for its count and range")
            .map(Point)
            .map(OnDie),
        Binding::typing(&starts_of_throws, OnDie(Edit), "Type into the field"),
        Binding::new(
            &[ESC],
            OnDie(Leave),
            "leave field",
            "Leave the field, so that letters work without Ctrl",
        ),
    ];
    let of_dialogs = dialogs::Action::keys().into_iter();
    keys.extend(of_dialogs.map(|binding| binding.map(Action::Dialog)));
    keys
}
