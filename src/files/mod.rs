//! The files that throws come from and results go to.

pub mod export;
pub mod reader;
