//! What was read, or why nothing was, and the choices that follow from it.

use crate::files::reader::{ReadError, Remedy};
use crate::saved::intake::{Keep, Plan};
use crate::text::{capitalized, counted};
use crate::wording::intake::dice;

/// More would not fit the smallest screen.
const MOST_REMEDIES: usize = 3;

#[derive(Debug)]
pub struct Preview {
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
    pub fn of_refusal(error: ReadError) -> Self {
        let mut choices = rereadings(error.remedies());
        choices.push(Choice::Cancel);
        Self {
            subject: Subject::Unread(error),
            choices,
            selected: 0,
        }
    }

    pub fn of_plan(plan: Plan) -> Self {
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
