//! An expression on the command line.

use crate::failure::Failure;
use crate::notation::{BadNotation, Expression};
use crate::odds::{self, Solved};
use crate::text::{LONGEST_LINE, printable};

/// A refusal repeats the expression and points at the place.
pub fn parse(text: &str) -> Result<Expression, Failure> {
    let text = text.replace(['\t', '\n', '\r'], " ");
    text.parse().map_err(|refusal| pointing(&text, refusal))
}

/// A refusal points at the costly part.
pub fn solve(expression: &Expression) -> Result<Solved, Failure> {
    odds::solve(expression).map_err(|heavy| pointing(expression.typed(), heavy))
}

pub fn pointing(text: &str, BadNotation { message, column }: BadNotation) -> Failure {
    let shown: String = text.chars().take(LONGEST_LINE).collect();
    let indent = " ".repeat(column);
    Failure::Usage(format!("{message}\n  {}\n  {indent}^", printable(&shown)))
}
