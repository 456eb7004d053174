//! Reads one sheet under one set of options. The remedies that it names are rivals, as yet untried.

use super::cells::address::{END, Range};
use super::cells::sheet::Sheet;
use super::cells::{self, value};
use super::collect::{Collection, collect};
use super::doubts::are_many;
use super::error::ReadError;
use super::guess::Survey;
use super::layout::{Layout, Role, Suspicion, Weight};
use super::options::{Options, Remedy, Shape};
use super::reading::ReadAs;
use super::sieve::{Headings, Sieve};
use super::table::{self, SheetTable};
use super::{export, other_roll, pointed};
use crate::text::{counted, listed, quoted, some_of};
use crate::thrown::{ThrownRoll, with_article};

/// How many times likelier their own rolls must make the throws of dice than the stated one does.
const CONVINCING: f64 = 100.0;
/// So many numbers in titles and remarks may be a date, a count or an average.
const MOST_ASIDE: u64 = 3;

struct Attempt<'a> {
    sheet: &'a Sheet,
    options: &'a Options,
    /// Without one, each die is of the roll that it is named by.
    roll: Option<&'a ThrownRoll>,
}

pub fn read(sheet: &Sheet, options: &Options) -> Result<Collection, ReadError> {
    let attempt = |roll| {
        Attempt {
            sheet,
            options,
            roll,
        }
        .read()
    };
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
    let ln_ratio = found.dice.iter().flat_map(|die| {
        let (own, tally) = (&die.throws.roll, die.throws.tally());
        let thrown = Vec::from_iter(tally.seen());
        thrown.into_iter().map(|(total, count)| {
            count as f64 * (own.odds().share(total) / stated.odds().share(total)).ln()
        })
    });
    ln_ratio.sum::<f64>() >= CONVINCING.ln()
}

impl<'a> Attempt<'a> {
    fn read(&self) -> Result<Collection, ReadError> {
        // Until the roll is known, it only tells values from words.
        let widest = ThrownRoll::parse_sides("100").map_err(ReadError::new)?;
        let some_roll = self.roll.unwrap_or(&widest);
        if !self.options.cells.is_empty() {
            let faces = some_roll.totals().count() as u64;
            let (layout, headings) = pointed::layout(self.sheet, self.options, faces)?;
            return self.gather(layout, Headings(&headings, &[]), self.roll, Vec::new());
        }
        let tables = table::tables(self.sheet, some_roll)?;
        if let [only] = &tables[..] {
            return self.read_table(only);
        }
        let outcomes = Vec::from_iter(tables.iter().map(|table| self.read_table(table)));
        one_of_several(&tables, outcomes, some_roll)
    }

    fn read_table(&self, table: &'a SheetTable<'a>) -> Result<Collection, ReadError> {
        let headings = table.names();
        if let Some(columns) = export::columns(table) {
            let sieve = Sieve::new(headings, self.options, true)?;
            let roll = export::roll(self.sheet, table, columns, sieve.clone(), self.roll)?;
            let mut layout = export::layout(table, columns);
            layout.name_columns.retain(|&column| !sieve.uses(column));
            return self.gather(layout, headings, Some(&roll), Vec::new());
        }
        let survey = Survey::of(self.sheet, table, self.options, self.roll)?;
        let outcome = match (survey.guess(), self.sheet.unworked) {
            (Ok((layout, rivals)), _) => self.gather(layout, headings, self.roll, rivals),
            (Err(error), Some(cell)) if error.remedies().is_empty() => {
                Err(ReadError::unworked(cell))
            }
            (Err(error), _) => Err(other_roll::of_numbers(
                error,
                survey.loose_numbers(),
                &survey.roll,
            )),
        };
        outcome.map_err(|error| error.or(other_roll::of_signs(&survey)))
    }

    /// `rivals` are the other layouts, in case this one fails.
    fn gather(
        &self,
        layout: Layout<'a>,
        headings: Headings,
        roll: Option<&ThrownRoll>,
        rivals: Vec<Remedy>,
    ) -> Result<Collection, ReadError> {
        let sieve = Sieve::new(headings, self.options, layout.read_as == ReadAs::Export)?;
        let collected = collect(self.sheet, &layout, sieve, roll, self.options);
        let mut found = collected.map_err(|error| {
            error
                .or(rivals.clone())
                .or(further_rivals(&layout, headings))
        })?;
        if let Some((column, names)) = found.pooled.take() {
            let words = format!(
                "{} names several dice ({})",
                headings.name(column).label,
                some_of(names.iter().map(|name| quoted(name)), "and")
            );
            let rivals = apart(column, &names, headings, roll);
            if self.options.columns.is_empty() || layout.read_as == ReadAs::Export {
                return Err(ReadError::new(words + ", whose throws would be pooled").or(rivals));
            }
            found.suspicions.insert(
                0,
                Suspicion {
                    words: words + ", whose throws were pooled",
                    rivals,
                    weight: Weight::Note,
                },
            );
        }
        let is_outside_own_roll = roll.is_none() && found.dice.iter().any(|die| die.outside() > 0);
        let invalid = found
            .invalid
            .take()
            .filter(|_| !self.options.skip_invalid || is_outside_own_roll);
        let refusal = invalid.map(|error| {
            let skip = error.remedies().to_vec();
            error.advising(rivals).or(skip)
        });
        if let Some(error) = refusal
            .or_else(|| self.lacking(&found, roll))
            .or_else(|| set_aside(&found))
        {
            return Err(other_roll::of_dice(error, &found.dice));
        }
        Ok(found)
    }

