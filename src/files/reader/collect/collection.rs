//! What was collected from one sheet or several, before it is weighed.

use super::CollectedDie;
use crate::files::reader::account::{self, Accounted};
use crate::files::reader::cells::address::Range;
use crate::files::reader::cells::value;
use crate::files::reader::error::ReadError;
use crate::files::reader::layout::Weight;
use crate::files::reader::reading::{Objection, ReadAs};
use crate::thrown::with_article;

#[derive(Default)]
pub struct Collection {
    pub dice: Vec<CollectedDie>,
    pub read_as: ReadAs,
    pub account: Vec<Accounted>,
    pub suspicions: Vec<(Weight, Objection)>,
    /// Whether pointing at its cells would read the same throws.
    pub is_of_throws: bool,
    /// How many numbers that fit the roll were left out for no reason of their own.
    pub passed_by: u64,
    /// Whether a skipped cell may be a throw, or may tell what the numbers beside it are.
    pub skipping_misleads: bool,
}

impl Collection {
    pub fn throw_count(&self) -> u64 {
        self.dice.iter().map(|die| die.throws.n()).sum()
    }

    /// What to point at for the first sheet's throws: one range for all that share a column.
    pub fn ranges(&self) -> Vec<Range> {
        let mut ranges: Vec<Range> = Vec::new();
        for used in account::first_used(&self.account) {
            let is_above =
                |other: &mut Range| other.left.max(used.left) <= other.right.min(used.right);
            let joined = ranges.extract_if(.., is_above).fold(used, Range::with);
            ranges.push(joined);
        }
        ranges
    }

    /// Adds that of the next sheet or file. Dice of one name are one die.
    pub fn join(&mut self, later: Self) -> Result<(), ReadError> {
        let folded = |die: &CollectedDie| die.name.as_deref().map(value::folded);
        let mut names = Vec::from_iter(self.dice.iter().map(folded).enumerate());
        for die in later.dice {
            let name = folded(&die);
            match names.extract_if(.., |(_, other)| *other == name).next() {
                None => self.dice.push(die),
                Some((same, _)) if self.dice[same].throws.roll == die.throws.roll => {
                    self.dice[same].append(die)
                }
                Some((same, _)) => {
                    let [roll, before] =
                        [&die, &self.dice[same]].map(|die| with_article(&die.throws.roll));
                    let problem =
                        format!("it holds throws of {roll}, and what came before it of {before}");
                    return Err(ReadError::new(problem));
                }
            }
        }
        self.suspicions.extend(later.suspicions);
        self.account.extend(later.account);
        self.is_of_throws &= later.is_of_throws;
        self.skipping_misleads |= later.skipping_misleads;
        self.passed_by += later.passed_by;
        Ok(())
    }
}
