//! What is rolled. Nothing here knows of terminals, files or clocks.

pub mod count;
pub mod expression;
mod kernel;
pub mod notation;
pub mod number;
pub mod pairs;
pub mod roller;
pub mod seed;
pub mod sides;
pub mod simulation;
pub mod snake_eyes;
pub mod stream;
pub mod theory;
