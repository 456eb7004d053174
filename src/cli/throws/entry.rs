//! Asks for throws, line by line.

use super::saving::Saving;
use crate::cli::prompt;
use crate::failure::{Failure, say};
use crate::saved::{BadChange, Undone};
use crate::text::{ThrowCount, grouped};
use crate::thrown::{Throw, ThrownRoll, Throws, typed_line};
use crate::wording::saved::undone;

/// Where the throws go.
pub enum Destination {
    Loose(Throws),
    Saved(Box<Saving>),
}

enum Typed {
    Throws(Vec<Throw>),
    Undo,
    Done,
}

impl Destination {
    pub fn loose(roll: &ThrownRoll) -> Self {
        Self::Loose(Throws::in_order(roll, Vec::new()))
    }

    pub fn throws(&self) -> &Throws {
        match self {
            Self::Loose(throws) => throws,
            Self::Saved(saving) => saving.die().throws(),
        }
    }

    pub fn take(&mut self, planned: Option<ThrowCount>) -> Result<(), Failure> {
        if let Self::Saved(saving) = self {
            saving.catch_signals()?;
        }
        say("Type undo to take back a throw, or done to stop.");
        let of = planned.map(|planned| format!(" of {}", grouped(planned.get())));
        let of = of.unwrap_or_default();
        let mut taken = 0;
        while planned.is_none_or(|planned| taken < planned.get()) {
            match self.ask(&format!("Throw {}{of}", grouped(taken + 1)))? {
                Some(Typed::Throws(throws)) => {
                    taken += throws.len() as u64;
                    self.add(throws)?;
                }
                Some(Typed::Undo) => {
                    say(self.undo()?);
                    taken = taken.saturating_sub(1);
                }
                None if planned.is_some() => {
                    let taken = grouped(taken);
                    let reason = format!("the input ended after {taken}{of} throws");
                    return Err(Failure::Data(reason));
                }
                Some(Typed::Done) | None => break,
            }
        }
        Ok(())
    }

    fn ask(&mut self, label: &str) -> Result<Option<Typed>, Failure> {
        let roll = self.throws().roll.clone();
        let understand = move |line: &str| understand(line, &roll);
        match self {
            Self::Loose(_) => prompt::ask_or_end(&format!("{label}:"), understand),
            Self::Saved(saving) => {
                let question = format!("{label}{}:", saving.notice());
                saving.meanwhile(move || prompt::ask_or_end(&question, understand))?
            }
        }
    }

    fn add(&mut self, added: Vec<Throw>) -> Result<(), Failure> {
        match self {
            Self::Loose(throws) if throws.n() + added.len() as u64 > ThrowCount::MAX => {
                Err(BadChange::Full.into())
            }
            Self::Loose(throws) => {
                throws.ordered.extend(added);
                Ok(())
            }
            Self::Saved(saving) => saving.add(added),
        }
    }

    fn undo(&mut self) -> Result<String, Failure> {
        match self {
            Self::Loose(throws) => {
                let last = throws.ordered.pop().map(Undone::Throw);
                Ok(undone(last.as_ref(), &throws.roll))
            }
            Self::Saved(saving) => saving.undo(),
        }
    }
}

fn understand(line: &str, roll: &ThrownRoll) -> Result<Typed, String> {
    match line.to_lowercase().as_str() {
        "undo" => return Ok(Typed::Undo),
        "done" => return Ok(Typed::Done),
        _ => {}
    }
    let throws = typed_line(roll, line).map_err(|refusal| refusal.to_string())?;
    Ok(Typed::Throws(throws))
}
