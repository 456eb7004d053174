//! A part of a roll that is looked up by the faces to come, however many of them it takes.
//!
//! The rules of rolling fill the table, by going through every way in which those faces can fall.

use super::program::{Lane, each};
use super::stock::{Stock, Stocks};
use crate::notation::Node;
use crate::rolling::roller::rules::{Draw, RollingTable, Unrecorded};
use crate::rolling::seed::Seed;

/// A larger table would not stay in cache.
const MOST_OUTCOMES: u64 = 1 << 16;
/// How far to look ahead is judged by so many rolls, of which this many may need more faces.
const SAMPLE: usize = 256;
const MOST_MISSES: usize = 16;

/// The next faces of one size of die.
#[derive(Clone, Copy, Debug)]
struct Peek {
    /// Its place among the stocks.
    stock: usize,
    dice: u8,
    outcomes: u32,
}

#[derive(Clone, Copy, Debug)]
struct Settled {
    value: i16,
    /// How many faces of each peek it took.
    taken: [u8; 2],
}

/// The faces in view do not settle it.
const MISS: Settled = Settled {
    value: i16::MIN,
    taken: [0; 2],
};

#[derive(Debug)]
pub struct Lookahead {
    first: Peek,
    second: Option<Peek>,
    table: Vec<Settled>,
}

impl Lookahead {
    /// Nothing unless a few faces of one or two sizes nearly always settle the node, and its table
    /// fits in the `room` that is left.
    pub fn of(node: &Node, stocks: &Stocks, room: &mut u64) -> Option<Self> {
        let peeks = peeks(node, stocks)?;
        let outcomes: u64 = peeks.iter().map(|peek| u64::from(peek.outcomes)).product();
        *room = room.checked_sub(outcomes)?;
        let dealt = Dealt {
            hands: Vec::new(),
            spare: Seed(0).generator(0),
            is_short: false,
        };
        let mut table = RollingTable::new(dealt, Unrecorded);
        let found = |mut index: u64| {
            table.draw.hands.clear();
            table.draw.is_short = false;
            for peek in &peeks {
                let (sides, below) = (stocks.0[peek.stock].sides, u64::from(peek.outcomes));
                table.draw.hands.push(Hand {
                    sides,
                    digits: index % below,
                    below,
                    taken: 0,
                });
                index /= below;
            }
            let value = i16::try_from(table.value(node))
                .ok()
                .filter(|_| !table.draw.is_short);
            let taken =
                [0, 1].map(|place| table.draw.hands.get(place).map_or(0, |hand| hand.taken));
            value.map_or(MISS, |value| Settled { value, taken })
        };
        Some(Self {
            first: *peeks.first()?,
            second: peeks.get(1).copied(),
            table: (0..outcomes).map(found).collect(),
        })
    }

    /// Leaves its value on each lane. `node` is rolled by the rules where the faces in view do not settle it.
    #[inline(never)]
    pub fn roll(&self, node: &Node, lanes: &mut [&mut Lane]) {
        let (first, table) = (self.first, &self.table[..]);
        let look_up = |stocks: &mut [Stock], offset: u32| {
            let stock = &mut stocks[first.stock];
            let found = table[(offset + stock.peek(first.dice, first.outcomes)) as usize];
            stock.skip(found.taken[0]);
            found
        };
        let settled = |found: Settled, lane: &mut Lane| match found.value {
            value if value == MISS.value => by_the_rules(node, lane),
            value => value.into(),
        };
        let Some(second) = self.second else {
            return each(lanes, |lane| {
                settled(look_up(&mut lane.table.draw.0, 0), lane)
            });
        };
        each(lanes, |lane| {
            let stocks = &mut lane.table.draw.0[..];
            let faces = stocks[second.stock].peek(second.dice, second.outcomes);
            let found = look_up(stocks, faces * first.outcomes);
            stocks[second.stock].skip(found.taken[1]);
            settled(found, lane)
        });
    }
}

#[cold]
fn by_the_rules(node: &Node, lane: &mut Lane) -> i64 {
    lane.table.value(node)
}

/// The smallest peeks that hold as many of a sample's rolls as the limit allows.
fn peeks(node: &Node, stocks: &Stocks) -> Option<Vec<Peek>> {
    let counting = Counting {
        stocks: stocks.clone(),
        taken: Vec::new(),
    };
    let mut table = RollingTable::new(counting, Unrecorded);
    let outcomes = |taken: &[u32]| {
        let each = taken
            .iter()
            .enumerate()
            .map(|(stock, &dice)| stocks.0[stock].sides.saturating_pow(dice));
        each.fold(1, u64::saturating_mul)
    };
    let mut rolls = Vec::new();
    let mut misses = 0;
    while rolls.len() < SAMPLE {
        table.draw.taken = vec![0; stocks.0.len()];
        table.value(node);
        misses += usize::from(outcomes(&table.draw.taken) > MOST_OUTCOMES);
        // A heavy roll is given up on at once.
        if misses > MOST_MISSES || outcomes(&table.draw.taken) == u64::MAX {
            return None;
        }
        rolls.push(table.draw.taken.clone());
    }
    rolls.sort_by_key(|taken| outcomes(taken));
    let (mut dice, mut misses) = (vec![0; stocks.0.len()], 0);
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
    let peek = |(stock, dice): (usize, u32)| Peek {
        stock,
        dice: dice as u8,
        outcomes: stocks.0[stock].sides.pow(dice) as u32,
    };
    let used = dice.into_iter().enumerate().filter(|&(_, dice)| dice > 0);
    (misses <= MOST_MISSES).then(|| used.map(peek).collect())
}

/// Counts the faces that are taken of each stock.
struct Counting {
    stocks: Stocks,
    taken: Vec<u32>,
}

impl Draw for Counting {
    fn one_of(&mut self, outcomes: u64) -> u64 {
        if let Some(stock) = self.stocks.place_of(outcomes) {
            self.taken[stock] += 1;
        }
        self.stocks.one_of(outcomes)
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
