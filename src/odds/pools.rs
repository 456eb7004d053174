//! Picks for each pool the fastest way that fits it.

use super::budget::Work;
use super::hands::{Hands, Need, filing_steps};
use super::names::{Named, class_of};
use super::solver::Solver;
use super::ways::Ways;
use super::{alike, die, keep_unlike, sums};
use crate::notation::{Blast, Form, PoolSource, Quantity, Scoring, Selection, Test, kept_ranks};

/// A sum of independent rolls that are all alike.
struct Shares {
    each: Ways,
    count: u64,
}

impl Solver<'_> {
    pub fn read(
        &mut self,
        source: &PoolSource,
        selections: &[Selection],
        scoring: Scoring,
    ) -> Work<Ways> {
        if let Some(shares) = self.shares(source, selections, scoring)? {
            return sums::repeat(&shares.each, shares.count, &mut self.budget);
        }
        let (count, one) = match source {
            PoolSource::Named { lets_between, .. } => {
                return self.read_named(*lets_between, selections, scoring);
            }
            PoolSource::List(rolls) if selections.is_empty() && scoring.is_additive() => {
                let mut sum = Ways::constant(0);
                for roll in rolls {
                    let scored = self.ways(roll)?.map(|value| scoring.of([value]));
                    sum = sums::add(sum, &scored, &mut self.budget)?;
                }
                return Ok(sum);
            }
            PoolSource::List(rolls)
                if scoring.is_additive() && rolls.len() <= keep_unlike::MOST_DICE =>
            {
                let kept = kept_ranks(selections, rolls.len());
                if kept.is_empty() {
                    return Ok(Ways::constant(0));
                }
                let dice: Work<Vec<Ways>> = rolls.iter().map(|roll| self.ways(roll)).collect();
                return keep_unlike::read(&dice?, kept, scoring, &mut self.budget);
            }
            PoolSource::Dice(count, die) if !die.explodes_into(Blast::FurtherDice) => {
                (count, die::scored(die, Scoring::Sum, &mut self.budget)?)
            }
            PoolSource::Repeat(count, roll) => (count, self.ways(roll)?),
            PoolSource::Dice(..) | PoolSource::List(_) => {
                let hands = self.hands(source, alike::need(selections, scoring), &[])?;
                return alike::read_hands(hands, selections, scoring, &mut self.budget);
            }
        };
        let counts = self.counts(count)?;
        self.mixed(&counts, |solver, count| {
            let budget = &mut solver.budget;
            alike::read(&one, count as usize, selections, scoring, budget)
        })
    }

    fn read_named(
        &mut self,
        lets_between: usize,
        selections: &[Selection],
        scoring: Scoring,
    ) -> Work<Ways> {
        let (value, dice_read) = match self.named(lets_between) {
            Named::Read(value) => (*value, 0),
            Named::Dice(hand) => {
                let kept = &hand[kept_ranks(selections, hand.len())];
                (scoring.of(kept.iter().copied()), kept.len())
            }
        };
        self.budget.spend(dice_read as u64)?;
        Ok(Ways::constant(value))
    }

    /// The pool as shares, if it is of like dice that all count, each on its own.
    fn shares(
        &mut self,
        source: &PoolSource,
        selections: &[Selection],
        scoring: Scoring,
    ) -> Work<Option<Shares>> {
        let (count, one) = match source {
            _ if !selections.is_empty() || !scoring.is_additive() => return Ok(None),
            PoolSource::List(_) | PoolSource::Named { .. } => return Ok(None),
            PoolSource::Dice(count, die) => (count, die::scored(die, scoring, &mut self.budget)?),
            PoolSource::Repeat(count, roll) => {
                (count, self.ways(roll)?.map(|value| scoring.of([value])))
            }
        };
        let counts = match self.count_as_shares(count)? {
            // Each success brings its own die, so `(9d6cs>=4)d8` is nine times `(d6cs>=4)d8`.
            Some(Shares { each, count }) if each.lowest() >= 0 && each.highest() <= 1 => {
                let each = sums::repeat_rolled(&one, &each, &mut self.budget)?;
                return Ok(Some(Shares { each, count }));
            }
            Some(Shares { each, count }) => sums::repeat(&each, count, &mut self.budget)?,
            None => self.counts(count)?,
        };
        Ok(Some(match counts.count() {
            1 => Shares {
                each: one,
                count: counts.lowest() as u64,
            },
            _ => Shares {
                each: sums::repeat_rolled(&one, &counts, &mut self.budget)?,
                count: 1,
            },
        }))
    }

    fn count_as_shares(&mut self, count: &Quantity) -> Work<Option<Shares>> {
        if let Quantity::Rolled(node) = count
            && let Form::Pool(pool, scoring) = &node.form
        {
            return self.shares(&pool.source, &pool.selections, *scoring);
        }
        Ok(None)
    }

    fn counts(&mut self, count: &Quantity) -> Work<Ways> {
        match count {
            Quantity::Fixed(count) => Ok(Ways::constant((*count).into())),
            Quantity::Rolled(node) => self.ways(node),
        }
    }

    /// With any `only_tests`, the faces that those treat alike are taken as one.
    pub fn hands(&mut self, source: &PoolSource, need: Need, only_tests: &[Test]) -> Work<Hands> {
        let class = |face| class_of(face, only_tests);
        let (count, one) = match source {
            PoolSource::Named { lets_between, .. } => {
                let hand = match self.named(*lets_between) {
                    Named::Dice(hand) => hand.clone(),
                    Named::Read(value) => vec![*value],
                };
                self.budget.spend(filing_steps(hand.len() as u64, 1))?;
                return Ok(Hands::only(hand));
            }
            PoolSource::List(rolls) => {
                return rolls
                    .iter()
                    .try_fold(Hands::only(Vec::new()), |hands, roll| {
                        let one = Hands::from(&self.ways(roll)?.map(class));
                        hands.with(&one, need, &mut self.budget)
                    });
            }
            PoolSource::Repeat(count, roll) => (count, Hands::from(&self.ways(roll)?.map(class))),
            PoolSource::Dice(count, die) => match die.explosion {
                Some(explosion) if explosion.into == Blast::FurtherDice => {
                    let roll = die::one_roll(die, &mut self.budget)?;
                    (
                        count,
                        Hands::of_explosion(&roll, explosion, &class, need, &mut self.budget)?,
                    )
                }
                _ => {
                    let whole = die::scored(die, Scoring::Sum, &mut self.budget)?;
                    (count, Hands::from(&whole.map(class)))
                }
            },
        };
        let counts = self.counts(count)?;
        self.budget.held += one.size();
        one.repeated_rolled(&counts, need, &mut self.budget)
    }
}
