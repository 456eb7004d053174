//! The files that throws come from and results go to.

pub mod export;
pub mod read;
pub mod reader;
