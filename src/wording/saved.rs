//! Saved dice and their history in words.
