//! A question with a field. Its answer becomes an effect, or is refused and stays to be mended.

use std::fmt::Display;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{HighlightSpacing, List, ListState};

use super::waiting;
use crate::odds::Solved;
use crate::text::{short_enough, shortened};
use crate::tui::keys::{Binding, ENTER, Move, TAB, UPRIGHT, back, key, steps};
use crate::tui::widgets::{Field, FieldKind, Note, panel};
use crate::tui::{Actions, Effect, Lab, Layer, files, theme};

/// The characters for the names of files that could be meant.
const LONGEST_LIST: usize = 240;

/// Answers with their meanings.
pub type Choices = &'static [(&'static str, &'static str)];
type Responder = Box<dyn Fn(&str, &mut Lab) -> Effect>;

/// Closes the prompt and has the effect, or leaves the answer in it to be mended.
pub fn settle(outcome: Result<Effect, impl Display>) -> Effect {
    match outcome {
        Ok(effect) => Effect::Close.then(effect),
        Err(reason) => Effect::tell(Action::Refuse(reason.to_string())),
    }
}

/// Settles a prompt whose answer is an expression, once its odds are known.
pub fn settle_with_odds(
    text: &str,
    lab: &mut Lab,
    then: impl FnOnce(Solved, &mut Lab) -> Result<Effect, String> + 'static,
) -> Effect {
    match text.parse() {
        Ok(expression) => waiting::for_odds(expression, lab, |solved, lab| {
            settle(solved.and_then(|solved| then(solved, lab)))
        }),
        Err(fault) => settle(Err(fault)),
    }
}

pub struct Prompt {
    title: String,
    question: String,
    hint: String,
    field: Field,
    /// A blank field gives the selected one.
    choices: Choices,
    selected: usize,
    answer: Responder,
}

#[derive(Clone)]
pub enum Action {
    Answer,
    Refuse(String),
    Complete,
    Select(Move),
    Close,
}

impl Prompt {
    pub fn new<E: Display>(
        title: impl Display,
        question: impl Display,
        answer: impl Fn(&str, &mut Lab) -> Result<Effect, E> + 'static,
    ) -> Self {
        Self::slow(title, question, move |text, lab| settle(answer(text, lab)))
    }

    /// For an answer that may have to wait before it can [`settle`] the prompt.
    pub fn slow(
        title: impl Display,
        question: impl Display,
        answer: impl Fn(&str, &mut Lab) -> Effect + 'static,
    ) -> Self {
        Self {
            title: title.to_string(),
            question: question.to_string(),
            hint: String::new(),
            field: Field::new(FieldKind::Formal),
            choices: &[],
            selected: 0,
            answer: Box::new(answer),
        }
    }

    pub fn with_field(self, field: Field) -> Self {
        Self { field, ..self }
    }

    /// What is `offered` is selected among them, or else stands in the field.
    pub fn with_choices(mut self, choices: Choices, offered: &str) -> Self {
        match choices.iter().position(|&(choice, _)| choice == offered) {
            Some(place) => self.selected = place,
            None => self.field = Field::offering(FieldKind::Formal, offered),
        }
        Self { choices, ..self }
    }

    pub fn open(self, hint: impl Into<String>) -> Effect {
        Effect::open(Self {
            hint: hint.into(),
            ..self
        })
    }

    fn answer(&mut self, lab: &mut Lab) -> Effect {
        let text = match self.choices.get(self.selected) {
            Some((choice, _)) if self.field.is_blank() => choice,
            _ => self.field.text(),
        };
        short_enough(text).map_or_else(
            |too_long| settle(Err(too_long)),
            |text| (self.answer)(text, lab),
        )
    }
}

impl Actions for Prompt {
    type Mode = ();
    type Action = Action;
    const MODES: &[()] = &[()];

    fn mode(&self, _: &Lab) {}

    fn keys((): ()) -> Vec<Binding<Action>> {
        vec![
            key(ENTER, Action::Answer, "confirm", "Take this answer"),
            key(TAB, Action::Complete, "complete", "Complete the name"),
            back(Action::Close),
            steps(UPRIGHT, Action::Select, "select", "Select an answer"),
        ]
    }

    fn is_possible(&self, action: &Action, _: &Lab) -> bool {
        match action {
            Action::Select(_) => !self.choices.is_empty(),
            Action::Complete => self.field.kind == FieldKind::File,
            _ => true,
        }
    }

    fn update(&mut self, action: Action, lab: &mut Lab) -> Effect {
        match action {
            Action::Answer => return self.answer(lab),
            Action::Refuse(reason) => self.field.refuse(reason),
            Action::Select(step) => {
                self.field.clear();
                self.selected = step.apply(self.selected, self.choices.len());
            }
            Action::Complete => {
                let (text, names) = files::completed(self.field.text());
                self.field = Field::holding(FieldKind::File, &text);
                self.field.note = match names.len() {
                    0 => Some(Note::refused("no file's name begins so")),
                    1 => None,
                    _ => Some(Note::Done(shortened(&names.join("  "), LONGEST_LIST))),
                };
            }
            Action::Close => return Effect::Close,
        }
        Effect::None
    }
}

impl Layer for Prompt {
    fn draw(&self, frame: &mut Frame, area: Rect, _: &Lab) {
        let message = self.field.message(&self.hint);
        let list_rows = self.choices.len() as u16 + u16::from(!self.choices.is_empty());
        let width = panel::modal_text_width(area);
        let rows =
            list_rows + self.field.height(&self.question, width) + message.height(width).max(2);
        let inner = panel::modal(frame, area, &self.title, rows);
        let [choices, question] = Layout::vertical([Length(list_rows), Fill(1)]).areas(inner);
        let row = |(answer, meaning): &(&str, &str)| format!("{answer:<5} {meaning}");
        let list = List::new(self.choices.iter().map(row))
            .highlight_symbol("› ")
            .highlight_spacing(HighlightSpacing::Always)
            .highlight_style(theme::KEY);
        let selected = self.field.is_blank().then_some(self.selected);
        let mut state = ListState::default().with_selected(selected);
        frame.render_stateful_widget(list, choices, &mut state);
        self.field
            .draw_with_message(frame, question, &self.question, &self.hint);
    }

    fn field(&self) -> Option<&Field> {
        Some(&self.field)
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        Some(&mut self.field)
    }
}
