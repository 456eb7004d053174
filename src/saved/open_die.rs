//! A die that is being thrown or mended: what the store holds of it, and the changes that wait.

use jiff::{SignedDuration, Timestamp};

use super::batch::{Batch, BatchId, Source};
use super::change::{BadChange, Change, HeldThrow, Place, Repeats};
use super::die::{DieId, DieSummary, SavedDie, Target, joined};
use super::name::DieName;
use super::store::{StoreError, Update, Updated};
use crate::stats::tally::Tally;
use crate::thrown::roll::{Throw, ThrownRoll};
use crate::thrown::throws::Throws;

/// After a break as long as this, the next throw begins another sitting.
const LONGEST_BREAK: SignedDuration = SignedDuration::from_hours(4);

#[derive(Debug)]
pub struct OpenDie {
    /// The changes that the store has yet to confirm, and where they go.
    waiting: Update,
    /// The die as the store last gave it.
    stored: Option<SavedDie>,
    /// What the list said of it, until the store gives the die itself.
    listed: Option<DieSummary>,
    needs_reading: bool,
    /// The stored batches with the waiting changes made. The next two are derived from them.
    batches: Vec<Batch>,
    throws: Throws,
    tally: Tally,
    /// The batches begun here, oldest first. Undo prefers them to those of another copy.
    own: Vec<BatchId>,
    /// Those of them that came in one import with batches of so many other dice.
    shared: Vec<(BatchId, usize)>,
    /// The batches that undo has taken back whole.
    undone: Vec<BatchId>,
}

/// What an undo took back.
#[derive(Debug)]
pub enum Undone {
    Nothing,
    Throw(Throw),
    Batch(Box<UndoneBatch>),
}

/// A paste or an import that was taken back.
#[derive(Debug)]
pub struct UndoneBatch {
    pub source: Source,
    pub throws: Throws,
    /// How many other dice lose what they got from it.
    pub other_dice: usize,
}

impl OpenDie {
    /// A new die, which is saved with its first throw.
    pub fn new(roll: ThrownRoll) -> Self {
        Self::at(Target::unnamed(roll))
    }

    pub(super) fn at(target: Target) -> Self {
        let roll = target.roll.clone();
        Self {
            stored: None,
            listed: None,
            needs_reading: false,
            batches: Vec::new(),
            throws: Throws::in_order(&roll, Vec::new()),
            tally: roll.empty_tally(),
            own: Vec::new(),
            shared: Vec::new(),
            undone: Vec::new(),
            waiting: Update {
                target,
                writer: rand::random(),
                earlier: 0,
                changes: Vec::new(),
                new_name: None,
            },
        }
    }

    /// A new die with a name that no die had. It joins any that takes the name first.
    pub fn named(name: DieName, roll: ThrownRoll) -> Self {
        Self::at(Target::named(name, roll))
    }

    /// The die of this name, where the store could not say yet whether there is one.
    pub fn unread(name: DieName, roll: ThrownRoll) -> Self {
        let mut die = Self::named(name, roll);
        die.needs_reading = true;
        die
    }

    pub fn stored(stored: SavedDie) -> Self {
        let mut die = Self::new(stored.roll.clone());
        die.waiting.target = (&stored).into();
        die.stored = Some(stored);
        die.replay();
        die
    }

    pub(super) fn listed(listed: &DieSummary) -> Self {
        let mut die = Self::new(listed.roll.clone());
        die.waiting.target.id = listed.id;
        die.listed = Some(listed.clone());
        die.needs_reading = true;
        die.derive();
        die
    }

    pub fn id(&self) -> DieId {
        self.waiting.target.id
    }

    pub fn roll(&self) -> &ThrownRoll {
        &self.waiting.target.roll
    }

    /// A die that nobody has named gets its name when it is first saved.
    pub fn name(&self) -> Option<&DieName> {
        self.waiting.new_name.as_ref().or(self.stored_name())
    }

    /// Its name, unless that is an automatic one.
    pub fn chosen_name(&self) -> Option<&DieName> {
        (self.waiting.new_name.as_ref()).or(self.waiting.target.name.as_ref())
    }

    /// Its name, but for a change of name that is waiting.
    pub(super) fn stored_name(&self) -> Option<&DieName> {
        (self.stored.as_ref().map(|die| &die.name))
            .or(self.listed.as_ref().map(|die| &die.name))
            .or(self.waiting.target.name.as_ref())
    }

    /// Oldest first.
    pub fn batches(&self) -> &[Batch] {
        &self.batches
    }

