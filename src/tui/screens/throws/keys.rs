//! The modes of Throws, and their keys.

use crate::saved::dice::Handle;
use crate::thrown::roll::ThrownRoll;
use crate::tui::keys::{Binding, DOWN, ENTER, ESC, Key, SPACE, UP};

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
    OnDie(Command),
    NextDie,
    AskRoll,
    Choose(ThrownRoll),
    SavedDice,
    GoOnWithLast,
    Resume(Handle),
    /// So many throws have been pasted or imported.
    CountIn(Handle, u64),
}

/// Something that needs a die in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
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
    Point(isize),
    View,
    CopyAsLikelier,
}

pub fn starts_of_throws() -> Vec<Key> {
    [Key::Digit]
        .into_iter()
        .chain("-−+hHtT".chars().map(Key::Char))
        .collect()
}

pub fn of(mode: Mode) -> Vec<Binding<Action>> {
    use Action::OnDie;
    use Command::*;
    let letter =
        |letter, command, label, help| Binding::letter(letter, OnDie(command), label, help);
    let next = Binding::letter(
        'n',
        Action::NextDie,
        "new die",
        "Start the next die, with its sides and a name",
    );
    let other = Binding::letter(
        'e',
        Action::AskRoll,
        "another roll",
        "Throw another roll: 2d6, d%, a Fate die, a coin or any other",
    );
    let saved = Binding::letter('o', Action::SavedDice, "saved dice", "Open the saved dice");
    let leave = Binding::new(
        &[ESC],
        OnDie(Leave),
        "",
        "Leave the field, so that letters work without Ctrl",
    );
    let faces = [(UP, OnDie(Point(-1))), (DOWN, OnDie(Point(1)))];
    let faces = Binding::pair(
        faces,
        "face",
        "Point at a face, to see how rare its count is",
    );

    let (first, last) = match mode {
        Mode::WithoutDie => {
            return vec![
                Binding::new(
                    &[ENTER],
                    Action::NextDie,
                    "choose a die",
                    "Choose a die to throw",
                ),
                next,
                other,
                saved,
            ];
        }
        Mode::Asking => (
            Binding::new(
                &[ENTER],
                OnDie(AnswerCount),
                "answer",
                "Answer the question",
            ),
            [
                Binding::new(
                    &[UP],
                    Action::GoOnWithLast,
                    "",
                    "Go on with the die that was thrown last",
                ),
                leave,
            ],
        ),
        Mode::Throwing => (
            Binding::new(&[ENTER, SPACE], OnDie(EndThrow), "add", "End a throw"),
            [faces, leave],
        ),
        Mode::Resting => (
            Binding::new(&[ENTER], OnDie(Edit), "type", "Go back into the field"),
            [
                faces,
                Binding::typing(&starts_of_throws(), OnDie(Edit), "Type into the field"),
            ],
        ),
    };
    let mut keys = vec![
        first,
        letter(
            'y',
            CopyAsLikelier,
            "copy",
            "Copy the throws to a new die of the roll that they look like",
        ),
        letter(
            'u',
            Undo,
            "undo",
            "Take back the last throw, or all of a paste or an import",
        ),
        letter(
            'p',
            History,
            "mend",
            "Look through this die's past throws, and mend them",
        ),
        Binding::view(OnDie(View)),
        letter(
            'x',
            Export,
            "export",
            "Export this view as a picture, or the throws as CSV",
        ),
        next,
        letter(
            'l',
            Import,
            "import",
            "Import a file of throws into this die",
        ),
        saved,
        other,
        letter(
            'k',
            Quick,
            "quick",
            "Switch quick entry, which needs no Enter, on or off",
        ),
        letter('r', Rename, "name", "Name or rename this die"),
    ];
    keys.extend(last);
    keys
}
