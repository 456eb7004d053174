//! A verdict in a player's words.

mod conclusion;
pub mod details;
pub mod faces;
pub mod luck;
pub mod set;
mod subject;

pub use conclusion::{Conclusion, doubt};
pub use subject::{Subject, due};

#[cfg(test)]
mod tests;
