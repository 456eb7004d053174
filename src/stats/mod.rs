//! What is known about dice. Nothing here knows of terminals, files or clocks.

mod average;
mod chance;
mod chi_square;
mod distribution;
pub mod evidence;
mod fairness;
mod geometric;
mod luck;
pub mod planning;
mod ratio;
pub mod scatter;
mod search;
mod tally;
mod totals;
pub mod trail;

pub use self::average::{Average, Lean};
pub use self::chance::Chance;
#[cfg(test)]
pub use self::chance::short_fraction;
pub use self::distribution::{Contest, Distribution, Relation};
pub use self::evidence::{EVIDENCE_FOR_BIAS, EVIDENCE_TO_STOP};
pub use self::fairness::{FaceShare, Fairness, Finding, Goal, NextStep, Verdict};
pub use self::geometric::Geometric;
pub use self::luck::{Luck, Streak};
pub use self::ratio::Ratio;
pub use self::tally::Tally;
pub use self::totals::Totals;
