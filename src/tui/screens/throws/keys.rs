//! The modes of Throws, and their keys.

use crate::saved::dice::Handle;
use crate::thrown::roll::ThrownRoll;
use crate::tui::keys::{Binding, DOWN, ENTER, ESC, Key, SPACE, UP};
use crate::tui::widgets::report::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The store has yet to give the die that was asked for.
    Opening,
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
    Point(Direction),
    View,
    CopyAsLikelier,
}

pub fn of(mode: Mode) -> Vec<Binding<Action>> {
    use Action::OnDie;
    use Command::{AnswerCount, Edit, EndThrow, Leave};

    let mut starts_of_throws = vec![Key::Digit];
    starts_of_throws.extend("-−+hHtT".chars().map(Key::Char));
    let leave = Binding::new(
        &[ESC],
        OnDie(Leave),
        "leave field",
        "Leave the field, so that letters work without Ctrl",
    );
    let (first, last) = match mode {
        Mode::Opening => {
            let [next, _, saved] = other_dice();
            return vec![next, saved];
        }
        Mode::WithoutDie => {
            let choose = Binding::new(
                &[ENTER],
                Action::NextDie,
                "choose a die",
                "Choose a die to throw",
            );
            return [choose].into_iter().chain(other_dice()).collect();
        }
        Mode::Asking => (
            Binding::new(
                &[ENTER],
                OnDie(AnswerCount),
                "answer",
                "Answer the question",
            ),
            leave,
        ),
        Mode::Throwing => (
            Binding::new(&[ENTER, SPACE], OnDie(EndThrow), "add", "End a throw"),
            leave,
        ),
        Mode::Resting => (
            Binding::new(&[ENTER], OnDie(Edit), "type", "Go back into the field"),
            Binding::typing(&starts_of_throws, OnDie(Edit), "Type into the field"),
        ),
    };
    [first]
        .into_iter()
        .chain(with_a_die())
        .chain([last])
        .collect()
}

fn other_dice() -> [Binding<Action>; 3] {
    [
        Binding::letter(
            'n',
            Action::NextDie,
            "new die",
            "Start the next die, with its sides and a name",
        ),
        Binding::letter(
            'e',
            Action::AskRoll,
            "another roll",
            "Throw another roll: 2d6, d%, a Fate die, a coin or any other",
        ),
        Binding::letter('o', Action::SavedDice, "saved dice", "Open the saved dice"),
    ]
}

fn with_a_die() -> Vec<Binding<Action>> {
    use Command::*;

    let letter =
        |letter, command, label, help| Binding::letter(letter, Action::OnDie(command), label, help);
    let faces = [
        (UP, Point(Direction::Lower)),
        (DOWN, Point(Direction::Higher)),
    ];
    let mut keys = vec![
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
            'k',
            Quick,
            "quick",
            "Switch quick entry, which needs no Enter, on or off",
        ),
        letter(
            'p',
            History,
            "history",
            "Look through this die's past throws, and mend them",
        ),
    ];
    keys.extend(other_dice());
    keys.extend([
        letter('r', Rename, "name", "Name or rename this die"),
        letter(
            'l',
            Import,
            "import",
            "Import a file of throws into this die",
        ),
        letter(
            'x',
            Export,
            "export",
            "Export this die as CSV, or as a picture",
        ),
        letter(
            'v',
            View,
            "view",
            "Show the verdict in full, then the plots, then all again",
        ),
        Binding::pair(faces, "face", "Point at a face, for its count and range").map(Action::OnDie),
    ]);
    keys
}
