//! What is kept: saved dice, and the files that throws come from and go to.

pub mod export;
pub mod name;
pub mod notebook;
pub mod read;
pub mod record;
pub mod store;
