//! What a screen or a modal is: modes with their keys, an update and a drawing.

use std::any::Any;
use std::fmt::Debug;
use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::effect::Effect;
use super::keys::{Binding, Grouping, Key, listing};
use super::lab::Lab;
use crate::rolling::Seed;
use crate::tui::widgets::Field;

/// A part of the help that a screen adds, such as the notation.
#[derive(Clone, Copy, Debug)]
pub struct Reference {
    pub title: &'static str,
    /// What to write, and what it means.
    pub rows: &'static [(&'static str, &'static str)],
}

/// The part of a layer that is typed by its own modes and actions.
pub trait Actions {
    type Mode: Copy + Debug + PartialEq + 'static;
    type Action: Clone + 'static;
    const MODES: &[Self::Mode];

    fn mode(&self, lab: &Lab) -> Self::Mode;

    /// In the order of the footer, which drops the last ones where it is narrow.
    fn keys(mode: Self::Mode) -> Vec<Binding<Self::Action>>;

    /// Whether an action of the present mode has anything to act on.
    fn is_possible(&self, _action: &Self::Action, _lab: &Lab) -> bool {
        true
    }

    fn update(&mut self, action: Self::Action, lab: &mut Lab) -> Effect;
}

/// [`Actions`] with the types erased, so that the app can hold any layer.
pub trait Dispatch {
    fn working_keys(&self, lab: &Lab) -> Vec<Binding<()>>;

    fn keys_of_all_modes(&self) -> Vec<Binding<()>>;

    /// Does what the key is bound to, if anything.
    fn press(&mut self, key: Key, lab: &mut Lab) -> Option<(Effect, Grouping)>;

    /// See [`Effect::Tell`].
    fn tell(&mut self, action: Box<dyn Any>, lab: &mut Lab) -> Effect;

    /// Each mode by name, with whether it is the present one.
    #[cfg(test)]
    fn modes(&self, lab: &Lab) -> Vec<(String, bool)>;
}

impl<T: Actions> Dispatch for T {
    fn working_keys(&self, lab: &Lab) -> Vec<Binding<()>> {
        let works = |_, action: &T::Action| self.is_possible(action, lab);
        listing(T::keys(self.mode(lab)), works)
    }

    fn keys_of_all_modes(&self) -> Vec<Binding<()>> {
        let rows = T::MODES.iter().flat_map(|&mode| T::keys(mode));
        rows.map(|row| row.map(drop)).collect()
    }

    fn press(&mut self, key: Key, lab: &mut Lab) -> Option<(Effect, Grouping)> {
        for binding in T::keys(self.mode(lab)) {
            for (bound, action) in binding.keys {
                if bound.matches(key) && self.is_possible(&action, lab) {
                    return Some((self.update(action, lab), binding.grouping));
                }
            }
        }
        None
    }

    fn tell(&mut self, action: Box<dyn Any>, lab: &mut Lab) -> Effect {
        debug_assert!(action.is::<T::Action>(), "told another's action");
        action
            .downcast()
            .map_or(Effect::None, |action| self.update(*action, lab))
    }

    #[cfg(test)]
    fn modes(&self, lab: &Lab) -> Vec<(String, bool)> {
        let named = |&mode| {
            (
                format!("{} {mode:?}", std::any::type_name::<T>()),
                mode == self.mode(lab),
            )
        };
        T::MODES.iter().map(named).collect()
    }
}

/// A screen, or a modal over it. The topmost has the keys.
pub trait Layer: Dispatch {
    fn draw(&self, frame: &mut Frame, area: Rect, lab: &Lab);

    /// The field being edited, if one is.
    fn field(&self) -> Option<&Field> {
        None
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        None
    }

    /// The field's text has changed.
    fn edited(&mut self, _lab: &mut Lab) {}

    /// Without an effect, the text goes into the field.
    fn paste(&mut self, _text: &str, _lab: &mut Lab) -> Option<Effect> {
        None
    }

    /// Whether it needs a tick every frame.
    fn is_busy(&self) -> bool {
        false
    }

    /// Every screen gets each tick, in view or not, and so does the topmost modal.
    fn tick(&mut self, _elapsed: Duration, _lab: &mut Lab) -> Effect {
        Effect::None
    }
}

pub trait Screen: Layer + Any {
    fn title(&self) -> &'static str;

    /// A few plain lines for the help.
    fn about(&self) -> &'static str;

    fn reference(&self) -> Option<Reference> {
        None
    }

    /// The screen comes into view.
    fn shown(&mut self, _lab: &mut Lab) -> Effect {
        Effect::None
    }

    /// The screen goes out of view.
    fn hidden(&mut self, _lab: &mut Lab) {}

    /// After each event while it is in view: the lab may have changed under it.
    fn refresh(&mut self, _lab: &mut Lab) {}

    /// The seed of the rolls in view.
    fn seed(&self) -> Option<Seed> {
        None
    }
}
