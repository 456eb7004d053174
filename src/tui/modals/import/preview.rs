//! What was read, or why nothing was, and the choices that follow from it.

use ratatui::Frame;
use ratatui::layout::Rect;

use super::work::Readings;
use super::{Import, view};
use crate::files::reader::{Excerpt, Range, Remedy};
use crate::saved::{Keep, Plan};
use crate::text::{capitalized, counted, listed};
use crate::tui::keys::{Binding, ENTER, Move, SIDEWAYS, UPRIGHT, back, key, pages, steps};
use crate::tui::widgets::{Field, FieldKind};
use crate::tui::{Actions, Effect, Lab, Layer};

pub struct Preview {
    import: Import,
    pub readings: Readings,
    /// The likeliest first, so that one Enter too many fakes no evidence.
    pub choices: Vec<Choice>,
    pub selected: usize,
    /// The cells that the user points at.
    pub cells: Field,
    /// The row of the sheet that was scrolled to, and the columns that are scrolled past.
    pub row: Option<usize>,
    pub skipped: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// By its place among the other readings.
    Reread(usize),
    Add(Keep),
    Point,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Choosing,
    Pointing,
}

#[derive(Clone, Copy)]
pub enum Action {
    Choose,
    Select(Move),
    Scroll(Move),
    Sideways(Move),
    Close,
}

impl Preview {
    pub(super) fn new(import: Import, readings: Readings) -> Self {
        let mut choices = Vec::from_iter((0..readings.others.len()).map(Choice::Reread));
        if let Ok(plan) = &readings.outcome {
            let is_doubted = plan.reading.doubts().next().is_some();
            let can_add_new = plan.count(Keep::OnlyNew) > 0
                && (!plan.has_overlap() || plan.can_tell_what_is_new().is_ok());
            let is_unsafe = !can_add_new && !is_doubted
                || (is_doubted && plan.reading.doubts().all(|doubt| doubt.remedies.is_empty()));
            let adding = [
                (can_add_new, Keep::OnlyNew),
                (plan.has_overlap(), Keep::All),
            ];
            let adding = adding
                .into_iter()
                .filter(|way| way.0)
                .map(|(_, keep)| Choice::Add(keep));
            let place = if is_doubted { choices.len() } else { 0 };
            choices.splice(place..place, adding);
            if is_unsafe {
                choices.insert(0, Choice::Cancel);
            }
        }
        choices.push(Choice::Point);
        Self {
            import,
            readings,
            choices,
            selected: 0,
            cells: Field::new(FieldKind::Formal),
            row: None,
            skipped: 0,
        }
    }

    pub fn words(&self, choice: Choice) -> String {
        match (choice, &self.readings.outcome) {
            (Choice::Reread(index), _) => {
                let other = &self.readings.others[index];
                // The outcome names the roll.
                let steps = other.remedy.steps().iter();
                let steps = listed(steps.filter(|step| step.roll().is_none()), "and");
                capitalized(&match &other.outcome {
                    Some((_, outcome)) if !steps.is_empty() => format!("{steps}: {outcome}"),
                    _ => other.remedy.to_string(),
                })
            }
            (Choice::Add(keep), Ok(plan)) => adding(plan, keep),
            (Choice::Point, _) => "Other cells".to_owned(),
            _ => "Cancel".to_owned(),
        }
    }

    /// The sheet that the selected choice reads, and the cells that it uses.
    pub fn marked(&self) -> (&Excerpt, Vec<Range>) {
        let sheet = &self.readings.sheet;
        match (self.choices[self.selected], &self.readings.outcome) {
            (Choice::Reread(index), _) => {
                let other = &self.readings.others[index];
                let cells = other.outcome.as_ref().map(|(cells, _)| cells.clone());
                (&other.sheet, cells.unwrap_or_default())
            }
            (Choice::Point, _) => (sheet, ranges(self.cells.text()).unwrap_or_default()),
            (_, Ok(plan)) => (sheet, plan.reading.first_cells()),
            (_, Err(_)) => (sheet, Vec::new()),
        }
    }

    pub fn is_pointing(&self) -> bool {
        self.choices[self.selected] == Choice::Point
    }

    fn choose(&mut self, lab: &mut Lab) -> Effect {
        let next = match (self.choices[self.selected], &self.readings.outcome) {
            (Choice::Reread(index), _) => {
                self.import.reread(&self.readings.others[index].remedy, lab)
            }
            (Choice::Add(keep), Ok(plan)) => self.import.add(plan, keep, lab),
            (Choice::Point, _) => match self.cells.submit(ranges) {
                Some(cells) => self.import.reread(&Remedy::Cells(cells), lab),
                None => return Effect::None,
            },
            _ => Effect::None,
        };
        Effect::Close.then(next)
    }
}

/// "B2:B26, D2:D26".
fn ranges(text: &str) -> Result<Vec<Range>, <Range as std::str::FromStr>::Err> {
    text.split([',', ';']).map(str::parse).collect()
}

impl Actions for Preview {
    type Mode = Mode;
    type Action = Action;

    const MODES: &[Mode] = &[Mode::Choosing, Mode::Pointing];

    fn mode(&self, _: &Lab) -> Mode {
        if self.is_pointing() {
            Mode::Pointing
        } else {
            Mode::Choosing
        }
    }

    fn keys(mode: Mode) -> Vec<Binding<Action>> {
        use Action::*;
        let mut keys = vec![
            key(ENTER, Choose, "confirm", "Take the selected choice"),
            back(Close),
            steps(UPRIGHT, Select, "select", "Select a choice"),
            pages(Scroll, "scroll", "Scroll the file"),
        ];
        if mode == Mode::Choosing {
            keys.push(steps(SIDEWAYS, Sideways, "", "Scroll it sideways"));
        }
        keys
    }

    fn update(&mut self, action: Action, lab: &mut Lab) -> Effect {
        let table = self.marked().0.table(&[]);
        match action {
            Action::Choose => return self.choose(lab),
            Action::Close => return Effect::Close,
            Action::Select(step) => self.selected = step.apply(self.selected, self.choices.len()),
            Action::Scroll(step) => {
                self.row = Some(step.apply(self.row.unwrap_or(0), table.rows.len()))
            }
            Action::Sideways(step) => {
                self.skipped = step.apply(self.skipped, table.headings.len() - 1)
            }
        }
        Effect::None
    }
}

impl Layer for Preview {
    fn draw(&self, frame: &mut Frame, area: Rect, lab: &Lab) {
        let title = match &self.readings.outcome {
            Ok(plan) if plan.reading.single().is_none() => self.import.what(),
            _ => self.import.title(lab),
        };
        view::draw(frame, area, &title, self);
    }

    fn field(&self) -> Option<&Field> {
        self.is_pointing().then_some(&self.cells)
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        self.is_pointing().then_some(&mut self.cells)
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
            let dice = counted(plan.reading.dice.len(), "die");
            format!("Add the {throws} to {dice}")
        }
        Keep::OnlyNew => format!("Add the {throws}"),
    }
}
