//! The one thing that is saved, queued, undone and listed at exit.

use super::change::Change;
use super::die::Target;

/// Changes to dice, of which all are made or none. Each is checked before any is made.
/// Only a name that turns out to be taken does not hold up the throws that waited with it.
#[derive(Clone, Debug)]
pub struct Edit(pub Vec<(Target, Change)>);

impl Edit {
    pub fn of(die: Target, change: Change) -> Self {
        Self(vec![(die, change)])
    }
}

/// The edits that wait. They may be sent any number of times, and each is made once.
#[derive(Clone, Debug)]
pub struct Queue {
    /// Stands for whoever made them.
    pub(super) writer: i64,
    /// How many edits the writer made before these.
    pub(super) earlier: u32,
    pub(super) edits: Vec<Edit>,
}

impl Queue {
    pub(super) fn new() -> Self {
        Self {
            writer: rand::random(),
            earlier: 0,
            edits: Vec::new(),
        }
    }

    /// The edits that a receipt for so many does not cover.
    pub(super) fn after(&self, receipt: u32) -> &[Edit] {
        &self.edits[receipt.saturating_sub(self.earlier) as usize..]
    }

    /// Lets go of the edits that a receipt covers.
    pub(super) fn confirm(&mut self, receipt: u32) {
        let confirmed = receipt.saturating_sub(self.earlier);
        self.edits.drain(..confirmed as usize);
        self.earlier += confirmed;
    }

    pub(super) fn changes_to(&self, die: &Target) -> impl Iterator<Item = &Change> {
        let changes = self.edits.iter().flat_map(|edit| &edit.0);
        changes.filter_map(move |(target, change)| (target.id == die.id).then_some(change))
    }

    /// Sends what waits for one target to another, once the store has said which die it is.
    pub(super) fn redirect(&mut self, from: &Target, to: &Target) {
        let changes = self.edits.iter_mut().flat_map(|edit| &mut edit.0);
        for (target, _) in changes.filter(|(target, _)| target.id == from.id) {
            *target = to.clone();
        }
    }
}

/// The dice that these edits change, in the order of their first changes. Names are settled in
/// this order, by the store and by the list at exit alike.
pub(super) fn targets(edits: &[Edit]) -> Vec<Target> {
    let mut targets: Vec<Target> = Vec::new();
    for (target, _) in edits.iter().flat_map(|edit| &edit.0) {
        if targets.iter().all(|earlier| earlier.id != target.id) {
            targets.push(target.clone());
        }
    }
    targets
}
