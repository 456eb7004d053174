//! Saved dice: the store, and the die in hand.

pub mod hand;
pub mod name;
pub mod store;
