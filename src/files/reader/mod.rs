//! The one reader for files and pastes of throws. See `docs/files.md`.
//!
//! Bytes become [`cells`] with addresses. A [`layout`] gives ranges of them their roles: it is
//! [`pointed`] at, or else the [`guess`] for a [`table`]. Its throws are [collected](collect) with an
//! [`account`] of every cell, and then come the [`doubts`]. That is one [`attempt`]. Where it ends
//! in a refusal or a doubt, further ones try the [`advice`].

mod account;
mod advice;
mod attempt;
mod cancellation;
mod cells;
mod collect;
mod document;
mod doubts;
mod error;
mod excerpt;
mod export;
mod guess;
mod layout;
mod options;
mod other_roll;
mod pointed;
mod reading;
mod sieve;
mod table;
mod top;

use self::advice::Adviser;
pub use self::cancellation::Cancellation;
pub use self::cells::address::Range;
use self::collect::Collection;
pub use self::document::Document;
pub use self::error::ReadError;
pub use self::excerpt::Excerpt;
pub use self::options::{Filter, Options, Remedy, Shape};
pub use self::reading::{DoubtKind, Objection, ReadAs, ReadDie, Reading};
use crate::text::printable;
use crate::thrown::{Throw, ThrownRoll, values};

/// The throws of one document or several, with their doubts and notes. Every remedy of a doubt or
/// a refusal has been tried: applied to `options`, it gives a reading without doubts.
pub fn read(documents: &[Document], options: &Options) -> Result<Reading, ReadError> {
    let attempt = |options: &Options| joined(documents, options);
    let bytes = documents.iter().map(Document::bytes).sum();
    let mut adviser = Adviser::new(options, bytes, &attempt);
    match attempt(options) {
        Ok(mut reading) => {
            adviser.settle_doubts(&mut reading);
            Ok(reading)
        }
        Err(error) => {
            let remedies = adviser.remedies(error.remedies());
            Err(error.advising(remedies))
        }
    }
}

/// Reads each sheet alone, joins their throws in that order, and weighs them as one.
fn joined(documents: &[Document], options: &Options) -> Result<Reading, ReadError> {
    let mut all: Option<Collection> = None;
    for (number, document) in documents.iter().enumerate() {
        let file = if documents.len() > 1 {
            format!("{}!", document.name)
        } else {
            String::new()
        };
        let naming = |error: ReadError, place: &str| match place.trim_end_matches('!') {
            "" => error,
            place => error.reworded(|problem| format!("{}: {problem}", place.replace('!', ", "))),
        };
        let pages = document
            .chosen(options)
            .map_err(|error| naming(error, &file))?;
        for page in &pages {
            let name = page.name.as_ref().filter(|_| pages.len() > 1);
            let prefix = name.map_or(file.clone(), |name| format!("{file}{}!", printable(name)));
            let sheet = page
                .sheet
                .as_ref()
                .map_err(|error| naming(error.clone(), &prefix))?;
            let found = attempt::read(sheet, options);
            let mut found =
                found.map_err(|error| naming(error, &prefix).showing(Excerpt::of(sheet, 6, 7)))?;
            if !prefix.is_empty() {
                found.place(&prefix, number);
            }
            match &mut all {
                Some(all) => all.join(found).map_err(|error| naming(error, &prefix))?,
                None => all = Some(found),
            }
        }
        if let Some(all) = all.as_mut().filter(|_| options.sheets.is_empty()) {
            all.account.extend(document.passed_over(&pages, &file));
        }
    }
    all.map(doubts::weigh)
        .ok_or_else(|| ReadError::new("it is empty"))
}

/// The throws of a pasted text, if it is nothing but a list of them: no table, and no doubt.
pub fn plain_list(text: &str, roll: &ThrownRoll) -> Option<Vec<Throw>> {
    let throws = roll.parse_throws(values::split(text)).ok()?;
    let options = Options {
        roll: Some(roll.clone()),
        ..Options::default()
    };
    let document = Document::open(text.as_bytes(), &Cancellation::default()).ok()?;
    let reading = joined(&[document], &options).ok()?;
    let die = reading.single()?;
    (die.doubts.is_empty() && die.throws.ordered == throws).then_some(throws)
}

#[cfg(test)]
mod tests;
