//! How the full-screen app is asked to open.

use clap::{Args, ValueEnum};

use crate::rolling::seed::Seed;
use crate::rolling::sides::Sides;
use crate::saved::name::DieName;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum ScreenId {
    Die,
    SnakeEyes,
    Throws,
    Histogram,
    Odds,
}

#[derive(Args, Debug, Default)]
pub struct Launch {
    /// Sides of the die, 4 to 20; opens on Snake eyes
    #[arg(long, value_name = "N", value_parser = Sides::parse, allow_negative_numbers = true)]
    pub sides: Option<Sides>,
    /// Replay the rolls of this seed
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    pub seed: Option<Seed>,
    /// The saved die that typed throws belong to, old or new
    #[arg(long, value_name = "NAME")]
    pub die: Option<DieName>,
    /// The screen to open on
    #[arg(long, value_enum)]
    pub screen: Option<ScreenId>,
}
