//! Every die that was really rolled, in the order of rolling.

use super::steps::{PoolDie, Step};
use crate::notation::{Binary, Form, Node, Pool, PoolSource, Scoring, Unary};

/// A die with all that it exploded into.
#[derive(Clone, Debug)]
pub struct RolledDie<'a> {
    pub name: &'a str,
    /// What each of its rolls counts as.
    pub faces: Vec<i64>,
    /// The faces that rerolls threw away.
    pub rerolled: Vec<i64>,
    /// How many times `cs` counted it, if `cs` reads its pool.
    pub counted: Option<usize>,
    pub treatment: Treatment,
}

/// What the nodes around a die do with it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Treatment {
    pub is_dropped: bool,
    pub is_subtracted: bool,
}

impl Treatment {
    fn negated(mut self) -> Self {
        self.is_subtracted ^= true;
        self
    }

    /// Of dice that decide something, and are no part of a sum.
    fn deciding(mut self) -> Self {
        self.is_subtracted = false;
        self
    }

    fn of(mut self, die: &PoolDie) -> Self {
        self.is_dropped |= die.is_dropped;
        self
    }
}

#[derive(Default)]
pub struct Listed<'a>(pub Vec<RolledDie<'a>>);

impl<'a> Listed<'a> {
    pub fn add(&mut self, node: &'a Node, step: &Step, treatment: Treatment) {
        let parts = &step.parts;
        if let Some(pool) = node.pool() {
            let is_counted = matches!(
                node.form,
                Form::Pool(_, Scoring::Count(_)) | Form::CountAgainst(..)
            );
            self.add_pool(pool, is_counted, step, treatment);
        }
        match &node.form {
            Form::Number(_) | Form::Pool(..) => {}
            Form::CountAgainst(.., threshold) => {
                self.add(threshold, step.last(), treatment.deciding())
            }
            Form::Let { body, .. } => self.add(body, step.last(), treatment),
            Form::Unary(Unary::Negate, operand) => {
                self.add(operand, &parts[0], treatment.negated())
            }
            Form::Unary(_, operand) => self.add(operand, &parts[0], treatment),
            Form::Binary(operator, left, right) => {
                self.add(left, &parts[0], treatment);
                match operator {
                    Binary::Subtract => self.add(right, &parts[1], treatment.negated()),
                    _ => self.add(right, &parts[1], treatment),
                }
            }
            Form::If(condition, then, otherwise) => {
                self.add(condition, &parts[0], treatment.deciding());
                let branch = if parts[0].value == 0 { otherwise } else { then };
                self.add(branch, &parts[1], treatment);
            }
        }
    }

    fn add_pool(&mut self, pool: &'a Pool, is_counted: bool, step: &Step, treatment: Treatment) {
        if let Some(count) = pool.rolled_count() {
            self.add(count, &step.parts[0], treatment.deciding());
        }
        for (roll, die, part) in step.rolls(pool) {
            self.add(roll, part, treatment.of(die));
        }
        let PoolSource::Dice(_, die) = &pool.source else {
            return;
        };
        for chain in step.dice.chunk_by(|_, next| next.is_further) {
            let faces = chain.iter().flat_map(|die| &die.faces);
            let counted = chain.iter().filter(|die| die.is_counted).count();
            self.0.push(RolledDie {
                name: &die.name,
                faces: faces.clone().map(|face| face.value).collect(),
                rerolled: faces.flat_map(|face| face.rerolled.clone()).collect(),
                counted: is_counted.then_some(counted),
                treatment: treatment.of(&chain[0]),
            });
        }
    }
}
