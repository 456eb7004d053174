//! The parts that screens are drawn from.

pub mod chart;
pub mod chooser;
pub mod die_face;
pub mod faces;
mod field;
pub mod gauge;
pub mod large;
pub mod list;
pub mod panel;
pub mod prose;

pub use self::field::{Field, FieldKind, Note};
pub use self::list::Anchor;
pub use self::prose::Prose;
