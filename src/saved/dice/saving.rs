//! Sends the worker whatever is wanted of the store, round by round. A request that fails needs no
//! queue: it is still wanted, and so is in the next round.

use std::time::{Duration, Instant};

use super::{Handle, News, QuickEntry, Retry, SavedDice};
use crate::saved::edit;
use crate::saved::store::{Standing, StoreError, Trouble};
use crate::saved::worker::{Replies, Reply, Request};

const PAUSE_AFTER_LOCK: Duration = Duration::from_millis(200);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(1);
/// Long enough for an ordinary commit, and too short to notice.
const BRIEF_WAIT: Duration = Duration::from_millis(25);
/// For a disk that is slow. A lock is given up on much sooner.
const LAST_WAIT: Duration = Duration::from_secs(2);

impl SavedDice {
    /// Why the store is not being used, if it is not.
    pub fn trouble(&self) -> Option<&StoreError> {
        self.retry.as_ref().map(|retry| &retry.trouble)
    }

    /// Whether throws that seem unsaved may have reached the disk after all.
    pub fn is_in_doubt(&self) -> bool {
        self.is_in_doubt || (self.worker.is_working() && self.needs_saving())
    }

    /// Whether an answer is due in a moment. With a store in trouble, none is.
    pub fn is_busy(&self) -> bool {
        self.retry.is_none() && (self.worker.is_working() || self.has_requests())
    }

    /// Takes in the worker's answers and gives it more to do. It never waits.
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
            self.sought = None;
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
            || self.sought.is_some()
            || !matches!(self.quick_entry, QuickEntry::Saved { .. })
    }

    /// Starts a round, if the worker is free and there is anything to do.
    fn send(&mut self) -> bool {
        if self.worker.is_working() {
            return false;
        }
        if !self.has_requests() {
            self.retry = None;
            return false;
        }
        let mut requests = Vec::from_iter(self.sought.clone().map(Request::Find));
        // Reading is asked for apart, since a store that cannot be written may still be read.
        let unread = self.open.iter().filter(|die| die.needs_reading);
        let dice = Vec::from_iter(unread.map(|die| die.target()));
        if !dice.is_empty() {
            let writer = self.queue.writer;
            requests.push(Request::Look { writer, dice });
        }
        if self.needs_saving() {
            requests.push(Request::Save(self.queue.clone()));
        }
        if self.needs_listing || (self.needs_saving() && self.list.is_some()) {
            self.needs_listing = true;
            requests.push(Request::List);
        }
        match self.quick_entry {
            QuickEntry::Unread => requests.push(Request::ReadQuickEntry),
            QuickEntry::Unsaved { is_on } => requests.push(Request::WriteQuickEntry(is_on)),
            QuickEntry::Saved { .. } => {}
        }
        self.worker.send(requests);
        true
    }

    /// Takes in a round's answers, if they come in time.
    fn receive(&mut self, patience: Duration) -> bool {
        let Some(answers) = self.worker.replies(patience) else {
            return false;
        };
        self.take_in_round(answers);
        true
    }

    fn take_in_round(&mut self, answers: Replies) {
        self.retry = None;
        for answer in answers {
            match answer {
                Ok(answer) => self.take_in(answer),
                Err(trouble) => self.plan_retry(trouble),
            }
        }
        self.is_in_doubt &= self.needs_saving();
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

    fn take_in(&mut self, answer: Reply) {
        match answer {
            Reply::Found(name, die) => {
                if self.sought.take().is_some() {
                    self.news.push(News::Found(name, die));
                }
            }
            Reply::Dice(receipt, Standing { dice, refusals }) => {
                self.queue.confirm(receipt);
                self.news.extend(refusals.into_iter().map(News::Refused));
                for (asked, stored) in dice {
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
            Reply::Listed(mut list) => {
                let is_deleted =
                    |die: Handle| self[die].changed.is_deleted && self[die].batches().is_empty();
                list.retain(|die| !self.handle_of(die.id).is_some_and(is_deleted));
                self.list = Some(list);
                self.needs_listing = false;
            }
            Reply::QuickEntryRead(is_on) if self.quick_entry == QuickEntry::Unread => {
                self.quick_entry = QuickEntry::Saved { is_on };
            }
            Reply::QuickEntryWritten(is_on) if is_on == self.is_quick_entry_on() => {
                self.quick_entry = QuickEntry::Saved { is_on };
            }
            // It has been switched meanwhile.
            Reply::QuickEntryRead(_) | Reply::QuickEntryWritten(_) => {}
        }
    }
}
