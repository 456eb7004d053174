//! An import or a paste: it is read, shown with the choices that it leaves, and only then added.

mod preview;
mod view;
mod work;

use std::fmt::Display;
use std::sync::Arc;

use self::preview::Preview;
use self::work::{Readings, Supplied, Task};
use super::die::{STANDARD_DICE, choose_roll};
use super::prompt::Prompt;
use super::waiting;
use crate::files::reader::{Cancellation, Options, ReadError, Remedy};
use crate::job::Job;
use crate::saved::{DieName, Handle, Keep, OpenDie, Plan, Source, Target};
use crate::text::{ThrowCount, counted, grouped, shortened};
use crate::thrown::{ThrownRoll, values, with_article};
use crate::tui::files::FOLDER_HINT;
use crate::tui::screens::{saved, throws};
use crate::tui::widgets::{Field, FieldKind};
use crate::tui::{Effect, Lab};

/// What is to be read, and how. Each of its steps opens the modal of the next.
#[derive(Clone, Debug)]
struct Import {
    /// The die that was meant. Throws of another roll go to a die of that roll.
    die: Option<Handle>,
    input: Supplied,
    /// The answers given so far.
    options: Options,
    has_answers: bool,
}

/// Without a die, the file makes new ones.
pub fn ask_for_file(die: Option<Handle>, lab: &Lab) -> Effect {
    file_prompt(die, Field::new(FieldKind::File), lab)
}

/// A plain list is entered at once; anything else is shown first, like a file.
pub fn paste(text: &str, die: Handle, lab: &mut Lab) -> Effect {
    Import::new(Some(die), Supplied::Paste(text.into()), lab).read(lab)
}

fn file_prompt(die: Option<Handle>, field: Field, lab: &Lab) -> Effect {
    let answer = move |typed: &str, lab: &mut Lab| -> Result<Effect, String> {
        Ok(Import::new(die, Supplied::File(typed.to_owned()), lab).read(lab))
    };
    let die = die.map(|die| &lab.dice[die]);
    let of = die.map(|die| format!(" of {}", with_article(die.roll())));
    let of = of.unwrap_or_default();
    let hint = format!("A text file, CSV or workbook with throws{of}. {FOLDER_HINT}");
    let prompt = Prompt::new(format!("Import{}", into(die, None)), "Import from", answer);
    prompt.with_field(field).open(hint)
}

impl Import {
    fn new(die: Option<Handle>, input: Supplied, lab: &Lab) -> Self {
        let options = Options {
            roll: die.map(|die| lab.dice[die].roll().clone()),
            most_throws: Some(ThrowCount::MAX),
            ..Options::default()
        };
        Self {
            die,
            input,
            options,
            has_answers: false,
        }
    }

    fn read(self, lab: &mut Lab) -> Effect {
        if self.awaits_die(lab) {
            return waiting::until(self.title(lab), "Opening the die…", move |lab| {
                (!self.awaits_die(lab)).then(|| self.clone().read(lab))
            });
        }
        let meant = self.die.and_then(|die| lab.dice[die].chosen_name());
        let task = Task {
            input: self.input.clone(),
            options: self.options.clone(),
            held: (self.joined_die(lab)).map_or(Vec::new(), |die| lab.dice[die].batches().to_vec()),
            set: meant.cloned().or(self.input.stem()),
            store: lab.dice.store(),
        };
        if task.is_quick() {
            return self.go_on(task.run(&Cancellation::default()), lab);
        }
        let job = Job::start(|cancelled| task.run(&Cancellation(Arc::clone(cancelled))));
        let words = format!("Reading {}…", shortened(&self.input.name(), 36));
        waiting::for_job(self.title(lab), words, job, |found, lab| {
            self.go_on(found, lab)
        })
    }

    fn reread(&self, remedy: &Remedy, lab: &mut Lab) -> Effect {
        let mut import = self.clone();
        remedy.apply(&mut import.options);
        import.has_answers = true;
        import.read(lab)
    }

    /// Whether the die's throws, which the new ones must be held against, are on their way.
    fn awaits_die(&self, lab: &Lab) -> bool {
        let die = self.joined_die(lab);
        die.is_some_and(|die| lab.dice[die].is_being_read()) && lab.dice.trouble().is_none()
    }

