//! The user's answers to what a file leaves open, and the answers that the reader proposes.

use std::fmt;
use std::str::FromStr;

use clap::{Args, ValueEnum};

use super::cells::address::Range;
use crate::text::{listed, quoted, some_of};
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

// The comments of the flags are their help.
#[derive(Args, Clone, Debug, Default, PartialEq, Eq)]
#[group(skip)]
pub struct Options {
    /// What was thrown. Only an export can do without, or dice that are named by their rolls.
    #[arg(skip)]
    pub roll: Option<ThrownRoll>,
    /// What the numbers stand for
    #[arg(long = "as", value_name = "FORM")]
    pub shape: Option<Shape>,
    /// Read these cells and no others: B2:F26, B2:B (to the end), B:B or 2:2
    #[arg(long, value_name = "RANGE", conflicts_with = "columns")]
    pub cells: Vec<Range>,
    /// The column to read, by its heading or its number from 1; several are pooled
    #[arg(long = "column", value_name = "NAME|NUMBER")]
    pub columns: Vec<String>,
    /// Take a die for each value of this column
    #[arg(long, value_name = "COLUMN")]
    pub by: Vec<String>,
    /// Read only the rows with this value in this column
    #[arg(long = "where", value_name = "COLUMN=VALUE")]
    pub filters: Vec<Filter>,
    /// The sheet to read, if a workbook has several; several are read as one
    #[arg(long = "sheet", value_name = "NAME")]
    pub sheets: Vec<String>,
    /// Read all sheets as one
    #[arg(long, conflicts_with = "sheets")]
    pub all_sheets: bool,
    /// Pass over cells that are no throw of this die, and count them
    #[arg(long)]
    pub skip_invalid: bool,
    /// A die with more is refused as soon as that is known.
    #[arg(skip)]
    pub most_throws: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filter {
    pub column: String,
    pub value: String,
}

impl FromStr for Filter {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let advice = "use a column, an equals sign and a value, such as Die=red";
        let (column, value) = text.split_once('=').ok_or(advice)?;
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
    Sheets(Vec<String>),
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
            Self::Sheets(names) => options.sheets.clone_from(names),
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
                write!(f, "read {}", some_of(labels, "and"))
            }
            Self::By(column) => write!(f, "tell the dice apart by {}", column.label),
            Self::Where(_, value) => write!(f, "read only the rows of {}", quoted(value)),
            Self::As(Shape::Sums) => write!(f, "read the sum of each row as a throw"),
            Self::As(Shape::Pairs) => write!(f, "read each row as two throws"),
            Self::Cells(ranges) => write!(f, "read just {}", listed(ranges, "and")),
            Self::AllSheets => write!(f, "read all sheets as one"),
            Self::Sheets(names) => {
                let noun = if names.len() == 1 { "sheet" } else { "sheets" };
                write!(
                    f,
                    "read the {noun} {}",
                    some_of(names.iter().map(|it| quoted(it)), "and")
                )
            }
            Self::SkipInvalid => write!(f, "pass over cells that are no throws"),
            Self::All(steps) => write!(f, "{}", listed(steps, "and")),
        }
    }
}
