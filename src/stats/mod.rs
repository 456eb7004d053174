//! What is known about dice. Nothing here knows of terminals, files or clocks.

pub mod chance;
pub mod distribution;
pub mod fairness;
pub mod geometric;
pub mod ratio;
pub mod tally;
pub mod totals;
