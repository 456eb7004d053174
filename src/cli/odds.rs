//! `dicelab odds`.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::io::{self, Write};
use std::sync::Arc;

use clap::Args;
use serde::{Serialize, Serializer};

use super::expression;
use super::flags::JsonArg;
use super::json::Streamed;
use super::{Out, json};
use crate::chart::odds::{NAMES, picture};
use crate::failure::{Failure, say};
use crate::files::export;
use crate::notation::tree::Expression;
use crate::odds::{self, Solved};
use crate::stats::chance::Chance;
use crate::stats::distribution::{Distribution, Relation};
use crate::wording::odds::{answer, summary, versus};

const MOST_BYTES_KEPT: u64 = 100_000_000;

#[derive(Args, Debug)]
#[command(
    after_help = "Examples:\n  dicelab odds 4d6kh3\n  dicelab odds 'adv >= 15'\n  dicelab odds 2d6+3 1d12+4\n  dicelab odds '12d6cs>=5 > 9d6cs>=5'\n  dicelab odds 'if d20+3 >= 15 then 8d6//2 else 8d6' --svg > save.svg"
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
    /// Print a chart of up to four expressions as an SVG picture
    #[arg(long, conflicts_with_all = ["json", "csv"])]
    svg: bool,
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
    #[serde(serialize_with = "ways_by_total")]
    ways: Arc<Distribution>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
}

#[derive(Serialize)]
struct ContestJson {
    first: String,
    second: String,
    beats: f64,
    ties: f64,
    loses: f64,
    /// Of two questions.
    #[serde(skip_serializing_if = "Option::is_none")]
    likelier: Option<Likelier>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Likelier {
    First,
    Second,
    Neither,
}

/// An expression that is known to have odds.
enum Accepted {
    Kept(Solved),
    /// Its odds are worked out again in their turn, so that memory does not grow with the
    /// number of expressions.
    Forgotten(Expression),
}

pub fn run(args: OddsArgs, out: &mut Out) -> Result<(), Failure> {
    if args.svg && args.expressions.len() > NAMES.len() {
        return Err(Failure::Usage(format!(
            "a picture holds at most {} expressions",
            NAMES.len()
        )));
    }
    let mut all = accept(&args.expressions)?
        .into_iter()
        .filter_map(|accepted| match accepted {
            Accepted::Kept(solved) => Some(solved),
            Accepted::Forgotten(expression) => odds::solve(&expression).ok(),
        });
    if let Some(hint) = split_sum(&args.expressions) {
        say(hint);
    }
    if args.csv {
        return Ok(export::odds(out, all)?);
    }
    let Some(first) = all.next() else {
        return Ok(());
    };
    if args.svg {
        let others: Vec<Solved> = all.collect();
        let picture = picture(
            &first,
            &others.iter().collect::<Vec<_>>(),
            Relation::Exactly,
        );
        return Ok(writeln!(out, "{}", picture.to_svg().trim_end())?);
    }
    if args.output.json {
        return Ok(print_json(out, &first, all)?);
    }
    let mut findings = Vec::new();
    print_table(out, &first)?;
    for other in all {
        writeln!(out)?;
        print_table(out, &other)?;
        let names = [&first, &other].map(|solved| solved.expression.text.as_str());
        findings.push(versus(names, [&first, &other]).in_full);
    }
    for finding in findings {
        writeln!(out, "\n{finding}")?;
    }
    Ok(())
}

/// Nothing is printed unless every expression has odds.
fn accept(texts: &[String]) -> Result<Vec<Accepted>, Failure> {
    let mut expressions = Vec::new();
    for text in texts {
        expressions.push(expression::parse(text)?);
    }
    let mut accepted = Vec::new();
    let mut bytes = 0;
    for expression in expressions {
        let solved = expression::solve(&expression)?;
        bytes += solved.odds.bytes();
        accepted.push(if bytes <= MOST_BYTES_KEPT {
            Accepted::Kept(solved)
        } else {
            Accepted::Forgotten(expression)
        });
    }
    Ok(accepted)
}

/// `odds 2d6 +3` is two expressions to the shell, and most likely one to its writer.
fn split_sum(texts: &[String]) -> Option<String> {
    let (_, later) = texts.split_first()?;
    if !later
        .iter()
        .any(|text| text.trim_start().starts_with(['+', '-', '−']))
    {
        return None;
    }
    let joined: Expression = texts.join(" ").parse().ok()?;
    let count = match texts.len() {
        2 => "two".to_owned(),
        count => count.to_string(),
    };
    Some(format!(
        "note: this compares {count} expressions; for one, put it in quotes: dicelab odds '{joined}'"
    ))
}

fn print_table(out: &mut Out, solved: &Solved) -> io::Result<()> {
    let Solved {
        expression, odds, ..
    } = solved;
    writeln!(out, "{expression}: {}", expression.meaning())?;
    for note in expression.notes() {
        writeln!(out, "{note}")?;
    }
    writeln!(out, "{}\n", summary(odds))?;
    let mut rows = vec![["Total", "Exactly", "At least", "At most"].map(str::to_owned)];
    rows.extend(odds.totals().iter().map(|total| {
        let [exactly, at_least, at_most] =
            Relation::ALL.map(|relation| cell(&odds.chance(relation, total)));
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
    if let Some(answer) = answer(solved) {
        writeln!(out, "\n{answer}")?;
    }
    Ok(())
}

fn cell(chance: &Chance) -> String {
    match chance.fraction() {
        Some(fraction) => format!("{:>7} ({fraction})", chance.percent()),
        None => format!("{:>7} ", chance.percent()),
    }
}

fn print_json(
    out: &mut Out,
    first: &Solved,
    others: impl Iterator<Item = Solved>,
) -> io::Result<()> {
    let versus = RefCell::new(Vec::new());
    let later = others.map(|other| {
        versus
            .borrow_mut()
            .push(ContestJson::between(first, &other));
        ExpressionJson::from(&other)
    });
    let object = OddsJson {
        expressions: Streamed::new(std::iter::once(first.into()).chain(later)),
        versus: &versus,
    };
    json::print(out, &object)
}

impl From<&Solved> for ExpressionJson {
    fn from(solved: &Solved) -> Self {
        let Solved {
            expression,
            odds,
            answer,
        } = solved;
        Self {
            expression: expression.text.clone(),
            meaning: expression.meaning(),
            mean: odds.mean,
            sd: odds.sd,
            denominator: odds.denominator().to_string(),
            ways: Arc::clone(odds),
            chance: answer.as_ref().map(|answer| answer.chance.to_f64()),
            note: expression.note(),
        }
    }
}

impl ContestJson {
    fn between(first: &Solved, second: &Solved) -> Self {
        let outcome = first.odds.against(&second.odds);
        let answers = first.answer.as_ref().zip(second.answer.as_ref());
        Self {
            first: first.expression.text.clone(),
            second: second.expression.text.clone(),
            beats: outcome.beats.to_f64(),
            ties: outcome.ties.to_f64(),
            loses: outcome.loses.to_f64(),
            likelier: answers.map(|(own, other)| match own.chance.compare(&other.chance) {
                Ordering::Greater => Likelier::First,
                Ordering::Less => Likelier::Second,
                Ordering::Equal => Likelier::Neither,
            }),
        }
    }
}

fn ways_by_total<S: Serializer>(
    odds: &Arc<Distribution>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(
        odds.possible()
            .map(|(total, ways)| (total, ways.to_string())),
    )
}
