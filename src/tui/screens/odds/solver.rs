//! Works out the odds behind the typing, off the drawing thread unless they are instant.

use std::sync::Arc;
use std::thread::{self, JoinHandle};

use crate::notation::tree::Expression;
use crate::odds;
use crate::stats::distribution::{Contest, Distribution};

#[derive(Clone, Debug)]
pub struct Solved {
    solvable: Expression,
    pub odds: Arc<Distribution>,
    pub answer: Option<String>,
}

impl Solved {
    pub fn expression(&self) -> &Expression {
        &self.solvable
    }
}

/// An expression, and perhaps a second to lay over it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wanted {
    pub first: Expression,
    pub second: Option<Expression>,
}

#[derive(Debug)]
pub struct Answers {
    pub first: Solved,
    pub second: Option<(Solved, Contest)>,
}

impl Answers {
    fn new(wanted: Wanted, known: Vec<Solved>) -> Self {
        let solve =
            |solvable: Expression| match known.iter().find(|known| known.solvable == solvable) {
                Some(known) => known.clone(),
                None => match odds::solve(&solvable) {
                    Ok(solved) => Solved {
                        answer: crate::wording::odds::answer(&solved),
                        odds: solved.odds,
                        solvable,
                    },
                    Err(heavy) => Solved {
                        answer: Some(heavy.message),
                        odds: Arc::new(odds::of_dice(0, 1)),
                        solvable,
                    },
                },
            };
        let first = solve(wanted.first);
        let second = wanted.second.map(solve).map(|second| {
            let contest = first.odds.against(&second.odds);
            (second, contest)
        });
        Self { first, second }
    }

    pub fn all(&self) -> impl Iterator<Item = &Solved> {
        std::iter::once(&self.first).chain(self.second.as_ref().map(|(second, _)| second))
    }

    fn answer(&self, wanted: &Wanted) -> bool {
        self.all()
            .map(|solved| &solved.solvable)
            .eq(std::iter::once(&wanted.first).chain(&wanted.second))
    }
}

/// Runs one job at a time, so that fast typing cannot pile them up.
#[derive(Debug)]
pub struct Solver {
    pub wanted: Wanted,
    /// The last that were finished.
    pub answers: Answers,
    job: Option<JoinHandle<Answers>>,
}

impl Solver {
    pub fn new(first: Expression) -> Self {
        let wanted = Wanted {
            first,
            second: None,
        };
        Self {
            answers: Answers::new(wanted.clone(), Vec::new()),
            wanted,
            job: None,
        }
    }

    pub fn is_working(&self) -> bool {
        !self.answers.answer(&self.wanted)
    }

    /// Takes a finished job's answers if they are still wanted, and starts on what is.
    pub fn catch_up(&mut self) {
        let finished = self
            .job
            .take_if(|job| job.is_finished())
            .and_then(|job| job.join().ok());
        if let Some(answers) = finished.filter(|answers| answers.answer(&self.wanted)) {
            self.answers = answers;
        }
        if !self.is_working() {
            return;
        }
        let (wanted, known) = (self.wanted.clone(), self.answers.all().cloned().collect());
        if std::iter::once(&wanted.first)
            .chain(&wanted.second)
            .all(|expression| odds::solve_at_once(expression).is_some())
        {
            self.answers = Answers::new(wanted, known);
        } else if self.job.is_none() {
            self.job = Some(thread::spawn(|| Answers::new(wanted, known)));
        }
    }
}
