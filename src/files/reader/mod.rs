//! The one reader for files and pastes of throws. See `docs/files.md`.
//!
//! Bytes become [`rows`] (through [`source`] or [`workbook`]) and a [`table`]. The [`shapes`] look
//! at its [`columns`] and list the readings that fit; if only one does, its throws are
//! [collected](collect). That is one [`attempt`]. Where it ends in a refusal or a doubt, further
//! attempts try the [`advice`].

mod advice;
mod attempt;
mod cell;
mod collect;
mod column;
mod columns;
mod error;
mod foreign;
mod guards;
mod heading;
mod layout;
mod lines;
mod options;
mod other_roll;
mod pairs;
mod pooling;
mod progress;
mod reading;
mod rows;
mod selection;
mod shapes;
mod source;
mod table;
mod top;
mod workbook;

use std::io::Read;

use self::advice::Adviser;
pub use self::error::ReadError;
pub use self::options::{Filter, Form, Options, Remedy};
pub use self::pairs::Pairs;
pub use self::progress::Progress;
pub use self::reading::{Die, Doubt, DoubtKind, Note, Reading};
use self::rows::Rows;
use self::source::Source;
use crate::rolling::sides::Sides;
use crate::thrown::roll::{Throw, ThrownRoll};
use crate::thrown::values;

/// A file or a paste, loaded once to be read under any options. It can be shared between threads.
pub struct Document(Source);

impl Document {
    /// Loads text or a workbook. For a paste, pass its bytes.
    pub fn open(stream: impl Read, progress: &Progress) -> Result<Self, ReadError> {
        Source::open(stream, progress).map(Self)
    }

    /// The throws, with their doubts and notes. Every remedy of a doubt or a refusal has been
    /// tried: applied to `options`, it gives a reading without doubts.
    pub fn read(&self, options: &Options, progress: &Progress) -> Result<Reading, ReadError> {
        let attempt = |options: &Options| attempt::read(self.rows(options)?, options, progress);
        let mut adviser = Adviser::new(options, self.0.bytes(), &attempt);
        let outcome = match attempt(options) {
            Ok(mut reading) => {
                adviser.settle_doubts(&mut reading);
                Ok(reading)
            }
            Err(error) => {
                let remedies = adviser.remedies(&error.remedies);
                Err(error.advising(remedies))
            }
        };
        progress.go_on()?;
        outcome
    }

    /// Whether the first part of a very long text gives some die more than `most` throws, which
    /// is known long before the whole is read.
    pub fn begins_with_more_than(&self, most: u64, options: &Options, progress: &Progress) -> bool {
        const BYTES_PER_THROW: usize = 4;
        let length = most as usize * BYTES_PER_THROW;
        let text = self.rows(options).map_or("", Rows::text);
        if !matches!(self.0, Source::Text(_)) || text.len() < 2 * length {
            return false;
        }
        let first = &text.as_bytes()[..length];
        let line_end = first.iter().rposition(|byte| b"\r\n".contains(byte));
        let value_end = || first.iter().rposition(|byte| b",; \t".contains(byte));
        let Some(end) = line_end.or_else(value_end) else {
            return false;
        };
        let reading = attempt::read(&Rows::of_text(&text[..end]), options, progress);
        reading.is_ok_and(|reading| reading.dice.iter().any(|die| die.throws.n() > most))
    }

    /// Pairs of throws, two a line. Of the options, the columns, filters and sheet count. If the
    /// file holds sums instead, the remedy names their roll, for [`Document::read`].
    pub fn pairs(
        &self,
        sides: Sides,
        options: &Options,
        progress: &Progress,
    ) -> Result<Pairs, ReadError> {
        let attempt =
            |options: &Options| pairs::read(self.rows(options)?, sides, options, progress);
        let error = match attempt(options) {
            Ok(pairs) => return Ok(pairs),
            Err(error) => error,
        };
        if let Some(remedy) = self.as_sums(sides, options, progress) {
            let problem = "it holds the sums of two dice, and not what each die showed";
            return Err(ReadError::new(problem).or([remedy]));
        }
        let passes = |lead: &&Remedy| {
            let mut options = options.clone();
            lead.apply(&mut options);
            attempt(&options).is_ok()
        };
        let remedies = error
            .remedies
            .iter()
            .take(3)
            .filter(passes)
            .cloned()
            .collect();
        Err(error.advising(remedies))
    }

    /// What it takes to read the file as sums of two such dice, if its numbers fit those.
    fn as_sums(&self, sides: Sides, options: &Options, progress: &Progress) -> Option<Remedy> {
        let sums: ThrownRoll = format!("2d{}", sides.get()).parse().ok()?;
        let mut remedy = Remedy::Of(sums.clone());
        let mut options = options.clone();
        remedy.apply(&mut options);
        let reading = match self.read(&options, progress) {
            Ok(reading) => reading,
            Err(error) => {
                let next = error
                    .remedies
                    .iter()
                    .find(|next| **next == Remedy::As(Form::List))?;
                next.apply(&mut options);
                remedy = remedy.and(next);
                self.read(&options, progress).ok()?
            }
        };
        let die = reading.single()?;
        let tally = die.throws.tally();
        let too_high = tally.iter().filter(|&(sum, _)| sum > sides.get().into());
        let are_no_slips = too_high.map(|(_, count)| count).sum::<u64>() >= (tally.n() / 5).max(2);
        (are_no_slips && die.doubts.is_empty()).then_some(remedy)
    }

    fn rows(&self, options: &Options) -> Result<&Rows, ReadError> {
        self.0.rows(options.sheet.as_deref())
    }
}

/// The throws of a pasted text, if it is nothing but a list of them: no table, and no doubt.
pub fn plain_list(text: &str, roll: &ThrownRoll) -> Option<Vec<Throw>> {
    let throws = roll.parse_throws(values::split(text)).ok()?;
    let options = Options {
        roll: Some(roll.clone()),
        ..Options::default()
    };
    let reading = attempt::read(&Rows::of_text(text), &options, &Progress::default()).ok()?;
    let die = reading.single()?;
    (die.doubts.is_empty() && die.throws.ordered == throws).then_some(throws)
}

#[cfg(test)]
mod tests;
