//! The charts and pictures of thrown dice.
