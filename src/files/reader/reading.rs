//! What a file holds: its dice, the doubts about them, and what became of each cell.

use std::fmt;

use super::account::{self, Stretch};
use super::cells::address::Range;
use super::cells::value;
use super::options::Remedy;
use crate::text::{counted, grouped};
use crate::thrown::neighbour::with_article;
use crate::thrown::throws::Throws;

/// A file's throws, and how it was read. Its `Display` is the sentences that say so.
#[derive(Clone, Debug)]
pub struct Reading {
    /// One die without a name or, if the options tell dice apart, any number with names. Never none.
    pub dice: Vec<Die>,
    /// `list`, `log`, `tally` or `export`.
    pub read_as: &'static str,
    pub notes: Vec<Note>,
    /// Every filled cell lies in one.
    pub stretches: Vec<Stretch>,
    /// How many numbers that fit the roll were left out for no reason of their own.
    pub(super) passed_by: u64,
}

#[derive(Clone, Debug)]
pub struct Die {
    /// As the file has it, made printable.
    pub name: Option<String>,
    pub throws: Throws,
    /// How many invalid cells were passed over.
    pub skipped: u64,
    pub doubts: Vec<Objection>,
    /// Where several sheets or files were read, what each gave, with the number of its file.
    pub portions: Vec<(usize, Throws)>,
}

/// A doubt that the reader raises, with the ways to settle it.
#[derive(Clone, Debug)]
pub struct Objection {
    pub kind: DoubtKind,
    /// At most three, the likeliest first.
    pub remedies: Vec<Remedy>,
    pub(super) words: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DoubtKind {
    /// The throws fit a neighbouring roll, and not the stated one.
    OtherRoll,
    /// Many cells were skipped, as the options allow.
    ManySkipped,
    /// Rows that are blank, hidden or zero would explain a bias.
    Gaps,
    /// The numbers may stand for something else.
    OtherLayout,
}

/// Something that the user should know. It stops nothing.
#[derive(Clone, Debug)]
pub struct Note {
    pub remedy: Option<Remedy>,
    pub(super) words: String,
}

impl Reading {
    /// The die, unless the options told several apart.
    pub fn single(&self) -> Option<&Die> {
        self.dice.first().filter(|die| die.name.is_none())
    }

    pub fn doubts(&self) -> impl Iterator<Item = &Objection> {
        self.dice.iter().flat_map(|die| &die.doubts)
    }

    pub fn skipped(&self) -> u64 {
        self.dice.iter().map(|die| die.skipped).sum()
    }

    pub fn throw_count(&self) -> u64 {
        self.dice.iter().map(|die| die.throws.n()).sum()
    }

    /// What to point at for the cells that were read: one range for those that share a column.
    pub(super) fn ranges(&self) -> Vec<Range> {
        let mut ranges: Vec<Range> = Vec::new();
        for stretch in self
            .stretches
            .iter()
            .filter(|stretch| stretch.why.is_none())
        {
            let mut range = stretch.range;
            ranges.retain(|other| {
                let shares_a_column = other.left.max(range.left) <= other.right.min(range.right);
                range = if shares_a_column {
                    range.with(*other)
                } else {
                    range
                };
                !shares_a_column
            });
            ranges.push(range);
        }
        ranges
    }

    /// Marks all that it says as being of one of several sheets or files.
    pub(super) fn place(&mut self, prefix: &str, file: usize) {
        let place = prefix.trim_end_matches('!');
        self.stretches
            .iter_mut()
            .for_each(|stretch| prefix.clone_into(&mut stretch.prefix));
        for die in &mut self.dice {
            die.portions = vec![(file, die.throws.clone())];
            for doubt in &mut die.doubts {
                doubt.words = format!("in {place}, {}", doubt.words);
            }
        }
    }

    /// Adds the reading of the next sheet or file. Dice of one name are one die.
    pub(super) fn join(&mut self, later: Self) -> Result<(), String> {
        let folded = |die: &Die| die.name.as_deref().map(value::folded);
        let earlier = self.dice.len();
        for die in later.dice {
            let Some(same) = self.dice[..earlier]
                .iter_mut()
                .find(|same| folded(same) == folded(&die))
            else {
                self.dice.push(die);
                continue;
            };
            if same.throws.roll != die.throws.roll {
                let [roll, before] = [&die, same].map(|die| with_article(&die.throws.roll));
                return Err(format!(
                    "it holds throws of {roll}, and what came before it of {before}"
                ));
            }
            same.throws.append(&die.throws);
            same.skipped += die.skipped;
            same.doubts.extend(die.doubts);
            same.portions.extend(die.portions);
        }
        let is_new = |note: &Note| self.notes.iter().all(|earlier| earlier.words != note.words);
        let notes = Vec::from_iter(later.notes.into_iter().filter(is_new));
        self.notes.extend(notes);
        self.stretches.extend(later.stretches);
        self.passed_by += later.passed_by;
        Ok(())
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let how = if self.read_as == "tally" {
            " as a tally"
        } else {
            ""
        };
        let of = match &self.dice[..] {
            [only] => with_article(&only.throws.roll),
            dice => format!("{} dice", grouped(dice.len())),
        };
        let throws = counted(self.throw_count(), "throw");
        write!(
            f,
            "Read {}{how}: {throws} of {of}",
            account::used_in_words(&self.stretches)
        )?;
        match self.skipped() {
            0 => write!(f, ".")?,
            skipped => write!(f, ", with {} skipped.", counted(skipped, "cell"))?,
        }
        match account::left_out_in_words(&self.stretches) {
            Some(left_out) => write!(f, " Left out: {left_out}."),
            None => Ok(()),
        }
    }
}

/// A clause in lower case, like an error.
impl fmt::Display for Objection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words)
    }
}

/// A clause in lower case, like an error.
impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words)
    }
}
