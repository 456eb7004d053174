//! The flags that several commands share.

use clap::Args;

use crate::failure::say;
use crate::rolling::Seed;

#[derive(Args, Debug)]
pub struct SeedArg {
    /// Replay the rolls of this seed; otherwise one is picked and shown
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<Seed>,
}

impl SeedArg {
    /// The seed given, or a new one, which is shown so that the run can be replayed.
    pub fn or_random(&self, is_in_output: bool) -> Seed {
        self.seed.unwrap_or_else(|| {
            let seed = Seed::random();
            if !is_in_output {
                say(format_args!("seed {seed}"));
            }
            seed
        })
    }
}

#[derive(Args, Clone, Copy, Debug)]
pub struct JsonArg {
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}
