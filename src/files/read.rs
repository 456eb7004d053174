//! [`super::reader`] for callers that take one die and ask about no doubts: they get a refusal instead.

use std::fmt;
use std::io::Read;

use super::reader::{self, Document, DoubtKind, Progress};
pub use super::reader::{Form, Options, ReadError, Remedy};
use crate::thrown::roll::ThrownRoll;
use crate::thrown::throws::Throws;

#[derive(Debug)]
pub struct Reading {
    pub record: Throws,
    /// Whether it was read as throws, but has exactly one number per face.
    pub may_be_bare_tally: bool,
    pub whole: reader::Reading,
}

pub fn throws(
    source: impl Read,
    roll: Option<&ThrownRoll>,
    options: &Options,
) -> Result<Reading, ReadError> {
    let progress = Progress::default();
    let options = Options {
        roll: roll.cloned(),
        ..options.clone()
    };
    let reading = Document::open(source, &progress)?.read(&options, &progress);
    reading.and_then(Reading::of).map_err(|mut error| {
        let is_one_die = |step: &Remedy| !matches!(step, Remedy::By(_) | Remedy::As(Form::Columns));
        error
            .remedies
            .retain(|remedy| remedy.roll().is_none() && remedy.steps().iter().all(is_one_die));
        error
    })
}

impl Reading {
    fn of(whole: reader::Reading) -> Result<Self, ReadError> {
        let die = whole
            .single()
            .ok_or_else(|| ReadError::new("only one die can be taken at a time"))?;
        if let Some(doubt) = whole
            .doubts()
            .find(|doubt| doubt.kind != DoubtKind::ManySkipped)
        {
            let mut refusal = ReadError::new(doubt.to_string());
            refusal.remedies.clone_from(&doubt.remedies);
            return Err(refusal);
        }
        let as_counts = Some(Remedy::As(Form::Tally));
        Ok(Self {
            record: die.throws.clone(),
            may_be_bare_tally: whole.notes.iter().any(|note| note.remedy == as_counts),
            whole,
        })
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.whole)?;
        self.whole
            .doubts()
            .try_for_each(|doubt| write!(f, " But {doubt}."))
    }
}
