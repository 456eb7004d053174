//! The one place that decides what may be said of a thrown die.

use super::neighbour::Neighbour;
use super::roll::ThrownRoll;
use super::throws::Throws;
use crate::stats::{FaceShare, Fairness, Finding, Tally, Verdict, evidence, trail};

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
    biased_at: Option<u64>,
}

impl Judgement {
    pub fn of(throws: &Throws) -> Self {
        Self::doubting(throws, Vec::new())
    }

    /// For throws whose order is not at hand.
    pub fn of_counts(roll: &ThrownRoll, tally: &Tally) -> Self {
        Self::new(roll, tally, Vec::new())
    }

    pub fn doubting(throws: &Throws, doubts: Vec<Doubt>) -> Self {
        let mut die = Self::new(&throws.roll, &throws.tally(), doubts);
        if die.doubts.is_empty()
            && throws.unordered.n() == 0
            && !trail::were_sorted(&throws.ordered)
        {
            let order = throws.ordered.iter().map(|throw| throw.index());
            die.biased_at = evidence::first_proof(order, throws.roll.odds());
        }
        die
    }

    /// Throws that are not doubted yet still are if they would count against the die, and fit
    /// another roll.
    fn new(roll: &ThrownRoll, tally: &Tally, mut doubts: Vec<Doubt>) -> Self {
        let figures = Fairness::of(tally, roll.odds());
        if doubts.is_empty() && matches!(figures.verdict, Verdict::Biased | Verdict::Doubtful) {
            doubts.extend(Neighbour::of(roll, tally).map(Doubt::OtherRoll));
        }
        Self {
            roll: roll.clone(),
            figures,
            doubts,
            biased_at: None,
        }
    }

    /// The first throw at which the evidence showed a bias, if the order of all throws tells that.
    pub fn biased_at(&self) -> Option<u64> {
        self.biased_at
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

    /// The verdict as JSON and CSV name it.
    pub fn verdict_name(&self) -> &'static str {
        self.upheld()
            .map_or("withheld", |upheld| upheld.verdict.name())
    }

    /// Whether there is a verdict, from throws enough for one.
    pub fn is_tested(&self) -> bool {
        (self.upheld()).is_some_and(|upheld| upheld.finding() != Finding::TooFew)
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
