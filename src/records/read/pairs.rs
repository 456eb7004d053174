//! Takes pairs of throws out of a table, two a line.

use super::ReadError;
use super::cell::{self, Role};
use super::columns::{Column, Columns};
use super::table::Table;
use crate::dice::pairs::{Pair, PairTally};
use crate::dice::sides::Sides;
use crate::text::listed;

pub fn tally(table: &Table, sides: Sides) -> Result<PairTally, ReadError> {
    let columns = dice_columns(&Columns::of(table, sides)?)?;
    let mut tally = PairTally::new(sides);
    table.visit(|row| {
        let values: Vec<&str> = match columns {
            Some(columns) => columns.iter().map(|&column| row.cell(column)).filter(|cell| !cell.is_empty()).collect(),
            None => row
                .filled()
                .flat_map(|cell| cell.split([' ', '\t', ',', ';']))
                .filter(|value| !value.is_empty())
                .take(3)
                .collect(),
        };
        let face =
            |value| sides.parse_throw(cell::bare(value)).map_err(|refusal| ReadError::on_line(row.line, refusal));
        match values[..] {
            [] => {}
            [first, second] => tally.add(Pair(face(first)?, face(second)?), 1),
            _ => return Err(ReadError::on_line(row.line, "expected two values, the first die and the second")),
        }
        Ok(())
    })?;
    if tally.rolls() == 0 { Err(ReadError::new("it holds no pairs")) } else { Ok(tally) }
}

/// The two columns of dice, or `None` if each line must be just a pair.
fn dice_columns(columns: &Columns) -> Result<Option<[usize; 2]>, ReadError> {
    let numeric = columns.numeric();
    if let Some(counts) = numeric.iter().find(|column| column.role == Some(Role::Count) && !column.is_running()) {
        return Err(ReadError::new(format!("{} holds counts, not throws; expected two dice a line", counts.label())));
    }
    let full = columns.all.iter().filter(|column| 2 * column.filled > columns.rows).count();
    if !columns.headed && (full <= 2 || columns.rows < 2) {
        return Ok(None);
    }
    let mut dice: Vec<&Column> = match numeric[..] {
        // A die may well begin 1, 2, 3, but under `Throw,Result` that is an index.
        [first, _] if first.role.is_none() || !first.is_running() || first.numbers < 3 => numeric,
        _ => columns.data(),
    };
    if dice.len() > 2 {
        dice.retain(|column| column.mostly_fits() && !cell::is_total(&column.heading));
    }
    match dice[..] {
        [first, second] => Ok(Some([first.index, second.index])),
        [] => Err(ReadError::new("expected two dice a line, and no column holds throws")),
        _ => Err(ReadError::new(format!(
            "expected two dice a line, and found throws in {}",
            listed(dice.iter().take(8).map(|column| column.label()), "and")
        ))),
    }
}
