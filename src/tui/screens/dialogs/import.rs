//! An import, question by question. The last one shows what was read, and asks whether to go ahead.

use std::path::Path;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::Block;

use super::dialog::{Action, Dialog, Outcome, draw_box};
use crate::files::read::{self, Form, Options, Reading, Remedy};
use crate::saved::batch::Source;
use crate::saved::change::{BadChange, Change, Repeats};
use crate::saved::dice::Handle;
use crate::saved::open_die::OpenDie;
use crate::text::{capitalized, printable};
use crate::tui::files;
use crate::tui::lab::Lab;
use crate::tui::widgets::field::{Field, FieldKind, Note};
use crate::tui::widgets::list::{self, Anchor};
use crate::wording::saved::title;

/// Enough of a file's first throws to know them by.
const PREVIEW: usize = 12;

#[derive(Debug)]
pub struct Import {
    die: Option<Handle>,
    path: Field,
    choice: Option<Choice>,
}

/// The answers given so far.
#[derive(Clone, Debug)]
struct Answers {
    options: Options,
    is_confirmed: bool,
    repeats: Repeats,
}

/// A question, and where each answer leads. Cancel comes after them.
#[derive(Debug)]
struct Choice {
    question: Note,
    answers: Vec<(String, Answers)>,
    selected: usize,
}

enum Step {
    Imported(String),
    Undecided(Choice),
    Refused(String),
}

impl Import {
    pub fn new(die: Handle) -> Self {
        Self {
            die: Some(die),
            ..Self::of_new_dice()
        }
    }

    /// For when there is no die to import into.
    pub fn of_new_dice() -> Self {
        Self {
            die: None,
            path: Field::new(FieldKind::Free),
            choice: None,
        }
    }

    fn go_on(&mut self, answers: Answers, lab: &mut Lab) -> Outcome {
        self.choice = None;
        let roll = lab.thrown_roll().cloned().unwrap_or(lab.sides().into());
        let die = *(self.die).get_or_insert_with(|| lab.dice.hold(OpenDie::new(roll)));
        match answers.attempt(self.path.text(), &mut lab.dice[die]) {
            Step::Imported(reading) => {
                lab.note = Some(Note::Done(reading));
                lab.take_up(die);
                return Outcome::CloseAndShowThrows;
            }
            Step::Undecided(choice) => self.choice = Some(choice),
            Step::Refused(reason) => {
                self.path.note = Some(Note::refused(format!("nothing was imported: {reason}")));
            }
        }
        Outcome::StayOpen
    }
}

impl Answers {
    fn none() -> Self {
        Self {
            options: Options::default(),
            is_confirmed: false,
            repeats: Repeats::Refuse,
        }
    }

    /// Goes as far as the answers allow.
    fn attempt(mut self, path: &str, die: &mut OpenDie) -> Step {
        let reading = files::open(path)
            .map_err(Into::into)
            .and_then(|file| read::throws(file, Some(die.roll()), &self.options));
        match reading {
            Err(error) => self.offer(
                format!("{}: {error}", printable(path.trim())),
                &error.remedies,
            ),
            Ok(reading) if reading.may_be_bare_tally => self.offer(
                "the file has exactly one number per face".to_owned(),
                &[Form::List, Form::Tally].map(Remedy::As),
            ),
            Ok(reading) if !self.is_confirmed => {
                self.is_confirmed = true;
                Step::Undecided(Choice {
                    question: Note::Done(preview(&reading)),
                    answers: vec![("Import these throws".to_owned(), self)],
                    selected: 0,
                })
            }
            Ok(reading) => self.add(&reading, &files::path(path).unwrap_or_default(), die),
        }
    }

    fn add(mut self, reading: &Reading, path: &Path, die: &mut OpenDie) -> Step {
        let throws = reading.record.clone();
        match die.change(Change::new_batch(
            Source::file_at(path),
            throws,
            self.repeats,
        )) {
            Ok(()) => Step::Imported(reading.to_string()),
            Err(repeat @ BadChange::Repeat) => {
                self.repeats = Repeats::Allow;
                Step::Undecided(Choice {
                    question: Note::refused(repeat),
                    answers: vec![("They are new throws: import them".to_owned(), self)],
                    // Cancel, so that one Enter too many fakes no evidence.
                    selected: 1,
                })
            }
            Err(refusal) => Step::Refused(refusal.to_string()),
        }
    }

    fn offer(&self, problem: String, remedies: &[Remedy]) -> Step {
        if remedies.is_empty() {
            return Step::Refused(problem);
        }
        let answer = |remedy: &Remedy| {
            let mut next = self.clone();
            remedy.apply(&mut next.options);
            (capitalized(&remedy.to_string()), next)
        };
        Step::Undecided(Choice {
            question: Note::refused(format!("nothing was imported yet: {problem}")),
            answers: remedies.iter().map(answer).collect(),
            selected: 0,
        })
    }
}

fn preview(reading: &Reading) -> String {
    let first: Vec<String> = (reading.record.ordered_totals())
        .take(PREVIEW)
        .map(|total| total.to_string())
        .collect();
    if first.is_empty() {
        reading.to_string()
    } else {
        format!("{reading} They begin {}.", first.join(" "))
    }
}

impl Dialog for Import {
    fn allows(&self, action: Action, _: &Lab) -> bool {
        match action {
            Action::Confirm | Action::Back => true,
            Action::Select(_) => self.choice.is_some(),
            _ => false,
        }
    }

    fn update(&mut self, action: Action, lab: &mut Lab) -> Outcome {
        match (action, &mut self.choice) {
            (Action::Select(step), Some(choice)) => {
                choice.selected = step.apply(choice.selected, choice.answers.len() + 1);
                Outcome::StayOpen
            }
            (Action::Confirm, None) => self.go_on(Answers::none(), lab),
            (Action::Confirm, Some(choice)) => match choice.answers.get(choice.selected).cloned() {
                Some((_, answers)) => self.go_on(answers, lab),
                None => Outcome::Close,
            },
            _ => Outcome::Close,
        }
    }

    fn draw(&self, frame: &mut Frame, area: Rect, lab: &Lab) {
        let new = OpenDie::new(lab.thrown_roll().cloned().unwrap_or(lab.sides().into()));
        let die = self.die.map_or(&new, |die| &lab.dice[die]);
        let rows = if self.choice.is_some() { 10 } else { 5 };
        let inner = draw_box(frame, area, &title(die), rows);
        let Some(choice) = &self.choice else {
            let hint = format!(
                "A text or CSV file with a list, log or tally of {} throws. {}",
                die.roll(),
                files::FOLDER_HINT
            );
            return (self.path).draw_with_message(frame, inner, "Import from", true, &hint);
        };
        let question = choice.question.prose();
        let height = (question.height(inner.width) + 1).min(inner.height.saturating_sub(2));
        let [why, answers] = Layout::vertical([Length(height), Fill(1)]).areas(inner);
        question.draw(frame, why);
        let answer = |index: usize| match choice.answers.get(index) {
            Some((words, _)) => format!(" {words}").into(),
            None => " Cancel".into(),
        };
        let (count, anchor) = (choice.answers.len() + 1, Anchor::Selected(choice.selected));
        list::draw(frame, answers, Block::new(), count, anchor, answer);
    }

    fn field(&self) -> Option<&Field> {
        self.choice.is_none().then_some(&self.path)
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        self.choice.is_none().then_some(&mut self.path)
    }
}
