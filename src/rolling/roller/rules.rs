//! The rules of rolling, written once: for any source of faces, and whatever is recorded.

use std::cmp::Reverse;
use std::ops::Range;

use crate::notation::{
    Blast, Die, End, Form, Node, Outermost, Pool, PoolSource, Quantity, Reroll, Scoring,
};

/// Where faces come from.
pub trait Draw {
    /// One of `0..outcomes`, all equally likely.
    fn one_of(&mut self, outcomes: u64) -> u64;
}

/// What happens during a roll. A die's place is its position in its pool, counted from 0.
#[derive(Clone, Copy, Debug)]
pub enum RollEvent {
    /// A node begins. All up to its `Left` happens within it.
    Entered,
    Left {
        value: i64,
    },
    /// A face is thrown away by a reroll.
    Rerolled {
        face: i64,
    },
    /// A face stands, and counts as `value`.
    Shown {
        face: i64,
        value: i64,
    },
    /// The faces or the node just rolled, or a die of a named pool, become a die of this pool.
    Joined {
        value: i64,
    },
    /// The last face explodes.
    Exploded,
    Dropped {
        place: usize,
    },
    Counted {
        place: usize,
    },
}

/// Who is told what happens.
pub trait Record {
    fn note(&mut self, event: RollEvent);
}

/// Records nothing, at no cost.
#[derive(Clone, Copy, Debug)]
pub struct Unrecorded;

impl Record for Unrecorded {
    #[inline(always)]
    fn note(&mut self, _: RollEvent) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// For a comparison, that of its left side.
    pub total: i64,
    /// Whether the question holds, if it is one.
    pub success: Option<bool>,
}

#[derive(Clone, Copy, Debug)]
struct Lying {
    value: i64,
    place: usize,
}

/// Rolls nodes. It keeps its room between rolls, so only the first few allocate.
#[derive(Clone, Debug)]
pub struct RollingTable<D, R> {
    pub draw: D,
    pub record: R,
    /// The dice of every pool that is being rolled or has a name, the newest last.
    dice: Vec<Lying>,
    /// Where in `dice` the pools of the `let`s around lie, the nearest last.
    named: Vec<Range<usize>>,
}

impl<D: Draw, R: Record> RollingTable<D, R> {
    pub fn new(draw: D, record: R) -> Self {
        Self {
            draw,
            record,
            dice: Vec::new(),
            named: Vec::new(),
        }
    }

    /// Rolls the root of an expression.
    pub fn outcome(&mut self, root: &Node) -> Outcome {
        if let Form::Let { pool, body, .. } = &root.form {
            self.record.note(RollEvent::Entered);
            let outcome = self.with_named(pool, |table| table.outcome(body));
            let value = outcome.success.map_or(outcome.total, i64::from);
            self.record.note(RollEvent::Left { value });
            return outcome;
        }
        let (total, success) = match root.outermost() {
            Outermost::Total(node) => (self.value(node), None),
            Outermost::Logic(node) => {
                let value = self.value(node);
                (value, Some(value != 0))
            }
            Outermost::Comparison(left, comparison, right) => {
                self.record.note(RollEvent::Entered);
                let total = self.value(left);
                let holds = comparison.holds(total, self.value(right));
                let value = holds.into();
                self.record.note(RollEvent::Left { value });
                (total, Some(holds))
            }
        };
        Outcome { total, success }
    }

    /// Rolls any node that has no [outside names](Node::outside_names). A question is worth 1 or 0.
    pub fn value(&mut self, node: &Node) -> i64 {
        self.record.note(RollEvent::Entered);
        let value = match &node.form {
            Form::Number(number) => *number,
            Form::Pool(pool, scoring) => {
                let start = self.lay_out(pool);
                self.read(start, *scoring)
            }
            Form::CountAgainst(pool, comparison, threshold) => {
                let start = self.lay_out(pool);
                let test = comparison.against(self.value(threshold));
                self.read(start, Scoring::Count(test))
            }
            Form::Unary(operator, operand) => operator.apply(self.value(operand)),
            Form::Binary(operator, left, right) => {
                let left = self.value(left);
                operator.apply(left, self.value(right))
            }
            Form::If(condition, then, otherwise) => match self.value(condition) {
                0 => self.value(otherwise),
                _ => self.value(then),
            },
            Form::Let { pool, body, .. } => self.with_named(pool, |table| table.value(body)),
        };
        self.record.note(RollEvent::Left { value });
        value
    }

