//! The general way for pools: every sorted roll, or hand, with the number of ways to roll it.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use num_traits::{One, ToPrimitive};

use super::budget::{Budget, FILING, Work, multiplication, power_words, table_size, times, words};
use super::die::Split;
use super::ways::Ways;
use crate::notation::{End, Explosion, Selection, kept_ranks};

/// What a hand must still tell. Forgetting the rest early makes many hands one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    EveryDie,
    DiceAt(End, usize),
    DifferentFaces,
}

/// Each hand is in rising order.
#[derive(Clone, Debug)]
pub struct Hands(Vec<(Vec<i64>, BigUint)>);

impl From<&Ways> for Hands {
    fn from(die: &Ways) -> Self {
        let entries = die.entries().iter();
        Self(
            entries
                .map(|(face, ways)| (vec![*face], ways.clone()))
                .collect(),
        )
    }
}

/// Hands that are being found, in any order and perhaps more than once.
#[derive(Default)]
struct Gathering {
    hands: BTreeMap<Vec<i64>, BigUint>,
    size: u64,
}

impl Gathering {
    fn add(&mut self, hand: Vec<i64>, ways: BigUint, budget: &mut Budget) -> Work<()> {
        budget.spend(filing_steps(hand.len() as u64, words(&ways)))?;
        let size = hand_size(hand.len() as u64, words(&ways));
        let before = self.hands.len();
        *self.hands.entry(hand).or_default() += ways;
        if self.hands.len() > before {
            self.size += size;
        }
        // The hands that these are made from take about as much.
        budget.fit(2 * self.size)
    }

    fn finish(self) -> Hands {
        Hands(self.hands.into_iter().collect())
    }
}

impl Hands {
    pub fn only(hand: Vec<i64>) -> Self {
        Self(vec![(hand, BigUint::one())])
    }

    pub fn iter(&self) -> impl Iterator<Item = &(Vec<i64>, BigUint)> {
        self.0.iter()
    }

    /// The words of memory that they take.
    pub fn size(&self) -> u64 {
        self.iter()
            .map(|(hand, ways)| hand_size(hand.len() as u64, words(ways)))
            .sum()
    }

    /// How many hands so many dice with so many different faces have, or `u64::MAX` if more.
    pub fn count_of(faces: u64, dice: u64) -> u64 {
        let mut hands = BigUint::one();
        for chosen in 1..=dice.min(faces - 1).min(64) {
            hands = hands * (dice + faces - chosen) / chosen;
        }
        hands.to_u64().unwrap_or(u64::MAX)
    }

    fn all(&self) -> BigUint {
        self.iter().map(|(_, ways)| ways).sum()
    }

    /// One die that explodes into further dice. `class` says what a face is to be taken for.
    pub fn of_explosion(
        roll: &Ways,
        explosion: Explosion,
        class: &impl Fn(i64) -> i64,
        need: Need,
        budget: &mut Budget,
    ) -> Work<Self> {
        let split = Split::of(roll, explosion.on, class);
        let exploding = Self::from(&split.exploding);
        let ending = Self::from(&split.ending);
        let mut chain = Self::from(&roll.clone().map(class));
        for rolls_left in 1..explosion.most_rolls {
            let unrolled = roll.all().pow(rolls_left);
            let mut found = chain.joined(&exploding, need, budget)?;
            for (hand, ways) in ending.iter() {
                found.add(hand.clone(), ways * &unrolled, budget)?;
            }
            chain = found.finish();
        }
        Ok(chain)
    }

    /// These hands together with those of an independent roll.
    pub fn with(&self, other: &Self, need: Need, budget: &mut Budget) -> Work<Self> {
        Ok(self.joined(other, need, budget)?.finish())
    }

