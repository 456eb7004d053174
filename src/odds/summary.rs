//! The odds of a query. Of a table's many expressions only a few figures are kept.

use super::{Allowance, Solved};
use crate::notation::{BadNotation, Query};
use crate::stats::Chance;

/// One case of a query. The figures of a comparison are those of its left side.
#[derive(Clone, Debug)]
pub struct Summary {
    pub expression: String,
    /// One for each range.
    pub values: Vec<i64>,
    pub mean: f64,
    pub sd: f64,
    pub min: i64,
    pub max: i64,
    /// If it is a question.
    pub chance: Option<Chance>,
}

#[derive(Clone, Debug)]
pub struct Worked {
    pub query: Query,
    /// In the order of its cases.
    pub summaries: Vec<Summary>,
    /// The full odds, unless it has ranges.
    pub solved: Option<Solved>,
    /// What is said beside its numbers, for the first case that needs the most.
    pub notes: Vec<String>,
}

impl Worked {
    /// `each` sees the full odds of every case. None is worked out unless all are well written.
    pub fn of(
        query: Query,
        allowance: &mut Allowance,
        mut each: impl FnMut(&Solved),
    ) -> Result<Self, BadNotation> {
        let mut expressions = Vec::new();
        for case in query.cases() {
            let expression = query.text_of(&case).parse();
            expressions.push((
                expression.map_err(|refusal| query.blame(&case, refusal))?,
                case,
            ));
        }
        let mut summaries = Vec::new();
        let mut solve = |(expression, case): &(_, Vec<i64>)| -> Result<Solved, BadNotation> {
            let solved = allowance
                .solve(expression)
                .map_err(|heavy| query.blame(case, heavy))?;
            each(&solved);
            summaries.push(Summary::of(&solved, case.clone()));
            Ok(solved)
        };
        let first = solve(&expressions[0])?;
        expressions[1..]
            .iter()
            .try_for_each(|later| solve(later).map(drop))?;
        let notes = expressions.iter().map(|(expression, _)| expression.notes());
        let notes = notes.rev().max_by_key(Vec::len);
        Ok(Self {
            notes: notes.unwrap_or_default(),
            solved: query.ranges.is_empty().then_some(first),
            query,
            summaries,
        })
    }

    /// The odds of a roll that stands alone and has no ranges.
    pub fn only(rolls: &[Self]) -> Option<&Solved> {
        rolls.first().filter(|_| rolls.len() == 1)?.solved.as_ref()
    }

    pub fn has_ranges(&self) -> bool {
        !self.query.ranges.is_empty()
    }
}

impl Summary {
    fn of(
        Solved {
            expression,
            odds,
            answer,
        }: &Solved,
        values: Vec<i64>,
    ) -> Self {
        Self {
            expression: expression.text.clone(),
            values,
            mean: odds.mean,
            sd: odds.sd,
            min: odds.totals().lowest(),
            max: odds.totals().highest(),
            chance: answer.as_ref().map(|answer| answer.chance.clone()),
        }
    }
}
