//! A file of throws, and the flags that say how to read it.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};

use crate::failure::Failure;
use crate::files::reader::{
    Document, Doubt, Filter, Form, Note, Options, Pairs, Progress, ReadError, Reading, Remedy,
};
use crate::rolling::sides::Sides;
use crate::text::{capitalized, printable, shell_word};
use crate::thrown::roll::ThrownRoll;

#[derive(Args, Debug)]
pub struct FileArgs {
    /// A list, log, tally or workbook of throws; - is standard input
    pub file: PathBuf,
    /// What the numbers stand for
    #[arg(long = "as", value_name = "FORM")]
    form: Option<FormArg>,
    /// The column to read, by its heading or its number from 1; several are pooled
    #[arg(long, value_name = "NAME|NUMBER")]
    column: Vec<String>,
    /// Take a die for each value of this column
    #[arg(long, value_name = "COLUMN")]
    by: Vec<String>,
    /// Read only the rows with this value in this column
    #[arg(long = "where", value_name = "COLUMN=VALUE")]
    filters: Vec<Filter>,
    /// The sheet to read, if a workbook has several
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// Pass over cells that are no throw of this die, and count them
    #[arg(long)]
    pub skip_invalid: bool,
}

/// How to read the file of `--from`, beside which these flags are flattened.
#[derive(Args, Debug)]
pub struct PairArgs {
    /// With --from, given twice: the column of each die, by its heading or its number from 1
    #[arg(long, value_name = "NAME|NUMBER", requires = "from")]
    column: Vec<String>,
    /// With --from: read only the rows with this value in this column
    #[arg(long = "where", value_name = "COLUMN=VALUE", requires = "from")]
    filters: Vec<Filter>,
    /// With --from: the sheet to read, if a workbook has several
    #[arg(long, value_name = "NAME", requires = "from")]
    sheet: Option<String>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum FormArg {
    /// Every number is a throw
    List,
    /// Counts per face
    Tally,
    /// Every digit is a throw
    Digits,
    /// Each column is a die
    Columns,
}

impl FileArgs {
    pub fn options(&self, roll: Option<&ThrownRoll>) -> Options {
        Options {
            roll: roll.cloned(),
            form: self.form.map(|form| match form {
                FormArg::List => Form::List,
                FormArg::Tally => Form::Tally,
                FormArg::Digits => Form::Digits,
                FormArg::Columns => Form::Columns,
            }),
            columns: self.column.clone(),
            by: self.by.clone(),
            filters: self.filters.clone(),
            sheet: self.sheet.clone(),
            skip_invalid: self.skip_invalid,
        }
    }

    /// The file's dice. A refusal names the flags that settle it. Only an export can do without `roll`.
    pub fn read(&self, roll: Option<&ThrownRoll>) -> Result<Reading, Failure> {
        let progress = Progress::default();
        read(&self.file, |stream| {
            Document::open(stream, &progress)?.read(&self.options(roll), &progress)
        })
    }
}

impl PairArgs {
    /// The file's pairs. A file of sums is pointed to `check`.
    pub fn read(&self, path: &Path, sides: Sides) -> Result<Pairs, Failure> {
        let options = Options {
            columns: self.column.clone(),
            filters: self.filters.clone(),
            sheet: self.sheet.clone(),
            ..Options::default()
        };
        let progress = Progress::default();
        read(path, |stream| {
            let pairs = Document::open(stream, &progress)?.pairs(sides, &options, &progress);
            pairs.map_err(|error| match &error.remedies[..] {
                [sums] if sums.roll().is_some() => ReadError::new(format!(
                    "{error}. Use dicelab check {} to hold them against their odds",
                    flags(sums)
                )),
                _ => error,
            })
        })
    }
}

/// Hands the file, or standard input for `-`, to `read`. A refusal names the flags that settle it.
pub fn read<T>(
    path: &Path,
    read: impl FnOnce(&mut dyn Read) -> Result<T, ReadError>,
) -> Result<T, Failure> {
    let result = if path == Path::new("-") {
        read(&mut io::stdin().lock())
    } else {
        File::open(path)
            .map_err(ReadError::from)
            .and_then(|mut file| read(&mut file))
    };
    result.map_err(|error| {
        let advice = if error.needs_roll() {
            ". Give the number of sides with --sides, or the roll with --of".to_owned()
        } else {
            advice(&error.remedies)
        };
        Failure::Data(format!("{}: {error}{advice}", name(path)))
    })
}

/// The file as a message calls it.
pub fn name(path: &Path) -> String {
    if path == Path::new("-") {
        "standard input".to_owned()
    } else {
        printable(&path.to_string_lossy())
    }
}

/// The doubt and the way out, as whole sentences.
pub fn doubt_in_words(doubt: &Doubt) -> String {
    capitalized(&format!("{doubt}{}.", advice(&doubt.remedies)))
}

pub fn note_in_words(note: &Note) -> String {
    capitalized(&format!("{note}{}.", advice(note.remedy.as_slice())))
}

/// A sentence to follow another, which has no full stop yet.
fn advice(remedies: &[Remedy]) -> String {
    if remedies.is_empty() {
        return String::new();
    }
    let choice = |remedy: &Remedy| format!("{} to {remedy}", flags(remedy));
    let choices: Vec<String> = remedies.iter().map(choice).collect();
    format!(". Use {}", choices.join("; or "))
}

/// The remedy as it is typed in a shell.
fn flags(remedy: &Remedy) -> String {
    let flags: Vec<String> = match remedy {
        Remedy::Of(roll) => vec![flag("of", &roll.to_string())],
        Remedy::As(Form::List) => vec![flag("as", "list")],
        Remedy::As(Form::Tally) => vec![flag("as", "tally")],
        Remedy::As(Form::Digits) => vec![flag("as", "digits")],
        Remedy::As(Form::Columns) => vec![flag("as", "columns")],
        Remedy::Columns(columns) => columns
            .iter()
            .map(|name| flag("column", &name.choice))
            .collect(),
        Remedy::By(column) => vec![flag("by", &column.choice)],
        Remedy::Where(column, value) => vec![flag("where", &format!("{}={value}", column.choice))],
        Remedy::Sheet(name) => vec![flag("sheet", name)],
        Remedy::SkipInvalid => vec!["--skip-invalid".to_owned()],
        Remedy::All(steps) => steps.iter().map(flags).collect(),
    };
    flags.join(" ")
}

/// A value from a file is quoted, so that a shell does not act on it.
fn flag(name: &str, value: &str) -> String {
    let joint = if value.starts_with('-') { '=' } else { ' ' };
    format!("--{name}{joint}{}", shell_word(value))
}
