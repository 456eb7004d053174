//! What a chart holds, for the terminal and for a picture.
//!
//! There are three kinds: [`Bars`] over totals, a [`Plot`] of one line, and [`Ranges`] on one
//! axis. A reference to any of them is a terminal widget that draws its own panel and legend,
//! and a [`Picture`] of one or more is written as SVG.

mod average;
pub mod axis;
pub mod bars;
pub mod columns;
pub mod histogram;
pub mod labels;
pub mod odds;
pub mod picture;
pub mod plot;
pub mod ranges;
pub mod slots;
mod svg;
pub mod thrown;

pub use axis::Axis;
pub use bars::{Bars, Mark, Series, Unit};
pub use picture::Picture;
pub use plot::Plot;
pub use ranges::{NamedRange, Ranges};
