//! Asks before throws are destroyed.

use ratatui::Frame;
use ratatui::layout::Rect;

use super::dialog::{Action, Dialog, Outcome, draw_box};
use crate::saved::change::Change;
use crate::saved::dice::Handle;
use crate::saved::edit::Edit;
use crate::text::counted;
use crate::tui::lab::Lab;
use crate::tui::theme;
use crate::tui::widgets::field::Note;
use crate::tui::widgets::prose::Prose;
use crate::wording::saved::{UNDO_EARLIER, deleted, title, undone};

/// It holds the edit that it asks about, which names the throws as they were then.
#[derive(Debug)]
pub struct Confirm {
    title: String,
    question: String,
    edit: Edit,
    done: String,
    /// The die whose earlier throws a yes opens to undo.
    opens_to_undo: Option<Handle>,
}

impl Confirm {
    pub fn deletion(die: Handle, lab: &Lab) -> Self {
        let die = &lab.dice[die];
        let throws = counted(die.tally().n(), "throw");
        Self {
            title: title(die),
            question: format!("Delete this die and its {throws} for good?"),
            edit: Edit::of(die.target(), Change::Delete(die.tally().clone())),
            done: deleted(&title(die), die.tally().n()),
            opens_to_undo: None,
        }
    }

    /// The question that an undo of this die needs first, if it needs one.
    pub fn before_undo(die: Handle, lab: &Lab) -> Option<Self> {
        let undo = lab.dice.undo_of(die)?;
        (undo.is_of_earlier_throw && !lab.open_to_undo.contains(&die)).then(|| Self {
            title: title(&lab.dice[die]),
            question: UNDO_EARLIER.to_owned(),
            done: undone(Some(&undo.takes), lab.dice[die].roll()),
            edit: undo.edit,
            opens_to_undo: Some(die),
        })
    }
}

impl Dialog for Confirm {
    fn allows(&self, action: Action, _: &Lab) -> bool {
        matches!(action, Action::Yes | Action::No | Action::Back)
    }

    fn update(&mut self, action: Action, lab: &mut Lab) -> Outcome {
        if action == Action::Yes {
            lab.open_to_undo.extend(self.opens_to_undo);
            lab.note = Some(match lab.dice.edit(self.edit.clone()) {
                Ok(_) => Note::Done(self.done.clone()),
                Err(refusal) => Note::refused(refusal),
            });
        }
        Outcome::Close
    }

    fn draw(&self, frame: &mut Frame, area: Rect, _: &Lab) {
        let inner = draw_box(frame, area, &self.title, 2);
        Prose::default()
            .with(&self.question, theme::ERROR)
            .with("Press y to delete it, or n to keep it.", theme::PLAIN)
            .draw(frame, inner);
    }
}
