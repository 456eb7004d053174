//! Odds for scripts. Field names are promised to them.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::io;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use crate::cli::Out;
use crate::cli::json::{self, Streamed};
use crate::odds::{Solved, Worked};
use crate::stats::Distribution;

#[derive(Serialize)]
struct OddsJson<'a, Expressions> {
    expressions: Expressions,
    /// Filled while the expressions are written.
    versus: &'a RefCell<Vec<ContestJson>>,
}

#[derive(Serialize)]
struct ExpressionJson {
    expression: String,
    name: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    values: Vec<i64>,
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

/// `all` are the full odds of every case of the `rolls`.
pub fn print(out: &mut Out, rolls: &[Worked], all: impl Iterator<Item = Solved>) -> io::Result<()> {
    let versus = RefCell::new(Vec::new());
    let first = rolls[0]
        .solved
        .as_ref()
        .filter(|_| !rolls.iter().any(Worked::has_ranges));
    let cases = rolls
        .iter()
        .flat_map(|roll| roll.summaries.iter().map(move |case| (roll, case)));
    let expressions = cases
        .zip(all)
        .enumerate()
        .map(|(index, ((roll, case), solved))| {
            if let Some(first) = first.filter(|_| index > 0) {
                versus
                    .borrow_mut()
                    .push(ContestJson::between(first, &solved));
            }
            let Solved {
                expression,
                odds,
                answer,
            } = solved;
            ExpressionJson {
                name: roll.query.name.clone(),
                values: case.values.clone(),
                meaning: expression.meaning(),
                mean: odds.mean,
                sd: odds.sd,
                denominator: odds.denominator().to_string(),
                ways: odds,
                chance: answer.map(|answer| answer.chance.to_f64()),
                note: expression.note(),
                expression: expression.text,
            }
        });
    json::print(
        out,
        &OddsJson {
            expressions: Streamed::new(expressions),
            versus: &versus,
        },
    )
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
