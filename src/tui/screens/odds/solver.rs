//! The expressions on the screen. Their odds are worked out behind the typing unless they are instant.

use crate::chart::odds::NAMES;
use crate::notation::tree::Expression;
use crate::odds::{self, Solved, TooHeavy, Unsolved};
use crate::tui::job::Job;
use crate::wording::odds::{Versus, versus};

/// Odds that take less memory than this are compared between two frames.
const INSTANT_BYTES: u64 = 200_000;

#[derive(Debug)]
enum Status {
    Solved,
    Working(Job<Result<Solved, Unsolved>>),
    Refused(TooHeavy),
}

/// How the first expression fares against another.
#[derive(Debug)]
enum Finding {
    Unknown,
    Working(Job<Versus>),
    Known(Versus),
}

#[derive(Debug)]
pub struct Slot {
    /// The last that was well written.
    pub expression: Expression,
    /// The last odds that were finished, perhaps those of an earlier expression.
    pub shown: Option<Solved>,
    status: Status,
    versus: Finding,
}

impl Slot {
    /// The odds, if they are those of its expression.
    pub fn solved(&self) -> Option<&Solved> {
        match self.status {
            Status::Solved => self.shown.as_ref(),
            _ => None,
        }
    }

    pub fn refusal(&self) -> Option<&TooHeavy> {
        match &self.status {
            Status::Refused(heavy) => Some(heavy),
            _ => None,
        }
    }

    pub fn versus(&self) -> Option<&Versus> {
        match &self.versus {
            Finding::Known(finding) => Some(finding),
            _ => None,
        }
    }
}

/// The expressions as they were, with the odds that were known.
#[derive(Debug)]
pub struct Memory(Vec<(Expression, Option<Solved>)>);

#[derive(Debug, Default)]
pub struct Solver {
    slots: Vec<Slot>,
    /// Every total of the odds that are shown, in rising order.
    totals: Vec<i64>,
}

impl Solver {
    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    pub fn totals(&self) -> &[i64] {
        &self.totals
    }

    /// The odds to draw, up to the first expression that has none yet.
    pub fn shown(&self) -> Vec<&Solved> {
        self.slots
            .iter()
            .map_while(|slot| slot.shown.as_ref())
            .collect()
    }

    pub fn is_working(&self) -> bool {
        self.slots.iter().any(|slot| {
            matches!(slot.status, Status::Working(_)) || matches!(slot.versus, Finding::Working(_))
        })
    }

    pub fn is_all_solved(&self) -> bool {
        self.slots.iter().all(|slot| slot.solved().is_some())
    }

    /// Puts an expression at `index`, or after the last. Work on the one it replaces stops.
    pub fn set(&mut self, index: usize, expression: Expression) {
        let mut shown = None;
        if let Some(slot) = self.slots.get_mut(index) {
            if slot.expression.typed() == expression.typed() {
                return;
            }
            shown = self.slots.remove(index).shown;
        }
        self.insert(index, expression, shown);
    }

    pub fn remember(&self) -> Memory {
        Memory(
            self.slots
                .iter()
                .map(|slot| (slot.expression.clone(), slot.shown.clone()))
                .collect(),
        )
    }

    pub fn restore(&mut self, memory: Memory) {
        self.slots.clear();
        for (index, (expression, shown)) in memory.0.into_iter().enumerate() {
            self.insert(index, expression, shown);
        }
    }

    fn insert(&mut self, index: usize, expression: Expression, mut shown: Option<Solved>) {
        let known = shown.clone().filter(|shown| shown.expression == expression);
        let status = match known.or_else(|| odds::solve_at_once(&expression)) {
            Some(solved) => {
                shown = Some(solved);
                Status::Solved
            }
            None => Status::Working(Job::solving(expression.clone())),
        };
        let slot = Slot {
            expression,
            shown,
            status,
            versus: Finding::Unknown,
        };
        self.slots.insert(index.min(self.slots.len()), slot);
        self.changed(index);
    }

    /// Takes an expression away, unless it is the only one.
    pub fn remove(&mut self, index: usize) {
        if index < self.slots.len() && self.slots.len() > 1 {
            self.slots.remove(index);
            self.changed(0);
        }
    }

    pub fn keep_first(&mut self) {
        self.slots.truncate(1);
        self.changed(0);
    }

    /// Goes back from an expression that was refused to the last that had odds.
    pub fn forget_refused(&mut self, index: usize) {
        if let Some(slot) = self.slots.get(index)
            && slot.refusal().is_some()
        {
            match &slot.shown {
                Some(solved) => self.set(index, solved.expression.clone()),
                None => self.remove(index),
            }
        }
    }

    /// Takes in whatever has been finished.
    pub fn catch_up(&mut self) {
        for index in 0..self.slots.len() {
            let slot = &mut self.slots[index];
            if let Finding::Working(job) = &slot.versus
                && let Some(finding) = job.finished()
            {
                slot.versus = Finding::Known(finding);
            }
            let Status::Working(job) = &slot.status else {
                continue;
            };
            match job.finished() {
                Some(Ok(solved)) => {
                    slot.shown = Some(solved);
                    slot.status = Status::Solved;
                    self.changed(index);
                }
                Some(Err(Unsolved::TooHeavy(heavy))) => slot.status = Status::Refused(heavy),
                Some(Err(Unsolved::Cancelled)) | None => {}
            }
        }
    }

    /// Renews what follows from the expression at `changed`.
    fn changed(&mut self, changed: usize) {
        let shown = self.shown().into_iter();
        self.totals = shown
            .flat_map(|solved| solved.odds.totals().iter())
            .collect();
        self.totals.sort();
        self.totals.dedup();
        for index in 0..self.slots.len() {
            if changed == 0 || changed == index {
                self.slots[index].versus = self.against_first(index);
            }
        }
    }

    fn against_first(&self, index: usize) -> Finding {
        if index == 0 {
            return Finding::Unknown;
        }
        let (Some(first), Some(other)) = (self.slots[0].solved(), self.slots[index].solved())
        else {
            return Finding::Unknown;
        };
        let is_instant = first.odds.bytes() + other.odds.bytes() < INSTANT_BYTES;
        let first = first.clone();
        let other = other.clone();
        let finding = move || versus([NAMES[0], NAMES[index]], [&first, &other]);
        if is_instant {
            Finding::Known(finding())
        } else {
            Finding::Working(Job::start(move |_| finding()))
        }
    }
}
