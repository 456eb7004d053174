//! The command line's definition, from which help, completions and the manual page come.

use clap::{Parser, Subcommand};

use super::check::CheckArgs;
use super::dice::DiceCommand;
use super::histogram::HistogramArgs;
use super::odds::OddsArgs;
use super::roll::RollArgs;
use super::snake_eyes::SnakeEyesArgs;
use super::throws::ThrowsArgs;
use crate::launch::Launch;

/// A terminal dice lab. With no command, it opens full screen.
#[derive(Debug, Parser)]
#[command(
    version,
    args_conflicts_with_subcommands = true,
    after_help = "\
Examples:
  dicelab                               open the app
  dicelab --die red --screen throws     test a real die, saving its throws
  dicelab check throws.csv --sides 20   is the die in this file fair?
  dicelab histogram --rolls 1e9         roll two dice a billion times
  dicelab odds 2d6+3 1d12+4             compare two rolls exactly"
)]
#[command(name = "dicelab")]
pub struct Arguments {
    #[command(flatten)]
    pub launch: Launch,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Roll two dice until both show 1
    SnakeEyes(SnakeEyesArgs),
    /// Enter a real die's throws and get their table and verdict
    Throws(ThrowsArgs),
    /// Chart many rolls of two dice, or of any expression
    Histogram(HistogramArgs),
    /// Say whether the die behind a file of throws is biased, saving nothing
    Check(CheckArgs),
    /// List, show, compare, mend, import, export or back up saved dice
    #[command(subcommand)]
    Dice(DiceCommand),
    /// Give the exact odds of a roll, and compare rolls
    Odds(OddsArgs),
    /// Roll an expression and show each die
    Roll(RollArgs),
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  source <(dicelab completions bash)")]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(after_help = "Example:\n  dicelab man | man -l -")]
    Man,
}
