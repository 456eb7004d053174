//! A die that is being thrown or mended: what the store holds of it, with the waiting edits made.

use jiff::{SignedDuration, Timestamp};

use super::batch::{Batch, BatchId, Source};
use super::change::{BadChange, Change, Changed};
use super::die::{DieId, DieSummary, SavedDie, Target, joined};
use super::edit::Queue;
use super::name::DieName;
use crate::saved::store::StoreError;
use crate::stats::Tally;
use crate::thrown::{ThrownRoll, Throws};

/// After a break as long as this, the next throw begins another sitting.
const LONGEST_BREAK: SignedDuration = SignedDuration::from_hours(4);

#[derive(Debug)]
pub struct OpenDie {
    pub(super) target: Target,
    /// The die as the store last gave it.
    pub(super) stored: Option<SavedDie>,
    /// What the list said of it, until the store gives the die itself.
    listed: Option<DieSummary>,
    pub(super) needs_reading: bool,
    is_unread: bool,
    /// The next two are derived from it.
    pub(super) changed: Changed,
    throws: Throws,
    tally: Tally,
    /// The batches begun in this run, oldest first.
    own: Vec<BatchId>,
}

impl OpenDie {
    /// A die that is saved with its first throw.
    pub fn new(target: Target) -> Self {
        Self {
            stored: None,
            listed: None,
            needs_reading: false,
            is_unread: false,
            changed: Changed::default(),
            throws: Throws::in_order(&target.roll, Vec::new()),
            tally: target.roll.empty_tally(),
            own: Vec::new(),
            target,
        }
    }

    /// A die of which the store has yet to say whether it has it.
    pub fn unread(target: Target) -> Self {
        Self {
            needs_reading: true,
            is_unread: true,
            ..Self::new(target)
        }
    }

    /// The die of this name and roll, given what the store said of it. One that cannot be read
    /// does not stop the throws.
    pub fn named(
        name: DieName,
        roll: ThrownRoll,
        found: Result<Option<SavedDie>, StoreError>,
    ) -> Result<Self, StoreError> {
        match found {
            Ok(Some(die)) if die.roll != roll => Err(StoreError::other_roll(die, &roll)),
            Ok(Some(die)) => Ok(Self::stored(die)),
            Ok(None) => Ok(Self::new(Target::named(name, roll))),
            Err(_) => Ok(Self::unread(Target::named(name, roll))),
        }
    }

    pub fn stored(stored: SavedDie) -> Self {
        let mut die = Self::new((&stored).into());
        die.changed = Changed::holding(&stored.batches);
        die.stored = Some(stored);
        die.derive();
        die
    }

    pub(super) fn listed(listed: &DieSummary) -> Self {
        let mut die = Self::unread(Target::unnamed(listed.roll.clone()));
        die.target.id = listed.id;
        die.listed = Some(listed.clone());
        die.derive();
        die
    }

    pub fn id(&self) -> DieId {
        self.target.id
    }

    pub fn target(&self) -> Target {
        self.target.clone()
    }

    pub fn roll(&self) -> &ThrownRoll {
        &self.target.roll
    }

    /// A die that nobody has named gets its name when it is first saved.
    pub fn name(&self) -> Option<&DieName> {
        (self.changed.new_name.as_ref())
            .or(self.stored_name())
            .or(self.target.name.as_ref())
    }

    /// Its name, unless that is an automatic one.
    pub fn chosen_name(&self) -> Option<&DieName> {
        (self.changed.new_name.as_ref()).or(self.target.name.as_ref())
    }

    /// Its name in the store, if it is known to be there.
    pub(super) fn stored_name(&self) -> Option<&DieName> {
        let listed = self.listed.as_ref().map(|die| &die.name);
        self.stored.as_ref().map(|die| &die.name).or(listed)
    }

    /// Oldest first.
    pub fn batches(&self) -> &[Batch] {
        &self.changed.batches
    }

    pub fn throws(&self) -> &Throws {
        &self.throws
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// The last batch that was begun in this run, and is still there.
    pub(super) fn last_own_batch(&self) -> Option<&Batch> {
        self.own.iter().rev().find_map(|&id| self.changed.batch(id))
    }

    /// The batch that the next typed throw joins, if it has begun.
    pub fn sitting(&self) -> Option<&Batch> {
        let batch = self.last_own_batch()?;
        let pause = Timestamp::now().duration_since(batch.last_at?);
        (batch.source == Source::Typed && pause < LONGEST_BREAK).then_some(batch)
    }

    /// Whether the store may hold throws of it that are not here yet.
    pub fn is_being_read(&self) -> bool {
        self.is_unread
    }

    /// Whether it is neither saved nor thrown.
    pub fn is_blank(&self) -> bool {
        self.stored_name().is_none() && self.batches().is_empty()
    }

    /// Another copy may have changed it since it was read.
    pub fn read_again(&mut self) {
        self.needs_reading = true;
    }

    pub(super) fn check(&self, change: &Change) -> Result<(), BadChange> {
        match change {
            Change::Rename(_) | Change::Delete(_) if self.is_being_read() => Err(BadChange::Unread),
            _ => self.changed.check(change),
        }
    }

    pub(super) fn make(&mut self, change: &Change) {
        if let Change::Add { batch, .. } = change
            && !self.own.contains(batch)
        {
            self.own.push(*batch);
        }
        self.changed.make(change);
        self.derive();
    }

    /// Takes in what the store holds, and makes the edits again that still wait.
    pub(super) fn take_in(&mut self, stored: Option<SavedDie>, queue: &mut Queue) {
        let asked = self.target();
        match (&stored, self.changed.new_name.take()) {
            (Some(die), _) => self.target = die.into(),
            // Without a throw it was not saved, and the name waits for the next.
            (None, Some(name)) => self.target = asked.wishing_for(name),
            (None, None) => {}
        }
        queue.redirect(&asked, &self.target);
        self.changed = Changed::holding(stored.as_ref().map_or(&[], |die| &die.batches));
        self.stored = stored;
        self.listed = None;
        self.needs_reading = false;
        self.is_unread = false;
        for change in queue.changes_to(&self.target) {
            // Otherwise the store will refuse it too, and say why.
            if self.changed.check(change).is_ok() {
                self.changed.make(change);
            }
        }
        self.derive();
    }

    fn derive(&mut self) {
        self.throws = joined(self.roll(), self.batches());
        self.tally = self.throws.tally();
        if let Some(listed) = &self.listed {
            self.tally.merge(&listed.tally);
        }
    }
}
