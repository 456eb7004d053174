//! `dicelab histogram`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use clap::Args;
use serde::Serialize;

use super::file;
use super::flags::{JsonArg, SeedArg};
use super::json::TallyJson;
use super::{Out, json, prompt};
use crate::failure::{Failure, say};
use crate::files::{export, read};
use crate::rolling::pairs::PairTally;
use crate::rolling::seed::Seed;
use crate::rolling::sides::Sides;
use crate::rolling::simulation::Simulation;
use crate::text::count::RollCount;
use crate::text::count::ThreadCount;
use crate::text::{grouped, rate};
use crate::wording::stars;

#[derive(Args, Debug)]
#[command(
    after_help = "Examples:\n  dicelab histogram --rolls 10k --seed 42 --csv\n  dicelab histogram --from pairs.txt"
)]
pub struct HistogramArgs {
    /// Sides of each die, 4 to 20
    #[arg(long, value_name = "N", value_parser = Sides::parse, default_value = "6", allow_negative_numbers = true)]
    sides: Sides,
    /// How many rolls of two dice, such as 500, 10k or 1e9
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
    output: JsonArg,
    /// Print CSV, observed beside expected
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

const CHECK_EVERY: Duration = Duration::from_millis(50);
/// A shorter run shows no progress bar.
const LONG_RUN: Duration = Duration::from_millis(500);

#[derive(Serialize)]
struct PairsJson {
    sides: u32,
    seed: Option<u64>,
    rolls: u64,
    partial: bool,
    faces: TallyJson,
    sums: TallyJson,
}

pub fn run(args: HistogramArgs, out: &mut Out) -> Result<(), Failure> {
    if let Some(path) = &args.from {
        let (tally, reading) = file::read(path, |file| read::pairs(file, args.sides))?;
        say(reading);
        return Ok(print(out, &args, &tally, None, tally.rolls())?);
    }
    let rolls: RollCount = args.rolls.map_or_else(
        || prompt::ask("How many rolls of two dice?", str::parse),
        Ok,
    )?;
    let seed = args.seed.or_random(args.output.json || args.csv);
    let tally = simulate(&Simulation::new(args.sides, seed, rolls, args.threads))?;
    print(out, &args, &tally, Some(seed), rolls.get())?;
    if tally.rolls() < rolls.get() {
        Err(Failure::INTERRUPTED)
    } else {
        Ok(())
    }
}

/// Rolls to the end, or until Ctrl-C.
fn simulate(simulation: &Simulation) -> io::Result<PairTally> {
    let interrupted = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&interrupted))?;
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {msg}, {eta} left")
        .map_err(io::Error::other)?;
    let (bar, start) = (
        ProgressBar::new(simulation.total()).with_style(style),
        Instant::now(),
    );
    simulation.advance(simulation.total());
    loop {
        simulation.wait(CHECK_EVERY);
        let tally = simulation.snapshot().tally;
        if tally.rolls() == simulation.total() || interrupted.load(Ordering::Relaxed) {
            bar.finish_and_clear();
            return Ok(tally);
        }
        if start.elapsed() > LONG_RUN {
            bar.set_position(tally.rolls());
            bar.set_message(rate(tally.rolls(), start.elapsed()));
        }
    }
}

fn print(
    out: &mut Out,
    args: &HistogramArgs,
    tally: &PairTally,
    seed: Option<Seed>,
    asked_for: u64,
) -> io::Result<()> {
    let partial = tally.rolls() < asked_for;
    if args.csv {
        return export::histogram(out, tally, seed, partial);
    }
    if args.output.json {
        let object = PairsJson {
            sides: args.sides.get(),
            seed: seed.map(|seed| seed.0),
            rolls: tally.rolls(),
            partial,
            faces: (&tally.faces).into(),
            sums: (&tally.sums).into(),
        };
        return json::print(out, &object);
    }
    if partial {
        writeln!(
            out,
            "Interrupted: a partial result, after {} of {} rolls\n",
            grouped(tally.rolls()),
            grouped(asked_for)
        )?;
    }
    writeln!(
        out,
        "{}\n{}",
        stars::FACES_HEADING,
        stars::rows(&tally.faces).join("\n")
    )?;
    writeln!(
        out,
        "\n{}\n{}",
        stars::SUMS_HEADING,
        stars::rows(&tally.sums).join("\n")
    )
}
