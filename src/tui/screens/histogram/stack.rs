//! So many of one die, for the keys that add dice and take them away.

use crate::notation::Expression;
use crate::rolling::Sides;
use crate::tui::keys::Move;

/// Few steps, so that a class sees the bell come within a minute.
const COUNTS: [u32; 6] = [1, 2, 3, 5, 10, 30];

#[derive(Clone, Debug, PartialEq, Eq)]
enum Unit {
    Plain(u32),
    /// Any other roll counts as one die.
    Roll(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stack {
    count: u32,
    die: Unit,
}

impl Stack {
    pub fn pair(sides: Sides) -> Self {
        Self {
            count: 2,
            die: Unit::Plain(sides.get()),
        }
    }

    /// A question has no dice to add to.
    pub fn of(expression: &Expression) -> Option<Self> {
        if expression.is_question() {
            return None;
        }
        Some(match expression.plain_dice() {
            Some(dice) => Self {
                count: dice.count,
                die: Unit::Plain(dice.sides),
            },
            None => Self {
                count: 1,
                die: Unit::Roll(expression.text.clone()),
            },
        })
    }

    /// The next stack that way, if there is one.
    pub fn changed(&self, step: Move) -> Option<Self> {
        let count = match step {
            Move::By(..0) => COUNTS.into_iter().rfind(|&count| count < self.count),
            _ => COUNTS.into_iter().find(|&count| count > self.count),
        };
        Some(Self {
            count: count?,
            die: self.die.clone(),
        })
    }

    /// The sides, if it is two dice that have a chart of their faces too.
    pub fn as_pair(&self) -> Option<Sides> {
        Sides::rollable().find(|&sides| *self == Self::pair(sides))
    }

    pub fn notation(&self) -> String {
        match (self.count, &self.die) {
            (1, Unit::Plain(sides)) => format!("d{sides}"),
            (count, Unit::Plain(sides)) => format!("{count}d{sides}"),
            (1, Unit::Roll(roll)) => roll.clone(),
            (count, Unit::Roll(roll)) => format!("repeat({count}, {roll})"),
        }
    }
}
