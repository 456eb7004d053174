//! The questions about a die that several screens ask.

use super::export::Export;
use super::prompt::{self, Choices, Prompt};
use super::{confirm, waiting};
use crate::chart::{View, thrown};
use crate::files::export;
use crate::job::Job;
use crate::saved::{Change, DieName, Edit, Handle, StoreError};
use crate::text::counted;
use crate::thrown::ThrownRoll;
use crate::tui::widgets::{Field, FieldKind};
use crate::tui::{Effect, Lab};
use crate::wording::saved::{deleted, title};
use std::sync::atomic::Ordering;
use std::thread;
use std::time::Duration;

const BETWEEN_LOOKS: Duration = Duration::from_millis(200);
pub const STANDARD_DICE: Choices = &[
    ("d4", ""),
    ("d6", ""),
    ("d8", ""),
    ("d10", ""),
    ("d12", ""),
    ("d20", ""),
];
pub const OTHER_ROLLS: Choices = &[
    ("2d6", "two dice, summed"),
    ("d%", "percentile dice, 1 to 100"),
    ("d00", "the tens die, 00 to 90"),
    ("dF", "a Fate die: -, 0 or +"),
    ("coin", "heads or tails"),
];

/// Asks what is thrown: one of the choices, a number of sides or any expression.
pub fn choose_roll(
    title: &str,
    choices: Choices,
    offered: &str,
    then: impl Fn(ThrownRoll, &mut Lab) -> Effect + Clone + 'static,
) -> Effect {
    let answer = move |text: &str, lab: &mut Lab| {
        if text.trim().bytes().all(|byte| byte.is_ascii_digit()) {
            return prompt::settle(ThrownRoll::parse_sides(text).map(|roll| then(roll, lab)));
        }
        let then = then.clone();
        prompt::settle_with_odds(text, lab, move |solved, lab| {
            let roll = ThrownRoll::of(solved).map_err(|bad| bad.to_string())?;
            Ok(then(roll, lab))
        })
    };
    Prompt::slow(title, "Or type one", answer)
        .with_choices(choices, offered)
        .open("A number of sides, or any roll with up to 100 totals, such as 3d6 or 4dF.")
}

pub fn rename(die: Handle, lab: &mut Lab) -> Effect {
    lab.dice.refresh_list();
    let answer = move |text: &str, lab: &mut Lab| {
        let name = text.parse::<DieName>().map_err(|bad| bad.to_string())?;
        if lab.dice.is_taken(&name, Some(lab.dice[die].id())) {
            return Err(StoreError::NameTaken(name).to_string());
        }
        let done = format!("Named it \"{name}\".");
        let edit = Edit::of(lab.dice[die].target(), Change::Rename(name));
        Ok(Effect::Edit(edit, done))
    };
    Prompt::new(title(&lab.dice[die]), "New name", answer)
        .with_field(Field::new(FieldKind::Free))
        .open("Any text of up to 64 characters.")
}

pub fn delete(die: Handle, lab: &Lab) -> Effect {
    let die = &lab.dice[die];
    let throws = counted(die.tally().n(), "throw");
    let edit = Edit::of(die.target(), Change::Delete(die.tally().clone()));
    let question = format!("Delete this die and its {throws} for good?");
    let done = deleted(&title(die), die.tally().n());
    confirm::ask(title(die), question, Effect::Edit(edit, done))
}

/// Unsaved throws are included.
pub fn export(die: Handle, view: View, lab: &Lab) -> Effect {
    let die = &lab.dice[die];
    if die.is_being_read() {
        return Effect::refused(
            "nothing can be exported: the die's saved throws have not been read yet",
        );
    }
    let name = die.name().map_or("", DieName::as_str).to_owned();
    let (heading, throws, same_throws) = (title(die), die.throws().clone(), die.throws().clone());
    Export {
        title: title(die),
        stem: name.clone(),
        csv: Box::new(move |out| export::die(out, &name, &throws)),
        picture: Box::new(move || thrown::picture(&heading, &same_throws, view)),
    }
    .ask()
}

/// Takes the die of `--die` in hand. Unless its roll is given, only the store can say what it is.
pub fn open_named(
    name: &DieName,
    given: Option<ThrownRoll>,
    lab: &mut Lab,
) -> Result<Effect, StoreError> {
    let (name, mut store) = (name.clone(), lab.dice.store());
    store.patience = Duration::ZERO;
    let trouble = match store.find(&name) {
        Err(trouble) if given.is_none() => trouble,
        found => return lab.hold_named(name, given, found).map(|()| Effect::None),
    };
    let title = format!("Opening \"{name}\"");
    let words = format!("It opens as soon as it can: {trouble}.");
    let job = Job::start(move |cancelled| {
        loop {
            thread::sleep(BETWEEN_LOOKS);
            let found = store.find(&name);
            if found.is_ok() || cancelled.load(Ordering::Relaxed) {
                return (name, found);
            }
        }
    });
    Ok(waiting::for_job(title, words, job, |(name, found), lab| {
        lab.hold_named(name, None, found)
            .map_or_else(Effect::refused, |()| Effect::None)
    }))
}
