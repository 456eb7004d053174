//! One die at a time: finds the columns that would pool several dice, or might.

use super::cell;
use super::column::Column;
use super::columns::Columns;
use super::error::ReadError;
use super::heading;
use super::layout::Layout;
use super::options::Remedy;
use super::reading::Note;
use super::selection::{Selection, damaged_name};
use super::table::Table;
use crate::text::{listed, quoted};
use crate::thrown::roll::ThrownRoll;
use crate::thrown::values::bare;

/// So many names are gathered, to choose advice from.
const MOST_NAMES: usize = 24;

/// A column that names several dice among the rows of what would be read as one.
pub struct Pooled {
    column: usize,
    names: Vec<String>,
}

/// The first of the `namers` that pools dice, anywhere in the file.
pub fn find(
    table: &Table,
    selection: &Selection,
    namers: &[usize],
) -> Result<Option<Pooled>, ReadError> {
    for &column in namers {
        let names = names_within_a_group(table, selection.clone(), column)?;
        if names.len() > 1 {
            return Ok(Some(Pooled { column, names }));
        }
    }
    Ok(None)
}

/// Refuses a name that is one only because its odd letters were lost.
pub fn check_names(table: &Table, columns: &Columns) -> Result<(), ReadError> {
    for line in &table.sample {
        let mut cells = line.cells.iter().zip(&columns.all);
        if let Some((name, _)) =
            cells.find(|(name, column)| column.names_dice && cell::is_damaged(name))
        {
            return Err(damaged_name(line.number, name));
        }
    }
    Ok(())
}

impl Pooled {
    pub fn refusal(&self, table: &Table, roll: Option<&ThrownRoll>) -> ReadError {
        let problem = format!("{}, whose throws would be pooled", self.words(table));
        let column = table.name(self.column);
        let only = |name: &String| Remedy::Where(column.clone(), name.clone());
        // Among `d4` and `d20`, only the rows of the stated roll can be meant.
        let is_stated =
            |name: &&String| cell::is_dice(name) && bare(name).parse().ok().as_ref() == roll;
        let are_numbered = self
            .names
            .iter()
            .any(|name| name.eq_ignore_ascii_case("d1"));
        match self.names.iter().find(is_stated) {
            Some(name) if !are_numbered => ReadError::new(problem).or([only(name)]),
            _ => ReadError::new(problem)
                .or([Remedy::By(column.clone())])
                .or(self.names.iter().map(only)),
        }
    }

    pub fn note(&self, table: &Table) -> Note {
        Note {
            words: format!("{}, whose throws were pooled", self.words(table)),
            remedy: Some(Remedy::By(table.name(self.column))),
        }
    }

    fn words(&self, table: &Table) -> String {
        let label = table.label(self.column);
        format!("{label} names several dice ({})", examples(&self.names))
    }
}

/// Notes on the unused columns of a few repeated values, such as colours or players.
pub fn notes(table: &Table, columns: &Columns, layout: &Layout) -> Vec<Note> {
    let note = |column: &Column| {
        let values = column.few_values()?;
        let are_dates = values
            .iter()
            .all(|v| cell::starts_with_digit(v) && !cell::is_number(v));
        let is_remark = are_dates || heading::is_remark(&column.heading);
        let repeats = values.len() > 1 && 3 * values.len() as u64 <= 2 * column.filled;
        let is_other_die = column.is_numeric()
            && column.role.is_none()
            && values.len() > 3
            && !column.is_unlike_throws;
        let is_unused = !layout.uses(column.index) && !column.names_dice && !is_other_die;
        let is_full = 2 * column.filled > columns.rows;
        (is_unused && is_full && repeats && !is_remark).then(|| Note {
            words: format!(
                "{} was not used, and might name dice ({})",
                table.label(column.index),
                examples(values)
            ),
            remedy: Some(Remedy::By(table.name(column.index))),
        })
    };
    columns.all.iter().filter_map(note).collect()
}

/// The different names in the column, if the rows of any one group have more than one.
fn names_within_a_group(
    table: &Table,
    mut selection: Selection,
    column: usize,
) -> Result<Vec<String>, ReadError> {
    let mut groups: Vec<Vec<String>> = Vec::new();
    let mut data = table.data();
    while let Some(row) = data.next_row()? {
        let name = cell::start(row.cell(column));
        let Some(group) = selection.group_of(row)? else {
            continue;
        };
        if group == groups.len() {
            groups.push(Vec::new());
        }
        let names = &mut groups[group];
        let is_same = |other: &String| cell::folded(other) == cell::folded(name);
        let is_known = names.iter().any(|other| other == name) || names.iter().any(is_same);
        if !name.is_empty() && !is_known {
            names.push(name.to_owned());
        }
        if names.len() == MOST_NAMES {
            break;
        }
    }
    Ok(groups.into_iter().max_by_key(Vec::len).unwrap_or_default())
}

fn examples(names: &[String]) -> String {
    const MOST_SHOWN: usize = 3;
    let mut shown: Vec<String> = names
        .iter()
        .take(MOST_SHOWN)
        .map(|name| quoted(name))
        .collect();
    if names.len() > MOST_SHOWN {
        shown.push("more".to_owned());
    }
    listed(shown, "and")
}