    /// To the question that is left, if there is one.
    fn go_on(mut self, found: Result<Readings, String>, lab: &mut Lab) -> Effect {
        let found = match found {
            Ok(found) => found,
            Err(reason) => return self.refuse(reason, lab),
        };
        match &found.outcome {
            Ok(plan) if found.is_plain_list && !self.has_answers => {
                return self.add(plan, Keep::OnlyNew, lab);
            }
            Ok(plan) => self.options.roll = Some(plan.reading.dice[0].throws.roll.clone()),
            Err(error) if error.needs_roll => {
                let then = move |roll, lab: &mut Lab| self.reread(&Remedy::Of(roll), lab);
                return choose_roll("What was thrown?", STANDARD_DICE, "d6", then);
            }
            Err(error) => {
                if let Some(bad) = self.bad_value(error) {
                    return self.refuse(bad, lab);
                } else if error.remedies.is_empty() && error.corner.is_none() {
                    return self.refuse(error, lab);
                }
            }
        }
        Effect::open(Preview::new(self, found))
    }

    /// A pasted list is refused by its bad value, as a typed line is, unless it can mean something else.
    fn bad_value(&self, error: &ReadError) -> Option<values::BadList> {
        let (Supplied::Paste(text), Some(roll)) = (&self.input, &self.options.roll) else {
            return None;
        };
        let mut lines = text.trim().split(['\n', '\r']);
        let is_list = lines.clone().nth(1).is_none()
            || lines.all(|line| values::split(line).nth(1).is_none());
        let has_other_reading = error.remedies.iter().any(|way| *way != Remedy::SkipInvalid);
        (is_list && !has_other_reading).then(|| roll.parse_throws(values::split(text)).err())?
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

    /// A file's name can be mended, so its question comes back.
    fn refuse(&self, reason: impl Display, lab: &Lab) -> Effect {
        let Supplied::File(typed) = &self.input else {
            return Effect::refused(format!("nothing was pasted: {reason}"));
        };
        let mut field = Field::holding(FieldKind::File, typed);
        field.refuse(format!("nothing was imported: {reason}"));
        file_prompt(self.die, field, lab)
    }

    fn add(&self, plan: &Plan, keep: Keep, lab: &mut Lab) -> Effect {
        let edit = plan.edit(keep, || self.target(&plan.reading.dice[0].throws.roll, lab));
        let shown = match lab.dice.edit(edit).as_deref() {
            Err(reason) => return self.refuse(reason, lab),
            Ok([]) => Effect::None,
            Ok([die, ..]) if plan.reading.dice.len() == 1 => throws::resume(*die),
            Ok(dice) => {
                lab.take_up(dice[0]);
                saved::show(dice.to_vec())
            }
        };
        shown.then(Effect::done(added(plan, keep)))
    }

    /// The die for throws that name none.
    fn target(&self, roll: &ThrownRoll, lab: &mut Lab) -> Target {
        let die = match (self.joined_die(lab), self.die) {
            (Some(die), _) => die,
            (None, Some(_)) => lab.dice.reach_for(roll),
            (None, None) => {
                let is_free =
                    |name: &DieName| lab.dice.list().is_some() && !lab.dice.is_taken(name, None);
                let target = match self.input.stem().filter(is_free) {
                    Some(name) => Target::named_by_file(name, roll.clone()),
                    None => Target::unnamed(roll.clone()),
                };
                lab.dice.hold(OpenDie::new(target))
            }
        };
        lab.dice[die].target()
    }

    /// "Import old.csv".
    fn what(&self) -> String {
        match self.input {
            Supplied::Paste(_) => "Paste".to_owned(),
            Supplied::File(_) => format!("Import {}", shortened(&self.input.name(), 20)),
        }
    }

    /// "Import old.csv into red".
    fn title(&self, lab: &Lab) -> String {
        let die = self.joined_die(lab).map(|die| &lab.dice[die]);
        self.what() + &into(die, self.options.roll.as_ref())
    }
}

/// " into red" or " into a new d6".
fn into(die: Option<&OpenDie>, roll: Option<&ThrownRoll>) -> String {
    match (die.and_then(OpenDie::name), die.map(OpenDie::roll).or(roll)) {
        (Some(name), _) => format!(" into {}", shortened(&name.to_string(), 20)),
        (None, Some(roll)) => format!(" into a new {roll}"),
        (None, None) => String::new(),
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
        words += &format!(" of {}", counted(dice, "die"));
    }
    match plan.reading.throw_count() - count {
        0 => words + ".",
        held => format!("{words}, and left out {} held already.", grouped(held)),
    }
}
