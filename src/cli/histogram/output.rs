//! How a run's result is to be printed.

use std::io::{self, Write};

use clap::Args;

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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
    Csv,
}

impl From<FormatArgs> for Format {
    fn from(args: FormatArgs) -> Self {
        match args {
            FormatArgs { json: true, .. } => Self::Json,
            FormatArgs { csv: true, .. } => Self::Csv,
            _ => Self::Text,
        }
    }
}

/// Where the rolls came from, and whether they are all there.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    /// Pairs that people threw have none.
    pub seed: Option<Seed>,
    pub rolled: u64,
    pub asked_for: u64,
}

impl Run {
    pub fn is_partial(self) -> bool {
        self.rolled < self.asked_for
    }

    pub fn print_if_partial(self, out: &mut Out) -> io::Result<()> {
        if self.is_partial() {
            let [rolled, asked_for] = [self.rolled, self.asked_for].map(grouped);
            writeln!(
                out,
                "Interrupted: a partial result, after {rolled} of {asked_for} rolls\n"
            )?;
        }
        Ok(())
    }
}
