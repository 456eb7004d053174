//! Which rows are read, and which die each belongs to.

use std::collections::{HashMap, HashSet};

use super::cells::address::Range;
use super::cells::sheet::Row;
use super::cells::value;
use super::error::ReadError;
use super::guess::heading;
use super::options::{ColumnName, Options};
use crate::text::{printable, quoted};
use crate::thrown::ThrownRoll;

pub const MOST_DICE: usize = 1_000;

/// The headings of a table by column and the rows above them, through which options name its columns.
#[derive(Clone, Copy)]
pub struct Headings<'a>(pub &'a [String], pub &'a [Row<'a>]);

impl<'a> Headings<'a> {
    pub fn of(self, column: u32) -> &'a str {
        self.0.get(column as usize).map_or("", String::as_str)
    }

    pub fn headed(self, heading: &str) -> Vec<u32> {
        let wanted = value::folded(heading);
        (0..self.0.len() as u32)
            .filter(|&column| value::folded(self.of(column)) == wanted)
            .collect()
    }

    /// Headings may take two rows, as a die's name above `Roll` does.
    fn titled(self, title: &str) -> Option<u32> {
        let cells = self.1.iter().flat_map(Row::filled);
        let mut found = cells.filter(|cell| value::folded(cell.text) == value::folded(title));
        Some(found.next()?.column).filter(|_| found.next().is_none())
    }

    /// The column that the user means by a heading, by a number from 1 or by a title above it.
    fn column(self, choice: &str) -> Result<u32, ReadError> {
        const MOST_NAMED: usize = 12;
        let mut headed = self.headed(choice);
        let number = choice.trim().parse::<u32>();
        if headed.is_empty() && number.is_err() {
            headed.extend(self.titled(choice));
        }
        let problem = match (&headed[..], number) {
            (&[column], _) => return Ok(column),
            (_, Ok(number @ 1..)) => return Ok(number - 1),
            ([], _) if (1..=MOST_NAMED).contains(&self.0.len()) => {
                let headings = Vec::from_iter(self.0.iter().map(|heading| quoted(heading)));
                format!(
                    "there is no column {}; the headings are {}",
                    quoted(choice),
                    headings.join(", ")
                )
            }
            ([], _) => format!(
                "there is no column {}; choose one by its number",
                quoted(choice)
            ),
            (several, _) => format!(
                "{} columns have the heading {}; choose one by its number",
                several.len(),
                quoted(choice)
            ),
        };
        Err(ReadError::new(problem))
    }

    /// The columns of several choices, none of which may come twice: its throws would count double.
    pub fn columns(self, choices: &[String]) -> Result<Vec<u32>, ReadError> {
        let mut columns = Vec::new();
        for choice in choices {
            let column = self.column(choice)?;
            if columns.contains(&column) {
                return Err(ReadError::new(format!(
                    "{} is chosen twice",
                    self.name(column).label
                )));
            }
            columns.push(column);
        }
        Ok(columns)
    }

    /// It is chosen by its heading, where that is easy to type and means no other.
    pub fn name(self, column: u32) -> ColumnName {
        let (heading, number) = (self.of(column), column + 1);
        let is_plain = !heading.is_empty()
            && heading
                .chars()
                .all(|c| c.is_alphanumeric() || "_ .".contains(c));
        ColumnName {
            choice: if is_plain && self.headed(heading) == [column] {
                heading.to_owned()
            } else {
                number.to_string()
            },
            label: match heading {
                "" => format!("column {number}"),
                heading => format!("column {number} ({})", quoted(heading)),
            },
        }
    }
}

/// Sorts the rows of one pass into groups. Without options, all rows are one group.
#[derive(Clone)]
pub struct Sieve<'a> {
    by: Vec<Names<'a>>,
    /// Each column with the values that it may have, folded.
    filters: Vec<(Names<'a>, Vec<String>)>,
    numbers: HashMap<String, usize>,
    /// The name of each group met so far.
    pub names: Vec<String>,
    key: String,
}

