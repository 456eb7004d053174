//! The one place that decides what may be said of a thrown die, alone or in a set.

use super::neighbour::Neighbour;
use super::roll::ThrownRoll;
use super::throws::Throws;
use crate::stats::fairness::{FaceShare, Fairness, Verdict};
use crate::stats::tally::Tally;

/// A sign that throws were misread.
#[derive(Clone, Debug)]
pub enum Doubt {
    OtherRoll(Neighbour),
    /// One that the reader of their file raised, in whole sentences.
    OfFile(String),
}

/// A die's finding or its doubts, never both.
#[derive(Clone, Debug)]
pub struct Judgement {
    pub roll: ThrownRoll,
    figures: Fairness,
    doubts: Vec<Doubt>,
}

impl Judgement {
    pub fn of(throws: &Throws) -> Self {
        Self::new(&throws.roll, &throws.tally(), Vec::new())
    }

    /// Throws that are not doubted yet still are if they would count against the die, and fit
    /// another roll.
    pub fn new(roll: &ThrownRoll, tally: &Tally, mut doubts: Vec<Doubt>) -> Self {
        let figures = Fairness::of(tally, roll.odds());
        if doubts.is_empty() && matches!(figures.verdict, Verdict::Biased | Verdict::Doubtful) {
            doubts.extend(Neighbour::of(roll, tally).map(Doubt::OtherRoll));
        }
        Self {
            roll: roll.clone(),
            figures,
            doubts,
        }
    }

    /// What may be concluded, which under a doubt is nothing.
    pub fn upheld(&self) -> Option<&Fairness> {
        self.doubts.is_empty().then_some(&self.figures)
    }

    pub fn doubts(&self) -> &[Doubt] {
        &self.doubts
    }

    /// For the numbers alone. Any conclusion is drawn from [`Self::upheld`].
    pub fn figures(&self) -> &Fairness {
        &self.figures
    }

    pub fn tally(&self) -> &Tally {
        &self.figures.tally
    }

    /// The roll that the throws look like, if that is not their own.
    pub fn likelier_roll(&self) -> Option<&ThrownRoll> {
        self.doubts.iter().find_map(|doubt| match doubt {
            Doubt::OtherRoll(neighbour) => Some(&neighbour.roll),
            Doubt::OfFile(_) => None,
        })
    }

    pub fn is_biased(&self) -> bool {
        (self.upheld()).is_some_and(|upheld| upheld.verdict == Verdict::Biased)
    }

    /// The faces that are proven to be off.
    pub fn standouts(&self) -> Vec<FaceShare> {
        self.upheld().map_or(Vec::new(), Fairness::standouts)
    }

    /// That a d20 rolls higher than a d6 is no finding, so only dice of one roll are ranked.
    pub fn is_rival_of(&self, other: &Self) -> bool {
        self.roll == other.roll && self.upheld().is_some() && other.upheld().is_some()
    }

    pub fn rolls_higher_than(&self, other: &Self) -> bool {
        self.is_rival_of(other) && self.figures.average.is_above(&other.figures.average)
    }
}

/// One of several dice that are judged side by side.
#[derive(Clone, Debug)]
pub struct Member {
    pub name: String,
    pub judgement: Judgement,
    /// Whether it is biased even allowing that all of the set were tested, the doubted ones too.
    pub stands_out: bool,
}

impl Member {
    pub fn among(dice: usize, name: String, judgement: Judgement) -> Self {
        Self {
            stands_out: (judgement.upheld()).is_some_and(|upheld| upheld.stands_out_among(dice)),
            name,
            judgement,
        }
    }
}

pub fn set(dice: impl IntoIterator<Item = (String, Judgement)>) -> Vec<Member> {
    let dice = Vec::from_iter(dice);
    let size = dice.len();
    (dice
        .into_iter()
        .map(|(name, judgement)| Member::among(size, name, judgement)))
    .collect()
}