    fn joined(&self, other: &Self, need: Need, budget: &mut Budget) -> Work<Gathering> {
        budget.foresee(times([
            self.0.len() as u64,
            other.0.len() as u64,
            filing_steps(1, 1),
        ]))?;
        let mut found = Gathering::default();
        for (first, first_ways) in self.iter() {
            for (second, second_ways) in other.iter() {
                let mut hand = [first.as_slice(), second].concat();
                hand.sort();
                match need {
                    Need::EveryDie => {}
                    Need::DiceAt(End::Lowest, kept) => hand.truncate(kept),
                    Need::DiceAt(End::Highest, kept) => {
                        drop(hand.drain(..hand.len().saturating_sub(kept)))
                    }
                    Need::DifferentFaces => hand.dedup(),
                }
                budget.spend(multiplication(words(first_ways), words(second_ways)))?;
                found.add(hand, first_ways * second_ways, budget)?;
            }
        }
        Ok(found)
    }

    /// So many independent rolls like this one.
    pub fn repeated(&self, count: u64, need: Need, budget: &mut Budget) -> Work<Self> {
        if need == Need::EveryDie && self.iter().all(|(hand, _)| hand.len() == 1) {
            return self.of_single_dice(count, budget);
        }
        let mut hands = Self::only(Vec::new());
        for _ in 0..count {
            hands = hands.with(self, need, budget)?;
        }
        Ok(hands)
    }

    /// As many independent rolls like this one as `counts` says.
    pub fn repeated_rolled(&self, counts: &Ways, need: Need, budget: &mut Budget) -> Work<Self> {
        if counts.count() == 1 {
            return self.repeated(counts.lowest() as u64, need, budget);
        }
        let all = self.all();
        let mut found = Gathering::default();
        for (count, count_ways) in counts.entries().iter().rev() {
            let hands = self.repeated(*count as u64, need, budget)?;
            let weight = count_ways * all.pow((counts.highest() - count) as u32);
            for (hand, ways) in hands.0 {
                budget.spend(multiplication(words(&ways), words(&weight)))?;
                found.add(hand, ways * &weight, budget)?;
            }
        }
        Ok(found.finish())
    }

    /// What the selections leave of each hand. Hands that become alike stay apart.
    pub fn selected(mut self, selections: &[Selection]) -> Self {
        for (hand, _) in &mut self.0 {
            let kept = kept_ranks(selections, hand.len());
            hand.truncate(kept.end);
            hand.drain(..kept.start);
        }
        self
    }

    /// Goes straight to each hand, whose number is known beforehand.
    fn of_single_dice(&self, count: u64, budget: &mut Budget) -> Work<Self> {
        let hands = Self::count_of(self.0.len() as u64, count);
        let all_words = power_words(&self.all(), count);
        budget.fit(times([hands, hand_size(count, all_words)]))?;
        let each = count + 4 * multiplication(all_words, words(&self.all()));
        budget.spend(times([hands, each]))?;
        let mut found = Vec::new();
        self.complete(&mut Vec::new(), BigUint::one(), 0, count, &mut found);
        Ok(Self(found))
    }

    /// Finds every way to add `missing` dice to `hand`, of the faces from `first_face` on.
    fn complete(
        &self,
        hand: &mut Vec<i64>,
        ways: BigUint,
        first_face: usize,
        missing: u64,
        found: &mut Vec<(Vec<i64>, BigUint)>,
    ) {
        if missing == 0 {
            return found.push((hand.clone(), ways));
        }
        let size = hand.len();
        for (index, (face, face_ways)) in self.0.iter().enumerate().skip(first_face) {
            if index + 1 == self.0.len() {
                hand.resize(size + missing as usize, face[0]);
                found.push((hand.clone(), &ways * face_ways.pow(missing as u32)));
            } else {
                let mut ways = ways.clone();
                for copies in 1..=missing {
                    hand.push(face[0]);
                    ways = ways * face_ways * (missing - copies + 1) / copies;
                    self.complete(hand, ways.clone(), index + 1, missing - copies, found);
                }
            }
            hand.truncate(size);
        }
    }
}

fn hand_size(dice: u64, words: u64) -> u64 {
    table_size(1, dice + words + 4)
}

pub fn filing_steps(dice: u64, words: u64) -> u64 {
    4 * FILING + 8 * dice + words
}
