//! The typing of one die's throws: how many there will be, and then each of them.

use std::fmt::Display;
use std::time::Duration;

use super::keys::{Action, DieAction};
use super::quick;
use super::report::Report;
use crate::saved::Handle;
use crate::text::{Refusal, ThrowCount};
use crate::thrown::{Throw, typed_line};
use crate::tui::keys::Move;
use crate::tui::modals::confirm;
use crate::tui::widgets::{Field, FieldKind, Note};
use crate::tui::{Effect, Lab};
use crate::wording::saved::{UNDO_EARLIER, title, undone};

/// Whoever uses quick entry looks at the dice, so a refusal stays for this many throws.
const REFUSAL_STAYS: u64 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Asking,
    UntilStopped,
    /// Throws past the aim are recorded like any others.
    Aiming(ThrowCount),
}

#[derive(Debug)]
pub struct Entry {
    pub die: Handle,
    pub stage: Stage,
    pub field: Field,
    pub is_editing: bool,
    pub report: Report,
    /// The place of the face that is pointed at.
    pub cursor: Option<usize>,
    /// The last refusal, and how many throws have been taken since.
    pub refusal: Option<(String, u64)>,
    /// How much longer a key that quick entry holds waits for another.
    time_left: Option<Duration>,
}

impl Entry {
    pub fn new(die: Handle, stage: Stage, lab: &Lab) -> Self {
        let mut entry = Self {
            die,
            stage,
            field: Field::new(FieldKind::Number),
            is_editing: true,
            report: Report::of(&lab.dice[die]),
            cursor: None,
            refusal: None,
            time_left: None,
        };
        entry.go_to(stage);
        entry
    }

    pub fn is_taking(&self) -> bool {
        self.stage != Stage::Asking
    }

    pub fn go_to(&mut self, stage: Stage) {
        self.stage = stage;
        self.is_editing = true;
        self.field.kind = if self.is_taking() {
            FieldKind::Throw
        } else {
            FieldKind::Number
        };
    }

    pub fn answer(&mut self) {
        match self.field.submit(ThrowCount::optional) {
            Some(Some(of)) => self.go_to(Stage::Aiming(of)),
            Some(None) => self.go_to(Stage::UntilStopped),
            None => {}
        }
    }

    /// Moving past either end puts the cursor away.
    pub fn point(&mut self, step: Move) {
        let faces = self.report.die.tally().totals().count();
        self.cursor = match self.cursor {
            Some(index) => Some(step.apply(index, faces)).filter(|&next| next != index),
            None => Some(if step == Move::By(1) { 0 } else { faces - 1 }),
        };
    }

    /// Enter or Space.
    pub fn end_throw(&mut self, lab: &mut Lab) {
        self.stop_waiting(lab);
        if self.field.is_blank() {
            return;
        }
        let die = &lab.dice[self.die];
        let Some(throws) = self.field.submit(|line| typed_line(die.roll(), line)) else {
            if let Some(Note::Refused(reason)) = self.field.note.take() {
                self.refuse(reason);
            }
            // The next throw must not be mended into this one.
            return self.field.clear();
        };
        self.add(throws, lab);
    }

    /// The field's text has changed.
    pub fn edited(&mut self, lab: &mut Lab) {
        let typed = self.field.text().to_owned();
        let roll = lab.dice[self.die].roll();
        if self.is_waiting_for_key(lab) {
            let (values, rest) = quick::settled(roll, &typed);
            if rest != typed {
                self.field = Field::holding(FieldKind::Throw, rest);
                self.add_each(values, lab);
            }
        } else if self.is_taking() && typed.ends_with(' ') && roll.parse_throw(&typed).is_ok() {
            // After letters a space is text, unless they are a throw, as "heads" is.
            self.end_throw(lab);
        }
        self.time_left = self.is_waiting_for_key(lab).then_some(quick::PAUSE);
    }

    pub fn is_timing_pause(&self) -> bool {
        self.time_left.is_some()
    }

    /// Whether quick entry holds keys that another could follow.
    fn is_waiting_for_key(&self, lab: &Lab) -> bool {
        lab.dice.is_quick_entry_on() && self.is_taking() && !self.field.text().is_empty()
    }

    /// Takes the keys that quick entry holds as they stand.
    pub fn stop_waiting(&mut self, lab: &mut Lab) {
        self.time_left = None;
        if self.is_waiting_for_key(lab) {
            let values = quick::all(lab.dice[self.die].roll(), self.field.text());
            self.field.clear();
            self.add_each(values, lab);
        }
    }

    pub fn tick(&mut self, elapsed: Duration, lab: &mut Lab) {
        match self.time_left {
            Some(time_left) if time_left > elapsed => self.time_left = Some(time_left - elapsed),
            Some(_) => self.stop_waiting(lab),
            None => {}
        }
    }

    /// Unless `may_reach_earlier`, it asks before it takes back a throw of an earlier run.
    pub fn undo(&mut self, may_reach_earlier: bool, lab: &mut Lab) -> Effect {
        self.refusal = None;
        // What stands in the field is the last thing typed, so it goes first.
        if !self.field.is_blank() {
            self.field.clear();
            return Effect::None;
        }
        let (die, undo) = (&lab.dice[self.die], lab.dice.undo_of(self.die));
        let done = undone(undo.as_ref().map(|undo| &undo.takes), die.roll());
        let Some(undo) = undo else {
            return Effect::done(done);
        };
        if undo.is_of_earlier_throw && !may_reach_earlier {
            let agreed = Effect::tell(Action::OnDie(DieAction::UndoEarlier));
            let undoing = agreed.then(Effect::Edit(undo.edit, done));
            return confirm::ask(title(die), UNDO_EARLIER, undoing);
        }

        Effect::Edit(undo.edit, done)
    }

    fn refuse(&mut self, reason: impl Display) {
        self.refusal = Some((reason.to_string(), 0));
    }

    fn add_each(&mut self, values: Vec<Result<Throw, Refusal>>, lab: &mut Lab) {
        for value in values {
            match value {
                Ok(throw) => self.add(vec![throw], lab),
                Err(reason) => self.refuse(reason),
            }
        }
    }

    fn add(&mut self, throws: Vec<Throw>, lab: &mut Lab) {
        let count = throws.len() as u64;
        if let Err(reason) = lab.dice.add_typed(self.die, throws) {
            return self.refuse(reason);
        }

        if let Some((_, throws_since)) = &mut self.refusal {
            *throws_since += count;
            if *throws_since > REFUSAL_STAYS || !lab.dice.is_quick_entry_on() {
                self.refusal = None;
            }
        }
    }
}