    /// Whether there are no throws at all, or a tally passes over a face.
    fn lacking(&self, found: &Collection, roll: Option<&ThrownRoll>) -> Option<ReadError> {
        if found.dice.iter().all(|die| die.throws.n() == 0) {
            let of = roll.map(|roll| format!(" of {}", with_article(roll)));
            return Some(ReadError::new(format!(
                "it holds no throws{}",
                of.unwrap_or_default()
            )));
        }
        let is_told = matches!(self.options.shape, Some(Shape::Tally | Shape::Columns));
        found.dice.iter().filter(|die| !is_told && !die.listed.is_empty()).find_map(|die| {
            let roll = &die.throws.roll;
            let unlisted = roll.throws().filter(|face| die.listed.iter().all(|(_, listed)| listed != face));
            let missing = Vec::from_iter(unlisted.map(|face| roll.face(face)));
            let problem = format!(
                "the tally has no count for {}; if these are really throws of {}, a missing count is zero",
                listed(&missing, "or"),
                with_article(roll)
            );
            (!missing.is_empty()).then(|| ReadError::new(problem).or([Remedy::As(Shape::Tally)]))
        })
    }
}

/// Whether what was taken for titles and remarks holds too many numbers to be that.
fn set_aside(found: &Collection) -> Option<ReadError> {
    let (numbers, rows) = &found.aside;
    if *numbers <= MOST_ASIDE || !are_many(*numbers, found.throw_count()) {
        return None;
    }
    let (&first, &last) = rows.first().zip(rows.last())?;
    let problem = format!(
        "{numbers} numbers that could be throws stand in {} unlike the others, from row {first} on",
        counted(rows.len(), "row")
    );
    // A label pushes the throws of a list to the right.
    let is_list = found.read_as == ReadAs::List;
    let widened = |range: Range| {
        range.with(Range::new(
            (first, last),
            (range.left, if is_list { END } else { range.right }),
        ))
    };
    let all = Vec::from_iter(found.ranges().into_iter().map(widened));
    Some(ReadError::new(problem).or([Remedy::Cells(all), Remedy::Cells(found.ranges())]))
}

/// The ways to keep the dice of a column apart. Among `d4` and `d20`, the stated roll's come first.
fn apart(
    column: u32,
    names: &[String],
    headings: Headings,
    roll: Option<&ThrownRoll>,
) -> Vec<Remedy> {
    let only = |name: &String| Remedy::Where(headings.name(column), name.clone());
    let by = Remedy::By(headings.name(column));
    match names
        .iter()
        .find(|name| roll.is_some() && value::named_roll(name).as_ref() == roll)
    {
        Some(stated) => vec![only(stated), by],
        None => [by].into_iter().chain(names.iter().map(only)).collect(),
    }
}

/// For a tally that fails: those of several dice or days may stand below each other.
fn further_rivals(layout: &Layout, headings: Headings) -> Vec<Remedy> {
    let labels = layout
        .blocks
        .iter()
        .filter(|block| matches!(block.role, Role::Out(_)));
    let labels = labels.filter(|_| layout.read_as == ReadAs::Tally);
    labels
        .map(|block| Remedy::By(headings.name(block.range.left)))
        .collect()
}

/// The table that holds the throws, if the others are its tally or hold little.
fn one_of_several(
    tables: &[SheetTable],
    outcomes: Vec<Result<Collection, ReadError>>,
    roll: &ThrownRoll,
) -> Result<Collection, ReadError> {
    let (mut collections, mut errors) = (Vec::new(), Vec::new());
    for (table, outcome) in tables.iter().zip(outcomes) {
        match outcome {
            Ok(found) => collections.push(found),
            Err(error) => errors.push((table.size, error)),
        }
    }
    collections.sort_by_key(|found| {
        (
            found.read_as == ReadAs::Tally,
            std::cmp::Reverse(found.throw_count()),
        )
    });
    let tally =
        |found: &Collection| Vec::from_iter(found.dice.iter().map(|die| die.throws.tally()));
    collections
        .dedup_by(|later, first| later.read_as == ReadAs::Tally && tally(later) == tally(first));
    let is_little = |passed_by: u64| passed_by <= 3 * roll.totals().count() as u64;
    let largest_error = errors.into_iter().max_by_key(|(size, _)| *size);
    match (&collections[..], largest_error) {
        ([only], error)
            if is_little(only.passed_by)
                && error.as_ref().is_none_or(|(size, _)| {
                    *size <= 1 + roll.totals().count() || only.passed_by == 0
                }) =>
        {
            Ok(collections.remove(0))
        }
        ([] | [_], Some((_, error))) => Err(error),
        _ => {
            let logs = Vec::from_iter(
                collections
                    .iter()
                    .filter(|found| found.read_as != ReadAs::Tally)
                    .map(Collection::ranges),
            );
            let all = (logs.len() > 1).then(|| logs.concat());
            let problem = "it holds several tables with throws";
            Err(ReadError::new(problem).or(logs.into_iter().take(2).chain(all).map(Remedy::Cells)))
        }
    }
}
