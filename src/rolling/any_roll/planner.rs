//! Plans each part of an expression as a look-up where one serves, and what is left by the rules.

use super::ahead::Lookahead;
use super::program::{Dealing, Program};
use super::stock::Stocks;
use crate::notation::{
    Binary, Blast, Comparison, Form, Node, Outermost, Pool, PoolSource, Quantity, Scoring,
};

/// The entries of all tables of one expression, of four bytes each.
const ROOM: u64 = 1 << 18;
/// Of dice that are added up, at most so many are looked up at once.
const LARGEST_HANDFUL: u32 = 8;

pub fn plan(root: &Node, stocks: &Stocks) -> Program {
    let planned = Planner { stocks, room: ROOM }.outcome(root);
    planned.unwrap_or_else(|| Program::Outcome(root.clone().into()))
}

/// A part has no plan if it needs the rules, and has a name that those would not know.
struct Planner<'a> {
    stocks: &'a Stocks,
    room: u64,
}

impl Planner<'_> {
    fn outcome(&mut self, node: &Node) -> Option<Program> {
        let (comparison, sides) = match (&node.form, node.outermost()) {
            (_, Outermost::Total(_)) => return self.value(node),
            (Form::Let { pool, body, .. }, _) => {
                return Some(Program::Let(self.named(pool)?, self.outcome(body)?.into()));
            }
            (_, Outermost::Comparison(left, comparison, right)) => {
                (comparison, [self.value(left)?, self.value(right)?])
            }
            (_, Outermost::Logic(_)) => {
                (Comparison::Above, [self.value(node)?, Program::Number(0)])
            }
        };
        Some(Program::Question(comparison, sides.into()))
    }

    fn value(&mut self, node: &Node) -> Option<Program> {
        if !node.outside_names().is_empty() {
            return self.by_parts(node);
        }
        let planned = self.ahead(node).or_else(|| self.by_parts(node));
        Some(planned.unwrap_or_else(|| Program::ByTheRules(node.clone().into())))
    }

    fn ahead(&mut self, node: &Node) -> Option<Program> {
        let ahead = Lookahead::of(node, self.stocks, &mut self.room)?;
        Some(Program::Ahead(ahead, node.clone().into()))
    }

    fn by_parts(&mut self, node: &Node) -> Option<Program> {
        Some(match &node.form {
            Form::Number(number) => Program::Number(*number),
            Form::Binary(operator, left, right) => {
                Program::Binary(*operator, [self.value(left)?, self.value(right)?].into())
            }
            Form::If(test, then, otherwise) => {
                Program::If([self.value(test)?, self.value(then)?, self.value(otherwise)?].into())
            }
            Form::Let { pool, body, .. } => {
                Program::Let(self.named(pool)?, self.value(body)?.into())
            }
            Form::Pool(pool, scoring) => match &pool.source {
                PoolSource::Dice(count, _)
                    if pool.selections.is_empty() && scoring.is_additive() =>
                {
                    self.sum(pool, count, *scoring)?
                }
                _ => Program::Pool(self.dealing(pool)?, pool.selections.clone(), *scoring),
            },
            Form::Unary(..) | Form::CountAgainst(..) => return None,
        })
    }

    /// As many of the largest handful that can be looked up as there are, and then the rest.
    fn sum(&mut self, pool: &Pool, count: &Quantity, scoring: Scoring) -> Option<Program> {
        let &Quantity::Fixed(dice) = count else {
            let dice = Dealing::Repeat(
                self.count(count)?,
                self.ahead(&pool.with_count(1, scoring))?,
            );
            return Some(Program::Pool(dice.into(), Vec::new(), Scoring::Sum));
        };
        let mut sizes = (1..=LARGEST_HANDFUL.min(dice)).rev();
        let (size, handful) =
            sizes.find_map(|size| Some((size, self.ahead(&pool.with_count(size, scoring))?)))?;
        let most = match dice / size {
            1 => handful,
            times => Program::Times(times, handful.into()),
        };
        Some(match dice % size {
            0 => most,
            rest => Program::Binary(
                Binary::Add,
                [most, self.value(&pool.with_count(rest, scoring))?].into(),
            ),
        })
    }

    fn named(&mut self, pool: &Pool) -> Option<Box<Dealing>> {
        pool.selections.is_empty().then(|| self.dealing(pool))?
    }

    fn dealing(&mut self, pool: &Pool) -> Option<Box<Dealing>> {
        Some(Box::new(match &pool.source {
            PoolSource::Dice(_, die) if die.explodes_into(Blast::FurtherDice) => return None,
            PoolSource::Dice(count, die) => match (
                die.plain_faces(),
                self.stocks.place_of(die.sides()),
                die.explosion,
            ) {
                (Some(faces), Some(stock), None) => {
                    Dealing::Plain(self.count(count)?, stock, *faces.start())
                }
                _ => Dealing::Repeat(
                    self.count(count)?,
                    self.value(&pool.with_count(1, Scoring::Sum))?,
                ),
            },
            PoolSource::Repeat(count, roll) => {
                Dealing::Repeat(self.count(count)?, self.value(roll)?)
            }
            PoolSource::List(rolls) => Dealing::List(
                rolls
                    .iter()
                    .map(|roll| self.value(roll))
                    .collect::<Option<_>>()?,
            ),
            PoolSource::Named { lets_between, .. } => Dealing::Named(*lets_between),
        }))
    }

    fn count(&mut self, count: &Quantity) -> Option<Program> {
        match count {
            Quantity::Fixed(count) => Some(Program::Number((*count).into())),
            Quantity::Rolled(node) => self.value(node),
        }
    }
}
