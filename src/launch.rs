//! How the full-screen app is asked to open.

use clap::{Args, ValueEnum};

use crate::notation::Expression;
use crate::rolling::{Seed, Sides};
use crate::saved::DieName;
use crate::thrown::ThrownRoll;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum ScreenId {
    Die,
    SnakeEyes,
    Throws,
    Histogram,
    Odds,
    Saved,
}

#[derive(Args, Debug, Default)]
pub struct Launch {
    /// Sides of the die, 4 to 20; opens on Snake eyes
    #[arg(long, value_name = "N", value_parser = Sides::parse, allow_negative_numbers = true)]
    pub sides: Option<Sides>,
    /// Another roll for Throws and Histogram, such as 3d6; opens on Histogram
    #[arg(long, value_name = "ROLL", conflicts_with = "sides")]
    pub of: Option<Expression>,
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

impl Launch {
    /// What `--sides` or `--of` says is thrown.
    pub fn thrown_roll(&self) -> Option<ThrownRoll> {
        match &self.of {
            Some(of) => ThrownRoll::new(of.clone()).ok(),
            None => self.sides.map(ThrownRoll::from),
        }
    }

    pub fn first_screen(&self) -> ScreenId {
        match self {
            Self {
                screen: Some(screen),
                ..
            } => *screen,
            Self { sides: Some(_), .. } => ScreenId::SnakeEyes,
            Self {
                of: Some(_),
                die: Some(_),
                ..
            } => ScreenId::Throws,
            Self { of: Some(_), .. } => ScreenId::Histogram,
            _ => ScreenId::Die,
        }
    }
}
