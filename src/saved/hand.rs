//! The die in the user's hand, saved throw by throw.
//!
//! If the store fails, the hand moves to one in memory and goes on, so that
//! everything still works and the throws can be exported.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::name::DieName;
use super::store::{self, Position, SavedDie, Store, StoreError, Target};
use crate::rolling::sides::Sides;
use crate::stats::tally::Tally;
use crate::text::counted;
use crate::thrown::roll::{Throw, ThrownRoll};
use crate::thrown::throws::Throws;

type Result<T> = std::result::Result<T, StoreError>;

/// A die that has been thrown or resumed.
#[derive(Debug)]
struct Page {
    die: SavedDie,
    /// The throws made here, so that undo prefers them to those of another copy.
    own: Vec<Position>,
}

#[derive(Debug)]
pub struct Hand {
    path: Option<PathBuf>,
    store: Option<Store>,
    trouble: Option<String>,
    sides: Sides,
    /// One per number of sides, so that changing the die loses nothing.
    pages: BTreeMap<Sides, Page>,
    /// A name that waits for its first throw.
    next_name: Option<DieName>,
}

impl Hand {
    /// Opens nothing until it is needed.
    pub fn new(path: Option<PathBuf>, sides: Sides) -> Self {
        Self {
            path,
            store: None,
            trouble: None,
            sides,
            pages: BTreeMap::new(),
            next_name: None,
        }
    }

    pub fn sides(&self) -> Sides {
        self.sides
    }

    pub fn roll(&self) -> ThrownRoll {
        self.sides.into()
    }

    pub fn set_sides(&mut self, sides: Sides) {
        self.sides = sides;
    }

    /// The die in hand, once it has been saved.
    pub fn die(&self) -> Option<&SavedDie> {
        self.pages.get(&self.sides).map(|page| &page.die)
    }

    /// The dice in use that have throws, of whatever sides.
    pub fn thrown_dice(&self) -> impl Iterator<Item = &SavedDie> {
        self.pages
            .values()
            .map(|page| &page.die)
            .filter(|die| die.tally.n() > 0)
    }

    pub fn name(&self) -> Option<&DieName> {
        self.die().map(|die| &die.name).or(self.next_name.as_ref())
    }

    pub fn tally(&self) -> Tally {
        self.die()
            .map_or_else(|| self.sides.empty_tally(), |die| die.tally.clone())
    }

