//! A question with a field. Its answer becomes an effect, or is refused and stays to be mended.

use std::fmt::Display;
use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{HighlightSpacing, List, ListState};

use crate::notation::tree::Expression;
use crate::odds::{self, Solved};
use crate::text::number::short_enough;
use crate::text::shortened;
use crate::tui::effect::Effect;
use crate::tui::files;
use crate::tui::job::Job;
use crate::tui::keys::{Binding, DOWN, ENTER, ESC, Move, TAB, UP};
use crate::tui::lab::Lab;
use crate::tui::screen::{Actions, Layer};
use crate::tui::theme;
use crate::tui::widgets::field::{Field, FieldKind, Note};
use crate::tui::widgets::panel;
use crate::tui::widgets::prose::Prose;

/// The characters for the names of files that could be meant.
const LONGEST_LIST: usize = 240;

/// An effect, or why the answer is refused.
pub type Outcome = Result<Effect, String>;
type Answer = Box<dyn Fn(&str, &mut Lab) -> Result<Reply, String>>;
type Awaited = Box<dyn FnMut(&mut Lab) -> Option<Outcome>>;

pub enum Reply {
    Now(Effect),
    /// It is asked at each tick. Dropping it stops its work.
    Later(Awaited),
}

impl Reply {
    pub fn after<T: Send + 'static, E: Display + Send + 'static>(
        job: Job<Result<T, E>>,
        then: impl FnOnce(T, &mut Lab) -> Outcome + 'static,
    ) -> Self {
        let mut then = Some(then);
        Self::Later(Box::new(move |lab| match job.finished()? {
            Ok(value) => Some(then.take()?(value, lab)),
            Err(reason) => Some(Err(reason.to_string())),
        }))
    }

    /// Once the odds of the typed expression are known.
    pub fn with_odds(
        text: &str,
        lab: &mut Lab,
        then: impl FnOnce(Solved, &mut Lab) -> Outcome + 'static,
    ) -> Result<Self, String> {
        let expression = text
            .parse::<Expression>()
            .map_err(|fault| fault.to_string())?;
        match odds::solve_at_once(&expression) {
            Some(solved) => then(solved, lab).map(Self::Now),
            None => Ok(Self::after(Job::solving(expression), then)),
        }
    }
}

pub struct Prompt {
    title: String,
    question: String,
    hint: String,
    field: Field,
    /// Answers with their meanings, of which a blank field gives the selected one.
    choices: &'static [(&'static str, &'static str)],
    selected: usize,
    answer: Answer,
    awaited: Option<Awaited>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Asking,
    Working,
}

#[derive(Clone, Copy)]
pub enum Action {
    Answer,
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
        Self::slow(title, question, move |text, lab| {
            answer(text, lab)
                .map(Reply::Now)
                .map_err(|reason| reason.to_string())
        })
    }

    /// For an answer that may take a job.
    pub fn slow(
        title: impl Display,
        question: impl Display,
        answer: impl Fn(&str, &mut Lab) -> Result<Reply, String> + 'static,
    ) -> Self {
        Self {
            title: title.to_string(),
            question: question.to_string(),
            hint: String::new(),
            field: Field::new(FieldKind::Formal),
            choices: &[],
            selected: 0,
            answer: Box::new(answer),
            awaited: None,
        }
    }

    pub fn with_field(self, field: Field) -> Self {
        Self { field, ..self }
    }

    pub fn with_choices(self, choices: &'static [(&'static str, &'static str)]) -> Self {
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
        let text = short_enough(text).map_err(|reason| reason.to_string());
        match text.and_then(|text| (self.answer)(text, lab)) {
            Ok(Reply::Now(effect)) => self.settle(Ok(effect)),
            Ok(Reply::Later(awaited)) => {
                self.awaited = Some(awaited);
                Effect::None
            }
            Err(reason) => self.settle(Err(reason)),
        }
    }

    fn settle(&mut self, outcome: Outcome) -> Effect {
        self.awaited = None;
        match outcome {
            Ok(effect) => Effect::Close.then(effect),
            Err(reason) => {
                self.field.refuse(reason);
                Effect::None
            }
        }
    }
}

impl Actions for Prompt {
    type Mode = Mode;
    type Action = Action;
    const MODES: &[Mode] = &[Mode::Asking, Mode::Working];

    fn mode(&self, _: &Lab) -> Mode {
        if self.awaited.is_some() {
            Mode::Working
        } else {
            Mode::Asking
        }
    }

    fn keys(mode: Mode) -> Vec<Binding<Action>> {
        let [select, ..] = Move::bindings([UP, DOWN], "select", "Select the one above or below");
        match mode {
            Mode::Asking => vec![
                Binding::new(&[ENTER], Action::Answer, "confirm", "Take this answer"),
                Binding::new(
                    &[TAB],
                    Action::Complete,
                    "complete",
                    "Complete the name of the file",
                ),
                Binding::back(Action::Close),
                select.map(Action::Select),
            ],
            Mode::Working => vec![Binding::new(
                &[ESC],
                Action::Close,
                "cancel",
                "Stop the work",
            )],
        }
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
            Action::Answer => self.answer(lab),
            Action::Select(step) => {
                self.field.clear();
                self.selected = step.apply(self.selected, self.choices.len());
                Effect::None
            }
            Action::Complete => {
                let (text, names) = files::completed(self.field.text());
                self.field = Field::holding(FieldKind::File, &text);
                self.field.note = match names.len() {
                    0 => Some(Note::refused("no file's name begins so")),
                    1 => None,
                    _ => Some(Note::Done(shortened(&names.join("  "), LONGEST_LIST))),
                };
                Effect::None
            }
            Action::Close => Effect::Close,
        }
    }
}

impl Layer for Prompt {
    fn draw(&self, frame: &mut Frame, area: Rect, _: &Lab) {
        let message = match self.awaited {
            Some(_) => Prose::default().with("Working… Esc stops it.", theme::PLAIN),
            None => self.field.message(&self.hint),
        };
        let list_rows = self.choices.len() as u16 + u16::from(!self.choices.is_empty());
        let rows = list_rows + 1 + message.height(panel::modal_text_width(area)).max(2);
        let inner = panel::modal(frame, area, &self.title, rows);
        let [choices, question] = Layout::vertical([Length(list_rows), Fill(1)]).areas(inner);
        let list = List::new(
            self.choices
                .iter()
                .map(|(answer, meaning)| format!("{answer:<5} {meaning}")),
        )
        .highlight_symbol("› ")
        .highlight_spacing(HighlightSpacing::Always)
        .highlight_style(theme::KEY);
        let selected = self.field.is_blank().then_some(self.selected);
        frame.render_stateful_widget(
            list,
            choices,
            &mut ListState::default().with_selected(selected),
        );
        let below = (self.field).draw(frame, question, &self.question, self.awaited.is_none());
        message.draw(frame, below);
    }

    fn field(&self) -> Option<&Field> {
        self.awaited.is_none().then_some(&self.field)
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        self.awaited.is_none().then_some(&mut self.field)
    }

    fn is_busy(&self) -> bool {
        self.awaited.is_some()
    }

    fn tick(&mut self, _: Duration, lab: &mut Lab) -> Effect {
        let outcome = self.awaited.as_mut().and_then(|awaited| awaited(lab));
        outcome.map_or(Effect::None, |outcome| self.settle(outcome))
    }
}
