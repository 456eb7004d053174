//! A die's batches and their throws, to look through and to mend.

mod grid;
mod state;
mod view;

use ratatui::Frame;
use ratatui::layout::Rect;

use self::state::Focus;
pub use self::state::History;
use super::dialog::{Action, Dialog, Outcome};
use crate::tui::lab::Lab;
use crate::tui::widgets::field::{Field, FieldKind};

impl Dialog for History {
    fn allows(&self, action: Action, lab: &Lab) -> bool {
        if self.batch(&lab.dice[self.die]).is_none() {
            return action == Action::Back;
        }
        matches!(
            (&self.focus, action),
            (_, Action::Back)
                | (Focus::Batches, Action::OpenBatch)
                | (Focus::Throws, Action::ChangeThrow | Action::Sideways(_))
                | (
                    Focus::Batches | Focus::Throws,
                    Action::Delete | Action::Select(_)
                )
                | (Focus::Deleting(_), Action::Yes | Action::No)
                | (Focus::Changing(..), Action::Confirm)
        )
    }

    fn update(&mut self, action: Action, lab: &mut Lab) -> Outcome {
        let die = &lab.dice[self.die];
        let Some(batch) = self.batch(die) else {
            return Outcome::Close;
        };
        let held = self.held_throw(batch);
        match (&self.focus, action) {
            (Focus::Batches, Action::Back) => return Outcome::Close,
            (Focus::Batches, Action::Select(step)) => self.select_batch(step, die),
            (Focus::Batches, Action::Delete) => self.focus = Focus::Deleting(batch.clone().into()),
            (Focus::Throws, Action::Select(step)) => self.move_by_rows(step, batch),
            (Focus::Throws, Action::Sideways(step)) => self.move_by_throws(step, batch),
            (Focus::Throws, Action::ChangeThrow) => {
                self.focus = Focus::Changing(held, Field::new(FieldKind::Formal));
            }
            (Focus::Throws, Action::Delete) => self.delete_throw(held, lab),
            (Focus::Changing(..), Action::Confirm) => self.change_throw(lab),
            (Focus::Deleting(_), Action::Yes) => self.delete_batch(lab),
            (Focus::Batches | Focus::Changing(..), _) => {
                self.selected = Some(batch.id);
                self.focus = Focus::Throws;
            }
            (Focus::Throws | Focus::Deleting(_), _) => self.focus = Focus::Batches,
        }
        Outcome::StayOpen
    }

    fn draw(&self, frame: &mut Frame, area: Rect, lab: &Lab) {
        view::draw(frame, area, self, lab);
    }

    fn field(&self) -> Option<&Field> {
        match &self.focus {
            Focus::Changing(_, field) => Some(field),
            _ => None,
        }
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        match &mut self.focus {
            Focus::Changing(_, field) => Some(field),
            _ => None,
        }
    }
}
