//! The saved dice: list, resume, rename, delete, import and export.

mod import;
mod view;

use std::fmt::Display;

use ratatui::Frame;
use ratatui::layout::Rect;

use self::import::{Choice, Import, Outcome};
use crate::files::export;
use crate::launch::ScreenId;
use crate::saved::name::DieName;
use crate::stats::tally::Tally;
use crate::thrown::roll::ThrownRoll;
use crate::tui::files;
use crate::tui::keys::{Binding, DOWN, ENTER, ESC, Key, Move, UP};
use crate::tui::lab::{Lab, Prompt};
use crate::tui::screen::{Actions, Request, Screen};
use crate::tui::widgets::field::{Field, FieldKind, Note};
use crate::wording::throws::deleted;

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Select(Move),
    Resume,
    Ask(Prompt),
    AskToDelete,
    Delete,
    Confirm,
    Cancel,
    Close,
}

/// A saved die, or the new one in hand, which has yet to be.
#[derive(Debug)]
struct Entry {
    name: Option<DieName>,
    saved: bool,
    roll: ThrownRoll,
    tally: Tally,
}

#[derive(Debug)]
enum Dialog {
    Question(Prompt, Field),
    Delete,
    Import(Choice),
}

#[derive(Debug)]
pub struct SavedScreen {
    /// If it was opened for one prompt on the die in hand, it closes after that.
    prompt: Option<Prompt>,
    entries: Vec<Entry>,
    selected: usize,
    dialog: Option<Dialog>,
    note: Option<Note>,
}

impl SavedScreen {
    pub fn new() -> Self {
        Self {
            prompt: None,
            entries: Vec::new(),
            selected: 0,
            dialog: None,
            note: None,
        }
    }

    /// Lists the dice anew, and selects the one in hand.
    fn reload(&mut self, lab: &mut Lab) {
        let saved = lab.hand.list().unwrap_or_else(|refusal| {
            self.note = Some(Note::refused(refusal));
            Vec::new()
        });
        let in_hand = saved
            .iter()
            .position(|die| lab.hand.die().is_some_and(|held| held.id == die.id));
        self.selected = in_hand.unwrap_or(0);
        self.entries = saved
            .into_iter()
            .map(|die| Entry {
                name: Some(die.name),
                saved: true,
                roll: die.roll,
                tally: die.tally,
            })
            .collect();
        if in_hand.is_none() && lab.sides().is_standard() {
            let new = Entry {
                name: lab.hand.name().cloned(),
                saved: false,
                roll: lab.hand.roll(),
                tally: lab.sides().empty_tally(),
            };
            // Someone who browses is after a saved die, so the new one goes last.
            self.selected = if self.prompt.is_none() {
                0
            } else {
                self.entries.len()
            };
            self.entries.push(new);
        }
    }

    fn entry(&self) -> Option<&Entry> {
        self.entries.get(self.selected)
    }

    fn saved_name(&self) -> Option<DieName> {
        self.entry().filter(|entry| entry.saved)?.name.clone()
    }

    /// Ends a dialog that did its job.
    fn finish(&mut self, done: String, lab: &mut Lab) {
        (self.dialog, self.note) = (None, Some(Note::Done(done)));
        if self.prompt.is_none() {
            let selected = self.selected;
            self.reload(lab);
            self.selected = selected.min(self.entries.len().saturating_sub(1));
        } else {
            lab.answer = self.note.take();
        }
    }

    fn refuse(&mut self, reason: impl Display) {
        let note = Some(Note::refused(reason));
        match self.field_mut() {
            Some(field) => field.note = note,
            None => (self.dialog, self.note) = (None, note),
        }
    }

    fn confirm(&mut self, lab: &mut Lab) {
        let name = self.saved_name();
        match &mut self.dialog {
            Some(Dialog::Question(Prompt::Rename, field)) => {
                if let Some(new) = field.submit(str::parse::<DieName>) {
                    let done = format!("Named it \"{new}\".");
                    let renamed = lab.hand.rename(name.as_ref(), new);
                    self.conclude(renamed.map(|()| done), lab);
                }
            }
            Some(Dialog::Question(Prompt::Export, field)) => {
                let (path, Some(name)) = (field.text().to_owned(), name) else {
                    return;
                };
                let written = lab
                    .hand
                    .record(&name)
                    .map_err(|refusal| refusal.to_string());
                self.conclude(
                    written.and_then(|record| {
                        files::export(&path, |file, _| export::die(file, name.as_str(), &record))
                    }),
                    lab,
                );
            }
            Some(Dialog::Question(Prompt::Import, field)) => {
                let import = Import::new(field.text());
                self.import(import, lab);
            }
            Some(Dialog::Import(choice)) => match choice.chosen() {
                Some(import) => self.import(import, lab),
                None if self.prompt.is_some() => {
                    lab.answer = Some(Note::Done("Nothing was imported.".to_owned()))
                }
                None => self.dialog = None,
            },
            Some(Dialog::Delete) | None => {}
        }
    }

    fn conclude(&mut self, outcome: Result<String, impl Display>, lab: &mut Lab) {
        match outcome {
            Ok(done) => self.finish(done, lab),
            Err(reason) => self.refuse(reason),
        }
    }

