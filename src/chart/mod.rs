//! What a chart holds, whether a terminal or a [`Picture`] shows it.
//!
//! The kinds are [`Bars`] over totals, a [`Plot`] of lines, [`Ranges`] and [`Piles`] on one axis.
//! [`thrown`], [`histogram`] and [`odds`] make them for each [`View`] of their screens.

mod axis;
mod bars;
mod columns;
pub mod histogram;
pub mod labels;
pub mod odds;
mod picture;
mod piles;
mod plot;
mod ranges;
mod slots;
mod svg;
pub mod thrown;
mod view;

pub use self::axis::{Axis, Ruler, Scale};
pub use self::bars::Bars;
pub use self::columns::Columns;
pub use self::picture::{Chart, ImageKind, Picture};
pub use self::piles::{Piles, Stacks};
pub use self::plot::{Curve, Plot, Point};
pub use self::ranges::{NamedRange, RANGE_NAME, Ranges};
pub use self::view::View;
