//! What a screen is: a key table, an update and a drawing.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::keys::{Availability, Binding, Key, Role};
use super::lab::Lab;
use super::widgets::field::Field;
use crate::launch::ScreenId;
use crate::rolling::seed::Seed;

/// What an update asks of the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Stay,
    Show(ScreenId),
}

/// Where a paste goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pasted {
    /// The screen has dealt with it.
    Taken,
    IntoField,
}

/// A page of the help that a screen adds, such as the notation.
#[derive(Clone, Copy, Debug)]
pub struct Reference {
    pub title: &'static str,
    /// What to write, and what it means.
    pub rows: &'static [(&'static str, &'static str)],
}

/// The part of a screen that is typed by its own actions.
pub trait Actions {
    type Action: Copy;

    /// In the order of the footer, which drops the last ones where it is narrow.
    fn keys() -> Vec<Binding<Self::Action>>;

    /// Whether the action makes sense in the present state.
    fn allows(&self, action: Self::Action, lab: &Lab) -> bool;

    fn update(&mut self, action: Self::Action, lab: &mut Lab) -> Request;
}

/// What came of a key that was bound.
#[derive(Clone, Copy, Debug)]
pub struct Pressed {
    pub request: Request,
    pub role: Role,
}

/// [`Actions`] with the type erased, so that the app can hold any screen.
pub trait Dispatch {
    /// The key table, each key with whether it works now.
    fn bindings(&self, lab: &Lab) -> Vec<Binding<Availability>>;

    /// Does what the key is bound to, if anything.
    fn press(&mut self, key: Key, lab: &mut Lab) -> Option<Pressed>;
}

impl<T: Actions> Dispatch for T {
    fn bindings(&self, lab: &Lab) -> Vec<Binding<Availability>> {
        let availability = |action| {
            if self.allows(action, lab) {
                Availability::Now
            } else {
                Availability::NotNow
            }
        };
        T::keys()
            .into_iter()
            .map(|binding| binding.map(availability))
            .collect()
    }

    fn press(&mut self, key: Key, lab: &mut Lab) -> Option<Pressed> {
        for binding in T::keys() {
            for (bound, action) in binding.keys {
                if bound.matches(key) && self.allows(action, lab) {
                    return Some(Pressed {
                        request: self.update(action, lab),
                        role: binding.role,
                    });
                }
            }
        }
        None
    }
}

pub trait Screen: Dispatch {
    fn title(&self) -> &'static str;

    /// A few plain lines for the help.
    fn about(&self) -> &'static str;

    fn reference(&self) -> Option<Reference> {
        None
    }

    fn draw(&self, frame: &mut Frame, area: Rect, lab: &Lab);

    /// The field being edited, if one is.
    fn field(&self) -> Option<&Field>;

    fn field_mut(&mut self) -> Option<&mut Field>;

    /// The field's text has changed.
    fn edited(&mut self, _lab: &mut Lab) {}

    fn paste(&mut self, _text: &str, _lab: &mut Lab) -> Pasted {
        Pasted::IntoField
    }

    /// The screen comes into view.
    fn shown(&mut self, _lab: &mut Lab) {}

    /// The screen goes out of view.
    fn hidden(&mut self, _lab: &mut Lab) {}

    /// Whether it needs a tick every frame.
    fn is_busy(&self) -> bool {
        false
    }

    /// Every screen gets each tick, in view or not, busy or not.
    fn tick(&mut self, _elapsed: Duration, _lab: &mut Lab) {}

    /// The seed of the rolls in view.
    fn seed(&self) -> Option<Seed> {
        None
    }
}
