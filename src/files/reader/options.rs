//! The user's answers to what a file leaves open, and the answers that the reader proposes.

use std::fmt;
use std::str::FromStr;

use clap::ValueEnum;
use thiserror::Error;

use super::cells::address::Range;
use crate::text::{listed, quoted};
use crate::thrown::{ThrownRoll, with_article};

/// What the numbers of a file stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Shape {
    /// Every number is a throw
    List,
    /// Counts per face
    Tally,
    /// Every digit is a throw
    Digits,
    /// Each column is a die
    Columns,
    /// Each row adds up to a throw
    Sums,
    /// Each row is two throws
    #[value(skip)]
    Pairs,
}

/// Columns are chosen by their heading, or by their number from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// What was thrown. Only an export can do without, or dice that are named by their rolls.
    pub roll: Option<ThrownRoll>,
    pub shape: Option<Shape>,
    /// The columns to read. Several are pooled, unless the form is [`Shape::Columns`].
    pub columns: Vec<String>,
    /// The columns whose values tell dice apart.
    pub by: Vec<String>,
    /// A row is read if it has, in each of these columns, one of the values given for it.
    pub filters: Vec<Filter>,
    /// The cells to read. With any, nothing is guessed.
    pub cells: Vec<Range>,
    pub sheets: Vec<String>,
    pub all_sheets: bool,
    pub skip_invalid: bool,
    /// A die with more is refused as soon as that is known.
    pub most_throws: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filter {
    pub column: String,
    pub value: String,
}

#[derive(Debug, Error)]
#[error("use a column, an equals sign and a value, such as Die=red")]
pub struct BadFilter;

impl FromStr for Filter {
    type Err = BadFilter;

    fn from_str(text: &str) -> Result<Self, BadFilter> {
        let (column, value) = text.split_once('=').ok_or(BadFilter)?;
        Ok(Self {
            column: column.to_owned(),
            value: value.to_owned(),
        })
    }
}

/// A column, as options choose it and as a sentence calls it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ColumnName {
    pub choice: String,
    pub label: String,
}

/// A change of options under which a file is read without doubts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    Of(ThrownRoll),
    As(Shape),
    Columns(Vec<ColumnName>),
    By(ColumnName),
    Where(ColumnName, String),
    Cells(Vec<Range>),
    Sheet(String),
    AllSheets,
    SkipInvalid,
    /// Several of the others, which only help together.
    All(Vec<Remedy>),
}

impl Remedy {
    pub fn apply(&self, options: &mut Options) {
        match self {
            Self::Of(roll) => options.roll = Some(roll.clone()),
            Self::As(shape) => options.shape = Some(*shape),
            Self::Columns(columns) => {
                options.columns = columns.iter().map(|name| name.choice.clone()).collect();
            }
            Self::By(column) => options.by.push(column.choice.clone()),
            Self::Where(column, value) => options.filters.push(Filter {
                column: column.choice.clone(),
                value: value.clone(),
            }),
            Self::Cells(ranges) => (options.cells, options.columns) = (ranges.clone(), Vec::new()),
            Self::Sheet(name) => options.sheets = vec![name.clone()],
            Self::AllSheets => options.all_sheets = true,
            Self::SkipInvalid => options.skip_invalid = true,
            Self::All(steps) => steps.iter().for_each(|step| step.apply(options)),
        }
    }

    /// The single changes that it is made of.
    pub fn steps(&self) -> &[Self] {
        match self {
            Self::All(steps) => steps,
            single => std::slice::from_ref(single),
        }
    }

    /// The other roll that it reads the file as. Such throws cannot join a die of the stated one.
    pub fn roll(&self) -> Option<&ThrownRoll> {
        self.steps().iter().find_map(|step| match step {
            Self::Of(roll) => Some(roll),
            _ => None,
        })
    }

    pub(super) fn and(&self, next: &Self) -> Self {
        Self::All([self.steps(), next.steps()].concat())
    }
}

/// What it does, as a command: "read it as counts per face".
impl fmt::Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Of(roll) => write!(f, "take it as throws of {}", with_article(roll)),
            Self::As(Shape::List) => write!(f, "read it as the throws of one die"),
            Self::As(Shape::Tally) => write!(f, "read it as counts per face"),
            Self::As(Shape::Digits) => write!(f, "read every digit as a throw"),
            Self::As(Shape::Columns) => write!(f, "read each column as a die"),
            Self::Columns(columns) => {
                let labels = columns.iter().map(|name| &name.label);
                write!(f, "read {}", listed(labels, "and"))
            }
            Self::By(column) => write!(f, "tell the dice apart by {}", column.label),
            Self::Where(_, value) => write!(f, "read only the rows of {}", quoted(value)),
            Self::As(Shape::Sums) => write!(f, "read the sum of each row as a throw"),
            Self::As(Shape::Pairs) => write!(f, "read each row as two throws"),
            Self::Cells(ranges) => write!(f, "read just {}", listed(ranges, "and")),
            Self::AllSheets => write!(f, "read all sheets as one"),
            Self::Sheet(name) => write!(f, "read the sheet {}", quoted(name)),
            Self::SkipInvalid => write!(f, "pass over cells that are no throws"),
            Self::All(steps) => write!(f, "{}", listed(steps, "and")),
        }
    }
}
