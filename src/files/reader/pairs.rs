//! Takes pairs of throws out of a table, two a line.

use super::column::Column;
use super::columns::Columns;
use super::error::ReadError;
use super::heading::Role;
use super::options::{Options, Remedy};
use super::progress::Progress;
use super::rows::Rows;
use super::selection::Selection;
use super::table::Table;
use crate::rolling::pairs::{Pair, PairTally};
use crate::rolling::sides::{Face, Sides};
use crate::text::{counted, listed};
use crate::thrown::roll::ThrownRoll;
use crate::thrown::values;

/// A file's pairs of throws.
#[derive(Debug)]
pub struct Pairs {
    pub tally: PairTally,
    /// A sentence on how they were read.
    pub reading: String,
}

pub fn read(
    rows: &Rows,
    sides: Sides,
    options: &Options,
    progress: &Progress,
) -> Result<Pairs, ReadError> {
    let die = ThrownRoll::from(sides);
    let table = Table::new(rows, options, progress)?;
    let mut selection = Selection::new(&table, options)?;
    let dice = match table.columns(&options.columns)?[..] {
        [] => dice_columns(&table, &Columns::of(&table, &selection, &die)?)?,
        [first, second] => Some([first, second]),
        _ => {
            return Err(ReadError::new(
                "choose two columns, the first die and the second",
            ));
        }
    };
    let mut tally = PairTally::new(sides);
    let mut data = table.data();
    while let Some(row) = data.next_row()? {
        if selection.group_of(row)?.is_none() {
            continue;
        }
        let cells: Vec<&str> = match dice {
            Some(dice) => dice.map(|column| row.cell(column)).into(),
            None => row.filled().flat_map(values::split).take(3).collect(),
        };
        let face = |value| match die.parse_throw(value) {
            Ok(throw) => Ok(die.total(throw) as Face),
            Err(refusal) => Err(ReadError::on_line(row.line, refusal)),
        };
        match cells[..] {
            ["", ""] if row.width() > 1 => {}
            [first, second] if !first.is_empty() && !second.is_empty() => {
                tally.add(Pair(face(first)?, face(second)?), 1);
            }
            _ => {
                let problem = "expected two values, the first die and the second";
                return Err(ReadError::on_line(row.line, problem));
            }
        }
    }
    if tally.rolls() == 0 {
        return Err(ReadError::new("it holds no pairs"));
    }
    let source = match dice {
        Some(dice) => format!(
            "from {}",
            listed(dice.map(|column| table.label(column)), "and")
        ),
        None => "one a line".to_owned(),
    };
    let reading = format!(
        "Read {} of {sides}, {source}.",
        counted(tally.rolls(), "pair")
    );
    Ok(Pairs { tally, reading })
}

/// The two columns of dice, or `None` if each line must be just a pair.
fn dice_columns(table: &Table, columns: &Columns) -> Result<Option<[usize; 2]>, ReadError> {
    let numeric = columns.numeric();
    let only_numbers_rows = |column: &Column| column.is_running() && numeric.len() > 2;
    let holds_counts =
        |column: &&&Column| column.role == Some(Role::Count) && !only_numbers_rows(column);
    if let Some(counts) = numeric.iter().find(holds_counts) {
        let label = table.label(counts.index);
        return Err(ReadError::new(format!(
            "{label} holds counts, not throws; expected two dice a line"
        )));
    }
    let full = columns
        .all
        .iter()
        .filter(|column| 2 * column.filled > columns.rows);
    if !columns.headed && (full.count() <= 2 || columns.rows < 2) {
        return Ok(None);
    }
    let mut dice = match numeric[..] {
        // A die may well begin 1, 2, 3, but under `Trial,Result` that is an index.
        [first, second] if first.numbers < 3 || (first.role.is_none() && second.role.is_none()) => {
            numeric
        }
        _ => columns.data(),
    };
    if dice.len() > 2 {
        dice.retain(|column| column.mostly_fits() && !column.sums_up);
    }
    let dice: Vec<usize> = dice.iter().map(|column| column.index).collect();
    match dice[..] {
        [first, second] => Ok(Some([first, second])),
        [] => Err(ReadError::new(
            "expected two dice a line, and no column holds throws",
        )),
        _ => {
            let found = listed(
                dice.iter().take(8).map(|&column| table.label(column)),
                "and",
            );
            let leads: Vec<Remedy> = dice
                .chunks_exact(2)
                .map(|two| table.choosing(two))
                .collect();
            Err(ReadError::new(format!(
                "expected two dice a line, and found throws in {found}"
            ))
            .or(leads))
        }
    }
}
