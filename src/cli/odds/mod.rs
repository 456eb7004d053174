//! `dicelab odds`.

mod json;

use std::io::{self, Write};

use clap::Args;

use super::Out;
use super::expression::pointing;
use super::flags::JsonArg;
use super::picture::PictureArgs;
use crate::chart::odds::MOST_ROLLS;
use crate::chart::{View, odds as chart};
use crate::failure::{Failure, say};
use crate::files::export;
use crate::notation::{Expression, MOST_CASES, Query, too_many_cases};
use crate::odds::{self, Allowance, Solved, Worked};
use crate::stats::Chance;
use crate::text::{Align, printable};
use crate::wording::odds::tables::{self, Grid};
use crate::wording::odds::{answer, headline, summary, versus};

const MOST_BYTES_KEPT: u64 = 100_000_000;

#[derive(Args, Debug)]
#[command(after_help = "Examples:
  dicelab odds 'adv >= 15'
  dicelab odds 'Greatsword: 2d6+3' 'Greataxe: 1d12+4'
  dicelab odds '[1..10]d6cs>=5 >= [1..3]'
  dicelab odds 'if d20+3 >= 15 then 8d6//2 else 8d6' --png > save.png")]
pub struct OddsArgs {
    /// Dice notation, such as 2d6+3, 4d6kh3 or 'adv>=15', perhaps with a name and ranges
    #[arg(value_name = "EXPR", required = true)]
    expressions: Vec<String>,
    /// Give a row for each expression, not for each total; a range implies it
    #[arg(long)]
    summary: bool,
    #[command(flatten)]
    output: JsonArg,
    /// Print CSV
    #[arg(long, conflicts_with_all = ["json", "picture"])]
    csv: bool,
    #[command(flatten)]
    picture: PictureArgs,
}

/// An expression that is known to have odds.
enum Accepted {
    Kept(Solved),
    /// Its odds are worked out again in their turn, so that memory does not grow with the
    /// number of expressions.
    Forgotten(Expression),
}

pub fn run(args: OddsArgs, out: &mut Out) -> Result<(), Failure> {
    let texts = Vec::from_iter(
        args.expressions
            .iter()
            .map(|text| text.replace(['\t', '\n', '\r'], " ")),
    );
    let parse = |text: &String| {
        text.parse::<Query>()
            .map_err(|refusal| pointing(text, refusal))
    };
    let queries = texts.iter().map(parse).collect::<Result<Vec<_>, _>>()?;
    let has_ranges = queries.iter().any(|query| !query.ranges.is_empty());
    let is_summary = args.summary || has_ranges;
    if has_ranges && queries.iter().map(Query::case_count).sum::<usize>() > MOST_CASES {
        return Err(Failure::Usage(too_many_cases(0).message));
    }
    let is_chart = args.picture.is_wanted() && !is_summary;
    if is_chart && queries.len() > MOST_ROLLS {
        return Err(Failure::Usage(format!(
            "a chart holds at most {MOST_ROLLS} expressions; --summary gives a table of more"
        )));
    }
    let (mut rolls, accepted) = work_out(queries, &texts, has_ranges)?;
    let all = accepted.into_iter().filter_map(|accepted| match accepted {
        Accepted::Kept(solved) => Some(solved),
        Accepted::Forgotten(expression) => odds::solve(&expression).ok(),
    });
    if let Some(hint) = split_sum(&texts) {
        say(hint);
    }
    let is_list = args.summary && !has_ranges;
    if let Some(view) = args.picture.view(if is_list {
        &[View::Table]
    } else {
        chart::views(&rolls)
    })? {
        if is_list {
            return args.picture.print(out, &chart::picture_of_summary(&rolls));
        }
        for (roll, solved) in rolls.iter_mut().zip(all).filter(|_| is_chart) {
            roll.solved = Some(solved);
        }
        return args.picture.print(out, &chart::picture(&rolls, view));
    }
    Ok(match (args.output.json, args.csv, is_summary) {
        (true, ..) => json::print(out, &rolls, all),
        (_, true, true) => export::summary(out, &rolls),
        (_, true, false) => export::odds(out, all),
        (.., true) => print_summary(out, &rolls),
        (.., false) => print_tables(out, &rolls, all),
    }?)
}

/// Nothing is printed unless every expression has odds. The full ones are returned apart.
fn work_out(
    queries: Vec<Query>,
    texts: &[String],
    is_one_table: bool,
) -> Result<(Vec<Worked>, Vec<Accepted>), Failure> {
    let (mut rolls, mut accepted, mut bytes) = (Vec::new(), Vec::new(), 0);
    let mut allowance = Allowance::whole();
    for (query, text) in queries.into_iter().zip(texts) {
        if !is_one_table {
            allowance = Allowance::whole();
        }
        let keep = |solved: &Solved| {
            bytes += solved.odds.bytes();
            accepted.push(match bytes {
                ..=MOST_BYTES_KEPT => Accepted::Kept(solved.clone()),
                _ => Accepted::Forgotten(solved.expression.clone()),
            });
        };
        let roll =
            Worked::of(query, &mut allowance, keep).map_err(|refusal| pointing(text, refusal))?;
        rolls.push(Worked {
            solved: roll.solved.filter(|_| rolls.is_empty()),
            ..roll
        });
    }
    Ok((rolls, accepted))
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

fn print_summary(out: &mut Out, rolls: &[Worked]) -> io::Result<()> {
    match Grid::of(rolls) {
        Some(grid) => write!(out, "{}\n\n{}", grid.title, grid.table())?,
        None => write!(out, "{}.\n\n{}", headline(rolls), tables::by_roll(rolls))?,
    }
    let mut notes = Vec::new();
    for note in rolls.iter().flat_map(|roll| &roll.notes) {
        if !notes.contains(&note) {
            writeln!(out, "\n{note}")?;
            notes.push(note);
        }
    }
    Ok(())
}

fn print_tables(
    out: &mut Out,
    rolls: &[Worked],
    all: impl Iterator<Item = Solved>,
) -> io::Result<()> {
    let mut contests = Vec::new();
    if rolls.len() > 1 {
        writeln!(out, "{}.", headline(rolls))?;
    }
    for (index, (roll, solved)) in rolls.iter().zip(all).enumerate() {
        if rolls.len() > 1 {
            writeln!(out)?;
        }
        print_table(out, roll, &solved)?;
        if let Some(first) = rolls[0].solved.as_ref().filter(|_| index > 0) {
            contests.push(versus([&rolls[0].query, &roll.query], [first, &solved]));
        }
    }
    contests
        .iter()
        .try_for_each(|contest| writeln!(out, "\n{contest}"))
}

fn print_table(out: &mut Out, roll: &Worked, solved: &Solved) -> io::Result<()> {
    let Solved {
        expression, odds, ..
    } = solved;
    if let Some(name) = &roll.query.name {
        write!(out, "{}, ", printable(name))?;
    }
    writeln!(out, "{expression}: {}", expression.meaning())?;
    let figures = answer(solved).into_iter().chain([summary(odds)]);
    for line in figures.chain(roll.notes.iter().cloned()) {
        writeln!(out, "{line}")?;
    }
    let written = |chance: &Chance| match chance.fraction() {
        Some(fraction) => format!("{:>7} ({fraction})", chance.percent()),
        None => format!("{:>7}", chance.percent()),
    };
    let mut table = tables::by_total(odds, odds.totals().as_slice(), written);
    table.headings[1..]
        .iter_mut()
        .for_each(|heading| heading.1 = Align::Left);
    write!(out, "\n{table}")
}
