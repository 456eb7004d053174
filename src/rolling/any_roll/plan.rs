//! How any expression is rolled in bulk: each part by a look-up where one serves, and whatever is
//! left by the rules themselves. It takes the same faces in the same order as they do.

use super::ahead::Lookahead;
use super::supply::Supplies;
use crate::notation::die::Blast;
use crate::notation::rules::{Binary, Scoring, Selection, kept_ranks};
use crate::notation::tree::{Count, Form, Node, Pool, PoolSource};
use crate::rolling::roller::rules::{RollingTable, Unrecorded};

/// The entries of all tables of one expression, of four bytes each.
const ROOM: u64 = 1 << 19;
/// Of dice that are added up, at most so many are looked up at once.
const LARGEST_HANDFUL: u32 = 8;
/// Up to so many dice are kept or dropped without sorting the others.
const FEW: usize = 8;

#[derive(Debug)]
pub enum Plan {
    Number(i64),
    /// With the node for the rare faces that do not settle it.
    Ahead(Lookahead, Node),
    Binary(Binary, Box<[Plan; 2]>),
    If(Box<[Plan; 3]>),
    /// So many times the second, added up.
    Sum(Box<[Plan; 2]>),
    /// So many times the second, as the dice of a pool.
    Pool(Box<[Plan; 2]>, Vec<Selection>, Scoring),
    ByTheRules(Node),
}

/// What a thread rolls with.
pub struct Bench {
    pub table: RollingTable<Supplies, Unrecorded>,
    /// The dice of the pools that are being rolled, the newest last.
    pub dice: Vec<i64>,
}

impl Plan {
    /// A name must not lead out of the node.
    pub fn of(node: &Node, supplies: &Supplies) -> Self {
        Planner {
            supplies,
            room: ROOM,
        }
        .plan(node)
    }

    /// The leaves are not worth a call.
    #[inline(always)]
    pub fn roll(&self, bench: &mut Bench) -> i64 {
        match self {
            Self::Number(number) => *number,
            Self::Ahead(ahead, node) => ahead
                .value(&mut bench.table.draw)
                .unwrap_or_else(|| bench.table.value(node)),
            _ => self.roll_parts(bench),
        }
    }

    fn roll_parts(&self, bench: &mut Bench) -> i64 {
        match self {
            Self::Number(number) => *number,
            Self::Ahead(_, node) | Self::ByTheRules(node) => bench.table.value(node),
            Self::Binary(operator, sides) => {
                operator.apply(sides[0].roll(bench), sides[1].roll(bench))
            }
            Self::If(parts) => parts[if parts[0].roll(bench) == 0 { 2 } else { 1 }].roll(bench),
            Self::Sum(parts) => (0..parts[0].roll(bench))
                .map(|_| parts[1].roll(bench))
                .sum(),
            Self::Pool(parts, selections, scoring) => {
                let start = bench.dice.len();
                for _ in 0..parts[0].roll(bench) {
                    let die = parts[1].roll(bench);
                    bench.dice.push(die);
                }
                let value = read(&mut bench.dice[start..], selections, *scoring);
                bench.dice.truncate(start);
                value
            }
        }
    }
}

fn read(dice: &mut [i64], selections: &[Selection], scoring: Scoring) -> i64 {
    let kept = kept_ranks(selections, dice.len());
    // Few dice are quickest moved to their end without a branch, which would be mispredicted.
    let (from_top, from_bottom) = (dice.len() - kept.start, kept.end);
    match (scoring.is_additive(), kept.start, dice.len() - kept.end) {
        (true, low, high) if low + high <= FEW.min(from_top).min(from_bottom) => {
            sink(dice, low);
            raise(&mut dice[low..], high);
        }
        _ if from_top <= FEW.min(from_bottom) => raise(dice, from_top),
        _ if from_bottom <= FEW => sink(dice, from_bottom),
        _ => dice.sort_unstable(),
    }
    scoring.of(dice[kept].iter().copied())
}

/// Puts the `count` highest dice last, in order.
fn raise(dice: &mut [i64], count: usize) {
    for end in (dice.len() - count..dice.len()).rev() {
        let mut highest = dice[end];
        for die in &mut dice[..end] {
            (highest, *die) = (highest.max(*die), highest.min(*die));
        }
        dice[end] = highest;
    }
}

/// Puts the `count` lowest dice first, in order.
fn sink(dice: &mut [i64], count: usize) {
    for start in 0..count {
        let mut lowest = dice[start];
        for die in &mut dice[start + 1..] {
            (lowest, *die) = (lowest.min(*die), lowest.max(*die));
        }
        dice[start] = lowest;
    }
}

struct Planner<'a> {
    supplies: &'a Supplies,
    room: u64,
}

impl Planner<'_> {
    fn plan(&mut self, node: &Node) -> Plan {
        if let Some(ahead) = self.ahead(node) {
            return ahead;
        }
        match &node.form {
            Form::Number(number) => Plan::Number(*number),
            Form::Binary(operator, left, right) => {
                Plan::Binary(*operator, Box::new([self.plan(left), self.plan(right)]))
            }
            Form::If {
                condition,
                then,
                otherwise,
            } => Plan::If(Box::new(
                [condition, then, otherwise].map(|part| self.plan(part)),
            )),
            Form::Pool(pool, scoring) => self
                .pool(pool, *scoring)
                .unwrap_or_else(|| Plan::ByTheRules(node.clone())),
            _ => Plan::ByTheRules(node.clone()),
        }
    }

    fn ahead(&mut self, node: &Node) -> Option<Plan> {
        Some(Plan::Ahead(
            Lookahead::of(node, self.supplies, &mut self.room)?,
            node.clone(),
        ))
    }

    fn pool(&mut self, pool: &Pool, scoring: Scoring) -> Option<Plan> {
        let is_sum = pool.selections.is_empty() && scoring.is_additive();
        let (count, one) = match &pool.source {
            PoolSource::Dice(Count::Fixed(count), _) if is_sum => {
                return self.handfuls(pool, *count, scoring);
            }
            PoolSource::Dice(count, _) if is_sum => {
                return Some(Plan::Sum(Box::new([
                    self.count(count),
                    self.ahead(&pool.with_count(1, scoring))?,
                ])));
            }
            PoolSource::Dice(count, die) if !die.explodes_into(Blast::FurtherDice) => {
                (count, self.ahead(&pool.with_count(1, Scoring::Sum))?)
            }
            PoolSource::Repeat(count, roll) => (count, self.plan(roll)),
            _ => return None,
        };
        Some(Plan::Pool(
            Box::new([self.count(count), one]),
            pool.selections.clone(),
            scoring,
        ))
    }

    /// As many of the largest handful that can be looked up as there are, and then the rest.
    fn handfuls(&mut self, pool: &Pool, count: u32, scoring: Scoring) -> Option<Plan> {
        let mut sizes = (1..=LARGEST_HANDFUL.min(count)).rev();
        let (size, handful) =
            sizes.find_map(|size| Some((size, self.ahead(&pool.with_count(size, scoring))?)))?;
        let most = Plan::Sum(Box::new([Plan::Number((count / size).into()), handful]));
        Some(match count % size {
            0 => most,
            rest => Plan::Binary(
                Binary::Add,
                Box::new([most, self.plan(&pool.with_count(rest, scoring))]),
            ),
        })
    }

    fn count(&mut self, count: &Count) -> Plan {
        match count {
            Count::Fixed(count) => Plan::Number((*count).into()),
            Count::Rolled(node) => self.plan(node),
        }
    }
}
