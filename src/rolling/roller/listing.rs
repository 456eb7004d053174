//! Every die that was really rolled, in the order of rolling.

use super::steps::{PoolDie, Step};
use crate::notation::{Binary, Form, Node, Pool, PoolSource, Quantity, Scoring, Unary};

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
    fn negated(self) -> Self {
        Self {
            is_subtracted: !self.is_subtracted,
            ..self
        }
    }

    fn of(self, die: &PoolDie) -> Self {
        Self {
            is_dropped: self.is_dropped || die.is_dropped,
            ..self
        }
    }
}

pub fn list<'a>(node: &'a Node, step: &Step, treatment: Treatment, dice: &mut Vec<RolledDie<'a>>) {
    let parts = &step.parts;
    match &node.form {
        Form::Number(_) => {}
        Form::Pool(pool, scoring) => list_pool(
            pool,
            matches!(scoring, Scoring::Count(_)),
            step,
            treatment,
            dice,
        ),
        Form::CountAgainst(pool, _, threshold) => {
            list_pool(pool, true, step, treatment, dice);
            list(
                threshold,
                &parts[parts.len() - 1],
                Treatment {
                    is_subtracted: false,
                    ..treatment
                },
                dice,
            );
        }
        Form::Unary(Unary::Negate, operand) => list(operand, &parts[0], treatment.negated(), dice),
        Form::Unary(_, operand) => list(operand, &parts[0], treatment, dice),
        Form::Binary(operator, left, right) => {
            list(left, &parts[0], treatment, dice);
            match operator {
                Binary::Subtract => list(right, &parts[1], treatment.negated(), dice),
                _ => list(right, &parts[1], treatment, dice),
            }
        }
        Form::If {
            condition,
            then,
            otherwise,
        } => {
            list(
                condition,
                &parts[0],
                Treatment {
                    is_subtracted: false,
                    ..treatment
                },
                dice,
            );
            let branch = if parts[0].value == 0 { otherwise } else { then };
            list(branch, &parts[1], treatment, dice);
        }
        Form::Let { pool, body, .. } => {
            list_pool(pool, false, step, treatment, dice);
            list(body, &parts[parts.len() - 1], treatment, dice);
        }
    }
}

fn list_pool<'a>(
    pool: &'a Pool,
    is_counted: bool,
    step: &Step,
    treatment: Treatment,
    dice: &mut Vec<RolledDie<'a>>,
) {
    let mut parts_before = 0;
    if let PoolSource::Dice(Quantity::Rolled(count), _)
    | PoolSource::Repeat(Quantity::Rolled(count), _) = &pool.source
    {
        list(
            count,
            &step.parts[0],
            Treatment {
                is_subtracted: false,
                ..treatment
            },
            dice,
        );
        parts_before = 1;
    }
    match &pool.source {
        PoolSource::Dice(_, die) => {
            for chain in step.dice.chunk_by(|_, next| next.is_further) {
                let faces = chain.iter().flat_map(|die| &die.faces);
                let counted = chain.iter().filter(|die| die.is_counted).count();
                dice.push(RolledDie {
                    name: &die.name,
                    faces: faces.clone().map(|face| face.value).collect(),
                    rerolled: faces.flat_map(|face| face.rerolled.clone()).collect(),
                    counted: is_counted.then_some(counted),
                    treatment: treatment.of(&chain[0]),
                });
            }
        }
        PoolSource::Repeat(_, roll) => {
            for (die, part) in step.rolls(parts_before) {
                list(roll, part, treatment.of(die), dice);
            }
        }
        PoolSource::List(rolls) => {
            for (roll, (die, part)) in rolls.iter().zip(step.rolls(0)) {
                list(roll, part, treatment.of(die), dice);
            }
        }
        PoolSource::Named { .. } => {}
    }
}
