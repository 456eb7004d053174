//! What is known of a thrown die, and of several side by side, for Throws and Saved.

mod comparison;
mod content;
mod faces;
mod panes;
mod verdict;

pub use comparison::{Comparison, ComparisonView};
pub use content::{Report, ReportCache};
pub use panes::{Panes, View};
pub use verdict::style_of;

#[cfg(test)]
mod tests;