    fn import(&mut self, import: Import, lab: &mut Lab) {
        let Some(roll) = self.entry().map(|entry| entry.roll.clone()) else {
            return;
        };
        match import.attempt(&roll, self.saved_name().as_ref(), &mut lab.hand) {
            Outcome::Imported(reading) => {
                lab.choose(lab.hand.sides());
                lab.answer = Some(Note::Done(reading));
            }
            Outcome::Undecided(choice) => self.dialog = Some(Dialog::Import(choice)),
            Outcome::Refused(reason) => self.refuse(format!("nothing was imported: {reason}")),
        }
    }
}

impl Actions for SavedScreen {
    type Action = Action;

    fn keys() -> Vec<Binding<Action>> {
        vec![
            Binding::new(
                &[ENTER],
                Action::Resume,
                "resume",
                "Go on with the selected die",
            ),
            Binding::new(
                &[ENTER],
                Action::Confirm,
                "confirm",
                "Take the typed text or the selected choice",
            ),
            Binding::new(
                &[Key::Char('r')],
                Action::Ask(Prompt::Rename),
                "rename",
                "Rename it",
            ),
            Binding::new(
                &[Key::Char('d')],
                Action::AskToDelete,
                "delete",
                "Delete it, after asking",
            ),
            Binding::new(
                &[Key::Char('l'), Key::Char('i')],
                Action::Ask(Prompt::Import),
                "import",
                "Import a file of throws into it",
            ),
            Binding::new(
                &[Key::Char('x')],
                Action::Ask(Prompt::Export),
                "export",
                "Export it as CSV",
            ),
            Binding::new(
                &[Key::Char('y')],
                Action::Delete,
                "delete it",
                "Confirm a deletion",
            ),
            Binding::new(
                &[ESC, Key::Char('n')],
                Action::Cancel,
                "cancel",
                "Leave a question",
            ),
            Binding::new(&[ESC], Action::Close, "back", "Go back to Throws"),
            Binding::pair(
                [
                    (UP, Action::Select(Move::By(-1))),
                    (DOWN, Action::Select(Move::By(1))),
                ],
                "select",
                "Select a die or a choice",
            ),
        ]
    }

    fn allows(&self, action: Action, _: &Lab) -> bool {
        match (action, &self.dialog) {
            (Action::Cancel, dialog) => dialog.is_some(),
            (Action::Delete, Some(Dialog::Delete)) | (Action::Close, None) => true,
            (Action::Confirm, Some(Dialog::Question(..) | Dialog::Import(_))) => true,
            (Action::Select(_), None | Some(Dialog::Import(_))) => true,
            (Action::AskToDelete | Action::Ask(Prompt::Export), None) => {
                self.saved_name().is_some()
            }
            (Action::Resume | Action::Ask(_), None) => self.entry().is_some(),
            _ => false,
        }
    }

    fn update(&mut self, action: Action, lab: &mut Lab) -> Request {
        self.note = None;
        match (action, self.saved_name()) {
            (Action::Select(step), _) => match &mut self.dialog {
                Some(Dialog::Import(choice)) => {
                    choice.selected = step.apply(choice.selected, choice.answers.len())
                }
                _ => self.selected = step.apply(self.selected, self.entries.len()),
            },
            (Action::Resume, Some(name)) => match lab.hand.take_up(&name, None) {
                Ok(()) => {
                    lab.choose(lab.hand.sides());
                    return Request::Show(ScreenId::Throws);
                }
                Err(refusal) => self.refuse(refusal),
            },
            (Action::Ask(prompt), name) => {
                let offer = name
                    .filter(|_| prompt == Prompt::Export)
                    .map(|name| files::csv_name(name.as_str()));
                self.dialog = Some(Dialog::Question(
                    prompt,
                    Field::holding(FieldKind::Free, &offer.unwrap_or_default()),
                ));
            }
            (Action::AskToDelete, _) => self.dialog = Some(Dialog::Delete),
            (Action::Delete, Some(name)) => {
                let done = deleted(&name, self.entry().map_or(0, |entry| entry.tally.n()));
                self.conclude(lab.hand.delete(&name).map(|()| done), lab);
            }
            (Action::Confirm, _) => self.confirm(lab),
            (Action::Cancel, _) if self.prompt.is_none() => self.dialog = None,
            (Action::Cancel | Action::Close | Action::Resume | Action::Delete, _) => {
                return Request::Show(ScreenId::Throws);
            }
        }
        if lab.answer.is_some() {
            Request::Show(ScreenId::Throws)
        } else {
            Request::Stay
        }
    }
}

impl Screen for SavedScreen {
    fn title(&self) -> &'static str {
        "Saved"
    }

    fn about(&self) -> &'static str {
        "Every die that you have thrown is saved under a name. An import takes a list, a log or a tally of throws from a text or CSV file, all or nothing, and asks where the file could mean two things."
    }

    fn draw(&self, frame: &mut Frame, area: Rect, lab: &Lab) {
        view::draw(frame, area, self, lab.hand.trouble());
    }

    fn field(&self) -> Option<&Field> {
        if let Some(Dialog::Question(_, field)) = &self.dialog {
            Some(field)
        } else {
            None
        }
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        if let Some(Dialog::Question(_, field)) = &mut self.dialog {
            Some(field)
        } else {
            None
        }
    }

    fn shown(&mut self, lab: &mut Lab) {
        *self = Self {
            prompt: lab.prompt.take(),
            ..Self::new()
        };
        self.reload(lab);
        if let Some(prompt) = self.prompt {
            self.update(Action::Ask(prompt), lab);
        }
    }
}
