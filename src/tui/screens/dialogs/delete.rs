//! Asks before a die is deleted.

use ratatui::Frame;
use ratatui::layout::Rect;

use super::dialog::{Action, Dialog, Outcome, draw_box};
use crate::saved::die::DieSummary;
use crate::text::counted;
use crate::tui::lab::Lab;
use crate::tui::theme;
use crate::tui::widgets::prose::Prose;

#[derive(Debug)]
pub struct Delete(pub DieSummary);

impl Dialog for Delete {
    fn allows(&self, action: Action, _: &Lab) -> bool {
        matches!(action, Action::Yes | Action::No | Action::Back)
    }

    fn update(&mut self, action: Action, lab: &mut Lab) -> Outcome {
        if action == Action::Yes {
            lab.dice.delete(self.0.clone());
        }
        Outcome::Close
    }

    fn draw(&self, frame: &mut Frame, area: Rect, _: &Lab) {
        let inner = draw_box(frame, area, &self.0.name.to_string(), 2);
        let throws = counted(self.0.tally.n(), "throw");
        let question = format!("Delete this die and its {throws} for good?");
        Prose::default()
            .with(question, theme::ERROR)
            .with("Press y to delete it, or n to keep it.", theme::PLAIN)
            .draw(frame, inner);
    }
}
