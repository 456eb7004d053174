//! A line of typed text, with the message beside it.

use std::fmt::Display;

use crossterm::event::{Event, KeyEvent};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};
use ratatui::text::Line;
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};
use unicode_width::UnicodeWidthChar;

use super::prose::Prose;
use crate::text::{LONGEST_LINE, capitalized, printable, short_enough};
use crate::tui::keys::Key;
use crate::tui::theme;

/// What a field is for, which decides the keys that it takes as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldKind {
    /// An expression: `?` opens the help.
    Formal,
    /// Also, while it is empty, `v` changes the view.
    Number,
    /// Also, a space after a number ends the throw.
    Throw,
    /// A name: every character is text.
    Free,
    /// The same, and Tab completes it.
    File,
}

/// A word to the user about what just happened.
#[derive(Clone, Debug)]
pub enum Note {
    Done(String),
    Refused(String),
}

impl Note {
    pub fn refused(reason: impl Display) -> Self {
        Self::Refused(capitalized(&reason.to_string()))
    }

    pub fn prose(&self) -> Prose {
        match self {
            Self::Done(text) => Prose::of(text, theme::STRONG),
            Self::Refused(text) => Prose::of(text, theme::ERROR),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Field {
    pub kind: FieldKind,
    pub note: Option<Note>,
    input: Input,
    /// Whether the text is only an offer, which typing replaces and any other edit takes up.
    is_offer: bool,
}

impl Field {
    pub fn new(kind: FieldKind) -> Self {
        Self {
            kind,
            note: None,
            input: Input::default(),
            is_offer: false,
        }
    }

    pub fn holding(kind: FieldKind, text: &str) -> Self {
        let mut field = Self::new(kind);
        field.insert(text);
        field
    }

    pub fn offering(kind: FieldKind, text: &str) -> Self {
        Self {
            is_offer: true,
            ..Self::holding(kind, text)
        }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn is_blank(&self) -> bool {
        self.text().trim().is_empty()
    }

    pub fn clear(&mut self) {
        *self = Self::new(self.kind);
    }

    /// The text stays, selected: typing replaces it, and an arrow lets one mend it.
    pub fn refuse(&mut self, reason: impl Display) {
        self.note = Some(Note::refused(reason));
        self.is_offer = true;
    }

    /// Whether the key is text here, and so triggers nothing.
    pub fn takes(&self, key: Key) -> bool {
        match (key, self.kind) {
            (Key::Char('?'), FieldKind::Formal | FieldKind::Number | FieldKind::Throw) => false,
            (Key::Char('v'), FieldKind::Number | FieldKind::Throw) => !self.text().is_empty(),
            (Key::Char(' '), FieldKind::Throw) => self.text().contains(char::is_alphabetic),
            (key, _) => matches!(key, Key::Char(_) | Key::Digit),
        }
    }

    /// Types or edits, and says whether the text changed.
    pub fn edit(&mut self, key: KeyEvent) -> bool {
        let request = match Key::from(key) {
            Key::Char(character) => Some(InputRequest::InsertChar(character)),
            _ => to_input_request(&Event::Key(key)),
        };
        match request {
            Some(InputRequest::InsertChar(character)) => {
                self.insert(character.encode_utf8(&mut [0; 4]));
                true
            }
            // Yanking could pass the limit on length.
            Some(InputRequest::Yank) | None => false,
            Some(request) => {
                self.is_offer = false;
                self.input
                    .handle(request)
                    .is_some_and(|changed| changed.value)
            }
        }
    }

    /// Keeps one character more than the limit, so that a line too long is refused, not cut.
    pub fn insert(&mut self, text: &str) {
        if std::mem::take(&mut self.is_offer) {
            self.input.reset();
        }
        let room = (LONGEST_LINE + 1).saturating_sub(self.text().chars().count());
        let line: String = text
            .trim_end_matches(['\r', '\n'])
            .chars()
            .take(room)
            .collect();
        let line = printable(&line.replace(['\t', '\r', '\n'], " "));
        for character in line.chars().take(room) {
            self.input.handle(InputRequest::InsertChar(character));
        }
    }

    /// Clears the field and returns its value, or [refuses](Self::refuse) it.
    pub fn submit<T, E: Display>(&mut self, parse: impl FnOnce(&str) -> Result<T, E>) -> Option<T> {
        let text = short_enough(self.text()).map_err(|reason| reason.to_string());
        let value = text.and_then(|text| parse(text).map_err(|reason| reason.to_string()));
        match &value {
            Ok(_) => self.clear(),
            Err(reason) => self.refuse(reason),
        }
        value.ok()
    }

    /// The note, or else `hint`.
    pub fn message(&self, hint: &str) -> Prose {
        self.note
            .as_ref()
            .map_or_else(|| Prose::of(hint, theme::QUIET), Note::prose)
    }

    /// Draws the question and the text, of which the rows around the cursor show.
    pub fn draw(&self, frame: &mut Frame, area: Rect, question: &str, focused: bool) {
        let label = label(question, focused);
        let [left, text] = Layout::horizontal([Length(label.width() as u16), Fill(1)]).areas(area);
        frame.render_widget(label, left);
        let cursor = self.places(text.width).nth(self.input.cursor());
        let cursor = cursor.filter(|_| focused);
        let hidden = cursor.map_or(0, |cursor| (cursor.y + 1).saturating_sub(text.height));
        let on_screen = |place: Position| {
            let place = Position::new(text.x + place.x, text.y + place.y.checked_sub(hidden)?);
            text.contains(place).then_some(place)
        };
        let style = if self.is_offer {
            theme::SELECTED
        } else {
            theme::STRONG
        };
        for (character, place) in self.text().chars().zip(self.places(text.width)) {
            if let Some(Position { x, y }) = on_screen(place) {
                frame
                    .buffer_mut()
                    .set_string(x, y, character.to_string(), style);
            }
        }
        if let Some(cursor) = cursor.and_then(on_screen) {
            frame.set_cursor_position(cursor);
        }
    }

    /// The same, with its note or else `hint` below it.
    pub fn draw_with_message(&self, frame: &mut Frame, area: Rect, question: &str, hint: &str) {
        let rows = self
            .height(question, area.width)
            .min(area.height / 2)
            .max(1);
        let [text, below] = Layout::vertical([Length(rows), Fill(1)]).areas(area);
        self.draw(frame, text, question, true);
        self.message(hint).draw(frame, below);
    }

    /// The rows that it takes in this width.
    pub fn height(&self, question: &str, width: u16) -> u16 {
        let room = width.saturating_sub(label(question, true).width() as u16);
        self.places(room).last().map_or(1, |end| end.y + 1)
    }

    /// Where each character stands when the text is broken into rows of `room` columns, and then
    /// the cell after the last.
    fn places(&self, room: u16) -> impl Iterator<Item = Position> {
        self.text()
            .chars()
            .chain([' '])
            .scan(Position::ORIGIN, move |next, character| {
                let width = character.width().unwrap_or(0) as u16;
                let place = if next.x + width > room.max(2) {
                    Position::new(0, next.y + 1)
                } else {
                    *next
                };
                *next = Position::new(place.x + width, place.y);
                Some(place)
            })
    }
}

fn label(question: &str, focused: bool) -> Line<'static> {
    if focused {
        Line::styled(format!("{question} › "), theme::STRONG)
    } else {
        Line::raw(format!("{question}   "))
    }
}
