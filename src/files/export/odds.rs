//! Exact odds as CSV.

use std::io::{self, Write};

use super::table::{as_text, in_full, or_empty, write};
use crate::odds::{Solved, Worked};
use crate::stats::Relation;

/// A row per possible total of each expression.
pub fn odds(out: impl Write, solved: impl Iterator<Item = Solved>) -> io::Result<()> {
    let rows = solved.flat_map(|solved| {
        let (text, odds) = (as_text(&solved.expression.text), solved.odds);
        let all = odds.denominator().to_string();
        let totals = Vec::from_iter(odds.totals().iter());
        totals.into_iter().map(move |total| {
            let chances = Relation::ALL.map(|relation| odds.chance(relation, total));
            let (total, ways) = (total.to_string(), chances[0].ways.to_string());
            let [exactly, least, most] = chances.map(|chance| in_full(chance.to_f64()));
            [text.clone(), total, ways, all.clone(), exactly, least, most]
        })
    });
    let header = "expression,total,ways,denominator,exactly,at_least,at_most";
    write(out, header, rows)
}

/// A row for each expression, with the values of its ranges.
pub fn summary(out: impl Write, rolls: &[Worked]) -> io::Result<()> {
    let rows = rolls.iter().flat_map(|roll| {
        roll.summaries.iter().map(|case| {
            [
                as_text(roll.query.name.as_deref().unwrap_or_default()),
                as_text(&case.expression),
                or_empty(case.values.first()),
                or_empty(case.values.get(1)),
                in_full(case.mean),
                in_full(case.sd),
                case.min.to_string(),
                case.max.to_string(),
                or_empty(case.chance.as_ref().map(|chance| in_full(chance.to_f64()))),
            ]
        })
    });
    let header = "name,expression,first,second,mean,sd,min,max,chance";
    write(out, header, rows)
}
