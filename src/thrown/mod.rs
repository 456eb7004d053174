//! Rolls that are thrown by hand, and their throws.

pub mod throws;
