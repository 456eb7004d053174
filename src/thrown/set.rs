//! What may be said of several dice that are judged side by side.

use std::cmp::Ordering;

use super::judgement::Judgement;
use crate::stats::{Fairness, Finding};

#[derive(Clone, Debug)]
pub struct Member {
    pub name: String,
    pub judgement: Judgement,
    /// Whether it is biased even allowing that all of the set were tested, the doubted ones too.
    pub stands_out: bool,
}

#[derive(Clone, Debug)]
pub struct Set {
    /// In the order in which they were given.
    pub members: Vec<Member>,
    /// If all are of one roll, the judgement on the throws of the [pooled](Member::is_pooled) ones.
    pub together: Option<Judgement>,
}

impl Member {
    pub fn is_pooled(&self) -> bool {
        !self.stands_out && self.judgement.upheld().is_some()
    }

    /// Whether something speaks against it that among so many dice proves nothing.
    pub fn is_suspect(&self) -> bool {
        let finding = self.judgement.upheld().map(Fairness::finding);
        !self.stands_out
            && matches!(
                finding,
                Some(Finding::Biased | Finding::Leans(_) | Finding::Doubtful)
            )
    }

    /// How much speaks against it, if anything does.
    fn blame(&self) -> Option<f64> {
        (self.stands_out || self.is_suspect()).then(|| self.judgement.figures().log10_evidence)
    }
}

impl Set {
    pub fn new(dice: impl IntoIterator<Item = (String, Judgement)>) -> Self {
        let dice = Vec::from_iter(dice);
        let size = dice.len();
        let member = |(name, judgement): (String, Judgement)| Member {
            stands_out: (judgement.upheld()).is_some_and(|upheld| upheld.stands_out_among(size)),
            name,
            judgement,
        };
        let mut set = Self {
            members: dice.into_iter().map(member).collect(),
            together: None,
        };
        if set.is_of_one_roll() && set.pooled().count() >= 2 {
            let roll = &set.members[0].judgement.roll;
            let mut tally = roll.empty_tally();
            set.pooled()
                .for_each(|die| tally.merge(die.judgement.tally()));
            set.together = Some(Judgement::of_counts(roll, &tally));
        }
        set
    }

    pub fn is_of_one_roll(&self) -> bool {
        let mut neighbours = self.members.windows(2);
        neighbours.all(|pair| pair[0].judgement.roll == pair[1].judgement.roll)
    }

    pub fn pooled(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|die| die.is_pooled())
    }

    /// The places of the members: the worst first, and the blameless by their names.
    pub fn order(&self) -> Vec<usize> {
        let mut order = Vec::from_iter(0..self.members.len());
        order.sort_by_cached_key(|&place| with_numbers(&self.members[place].name));
        order.sort_by(|&a, &b| {
            let [a, b] = [a, b].map(|place| self.members[place].blame());
            b.partial_cmp(&a).unwrap_or(Ordering::Equal)
        });
        order
    }

    pub fn worst_first(&self) -> impl Iterator<Item = &Member> {
        self.order().into_iter().map(|place| &self.members[place])
    }
}

/// A name's stretches of digits and of other characters, so that Die 2 sorts before Die 10.
fn with_numbers(name: &str) -> Vec<(Vec<char>, Option<u128>)> {
    let characters = Vec::from_iter(name.to_lowercase().chars());
    let stretches = characters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let key = |stretch: &[char]| match String::from_iter(stretch).parse() {
        Ok(number) => (Vec::new(), Some(number)),
        Err(_) => (stretch.to_vec(), None),
    };
    stretches.map(key).collect()
}
