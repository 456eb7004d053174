//! Saved dice. A [`die`] holds its throws in [`batch`]es, and only an [`edit`] alters it.
//! Files and pastes come in through the [`intake`], which looks for an [`overlap`] first.
//!
//! The [`store`] keeps them on disk, and its calls block. Whoever must not block goes through
//! [`dice`], where each [`open_die`] shows an edit at once and a job saves it when it can.

pub mod batch;
pub mod change;
pub mod dice;
pub mod die;
pub mod edit;
pub mod intake;
pub mod name;
pub mod open_die;
pub mod overlap;
pub mod store;
pub mod unsaved;

#[cfg(test)]
mod tests;
