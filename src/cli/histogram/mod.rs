//! `dicelab histogram`.

mod output;
mod progress;

use std::path::{Path, PathBuf};

use clap::Args;

use self::output::FormatArgs;
use super::file::{self, PairArgs};
use super::flags::SeedArg;
use super::picture::PictureArgs;
use super::signals::Caught;
use super::{Out, expression, prompt};
use crate::chart::View;
use crate::chart::histogram::{self, Extras};
use crate::failure::{Failure, say};
use crate::rolling::{Milestone, Seed, Sides, Simulation};
use crate::runs::{Origin, Run, Sample, Theory};
use crate::text::{RollCount, ThreadCount};

/// From the lowest to the highest, each with a counter.
const MOST_UNSOLVED_TOTALS: i64 = 1_000_000;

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
    #[command(flatten)]
    picture: PictureArgs,
}

pub fn run(args: HistogramArgs, out: &mut Out) -> Result<(), Failure> {
    if let Some(path) = &args.from {
        return chart_thrown_pairs(path, &args, out);
    }
    let theory = match &args.of {
        Some(of) => theory(of, args.against.as_deref())?,
        None => Theory::pair(args.sides),
    };
    let view = args.picture.view(&histogram::views(&theory, true))?;
    let rolls = match args.rolls {
        Some(rolls) => rolls,
        None => {
            let what = theory.expression().map_or("two dice", |roll| &roll.text);
            prompt::ask(&format!("How many rolls of {what}?"), str::parse)?
        }
    };
    let seed = args
        .seed
        .or_random(!args.format.is_text() || view.is_some());
    let (experiment, signal) = (theory.experiment(), Caught::default());
    let roll = |seed: Seed| {
        let simulation = Simulation::new(experiment.clone(), seed, rolls, args.threads);
        if view == Some(View::Average) {
            simulation.track();
        }
        progress::roll_all(&simulation, &signal)
    };
    let counts = roll(seed)?;
    let mut averages = vec![(seed, Milestone::of(&counts.totals).average)];
    while view == Some(View::Samples) && (averages.len() as u64) < Sample::MANY {
        let seed = averages[averages.len() - 1].0.next();
        averages.push((seed, Milestone::of(&roll(seed)?.totals).average));
        signal.check()?;
    }
    let rolls = rolls.get();
    let run = Run::new(&theory, &counts, Origin::Simulated(seed, rolls));
    print(out, &args, run, view, vec![Sample { rolls, averages }])?;
    signal.check()
}

fn print(
    out: &mut Out,
    args: &HistogramArgs,
    run: Run,
    view: Option<View>,
    samples: Vec<Sample>,
) -> Result<(), Failure> {
    let Some(view) = view else {
        return Ok(output::print(out, args.format, run)?);
    };
    let extras = Extras {
        samples,
        ..Extras::default()
    };
    args.picture.print(
        out,
        &histogram::picture(&run.theory.name(), run, view, &extras),
    )
}

fn theory(of: &str, against: Option<&str>) -> Result<Theory, Failure> {
    let expression = expression::parse(of)?;
    let bounds = expression.bounds();
    let can_do_without_odds =
        against.is_none() && bounds.end() - bounds.start() < MOST_UNSOLVED_TOTALS;
    let own = match expression::solve(&expression) {
        Err(_) if can_do_without_odds => {
            say(
                "note: the exact odds of this roll are past their limits, so nothing is expected, and only totals that come up are listed",
            );
            return Ok(Theory::Unknown(expression));
        }
        solved => solved?,
    };
    let Some(against) = against else {
        return Ok(Theory::Own(own));
    };
    let other = expression::solve(&expression::parse(against)?)?;
    let (fair, name) = (other.odds.totals(), &other.expression);
    if let Some(stray) = (own.odds.totals().iter()).find(|&total| fair.index_of(total).is_none()) {
        return Err(Failure::Usage(format!(
            "{expression} can give {stray} and {name} cannot; --against needs a roll with all of its totals"
        )));
    }
    if fair.count() == 1 {
        return Err(Failure::Usage(format!(
            "{name} always gives the same total; --against needs a roll with two or more"
        )));
    }
    Ok(Theory::Against(expression, other))
}

fn chart_thrown_pairs(path: &Path, args: &HistogramArgs, out: &mut Out) -> Result<(), Failure> {
    let (tally, reading) = args.pairs.read(path, args.sides)?;
    say(reading);
    let run = Run {
        theory: &Theory::pair(args.sides),
        counts: &tally.into(),
        origin: Origin::Thrown {
            file: &file::name(path),
        },
    };
    let view = args.picture.view(&histogram::views(run.theory, false))?;
    print(out, args, run, view, Vec::new())
}
