//! Names or renames a die.

use ratatui::Frame;
use ratatui::layout::Rect;

use super::dialog::{Action, Dialog, Outcome, draw_box};
use crate::saved::change::Change;
use crate::saved::dice::Handle;
use crate::saved::die::DieId;
use crate::saved::name::DieName;
use crate::saved::store::StoreError;
use crate::tui::lab::Lab;
use crate::tui::widgets::field::{Field, FieldKind};
use crate::wording::saved::title;

#[derive(Debug)]
pub struct Rename {
    die: Handle,
    field: Field,
}

impl Rename {
    pub fn new(die: Handle, lab: &mut Lab) -> Self {
        lab.dice.refresh_list();
        Self {
            die,
            field: Field::new(FieldKind::Free),
        }
    }
}

/// A name that no die in the list has, `owner` aside. The store has the last word.
pub fn free_name(text: &str, owner: Option<DieId>, lab: &Lab) -> Result<DieName, String> {
    let name = text.parse::<DieName>().map_err(|bad| bad.to_string())?;
    if lab.dice.is_taken(&name, owner) {
        return Err(StoreError::NameTaken(name).to_string());
    }
    Ok(name)
}

impl Dialog for Rename {
    fn update(&mut self, action: Action, lab: &mut Lab) -> Outcome {
        if action == Action::Back {
            return Outcome::Close;
        }
        let owner = Some(lab.dice[self.die].id());
        let Some(name) = self.field.submit(|text| free_name(text, owner, lab)) else {
            return Outcome::StayOpen;
        };
        let done = format!("Named it \"{name}\".");
        lab.change(self.die, Change::Rename(name), done);
        Outcome::Close
    }

    fn draw(&self, frame: &mut Frame, area: Rect, lab: &Lab) {
        let inner = draw_box(frame, area, &title(&lab.dice[self.die]), 3);
        let hint = "Any text of up to 64 characters.";
        (self.field).draw_with_message(frame, inner, "New name", true, hint);
    }

    fn field(&self) -> Option<&Field> {
        Some(&self.field)
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        Some(&mut self.field)
    }
}
