//! A part of a roll that is looked up by the faces to come, however many of them it takes.
//!
//! The rules of rolling fill the table, by going through every way in which those faces can fall.

use super::supply::Supplies;
use crate::notation::tree::Node;
use crate::rolling::roller::rules::{Draw, RollingTable, Unrecorded};
use crate::rolling::seed::Seed;

/// A larger table would not stay in cache.
const MOST_OUTCOMES: u64 = 1 << 16;
/// How far to look ahead is judged by so many rolls, of which this many may need more faces.
const SAMPLE: usize = 256;
const MOST_MISSES: usize = 16;

/// The next faces of one size of die.
#[derive(Clone, Copy, Debug)]
struct Window {
    /// Its place among the supplies.
    supply: usize,
    dice: usize,
    outcomes: u64,
}

#[derive(Clone, Copy, Debug)]
struct Found {
    value: i16,
    /// How many faces of each window it took.
    taken: [u8; 2],
}

/// The faces in view do not settle it.
const MISS: Found = Found {
    value: i16::MIN,
    taken: [0; 2],
};

#[derive(Debug)]
pub struct Lookahead {
    first: Window,
    second: Option<Window>,
    table: Vec<Found>,
}

impl Lookahead {
    /// Nothing unless a few faces of one or two sizes nearly always settle the node, and its table
    /// fits in the `room` that is left.
    pub fn of(node: &Node, supplies: &Supplies, room: &mut u64) -> Option<Self> {
        let windows = windows(node, supplies)?;
        let outcomes: u64 = windows.iter().map(|window| window.outcomes).product();
        *room = room.checked_sub(outcomes)?;
        let mut table = RollingTable::new(
            Dealt {
                hands: Vec::new(),
                spare: Seed(0).generator(0),
                is_short: false,
            },
            Unrecorded,
        );
        let found = |mut index: u64| {
            table.draw.hands.clear();
            table.draw.is_short = false;
            for window in &windows {
                let sides = supplies.sides(window.supply);
                table.draw.hands.push(Hand {
                    sides,
                    digits: index % window.outcomes,
                    below: window.outcomes,
                    taken: 0,
                });
                index /= window.outcomes;
            }
            let value = i16::try_from(table.value(node))
                .ok()
                .filter(|_| !table.draw.is_short);
            let taken =
                [0, 1].map(|place| table.draw.hands.get(place).map_or(0, |hand| hand.taken));
            value.map_or(MISS, |value| Found { value, taken })
        };
        Some(Self {
            first: *windows.first()?,
            second: windows.get(1).copied(),
            table: (0..outcomes).map(found).collect(),
        })
    }

    /// Takes no face unless it finds the value.
    #[inline(always)]
    pub fn value(&self, supplies: &mut Supplies) -> Option<i64> {
        let mut peek =
            |window: Window| supplies.0[window.supply].peek(window.dice, window.outcomes);
        let index = peek(self.first) + self.second.map_or(0, &mut peek) * self.first.outcomes;
        let Found { value, taken } = self.table[index as usize];
        supplies.0[self.first.supply].skip(taken[0].into());
        if let Some(second) = self.second {
            supplies.0[second.supply].skip(taken[1].into());
        }
        (value != MISS.value).then_some(value.into())
    }
}

/// The smallest windows that hold as many of a sample's rolls as the limit allows.
fn windows(node: &Node, supplies: &Supplies) -> Option<Vec<Window>> {
    let counting = Counting {
        supplies: supplies.clone(),
        taken: Vec::new(),
    };
    let mut table = RollingTable::new(counting, Unrecorded);
    let outcomes = |taken: &[u32]| {
        let each = taken
            .iter()
            .enumerate()
            .map(|(supply, &dice)| supplies.sides(supply).saturating_pow(dice));
        each.fold(1, u64::saturating_mul)
    };
    let mut rolls = Vec::new();
    let mut misses = 0;
    while rolls.len() < SAMPLE {
        table.draw.taken = vec![0; supplies.0.len()];
        table.value(node);
        misses += usize::from(outcomes(&table.draw.taken) > MOST_OUTCOMES);
        // A heavy roll is given up on at once.
        if misses > MOST_MISSES || outcomes(&table.draw.taken) == u64::MAX {
            return None;
        }
        rolls.push(table.draw.taken.clone());
    }
    rolls.sort_by_key(|taken| outcomes(taken));
    let (mut dice, mut misses) = (vec![0; supplies.0.len()], 0);
    for taken in rolls {
        let wider = Vec::from_iter(
            dice.iter()
                .zip(taken)
                .map(|(&so_far, taken)| taken.max(so_far)),
        );
        match outcomes(&wider) <= MOST_OUTCOMES
            && wider.iter().filter(|&&dice| dice > 0).count() <= 2
        {
            true => dice = wider,
            false => misses += 1,
        }
    }
    let window = |(supply, dice): (usize, u32)| Window {
        supply,
        dice: dice as usize,
        outcomes: supplies.sides(supply).pow(dice),
    };
    (misses <= MOST_MISSES).then(|| {
        dice.into_iter()
            .enumerate()
            .filter(|&(_, dice)| dice > 0)
            .map(window)
            .collect()
    })
}

/// Counts the faces that are taken of each supply.
struct Counting {
    supplies: Supplies,
    taken: Vec<u32>,
}

impl Draw for Counting {
    fn one_of(&mut self, outcomes: u64) -> u64 {
        if let Some(supply) = self.supplies.place_of(outcomes) {
            self.taken[supply] += 1;
        }
        self.supplies.one_of(outcomes)
    }
}

/// Faces of one size that are the digits of a number, the highest first.
pub struct Hand {
    pub sides: u64,
    pub digits: u64,
    pub below: u64,
    pub taken: u8,
}

impl Draw for Hand {
    fn one_of(&mut self, outcomes: u64) -> u64 {
        self.below /= outcomes;
        self.taken += 1;
        self.digits / self.below % outcomes
    }
}

struct Dealt {
    hands: Vec<Hand>,
    /// Lets a roll come to its end once the hands have run out.
    spare: rand::rngs::Xoshiro256PlusPlus,
    is_short: bool,
}

impl Draw for Dealt {
    fn one_of(&mut self, outcomes: u64) -> u64 {
        match self
            .hands
            .iter_mut()
            .find(|hand| hand.sides == outcomes && hand.below > 1)
        {
            Some(hand) => hand.one_of(outcomes),
            None => {
                self.is_short |= outcomes > 1;
                self.spare.one_of(outcomes)
            }
        }
    }
}
