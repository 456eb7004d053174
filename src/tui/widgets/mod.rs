//! The parts that screens are drawn from.

pub mod chart;
pub mod chooser;
pub mod die_face;
pub mod field;
pub mod list;
pub mod panel;
pub mod progress;
pub mod prose;
pub mod report;
