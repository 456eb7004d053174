//! What was read, or why nothing was, and the choices that follow from it.

use ratatui::Frame;
use ratatui::layout::Rect;

use super::{Import, view};
use crate::files::reader::{ReadError, Remedy};
use crate::saved::intake::{Keep, Plan};
use crate::text::{capitalized, counted};
use crate::tui::effect::Effect;
use crate::tui::keys::{Binding, DOWN, ENTER, Move, UP};
use crate::tui::lab::Lab;
use crate::tui::screen::{Actions, Layer};
use crate::wording::intake::dice;

/// More would not fit the smallest screen.
const MOST_REMEDIES: usize = 3;

pub struct Preview {
    import: Import,
    pub subject: Subject,
    /// The likeliest first, so that one Enter too many fakes no evidence.
    pub choices: Vec<Choice>,
    pub selected: usize,
}

#[derive(Debug)]
pub enum Subject {
    Plan(Box<Plan>),
    Unread(ReadError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Reread(Remedy),
    Add(Keep),
    Cancel,
}

impl Preview {
    pub(super) fn of_refusal(import: Import, error: ReadError) -> Self {
        let mut choices = rereadings(error.remedies());
        choices.push(Choice::Cancel);
        Self {
            import,
            subject: Subject::Unread(error),
            choices,
            selected: 0,
        }
    }

    pub(super) fn of_plan(import: Import, plan: Plan) -> Self {
        let reading = &plan.reading;
        let mut choices = rereadings(reading.doubts().flat_map(|doubt| &doubt.remedies));
        let is_doubted = reading.doubts().next().is_some();
        let has_new = plan.count(Keep::OnlyNew) > 0;
        let can_add_new = has_new && (!plan.has_overlap() || plan.can_tell_what_is_new().is_ok());
        if choices.is_empty() && (is_doubted || !can_add_new) {
            choices.push(Choice::Cancel);
        }
        if can_add_new {
            choices.push(Choice::Add(Keep::OnlyNew));
        }
        if plan.has_overlap() {
            choices.push(Choice::Add(Keep::All));
        }
        if !is_doubted {
            choices.extend(rereadings(
                reading.notes.iter().flat_map(|note| &note.remedy),
            ));
        }
        if !choices.contains(&Choice::Cancel) {
            choices.push(Choice::Cancel);
        }
        Self {
            import,
            subject: Subject::Plan(Box::new(plan)),
            choices,
            selected: 0,
        }
    }

    pub fn words(&self, choice: &Choice) -> String {
        match (choice, &self.subject) {
            (Choice::Reread(remedy), _) => capitalized(&remedy.to_string()),
            (Choice::Add(keep), Subject::Plan(plan)) => adding(plan, *keep),
            _ => "Cancel".to_owned(),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Action {
    Choose,
    Select(Move),
    Close,
}

impl Actions for Preview {
    type Mode = ();
    type Action = Action;
    const MODES: &[()] = &[()];

    fn mode(&self, _: &Lab) {}

    fn keys((): ()) -> Vec<Binding<Action>> {
        let mut keys = vec![
            Binding::new(
                &[ENTER],
                Action::Choose,
                "confirm",
                "Take the selected choice",
            ),
            Binding::back(Action::Close),
        ];
        let select = Move::bindings([UP, DOWN], "select", "Select the one above or below");
        keys.extend(select.map(|binding| binding.map(Action::Select)));
        keys
    }

    fn update(&mut self, action: Action, lab: &mut Lab) -> Effect {
        let next = match (action, &self.choices[self.selected], &self.subject) {
            (Action::Select(step), ..) => {
                self.selected = step.apply(self.selected, self.choices.len());
                return Effect::None;
            }
            (Action::Choose, Choice::Reread(remedy), _) => self.import.reread(remedy, lab),
            (Action::Choose, Choice::Add(keep), Subject::Plan(plan)) => {
                self.import.add(plan, *keep, lab)
            }
            _ => Effect::None,
        };
        Effect::Close.then(next)
    }
}

impl Layer for Preview {
    fn draw(&self, frame: &mut Frame, area: Rect, lab: &Lab) {
        let title = match &self.subject {
            Subject::Plan(plan) if plan.reading.single().is_none() => self.import.what(),
            _ => self.import.title(lab),
        };
        view::draw(frame, area, &title, self);
    }
}

fn adding(plan: &Plan, keep: Keep) -> String {
    let count = plan.count(keep);
    let throws = counted(count, "throw");
    match keep {
        Keep::All => format!("They were really thrown again: add all {throws}"),
        Keep::OnlyNew if plan.has_overlap() => {
            format!("Add only the {}", counted(count, "new throw"))
        }
        Keep::OnlyNew if plan.reading.doubts().next().is_some() => {
            format!("It was read rightly: add the {throws}")
        }
        Keep::OnlyNew if plan.reading.single().is_none() => {
            format!("Add the {throws} to {}", dice(plan.reading.dice.len()))
        }
        Keep::OnlyNew => format!("Add the {throws}"),
    }
}

fn rereadings<'a>(remedies: impl IntoIterator<Item = &'a Remedy>) -> Vec<Choice> {
    let mut choices = Vec::new();
    for remedy in remedies {
        let choice = Choice::Reread(remedy.clone());
        if choices.len() < MOST_REMEDIES && !choices.contains(&choice) {
            choices.push(choice);
        }
    }
    choices
}
