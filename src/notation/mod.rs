//! Dice notation: its syntax tree, its parser and its meaning in words.

mod check;
mod die;
mod fault;
mod meaning;
mod notes;
pub mod parser;
mod query;
mod reach;
mod rules;
mod tree;

pub use self::die::{Blast, Die, Explosion, Reroll};
pub use self::parser::BadNotation;
pub use self::query::{MOST_CASES, Query, too_many_cases};
pub use self::rules::{Binary, Comparison, End, Scoring, Selection, Test, Unary, kept_ranks};
pub use self::tree::{Expression, Form, Node, Outermost, Pool, PoolSource, Quantity, Span};

#[cfg(test)]
mod tests;
