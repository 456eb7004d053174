//! What is known about dice. Nothing here knows of terminals, files or clocks.

pub mod chance;
pub mod fairness;
pub mod geometric;
pub mod odds;
mod pool;
mod sums;
pub mod tally;
pub mod ways;
