//! Rolls that follow from a seed. Nothing here knows of terminals, files or clocks.

pub mod any_roll;
pub mod experiment;
mod kernel;
pub mod mystery;
pub mod pairs;
pub mod roller;
pub mod seed;
pub mod sides;
pub mod simulation;
pub mod snake_eyes;
pub mod stream;
