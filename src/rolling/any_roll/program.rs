//! Rolls many blocks in step. Their faces are independent, so the processor overlaps their work,
//! and each part of the expression is looked at once for all of them. Every block takes the same
//! faces in the same order as by the rules.

use std::ops::Range;

use super::ahead::Lookahead;
use super::pool;
use super::stock::Stocks;
use crate::notation::{Binary, Comparison, Node, Scoring, Selection};
use crate::rolling::roller::rules::{RollingTable, Unrecorded};

/// Leaves one value on the stack of each lane.
#[derive(Debug)]
pub enum Program {
    Number(i64),
    /// With the node for the rare faces that do not settle it.
    Ahead(Lookahead, Box<Node>),
    ByTheRules(Box<Node>),
    Binary(Binary, Box<[Program; 2]>),
    /// The sum of so many.
    Times(u32, Box<Program>),
    If(Box<[Program; 3]>),
    Pool(Box<Dealing>, Vec<Selection>, Scoring),
    Let(Box<Dealing>, Box<Program>),
    /// Leaves its left side, and notes the answer.
    Question(Comparison, Box<[Program; 2]>),
    /// A whole expression by the rules, with its answer.
    Outcome(Box<Node>),
}

/// Leaves the dice of a pool on the stack of each lane, and their places as its last pool.
#[derive(Debug)]
pub enum Dealing {
    /// So many dice of this stock, whose lowest face is the last.
    Plain(Program, usize, i64),
    /// So many times the second.
    Repeat(Program, Program),
    List(Vec<Program>),
    /// With the number of `let`s between.
    Named(usize),
}

/// One block, as far as it has been rolled.
pub struct Lane {
    pub table: RollingTable<Stocks, Unrecorded>,
    pub hits: u64,
    /// The totals of the rolls so far, and then the values within the present one.
    pub stack: Vec<i64>,
    /// Where on the stack the pools lie that are being rolled, and those that have names.
    pools: Vec<Range<usize>>,
    named: Vec<Range<usize>>,
}

impl Lane {
    pub fn new(stocks: Stocks) -> Self {
        Self {
            table: RollingTable::new(stocks, Unrecorded),
            hits: 0,
            stack: Vec::new(),
            pools: Vec::new(),
            named: Vec::new(),
        }
    }

    pub fn forget(&mut self) {
        self.stack.clear();
        self.hits = 0;
    }

    fn pop(&mut self) -> i64 {
        self.stack.pop().unwrap_or_default()
    }

    /// Begins a pool of so many dice.
    fn open(&mut self, dice: usize) {
        self.pools.push(self.stack.len()..self.stack.len() + dice);
    }

    /// Leaves `value` in the place of all from `start` on.
    fn replace(&mut self, start: usize, value: i64) {
        self.stack.truncate(start);
        self.stack.push(value);
    }
}

impl Program {
    pub fn roll(&self, lanes: &mut [&mut Lane]) {
        match self {
            Self::Number(number) => each(lanes, |_| *number),
            Self::Ahead(ahead, node) => ahead.roll(node, lanes),
            Self::ByTheRules(node) => each(lanes, |lane| lane.table.value(node)),
            Self::Binary(operator, sides) => {
                sides.iter().for_each(|side| side.roll(lanes));
                each(lanes, |lane| {
                    let right = lane.pop();
                    operator.apply(lane.pop(), right)
                });
            }
            Self::Times(times, one) => {
                (0..*times).for_each(|_| one.roll(lanes));
                each(lanes, |lane| (0..*times).map(|_| lane.pop()).sum());
            }
            Self::If(parts) => {
                parts[0].roll(lanes);
                let holding = partition(lanes, |lane| lane.pop() != 0);
                parts[1].roll(&mut lanes[..holding]);
                parts[2].roll(&mut lanes[holding..]);
            }
            Self::Pool(dealing, selections, scoring) => {
                dealing.deal(lanes);
                for lane in lanes {
                    let pool = lane.pools.pop().unwrap_or_default();
                    let value = pool::read(&mut lane.stack[pool.clone()], selections, *scoring);
                    lane.replace(pool.start, value);
                }
            }
            Self::Let(dealing, body) => {
                dealing.deal(lanes);
                lanes
                    .iter_mut()
                    .for_each(|lane| lane.named.extend(lane.pools.pop()));
                body.roll(lanes);
                for lane in lanes {
                    let (value, pool) = (lane.pop(), lane.named.pop().unwrap_or_default());
                    lane.replace(pool.start, value);
                }
            }
            Self::Question(comparison, sides) => {
                sides.iter().for_each(|side| side.roll(lanes));
                each(lanes, |lane| {
                    let (right, left) = (lane.pop(), lane.pop());
                    lane.hits += u64::from(comparison.holds(left, right));
                    left
                });
            }
            Self::Outcome(root) => each(lanes, |lane| {
                let outcome = lane.table.outcome(root);
                lane.hits += u64::from(outcome.success == Some(true));
                outcome.total
            }),
        }
    }
}

impl Dealing {
    fn deal(&self, mut lanes: &mut [&mut Lane]) {
        if let Self::Plain(count, ..) | Self::Repeat(count, _) = self {
            count.roll(lanes);
            for lane in lanes.iter_mut() {
                let dice = lane.pop();
                lane.open(dice as usize);
            }
        }
        match self {
            Self::Plain(_, stock, lowest) => {
                for lane in lanes {
                    let dice = lane.pools.last().map_or(0, Range::len);
                    lane.table.draw.0[*stock].deal(dice, *lowest, &mut lane.stack);
                }
            }
            Self::Repeat(_, one) => {
                while !lanes.is_empty() {
                    let is_short = |lane: &mut Lane| {
                        lane.pools
                            .last()
                            .is_some_and(|pool| lane.stack.len() < pool.end)
                    };
                    let short = partition(lanes, is_short);
                    lanes = &mut lanes[..short];
                    one.roll(lanes);
                }
            }
            Self::List(rolls) => {
                lanes.iter_mut().for_each(|lane| lane.open(rolls.len()));
                rolls.iter().for_each(|roll| roll.roll(lanes));
            }
            Self::Named(lets_between) => {
                for lane in lanes {
                    let named = lane.named[lane.named.len() - 1 - lets_between].clone();
                    lane.open(named.len());
                    lane.stack.extend_from_within(named);
                }
            }
        }
    }
}

/// Leaves a value on each lane.
#[inline(always)]
pub fn each(lanes: &mut [&mut Lane], value: impl Fn(&mut Lane) -> i64) {
    for lane in lanes {
        let value = value(lane);
        lane.stack.push(value);
    }
}

/// Puts those first for which `holds`, and counts them. A branch would be mispredicted.
fn partition(lanes: &mut [&mut Lane], holds: impl Fn(&mut Lane) -> bool) -> usize {
    let mut holding = 0;
    for index in 0..lanes.len() {
        let is_one = holds(lanes[index]);
        lanes.swap(index, holding);
        holding += usize::from(is_one);
    }
    holding
}