    fn with_named<T>(&mut self, pool: &Pool, body: impl FnOnce(&mut Self) -> T) -> T {
        let start = self.lay_out(pool);
        self.dice[start..].sort_unstable_by_key(|die| die.place);
        self.named.push(start..self.dice.len());
        let result = body(self);
        self.named.pop();
        self.dice.truncate(start);
        result
    }

    /// Takes the pool that lies from `start` on off the table.
    fn read(&mut self, start: usize, scoring: Scoring) -> i64 {
        let dice = &mut self.dice[start..];
        if !scoring.is_additive() {
            dice.sort_unstable_by_key(|die| die.value);
        }
        if let Scoring::Count(test) = scoring {
            for die in dice.iter().filter(|die| test.holds(die.value)) {
                self.record.note(RollEvent::Counted { place: die.place });
            }
        }
        let value = scoring.of(dice.iter().map(|die| die.value));
        self.dice.truncate(start);
        value
    }

    /// Rolls a pool, and says from where in `dice` those that it keeps lie.
    fn lay_out(&mut self, pool: &Pool) -> usize {
        let start = self.dice.len();
        match &pool.source {
            PoolSource::Dice(count, die) => {
                for _ in 0..self.count(count) {
                    self.roll_die(die, start);
                }
            }
            PoolSource::Repeat(count, roll) => {
                for _ in 0..self.count(count) {
                    let value = self.value(roll);
                    self.join(value, start);
                }
            }
            PoolSource::List(rolls) => {
                for roll in rolls {
                    let value = self.value(roll);
                    self.join(value, start);
                }
            }
            PoolSource::Named { lets_between, .. } => {
                for index in self.named[self.named.len() - 1 - lets_between].clone() {
                    self.join(self.dice[index].value, start);
                }
            }
        }
        for selection in &pool.selections {
            let dice = &mut self.dice[start..];
            let (end, kept) = selection.kept(dice.len());
            // Of equal dice, the earlier is kept.
            match end {
                End::Highest => dice.sort_unstable_by_key(|die| (Reverse(die.value), die.place)),
                End::Lowest => dice.sort_unstable_by_key(|die| (die.value, die.place)),
            }
            for die in self.dice.drain(start + kept..) {
                self.record.note(RollEvent::Dropped { place: die.place });
            }
        }
        start
    }

    fn count(&mut self, count: &Quantity) -> i64 {
        match count {
            Quantity::Fixed(count) => i64::from(*count),
            Quantity::Rolled(node) => self.value(node),
        }
    }

    fn roll_die(&mut self, die: &Die, pool_start: usize) {
        let mut last = self.face(die);
        let mut value = last;
        if let Some(explosion) = die.explosion {
            let mut rolls = 1;
            while explosion.on.holds(last) && rolls < explosion.most_rolls {
                if explosion.into == Blast::FurtherDice {
                    self.join(value, pool_start);
                    value = 0;
                }
                self.record.note(RollEvent::Exploded);
                last = self.face(die);
                value += last;
                rolls += 1;
            }
        }
        self.join(value, pool_start);
    }

    /// One roll of a die, after its reroll and its `min`.
    #[inline]
    fn face(&mut self, die: &Die) -> i64 {
        let mut face = die.face(self.draw.one_of(die.sides()));
        if let Some(reroll @ (Reroll::Once(test) | Reroll::UntilGone(test))) = die.reroll {
            while test.holds(face) {
                self.record.note(RollEvent::Rerolled { face });
                face = die.face(self.draw.one_of(die.sides()));
                if matches!(reroll, Reroll::Once(_)) {
                    break;
                }
            }
        }
        let value = die.least.map_or(face, |least| face.max(least));
        self.record.note(RollEvent::Shown { face, value });
        value
    }

    #[inline]
    fn join(&mut self, value: i64, pool_start: usize) {
        let place = self.dice.len() - pool_start;
        self.dice.push(Lying { value, place });
        self.record.note(RollEvent::Joined { value });
    }
}
