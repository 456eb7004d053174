//! The sentences and rows that both front ends show, so that they say the same.

pub mod game;
pub mod histogram;
pub mod intake;
pub mod odds;
pub mod saved;
pub mod stars;
mod unsaved;
pub mod verdict;
