//! How a run's result is to be printed.

use std::io::{self, Write};

use clap::Args;

use crate::chart::histogram::Origin;
use crate::cli::Out;
use crate::rolling::seed::Seed;
use crate::text::grouped;

#[derive(Args, Clone, Copy, Debug)]
#[group(multiple = false)]
pub struct FormatArgs {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Print CSV, observed beside expected
    #[arg(long)]
    csv: bool,
    /// Print a picture, as SVG
    #[arg(long)]
    svg: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
    Csv,
    Svg,
}

impl From<FormatArgs> for Format {
    fn from(args: FormatArgs) -> Self {
        match args {
            FormatArgs { json: true, .. } => Self::Json,
            FormatArgs { csv: true, .. } => Self::Csv,
            FormatArgs { svg: true, .. } => Self::Svg,
            _ => Self::Text,
        }
    }
}

/// Where the rolls came from, and how many there are.
#[derive(Clone, Copy, Debug)]
pub struct Rolled<'a> {
    pub origin: Origin<'a>,
    pub rolled: u64,
}

impl Rolled<'_> {
    /// Pairs that people threw have none.
    pub fn seed(self) -> Option<Seed> {
        match self.origin {
            Origin::Simulated { seed, .. } => Some(seed),
            Origin::Thrown { .. } => None,
        }
    }

    pub fn is_partial(self) -> bool {
        self.rolled < self.asked_for()
    }

    fn asked_for(self) -> u64 {
        match self.origin {
            Origin::Simulated { asked_for, .. } => asked_for,
            Origin::Thrown { .. } => self.rolled,
        }
    }

    pub fn print_if_partial(self, out: &mut Out) -> io::Result<()> {
        if self.is_partial() {
            let [rolled, asked_for] = [self.rolled, self.asked_for()].map(grouped);
            writeln!(
                out,
                "Interrupted: a partial result, after {rolled} of {asked_for} rolls\n"
            )?;
        }
        Ok(())
    }
}
