//! What a file holds: its dice, the doubts about them, and what became of each cell.

use std::fmt;

use serde::Serialize;

use super::account::{self, Accounted};
use super::cells::address::Range;
use super::options::Remedy;
use crate::text::counted;
use crate::thrown::{Throws, with_article};

/// A file's throws, and how it was read. Its `Display` is the sentences that say so.
#[derive(Clone, Debug)]
pub struct Reading {
    /// One die without a name or, if the options tell dice apart, any number with names. Never none.
    pub dice: Vec<ReadDie>,
    pub read_as: ReadAs,
    /// Objections that stop nothing.
    pub notes: Vec<Objection>,
    /// Every filled cell lies in one, but for those of other sheets than the named ones.
    pub account: Vec<Accounted>,
}

#[derive(Clone, Debug)]
pub struct ReadDie {
    /// As the file has it, made printable.
    pub name: Option<String>,
    pub throws: Throws,
    pub doubts: Vec<Objection>,
    /// Where several sheets or files were read, what each gave, with the number of its file.
    pub portions: Vec<(usize, Throws)>,
    /// How many invalid cells were passed over.
    pub skipped: u64,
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
        account::first_used(&self.account).collect()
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
