//! What a file holds: its dice, the doubts about them, and what was left unused.

use std::fmt;

use super::options::{Form, Remedy};
use crate::stats::fairness::{Fairness, Verdict};
use crate::text::{counted, grouped, quoted};
use crate::thrown::judgement::{self, Judgement};
use crate::thrown::neighbour::with_article;
use crate::thrown::throws::Throws;

/// A file's throws, and how it was read. Its `Display` is the sentence that says so.
#[derive(Clone, Debug)]
pub struct Reading {
    /// One die without a name or, if the options tell dice apart, any number with names. Never none.
    pub dice: Vec<Die>,
    /// `list`, `log`, `tally` or `export`.
    pub read_as: &'static str,
    pub notes: Vec<Note>,
    pub(super) description: String,
    /// A sentence on the titles and totals that were passed over.
    pub(super) passed_over: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Die {
    /// As the file has it, made printable.
    pub name: Option<String>,
    pub throws: Throws,
    /// How many invalid cells were passed over.
    pub skipped: u64,
    pub doubts: Vec<Doubt>,
}

/// A reason to think that the throws were misread. It stands in place of the verdict.
#[derive(Clone, Debug)]
pub struct Doubt {
    pub kind: DoubtKind,
    /// At most three, the likeliest first.
    pub remedies: Vec<Remedy>,
    words: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DoubtKind {
    /// The throws fit a neighbouring roll, and not the stated one.
    OtherRoll,
    /// Many numbers were outside the roll, and were skipped as the options allow.
    ManySkipped,
    /// There is one number per face, and as throws they would be biased.
    MayBeCounts,
}

/// Something that was not used. It stops nothing.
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

    pub fn doubts(&self) -> impl Iterator<Item = &Doubt> {
        self.dice.iter().flat_map(|die| &die.doubts)
    }

    pub fn skipped(&self) -> u64 {
        self.dice.iter().map(|die| die.skipped).sum()
    }

    pub fn throw_count(&self) -> u64 {
        self.dice.iter().map(|die| die.throws.n()).sum()
    }
}

impl Die {
    pub(super) fn seems_biased(&self) -> bool {
        let fairness = Fairness::of(&self.throws.tally(), self.throws.roll.odds());
        fairness.verdict == Verdict::Biased
    }

    pub(super) fn doubt_the_roll(&mut self) {
        if let Some(judgement::Doubt::OtherRoll(neighbour)) =
            Judgement::of(&self.throws).doubts().first()
        {
            let lead = Remedy::Of(neighbour.roll.clone());
            self.doubt(DoubtKind::OtherRoll, neighbour.to_string(), vec![lead]);
        }
    }

    pub(super) fn doubt_the_skipping(&mut self, outside: u64, leads: Vec<Remedy>) {
        let words = format!(
            "{} of {} were skipped, being numbers that {} cannot show",
            grouped(outside),
            counted(outside + self.throws.n(), "throw"),
            with_article(&self.throws.roll)
        );
        self.doubt(DoubtKind::ManySkipped, words, leads);
    }

    pub(super) fn doubt_the_form(&mut self) {
        let words = "there is exactly one number per face, and they look more like counts than \
                     like throws";
        let leads = [Form::Tally, Form::List].map(Remedy::As);
        self.doubt(DoubtKind::MayBeCounts, words.to_owned(), leads.into());
    }

    fn doubt(&mut self, kind: DoubtKind, words: String, leads: Vec<Remedy>) {
        let words = match &self.name {
            Some(name) => format!("for {}, {words}", quoted(name)),
            None => words,
        };
        self.doubts.push(Doubt {
            kind,
            remedies: leads,
            words,
        });
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let throws = counted(self.throw_count(), "throw");
        write!(f, "Read as {}: {throws}", self.description)?;
        if self.dice.len() > 1 {
            write!(f, " of {} dice", grouped(self.dice.len()))?;
        }
        write!(f, ", {} skipped.", counted(self.skipped(), "cell"))?;
        match &self.passed_over {
            Some(sentence) => write!(f, " {sentence}"),
            None => Ok(()),
        }
    }
}

/// A clause in lower case, like an error.
impl fmt::Display for Doubt {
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
