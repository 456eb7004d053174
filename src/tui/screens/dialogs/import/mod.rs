//! An import or a paste: it is read, shown with the choices that it leaves, and only then added.

mod preview;
mod view;
mod waiting;
mod work;

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use self::preview::{Choice, Preview, Subject};
use self::waiting::Waiting;
pub use self::work::Finding;
use self::work::{Input, Task, Work};
use super::dialog::{Action, Dialog, Outcome, draw_box};
use crate::files::reader::{self, Options, ReadError};
use crate::saved::batch::Source;
use crate::saved::change::BadChange;
use crate::saved::dice::Handle;
use crate::saved::die::Target;
use crate::saved::intake::{Keep, Plan};
use crate::saved::name::DieName;
use crate::saved::open_die::OpenDie;
use crate::text::count::ThrowCount;
use crate::text::{counted, grouped};
use crate::thrown::neighbour::with_article;
use crate::thrown::roll::ThrownRoll;
use crate::tui::files;
use crate::tui::lab::Lab;
use crate::tui::widgets::field::{Field, FieldKind, Note};
use crate::tui::widgets::prose::shortened;
use crate::wording::intake;

#[derive(Debug)]
pub struct Import {
    /// The die that was meant. Throws of another roll go to a die of that roll.
    die: Option<Handle>,
    input: Input,
    /// The answers given so far.
    options: Options,
    stage: Stage,
    waited: Duration,
}

