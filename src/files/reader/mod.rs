//! The one reader for files and pastes of throws. See `docs/files.md`.
//!
//! Bytes become [`cells`] with addresses. A [`layout`] gives ranges of them their roles: it is
//! [`pointed`] at, or else the [`guess`] for a [`table`]. Its throws are [collected](collect) with an
//! [`account`] of every cell. That is one [`attempt`], and the [`doubts`] make a reading of it. Where
//! it ends in a refusal or a doubt, further ones try the [`advice`].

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

/// The throws of one document or several, with their doubts and notes. Every remedy of a doubt or
/// a refusal has been tried: applied to `options`, it gives a reading without doubts.
pub fn read(documents: &[Document], options: &Options) -> Result<Reading, ReadError> {
    let mut adviser = Adviser::new(documents, options);
    let mut outcome = joined(documents, options).map(doubts::weigh);
    match &mut outcome {
        Ok(reading) => adviser.settle_doubts(reading),
        Err(error) => error.remedies = adviser.remedies(&error.remedies),
    }
    outcome
}

/// Reads each sheet alone, and joins their throws in that order.
fn joined(documents: &[Document], options: &Options) -> Result<Collection, ReadError> {
    let mut all = Collection::default();
    for (number, document) in documents.iter().enumerate() {
        let file = (documents.len() > 1).then(|| format!("{}!", document.name));
        let file = file.unwrap_or_default();
        let pages = document.chosen(options).map_err(|it| within(&file, it))?;
        for page in &pages {
            let name = page.name.as_ref().filter(|_| pages.len() > 1);
            let prefix = name.map_or(file.clone(), |name| format!("{file}{}!", printable(name)));
            let sheet = page
                .sheet
                .as_ref()
                .map_err(|it| within(&prefix, it.clone()))?;
            let mut found = attempt::read(sheet, options).map_err(|error| ReadError {
                corner: Some(Excerpt::of(sheet, 6, 7)),
                ..within(&prefix, error)
            })?;
            (found.account.iter_mut()).for_each(|part| part.prefix.clone_from(&prefix));
            for die in found.dice.iter_mut().filter(|_| !prefix.is_empty()) {
                die.portions = vec![(number, die.throws.clone())];
            }
            match all.dice.is_empty() {
                true => all = found,
                false => all.join(found).map_err(|error| within(&prefix, error))?,
            }
        }
        if options.sheets.is_empty() {
            all.account.extend(document.passed_over(&pages, &file));
        }
    }
    Ok(all)
}

/// Names the file or the sheet of a prefix such as `night.xlsx!Monday!`.
fn within(prefix: &str, mut error: ReadError) -> ReadError {
    if let Some(place) = prefix.strip_suffix('!') {
        error.problem = format!("{}: {error}", place.replace('!', ", "));
    }
    error
}

#[cfg(test)]
mod tests;
