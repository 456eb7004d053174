//! A roll such as `4d6kh3 + 2`, and its meaning in words.

use std::ops::RangeInclusive;

use crate::stats::distribution::Relation;

/// An exploding die stops once the chance of going on is below one in this many.
const EXPLOSION_ODDS: u64 = 1_000_000_000_000;

/// What every result that involves `!` says about it.
pub const EXPLOSION_RULE: &str = "A die explodes until the chance of going on is below 10^-12; its last face then counts as it stands.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expression {
    /// As the user wrote it.
    pub text: String,
    pub terms: Vec<Term>,
    pub comparison: Option<(Relation, i64)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Number(i64),
    Dice(Dice),
}

/// Several dice of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice {
    pub subtracted: bool,
    pub count: u32,
    pub kind: Kind,
    pub rule: Rule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Numbered(u32),
    Fudge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Sum,
    Explode,
    Keep(End, u32),
    Drop(End, u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Highest,
    Lowest,
}

impl Kind {
    pub fn faces(self) -> RangeInclusive<i64> {
        match self {
            Self::Numbered(sides) => 1..=sides.into(),
            Self::Fudge => -1..=1,
        }
    }

    pub fn sides(self) -> u64 {
        self.faces().count() as u64
    }

    pub fn name(self) -> String {
        match self {
            Self::Numbered(sides) => format!("d{sides}"),
            Self::Fudge => "dF".to_owned(),
        }
    }
}

impl Dice {
    /// Which dice count and how many of them, if not all.
    pub fn kept(&self) -> Option<(End, u32)> {
        match self.rule {
            Rule::Sum | Rule::Explode => None,
            Rule::Keep(end, kept) => Some((end, kept)),
            Rule::Drop(End::Highest, dropped) => Some((End::Lowest, self.count - dropped)),
            Rule::Drop(End::Lowest, dropped) => Some((End::Highest, self.count - dropped)),
        }
        .filter(|&(_, kept)| kept < self.count)
    }

    /// How often one die can be rolled. The odds and the roller both obey it.
    pub fn most_rolls(&self) -> u32 {
        match self.rule {
            Rule::Explode => EXPLOSION_ODDS.ilog(self.kind.sides()) + 1,
            _ => 1,
        }
    }

    /// The highest total less the lowest.
    pub fn span(&self) -> u64 {
        let faces = self.kind.faces();
        let one_die = faces.end() * i64::from(self.most_rolls()) - faces.start();
        one_die as u64 * u64::from(self.kept().map_or(self.count, |(_, kept)| kept))
    }

    fn words(&self) -> String {
        let choice = |verb: &str, end: End, count: u32| {
            let end = if end == End::Highest {
                "highest"
            } else {
                "lowest"
            };
            let count = if count == 1 {
                String::new()
            } else {
                format!(" {}", spelled(count))
            };
            format!(", {verb} the {end}{count}")
        };
        let rule = match self.rule {
            Rule::Sum => String::new(),
            Rule::Explode => format!(", exploding on {}", self.kind.faces().end()),
            Rule::Keep(end, count) => choice("keep", end, count),
            Rule::Drop(end, count) => choice("drop", end, count),
        };
        let faces = if self.kind == Kind::Fudge {
            " (-1, 0 or 1)"
        } else {
            ""
        };
        format!("{} {}{faces}{rule}", spelled(self.count), self.kind.name())
    }
}

impl Expression {
    pub fn dice(&self) -> impl Iterator<Item = &Dice> {
        self.terms.iter().filter_map(|term| match term {
            Term::Dice(dice) => Some(dice),
            Term::Number(_) => None,
        })
    }

    /// The sum of the plain numbers.
    pub fn modifier(&self) -> i64 {
        self.terms
            .iter()
            .map(|term| {
                if let Term::Number(number) = term {
                    *number
                } else {
                    0
                }
            })
            .sum()
    }

    pub fn explodes(&self) -> bool {
        self.dice().any(|dice| dice.rule == Rule::Explode)
    }

    /// "roll four d6, keep the highest three".
    pub fn meaning(&self) -> String {
        let terms = self
            .terms
            .iter()
            .enumerate()
            .map(|(position, term)| match *term {
                Term::Dice(dice) if dice.subtracted => format!("subtract {}", dice.words()),
                Term::Dice(dice) if position == 0 => format!("roll {}", dice.words()),
                Term::Dice(dice) => format!("add {}", dice.words()),
                Term::Number(number) if position == 0 => format!("take {number}"),
                Term::Number(number) if number < 0 => format!("subtract {}", -number),
                Term::Number(number) => format!("add {number}"),
            });
        let question = self
            .comparison
            .map(|(relation, target)| format!("is the total {} {target}?", relation.words()));
        terms.chain(question).collect::<Vec<_>>().join("; ")
    }
}

fn spelled(count: u32) -> String {
    const WORDS: [&str; 13] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
        "eleven", "twelve",
    ];
    WORDS
        .get(count as usize)
        .map_or_else(|| count.to_string(), |&word| word.to_owned())
}
