//! The one way by which a file or a paste reaches saved dice: a reading becomes a [`Plan`], a
//! front end shows it and asks, and the answer turns it into an edit.

use std::cell::LazyCell;

use thiserror::Error;

use super::batch::{Batch, Source};
use super::change::{Change, Changed, Repeats};
use super::die::{DieId, Target};
use super::edit::Edit;
use super::name::DieName;
use super::overlap::Overlap;
use super::store::{Store, StoreError};
use crate::files::reader::{DoubtKind, Options, Reading, Shape};
use crate::text::{ThrowCount, counted, grouped, quoted};
use crate::thrown::Throws;

/// What an import would do. Making one changes nothing.
#[derive(Debug)]
pub struct Plan {
    pub reading: Reading,
    /// One for each die of the reading, and each sheet or file that gave it throws.
    pub parts: Vec<Part>,
}

/// Throws that would be a batch, and how they stand to the die that they would join.
#[derive(Debug)]
pub struct Part {
    /// Among those of the reading.
    pub die: usize,
    pub source: Source,
    pub throws: Throws,
    /// Without one, the front end chooses the die.
    pub target: Option<Target>,
    pub is_of_saved_die: bool,
    pub overlap: Option<Overlap>,
    /// A batch that may be counted in the new tally, which has no order to tell by.
    maybe_counted: Option<u32>,
    repeats: Repeats,
}

/// What to do about throws that a die holds already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    OnlyNew,
    All,
}

#[derive(Debug, Error)]
pub enum BadPlan {
    #[error(
        "the die would hold {}, and the limit is {} for one die",
        counted(*.0, "throw"),
        grouped(ThrowCount::MAX)
    )]
    TooMany(u64),
    #[error("two of its dice would both be named \"{0}\"; import them one by one")]
    SameName(DieName),
    #[error("no die can be named after {}", quoted(.0))]
    NoName(String),
    #[error("a tally has no order, so there is no telling whether it counts batch {0} again")]
    Untellable(u32),
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl Plan {
    /// For a reading of one die, which would join these batches. `sources` are those of its files.
    pub fn of_one(reading: Reading, sources: &[Source], held: &[Batch]) -> Result<Self, BadPlan> {
        let parts = Part::all(&reading, 0, sources, held)?;
        Ok(Self::new(reading, parts))
    }

    /// For a reading that tells dice apart. Each joins or becomes the die `SET-name`.
    pub fn of_set(
        reading: Reading,
        sources: &[Source],
        set: Option<&DieName>,
        store: &mut Store,
    ) -> Result<Self, BadPlan> {
        let mut names: Vec<DieName> = Vec::new();
        for die in &reading.dice {
            let label = die.name.as_deref().unwrap_or_default();
            let name = DieName::in_set(set, label).map_err(|_| BadPlan::NoName(label.into()))?;
            if names.contains(&name) {
                return Err(BadPlan::SameName(name));
            }
            names.push(name);
        }
        let saved = store.find_each(&names)?;
        let mut parts = Vec::new();
        for (die, (name, saved)) in names.into_iter().zip(saved).enumerate() {
            let roll = &reading.dice[die].throws.roll;
            let held = saved.as_ref().map_or(&[][..], |saved| &saved.batches);
            if let Some(saved) = saved.as_ref().filter(|saved| saved.roll != *roll) {
                return Err(StoreError::other_roll(saved.clone(), roll).into());
            }
            let target = Some(Target {
                id: saved.as_ref().map_or_else(DieId::random, |saved| saved.id),
                ..Target::named_by_file(name, roll.clone())
            });
            let own = Part::all(&reading, die, sources, held)?.into_iter();
            parts.extend(own.map(|part| Part {
                target: target.clone(),
                ..part
            }));
        }
        Ok(Self::new(reading, parts))
    }

    /// Where an overlap says which throws repeat, the reader's doubt that some do is settled with it.
    fn new(mut reading: Reading, parts: Vec<Part>) -> Self {
        for part in parts.iter().filter(|part| part.overlap.is_some()) {
            reading.dice[part.die]
                .doubts
                .retain(|doubt| doubt.kind != DoubtKind::Repeats);
        }
        Self { reading, parts }
    }

    pub fn has_overlap(&self) -> bool {
        self.parts.iter().any(|part| part.overlap.is_some())
    }

    /// How many throws it would add.
    pub fn count(&self, keep: Keep) -> u64 {
        self.parts.iter().map(|part| part.kept(keep).n()).sum()
    }

    /// Fails if some throws can be called neither new nor held.
    pub fn can_tell_what_is_new(&self) -> Result<(), BadPlan> {
        match self.parts.iter().find_map(|part| part.maybe_counted) {
            Some(batch) => Err(BadPlan::Untellable(batch)),
            None => Ok(()),
        }
    }

    /// A batch for each part that adds anything; `given` is the die of a plan that names none.
    /// Unless held throws are knowingly kept, it is still refused if another dicelab has added
    /// the same throws since the plan was made.
    pub fn edit(&self, keep: Keep, given: impl FnOnce() -> Target) -> Edit {
        let mut changes = Vec::new();
        let given = LazyCell::new(given);
        for part in self.parts.iter().filter(|part| part.kept(keep).n() > 0) {
            let repeats = match keep {
                Keep::OnlyNew => part.repeats.clone(),
                Keep::All => Repeats::Allow,
            };
            let change = Change::new_batch(part.source.clone(), part.kept(keep).clone(), repeats);
            changes.push((part.target.clone().unwrap_or_else(|| given.clone()), change));
        }
        Edit(changes)
    }
}

