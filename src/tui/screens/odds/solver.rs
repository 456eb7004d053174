//! Works out the odds behind the typing, off the drawing thread unless they are instant.

use std::sync::Arc;
use std::thread::{self, JoinHandle};

use crate::notation::tree::Expression;
use crate::odds::Solvable;
use crate::stats::distribution::{Contest, Distribution};

#[derive(Clone, Debug)]
pub struct Solved {
    solvable: Solvable,
    pub odds: Arc<Distribution>,
}

impl Solved {
    pub fn expression(&self) -> &Expression {
        self.solvable.expression()
    }
}

/// An expression, and perhaps a second to lay over it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wanted {
    pub first: Solvable,
    pub second: Option<Solvable>,
}

#[derive(Debug)]
pub struct Answers {
    pub first: Solved,
    pub second: Option<(Solved, Contest)>,
}

impl Answers {
    fn new(wanted: Wanted, known: Vec<Solved>) -> Self {
        let solve = |solvable: Solvable| match known
            .iter()
            .find(|known| known.expression().terms == solvable.expression().terms)
        {
            Some(known) => Solved {
                solvable,
                odds: Arc::clone(&known.odds),
            },
            None => Solved {
                odds: Arc::new(solvable.solve()),
                solvable,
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
    pub fn new(first: Solvable) -> Self {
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
        if wanted.first.is_instant() && wanted.second.as_ref().is_none_or(Solvable::is_instant) {
            self.answers = Answers::new(wanted, known);
        } else if self.job.is_none() {
            self.job = Some(thread::spawn(|| Answers::new(wanted, known)));
        }
    }
}
