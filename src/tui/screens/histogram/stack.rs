//! So many of one die, for the keys that add dice and take them away.

use crate::notation::Expression;
use crate::rolling::Sides;
use crate::tui::keys::Move;

/// Few steps, so that a class sees the bell come within a minute.
const COUNTS: [u32; 6] = [1, 2, 3, 5, 10, 30];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stack {
    count: u32,
    /// In notation. Any other roll than a plain die counts as one die.
    die: String,
    is_plain: bool,
}

impl Stack {
    pub fn pair(sides: Sides) -> Self {
        Self {
            count: 2,
            die: sides.to_string(),
            is_plain: true,
        }
    }

    /// A question has no dice to add to.
    pub fn of(expression: &Expression) -> Option<Self> {
        let plain = expression.plain_dice();
        (!expression.is_question()).then(|| Self {
            count: plain.map_or(1, |dice| dice.count),
            die: plain.map_or(expression.text.clone(), |dice| format!("d{}", dice.sides)),
            is_plain: plain.is_some(),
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
            ..self.clone()
        })
    }

    /// The sides, if it is two dice that have a chart of their faces too.
    pub fn as_pair(&self) -> Option<Sides> {
        Sides::rollable().find(|&sides| *self == Self::pair(sides))
    }

    pub fn notation(&self) -> String {
        match (self.count, &self.die) {
            (1, die) => die.clone(),
            (count, die) if self.is_plain => format!("{count}{die}"),
            (count, roll) => format!("repeat({count}, {roll})"),
        }
    }
}
