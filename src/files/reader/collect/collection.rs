//! What a pass over a sheet has found, or the passes over several.

use super::Gathered;
use crate::files::reader::account::Accounted;
use crate::files::reader::cells::address::Range;
use crate::files::reader::cells::value;
use crate::files::reader::error::ReadError;
use crate::files::reader::layout::Suspicion;
use crate::files::reader::reading::ReadAs;
use crate::thrown::with_article;

/// Cells that are no throws have been skipped.
#[derive(Default)]
pub struct Collection {
    pub dice: Vec<Gathered>,
    pub account: Vec<Accounted>,
    pub read_as: ReadAs,
    pub suspicions: Vec<Suspicion>,
    pub is_guessed: bool,
    /// Whether pointing at its cells would read the same throws.
    pub is_of_throws: bool,
    /// The first cell that is no throw.
    pub invalid: Option<ReadError>,
    /// Whether such a cell may have told what the numbers beside it are.
    pub skips_labels: bool,
    /// A column that names several dice among the rows of what was read as one, and their names.
    pub pooled: Option<(u32, Vec<String>)>,
    /// The first row that was read although it is labelled with a word.
    pub labelled: Option<(u32, String)>,
    /// How many numbers that fit the roll were left out for no reason of their own.
    pub passed_by: u64,
    /// How many stand among the throws' columns in what was taken for titles and remarks, and those rows.
    pub aside: (u64, Vec<u32>),
}

impl Collection {
    pub(super) fn set_aside(&mut self, row: u32, numbers: u64) {
        self.aside.0 += numbers;
        self.aside.1.extend((numbers > 0).then_some(row));
    }

    pub fn throw_count(&self) -> u64 {
        self.dice.iter().map(|die| die.throws.n()).sum()
    }

    /// What to point at for the cells that were read: one range for those that share a column.
    pub fn ranges(&self) -> Vec<Range> {
        let mut ranges: Vec<Range> = Vec::new();
        for used in self.account.iter().filter(|part| part.why.is_none()) {
            let shares_a_column = |other: &mut Range| {
                other.left.max(used.range.left) <= other.right.min(used.range.right)
            };
            let joined = ranges
                .extract_if(.., shares_a_column)
                .fold(used.range, Range::with);
            ranges.push(joined);
        }
        ranges
    }

    /// Marks it as being of one of several sheets or files.
    pub fn place(&mut self, prefix: &str, file: usize) {
        for part in &mut self.account {
            prefix.clone_into(&mut part.prefix);
        }
        for die in &mut self.dice {
            die.portions = vec![(file, die.throws.clone())];
        }
    }

    /// Adds that of the next sheet or file. Dice of one name are one die.
    pub fn join(&mut self, later: Self) -> Result<(), ReadError> {
        let folded = |die: &Gathered| die.name.as_deref().map(value::folded);
        let mut unmatched = Vec::from_iter(0..self.dice.len());
        for die in later.dice {
            let is_same = |index: &mut usize| folded(&self.dice[*index]) == folded(&die);
            let Some(same) = unmatched.extract_if(.., is_same).next() else {
                self.dice.push(die);
                continue;
            };
            let same = &mut self.dice[same];
            if same.throws.roll != die.throws.roll {
                let [roll, before] = [&die, same].map(|die| with_article(&die.throws.roll));
                return Err(ReadError::new(format!(
                    "it holds throws of {roll}, and what came before it of {before}"
                )));
            }
            same.append(die);
        }
        self.suspicions.extend(later.suspicions);
        self.account.extend(later.account);
        self.labelled = self.labelled.take().or(later.labelled);
        self.skips_labels |= later.skips_labels;
        self.passed_by += later.passed_by;
        Ok(())
    }
}
