//! `dicelab odds`.

use std::cell::RefCell;
use std::io::{self, Write};

use clap::Args;
use serde::{Serialize, Serializer};

use super::expression;
use super::flags::JsonArg;
use super::json::Streamed;
use super::{Out, json};
use crate::failure::Failure;
use crate::files::export;
use crate::notation::tree::{EXPLOSION_RULE, Expression};
use crate::odds::Solvable;
use crate::stats::distribution::{Contest, Distribution, Relation};
use crate::wording::odds::{answer, contest, summary};

#[derive(Args, Debug)]
#[command(
    after_help = "Examples:\n  dicelab odds 4d6kh3\n  dicelab odds 'adv >= 15'\n  dicelab odds 2d6+3 1d12+4"
)]
pub struct OddsArgs {
    /// Dice notation, such as 2d6+3, 4d6kh3, d6! or 'adv>=15'; the first is compared with the others
    #[arg(value_name = "EXPR", required = true)]
    expressions: Vec<String>,
    #[command(flatten)]
    output: JsonArg,
    /// Print CSV, a row per total
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

#[derive(Serialize)]
struct OddsJson<'a, Expressions> {
    expressions: Expressions,
    /// Filled while the expressions are written.
    versus: &'a RefCell<Vec<ContestJson>>,
}

#[derive(Serialize)]
struct ExpressionJson {
    expression: String,
    meaning: String,
    mean: f64,
    sd: f64,
    denominator: String,
    #[serde(serialize_with = "as_map")]
    ways: Vec<(i64, String)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<&'static str>,
}

#[derive(Serialize)]
struct ContestJson {
    first: String,
    second: String,
    beats: f64,
    ties: f64,
    loses: f64,
}

pub fn run(args: OddsArgs, out: &mut Out) -> Result<(), Failure> {
    let accept = |text: &String| {
        Solvable::try_from(expression::parse(text)?)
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
    let first_odds = first.solve();
    if args.output.json {
        let versus = RefCell::new(Vec::new());
        let later = others.iter().map(|other| {
            let odds = other.solve();
            let outcome = first_odds.against(&odds);
            versus.borrow_mut().push(describe_contest(
                first.expression(),
                other.expression(),
                &outcome,
            ));
            describe(other.expression(), &odds)
        });
        let expressions =
            Streamed::new(std::iter::once(describe(first.expression(), &first_odds)).chain(later));
        return Ok(json::print(
            out,
            &OddsJson {
                expressions,
                versus: &versus,
            },
        )?);
    }
    let mut contests = Vec::new();
    print(out, first.expression(), &first_odds)?;
    for other in others {
        writeln!(out)?;
        let odds = other.solve();
        contests.push(first_odds.against(&odds));
        print(out, other.expression(), &odds)?;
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

fn describe(expression: &Expression, odds: &Distribution) -> ExpressionJson {
    ExpressionJson {
        expression: expression.text.clone(),
        meaning: expression.meaning(),
        mean: odds.mean,
        sd: odds.sd,
        denominator: odds.denominator().to_string(),
        ways: odds
            .possible()
            .map(|(total, ways)| (total, ways.to_string()))
            .collect(),
        chance: expression
            .comparison
            .map(|(relation, target)| odds.chance(relation, target).to_f64()),
        note: expression.explodes().then_some(EXPLOSION_RULE),
    }
}

fn describe_contest(first: &Expression, second: &Expression, outcome: &Contest) -> ContestJson {
    ContestJson {
        first: first.text.clone(),
        second: second.text.clone(),
        beats: outcome.beats.to_f64(),
        ties: outcome.ties.to_f64(),
        loses: outcome.loses.to_f64(),
    }
}

fn as_map<S: Serializer>(ways: &[(i64, String)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(ways.iter().map(|(total, ways)| (total, ways)))
}
