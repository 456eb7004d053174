//! Rolls that are thrown by hand, and their throws.

pub mod neighbour;
pub mod roll;
pub mod throws;
pub mod values;
