//! Prints a run.

use std::io::{self, Write};

use clap::Args;
use serde::Serialize;

use crate::cli::Out;
use crate::cli::json::{self, TallyJson};
use crate::cli::verdict::{self, FairnessJson};
use crate::files::export;
use crate::notation::Expression;
use crate::runs::Run;
use crate::text::{capitalized, counted, grouped};
use crate::wording::verdict::{Conclusion, details};
use crate::wording::{histogram, stars};

#[derive(Args, Clone, Copy, Debug)]
#[group(multiple = false)]
pub struct FormatArgs {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Print CSV, observed beside expected
    #[arg(long, conflicts_with = "picture")]
    csv: bool,
}

#[derive(Serialize)]
struct RunJson<'a> {
    #[serde(flatten)]
    roll: RolledJson<'a>,
    seed: Option<u64>,
    rolls: u64,
    partial: bool,
    /// `faces` and `sums`, or `totals`.
    #[serde(flatten, serialize_with = "json::as_map")]
    tallies: Vec<(String, TallyJson)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hits: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    against: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fairness: Option<FairnessJson>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum RolledJson<'a> {
    Pair {
        sides: Option<u32>,
    },
    Expression {
        of: &'a str,
        meaning: String,
        note: Option<String>,
    },
}

impl FormatArgs {
    pub fn is_text(self) -> bool {
        !(self.json || self.csv)
    }
}

pub fn print(out: &mut Out, format: FormatArgs, run: Run) -> io::Result<()> {
    match format {
        FormatArgs { json: true, .. } => json::print(out, &as_json(run)),
        FormatArgs { csv: true, .. } => export::run(out, run),
        _ => {
            if let Some(asked_for) = run.short_of() {
                let [rolled, asked_for] = [run.rolls(), asked_for].map(grouped);
                writeln!(
                    out,
                    "Interrupted: a partial result, after {rolled} of {asked_for} rolls\n"
                )?;
            }
            match run.theory.expression() {
                Some(expression) => print_totals(out, expression, run),
                None => print_faces_and_sums(out, run),
            }
        }
    }
}

fn as_json(run: Run) -> RunJson {
    let expression = run.theory.expression();
    let against = run.against();
    RunJson {
        roll: match expression {
            Some(expression) => RolledJson::Expression {
                of: &expression.text,
                meaning: expression.meaning(),
                note: expression.note(),
            },
            None => RolledJson::Pair {
                sides: run.theory.sides().map(|sides| sides.get()),
            },
        },
        seed: run.seed().map(|seed| seed.0),
        rolls: run.rolls(),
        partial: run.short_of().is_some(),
        tallies: (run
            .parts()
            .map(|part| (format!("{}s", part.noun), (&part.tally).into())))
        .collect(),
        hits: (expression.is_some_and(Expression::is_question)).then_some(run.counts.hits),
        against: against
            .as_ref()
            .map(|(other, _)| other.expression.text.as_str()),
        fairness: against.map(|(_, fairness)| FairnessJson::new(&fairness, Some(&fairness))),
    }
}

fn print_faces_and_sums(out: &mut Out, run: Run) -> io::Result<()> {
    let mut blocks = Vec::new();
    for part in run.parts() {
        let rows = stars::rows(&part.tally).join("\n");
        blocks.push(format!("{}\n{rows}", stars::heading(&part)));
    }
    for part in run.parts().filter(|_| run.seed().is_none()) {
        if let Some(expected) = part.expected {
            let table = stars::beside_expected(&capitalized(part.noun), &part.tally, expected);
            blocks.push(table.to_string().trim_end().to_owned());
        }
    }
    writeln!(out, "{}", blocks.join("\n\n"))
}

fn print_totals(out: &mut Out, expression: &Expression, run: Run) -> io::Result<()> {
    let totals = run.totals();
    writeln!(out, "{expression}: {}", expression.meaning())?;
    for note in expression.notes() {
        writeln!(out, "{note}")?;
    }
    let against = run.against();
    if let Some((other, fairness)) = &against {
        writeln!(out, "Held against {}:", other.expression)?;
        verdict::print_conclusion(out, &Conclusion::new(&*other.odds, fairness))?;
    }
    if let Some(hits) = histogram::hits(run.theory, run.counts) {
        writeln!(out, "{hits}.")?;
    }
    let average = histogram::average(&totals.tally, totals.expected);
    writeln!(out, "{}. {average}.\n", counted(run.rolls(), "roll"))?;
    writeln!(out, "{}", stars::rows(&totals.tally).join("\n"))?;
    match against {
        Some((other, fairness)) => writeln!(
            out,
            "\n{}",
            details::paragraphs(&*other.odds, &fairness).join("\n")
        ),
        None => Ok(()),
    }
}
