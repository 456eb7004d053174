//! `dicelab histogram`.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::args::HistogramArgs;
use super::{Out, input, json, prompt};
use crate::failure::{Failure, say};
use crate::files::{export, read};
use crate::rolling::pairs::PairTally;
use crate::rolling::seed::Seed;
use crate::rolling::simulation::Simulation;
use crate::text::count::RollCount;
use crate::text::{grouped, rate};
use crate::wording::stars;

const CHECK_EVERY: Duration = Duration::from_millis(50);
/// A shorter run shows no progress bar.
const LONG_RUN: Duration = Duration::from_millis(500);

pub fn run(args: HistogramArgs, out: &mut Out) -> Result<(), Failure> {
    if let Some(path) = &args.from {
        let (tally, reading) = input::file(path, |file| read::pairs(file, args.sides))?;
        say(reading);
        return Ok(print(out, &args, &tally, None, tally.rolls())?);
    }
    let rolls: RollCount = args.rolls.map_or_else(
        || prompt::ask("How many rolls of two dice?", str::parse),
        Ok,
    )?;
    let seed = input::seed(&args.seed, args.output.json || args.csv);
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
        let object = json!({
            "sides": args.sides.get(),
            "seed": seed.map(|seed| seed.0),
            "rolls": tally.rolls(),
            "partial": partial,
            "faces": json::tally(&tally.faces),
            "sums": json::tally(&tally.sums),
        });
        return writeln!(out, "{object}");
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
