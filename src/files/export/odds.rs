//! Exact odds as CSV.

use std::io::{self, Write};

use super::table::{as_text, write};
use crate::odds::{Solved, Worked};
use crate::stats::Relation;

/// A row per possible total of each expression.
pub fn odds(out: impl Write, solved: impl Iterator<Item = Solved>) -> io::Result<()> {
    let rows = solved.flat_map(
        |Solved {
             expression, odds, ..
         }| {
            let (text, denominator) = (as_text(&expression.text), odds.denominator().to_string());
            let totals: Vec<i64> = odds.totals().iter().collect();
            totals.into_iter().map(move |total| {
                let ways = odds.chance(Relation::Exactly, total).ways;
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
        },
    );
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

/// A row for each expression, with the values of its ranges.
pub fn summary(out: impl Write, rolls: &[Worked]) -> io::Result<()> {
    let rows = rolls.iter().flat_map(|roll| {
        roll.summaries.iter().map(|case| {
            let value = |range: usize| {
                case.values
                    .get(range)
                    .map(i64::to_string)
                    .unwrap_or_default()
            };
            [
                as_text(roll.query.name.as_deref().unwrap_or_default()),
                as_text(&case.expression),
                value(0),
                value(1),
                format!("{:?}", case.mean),
                format!("{:?}", case.sd),
                case.min.to_string(),
                case.max.to_string(),
                (case
                    .chance
                    .as_ref()
                    .map(|chance| format!("{:?}", chance.to_f64())))
                .unwrap_or_default(),
            ]
        })
    });
    write(
        out,
        [
            "name",
            "expression",
            "first",
            "second",
            "mean",
            "sd",
            "min",
            "max",
            "chance",
        ],
        rows,
    )
}
