//! Saves the throws of `throws --die` as they come, and lists those that it could not.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use signal_hook::consts::TERM_SIGNALS;

use crate::cli::prompt;
use crate::cli::signals::Caught;
use crate::failure::{Failure, say};
use crate::job::Job;
use crate::saved::{Handle, OpenDie, SavedDice, Store, StoreError};
use crate::thrown::Throw;
use crate::wording::saved::{UNDO_EARLIER, not_saved, undone, waiting};

/// How soon a signal is noticed.
const TICK: Duration = Duration::from_millis(50);
/// For a commit, before the next throw is asked for. A lock is given up on much sooner.
const WAIT_FOR_COMMIT: Duration = Duration::from_secs(1);
/// At the end, for another program's lock.
const WAIT_FOR_LOCK: Duration = Duration::from_secs(10);

pub struct Saving {
    dice: SavedDice,
    die: Handle,
    signal: Caught,
    last_tick: Instant,
    is_trouble_told: bool,
    may_undo_earlier: bool,
    /// The store has turned down a change, so the run must not end as a success.
    refusal: Option<StoreError>,
}

impl Saving {
    pub fn start(store: Store, die: OpenDie) -> Self {
        let mut dice = SavedDice::new(store);
        Self {
            die: dice.hold(die),
            dice,
            signal: Caught::default(),
            last_tick: Instant::now(),
            is_trouble_told: false,
            may_undo_earlier: !io::stdin().is_terminal(),
            refusal: None,
        }
    }

    /// From here on, Ctrl-C and its like leave time to list what is unsaved.
    pub fn catch_signals(&self) -> io::Result<()> {
        #[cfg(unix)]
        self.signal.catch(&[signal_hook::consts::SIGHUP])?;
        self.signal.catch(TERM_SIGNALS)
    }

    pub fn die(&self) -> &OpenDie {
        &self.dice[self.die]
    }

    pub fn add(&mut self, throws: Vec<Throw>) -> Result<(), Failure> {
        self.dice.add_typed(self.die, throws)?;
        self.await_commit();
        Ok(())
    }

    /// Says what it took back. At a terminal it asks once before it takes an earlier run's throw.
    pub fn undo(&mut self) -> Result<String, Failure> {
        let Some(undo) = self.dice.undo_of(self.die) else {
            return Ok(undone(None, self.die().roll()));
        };
        if undo.is_of_earlier_throw && !self.may_undo_earlier {
            self.may_undo_earlier = self
                .meanwhile(|| prompt::confirm(UNDO_EARLIER, "would go ahead").unwrap_or(false))?;
            if !self.may_undo_earlier {
                return Ok("Kept it.".to_owned());
            }
        }
        self.dice.edit(undo.edit)?;
        self.await_commit();
        Ok(undone(Some(&undo.takes), self.die().roll()))
    }

    fn await_commit(&mut self) {
        if self.dice.trouble().is_none() {
            self.dice.wait(WAIT_FOR_COMMIT);
        }
    }

    /// " (3 not saved yet)" for the next question, after a warning that says why.
    pub fn notice(&mut self) -> String {
        self.tick();
        let Some(waiting) = waiting(&self.dice) else {
            if std::mem::take(&mut self.is_trouble_told) {
                say("All throws are saved now.");
            }
            return String::new();
        };
        if let Some(trouble) = self.dice.trouble()
            && !self.is_trouble_told
        {
            say(format_args!(
                "warning: {trouble}; your throws wait, and are listed at the end if they still do"
            ));
            self.is_trouble_told = true;
        }
        format!(" ({waiting})")
    }

    /// Goes on saving while `task` waits for the user. A signal ends the wait.
    pub fn meanwhile<T: Send + 'static>(
        &mut self,
        task: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Failure> {
        let job = Job::start(|_| task());
        loop {
            self.signal.check()?;
            match job.wait(TICK) {
                Some(result) => return Ok(result),
                None => self.tick(),
            }
        }
    }

    /// Saves what it still can. Throws that are left over fail a run that went well otherwise.
    pub fn finish(&mut self, outcome: Result<(), Failure>) -> Result<(), Failure> {
        let start = Instant::now();
        self.dice.finish();
        while self.dice.needs_saving()
            && self.dice.trouble().is_none_or(StoreError::is_locked)
            && start.elapsed() < WAIT_FOR_LOCK
            && self.signal.check().is_ok()
        {
            self.dice.wait(WAIT_FOR_COMMIT);
        }
        self.tell_refusals();
        let outcome = self.signal.check().and(outcome);
        match (not_saved(&self.dice), outcome, self.refusal.take()) {
            (Some(unsaved), Ok(()), _) => Err(Failure::Data(unsaved)),
            (Some(unsaved), failed, _) => {
                say(format_args!("\n{unsaved}\n"));
                failed
            }
            (None, Ok(()), Some(refusal)) => Err(refusal.into()),
            (None, outcome, _) => outcome,
        }
    }

    fn tick(&mut self) {
        self.dice.tick(self.last_tick.elapsed());
        self.last_tick = Instant::now();
        self.tell_refusals();
    }

    fn tell_refusals(&mut self) {
        for refusal in self.dice.take_refusals() {
            say(format_args!("warning: {refusal}"));
            self.refusal = Some(refusal);
        }
    }
}
