//! Does whatever is wanted of the store behind the keys, round by round. A request that fails needs no
//! queue: it is still wanted, and so is in the next round.

use std::time::{Duration, Instant};

use super::{Handle, QuickEntry, Retry, SavedDice};
use crate::job::Job;
use crate::saved::die::DieSummary;
use crate::saved::edit;
use crate::saved::store::{Standing, StoreError, Trouble};

const PAUSE_AFTER_LOCK: Duration = Duration::from_millis(200);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(1);
/// Long enough for an ordinary commit, and too short to notice.
const BRIEF_WAIT: Duration = Duration::from_millis(25);
/// For a disk that is slow. A lock is given up on much sooner.
const LAST_WAIT: Duration = Duration::from_secs(2);

/// The store's answers. What was not asked for has none.
#[derive(Debug)]
pub struct Round {
    /// Reading is asked for apart, since a store that cannot be written may still be read.
    looked: Option<Result<(u32, Standing), StoreError>>,
    saved: Option<Result<(u32, Standing), StoreError>>,
    listed: Option<Result<Vec<DieSummary>, StoreError>>,
    quick_entry: Option<Result<bool, StoreError>>,
}

impl SavedDice {
    /// Why the store is not being used, if it is not.
    pub fn trouble(&self) -> Option<&StoreError> {
        self.retry.as_ref().map(|retry| &retry.trouble)
    }

    /// Whether throws that seem unsaved may have reached the disk after all.
    pub fn is_in_doubt(&self) -> bool {
        self.is_in_doubt || (self.round.is_some() && self.needs_saving())
    }

    /// Whether an answer is due in a moment. With a store in trouble, none is.
    pub fn is_busy(&self) -> bool {
        self.retry.is_none() && (self.round.is_some() || self.has_requests())
    }

    /// Takes in the store's answers and asks for more. It never waits.
    pub fn tick(&mut self, elapsed: Duration) {
        if let Some(retry) = &mut self.retry {
            retry.pause = retry.pause.saturating_sub(elapsed);
        }
        self.receive(Duration::ZERO);
        if (self.retry.as_ref()).is_none_or(|retry| retry.pause.is_zero()) {
            self.send();
        }
    }

    /// Starts on what has just been asked for. Unless keys come in a burst, it gives the answer
    /// a moment to come, so that "not saved yet" does not flash up with every throw.
    pub fn start_saving(&mut self) {
        let is_burst = (self.last_brief_wait).is_some_and(|wait| wait.elapsed() < 4 * BRIEF_WAIT);
        if self.is_busy() && !is_burst {
            self.wait(BRIEF_WAIT);
            self.last_brief_wait = Some(Instant::now());
        }
        self.tick(Duration::ZERO);
    }

    /// Waits until all is done, a fresh attempt has failed, or the time is up.
    pub fn wait(&mut self, patience: Duration) {
        let start = Instant::now();
        let time_left = || patience.saturating_sub(start.elapsed());
        self.receive(time_left());
        while self.send() && self.receive(time_left()) && self.retry.is_none() {}
    }

    /// A last attempt to save, before the program ends.
    pub fn finish(&mut self) {
        if self.needs_saving() || matches!(self.quick_entry, QuickEntry::Unsaved { .. }) {
            self.list = None;
            self.needs_listing = false;
            self.wait(LAST_WAIT);
        }
    }

    pub fn needs_saving(&self) -> bool {
        !self.queue.edits.is_empty()
    }

    fn has_requests(&self) -> bool {
        self.needs_saving()
            || self.open.iter().any(|die| die.needs_reading)
            || self.needs_listing
            || !matches!(self.quick_entry, QuickEntry::Saved { .. })
    }

    /// Starts a round, if none is under way and there is anything to do.
    fn send(&mut self) -> bool {
        if self.round.is_some() {
            return false;
        }
        if !self.has_requests() {
            self.retry = None;
            return false;
        }
        self.needs_listing |= self.needs_saving() && self.list.is_some();
        let unread = self.open.iter().filter(|die| die.needs_reading);
        let unread = Vec::from_iter(unread.map(|die| die.target()));
        let (needs_listing, quick_entry) = (self.needs_listing, self.quick_entry);
        let queue = self.queue.clone();
        let mut store = self.store();
        store.patience = Duration::ZERO;
        self.round = Some(Job::start(move |_| Round {
            looked: (!unread.is_empty()).then(|| store.look(queue.writer, &unread)),
            saved: (!queue.edits.is_empty()).then(|| store.save(&queue)),
            listed: needs_listing.then(|| store.list()),
            quick_entry: match quick_entry {
                QuickEntry::Unread => Some(store.is_quick_entry_on()),
                QuickEntry::Unsaved { is_on } => Some(store.set_quick_entry(is_on).map(|()| is_on)),
                QuickEntry::Saved { .. } => None,
            },
        }));
        true
    }

    /// Takes in a round's answers, if they come in time.
    fn receive(&mut self, patience: Duration) -> bool {
        let Some(round) = self.round.as_ref().and_then(|job| job.wait(patience)) else {
            return false;
        };
        (self.round, self.retry) = (None, None);
        self.take_in(round.looked, Self::take_in_dice);
        self.take_in(round.saved, Self::take_in_dice);
        self.take_in(round.listed, Self::take_in_list);
        self.take_in(round.quick_entry, |dice, is_on| {
            // It may have been switched meanwhile.
            if dice.quick_entry == QuickEntry::Unread || is_on == dice.is_quick_entry_on() {
                dice.quick_entry = QuickEntry::Saved { is_on };
            }
        });
        self.is_in_doubt &= self.needs_saving();
        true
    }

    fn take_in<T>(&mut self, answer: Option<Result<T, StoreError>>, take: fn(&mut Self, T)) {
        match answer {
            Some(Ok(answer)) => take(self, answer),
            Some(Err(trouble)) => self.plan_retry(trouble),
            None => {}
        }
    }

    fn plan_retry(&mut self, trouble: StoreError) {
        if matches!(trouble, StoreError::Unusable(Trouble::Unconfirmed(_))) {
            self.is_in_doubt = true;
            // The receipt will tell, if the store can at least be read.
            for target in edit::targets(&self.queue.edits) {
                if let Some(die) = self.handle_of(target.id) {
                    self[die].read_again();
                }
            }
        }
        let pause = if trouble.is_locked() {
            PAUSE_AFTER_LOCK
        } else {
            PAUSE_AFTER_FAILURE
        };
        self.retry.get_or_insert(Retry { trouble, pause });
    }

    fn take_in_dice(&mut self, (receipt, standing): (u32, Standing)) {
        self.queue.confirm(receipt);
        self.refusals.extend(standing.refusals);
        for (asked, stored) in standing.dice {
            // A round's first answer may have given the die its id in the store.
            let found = stored.as_ref().and_then(|die| self.handle_of(die.id));
            if let Some(die) = self.handle_of(asked.id).or(found) {
                // Its name has turned out to be that of a die of another roll.
                if asked.joins && asked.name.is_none() {
                    self[die].target.name = None;
                }
                self.open[die.0].take_in(stored, &mut self.queue);
            }
        }
    }

    fn take_in_list(&mut self, mut list: Vec<DieSummary>) {
        let is_deleted =
            |die: Handle| self[die].changed.is_deleted && self[die].batches().is_empty();
        list.retain(|die| !self.handle_of(die.id).is_some_and(is_deleted));
        self.list = Some(list);
        self.needs_listing = false;
    }
}
