//! Exports a die's throws or its picture, unsaved throws included, or the picture of several dice.

use std::io::{self, Write};

use ratatui::Frame;
use ratatui::layout::Rect;

use super::dialog::{Action, Dialog, Outcome, draw_box};
use crate::chart::thrown;
use crate::files::export;
use crate::saved::dice::Handle;
use crate::saved::name::DieName;
use crate::saved::open_die::OpenDie;
use crate::thrown::judgement::Member;
use crate::tui::files::{self, Format};
use crate::tui::lab::Lab;
use crate::tui::widgets::field::{Field, Note};
use crate::wording::saved::title;
use crate::wording::verdict::set;

#[derive(Debug)]
pub struct Export {
    content: Content,
    field: Field,
}

#[derive(Debug)]
enum Content {
    Die(Handle),
    Comparison(Vec<Member>),
}

impl Export {
    pub fn new(die: Handle, lab: &Lab) -> Self {
        let offer = files::csv_name(name(&lab.dice[die]));
        Self {
            content: Content::Die(die),
            field: Field::offering(&offer),
        }
    }

    pub fn of_comparison(dice: Vec<Member>) -> Self {
        Self {
            content: Content::Comparison(dice),
            field: Field::offering("dice.svg"),
        }
    }

    fn write(&self, lab: &Lab) -> Result<String, String> {
        match &self.content {
            Content::Die(die) => write_die(&lab.dice[*die], self.field.text()),
            Content::Comparison(dice) => write_comparison(dice, self.field.text()),
        }
    }
}

fn name(die: &OpenDie) -> &str {
    die.name().map_or("", DieName::as_str)
}

fn write_die(die: &OpenDie, path: &str) -> Result<String, String> {
    if die.is_being_read() {
        return Err("nothing was exported: the die's saved throws have not been read yet".into());
    }
    files::export(path, |mut file, format| match format {
        Format::Csv => export::die(file, name(die), die.throws()),
        Format::Svg => {
            let picture = thrown::picture(&title(die), die.throws());
            file.write_all(picture.to_svg().as_bytes())
        }
    })
}

fn write_comparison(dice: &[Member], path: &str) -> Result<String, String> {
    files::export(path, |mut file, format| match format {
        Format::Csv => Err(io::Error::other(
            "a comparison is a picture, so end the name in .svg; for a die's throws, unmark the others",
        )),
        Format::Svg => file.write_all(thrown::picture_of_several(dice).to_svg().as_bytes()),
    })
}

impl Dialog for Export {
    fn update(&mut self, action: Action, lab: &mut Lab) -> Outcome {
        if action == Action::Back {
            return Outcome::Close;
        }
        match self.write(lab) {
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
        let (title, endings) = match &self.content {
            Content::Die(die) => (title(&lab.dice[*die]), files::EXPORT_HINT),
            Content::Comparison(dice) => (set::title(dice), "End the name in .svg."),
        };
        let inner = draw_box(frame, area, &title, 4);
        let hint = format!("{endings} {}", files::FOLDER_HINT);
        (self.field).draw_with_message(frame, inner, files::EXPORT_QUESTION, true, &hint);
    }

    fn field(&self) -> Option<&Field> {
        Some(&self.field)
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        Some(&mut self.field)
    }
}
