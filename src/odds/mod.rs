//! Works out the exact odds of an expression.

mod alike;
mod budget;
mod dense;
mod die;
mod hands;
mod keep;
mod keep_plain;
mod keep_unlike;
mod limbs;
mod matches;
mod mixture;
mod names;
mod pairs;
mod plain;
mod pools;
mod running;
mod solver;
mod straights;
pub mod summary;
mod sums;
mod ways;

pub use self::summary::{Summary, Worked};

use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use self::budget::{Budget, MOST_STEPS, Stop, addition, times};
use self::dense::Dense;
use self::solver::Solver;
use self::ways::Ways;
use crate::notation::{BadNotation, Expression, Span, parser};
use crate::stats::{Chance, Distribution};
use crate::text::grouped;

/// In the result. On the way there may be more.
const MOST_TOTALS: u64 = 100_000;
/// Well under a frame.
const INSTANT_STEPS: u64 = 4_000_000;
/// About a frame, since an expression is read as it is typed.
const JUDGING_STEPS: u64 = 30_000_000;

/// An expression with its exact odds. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Solved {
    pub expression: Expression,
    /// For a comparison, those of its left side.
    pub odds: Arc<Distribution>,
    /// If the expression is a question.
    pub answer: Option<Arc<Answer>>,
}

#[derive(Debug)]
pub struct Answer {
    pub chance: Chance,
    /// For each of the totals, the share of its rolls in which the question holds. It lies
    /// between 0 and 1 only where more than the total decides, as in `d20 >= d12`.
    pub meeting: Vec<f64>,
}

/// The sum of plain dice.
pub fn of_dice(dice: u32, sides: u32) -> Distribution {
    let mut row = Dense::from(Ways::constant(0));
    for _ in 0..dice {
        row.add_die(1..=i64::from(sides));
    }
    Distribution::new((row.low..).zip(row.counts))
}

/// The work that may still be done. All expressions of a table draw on one.
#[derive(Debug)]
pub struct Allowance<'a> {
    steps: u64,
    cancelled: &'a AtomicBool,
}

static NEVER: AtomicBool = AtomicBool::new(false);

impl<'a> Allowance<'a> {
    /// A few seconds.
    pub fn whole() -> Self {
        Self::until(&NEVER)
    }

    /// The same, but it ends soon after another thread sets `cancelled`.
    pub fn until(cancelled: &'a AtomicBool) -> Self {
        Self {
            steps: MOST_STEPS,
            cancelled,
        }
    }

    /// What can be done between two frames.
    pub fn instant() -> Self {
        Self {
            steps: INSTANT_STEPS,
            cancelled: &NEVER,
        }
    }

    pub fn solve(&mut self, expression: &Expression) -> Result<Solved, BadNotation> {
        let mut solver = Solver::new(Budget::new(self.steps, self.cancelled), expression.root());
        let solved = attempt(expression, &mut solver);
        self.steps = self.steps.saturating_sub(solver.budget.spent);
        solved
    }
}

/// It lies here since the odds decide whether a rolled number of dice can be below zero.
impl FromStr for Expression {
    type Err = BadNotation;

    fn from_str(text: &str) -> Result<Self, BadNotation> {
        parser::parse(text, |question| {
            let mut solver = Solver::new(Budget::new(JUDGING_STEPS, &NEVER), question.root());
            solver
                .ways(question.root())
                .is_ok_and(|answers| answers.highest() == 0)
        })
    }
}

/// Answers or refuses within a few seconds.
pub fn solve(expression: &Expression) -> Result<Solved, BadNotation> {
    Allowance::whole().solve(expression)
}

/// A refusal points at the part that is to blame.
fn attempt(expression: &Expression, solver: &mut Solver) -> Result<Solved, BadNotation> {
    let root = expression.root();
    let too_heavy = |span: &Span, need: &str| {
        let part = expression.part(span);
        BadNotation {
            message: format!("the odds of {part} take {need}; use fewer or smaller dice"),
            column: expression.column(span),
        }
    };
    let worked_out = if expression.is_question() {
        let asked = solver.question(root);
        asked.map(|asked| (asked.totals, Some(answer(&asked.joint))))
    } else {
        solver.ways(root).map(|totals| (totals, None))
    };
    let costly = solver.costly.as_ref().unwrap_or(&root.span);
    let stopped = |stop| match stop {
        Stop::OutOfRoom => too_heavy(costly, "more memory than the limit allows"),
        _ => too_heavy(costly, "more work than the limit of about 5 seconds"),
    };
    let (totals, answer) = worked_out.map_err(stopped)?;
    if totals.count() > MOST_TOTALS {
        let [totals, limit] = [totals.count(), MOST_TOTALS].map(grouped);
        let need = format!("{totals} different totals, and the limit is {limit}");
        return Err(too_heavy(&root.span, &need));
    }
    let steps = writing_steps(&totals);
    solver.budget.spend(steps).map_err(stopped)?;
    Ok(Solved {
        expression: expression.clone(),
        odds: Arc::new(totals.into()),
        answer: answer.map(Arc::new),
    })
}

/// Whoever asks for odds goes on to divide each count and to write it in decimal.
fn writing_steps(totals: &Ways) -> u64 {
    let words = totals.words();
    times([totals.count(), 60 * addition(words) + words * words / 4])
}

/// From the odds of twice the total, plus 1 where the question holds.
fn answer(joint: &Ways) -> Answer {
    let mut chance = Chance {
        ways: 0_u32.into(),
        out_of: joint.all().clone(),
    };
    let mut meeting = Vec::new();
    for of_one_total in joint.entries().chunk_by(|a, b| a.0 >> 1 == b.0 >> 1) {
        let holding = of_one_total.iter().filter(|entry| entry.0 & 1 == 1);
        let share = Chance {
            ways: holding.map(|entry| &entry.1).sum(),
            out_of: of_one_total.iter().map(|entry| &entry.1).sum(),
        };
        meeting.push(share.to_f64());
        chance.ways += share.ways;
    }
    Answer { chance, meeting }
}

#[cfg(test)]
mod tests;
