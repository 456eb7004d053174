//! What a file holds: its dice, the doubts about them, and what became of each cell.

use std::fmt;

use serde::Serialize;

use super::account::{self, Accounted};
use super::cells::address::Range;
use super::cells::value;
use super::collect::ReadDie;
use super::error::ReadError;
use super::options::Remedy;
use crate::text::counted;
use crate::thrown::with_article;

/// A file's throws, and how it was read. Its `Display` is the sentences that say so.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// One die without a name or, if the options tell dice apart, any number with names. Never none.
    pub dice: Vec<ReadDie>,
    pub read_as: ReadAs,
    /// Objections that stop nothing.
    pub notes: Vec<Objection>,
    /// Every filled cell lies in one, but for those of other sheets than the named ones.
    pub account: Vec<Accounted>,
    /// Those of its layouts, which are yet to be weighed.
    pub(super) suspicions: Vec<(Weight, Objection)>,
    /// Whether pointing at its cells would read the same throws.
    pub(super) is_of_throws: bool,
    /// How many numbers that fit the roll were left out for no reason of their own.
    pub(super) passed_by: u64,
    /// Whether a skipped cell may be a throw, or may tell what the numbers beside it are.
    pub(super) skipping_misleads: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ReadAs {
    #[default]
    List,
    Log,
    Tally,
    Export,
}

/// A doubt or a note that the reader raises, with the ways to settle it.
#[derive(Clone, Debug, PartialEq)]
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
    /// One sheet or file seems to count the throws of others again.
    Repeats,
}

/// What becomes of a reason to think that a layout is not the one that was meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Weight {
    Note,
    /// A doubt if the die would be called biased, and otherwise a note.
    DoubtOrNote,
    /// A doubt if the die would be called biased, and otherwise nothing.
    DoubtOrNothing,
    Doubt,
}

impl Objection {
    pub(super) fn new(
        kind: DoubtKind,
        words: impl fmt::Display,
        remedies: impl IntoIterator<Item = Remedy>,
    ) -> Self {
        Self {
            kind,
            remedies: Vec::from_iter(remedies),
            words: words.to_string(),
        }
    }
}

impl Reading {
    /// The die, unless the options told several apart.
    pub fn single(&self) -> Option<&ReadDie> {
        self.dice.first().filter(|die| die.name.is_none())
    }

    pub fn doubts(&self) -> impl Iterator<Item = &Objection> {
        self.dice.iter().flat_map(|die| &die.doubts)
    }

    /// The cells that were read, of the first sheet that was.
    pub fn first_cells(&self) -> Vec<Range> {
        let used = || self.account.iter().filter(|part| part.why.is_none());
        let sheet = used().next().map(|part| &part.prefix);
        let own = used().filter(|part| Some(&part.prefix) == sheet);
        own.map(|part| part.range).collect()
    }

    /// What to point at for those: one range for all that share a column.
    pub(super) fn ranges(&self) -> Vec<Range> {
        let mut ranges: Vec<Range> = Vec::new();
        for used in self.first_cells() {
            let is_above =
                |other: &mut Range| other.left.max(used.left) <= other.right.min(used.right);
            let joined = ranges.extract_if(.., is_above).fold(used, Range::with);
            ranges.push(joined);
        }
        ranges
    }

    /// Adds that of the next sheet or file. Dice of one name are one die.
    pub(super) fn join(&mut self, later: Self) -> Result<(), ReadError> {
        let folded = |die: &ReadDie| die.name.as_deref().map(value::folded);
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

    /// "125 throws of a d6", or "of 5 dice".
    pub fn outcome(&self) -> String {
        let of = match &self.dice[..] {
            [only] => with_article(&only.throws.roll),
            dice => counted(dice.len(), "die"),
        };
        format!("{} of {of}", counted(self.throw_count(), "throw"))
    }

    pub fn skipped(&self) -> u64 {
        self.dice.iter().map(|die| die.skipped).sum()
    }

    pub fn throw_count(&self) -> u64 {
        self.dice.iter().map(|die| die.throws.n()).sum()
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Read {}", account::used_in_words(&self.account))?;
        if self.read_as == ReadAs::Tally {
            write!(f, " as a tally")?;
        }
        write!(f, ": {}", self.outcome())?;
        match self.skipped() {
            0 => write!(f, ".")?,
            skipped => write!(f, ", with {} skipped.", counted(skipped, "cell"))?,
        }
        match account::left_out_in_words(&self.account) {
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