impl Part {
    /// Those of one die. Each is also held against the ones before it.
    fn all(
        reading: &Reading,
        die: usize,
        sources: &[Source],
        held: &[Batch],
    ) -> Result<Vec<Self>, BadPlan> {
        let read = &reading.dice[die];
        let portions = read.portions.iter().map(|(file, throws)| (*file, throws));
        let mut so_far = Changed::holding(held);
        let mut parts = Vec::new();
        for (file, throws) in portions.chain(read.portions.is_empty().then_some((0, &read.throws)))
        {
            let mut part = Self::new(die, throws, &sources[file], &so_far.batches)?;
            part.is_of_saved_die = !held.is_empty();
            let new = part.kept(Keep::OnlyNew);
            if new.n() > 0 {
                let change = Change::new_batch(part.source.clone(), new.clone(), Repeats::Allow);
                so_far.make(&change);
            }
            parts.push(part);
        }
        Ok(parts)
    }

    fn new(die: usize, throws: &Throws, source: &Source, held: &[Batch]) -> Result<Self, BadPlan> {
        let held_count: u64 = held.iter().map(|batch| batch.throws.n()).sum();
        if throws.n() > ThrowCount::MAX {
            return Err(BadPlan::TooMany(held_count + throws.n()));
        }
        let overlap = Overlap::find(throws, source, held);
        let new = overlap.as_ref().map_or(throws, |overlap| &overlap.rest);
        if held_count + new.n() > ThrowCount::MAX {
            return Err(BadPlan::TooMany(held_count + new.n()));
        }
        let is_within_tally = |batch: &&Batch| {
            let tally = batch.throws.tally();
            let mut counts = tally.counts().iter().zip(new.unordered.counts());
            counts.all(|(held, new)| held <= new)
        };
        // The counts of an export are those of its tallies alone.
        let is_candidate =
            |batch: &&Batch| throws.ordered.is_empty() || batch.throws.ordered.is_empty();
        let counted = held.iter().filter(is_candidate).rfind(is_within_tally);
        Ok(Self {
            target: None,
            is_of_saved_die: false,
            die,
            source: source.clone(),
            throws: throws.clone(),
            maybe_counted: counted.map(|batch| batch.number),
            overlap,
            repeats: Repeats::RefuseBeyond(held.iter().map(|batch| batch.id).collect()),
        })
    }

    /// Those of its throws that would be added.
    pub fn kept(&self, keep: Keep) -> &Throws {
        match (&self.overlap, keep) {
            (Some(overlap), Keep::OnlyNew) => &overlap.rest,
            _ => &self.throws,
        }
    }

    /// The name of its die, unless the front end has chosen that.
    pub fn name(&self) -> Option<&DieName> {
        self.target.as_ref()?.name()
    }
}

/// Whether a reading under these options is a set of dice, for [`Plan::of_set`].
pub fn tells_dice_apart(options: &Options) -> bool {
    !options.by.is_empty() || options.shape == Some(Shape::Columns)
}
