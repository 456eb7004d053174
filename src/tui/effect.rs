//! What an update asks of the app.

use std::any::Any;
use std::fmt::Display;

use super::screen::Layer;
use crate::launch::ScreenId;
use crate::saved::Edit;
use crate::tui::widgets::Note;

#[must_use]
pub enum Effect {
    None,
    Show(ScreenId),
    /// Lays a modal over whatever has the keys.
    Open(Box<dyn Layer>),
    /// Takes the topmost modal away.
    Close,
    /// Until the next key.
    Say(Note),
    /// Makes the edit, and says these words or why it was refused.
    Edit(Edit, String),
    /// An action of the screen or modal that has the keys by then.
    Tell(Box<dyn Any>),
    Both(Box<[Effect; 2]>),
}

impl Effect {
    pub fn open(modal: impl Layer + 'static) -> Self {
        Self::Open(Box::new(modal))
    }

    pub fn tell(action: impl Any) -> Self {
        Self::Tell(Box::new(action))
    }

    pub fn done(words: impl Into<String>) -> Self {
        Self::Say(Note::Done(words.into()))
    }

    pub fn refused(reason: impl Display) -> Self {
        Self::Say(Note::refused(reason))
    }

    pub fn then(self, next: Self) -> Self {
        Self::Both(Box::new([self, next]))
    }
}
