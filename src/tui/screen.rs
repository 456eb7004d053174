//! What a screen is: a key table, an update and a drawing.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::keys::{Binding, Key};
use super::screens::saved::Prompt;
use super::widgets::field::{Field, Note};
use crate::launch::ScreenId;
use crate::rolling::seed::Seed;
use crate::rolling::sides::Sides;
use crate::saved::hand::Hand;

/// What all screens share.
#[derive(Debug)]
pub struct Lab {
    pub hand: Hand,
    /// Where each screen's first run starts.
    pub seed: Seed,
    /// What a screen wants of the app, which acts on it after the update.
    pub request: Option<Request>,
}

impl Lab {
    pub fn sides(&self) -> Sides {
        self.hand.sides()
    }
}

#[derive(Debug)]
pub enum Request {
    Show(ScreenId),
    OpenShelf(Option<Prompt>),
    CloseShelf(Option<Note>),
}

/// The part of a screen that is typed by its own actions.
pub trait Actions {
    type Action: Copy;

    /// In the order of the footer, which drops the last ones where it is narrow.
    fn keys() -> Vec<Binding<Self::Action>>;

    /// Whether the action makes sense in the present state.
    fn allows(&self, action: Self::Action, lab: &Lab) -> bool;

    fn update(&mut self, action: Self::Action, lab: &mut Lab);
}

/// [`Actions`] with the type erased, so that the app can hold any screen.
pub trait Dispatch {
    /// The key table, each key with whether it works now.
    fn bindings(&self, lab: &Lab) -> Vec<Binding<bool>>;

    /// Does what the key is bound to, and returns that binding.
    fn press(&mut self, key: Key, lab: &mut Lab) -> Option<Binding<()>>;
}

impl<T: Actions> Dispatch for T {
    fn bindings(&self, lab: &Lab) -> Vec<Binding<bool>> {
        T::keys()
            .into_iter()
            .map(|binding| binding.map(|action| self.allows(action, lab)))
            .collect()
    }

    fn press(&mut self, key: Key, lab: &mut Lab) -> Option<Binding<()>> {
        let (action, binding) = T::keys().into_iter().find_map(|binding| {
            let &(_, action) = binding
                .keys
                .iter()
                .find(|&&(bound, action)| bound.matches(key) && self.allows(action, lab))?;
            Some((action, binding))
        })?;
        self.update(action, lab);
        Some(binding.map(drop))
    }
}

pub trait Screen: Dispatch {
    fn title(&self) -> &'static str;

    /// A few plain lines for the help.
    fn about(&self) -> &'static str;

    fn draw(&self, frame: &mut Frame, area: Rect, lab: &Lab);

    /// The field being edited, if one is.
    fn field(&self) -> Option<&Field>;

    fn field_mut(&mut self) -> Option<&mut Field>;

    /// The field's text has changed.
    fn edited(&mut self, _lab: &mut Lab) {}

    /// Takes a paste as a whole. If not, it goes into the field.
    fn takes_paste(&mut self, _text: &str, _lab: &mut Lab) -> bool {
        false
    }

    /// The screen comes into view, perhaps with another die than before.
    fn enter(&mut self, _lab: &mut Lab) {}

    fn leave(&mut self, _lab: &mut Lab) {}

    /// Whether it needs ticks.
    fn is_busy(&self) -> bool {
        false
    }

    fn tick(&mut self, _elapsed: Duration) {}

    /// The seed of the rolls in view.
    fn seed(&self) -> Option<Seed> {
        None
    }
}
