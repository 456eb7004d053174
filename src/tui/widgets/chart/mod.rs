//! Charts in the terminal: `&Bars`, `&Plot` and `&Ranges` are widgets, each with its own panel.
//!
//! They keep to block and box characters. Many monospaced fonts have no braille.

mod bars;
pub mod border;
mod column;
mod geometry;
mod paint;
mod plot;
mod ranges;
mod scale;
#[cfg(test)]
mod tests;

pub use bars::{WithoutLegend, series_symbol};
