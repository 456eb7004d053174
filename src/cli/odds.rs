//! `dicelab odds`.

use std::io::{self, Write};

use serde_json::{Map, Value, json};

use super::args::OddsArgs;
use super::{Out, input, json};
use crate::failure::Failure;
use crate::files::export;
use crate::notation::tree::{EXPLOSION_RULE, Expression};
use crate::odds::Solvable;
use crate::stats::distribution::{Contest, Distribution, Relation};
use crate::wording::odds::{answer, contest, summary};

pub fn run(args: OddsArgs, out: &mut Out) -> Result<(), Failure> {
    let accept = |text: &String| {
        Solvable::try_from(input::expression(text)?)
            .map_err(|heavy| Failure::Usage(heavy.to_string()))
    };
    let rolls: Vec<Solvable> = args
        .expressions
        .iter()
        .map(accept)
        .collect::<Result<_, _>>()?;
    if args.csv {
        return Ok(export::odds(
            out,
            rolls
                .iter()
                .map(|roll| (roll.expression().clone(), roll.solve())),
        )?);
    }
    let Some((first, others)) = rolls.split_first() else {
        return Ok(());
    };
    // Only the first's odds are kept, so memory does not grow with the number of expressions.
    let (first_odds, mut contests) = (first.solve(), Vec::new());
    let mut solve_other = |other: &Solvable| {
        let odds = other.solve();
        contests.push(first_odds.against(&odds));
        odds
    };
    if args.output.json {
        write!(out, "{{\"expressions\":")?;
        let later = others
            .iter()
            .map(|other| describe(other.expression(), &solve_other(other)));
        json::stream(
            out,
            std::iter::once(describe(first.expression(), &first_odds)).chain(later),
        )?;
        let versus = others.iter().zip(&contests).map(|(other, outcome)| {
            describe_contest(first.expression(), other.expression(), outcome)
        });
        return Ok(writeln!(
            out,
            ",\"versus\":{}}}",
            versus.collect::<Value>()
        )?);
    }
    print(out, first.expression(), &first_odds)?;
    for other in others {
        writeln!(out)?;
        print(out, other.expression(), &solve_other(other))?;
    }
    for (other, outcome) in others.iter().zip(&contests) {
        writeln!(
            out,
            "\n{}",
            contest(&first.expression().text, &other.expression().text, outcome)
        )?;
    }
    Ok(())
}

fn print(out: &mut Out, expression: &Expression, odds: &Distribution) -> io::Result<()> {
    writeln!(out, "{}: {}", expression.text, expression.meaning())?;
    if expression.explodes() {
        writeln!(out, "{EXPLOSION_RULE}")?;
    }
    writeln!(out, "{}\n", summary(odds))?;
    let mut rows = vec![["Total", "Exactly", "At least", "At most"].map(str::to_owned)];
    rows.extend(odds.possible().map(|(total, _)| {
        let [exactly, at_least, at_most] = Relation::ALL.map(|relation| {
            let chance = odds.chance(relation, total);
            format!(
                "{:>7} {}",
                chance.percent(),
                chance
                    .fraction()
                    .map(|fraction| format!("({fraction})"))
                    .unwrap_or_default()
            )
        });
        [total.to_string(), exactly, at_least, at_most]
    }));
    let [first, second, third] =
        [0, 1, 2].map(|column| rows.iter().map(|row| row[column].len()).fold(0, usize::max));
    for [total, exactly, at_least, at_most] in rows {
        writeln!(
            out,
            "{total:>first$}  {exactly:second$}  {at_least:third$}  {}",
            at_most.trim_end()
        )?;
    }
    // Last, where a long table leaves it in view.
    answer(expression, odds).map_or(Ok(()), |answer| writeln!(out, "\n{answer}"))
}

fn describe(expression: &Expression, odds: &Distribution) -> Value {
    let ways: Map<String, Value> = odds
        .possible()
        .map(|(total, ways)| (total.to_string(), ways.to_string().into()))
        .collect();
    let mut object = json!({
        "expression": expression.text,
        "meaning": expression.meaning(),
        "mean": odds.mean,
        "sd": odds.sd,
        "denominator": odds.denominator().to_string(),
    });
    object["ways"] = ways.into();
    if let Some((relation, target)) = expression.comparison {
        object["chance"] = odds.chance(relation, target).to_f64().into();
    }
    if expression.explodes() {
        object["note"] = EXPLOSION_RULE.into();
    }
    object
}

fn describe_contest(
    first: &Expression,
    second: &Expression,
    Contest { beats, ties, loses }: &Contest,
) -> Value {
    json!({"first": first.text, "second": second.text, "beats": beats.to_f64(), "ties": ties.to_f64(), "loses": loses.to_f64()})
}
