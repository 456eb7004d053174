//! Refuses what reads well but cannot be rolled: too many dice, a division by zero, an overflow.

use std::ops::RangeInclusive;

use super::die::{Blast, Die};
use super::fault::Fault;
use super::reach::Reach;
use super::rules::{Binary, Scoring, Selection, Test, Unary};
use super::tree::{Expression, Form, Node, Outermost, Pool, PoolSource, Quantity};

/// In one roll of an expression.
const MOST_DICE: u32 = 100_000;
/// Arithmetic that is repeated is work too: so many of its parts count as a die.
const PARTS_PER_DIE: usize = 4;
/// Every value on the way to a total stays exact in JSON's floats.
const LARGEST_VALUE: i128 = 1_000_000_000_000_000;

/// Whether the odds show that an expression is always 0. The notation cannot work them out itself.
pub type Judge = fn(&Expression) -> bool;

/// Returns a range that holds every total that the expression can show.
pub fn check(text: &str, root: &Node, is_never: Judge) -> Result<RangeInclusive<i64>, Fault> {
    let (Outermost::Total(shown) | Outermost::Logic(shown) | Outermost::Comparison(shown, ..)) =
        root.outermost();
    let mut checker = Checker {
        text,
        root,
        is_never,
        names: Vec::new(),
        shown,
        totals: Reach::default(),
    };
    checker.node(root)?;
    Ok(checker.totals.low() as i64..=checker.totals.high() as i64)
}

/// What is known of a node before it is rolled.
struct Known {
    values: Reach,
    /// The most dice that it takes.
    dice: i128,
}

/// What is known of a pool before it is rolled.
#[derive(Clone)]
struct KnownPool {
    each: Reach,
    size: Reach,
    total: Reach,
    /// Whether its size is written out, so that keeping more than there are is a slip.
    is_counted_out: bool,
    has_further_dice: bool,
    dice: i128,
}

struct Checker<'a> {
    text: &'a str,
    root: &'a Node,
    is_never: Judge,
    /// The pools of the `let`s around, the nearest last.
    names: Vec<KnownPool>,
    /// The node whose values are the expression's totals, and those values once it is reached.
    shown: &'a Node,
    totals: Reach,
}

