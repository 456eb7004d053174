//! `dicelab histogram`.

mod output;
mod pairs;
mod progress;
mod roll;

use std::path::{Path, PathBuf};

use clap::Args;

use self::output::{Format, FormatArgs, Rolled};
use self::roll::Simulated;
use super::file::PairArgs;
use super::flags::SeedArg;
use super::signals::Caught;
use super::{Out, file, prompt};
use crate::chart::histogram::Origin;
use crate::failure::{Failure, say};
use crate::odds;
use crate::rolling::any_roll::AnyRoll;
use crate::rolling::experiment::{Counts, Experiment};
use crate::rolling::sides::Sides;
use crate::rolling::simulation::Simulation;
use crate::text::count::{RollCount, ThreadCount};

#[derive(Args, Debug)]
#[command(
    after_help = "Examples:\n  dicelab histogram --rolls 10k --seed 42 --csv\n  dicelab histogram --of 4d6kh3 --rolls 1m\n  dicelab histogram --of 'd{1..5,6:2}' --against d6 --rolls 500\n  dicelab histogram --from pairs.txt"
)]
pub struct HistogramArgs {
    /// Sides of each die, 4 to 20
    #[arg(long, value_name = "N", value_parser = Sides::parse, default_value = "6", allow_negative_numbers = true)]
    sides: Sides,
    /// Roll this instead of two dice, such as 3d6 or 4d6kh3
    #[arg(long, value_name = "ROLL", conflicts_with_all = ["sides", "from"], allow_hyphen_values = true)]
    of: Option<String>,
    /// Hold the rolls against the odds of this roll, and give a verdict
    #[arg(long, value_name = "ROLL", requires = "of", allow_hyphen_values = true)]
    against: Option<String>,
    /// How many rolls, such as 500, 10k or 1e9
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    rolls: Option<RollCount>,
    #[command(flatten)]
    seed: SeedArg,
    /// Use at most this many cores; the result is the same
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    threads: Option<ThreadCount>,
    /// Chart thrown pairs, two values a line, instead of simulating; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["rolls", "seed", "threads"])]
    from: Option<PathBuf>,
    #[command(flatten)]
    pairs: PairArgs,
    #[command(flatten)]
    format: FormatArgs,
}

pub fn run(args: HistogramArgs, out: &mut Out) -> Result<(), Failure> {
    if let Some(path) = &args.from {
        return chart_thrown_pairs(path, &args, out);
    }
    let format = Format::from(args.format);
    let subject = match &args.of {
        Some(of) => Some(Simulated::new(of, args.against.as_deref(), format)?),
        None => None,
    };
    let (experiment, what) = match &subject {
        Some(subject) => (
            Experiment::Roll(AnyRoll::new(&subject.expression, subject.totals()).into()),
            subject.expression.text.as_str(),
        ),
        None => (Experiment::Pairs(args.sides), "two dice"),
    };
    let rolls = match args.rolls {
        Some(rolls) => rolls,
        None => prompt::ask(&format!("How many rolls of {what}?"), str::parse)?,
    };
    let seed = args.seed.or_random(format != Format::Text);
    let mut simulation = Simulation::new(experiment, seed, rolls, args.threads);
    if format == Format::Svg {
        simulation = match subject.as_ref().and_then(Simulated::expected) {
            Some(expected) => simulation.tracked(expected.shares()),
            None => simulation.tracked(odds::of_dice(2, args.sides.get()).shares()),
        };
    }
    let signal = Caught::default();
    let snapshot = progress::roll_all(&simulation, &signal)?;
    let run = Rolled {
        origin: Origin::Simulated {
            seed,
            asked_for: rolls.get(),
            milestones: &snapshot.milestones,
        },
        rolled: snapshot.counts.rolls(),
    };
    match (&snapshot.counts, &subject) {
        (Counts::Pairs(tally), _) => pairs::print(out, format, args.sides, tally, run)?,
        (Counts::Roll(tally), Some(subject)) => subject.print(out, format, tally, run)?,
        (Counts::Roll(_), None) => unreachable!("only an expression is counted as one"),
    }
    signal.check()
}

fn chart_thrown_pairs(path: &Path, args: &HistogramArgs, out: &mut Out) -> Result<(), Failure> {
    let thrown = args.pairs.read(path, args.sides)?;
    say(thrown.reading);
    let run = Rolled {
        origin: Origin::Thrown {
            file: &file::name(path),
        },
        rolled: thrown.tally.rolls(),
    };
    Ok(pairs::print(
        out,
        args.format.into(),
        args.sides,
        &thrown.tally,
        run,
    )?)
}
