//! One line of the Odds screen. Its odds are worked out behind the typing unless they are instant.

use crate::job::Job;
use crate::notation::{BadNotation, Expression, MOST_CASES, Query, too_many_cases};
use crate::odds::{Allowance, Worked};

#[derive(Debug)]
pub enum Status {
    Solved,
    Working(Job<Result<Worked, BadNotation>>),
    Refused(BadNotation),
}

#[derive(Debug)]
pub struct TypedRoll {
    pub text: String,
    /// How many expressions its ranges make of it.
    pub cases: usize,
    pub status: Status,
    /// The last odds that were finished, perhaps those of an earlier text.
    pub shown: Option<Worked>,
}

impl TypedRoll {
    /// The others beside it have `cases_beside`. `earlier` stays in view until it has odds of its own.
    pub fn new(text: &str, cases_beside: usize, earlier: Option<Worked>) -> Self {
        let mut typed = Self {
            text: text.to_owned(),
            cases: 0,
            status: Status::Solved,
            shown: earlier,
        };
        match text.parse::<Query>() {
            Ok(query) if cases_beside + query.case_count() > MOST_CASES => {
                typed.status = Status::Refused(too_many_cases(0))
            }
            Ok(query) => typed.work_out(query),
            Err(refusal) => typed.status = Status::Refused(refusal),
        }
        typed
    }

    fn work_out(&mut self, query: Query) {
        self.cases = query.case_count();
        let first = &query.cases()[0];
        if let Err(refusal) = query.text_of(first).parse::<Expression>() {
            return self.status = Status::Refused(query.blame(first, refusal));
        }
        // Even reading all of a table's expressions may take longer than a frame.
        let instant = query
            .ranges
            .is_empty()
            .then(|| Worked::of(query.clone(), &mut Allowance::instant(), |_| ()));
        match instant {
            Some(Ok(worked)) => self.shown = Some(worked),
            _ => {
                self.status = Status::Working(Job::start(move |cancelled| {
                    Worked::of(query, &mut Allowance::until(cancelled), |_| ())
                }))
            }
        }
    }

    pub fn refusal(&self) -> Option<&BadNotation> {
        match &self.status {
            Status::Refused(refusal) => Some(refusal),
            _ => None,
        }
    }

    pub fn is_working(&self) -> bool {
        matches!(self.status, Status::Working(_))
    }

    /// Takes in the odds if they are finished, and says whether they were.
    pub fn catch_up(&mut self) -> bool {
        let Status::Working(job) = &self.status else {
            return false;
        };
        match job.finished() {
            Some(Ok(worked)) => (self.status, self.shown) = (Status::Solved, Some(worked)),
            Some(Err(refusal)) => self.status = Status::Refused(refusal),
            None => return false,
        }
        true
    }
}
