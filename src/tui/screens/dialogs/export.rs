//! Exports a die's throws, those that are not saved yet included.

use std::io;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::dialog::{Action, Dialog, Outcome, draw_box};
use crate::files::export;
use crate::saved::dice::Handle;
use crate::saved::name::DieName;
use crate::saved::open_die::OpenDie;
use crate::tui::files::{self, Format};
use crate::tui::lab::Lab;
use crate::tui::widgets::field::{Field, FieldKind, Note};
use crate::wording::saved::title;

#[derive(Debug)]
pub struct Export {
    die: Handle,
    field: Field,
}

impl Export {
    pub fn new(die: Handle, lab: &Lab) -> Self {
        let offer = files::csv_name(name(&lab.dice[die]));
        Self {
            die,
            field: Field::holding(FieldKind::Free, &offer),
        }
    }
}

fn name(die: &OpenDie) -> &str {
    die.name().map_or("", DieName::as_str)
}

fn write(die: &OpenDie, path: &str) -> Result<String, String> {
    if die.is_being_read() {
        return Err("nothing was exported: the die's saved throws have not been read yet".into());
    }
    files::export(path, |file, format| match format {
        Format::Csv => export::die(file, name(die), die.throws()),
        Format::Svg => Err(io::Error::other("a die's throws are exported as .csv")),
    })
}

impl Dialog for Export {
    fn update(&mut self, action: Action, lab: &mut Lab) -> Outcome {
        if action == Action::Back {
            return Outcome::Close;
        }
        match write(&lab.dice[self.die], self.field.text()) {
            Ok(done) => {
                lab.note = Some(Note::Done(done));
                Outcome::Close
            }
            Err(reason) => {
                self.field.note = Some(Note::refused(reason));
                Outcome::StayOpen
            }
        }
    }

    fn draw(&self, frame: &mut Frame, area: Rect, lab: &Lab) {
        let inner = draw_box(frame, area, &title(&lab.dice[self.die]), 4);
        let (question, hint) = (files::EXPORT_QUESTION, files::FOLDER_HINT);
        (self.field).draw_with_message(frame, inner, question, true, hint);
    }

    fn field(&self) -> Option<&Field> {
        Some(&self.field)
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        Some(&mut self.field)
    }
}
