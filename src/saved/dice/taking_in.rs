//! Carries out a plan on open dice, and takes all of it back with one undo.

use super::{Handle, SavedDice, Set};

use crate::saved::change::{BadChange, Change};
use crate::saved::die::Target;
use crate::saved::intake::{Destination, Keep, Plan};
use crate::saved::name::DieName;
use crate::saved::open_die::OpenDie;
use crate::thrown::roll::ThrownRoll;

impl SavedDice {
    /// Adds the plan's batches, all or none, and returns each die that got one, with its size.
    /// `given` is asked for the die of a plan that names none.
    pub fn carry_out(
        &mut self,
        plan: &Plan,
        keep: Keep,
        given: impl Fn(&mut Self, &ThrownRoll) -> Handle,
    ) -> Result<Vec<(Handle, u64)>, BadChange> {
        let roll = &plan.reading.dice[0].throws.roll;
        let mut changes: Vec<(Handle, Change)> = Vec::new();
        for (part, change) in plan.changes(keep) {
            let die = match &part.place {
                Destination::Given => given(self, roll),
                Destination::New(name) => self.keep_open(OpenDie::at(Target::named_by_file(
                    name.clone(),
                    roll.clone(),
                ))),
                Destination::Saved(saved) => {
                    match self.open.iter().rposition(|die| die.id() == saved.id) {
                        Some(index) => Handle(index),
                        None => self.keep_open(OpenDie::stored(saved.clone())),
                    }
                }
            };
            change.apply(&mut self[die].batches().to_vec())?;
            changes.push((die, change));
        }
        let set: Set = (changes.iter())
            .map(|(die, change)| (*die, change.batch()))
            .collect();
        for (die, change) in changes {
            let batch = change.batch();
            self[die].change(change)?;
            self[die].came_with_others(batch, set.len() - 1);
        }
        let dice = set
            .iter()
            .map(|&(die, _)| die)
            .zip(plan.sizes(keep))
            .collect();
        if set.len() > 1 {
            self.sets.push(set);
        }
        Ok(dice)
    }

    /// A new die in hand, under the suggested name if no die has that.
    pub fn begin(&mut self, suggested: Option<DieName>, roll: &ThrownRoll) -> Handle {
        let is_free = |name: &DieName| {
            (self.list()).is_some_and(|list| list.iter().all(|die| die.name != *name))
        };
        let target = match suggested {
            Some(name) if is_free(&name) => Target::named_by_file(name, roll.clone()),
            _ => Target::unnamed(roll.clone()),
        };
        self.hold(OpenDie::at(target))
    }

    /// Where an undo has taken back one batch of a set, takes back the others.
    pub(super) fn complete_undos(&mut self) {
        let open = &mut self.open;
        let is_undone = |set: &mut Set| set.iter().any(|&(die, id)| open[die.0].has_undone(id));
        let undone: Vec<Set> = self.sets.extract_if(.., is_undone).collect();
        for (die, batch) in undone.into_iter().flatten() {
            // It is only refused if the batch is gone already.
            let _ = self[die].change(Change::RemoveBatch(batch));
        }
    }
}
