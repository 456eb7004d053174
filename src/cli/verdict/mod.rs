//! The verdict on one die or on several, as the commands print it.

mod json;
mod picture;
mod text;

pub use json::{DiceJson, FairnessJson, LuckJson, ThrowsJson, json_name};
pub use picture::{print_picture, print_picture_of_several};
pub use text::{print, print_answers, print_planning, print_several, print_table};
