//! Dice notation: its syntax tree, its parser and its meaning in words.

mod check;
pub mod die;
mod fault;
mod meaning;
mod notes;
pub mod parser;
pub mod query;
mod reach;
pub mod rules;
pub mod tree;

#[cfg(test)]
mod tests;