    pub fn throws(&self) -> &Throws {
        &self.throws
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// The batch that the next typed throw joins, if it has begun.
    pub fn sitting(&self) -> Option<&Batch> {
        let batch = self.last_own_batch()?;
        let pause = Timestamp::now().duration_since(batch.last_at?);
        (batch.source == Source::Typed && pause < LONGEST_BREAK).then_some(batch)
    }

    /// Whether the store may hold throws of it that are not here yet.
    pub fn is_being_read(&self) -> bool {
        self.needs_reading && self.stored.is_none()
    }

    /// Whether it is neither saved nor thrown.
    pub fn is_blank(&self) -> bool {
        self.stored.is_none() && self.listed.is_none() && self.waiting.changes.is_empty()
    }

    pub fn add_typed(&mut self, throws: Vec<Throw>) -> Result<(), BadChange> {
        self.change(Change::Add {
            batch: self
                .sitting()
                .map_or_else(BatchId::random, |batch| batch.id),
            source: Source::Typed,
            at: Timestamp::now(),
            throws: Throws::in_order(self.roll(), throws),
            repeats: Repeats::Allow,
        })
    }

    /// Makes the change here at once, and leaves it waiting to be saved.
    pub fn change(&mut self, change: Change) -> Result<(), BadChange> {
        change.apply(&mut self.batches)?;
        if matches!(change, Change::Add { .. }) && !self.own.contains(&change.batch()) {
            self.own.push(change.batch());
        }
        self.waiting.changes.push(change);
        self.derive();
        Ok(())
    }

    /// Takes back what was last added here: a throw, or all of a paste or an import. With
    /// nothing of that left, it takes back the die's last throw.
    pub fn undo(&mut self) -> Result<Undone, BadChange> {
        let last_ordered = || self.batches.iter().rfind(|b| !b.throws.ordered.is_empty());
        let batch = match self.last_own_batch() {
            Some(batch) if batch.source.is_bulk() => {
                let batch = batch.clone();
                self.change(Change::RemoveBatch(batch.id))?;
                self.undone.push(batch.id);
                let shared = self.shared.iter().find(|(id, _)| *id == batch.id);
                return Ok(Undone::Batch(Box::new(UndoneBatch {
                    source: batch.source,
                    throws: batch.throws,
                    other_dice: shared.map_or(0, |&(_, other_dice)| other_dice),
                })));
            }
            own => own.or_else(last_ordered),
        };
        let Some(held) = batch.and_then(last_throw) else {
            return Ok(Undone::Nothing);
        };
        self.change(Change::Remove(held))?;
        Ok(Undone::Throw(held.throw))
    }

    pub(super) fn came_with_others(&mut self, batch: BatchId, other_dice: usize) {
        self.shared.push((batch, other_dice));
    }

    pub(super) fn has_undone(&self, batch: BatchId) -> bool {
        self.undone.contains(&batch)
    }

    /// If the store finds the name taken, the die keeps the one that it has.
    pub fn rename(&mut self, name: DieName) {
        self.waiting.new_name = Some(name);
    }

    /// A blank die of another roll, which takes over this blank one's name.
    pub(super) fn as_roll(&self, roll: ThrownRoll) -> Self {
        let mut die = Self::new(roll);
        die.waiting.target.name = self.waiting.target.name.clone();
        die.waiting.new_name = self.waiting.new_name.clone();
        die
    }

    /// Another copy may have changed it since it was read.
    pub fn read_again(&mut self) {
        self.needs_reading = true;
    }

    pub(super) fn writer(&self) -> i64 {
        self.waiting.writer
    }

    pub(super) fn stored_batches(&self) -> &[Batch] {
        self.stored.as_ref().map_or(&[], |die| &die.batches)
    }

    pub(super) fn waiting_changes(&self) -> &[Change] {
        &self.waiting.changes
    }

    pub(super) fn needs_saving(&self) -> bool {
        let is_renamed = self.waiting.new_name.is_some() && !self.is_blank();
        is_renamed || !self.waiting.changes.is_empty()
    }

    pub(super) fn has_jobs(&self) -> bool {
        self.needs_reading || self.needs_saving()
    }

    pub(super) fn to_read(&self) -> Option<Update> {
        self.needs_reading.then(|| self.waiting.clone())
    }

    pub(super) fn to_save(&self) -> Option<Update> {
        self.needs_saving().then(|| self.waiting.clone())
    }

    /// Takes in the store's answer, and returns what the store refused.
    pub(super) fn confirm(&mut self, updated: Updated) -> Vec<StoreError> {
        let waiting = &mut self.waiting;
        let confirmed = updated.receipt.saturating_sub(waiting.earlier);
        waiting.changes.drain(..confirmed as usize);
        waiting.earlier += confirmed;
        if waiting.new_name == updated.answered_name {
            waiting.new_name = None;
        }
        let is_other_roll = |refusal| matches!(refusal, &StoreError::OtherRoll { .. });
        match &updated.die {
            Some(die) => waiting.target = die.into(),
            None if updated.refusals.iter().any(is_other_roll) => waiting.target.name = None,
            None => {}
        }
        self.stored = updated.die;
        self.listed = None;
        self.needs_reading = false;
        self.replay();
        updated.refusals
    }

    fn last_own_batch(&self) -> Option<&Batch> {
        let still_there = |id: &BatchId| self.batches.iter().rfind(|batch| batch.id == *id);
        self.own.iter().rev().find_map(still_there)
    }

    fn replay(&mut self) {
        self.batches = self.stored_batches().to_vec();
        for change in &self.waiting.changes {
            // The store will refuse it too, and say why.
            let _ = change.apply(&mut self.batches);
        }
        self.derive();
    }

    fn derive(&mut self) {
        self.throws = joined(self.roll(), &self.batches);
        self.tally = self.throws.tally();
        if let Some(listed) = &self.listed {
            self.tally.merge(&listed.tally);
        }
    }
}

fn last_throw(batch: &Batch) -> Option<HeldThrow> {
    let (&throw, before) = batch.throws.ordered.split_last()?;
    Some(HeldThrow {
        batch: batch.id,
        place: Place::At(before.len()),
        throw,
    })
}