/// A column of names, followed from row to row.
#[derive(Clone)]
struct Names<'a> {
    column: u32,
    blank: Blank,
    name: &'a str,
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

impl<'a> Names<'a> {
    fn follow(&mut self, row: &Row<'a>) {
        let name = value::start(row.text(self.column));
        if let Blank::Unknown(seen) = &mut self.blank {
            if name.is_empty() && !seen.is_empty() {
                self.blank = Blank::NameAbove;
            } else if name.is_empty() || !seen.insert(value::folded(name)) || seen.len() > MOST_DICE
            {
                self.blank = Blank::NoName;
            }
        }
        let stays = name.is_empty() && matches!(self.blank, Blank::NameAbove);
        if !stays && name != self.name {
            (self.name, self.folded) = (name, value::folded(name));
        }
    }

    fn check(&self, row: &Row) -> Result<(), ReadError> {
        check_name(self.name, Range::cell(row.number, self.column))
    }
}

impl<'a> Sieve<'a> {
    pub fn new(headings: Headings, options: &Options, is_export: bool) -> Result<Self, ReadError> {
        let names = |column| Names {
            column,
            blank: match heading::names_dice(headings.of(column)) {
                _ if is_export => Blank::NameAbove,
                true => Blank::Unknown(HashSet::new()),
                false => Blank::NoName,
            },
            name: "",
            folded: String::new(),
        };
        let mut filters: Vec<(Names, Vec<String>)> = Vec::new();
        for filter in &options.filters {
            let column = headings.column(&filter.column)?;
            let value = value::folded(&filter.value);
            match filters.iter_mut().find(|(names, _)| names.column == column) {
                Some((_, values)) => values.push(value),
                None => filters.push((names(column), vec![value])),
            }
        }
        Ok(Self {
            by: headings
                .columns(&options.by)?
                .into_iter()
                .map(names)
                .collect(),
            filters,
            numbers: HashMap::new(),
            names: Vec::new(),
            key: String::new(),
        })
    }

    /// The `stated` roll, or else the one in the group's name, such as `d20` or `jade d20`.
    pub fn roll_of(
        &self,
        group: usize,
        stated: Option<&ThrownRoll>,
    ) -> Result<ThrownRoll, ReadError> {
        let own = || {
            self.names
                .get(group)?
                .rsplit(' ')
                .find_map(value::named_roll)
        };
        stated
            .cloned()
            .or_else(own)
            .ok_or_else(ReadError::without_roll)
    }

    pub fn takes_every_row(&self) -> bool {
        self.by.is_empty() && self.filters.is_empty()
    }

    pub fn uses(&self, column: u32) -> bool {
        let filtered = self.filters.iter().map(|(names, _)| names);
        self.by
            .iter()
            .chain(filtered)
            .any(|names| names.column == column)
    }

    /// Whether the row begins with a cell that selects it, which is a name whatever it reads.
    pub fn names_row(&self, row: &Row) -> bool {
        self.uses(row.cells[0].column)
    }

    /// The number of the row's group, or `None` if the row is filtered out.
    pub fn group_of(&mut self, row: &Row<'a>) -> Result<Option<usize>, ReadError> {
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
            parts.push(if names.name.is_empty() {
                "(blank)".to_owned()
            } else {
                printable(names.name)
            });
        }
        self.numbers.insert(self.key.clone(), self.names.len());
        self.names.push(parts.join(" "));
        Ok(self.names.len() - 1)
    }
}

pub fn too_many_dice() -> ReadError {
    ReadError::too_many("dice in one file", MOST_DICE)
}

/// Refuses a name that is one only because its odd letters were lost.
pub fn check_name(name: &str, cell: Range) -> Result<(), ReadError> {
    if !value::is_damaged(name) {
        return Ok(());
    }
    let problem = format!(
        "the name {} has a damaged letter and may stand for several dice; save the file in UTF-8",
        quoted(name)
    );
    Err(ReadError::at(cell, problem))
}
