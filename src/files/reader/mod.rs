//! The one reader for files of throws. See `docs/data.md`.
//!
//! Bytes become text ([`source`]), rows ([`rows`]) and a table ([`table`]). Its [`columns`]
//! decide its [`shape`], and only then are the [`mod@throws`] taken out.

mod cell;
mod columns;
mod error;
mod pairs;
mod rows;
mod shape;
mod source;
mod table;
mod throws;

use std::fmt;
use std::io::Read;

use self::columns::Columns;
pub use self::error::{ReadError, Remedy};
use self::shape::{Clues, Shape};
use self::table::{Line, Table};
use self::throws::Collector;
use super::export::DIE_HEADER;
use crate::rolling::pairs::PairTally;
use crate::rolling::sides::Sides;
use crate::text::{counted, quoted};
use crate::thrown::roll::ThrownRoll;
use crate::thrown::throws::Throws;

/// What the numbers of a file stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    List,
    Tally,
}

/// The user's answers to what a file leaves open.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub form: Option<Form>,
    pub column: Option<String>,
    pub skip_invalid: bool,
}

/// A file's throws, and how it was read.
#[derive(Debug)]
pub struct Reading {
    pub record: Throws,
    /// `list`, `log`, `tally` or `export`.
    pub read_as: &'static str,
    /// How many invalid cells were passed over.
    pub skipped: u64,
    /// Whether it was read as throws, but has exactly one number per face.
    pub may_be_bare_tally: bool,
    description: String,
    passed_over: Vec<Line>,
}

/// Reads the throws of one die. Only an export can do without `roll`.
pub fn throws(
    source: impl Read,
    roll: Option<&ThrownRoll>,
    options: &Options,
) -> Result<Reading, ReadError> {
    let table = Table::new(&source::text(source)?)?;
    let export = export_layout(&table, roll)?;
    let roll = export
        .as_ref()
        .map(|(roll, _)| roll)
        .or(roll)
        .cloned()
        .ok_or_else(|| ReadError::new("give the number of sides with --sides"))?;
    let mut collector = Collector::new(&table, &roll, options);
    let (read_as, description, may_be_bare_tally) = match export {
        Some((_, layout)) => collector
            .export(layout)
            .map(|()| ("export", "a dicelab export".to_owned(), false))?,
        None => collect(&mut collector, &table, options)?,
    };
    let Collector {
        record,
        skipped,
        summaries,
        ..
    } = collector;
    if record.n() == 0 {
        return Err(ReadError::new(format!("it holds no throws of a {roll}")));
    }
    Ok(Reading {
        record,
        read_as,
        skipped,
        may_be_bare_tally,
        description,
        passed_over: [table.titles, summaries].concat(),
    })
}

/// Reads pairs of throws, two a line, and says how.
pub fn pairs(source: impl Read, sides: Sides) -> Result<(PairTally, String), ReadError> {
    pairs::tally(&Table::new(&source::text(source)?)?, sides)
}

fn collect(
    collector: &mut Collector,
    table: &Table,
    options: &Options,
) -> Result<(&'static str, String, bool), ReadError> {
    let roll = &collector.record.roll.clone();
    let columns = Columns::of(table, roll)?;
    let picked = options
        .column
        .as_deref()
        .map(|choice| columns.pick(choice))
        .transpose()?;
    let shape = Clues {
        table,
        columns: &columns,
        roll,
        form: options.form,
        picked,
    }
    .shape()?;
    let numbers: u64 = columns.all.iter().map(|column| column.numbers).sum();
    let is_unnumbered = matches!(shape, Shape::List)
        || matches!(shape, Shape::Log(column) if column.numbers == numbers);
    let may_be_bare_tally =
        is_unnumbered && options.form.is_none() && numbers == roll.totals().count() as u64;
    let heading = table
        .header
        .first()
        .map(|_| format!(" under {}", quoted(&table.header.join(" "))))
        .unwrap_or_default();
    let (outcome, read_as, description) = match shape {
        Shape::List => (
            collector.list(&columns),
            "list",
            format!("a list of throws{heading}"),
        ),
        Shape::Log(column) => (
            collector.log(column, &columns),
            "log",
            format!("a log with the throws in {}", column.label()),
        ),
        Shape::Tally { faces, counts } => (
            collector.tally(faces, counts),
            "tally",
            format!("a tally with the counts in {}", counts.label()),
        ),
        Shape::Sideways { faces, counts } => (
            collector.sideways_tally(faces, counts),
            "tally",
            "a tally with the faces above their counts".to_owned(),
        ),
        Shape::BareTally(column) => (
            collector.bare_tally(column),
            "tally",
            "a tally of counts from face 1 up".to_owned(),
        ),
    };
    outcome.map_err(|error| error.or(may_be_bare_tally.then_some(Remedy::As(Form::Tally))))?;
    Ok((read_as, description, may_be_bare_tally))
}

/// For an exported die, its sides and where its throw, face and count columns are.
fn export_layout(
    table: &Table,
    given: Option<&ThrownRoll>,
) -> Result<Option<(ThrownRoll, [usize; 3])>, ReadError> {
    let position = |name: &str| {
        table
            .header
            .iter()
            .position(|heading| heading.eq_ignore_ascii_case(name))
    };
    let [Some(throw), Some(face), Some(count), Some(sides), _] = DIE_HEADER.map(position) else {
        return Ok(None);
    };
    let stated = table
        .sample
        .iter()
        .find_map(|line| Sides::parse_standard(line.cells.get(sides)?).ok());
    match (stated.map(ThrownRoll::from), given) {
        (Some(stated), Some(given)) if stated != *given => Err(ReadError::new(format!(
            "it is the export of a {stated}, not of a {given}"
        ))),
        (stated, _) => Ok(stated
            .or(given.cloned())
            .map(|roll| (roll, [throw, face, count]))),
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let throws = counted(self.record.n(), "throw");
        write!(
            f,
            "Read as {}: {throws}, {} skipped.",
            self.description,
            counted(self.skipped, "cell")
        )?;
        match &self.passed_over[..] {
            [] => Ok(()),
            [line] => write!(
                f,
                " Passed over line {}, {}.",
                line.number,
                quoted(line.cells.join(" ").trim())
            ),
            lines => write!(
                f,
                " Passed over {} of titles or totals.",
                counted(lines.len() as u64, "line")
            ),
        }
    }
}

#[cfg(test)]
mod tests;
