//! The verdict on one die or on several, as the commands print it.

mod json;
mod text;

pub use json::{FairnessJson, LuckJson, ThrowsJson, doubts};
pub use text::{print, print_conclusion, print_decision, print_set, shares};
