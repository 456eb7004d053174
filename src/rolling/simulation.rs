//! A long run of rolls, shared out among worker threads.
//!
//! Batches are merged in order, so a snapshot is always the first n rolls of the seed.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::ops::Range;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::experiment::{Counts, Experiment};
use super::seed::Seed;
use crate::stats::{Ratio, Tally};
use crate::text::{RollCount, ThreadCount};

/// How a run stood after some of its rolls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Milestone {
    pub rolls: u64,
    pub average: f64,
}

impl Milestone {
    pub fn of(totals: &Tally) -> Self {
        Self {
            rolls: totals.n(),
            average: totals.mean().map_or(0.0, Ratio::to_f64),
        }
    }
}

/// Rolls as far as it is told to, and stops its workers when dropped.
#[derive(Debug)]
pub struct Simulation {
    shared: Arc<Shared>,
    total: u64,
    threads: usize,
}

#[derive(Debug)]
struct Shared {
    experiment: Experiment,
    seed: Seed,
    ledger: Mutex<Ledger>,
    worker_left: Condvar,
}

#[derive(Debug)]
struct Ledger {
    goal: u64,
    claimed: u64,
    workers: usize,
    /// Finished batches that wait for an earlier one, by their first roll.
    waiting: BTreeMap<u64, Counts>,
    merged: Counts,
    keeps_milestones: bool,
}

impl Simulation {
    /// Uses every core, or `threads` if that is fewer.
    pub fn new(
        experiment: Experiment,
        seed: Seed,
        total: RollCount,
        threads: Option<ThreadCount>,
    ) -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let ledger = Mutex::new(Ledger {
            goal: 0,
            claimed: 0,
            workers: 0,
            waiting: BTreeMap::new(),
            merged: experiment.count(seed, 0..0),
            keeps_milestones: false,
        });
        Self {
            shared: Arc::new(Shared {
                experiment,
                seed,
                ledger,
                worker_left: Condvar::new(),
            }),
            total: total.get(),
            threads: threads.map_or(cores, |threads| cores.min(threads.get() as usize)),
        }
    }

    /// Keeps milestones from now on.
    pub fn track(&self) {
        self.shared.lock().keeps_milestones = true;
    }

    pub fn total(&self) -> u64 {
        self.total
    }

    /// Asks for `rolls` more, up to the total. A few are rolled before this returns.
    pub fn advance(&self, rolls: u64) {
        let mut ledger = self.shared.lock();
        ledger.goal = ledger.goal.saturating_add(rolls).min(self.total);
        if ledger.workers == 0 && ledger.goal - ledger.claimed <= self.shared.experiment.few() {
            drop(self.shared.work(ledger));
            return;
        }
        while ledger.workers < self.threads {
            ledger.workers += 1;
            let shared = Arc::clone(&self.shared);
            thread::spawn(move || {
                shared.work(shared.lock()).workers -= 1;
                shared.worker_left.notify_all();
            });
        }
    }

    /// Takes back what was asked for but not begun, and waits for what was.
    pub fn halt(&self) {
        let mut ledger = self.shared.lock();
        ledger.goal = ledger.claimed;
        let worker_left = &self.shared.worker_left;
        drop(worker_left.wait_while(ledger, |ledger| ledger.workers > 0));
    }

    /// Waits until all that was asked for is rolled, but no longer than `patience`.
    pub fn wait(&self, patience: Duration) {
        let (ledger, worker_left) = (self.shared.lock(), &self.shared.worker_left);
        drop(worker_left.wait_timeout_while(ledger, patience, |ledger| ledger.workers > 0));
    }

    /// The first rolls of the run.
    pub fn snapshot(&self) -> Counts {
        self.shared.lock().merged.clone()
    }
}

impl Drop for Simulation {
    fn drop(&mut self) {
        self.shared.lock().goal = 0;
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Rolls batches until none is left, holding the lock only between them.
    fn work<'a>(&'a self, mut ledger: MutexGuard<'a, Ledger>) -> MutexGuard<'a, Ledger> {
        while let Some(batch) = ledger.claim(self.experiment.batch()) {
            drop(ledger);
            let counts = self.experiment.count(self.seed, batch.clone());
            ledger = self.lock();
            ledger.merge(batch.start, counts);
        }
        ledger
    }
}

impl Ledger {
    fn claim(&mut self, batch: u64) -> Option<Range<u64>> {
        let start = self.claimed;
        (start < self.goal).then(|| {
            self.claimed = self.goal.min((start / batch + 1) * batch);
            // A cut within a block is slow, so only a run that keeps milestones stops at them.
            if self.keeps_milestones {
                self.claimed = self.claimed.min(milestone_after(start));
            }
            start..self.claimed
        })
    }

