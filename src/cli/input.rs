//! What several commands take in: a file, an expression or a seed.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::args::SeedArg;
use crate::failure::{Failure, say};
use crate::files::read::ReadError;
use crate::notation::parser::BadNotation;
use crate::notation::tree::Expression;
use crate::rolling::seed::Seed;
use crate::text::number::LONGEST_LINE;
use crate::text::{listed, printable};

/// Hands the file, or standard input for `-`, to `read`. A refusal names the flags that settle it.
pub fn file<T>(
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

/// A refusal repeats the expression and points at the place.
pub fn expression(text: &str) -> Result<Expression, Failure> {
    let text = text.replace(['\t', '\n', '\r'], " ");
    text.parse().map_err(|BadNotation { message, column }| {
        let shown: String = text.chars().take(LONGEST_LINE).collect();
        Failure::Usage(format!(
            "{message}\n  {}\n  {}^",
            printable(&shown),
            " ".repeat(column)
        ))
    })
}

/// The seed given, or a new one, which is shown so that the run can be replayed.
pub fn seed(arg: &SeedArg, is_in_output: bool) -> Seed {
    arg.seed.unwrap_or_else(|| {
        let seed = Seed::random();
        if !is_in_output {
            say(format_args!("seed {seed}"));
        }
        seed
    })
}
