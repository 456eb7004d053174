//! What the body of a `let` asks of its name. The less that is, the fewer cases there are.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use super::budget::{Budget, Work, table_size, words};
use super::hands::{Hands, filing_steps};
use crate::notation::{Form, Node, Scoring, Selection, Test, kept_ranks};

/// What a name stands for in one case.
#[derive(Clone, Debug)]
pub enum Named {
    /// In rising order.
    Dice(Vec<i64>),
    /// The one number that is read of the pool, wherever its name stands.
    Read(i64),
}

impl Named {
    /// The words of memory that it takes.
    pub fn size(&self) -> u64 {
        match self {
            Self::Dice(hand) => table_size(1, hand.len() as u64),
            Self::Read(_) => table_size(1, 0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Use<'a> {
    pub selections: &'a [Selection],
    /// There is none where the dice are given another name, or counted against a roll.
    pub scoring: Option<Scoring>,
}

/// The different uses of a name.
#[derive(Debug)]
pub struct Uses<'a>(Vec<Use<'a>>);

impl<'a> Uses<'a> {
    pub fn within(body: &'a Node) -> Self {
        let mut uses = Vec::new();
        for (node, lets_between) in body.outside_names() {
            let found = match &node.form {
                Form::Pool(pool, scoring) => Use {
                    selections: &pool.selections,
                    scoring: Some(*scoring),
                },
                Form::Let { pool, .. } | Form::CountAgainst(pool, ..) => Use {
                    selections: &pool.selections,
                    scoring: None,
                },
                _ => continue,
            };
            if lets_between == 0 && !uses.contains(&found) {
                uses.push(found);
            }
        }
        Self(uses)
    }

    pub fn all(&self) -> &[Use<'a>] {
        &self.0
    }

    /// The tests, if the dice are only ever counted.
    pub fn only_counts(&self) -> Option<Vec<Test>> {
        let tests = self.0.iter().map(|found| match found.scoring {
            Some(Scoring::Count(test)) if found.selections.is_empty() => Some(test),
            _ => None,
        });
        tests.collect()
    }

    /// One hand for all that the body cannot tell apart, with the ways of them all.
    pub fn cases(&self, hands: &Hands, budget: &mut Budget) -> Work<Vec<(Named, BigUint)>> {
        let mut cases: BTreeMap<Vec<i64>, (Named, BigUint)> = BTreeMap::new();
        for (hand, ways) in hands.iter() {
            let read = (hand.len() * self.0.len()) as u64;
            budget.spend(filing_steps(read / 2, words(ways)))?;
            let case = cases.entry(self.seen_of(hand)).or_insert_with_key(|seen| {
                budget.held += table_size(2, (seen.len() + hand.len()) as u64 + words(ways));
                (Named::Dice(hand.clone()), BigUint::ZERO)
            });
            case.1 += ways;
            budget.fit(0)?;
        }
        Ok(cases.into_values().collect())
    }

    fn seen_of(&self, hand: &[i64]) -> Vec<i64> {
        let mut seen = Vec::new();
        for found in &self.0 {
            let kept = &hand[kept_ranks(found.selections, hand.len())];
            match found.scoring {
                Some(scoring) => seen.push(scoring.of(kept.iter().copied())),
                None => {
                    seen.push(kept.len() as i64);
                    seen.extend(kept);
                }
            }
        }
        seen
    }
}

/// A face that the tests treat as they treat `face`, and the same one for most such faces.
pub fn class_of(face: i64, tests: &[Test]) -> i64 {
    let edges = tests
        .iter()
        .flat_map(|test| [test.number - 1, test.number, test.number + 1]);
    let mut alike = edges.filter(|&edge| {
        tests
            .iter()
            .all(|test| test.holds(edge) == test.holds(face))
    });
    alike.next().unwrap_or(face)
}