#[derive(Debug)]
enum Stage {
    AskingPath(Field),
    AskingRoll(Field),
    /// For the die's throws, which the new ones must be held against.
    AwaitingDie,
    Reading(Work),
    Showing(Preview),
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
            input: Input::File(String::new()),
            options: Options::default(),
            stage: Stage::AskingPath(Field::new(FieldKind::Free)),
            waited: Duration::ZERO,
        }
    }

    /// It is yet to [`start`](Self::start).
    pub fn of_paste(text: &str, die: Handle, lab: &Lab) -> Self {
        let mut import = Self::new(die);
        import.input = Input::Paste(text.into());
        import.options = import.first_options(lab);
        import
    }

    /// Begins to read, and returns what is found if that takes no time.
    pub fn start(&mut self, lab: &Lab) -> Option<Finding> {
        let die = self.joined_die(lab).map(|die| &lab.dice[die]);
        if die.is_some_and(OpenDie::is_being_read) && lab.dice.trouble().is_none() {
            self.stage = Stage::AwaitingDie;
            return None;
        }
        let meant = self.die.and_then(|die| lab.dice[die].chosen_name());
        let task = Task {
            input: self.input.clone(),
            options: self.options.clone(),
            held: die.map_or(Vec::new(), |die| die.batches().to_vec()),
            set: meant.cloned().or(self.input.stem()),
            store: lab.dice.store(),
        };
        if task.is_quick() {
            return Some(task.run(&reader::Progress::default()));
        }
        self.stage = Stage::Reading(task.start());
        None
    }

    /// Goes on to the question that the finding leaves, if there is one.
    pub fn take_in(&mut self, finding: Finding, lab: &mut Lab) -> Outcome {
        self.stage = match finding {
            Finding::PlainList(plan) if self.options == self.first_options(lab) => {
                return self.add(&plan, Keep::OnlyNew, lab);
            }
            Finding::PlainList(plan) | Finding::Planned(plan) => {
                self.options.roll = Some(plan.reading.dice[0].throws.roll.clone());
                Stage::Showing(Preview::of_plan(plan))
            }
            Finding::Unread(ReadError::NeedsRoll) => {
                Stage::AskingRoll(Field::new(FieldKind::Formal))
            }
            Finding::Unread(error) if error.remedies().is_empty() => {
                return self.refuse(error, lab);
            }
            Finding::Unread(error) => Stage::Showing(Preview::of_refusal(error)),
            Finding::Refused(problem) => return self.refuse(problem, lab),
        };
        Outcome::StayOpen
    }

    /// The options before any question has been answered.
    fn first_options(&self, lab: &Lab) -> Options {
        Options {
            roll: self.die.map(|die| lab.dice[die].roll().clone()),
            most_throws: Some(ThrowCount::MAX),
            ..Options::default()
        }
    }

    /// The open die that the throws would join, as far as their roll is known.
    fn joined_die(&self, lab: &Lab) -> Option<Handle> {
        let (meant, roll) = (self.die?, self.options.roll.as_ref()?);
        if lab.dice[meant].roll() == roll {
            Some(meant)
        } else {
            lab.dice.in_hand(roll)
        }
    }

    fn read(&mut self, lab: &mut Lab) -> Outcome {
        match self.start(lab) {
            Some(finding) => self.take_in(finding, lab),
            None => Outcome::StayOpen,
        }
    }

    /// A file's name can be mended, so its question comes back.
    fn refuse(&mut self, reason: impl std::fmt::Display, lab: &mut Lab) -> Outcome {
        let Input::File(typed) = &self.input else {
            lab.note = Some(Note::refused(format!("nothing was pasted: {reason}")));
            return Outcome::Close;
        };
        let mut path = Field::holding(FieldKind::Free, typed);
        path.note = Some(Note::refused(format!("nothing was imported: {reason}")));
        self.stage = Stage::AskingPath(path);
        Outcome::StayOpen
    }

    fn add(&mut self, plan: &Plan, keep: Keep, lab: &mut Lab) -> Outcome {
        let dice = match self.commit(plan, keep, lab) {
            Ok(dice) => dice,
            Err(reason) => return self.refuse(reason, lab),
        };
        let Some(&first) = dice.first() else {
            return Outcome::Close;
        };
        lab.take_up(first);
        Outcome::Added(
            first,
            if plan.reading.dice.len() == 1 {
                plan.count(keep)
            } else {
                0
            },
        )
    }

    /// Adds the throws and says so. Returns the dice that got some.
    pub fn commit(&self, plan: &Plan, keep: Keep, lab: &mut Lab) -> Result<Vec<Handle>, BadChange> {
        let roll = &plan.reading.dice[0].throws.roll;
        let edit = plan.edit(keep, || {
            let die = match (self.joined_die(lab), self.die) {
                (Some(die), _) => die,
                (None, Some(_)) => lab.dice.reach_for(roll),
                (None, None) => {
                    let is_free = |name: &DieName| {
                        lab.dice.list().is_some() && !lab.dice.is_taken(name, None)
                    };
                    let target = match self.input.stem().filter(is_free) {
                        Some(name) => Target::named_by_file(name, roll.clone()),
                        None => Target::unnamed(roll.clone()),
                    };
                    lab.dice.hold(OpenDie::new(target))
                }
            };
            lab.dice[die].target()
        });
        let dice = lab.dice.edit(edit)?;
        lab.note = Some(Note::Done(added(plan, keep)));
        Ok(dice)
    }

    fn choose(&mut self, lab: &mut Lab) -> Outcome {
        let Stage::Showing(preview) = std::mem::replace(&mut self.stage, Stage::AwaitingDie) else {
            return Outcome::Close;
        };
        match (&preview.choices[preview.selected], &preview.subject) {
            (Choice::Reread(remedy), _) => {
                remedy.apply(&mut self.options);
                self.read(lab)
            }
            (Choice::Add(keep), Subject::Plan(plan)) => self.add(plan, *keep, lab),
            _ => Outcome::Close,
        }
    }

    /// "Import old.csv into red".
    fn title(&self, lab: &Lab) -> String {
        let what = match (&self.input, &self.stage) {
            (Input::Paste(_), _) => "Paste".to_owned(),
            (_, Stage::AskingPath(_)) => "Import".to_owned(),
            (file, _) => format!("Import {}", shortened(&file.name(), 20)),
        };
        let die = match &self.stage {
            Stage::Showing(Preview {
                subject: Subject::Plan(plan),
                ..
            }) if plan.reading.single().is_none() => return what,
            Stage::AskingPath(_) => self.die,
            _ => self.joined_die(lab),
        };
        let die = die.map(|die| &lab.dice[die]);
        let roll = die.map(OpenDie::roll).or(self.options.roll.as_ref());
        match (die.and_then(OpenDie::name), roll) {
            (Some(name), _) => format!("{what} into {}", shortened(&name.to_string(), 20)),
            (None, Some(roll)) => format!("{what} into a new {roll}"),
            (None, None) => what,
        }
    }
}

fn added(plan: &Plan, keep: Keep) -> String {
    let dice = plan.reading.dice.len();
    let count = plan.count(keep);
    let verb = match plan.parts[0].source {
        Source::Pasted => "Pasted",
        _ => "Imported",
    };
    let mut words = format!("{verb} {}", counted(count, "throw"));
    if dice > 1 {
        words += &format!(" of {}, now under Saved", intake::dice(dice));
    }
    match plan.reading.throw_count() - count {
        0 => words + ".",
        held => format!("{words}, and left out {} held already.", grouped(held)),
    }
}

