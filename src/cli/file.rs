//! Files of throws, and the flags that say how to read them.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};

use crate::failure::Failure;
use crate::files::reader::{
    self, Cancellation, Document, Filter, Objection, Options, ReadError, Reading, Remedy, Shape,
};
use crate::rolling::{Pair, PairTally, Sides};
use crate::text::{printable_path, sentence, shell_word};
use crate::thrown::{Throw, ThrownRoll};

#[derive(Args, Debug)]
pub struct FileArgs {
    /// A list, log, tally or workbook of throws; several are read as one, and - is standard input
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    options: Options,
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
    /// With --from: the sheet to read, if a workbook has several; several are read as one
    #[arg(long, value_name = "NAME", requires = "from")]
    sheet: Vec<String>,
}

impl FileArgs {
    pub fn options(&self, roll: Option<&ThrownRoll>) -> Options {
        Options {
            roll: roll.cloned(),
            ..self.options.clone()
        }
    }
}

impl PairArgs {
    /// The file's pairs, and how it was read. A file of sums is pointed to `check`.
    pub fn read(&self, path: &Path, sides: Sides) -> Result<(PairTally, Reading), Failure> {
        let files = Files::open(&[path.to_owned()])?;
        let options = Options {
            roll: Some(sides.into()),
            shape: Some(Shape::Pairs),
            columns: self.column.clone(),
            filters: self.filters.clone(),
            sheets: self.sheet.clone(),
            ..Options::default()
        };
        let reading = files.read(&options).map_err(|error| {
            if are_sums(&files, sides, options.clone()) {
                let problem = "it holds the sums of two dice, and not what each die showed";
                return Failure::Data(format!(
                    "{}: {problem}. Use dicelab check --of 2{sides} to hold them against their odds",
                    name(path)
                ));
            }
            let is_flag = |step: &Remedy| matches!(step, Remedy::Columns(_) | Remedy::Where(..) | Remedy::Sheets(_));
            let remedies = error.remedies.iter().filter(|remedy| remedy.steps().iter().all(is_flag));
            Failure::Data(format!("{}: {error}{}", name(path), advice(&Vec::from_iter(remedies.cloned()))))
        })?;
        let mut tally = PairTally::new(sides);
        let face = |throw: Throw| throw.index() as u8 + 1;
        for two in reading.dice[0].throws.ordered.chunks_exact(2) {
            tally.add(Pair(face(two[0]), face(two[1])), 1);
        }
        Ok((tally, reading))
    }
}

/// Whether the numbers fit two such dice added up, and too many to be slips fit no single one.
fn are_sums(files: &Files, sides: Sides, mut options: Options) -> bool {
    (options.roll, options.shape) = (format!("2{sides}").parse().ok(), Some(Shape::List));
    files.read(&options).is_ok_and(|reading| {
        let tally = reading.dice[0].throws.tally();
        let too_high = tally.iter().filter(|&(sum, _)| sum > sides.get().into());
        too_high.map(|(_, count)| count).sum::<u64>() >= (tally.n() / 5).max(2)
    })
}

/// The files that a command names, loaded.
pub struct Files(Vec<Document>);

impl Files {
    pub fn open(paths: &[PathBuf]) -> Result<Self, Failure> {
        let never = &Cancellation::default();
        let mut documents = Vec::new();
        for (index, path) in paths.iter().enumerate() {
            let whole = |path: &PathBuf| path.canonicalize().unwrap_or(path.clone());
            if paths[..index]
                .iter()
                .any(|earlier| whole(earlier) == whole(path))
            {
                return Err(Failure::Usage(format!(
                    "{} is named twice, so its throws would count double",
                    name(path)
                )));
            }
            let document = match path == Path::new("-") {
                true => Document::open(io::stdin().lock(), never),
                false => File::open(path)
                    .map_err(ReadError::from)
                    .and_then(|file| Document::open(file, never)),
            };
            let mut document =
                document.map_err(|error| Failure::Data(format!("{}: {error}", name(path))))?;
            document.name = name(path);
            documents.push(document);
        }
        Ok(Self(documents))
    }

    pub fn read(&self, options: &Options) -> Result<Reading, ReadError> {
        reader::read(&self.0, options)
    }

    /// A refusal with the flags that settle it, then `caveat`, and then the corner of the file.
    pub fn refusal(&self, error: &ReadError, caveat: &str) -> Failure {
        let file = match &self.0[..] {
            [only] => format!("{}: ", only.name),
            _ => String::new(),
        };
        let advice = match error.needs_roll {
            true => ". Give the number of sides with --sides, or the roll with --of".to_owned(),
            false => advice(&error.remedies),
        };
        let mut message = format!("{file}{error}{advice}{caveat}");
        if let Some(corner) = &error.corner {
            message += &format!(
                "\n\n{}\nOr point at the cells that hold the throws, with --cells.",
                corner.table(&[])
            );
        }
        Failure::Data(message)
    }
}

/// The file as a message calls it.
pub fn name(path: &Path) -> String {
    if path == Path::new("-") {
        "standard input".to_owned()
    } else {
        printable_path(path)
    }
}

/// A doubt or a note and the way out, as whole sentences.
pub fn in_words(objection: &Objection) -> String {
    sentence(format_args!("{objection}{}", advice(&objection.remedies)))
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
        Remedy::As(shape) => Vec::from_iter(
            shape
                .to_possible_value()
                .map(|it| flag("as", it.get_name())),
        ),
        Remedy::Cells(ranges) => {
            (ranges.iter().map(|range| flag("cells", &range.to_string()))).collect()
        }
        Remedy::AllSheets => vec!["--all-sheets".to_owned()],
        Remedy::Columns(columns) => columns
            .iter()
            .map(|name| flag("column", &name.choice))
            .collect(),
        Remedy::By(column) => vec![flag("by", &column.choice)],
        Remedy::Where(column, value) => vec![flag("where", &format!("{}={value}", column.choice))],
        Remedy::Sheets(names) => names.iter().map(|name| flag("sheet", name)).collect(),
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
