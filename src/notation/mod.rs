//! Dice notation: its syntax tree, its parser and its meaning in words.

pub mod parser;
pub mod tree;
