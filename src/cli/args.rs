//! The command line's definition, from which help, completions and the manual page come.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};

use crate::files::read::{Form, Options};
use crate::launch::Launch;
use crate::rolling::seed::Seed;
use crate::rolling::sides::Sides;
use crate::saved::name::DieName;
use crate::text::count::{RepeatCount, RollCount, ThreadCount, ThrowCount};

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
    #[command(after_help = "Example:\n  dicelab snake-eyes --sides 6 --seed 42")]
    SnakeEyes(SnakeEyesArgs),
    /// Enter a real die's throws and get their table and verdict
    #[command(
        after_help = "Examples:\n  dicelab throws --die red\n  echo 5 1 6 | dicelab throws --sides 6 --count 3 --json"
    )]
    Throws(ThrowsArgs),
    /// Chart the faces and sums of many rolls of two dice
    #[command(
        after_help = "Examples:\n  dicelab histogram --rolls 10k --seed 42 --csv\n  dicelab histogram --from pairs.txt"
    )]
    Histogram(HistogramArgs),
    /// Say whether the die behind a file of throws is biased, saving nothing
    #[command(
        after_help = "Examples:\n  dicelab check log.csv --sides 20 --column Red\n  echo 23 12 18 23 6 18 | dicelab check - --sides 6 --as tally"
    )]
    Check(CheckArgs),
    /// List, show, import, export, rename or delete saved dice
    #[command(
        subcommand,
        after_help = "Examples:\n  dicelab dice import red old.csv --sides 20\n  dicelab dice export red > red.csv"
    )]
    Dice(DiceCommand),
    /// Give the exact odds of a roll, and compare rolls
    #[command(
        after_help = "Examples:\n  dicelab odds 4d6kh3\n  dicelab odds 'adv >= 15'\n  dicelab odds 2d6+3 1d12+4"
    )]
    Odds(OddsArgs),
    /// Roll an expression and show each die
    #[command(after_help = "Example:\n  dicelab roll 4d6kh3 --times 6")]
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

#[derive(Args, Debug)]
pub struct SeedArg {
    /// Replay the rolls of this seed; otherwise one is picked and shown
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    pub seed: Option<Seed>,
}

#[derive(Args, Clone, Copy, Debug)]
pub struct JsonArg {
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args, Debug)]
pub struct SnakeEyesArgs {
    /// Sides of each die, 4 to 20
    #[arg(long, value_name = "N", value_parser = Sides::parse, allow_negative_numbers = true)]
    pub sides: Option<Sides>,
    #[command(flatten)]
    pub seed: SeedArg,
    #[command(flatten)]
    pub output: JsonArg,
}

#[derive(Args, Debug)]
pub struct ThrowsArgs {
    /// Sides of the die: 4, 6, 8, 10, 12 or 20
    #[arg(long, value_name = "N", value_parser = Sides::parse_standard, allow_negative_numbers = true)]
    pub sides: Option<Sides>,
    /// How many throws to ask for
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub count: Option<ThrowCount>,
    /// Add the throws to this saved die, old or new
    #[arg(long, value_name = "NAME")]
    pub die: Option<DieName>,
    #[command(flatten)]
    pub output: JsonArg,
}

#[derive(Args, Debug)]
pub struct HistogramArgs {
    /// Sides of each die, 4 to 20
    #[arg(long, value_name = "N", value_parser = Sides::parse, default_value = "6", allow_negative_numbers = true)]
    pub sides: Sides,
    /// How many rolls of two dice, such as 500, 10k or 1e9
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub rolls: Option<RollCount>,
    #[command(flatten)]
    pub seed: SeedArg,
    /// Use at most this many cores; the result is the same
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub threads: Option<ThreadCount>,
    /// Chart thrown pairs, two values a line, instead of simulating; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["rolls", "seed", "threads"])]
    pub from: Option<PathBuf>,
    #[command(flatten)]
    pub output: JsonArg,
    /// Print CSV, observed beside expected
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
}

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

#[derive(Args, Debug)]
pub struct CheckArgs {
    /// Sides of the die, 2 to 100
    #[arg(long, value_name = "N", value_parser = Sides::parse_checkable, allow_negative_numbers = true)]
    pub sides: Sides,
    #[command(flatten)]
    pub source: FileArgs,
    #[command(flatten)]
    pub output: JsonArg,
}

#[derive(Debug, Subcommand)]
pub enum DiceCommand {
    /// List the saved dice with their verdicts
    List(JsonArg),
    /// Show a die's table and verdict
    Show {
        name: DieName,
        #[command(flatten)]
        output: JsonArg,
    },
    /// Add a file's throws to a die, old or new
    Import(ImportArgs),
    /// Print a die's throws as CSV
    Export { name: DieName },
    /// Give a die another name
    Rename { old: DieName, new: DieName },
    /// Delete a die and its throws
    Delete {
        name: DieName,
        /// Do not ask first
        #[arg(long)]
        yes: bool,
    },
}

#[derive(Args, Debug)]
pub struct ImportArgs {
    pub name: DieName,
    /// Sides of a new die: 4, 6, 8, 10, 12 or 20
    #[arg(long, value_name = "N", value_parser = Sides::parse_standard, allow_negative_numbers = true)]
    pub sides: Option<Sides>,
    #[command(flatten)]
    pub source: FileArgs,
    /// Import even if the die seems to hold these throws already
    #[arg(long)]
    pub allow_repeat: bool,
    #[command(flatten)]
    pub output: JsonArg,
}

#[derive(Args, Debug)]
pub struct OddsArgs {
    /// Dice notation, such as 2d6+3, 4d6kh3, d6! or 'adv>=15'; the first is compared with the others
    #[arg(value_name = "EXPR", required = true)]
    pub expressions: Vec<String>,
    #[command(flatten)]
    pub output: JsonArg,
    /// Print CSV, a row per total
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
}

#[derive(Args, Debug)]
pub struct RollArgs {
    /// Dice notation, such as 2d6+3, 4d6kh3, d6! or 'adv>=15'
    #[arg(value_name = "EXPR")]
    pub expression: String,
    /// How many times to roll
    #[arg(
        long,
        value_name = "N",
        default_value = "1",
        allow_negative_numbers = true
    )]
    pub times: RepeatCount,
    #[command(flatten)]
    pub seed: SeedArg,
    #[command(flatten)]
    pub output: JsonArg,
}
