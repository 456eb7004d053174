//! Picks a roll other than the six standard dice, or takes a typed one.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Text};

use super::dialog::{Action, Dialog, Outcome, draw_box};
use crate::thrown::roll::ThrownRoll;
use crate::tui::keys::Move;
use crate::tui::lab::Lab;
use crate::tui::theme;
use crate::tui::widgets::field::{Field, FieldKind};

const OFFERED: [(&str, &str); 5] = [
    ("2d6", "two dice, summed"),
    ("d%", "percentile dice, 1 to 100"),
    ("d00", "the tens die, 00 to 90"),
    ("dF", "a Fate die: -, 0 or +"),
    ("coin", "heads or tails"),
];

#[derive(Debug)]
pub struct AnotherRoll {
    selected: usize,
    field: Field,
}

impl AnotherRoll {
    pub fn new() -> Self {
        Self {
            selected: 0,
            field: Field::new(FieldKind::Formal),
        }
    }

    /// The roll, once one has been confirmed.
    pub fn answer(&mut self, action: Action) -> Option<ThrownRoll> {
        match action {
            Action::Select(step) => {
                self.field.clear();
                self.selected = step.apply(self.selected, OFFERED.len());
                None
            }
            Action::Confirm if self.field.is_blank() => OFFERED[self.selected].0.parse().ok(),
            Action::Confirm => self.field.submit(str::parse),
            _ => None,
        }
    }
}

impl Dialog for AnotherRoll {
    fn allows(&self, action: Action, _: &Lab) -> bool {
        matches!(
            action,
            Action::Confirm | Action::Back | Action::Select(Move::By(_))
        )
    }

    fn update(&mut self, action: Action, lab: &mut Lab) -> Outcome {
        match self.answer(action) {
            Some(roll) => {
                lab.choose_roll(&roll);
                Outcome::Close
            }
            None if action == Action::Back => Outcome::Close,
            None => Outcome::StayOpen,
        }
    }

    fn draw(&self, frame: &mut Frame, area: Rect, _: &Lab) {
        let rows = OFFERED.len() as u16;
        let inner = draw_box(frame, area, "Another roll", rows + 4);
        let [choices, _, question] =
            Layout::vertical([Length(rows), Length(1), Fill(1)]).areas(inner);
        let row = |(index, (notation, meaning))| {
            if index == self.selected && self.field.is_blank() {
                Line::styled(format!("› {notation:<5} {meaning}"), theme::KEY)
            } else {
                Line::raw(format!("  {notation:<5} {meaning}"))
            }
        };
        let rows: Text = OFFERED.into_iter().enumerate().map(row).collect();
        frame.render_widget(rows, choices);
        let hint = "Any roll with up to 100 totals, such as d3, 3d6 or 4dF.";
        (self.field).draw_with_message(frame, question, "Or type one", true, hint);
    }

    fn field(&self) -> Option<&Field> {
        Some(&self.field)
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        Some(&mut self.field)
    }
}