    /// Why throws are not being saved, if they are not.
    pub fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref()
    }

    /// Resumes the die of this name, or keeps the name for a new one. Saved sides must agree with `sides`.
    pub fn take_up(&mut self, name: &DieName, sides: Option<Sides>) -> Result<()> {
        match (self.find(name)?, sides) {
            (Some(die), Some(given)) if die.roll != given.into() => {
                return Err(StoreError::OtherSides {
                    name: die.name,
                    saved: die.roll,
                    given: given.into(),
                });
            }
            (Some(die), _) => self.hold(die),
            (None, _) => {
                self.start_afresh();
                self.next_name = Some(name.clone());
            }
        }
        Ok(())
    }

    /// Puts the die down; the next throw starts a new one.
    pub fn start_afresh(&mut self) {
        self.pages.remove(&self.sides);
        self.next_name = None;
    }

    pub fn add(&mut self, throws: Vec<Throw>) -> Result<()> {
        let record = Throws::in_order(&self.roll(), throws);
        let (die, positions) = self.attempt(|store, hand| store.add(hand.target(), &record))?;
        self.hold_named(die);
        self.pages
            .entry(self.sides)
            .and_modify(|page| page.own.extend(positions));
        Ok(())
    }

    /// Takes back the last throw, and says what it was.
    pub fn undo(&mut self) -> Result<Option<i64>> {
        let (die, face) = self.attempt(|store, hand| {
            let Some(Page { die, own }) = hand.pages.get(&hand.sides) else {
                return Ok((None, None));
            };
            match own
                .last()
                .or(die.recent.last().map(|(position, _)| position))
            {
                Some(&position) => store.take_back(die.id, position),
                None => Ok((Some(die.clone()), None)),
            }
        })?;
        if let (Some(mut page), Some(die)) = (self.pages.remove(&self.sides), die) {
            page.own.pop();
            self.pages.insert(self.sides, Page { die, ..page });
        }
        Ok(face)
    }

    /// Imports into the named die, or else into the one in hand, and takes that die up.
    pub fn import(
        &mut self,
        name: Option<&DieName>,
        record: &Throws,
        allow_repeat: bool,
    ) -> Result<()> {
        let die = self.attempt(|store, hand| {
            store.import(
                name.map_or(hand.target(), |name| Target {
                    id: None,
                    name: Some(name),
                }),
                record,
                allow_repeat,
            )
        })?;
        self.pages.remove(&sides_of(&die));
        self.hold_named(die);
        Ok(())
    }

    /// Renames a saved die or, for `None`, names the next new one.
    pub fn rename(&mut self, old: Option<&DieName>, new: DieName) -> Result<()> {
        let Some(old) = old else {
            if self.find(&new)?.is_some() {
                return Err(StoreError::NameTaken(new));
            }
            self.next_name = Some(new);
            return Ok(());
        };
        self.on_store(|store, _| store.rename(old, &new))?;
        // Or the next throw of a new die would join this one.
        self.next_name.take_if(|name| *name == new);
        self.pages
            .values_mut()
            .filter(|page| page.die.name == *old)
            .for_each(|page| page.die.name = new.clone());
        Ok(())
    }

    pub fn delete(&mut self, name: &DieName) -> Result<()> {
        self.on_store(|store, _| store.delete(name))?;
        self.pages.retain(|_, page| page.die.name != *name);
        Ok(())
    }

    pub fn list(&mut self) -> Result<Vec<SavedDie>> {
        if self.is_blank() {
            Ok(Vec::new())
        } else {
            self.attempt(|store, _| store.list())
        }
    }

    pub fn record(&mut self, name: &DieName) -> Result<Throws> {
        self.attempt(|store, _| store.record(name))
    }

    /// What is lost when the program ends, with its last throws spelled out.
    pub fn unsaved(&mut self) -> Option<String> {
        const MOST_SPELLED_OUT: usize = 2_000;

        let mut report = format!(
            "not saved: {}{}",
            self.trouble.as_ref()?,
            store::whereabouts(self.path.as_deref())
        );
        for die in self.list().ok().filter(|dice| !dice.is_empty())? {
            let ordered = self.record(&die.name).ok()?.ordered;
            let last: Vec<String> = ordered[ordered.len().saturating_sub(MOST_SPELLED_OUT)..]
                .iter()
                .map(|&throw| die.roll.total(throw).to_string())
                .collect();
            report += &format!(
                "\n{} ({}, {}): {}",
                die.name,
                die.roll,
                counted(die.tally.n(), "throw"),
                last.join(" ")
            );
        }
        Some(report)
    }

    fn find(&mut self, name: &DieName) -> Result<Option<SavedDie>> {
        if self.is_blank() {
            Ok(None)
        } else {
            self.attempt(|store, _| store.find(name))
        }
    }

    fn is_blank(&self) -> bool {
        self.store.is_none() && store::is_missing(self.path.as_deref())
    }

    fn target(&self) -> Target<'_> {
        Target {
            id: self.die().map(|die| die.id),
            name: self.name(),
        }
    }

    fn hold(&mut self, die: SavedDie) {
        self.sides = sides_of(&die);
        let same_die = self
            .pages
            .remove(&self.sides)
            .filter(|page| page.die.id == die.id);
        self.pages.insert(
            self.sides,
            Page {
                die,
                own: same_die.map(|page| page.own).unwrap_or_default(),
            },
        );
    }

    /// Holds a die that may just have been created under the waiting name.
    fn hold_named(&mut self, die: SavedDie) {
        self.next_name.take_if(|name| *name == die.name);
        self.hold(die);
    }

    fn on_store<T>(&mut self, work: impl Fn(&mut Store, &Self) -> Result<T>) -> Result<T> {
        let mut store = self
            .store
            .take()
            .map_or_else(|| Store::open(self.path.as_deref()), Ok)?;
        let result = work(&mut store, self);
        self.store = Some(store);
        result
    }

    /// Does `work` on the store or, if that fails, in memory. Not for a deletion, which would only seem done.
    fn attempt<T>(&mut self, work: impl Fn(&mut Store, &Self) -> Result<T>) -> Result<T> {
        match self.on_store(&work) {
            Err(failure @ StoreError::Unusable(_)) if self.trouble.is_none() => {
                self.trouble = Some(failure.to_string());
                self.move_to_memory()?;
                self.attempt(work)
            }
            result => result,
        }
    }

    fn move_to_memory(&mut self) -> Result<()> {
        let mut failed = self.store.take();
        let memory = self.store.insert(Store::in_memory()?);
        for Page { die, own } in self.pages.values_mut() {
            // If the file cannot even be read, what is on screen is all that is known.
            let record = failed
                .as_mut()
                .and_then(|store| store.record(&die.name).ok())
                .unwrap_or_else(|| {
                    Throws::within(
                        &die.tally,
                        &die.roll,
                        die.recent.iter().map(|&(_, face)| face).collect(),
                    )
                });
            *die = memory
                .add(
                    Target {
                        id: None,
                        name: Some(&die.name),
                    },
                    &record,
                )?
                .0;
            own.clear();
        }
        Ok(())
    }
}

/// The store holds standard dice only.
fn sides_of(die: &SavedDie) -> Sides {
    let found = Sides::STANDARD
        .into_iter()
        .find(|sides| Some(sides.get()) == die.roll.sides());
    found.unwrap_or(Sides::D6)
}

#[cfg(test)]
mod tests;
