//! Asks before throws are destroyed.

use std::fmt::Display;

use ratatui::Frame;
use ratatui::layout::Rect;

use crate::tui::keys::{Binding, back, key};
use crate::tui::widgets::{Prose, panel};
use crate::tui::{Actions, Effect, Lab, Layer, theme};

struct Confirm {
    title: String,
    question: String,
    /// Its edit names the throws as they were when the question was asked.
    if_yes: Option<Effect>,
}

pub fn ask(title: impl Display, question: impl Display, if_yes: Effect) -> Effect {
    Effect::open(Confirm {
        title: title.to_string(),
        question: question.to_string(),
        if_yes: Some(if_yes),
    })
}

#[derive(Clone, Copy)]
enum Action {
    Yes,
    No,
}

impl Actions for Confirm {
    type Mode = ();
    type Action = Action;
    const MODES: &[()] = &[()];

    fn mode(&self, _: &Lab) {}

    fn keys((): ()) -> Vec<Binding<Action>> {
        vec![
            key('y', Action::Yes, "delete it", "Yes, delete it"),
            key('n', Action::No, "keep it", "No, keep it"),
            back(Action::No),
        ]
    }

    fn update(&mut self, action: Action, _: &mut Lab) -> Effect {
        match (action, self.if_yes.take()) {
            (Action::Yes, Some(effect)) => Effect::Close.then(effect),
            _ => Effect::Close,
        }
    }
}

impl Layer for Confirm {
    fn draw(&self, frame: &mut Frame, area: Rect, _: &Lab) {
        let text = Prose::of(&self.question, theme::ERROR)
            .with("Press y to delete it, or n to keep it.", theme::PLAIN);
        panel::modal_prose(frame, area, &self.title, &text);
    }
}
