//! Which rows are read, and which die each belongs to.

use std::collections::{HashMap, HashSet};

use super::cell;
use super::error::ReadError;
use super::heading;
use super::options::Options;
use super::rows::Row;
use super::table::Table;
use crate::text::{grouped, printable, quoted};

pub const MOST_DICE: usize = 1_000;

/// Sorts the rows of one pass into groups. Without options, all rows are one group.
#[derive(Clone)]
pub struct Selection {
    by: Vec<Names>,
    /// Each column with the values that it may have, folded.
    filters: Vec<(Names, Vec<String>)>,
    numbers: HashMap<String, usize>,
    /// The name of each group met so far.
    pub names: Vec<String>,
    key: String,
}

/// A column of names, followed from row to row.
#[derive(Clone)]
struct Names {
    column: usize,
    blank: Blank,
    name: String,
    folded: String,
}

/// What a blank cell in a column of names stands for.
#[derive(Clone)]
enum Blank {
    /// In an export or under merged cells, a die is named on its first row only.
    NameAbove,
    NoName,
    /// No blank has come yet, and none of these names has come twice.
    Unknown(HashSet<String>),
}

impl Names {
    fn new(table: &Table, column: usize) -> Self {
        let blank = match table.export {
            Some(_) => Blank::NameAbove,
            None if heading::names_dice(table.heading(column)) => Blank::Unknown(HashSet::new()),
            None => Blank::NoName,
        };
        Self {
            column,
            blank,
            name: String::new(),
            folded: String::new(),
        }
    }

    fn follow(&mut self, row: &Row) {
        let name = row.cell(self.column);
        if let Blank::Unknown(seen) = &mut self.blank {
            if name.is_empty() {
                self.blank = if seen.is_empty() {
                    Blank::NoName
                } else {
                    Blank::NameAbove
                };
            } else if !seen.insert(cell::folded(name)) || seen.len() > MOST_DICE {
                self.blank = Blank::NoName;
            }
        }
        let stays = name.is_empty() && matches!(self.blank, Blank::NameAbove);
        if !stays && name != self.name {
            name.clone_into(&mut self.name);
            self.folded = cell::folded(name);
        }
    }

    fn check(&self, row: &Row) -> Result<(), ReadError> {
        if cell::is_damaged(&self.name) {
            return Err(damaged_name(row.line, &self.name));
        }
        Ok(())
    }
}

impl Selection {
    pub fn new(table: &Table, options: &Options) -> Result<Self, ReadError> {
        let mut filters: Vec<(Names, Vec<String>)> = Vec::new();
        for filter in &options.filters {
            let column = table.column(&filter.column)?;
            let value = cell::folded(&filter.value);
            match filters.iter_mut().find(|(names, _)| names.column == column) {
                Some((_, values)) => values.push(value),
                None => filters.push((Names::new(table, column), vec![value])),
            }
        }
        let by = table.columns(&options.by)?.into_iter();
        Ok(Self {
            by: by.map(|column| Names::new(table, column)).collect(),
            filters,
            numbers: HashMap::new(),
            names: Vec::new(),
            key: String::new(),
        })
    }

    pub fn takes_every_row(&self) -> bool {
        self.by.is_empty() && self.filters.is_empty()
    }

    pub fn uses(&self, column: usize) -> bool {
        let filtered = self.filters.iter().map(|(names, _)| names);
        self.by
            .iter()
            .chain(filtered)
            .any(|names| names.column == column)
    }

    /// The number of the row's group, or `None` if the row is filtered out.
    pub fn group_of(&mut self, row: &Row) -> Result<Option<usize>, ReadError> {
        let filtered = self.filters.iter_mut().map(|(names, _)| names);
        for names in self.by.iter_mut().chain(filtered) {
            names.follow(row);
        }
        for (names, values) in &self.filters {
            if !values.contains(&names.folded) {
                return Ok(None);
            }
            names.check(row)?;
        }
        if self.by.is_empty() {
            return Ok(Some(0));
        }
        self.key.clear();
        for names in &self.by {
            self.key.extend([&names.folded, "\0"]);
        }
        match self.numbers.get(&self.key) {
            Some(&number) => Ok(Some(number)),
            None => self.add_group(row).map(Some),
        }
    }

    fn add_group(&mut self, row: &Row) -> Result<usize, ReadError> {
        if self.names.len() == MOST_DICE {
            return Err(too_many_dice());
        }
        let mut parts = Vec::new();
        for names in &self.by {
            names.check(row)?;
            parts.push(match cell::start(&names.name) {
                "" => "(blank)".to_owned(),
                name => printable(name),
            });
        }
        self.numbers.insert(self.key.clone(), self.names.len());
        self.names.push(parts.join(" "));
        Ok(self.names.len() - 1)
    }
}

pub fn too_many_dice() -> ReadError {
    let limit = grouped(MOST_DICE);
    ReadError::new(format!(
        "it holds too many dice; the limit is {limit} in one file"
    ))
}

pub fn damaged_name(line: u64, name: &str) -> ReadError {
    let problem = format!(
        "the name {} has a damaged letter and may stand for several dice; save the file in UTF-8",
        quoted(name)
    );
    ReadError::on_line(line, problem)
}
