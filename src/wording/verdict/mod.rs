//! A verdict in a player's words: what is known, whether it matters, and what to do next.

mod answers;
mod face;
mod figures;
mod known;
pub mod luck;
mod matters;
pub mod next;
pub mod set;
mod subject;

pub use answers::{Answers, doubt};
pub use face::face_reading;
pub use known::{Label, Tone, label, mark};
pub use matters::summary;
pub use subject::{Subject, roughly};

#[cfg(test)]
mod tests;