impl Checker<'_> {
    fn node(&mut self, node: &Node) -> Result<Known, Fault> {
        let known = self.form(node)?;
        within_limits(node.span.start, &known.values, known.dice)?;
        if std::ptr::eq(node, self.shown) {
            self.totals = known.values.clone();
        }
        Ok(known)
    }

    fn form(&mut self, node: &Node) -> Result<Known, Fault> {
        let (values, dice) = match &node.form {
            Form::Number(number) => (Reach::between(*number, *number), 0),
            Form::Pool(pool, scoring) => {
                let pool = self.pool(pool)?;
                let values = match scoring {
                    Scoring::Sum => pool.total,
                    Scoring::Count(_) => Reach::between(0, pool.size.high()),
                    Scoring::Match | Scoring::Straight => {
                        Reach::between(pool.size.low().min(1), pool.size.high())
                    }
                };
                (values, pool.dice)
            }
            Form::CountAgainst(pool, _, threshold) => {
                let pool = self.pool(pool)?;
                let dice = pool.dice + self.node(threshold)?.dice;
                (Reach::between(0, pool.size.high()), dice)
            }
            Form::Unary(operator, operand) => {
                let operand = self.node(operand)?;
                (operand.values.unary(*operator), operand.dice)
            }
            Form::Binary(operator, left, right) => {
                let first = self.node(left)?;
                let second = self.node(right)?;
                let divides = matches!(
                    operator,
                    Binary::DivideDown | Binary::DivideUp | Binary::Remainder
                );
                if divides && second.values.has_zero() {
                    return Err(Fault::new(right.span.start, "that may divide by zero"));
                }
                let values = first.values.binary(*operator, &second.values);
                (values, first.dice + second.dice)
            }
            Form::If(condition, then, otherwise) => {
                let asking = self.node(condition)?.dice;
                let yes = self.branch(condition, true, then)?;
                let no = self.branch(condition, false, otherwise)?;
                (yes.values.or(&no.values), asking + yes.dice.max(no.dice))
            }
            Form::Let { pool, body, .. } => {
                let pool = self.pool(pool)?;
                let dice = pool.dice;
                self.names.push(pool);
                let body = self.node(body)?;
                self.names.pop();
                (body.values, dice + body.dice)
            }
        };
        Ok(Known { values, dice })
    }

    /// A branch knows what led to it, so `if n = 0 then 0 else 6//n` is safe.
    fn branch(&mut self, condition: &Node, holds: bool, node: &Node) -> Result<Known, Fault> {
        let names = self.names.clone();
        self.learn(condition, holds);
        let known = self.node(node);
        self.names = names;
        known
    }

    fn learn(&mut self, condition: &Node, holds: bool) {
        match (&condition.form, holds) {
            (Form::Unary(Unary::Not, inner), _) => self.learn(inner, !holds),
            (Form::Binary(Binary::And, left, right), true)
            | (Form::Binary(Binary::Or, left, right), false) => {
                self.learn(left, holds);
                self.learn(right, holds);
            }
            (Form::Binary(Binary::Compare(comparison), left, right), _) => {
                if let Some(number) = right.number() {
                    self.narrow(left, comparison.against(number), holds);
                }
            }
            _ => self.narrow(condition, Test::exactly(0), !holds),
        }
    }

    /// Notes that `node` meets or fails the test, if it is a name.
    fn narrow(&mut self, node: &Node, test: Test, holds: bool) {
        if let Form::Pool(pool, Scoring::Sum) = &node.form
            && let PoolSource::Named { lets_between, .. } = pool.source
            && pool.selections.is_empty()
            && let Some(named) = self.names.iter_mut().nth_back(lets_between)
        {
            named.total = match holds {
                true => named.total.meeting(test),
                false => named.total.failing(test),
            };
        }
    }

    fn pool(&mut self, pool: &Pool) -> Result<KnownPool, Fault> {
        let mut known = self.source(&pool.source)?;
        within_limits(pool.span.start, &known.total, known.dice)?;
        for &selection in &pool.selections {
            known.allows(selection, pool.span.start)?;
            let [fewest, most] = [known.size.low(), known.size.high()]
                .map(|size| selection.kept(size as usize).1 as i128);
            known.size = Reach::between(fewest, most);
            known.total = known.each.summed(&known.size);
        }
        within_limits(pool.span.start, &known.total, known.dice)?;
        Ok(known)
    }

    fn source(&mut self, source: &PoolSource) -> Result<KnownPool, Fault> {
        match source {
            PoolSource::Dice(count, die) => {
                let mut pool = self.alike(count, known_die(die))?;
                if let Some(explosion) = die.explosion
                    && explosion.into == Blast::FurtherDice
                {
                    let most = pool.size.high() * i128::from(explosion.most_rolls);
                    pool.size = Reach::between(pool.size.low(), most);
                    pool.has_further_dice = true;
                }
                Ok(pool)
            }
            PoolSource::Repeat(count, roll) => {
                let mut known = self.node(roll)?;
                let parts = roll.descendants().count() / PARTS_PER_DIE;
                known.dice = known.dice.max(parts as i128);
                self.alike(count, known)
            }
            PoolSource::List(rolls) => {
                let size = rolls.len() as i128;
                let mut pool = KnownPool {
                    each: Reach::default(),
                    size: Reach::between(size, size),
                    total: Reach::between(0, 0),
                    is_counted_out: true,
                    has_further_dice: false,
                    dice: 0,
                };
                for roll in rolls {
                    let roll = self.node(roll)?;
                    pool.each = pool.each.or(&roll.values);
                    pool.total = pool.total.binary(Binary::Add, &roll.values);
                    pool.dice += roll.dice.max(1);
                }
                Ok(pool)
            }
            PoolSource::Named { lets_between, .. } => {
                let mut named = self.names[self.names.len() - 1 - lets_between].clone();
                // Reading the dice again is as much work as rolling them.
                named.dice = named.dice.min(named.size.high());
                Ok(named)
            }
        }
    }

    fn alike(&mut self, count: &Quantity, one: Known) -> Result<KnownPool, Fault> {
        let (size, counting) = match count {
            Quantity::Fixed(count) => (Reach::between(*count, *count), 0),
            Quantity::Rolled(node) => {
                let Known { values, dice } = self.node(node)?;
                if values.low() < 0
                    && !(self.is_never)(&Expression::asking_if_negative(self.root, node))
                {
                    let at_least_none =
                        format!("(max(0, {}))", bare(&self.text[node.span.clone()]));
                    let fault = Fault::new(node.span.start, "that may be fewer than no dice");
                    return Err(fault.offer(node.span.clone(), at_least_none, "to roll none then"));
                }
                (values.within(0, i128::MAX), dice)
            }
        };
        Ok(KnownPool {
            total: one.values.summed(&size),
            each: one.values,
            dice: counting + size.high() * one.dice.max(1),
            size,
            is_counted_out: matches!(count, Quantity::Fixed(_)),
            has_further_dice: false,
        })
    }
}

impl KnownPool {
    fn allows(&self, selection: Selection, at: usize) -> Result<(), Fault> {
        let size = self.size.high();
        let reason = match selection {
            _ if self.has_further_dice => {
                "tools disagree on ! or x together with keep or drop; explode with !!".to_owned()
            }
            Selection::Keep(_, kept) if self.is_counted_out && i128::from(kept) > size => {
                format!("cannot keep more dice than the {size} rolled")
            }
            Selection::Drop(_, dropped) if self.is_counted_out && i128::from(dropped) >= size => {
                "that drops every die".to_owned()
            }
            _ => return Ok(()),
        };
        Err(Fault::new(at, reason))
    }
}

fn known_die(die: &Die) -> Known {
    let outcomes = die.outcomes().into_iter();
    let faces = Reach::of(outcomes.map(|run| (run.first.into(), run.last.into())));
    let rolls = die.explosion.map_or(1, |explosion| explosion.most_rolls);
    Known {
        values: faces.summed(&Reach::between(1, rolls)),
        dice: die.usual_draws().into(),
    }
}

fn within_limits(at: usize, values: &Reach, dice: i128) -> Result<(), Fault> {
    if dice > MOST_DICE.into() {
        Err(Fault::past_limit(at, MOST_DICE, "dice in one roll"))
    } else if values.high().max(-values.low()) > LARGEST_VALUE {
        Err(Fault::past_limit(at, LARGEST_VALUE, "for a total"))
    } else {
        Ok(())
    }
}

/// The text without the brackets around it, if it has no others.
fn bare(text: &str) -> &str {
    match text
        .strip_prefix('(')
        .and_then(|rest| rest.strip_suffix(')'))
    {
        Some(inner) if !inner.contains('(') => inner,
        _ => text,
    }
}
