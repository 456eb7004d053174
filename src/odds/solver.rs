//! Walks the syntax tree, and keeps track of names, memory and which part is costly.

use std::collections::HashMap;

use num_bigint::BigUint;

use super::budget::{Budget, FILING, Stop, Work, addition, words};
use super::mixture::Mixture;
use super::names::{Named, Use, Uses};
use super::plain::PlainSum;
use super::ways::Ways;
use super::{alike, pairs, sums};
use crate::notation::{Binary, Form, Node, Outermost, Pool, Scoring, Span, Unary};

/// What visiting a node costs, whatever it is.
const VISIT: u64 = 3 * FILING;

/// The odds of a question.
pub struct Asked {
    pub totals: Ways,
    /// Of twice the total, plus 1 where the question holds.
    pub joint: Ways,
}

pub struct Solver<'a> {
    pub budget: Budget<'a>,
    /// The part that took most of the work, once that has run out.
    pub costly: Option<Span>,
    /// The case that each `let` around is in, the nearest last.
    names: Vec<Named>,
    /// Within a `let`, the odds of the parts that are the same in every case.
    settled: HashMap<*const Node, Option<Ways>>,
    settled_size: u64,
}

impl<'a> Solver<'a> {
    pub fn new(budget: Budget<'a>, root: &Node) -> Self {
        let mut settled = HashMap::new();
        for node in root
            .descendants()
            .filter(|node| !node.outside_names().is_empty())
        {
            for child in node.children() {
                if child.number().is_none() && child.outside_names().is_empty() {
                    settled.insert(std::ptr::from_ref(child), None);
                }
            }
        }
        Self {
            budget,
            costly: None,
            names: Vec::new(),
            settled,
            settled_size: 0,
        }
    }

    pub fn question(&mut self, node: &Node) -> Work<Asked> {
        if let Form::Let { pool, body, .. } = &node.form {
            let mut totals = Mixture::default();
            let mut joint = Mixture::default();
            self.in_each_case(pool, body, |solver, weight| {
                let asked = solver.scoped(|solver| solver.question(body))?;
                totals.add(weight, &asked.totals, &mut solver.budget)?;
                joint.add(weight, &asked.joint, &mut solver.budget)
            })?;
            return Ok(Asked {
                totals: totals.finish(&mut self.budget)?,
                joint: joint.finish(&mut self.budget)?,
            });
        }
        let Outermost::Comparison(left, comparison, right) = node.outermost() else {
            let totals = self.ways(node)?;
            let joint = totals.clone().map(|truth| 3 * truth);
            return Ok(Asked { totals, joint });
        };
        let totals = self.ways(left)?;
        let right = self.ways(right)?;
        let met = pairs::meeting(&totals, comparison, &right, &mut self.budget)?;
        let both = totals
            .entries()
            .iter()
            .zip(met)
            .flat_map(|((total, ways), (_, met))| {
                [(2 * total, ways * right.all() - &met), (2 * total + 1, met)]
            });
        let joint = Ways::from_sorted(both, totals.all() * right.all());
        Ok(Asked { totals, joint })
    }

    pub fn ways(&mut self, node: &Node) -> Work<Ways> {
        self.budget.spend(VISIT)?;
        let key = std::ptr::from_ref(node);
        let ways = match self.settled.get(&key) {
            Some(Some(known)) => known.clone(),
            _ => self.blaming(&node.span, |solver| solver.form(node))?,
        };
        if let Some(unknown @ None) = self.settled.get_mut(&key) {
            *unknown = Some(ways.clone());
            self.settled_size += ways.size();
            self.budget.held += ways.size();
        }
        self.budget
            .spend(ways.count() * (addition(ways.words()) + FILING / 2))?;
        self.budget.held += ways.size();
        self.budget.fit(0)?;
        Ok(ways)
    }

    /// Does some work, after which the memory that it held is free again.
    fn scoped<T>(&mut self, work: impl FnOnce(&mut Self) -> Work<T>) -> Work<T> {
        let held = self.budget.held - self.settled_size;
        let result = work(self);
        self.budget.held = held + self.settled_size;
        result
    }

    fn blaming<T>(&mut self, span: &Span, work: impl FnOnce(&mut Self) -> Work<T>) -> Work<T> {
        let before = self.budget.spent;
        let result = self.scoped(work);
        let is_to_blame = match result {
            Err(Stop::OutOfRoom) => true,
            Err(Stop::OutOfSteps) => self.budget.spent - before > before,
            _ => false,
        };
        if is_to_blame {
            self.costly.get_or_insert_with(|| span.clone());
        }
        result
    }

