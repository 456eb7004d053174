//! Rolls that are thrown by hand, their throws, and what may be said of those.

pub mod judgement;
pub mod neighbour;
mod roll;
mod set;
mod throws;
pub mod values;

pub use self::judgement::{Doubt, Judgement};
pub use self::neighbour::with_article;
pub use self::roll::{Throw, ThrownRoll};
pub use self::set::{Member, Set};
pub use self::throws::{Throws, typed_line};
pub use self::values::bare;
