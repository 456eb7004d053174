//! What a chart holds, whether a terminal or a [`Picture`] shows it.
//!
//! The kinds are [`Bars`] over totals, a [`Plot`] of lines, [`Ranges`] and [`Piles`] on one axis.
//! [`thrown`], [`histogram`] and [`odds`] make them for each [`View`] of their screens.

pub mod axis;
pub mod bars;
pub mod columns;
pub mod histogram;
pub mod labels;
pub mod odds;
pub mod picture;
pub mod piles;
pub mod plot;
pub mod ranges;
pub mod slots;
mod svg;
pub mod thrown;
mod view;

pub use axis::Axis;
pub use bars::Bars;
pub use picture::{Chart, ImageKind, Picture};
pub use piles::Piles;
pub use plot::Plot;
pub use ranges::{NamedRange, Ranges};
pub use view::View;
