//! A terminal dice lab. The supported interface is the `dicelab` command; see the README.

mod chart;
mod cli;
mod failure;
mod files;
mod job;
mod launch;
mod notation;
mod odds;
mod rolling;
mod runs;
mod saved;
mod stats;
mod text;
mod thrown;
mod tui;
mod wording;

use std::ffi::OsString;
use std::process::ExitCode;

/// Runs dicelab as the command line `args` says, the program's name first.
pub fn run(args: impl IntoIterator<Item = OsString>) -> ExitCode {
    #[cfg(unix)]
    survive_file_size_limit();
    let outcome = cli::parse(args).and_then(|arguments| match arguments {
        Some(cli::Arguments {
            command: Some(command),
            ..
        }) => cli::run(command),
        Some(cli::Arguments { launch, .. }) => tui::run(launch),
        None => Ok(()),
    });
    outcome.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}

/// With its signal caught, a write past `ulimit -f` fails like any other instead of ending the process.
#[cfg(unix)]
fn survive_file_size_limit() {
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
}

/// Property tests run the same cases every time.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
