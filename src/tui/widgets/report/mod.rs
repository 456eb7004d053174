//! What is known of a thrown die, and of several side by side, for Throws and Saved.

mod bar;
mod comparison;
mod content;
mod faces;
mod inspector;
mod panes;
mod verdict;
mod view;

pub use comparison::Comparison;
pub use inspector::{Direction, Inspector};
pub use verdict::style_of;
pub use view::View;

#[cfg(test)]
mod tests;
