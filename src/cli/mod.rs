//! The line commands: a thin front end for scripts and screen readers.

mod args;
mod check;
mod dice;
mod expression;
mod file;
mod flags;
mod histogram;
mod json;
mod manual;
mod odds;
mod picture;
mod prompt;
mod roll;
mod signals;
mod snake_eyes;
mod throws;
mod verdict;

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};

use clap::Parser;
use clap::error::ErrorKind;

pub use self::args::Arguments;
use self::args::Command;
use crate::failure::Failure;
use crate::text::printable;

/// Standard output, buffered.
type Out = BufWriter<Box<dyn Write>>;

/// The arguments, or `None` once help or the version has been printed.
pub fn parse(args: impl IntoIterator<Item = OsString>) -> Result<Option<Arguments>, Failure> {
    match Arguments::try_parse_from(args) {
        Ok(arguments) => Ok(Some(arguments)),
        Err(help) if !help.use_stderr() => Ok(help.print().map(|()| None)?),
        Err(error) => {
            // clap quotes a bad value as it came, control characters and all.
            let message = Vec::from_iter(error.to_string().lines().map(printable)).join("\n");
            Err(Failure::Usage(match error.kind() {
                ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
                    format!("a command is missing\n\n{message}")
                }
                _ => message.trim_start_matches("error: ").to_owned(),
            }))
        }
    }
}

pub fn run(command: Command) -> Result<(), Failure> {
    let out: &mut Out = &mut BufWriter::new(Box::new(io::stdout()));
    let outcome = match command {
        Command::SnakeEyes(args) => snake_eyes::run(args, out),
        Command::Throws(args) => throws::run(args, out),
        Command::Histogram(args) => histogram::run(args, out),
        Command::Check(args) => check::run(args, out),
        Command::Dice(command) => dice::run(command, out),
        Command::Odds(args) => odds::run(args, out),
        Command::Roll(args) => roll::run(args, out),
        Command::Completions { shell } => manual::completions(shell, out),
        Command::Man => manual::page(out),
    };
    let flushed = out.flush();
    signals::pass_on(&outcome);
    outcome.and(flushed.map_err(Failure::from))
}
