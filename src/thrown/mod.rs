//! Rolls that are thrown by hand, their throws, and what may be said of those.

pub mod judgement;
pub mod neighbour;
pub mod roll;
pub mod set;
pub mod throws;
pub mod values;
