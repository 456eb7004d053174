//! A long run of rolls, shared out among worker threads.
//!
//! Batches are merged in order, so a snapshot is always the first n rolls of the seed.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::ops::Range;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::kernel;
use super::pairs::PairTally;
use super::seed::Seed;
use super::sides::Sides;
use super::stream::BLOCK;
use crate::stats::tally::Tally;
use crate::text::count::{RollCount, ThreadCount};

/// Several milliseconds of work, which is how long a pause takes to settle.
const BATCH: u64 = 256 * BLOCK;
/// Up to this many rolls take less time than handing them to a thread.
const ROLLED_IN_PLACE: u64 = 100_000;

/// The first rolls of a run.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub tally: PairTally,
    /// The sums as they stood after 1, 2, 3, 5, 7, 10, 15, 20, 30 … rolls.
    pub milestones: Vec<Tally>,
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
    sides: Sides,
    seed: Seed,
    state: Mutex<State>,
    worker_left: Condvar,
}

#[derive(Debug)]
struct State {
    goal: u64,
    claimed: u64,
    workers: usize,
    /// Finished batches that wait for an earlier one, by their first roll.
    waiting: BTreeMap<u64, PairTally>,
    merged: Snapshot,
}

impl Simulation {
    /// Uses every core, or `threads` if that is fewer.
    pub fn new(sides: Sides, seed: Seed, total: RollCount, threads: Option<ThreadCount>) -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let merged = Snapshot {
            tally: PairTally::new(sides),
            milestones: Vec::new(),
        };
        let state = Mutex::new(State {
            goal: 0,
            claimed: 0,
            workers: 0,
            waiting: BTreeMap::new(),
            merged,
        });
        Self {
            shared: Arc::new(Shared {
                sides,
                seed,
                state,
                worker_left: Condvar::new(),
            }),
            total: total.get(),
            threads: threads.map_or(cores, |threads| cores.min(threads.get() as usize)),
        }
    }

    pub fn total(&self) -> u64 {
        self.total
    }

    /// Asks for `rolls` more, up to the total. A few are rolled before this returns.
    pub fn advance(&self, rolls: u64) {
        let mut state = self.shared.lock();
        state.goal = state.goal.saturating_add(rolls).min(self.total);
        if state.workers == 0 && state.goal - state.claimed <= ROLLED_IN_PLACE {
            drop(self.shared.work(state));
            return;
        }
        while state.workers < self.threads {
            state.workers += 1;
            let shared = Arc::clone(&self.shared);
            thread::spawn(move || {
                shared.work(shared.lock()).workers -= 1;
                shared.worker_left.notify_all();
            });
        }
    }

    /// Takes back what was asked for but not begun, and waits for what was.
    pub fn halt(&self) {
        let mut state = self.shared.lock();
        state.goal = state.claimed;
        drop(
            self.shared
                .worker_left
                .wait_while(state, |state| state.workers > 0),
        );
    }

    /// Waits until all that was asked for is rolled, but no longer than `patience`.
    pub fn wait(&self, patience: Duration) {
        drop(
            self.shared
                .worker_left
                .wait_timeout_while(self.shared.lock(), patience, |state| state.workers > 0),
        );
    }

    pub fn snapshot(&self) -> Snapshot {
        self.shared.lock().merged.clone()
    }
}

impl Drop for Simulation {
    fn drop(&mut self) {
        self.shared.lock().goal = 0;
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Rolls batches until none is left, holding the lock only between them.
    fn work<'a>(&'a self, mut state: MutexGuard<'a, State>) -> MutexGuard<'a, State> {
        while let Some(batch) = state.claim() {
            drop(state);
            let tally = kernel::tally(self.sides, self.seed, batch.clone());
            state = self.lock();
            state.merge(batch.start, tally);
        }
        state
    }
}

impl State {
    fn claim(&mut self) -> Option<Range<u64>> {
        let start = self.claimed;
        (start < self.goal).then(|| {
            self.claimed = self
                .goal
                .min(milestone_after(start))
                .min((start / BATCH + 1) * BATCH);
            start..self.claimed
        })
    }

    fn merge(&mut self, start: u64, batch: PairTally) {
        self.waiting.insert(start, batch);
        let Snapshot { tally, milestones } = &mut self.merged;
        while let Some(next) = self.waiting.remove(&tally.rolls()) {
            let milestone = milestone_after(tally.rolls());
            tally.merge(&next);
            if tally.rolls() == milestone {
                milestones.push(tally.sums.clone());
            }
        }
    }
}

fn milestone_after(rolls: u64) -> u64 {
    let decade = 10_u64.pow(rolls.checked_ilog10().unwrap_or(0));
    let steps = [10, 15, 20, 30, 50, 70].map(|tenths| decade * tenths / 10);
    steps
        .into_iter()
        .find(|&step| step > rolls)
        .unwrap_or(decade * 10)
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROLLS: u64 = 2 * BATCH + 12_345;

    fn simulation(rolls: u64, threads: usize) -> Simulation {
        let mut simulation =
            Simulation::new(Sides::D6, Seed(3), RollCount::new(rolls).unwrap(), None);
        simulation.threads = threads;
        simulation
    }

    fn finished(simulation: Simulation) -> Snapshot {
        simulation.advance(u64::MAX);
        simulation.wait(Duration::from_secs(600));
        simulation.snapshot()
    }

    #[test]
    fn threads_steps_and_pauses_change_nothing() {
        let alone = finished(simulation(ROLLS, 1));
        assert_eq!(alone.tally, kernel::tally(Sides::D6, Seed(3), 0..ROLLS));
        assert_eq!(alone.tally.rolls(), ROLLS);
        assert_eq!(finished(simulation(ROLLS, 7)), alone);

        let interrupted = simulation(ROLLS, 3);
        for rolls in [1, 1, 70_000, 3_000_000, 1, BATCH] {
            interrupted.advance(rolls);
            interrupted.wait(Duration::from_millis(1));
            interrupted.halt();
        }
        assert_eq!(finished(interrupted), alone);
    }

    #[test]
    fn a_halted_run_is_the_start_of_the_longer_one() {
        let endless = simulation(RollCount::MAX, 4);
        endless.advance(u64::MAX);
        while endless.snapshot().tally.rolls() < BATCH {
            endless.wait(Duration::from_millis(1));
        }
        endless.halt();
        let partial = endless.snapshot();
        assert_eq!(partial, finished(simulation(partial.tally.rolls(), 1)));
    }

    #[test]
    fn milestones_are_evenly_spread_on_a_log_axis() {
        let rolls: Vec<_> = finished(simulation(120, 1))
            .milestones
            .iter()
            .map(Tally::n)
            .collect();
        assert_eq!(rolls, [1, 2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100]);
    }
}
