//! What is known about dice. Nothing here knows of terminals, files or clocks.

pub mod average;
pub mod chance;
pub mod chi_square;
pub mod distribution;
pub mod evidence;
pub mod fairness;
pub mod geometric;
pub mod luck;
pub mod planning;
pub mod ratio;
pub mod scatter;
mod search;
pub mod tally;
pub mod totals;
pub mod trail;