/// A number of sides, or any roll.
fn parse_roll(text: &str) -> Result<ThrownRoll, String> {
    if text.trim().chars().all(|c| c.is_ascii_digit()) {
        return ThrownRoll::parse_sides(text).map_err(|refusal| refusal.to_string());
    }
    text.parse::<ThrownRoll>().map_err(|bad| bad.to_string())
}

impl Dialog for Import {
    fn allows(&self, action: Action, _: &Lab) -> bool {
        match action {
            Action::Back => true,
            Action::Confirm => !self.is_busy(),
            Action::Select(_) => matches!(self.stage, Stage::Showing(_)),
            _ => false,
        }
    }

    fn update(&mut self, action: Action, lab: &mut Lab) -> Outcome {
        match (action, &mut self.stage) {
            (Action::Select(step), Stage::Showing(preview)) => {
                preview.selected = step.apply(preview.selected, preview.choices.len());
                Outcome::StayOpen
            }
            (Action::Confirm, Stage::AskingPath(path)) => {
                self.input = Input::File(path.text().to_owned());
                self.options = self.first_options(lab);
                self.read(lab)
            }
            (Action::Confirm, Stage::AskingRoll(field)) => {
                self.options.roll = field.submit(parse_roll);
                match self.options.roll {
                    Some(_) => self.read(lab),
                    None => Outcome::StayOpen,
                }
            }
            (Action::Confirm, _) => self.choose(lab),
            (_, Stage::AwaitingDie | Stage::Reading(_)) => {
                lab.note = Some(Note::Done("Stopped; nothing was added.".to_owned()));
                Outcome::Close
            }
            _ => Outcome::Close,
        }
    }

    fn draw(&self, frame: &mut Frame, area: Rect, lab: &Lab) {
        let title = self.title(lab);
        match &self.stage {
            Stage::AskingPath(path) => {
                let of =
                    (self.die).map(|die| format!(" of {}", with_article(lab.dice[die].roll())));
                let hint = format!(
                    "A text file, CSV or workbook with throws{}. {}",
                    of.unwrap_or_default(),
                    files::FOLDER_HINT
                );
                let inner = draw_box(frame, area, &title, 6);
                path.draw_with_message(frame, inner, "Import from", true, &hint);
            }
            Stage::AskingRoll(field) => {
                let hint = "The file does not say. Type the die's sides, such as 20, or a roll \
                    such as 2d6, dF or coin.";
                let inner = draw_box(frame, area, &title, 4);
                field.draw_with_message(frame, inner, "What was thrown?", true, hint);
            }
            Stage::AwaitingDie => {
                let waiting = Waiting {
                    words: "Opening the die".to_owned(),
                    progress: None,
                    waited: self.waited,
                };
                let inner = draw_box(frame, area, &title, waiting::ROWS);
                frame.render_widget(waiting, inner);
            }
            Stage::Reading(work) => {
                let waiting = Waiting {
                    words: format!("Reading {}", shortened(&self.input.name(), 36)),
                    progress: Some(&work.progress),
                    waited: self.waited,
                };
                let inner = draw_box(frame, area, &title, waiting::ROWS);
                frame.render_widget(waiting, inner);
            }
            Stage::Showing(preview) => view::draw(frame, area, &title, preview),
        }
    }

    fn field(&self) -> Option<&Field> {
        match &self.stage {
            Stage::AskingPath(field) | Stage::AskingRoll(field) => Some(field),
            _ => None,
        }
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        match &mut self.stage {
            Stage::AskingPath(field) | Stage::AskingRoll(field) => Some(field),
            _ => None,
        }
    }

    fn is_busy(&self) -> bool {
        matches!(self.stage, Stage::AwaitingDie | Stage::Reading(_))
    }

    fn tick(&mut self, elapsed: Duration, lab: &mut Lab) -> Outcome {
        self.waited += elapsed;
        let finding = match &self.stage {
            Stage::AwaitingDie => self.start(lab),
            Stage::Reading(work) => work.job.finished(),
            _ => None,
        };
        match finding {
            Some(finding) => self.take_in(finding, lab),
            None => Outcome::StayOpen,
        }
    }
}
