//! Saved dice. A [`die`] holds its throws in [`batch`]es, and only an [`edit`] alters it.
//! Files and pastes come in through the [`intake`], which looks for an [`overlap`] first.
//!
//! The [`store`] keeps them on disk, and its calls block. Whoever must not block goes through
//! [`dice`], where each [`open_die`] shows an edit at once and a job saves it when it can.

mod batch;
mod change;
mod dice;
pub mod die;
mod edit;
pub mod intake;
mod name;
mod open_die;
mod overlap;
pub mod store;
mod unsaved;

pub use self::batch::{Batch, BatchId, Source};
pub use self::change::{BadChange, Change, HeldThrow, Repeats};
pub use self::dice::{Handle, SavedDice, Undone};
pub use self::die::{DieId, DieSummary, SavedDie, Target};
pub use self::edit::Edit;
pub use self::intake::{BadPlan, Keep, Part, Plan};
pub use self::name::DieName;
pub use self::open_die::OpenDie;
pub use self::overlap::{Overlap, Stretch};
pub use self::store::{Store, StoreError, Trouble};
pub use self::unsaved::{Identity, Unsaved};

#[cfg(test)]
mod tests;
