//! A file of throws, and the flags that say how to read it.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::failure::Failure;
use crate::files::read::{Form, Options, ReadError};
use crate::text::{listed, printable};

#[derive(Args, Debug)]
pub struct FileArgs {
    /// A list, log or tally of throws; - is standard input
    pub file: PathBuf,
    /// Whether the numbers are throws or counts per face
    #[arg(long = "as", value_name = "FORM", value_parser = form_parser())]
    form: Option<Form>,
    /// The column to read, by its heading or its number from 1
    #[arg(long, value_name = "NAME|NUMBER")]
    column: Option<String>,
    /// Pass over cells that are no throw of this die, and count them
    #[arg(long)]
    skip_invalid: bool,
}

impl FileArgs {
    pub fn options(&self) -> Options {
        Options {
            form: self.form,
            column: self.column.clone(),
            skip_invalid: self.skip_invalid,
        }
    }
}

fn form_parser() -> impl TypedValueParser<Value = Form> {
    PossibleValuesParser::new(["list", "tally"]).map(|form| {
        if form == "list" {
            Form::List
        } else {
            Form::Tally
        }
    })
}

/// Hands the file, or standard input for `-`, to `read`. A refusal names the flags that settle it.
pub fn read<T>(
    path: &Path,
    read: impl FnOnce(&mut dyn Read) -> Result<T, ReadError>,
) -> Result<T, Failure> {
    let (name, result) = if path == "-" {
        ("standard input".to_owned(), read(&mut io::stdin().lock()))
    } else {
        (
            printable(&path.to_string_lossy()),
            File::open(path)
                .map_err(ReadError::from)
                .and_then(|mut file| read(&mut file)),
        )
    };
    result.map_err(|error| {
        let remedies = listed(
            error
                .remedies
                .iter()
                .map(|remedy| format!("{} to {remedy}", remedy.flag())),
            "or",
        );
        let advice = if remedies.is_empty() {
            remedies
        } else {
            format!(". Use {remedies}")
        };
        Failure::Data(format!("{name}: {error}{advice}"))
    })
}
