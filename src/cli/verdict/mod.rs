//! The verdict on one die or on several, as the commands print it.

mod json;
mod text;

pub use json::{FairnessJson, LuckJson, ThrowsJson, doubts, json_name};
pub use text::{
    Align, print, print_answers, print_columns, print_planning, print_several, print_shares,
};
