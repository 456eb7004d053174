//! Rolls that follow from a seed. Nothing here knows of terminals, files or clocks.

mod any_roll;
mod experiment;
mod kernel;
mod mystery;
mod pairs;
mod roller;
mod seed;
mod sides;
mod simulation;
pub mod snake_eyes;
mod stream;

pub use self::any_roll::AnyRoll;
pub use self::experiment::{Counts, Experiment};
pub use self::mystery::MysteryDie;
pub use self::pairs::{Pair, PairTally};
#[cfg(test)]
pub use self::roller::rules::{Draw, Outcome, RollingTable, Unrecorded};
pub use self::roller::steps::{PoolDie, Step};
pub use self::roller::{Roll, Roller};
pub use self::seed::Seed;
pub use self::sides::{Face, Sides};
pub use self::simulation::{Milestone, Simulation};
pub use self::snake_eyes::{Game, Games};
