//! An expression on the command line.

use crate::failure::Failure;
use crate::notation::parser::BadNotation;
use crate::notation::tree::Expression;
use crate::text::number::LONGEST_LINE;
use crate::text::printable;

/// A refusal repeats the expression and points at the place.
pub fn parse(text: &str) -> Result<Expression, Failure> {
    let text = text.replace(['\t', '\n', '\r'], " ");
    text.parse().map_err(|BadNotation { message, column }| {
        let shown: String = text.chars().take(LONGEST_LINE).collect();
        Failure::Usage(format!(
            "{message}\n  {}\n  {}^",
            printable(&shown),
            " ".repeat(column)
        ))
    })
}
