//! Reads one sheet under one set of options. The remedies that it names are rivals, as yet untried.

use std::cmp::Reverse;

use super::cells::sheet::Sheet;
use super::cells::{self, value};
use super::collect::{Collection, collect};
use super::error::ReadError;
use super::guess::Survey;
use super::options::{Options, Remedy};
use super::reading::ReadAs;
use super::sieve::Headings;
use super::table::{self, SheetTable};
use super::{export, other_roll, pointed};
use crate::thrown::{ThrownRoll, Throws};

/// How many times likelier their own rolls must make the throws of dice than the stated one does.
const CONVINCING: f64 = 100.0;

pub fn read(sheet: &Sheet, options: &Options) -> Result<Collection, ReadError> {
    let attempt = |roll| read_as(sheet, options, roll);
    let stated = options.roll.as_ref();
    if let Some(stated) = stated.filter(|_| !options.by.is_empty() && names_rolls(sheet))
        && let Ok(found) = attempt(None)
        && is_likelier_than(&found, stated)
    {
        return Ok(found);
    }
    attempt(stated).map_err(|error| {
        let is_guessed = options.columns.is_empty() && options.cells.is_empty();
        let chat = cells::chat_log(sheet).filter(|_| is_guessed);
        chat.unwrap_or(error)
    })
}

fn names_rolls(sheet: &Sheet) -> bool {
    (sheet.first_rows(100).iter()).any(|row| row.filled().any(|cell| value::is_dice(cell.text)))
}

/// A d6 may be called D7, so a name counts only if the throws bear it out.
fn is_likelier_than(found: &Collection, stated: &ThrownRoll) -> bool {
    let ln_ratio = |Throws { roll, ordered, .. }: &Throws| {
        let ratio = |total| roll.odds().share(total) / stated.odds().share(total);
        let tally = roll.tally(ordered);
        tally
            .seen()
            .map(|(total, count)| count as f64 * ratio(total).ln())
            .sum::<f64>()
    };
    let dice = found.dice.iter().map(|die| ln_ratio(&die.throws));
    dice.sum::<f64>() >= CONVINCING.ln()
}

/// Without a roll, each die is of the one that it is named by.
fn read_as(
    sheet: &Sheet,
    options: &Options,
    roll: Option<&ThrownRoll>,
) -> Result<Collection, ReadError> {
    // Until the roll is known, it only tells values from words.
    let widest = ThrownRoll::parse_sides("100").map_err(ReadError::new)?;
    let some_roll = roll.unwrap_or(&widest);
    if !options.cells.is_empty() {
        let faces = some_roll.totals().count() as u64;
        let (layout, headings) = pointed::layout(sheet, options, faces)?;
        return collect(sheet, &layout, Headings(&headings, &[]), roll, options);
    }
    let read = |table: &SheetTable| {
        if let Some((layout, roll)) = export::layout(sheet, table, options, roll)? {
            return collect(sheet, &layout, table.headings(), Some(&roll), options);
        }
        let survey = Survey::of(sheet, table, options, roll)?;
        let outcome = match (survey.guess(), sheet.unworked) {
            (Ok(layout), _) => collect(sheet, &layout, table.headings(), roll, options),
            (Err(error), Some(cell)) if error.remedies.is_empty() => Err(ReadError::unworked(cell)),
            (Err(error), _) => Err(other_roll::of_numbers(error, &survey)),
        };
        outcome.map_err(|error| error.or(other_roll::of_signs(&survey)))
    };
    match &table::tables(sheet, some_roll)?[..] {
        [only] => read(only),
        tables => one_of_several(tables, read, some_roll.totals().count()),
    }
}

/// The table that holds the throws, if the others are its tally or hold little.
fn one_of_several(
    tables: &[SheetTable],
    read: impl Fn(&SheetTable) -> Result<Collection, ReadError>,
    faces: usize,
) -> Result<Collection, ReadError> {
    let (mut readings, mut errors) = (Vec::new(), Vec::new());
    for table in tables {
        match read(table) {
            Ok(found) => readings.push(found),
            Err(error) => errors.push((table.size, error)),
        }
    }
    let is_tally = |found: &Collection| found.read_as == ReadAs::Tally;
    readings.sort_by_key(|found| (is_tally(found), Reverse(found.throw_count())));
    let tally =
        |found: &Collection| Vec::from_iter(found.dice.iter().map(|die| die.throws.tally()));
    readings.dedup_by(|later, first| is_tally(later) && tally(later) == tally(first));
    let largest_error = errors.into_iter().max_by_key(|(size, _)| *size);
    // An unread table that is longer than a tally may hold no throw.
    let is_short = largest_error.as_ref().is_none_or(|it| it.0 <= 1 + faces);
    let most_passed_by = if is_short { 3 * faces as u64 } else { 0 };
    match (&readings[..], largest_error) {
        ([only], _) if only.passed_by <= most_passed_by => Ok(readings.remove(0)),
        ([] | [_], Some((_, error))) => Err(error),
        _ => {
            let logs = readings.iter().filter(|found| !is_tally(found));
            let logs = Vec::from_iter(logs.map(Collection::ranges));
            let all = (logs.len() > 1).then(|| logs.concat());
            let problem = "it holds several tables with throws";
            Err(ReadError::new(problem).or(logs.into_iter().take(2).chain(all).map(Remedy::Cells)))
        }
    }
}
