//! A thrown die with its verdict, or with the doubt that stands in place of one.

use super::answers::Answers;
use super::known::{Label, Tone, label};
use crate::stats::fairness::{FaceShare, Fairness, Verdict};
use crate::stats::tally::Tally;
use crate::text::printable;
use crate::thrown::neighbour::{Neighbour, with_article};
use crate::thrown::roll::ThrownRoll;
use crate::thrown::throws::Throws;

#[derive(Clone, Debug)]
pub struct JudgedDie {
    /// Safe to print.
    pub name: String,
    pub roll: ThrownRoll,
    pub fairness: Fairness,
    /// Another roll that the throws fit. Nothing is then held against the die.
    pub doubt: Option<Neighbour>,
}

impl JudgedDie {
    pub fn new(name: &str, roll: &ThrownRoll, tally: &Tally) -> Self {
        let fairness = Fairness::of(tally, roll.odds());
        let doubt = match fairness.verdict {
            Verdict::Biased | Verdict::Doubtful => Neighbour::of(roll, tally),
            Verdict::TooFew | Verdict::NoBiasFound => None,
        };
        Self {
            name: printable(name),
            roll: roll.clone(),
            fairness,
            doubt,
        }
    }

    pub fn of(name: &str, throws: &Throws) -> Self {
        Self::new(name, &throws.roll, &throws.tally())
    }

    /// From each die's name and throws.
    pub fn all<'a>(dice: impl IntoIterator<Item = (&'a str, &'a Throws)>) -> Vec<Self> {
        let judged = dice
            .into_iter()
            .map(|(name, throws)| Self::of(name, throws));
        judged.collect()
    }

    pub fn answers(&self) -> Answers {
        let Some(doubt) = &self.doubt else {
            return Answers::new(&self.roll, &self.fairness);
        };
        Answers {
            known: format!("No verdict: {doubt}."),
            matters: None,
            next: None,
            figures: None,
        }
    }

    pub fn label(&self) -> Label {
        match &self.doubt {
            Some(doubt) => Label {
                text: format!("looks like {}", with_article(&doubt.roll)),
                tone: Tone::Warning,
            },
            None => label(&self.fairness),
        }
    }

    /// Its label as one of so many `dice`.
    pub fn label_among(&self, dice: usize) -> Label {
        let mut label = self.label();
        if dice > 1 && self.stands_out_among(dice) {
            label.text += ", stands out";
        }
        label
    }

    pub fn is_called_biased(&self) -> bool {
        self.doubt.is_none() && self.fairness.verdict == Verdict::Biased
    }

    pub fn stands_out_among(&self, dice: usize) -> bool {
        self.doubt.is_none() && self.fairness.stands_out_among(dice)
    }

    /// That a d20 rolls higher than a d6 is no finding, so only dice of one roll are ranked.
    pub fn is_rival_of(&self, other: &Self) -> bool {
        self.roll == other.roll && self.doubt.is_none() && other.doubt.is_none()
    }

    pub fn rolls_higher_than(&self, other: &Self) -> bool {
        self.is_rival_of(other) && self.fairness.average.is_above(&other.fairness.average)
    }

    /// The faces to mark.
    pub fn standouts(&self) -> Vec<FaceShare> {
        match self.doubt {
            Some(_) => Vec::new(),
            None => self.fairness.standouts(),
        }
    }

    /// A dash without throws.
    pub fn average(&self) -> String {
        let mean = self.fairness.tally.mean();
        mean.map_or("-".to_owned(), |mean| mean.fixed(2))
    }
}