    fn form(&mut self, node: &Node) -> Work<Ways> {
        if let Some(plain) = PlainSum::of(node) {
            return plain.add_to(Ways::constant(0), &mut self.budget);
        }
        match &node.form {
            Form::Number(number) => Ok(Ways::constant(*number)),
            Form::Pool(pool, scoring) => self.read(&pool.source, &pool.selections, *scoring),
            Form::CountAgainst(pool, comparison, threshold) => {
                let thresholds = self.ways(threshold)?;
                self.mixed(&thresholds, |solver, number| {
                    let scoring = Scoring::Count(comparison.against(number));
                    solver.read(&pool.source, &pool.selections, scoring)
                })
            }
            Form::Unary(operator, operand) => {
                Ok(self.ways(operand)?.map(|total| operator.apply(total)))
            }
            Form::Binary(Binary::Add | Binary::Subtract, ..) => self.sum(node),
            Form::Binary(operator, left, right) => {
                let left = self.ways(left)?;
                let right = self.ways(right)?;
                pairs::apply(*operator, left, right, &mut self.budget)
            }
            Form::If(condition, then, otherwise) => {
                let condition = self.ways(condition)?;
                let truth = Ways::truth(condition.holding(), condition.all().clone());
                self.mixed(&truth, |solver, holds| {
                    solver.ways(if holds == 1 { then } else { otherwise })
                })
            }
            Form::Let { pool, body, .. } => {
                let mut cases = Mixture::default();
                self.in_each_case(pool, body, |solver, weight| {
                    let case = solver.scoped(|solver| solver.ways(body))?;
                    cases.add(weight, &case, &mut solver.budget)
                })?;
                cases.finish(&mut self.budget)
            }
        }
    }

    /// The odds when what is rolled depends on the total of `deciding`.
    pub fn mixed(
        &mut self,
        deciding: &Ways,
        case: impl Fn(&mut Self, i64) -> Work<Ways>,
    ) -> Work<Ways> {
        if deciding.count() == 1 {
            return case(self, deciding.lowest());
        }
        let mut cases = Mixture::default();
        // A large total tends to be the costly one, and then fails soonest.
        for (total, weight) in deciding.entries().iter().rev() {
            let ways = self.scoped(|solver| case(solver, *total))?;
            cases.add(weight, &ways, &mut self.budget)?;
        }
        cases.finish(&mut self.budget)
    }

    /// Plain dice go last, and narrow ones before wide ones, since each costs a pass over all
    /// totals so far. The other terms are multiplied while the counts are small.
    fn sum(&mut self, node: &Node) -> Work<Ways> {
        let mut terms = Vec::new();
        gather_terms(node, 1, &mut terms);
        terms.sort_by_key(|(term, _)| PlainSum::of(term).map(|plain| plain.span_of_one()));
        let mut sum = Ways::constant(0);
        for (term, sign) in terms {
            // x - y is -(-x + y).
            let signed = |ways: Ways| if sign < 0 { ways.negated() } else { ways };
            let plain = PlainSum::of(term);
            let blamed = match &plain {
                Some(plain) if plain.span() > sum.span() => term,
                _ => node,
            };
            sum = signed(self.blaming(&blamed.span, |solver| {
                solver.budget.held += sum.size();
                match plain {
                    Some(plain) if sum.is_compact() => {
                        plain.add_to(signed(sum), &mut solver.budget)
                    }
                    _ => {
                        let term = solver.ways(term)?;
                        sums::add(signed(sum), &term, &mut solver.budget)
                    }
                }
            })?);
        }
        Ok(sum)
    }

    /// What the name of a `let` around stands for now.
    pub fn named(&self, lets_between: usize) -> &Named {
        &self.names[self.names.len() - 1 - lets_between]
    }

    /// Calls `visit` with the name standing for each thing that the body can tell apart.
    fn in_each_case(
        &mut self,
        pool: &Pool,
        body: &Node,
        mut visit: impl FnMut(&mut Self, &BigUint) -> Work<()>,
    ) -> Work<()> {
        let cases = self.blaming(&pool.span, |solver| solver.cases(pool, body))?;
        self.budget.foresee(cases.len() as u64 * 2 * VISIT)?;
        for (named, weight) in &cases {
            self.budget.held += named.size() + words(weight);
        }
        for (named, weight) in cases {
            self.names.push(named);
            visit(self, &weight)?;
            self.names.pop();
        }
        Ok(())
    }

    fn cases(&mut self, pool: &Pool, body: &Node) -> Work<Vec<(Named, BigUint)>> {
        self.budget
            .spend(VISIT * body.descendants().count() as u64)?;
        let uses = Uses::within(body);
        match *uses.all() {
            [] => Ok(vec![(Named::Read(0), 1_u32.into())]),
            [
                Use {
                    selections,
                    scoring: Some(scoring),
                },
            ] => {
                let selections = [&pool.selections, selections].concat();
                let values = self
                    .read(&pool.source, &selections, scoring)?
                    .into_entries();
                Ok(values
                    .into_iter()
                    .map(|(value, ways)| (Named::Read(value), ways))
                    .collect())
            }
            _ => {
                let only_tests = match uses.only_counts() {
                    Some(tests) if pool.selections.is_empty() => tests,
                    _ => Vec::new(),
                };
                let need = alike::need(&pool.selections, Scoring::Sum);
                let hands = self
                    .hands(&pool.source, need, &only_tests)?
                    .selected(&pool.selections);
                self.budget.held += hands.size();
                uses.cases(&hands, &mut self.budget)
            }
        }
    }
}

/// The terms of a sum, each with 1 if it is added and -1 if it is subtracted.
fn gather_terms<'a>(node: &'a Node, sign: i8, terms: &mut Vec<(&'a Node, i8)>) {
    match &node.form {
        Form::Binary(Binary::Subtract, left, right) => {
            gather_terms(left, sign, terms);
            gather_terms(right, -sign, terms);
        }
        Form::Binary(Binary::Add, left, right) => {
            gather_terms(left, sign, terms);
            gather_terms(right, sign, terms);
        }
        Form::Unary(Unary::Negate, operand) => gather_terms(operand, -sign, terms),
        _ => terms.push((node, sign)),
    }
}