    fn merge(&mut self, start: u64, batch: Counts) {
        self.waiting.insert(start, batch);
        let counts = &mut self.merged;
        while let Some(next) = self.waiting.remove(&counts.rolls()) {
            let milestone = milestone_after(counts.rolls());
            counts.merge(&next);
            if self.keeps_milestones && counts.rolls() == milestone {
                counts.milestones.push(Milestone::of(&counts.totals));
            }
        }
    }
}

fn milestone_after(rolls: u64) -> u64 {
    let decade = 10_u64.pow(rolls.checked_ilog10().unwrap_or(0));
    let steps = [10, 12, 15, 20, 25, 30, 40, 50, 60, 80].map(|tenths| decade * tenths / 10);
    steps
        .into_iter()
        .find(|&step| step > rolls)
        .unwrap_or(decade * 10)
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::odds;
    use crate::rolling::any_roll::AnyRoll;
    use crate::rolling::sides::Sides;

    fn experiments() -> [Experiment; 3] {
        let totals = odds::of_dice(2, 6).totals().clone();
        let roll =
            |text: &str| Experiment::Roll(AnyRoll::new(&text.parse().unwrap(), &totals).into());
        [
            Experiment::Pairs(Sides::D6),
            roll("3d6kh2>=9"),
            roll("2d6ro1"),
        ]
    }

    /// With just so many threads, however many cores there are.
    fn simulation(experiment: &Experiment, rolls: u64, threads: usize) -> Simulation {
        let mut simulation = Simulation::new(
            experiment.clone(),
            Seed(3),
            RollCount::new(rolls).unwrap(),
            None,
        );
        simulation.threads = threads;
        simulation.track();
        simulation
    }

    fn finished(simulation: Simulation) -> Counts {
        simulation.advance(u64::MAX);
        simulation.wait(Duration::from_secs(600));
        simulation.snapshot()
    }

    #[test]
    fn threads_steps_and_pauses_change_nothing() {
        for experiment in &experiments() {
            let batch = experiment.batch();
            let rolls = 2 * batch + 12_345;
            let alone = finished(simulation(experiment, rolls, 1));
            let mut at_once = experiment.count(Seed(3), 0..rolls);
            at_once.milestones.clone_from(&alone.milestones);
            assert_eq!(alone, at_once);
            assert_eq!(alone.rolls(), rolls);
            assert_eq!(finished(simulation(experiment, rolls, 7)), alone);

            let interrupted = simulation(experiment, rolls, 3);
            for step in [1, 1, batch / 250, batch / 6, 1, batch] {
                interrupted.advance(step);
                interrupted.wait(Duration::from_millis(1));
                interrupted.halt();
            }
            assert_eq!(finished(interrupted), alone);
        }
    }

    #[test]
    fn a_halted_run_is_the_start_of_the_longer_one() {
        for experiment in &experiments() {
            let endless = simulation(experiment, RollCount::MAX, 4);
            endless.advance(u64::MAX);
            while endless.snapshot().rolls() < experiment.batch() {
                endless.wait(Duration::from_millis(1));
            }
            endless.halt();
            let partial = endless.snapshot();
            assert_eq!(
                partial,
                finished(simulation(experiment, partial.rolls(), 1))
            );
        }
    }

    #[test]
    fn milestones_are_evenly_spread_on_a_log_axis() {
        let run = finished(simulation(&Experiment::Pairs(Sides::D6), 100, 1));
        let rolls: Vec<_> = run
            .milestones
            .iter()
            .map(|milestone| milestone.rolls)
            .collect();
        assert_eq!(
            rolls,
            [
                1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 80, 100
            ]
        );
        assert_eq!(
            run.milestones[17].average,
            run.totals.mean().unwrap().to_f64()
        );
    }
}
