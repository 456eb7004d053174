//! The verdict in a player's words.
