//! Exact odds as CSV.

use std::io::{self, Write};

use super::table::{as_text, write};
use crate::notation::tree::Expression;
use crate::stats::distribution::{Distribution, Relation};

/// A row per possible total of each expression.
pub fn odds(
    out: impl Write,
    solved: impl Iterator<Item = (Expression, Distribution)>,
) -> io::Result<()> {
    let rows = solved.flat_map(|(expression, odds)| {
        let (text, denominator) = (as_text(&expression.text), odds.denominator().to_string());
        let possible: Vec<_> = odds.possible().collect();
        possible.into_iter().map(move |(total, ways)| {
            // Debug turns to exponents for tiny numbers, where Display writes hundreds of zeros.
            let [exactly, at_least, at_most] = Relation::ALL
                .map(|relation| format!("{:?}", odds.chance(relation, total).to_f64()));
            [
                text.clone(),
                total.to_string(),
                ways.to_string(),
                denominator.clone(),
                exactly,
                at_least,
                at_most,
            ]
        })
    });
    write(
        out,
        [
            "expression",
            "total",
            "ways",
            "denominator",
            "exactly",
            "at_least",
            "at_most",
        ],
        rows,
    )
}
