//! The verdict on one die or on several, as the commands print it.

mod json;
mod picture;
mod text;

pub use json::{FairnessJson, JudgedJson, LuckJson, ThrowsJson, json_name};
pub use picture::{print_picture, print_picture_of_several};
pub use text::{
    Align, print, print_answers, print_columns, print_planning, print_several, print_shares,
    print_table,
};
