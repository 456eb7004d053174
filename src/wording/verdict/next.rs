//! The third answer: how long to go on.

use super::known::within;
use super::subject::{Subject, roughly};
use crate::stats::fairness::{Fairness, Goal, Step, Verdict};
use crate::stats::planning::{PLANNED_BIASES, TestPlan};
use crate::text::{counted, grouped};

pub(super) fn sentence(subject: Subject, fairness: &Fairness) -> String {
    let attempt = subject.attempt();
    let Some(Step { goal, throws }) = fairness.next_step() else {
        return match fairness.verdict {
            Verdict::Biased => format!("No more {attempt}s are needed to show it."),
            _ => format!("More {attempt}s would tell little that matters in play."),
        };
    };
    let more = throws - fairness.tally.n();
    let some_more = format!("{} more {attempt}{}", roughly(more as f64), plural(more));
    match goal {
        Goal::FirstReading => format!(
            "{} more before a first reading of the {}s.",
            counted(more, attempt),
            subject.part()
        ),
        Goal::Catch(multiple) => {
            format!("About {some_more} would catch {}.", subject.bias(multiple))
        }
        Goal::Narrow(margin) => format!(
            "About {some_more} could show that {}.",
            within(subject, margin)
        ),
        Goal::ProveBias if fairness.average.leans().is_some() => {
            format!("If it goes on like this, about {some_more} should show it in the counts too.")
        }
        Goal::ProveBias => {
            format!("If it goes on like this, about {some_more} should show a bias.")
        }
        Goal::ProveFace => format!(
            "If it goes on like this, about {some_more} should show which {} is off.",
            subject.part()
        ),
    }
}

fn plural(count: u64) -> &'static str {
    if count == 1 { "" } else { "s" }
}

/// How many throws to plan for, before the first.
pub struct Planning {
    /// "To catch a face that comes up".
    pub heading: String,
    /// "2 times too often" with "143 throws". A total that cannot be that common has no row.
    pub rows: Vec<(String, String)>,
}

impl Planning {
    pub fn new<'a>(subject: impl Into<Subject<'a>>) -> Self {
        let subject = subject.into();
        let plan = TestPlan::of(subject.odds());
        let row = |multiple: f64| {
            let throws = grouped(plan.throws_to_catch(multiple)?);
            Some((format!("{multiple} times too often"), throws + " throws"))
        };
        Self {
            heading: format!("To catch {} coming up", subject.quarry()),
            rows: PLANNED_BIASES.into_iter().filter_map(row).collect(),
        }
    }

    /// The heading and the rows, in aligned columns. Nothing if there are no rows.
    pub fn lines(&self) -> Vec<String> {
        let Some(width) = self.rows.iter().map(|(_, throws)| throws.len()).max() else {
            return Vec::new();
        };
        let mut lines = vec![self.heading.clone()];
        for (bias, throws) in &self.rows {
            lines.push(format!("{bias:>22}  {throws:>width$}"));
        }
        lines
    }
}
