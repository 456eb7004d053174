//! Takes pairs of throws out of a table, two a line.

use super::ReadError;
use super::cell::{self, Role};
use super::columns::{Column, Columns};
use super::table::Table;
use crate::rolling::pairs::{Pair, PairTally};
use crate::rolling::sides::{Face, Sides};
use crate::text::{counted, listed};
use crate::thrown::roll::ThrownRoll;

/// The pairs, and a sentence on how they were read.
pub fn tally(table: &Table, sides: Sides) -> Result<(PairTally, String), ReadError> {
    let die = ThrownRoll::from(sides);
    let columns = Columns::of(table, &die)?;
    let dice = dice_columns(&columns)?;
    let mut tally = PairTally::new(sides);
    table.visit(|row| {
        let cells: Vec<&str> = match dice {
            Some(dice) => dice.map(|column| row.cell(column.index)).into(),
            None => row
                .filled()
                .flat_map(|cell| cell.split([' ', '\t', ',', ';']))
                .filter(|value| !value.is_empty())
                .take(3)
                .collect(),
        };
        let face = |value| {
            die.parse_throw(cell::bare(value))
                .map(|throw| die.total(throw) as Face)
                .map_err(|refusal| ReadError::on_line(row.line, refusal))
        };
        match cells[..] {
            ["", ""] if row.width() > 1 => {}
            [first, second] if !first.is_empty() && !second.is_empty() => {
                tally.add(Pair(face(first)?, face(second)?), 1)
            }
            _ => {
                return Err(ReadError::on_line(
                    row.line,
                    "expected two values, the first die and the second",
                ));
            }
        }
        Ok(())
    })?;
    if tally.rolls() == 0 {
        return Err(ReadError::new("it holds no pairs"));
    }
    let source = dice.map_or("one a line".to_owned(), |dice| {
        format!("from {}", listed(dice.map(Column::label), "and"))
    });
    let reading = format!(
        "Read {} of {sides}, {source}.",
        counted(tally.rolls(), "pair")
    );
    Ok((tally, reading))
}

/// The two columns of dice, or `None` if each line must be just a pair.
fn dice_columns(columns: &Columns) -> Result<Option<[&Column; 2]>, ReadError> {
    let numeric = columns.numeric();
    let only_numbers_rows = |column: &Column| column.is_running() && numeric.len() > 2;
    if let Some(counts) = numeric
        .iter()
        .find(|column| column.role == Some(Role::Count) && !only_numbers_rows(column))
    {
        return Err(ReadError::new(format!(
            "{} holds counts, not throws; expected two dice a line",
            counts.label()
        )));
    }
    let full = columns
        .all
        .iter()
        .filter(|column| 2 * column.filled > columns.rows)
        .count();
    if !columns.headed && (full <= 2 || columns.rows < 2) {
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
        dice.retain(|column| column.mostly_fits() && !cell::is_total(&column.heading));
    }
    match dice[..] {
        [first, second] => Ok(Some([first, second])),
        [] => Err(ReadError::new(
            "expected two dice a line, and no column holds throws",
        )),
        _ => {
            let found = listed(dice.iter().take(8).map(|column| column.label()), "and");
            Err(ReadError::new(format!(
                "expected two dice a line, and found throws in {found}"
            )))
        }
    }
}
