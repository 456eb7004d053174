//! The syntax tree of a roll such as `4d6kh3 + 2`.

use std::fmt;
use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use unicode_width::UnicodeWidthStr;

use super::die::Die;
use super::rules::{Binary, Comparison, Scoring, Selection, Test, Unary};

/// Bytes of the text as it was typed.
pub type Span = Range<usize>;

/// A roll that is safe to make: it ends, never divides by zero, and its numbers fit an `i64`.
/// Two are equal if they are written alike, but for the width of their spaces.
#[derive(Clone, Debug)]
pub struct Expression {
    /// As the user wrote it, with single spaces.
    pub text: String,
    typed: Arc<str>,
    root: Arc<Node>,
    bounds: RangeInclusive<i64>,
}

/// A part of an expression that is worth one whole number.
#[derive(Clone, Debug)]
pub struct Node {
    pub span: Span,
    pub form: Form,
}

#[derive(Clone, Debug)]
pub enum Form {
    Number(i64),
    Pool(Pool, Scoring),
    /// `cs` against a value that is only known once it is rolled, after the pool.
    CountAgainst(Pool, Comparison, Box<Node>),
    Unary(Unary, Box<Node>),
    Binary(Binary, Box<Node>, Box<Node>),
    /// The condition, and what is rolled if it holds and otherwise.
    If(Box<Node>, Box<Node>, Box<Node>),
    /// A value that is no pool is named as a list of one.
    Let {
        name: String,
        pool: Pool,
        body: Box<Node>,
    },
}

/// Dice, and which of them are kept.
#[derive(Clone, Debug)]
pub struct Pool {
    pub span: Span,
    pub source: PoolSource,
    pub selections: Vec<Selection>,
}

#[derive(Clone, Debug)]
pub enum PoolSource {
    Dice(Quantity, Die),
    /// Each roll of the node is one die.
    Repeat(Quantity, Box<Node>),
    /// Each node is one die.
    List(Vec<Node>),
    /// The pool of a `let`: the nearest one around if `lets_between` is 0.
    Named {
        name: String,
        lets_between: usize,
    },
}

#[derive(Clone, Debug)]
pub enum Quantity {
    Fixed(u32),
    Rolled(Box<Node>),
}

/// What the outermost step of an expression, below its `let`s, makes of it.
#[derive(Clone, Copy, Debug)]
pub enum Outermost<'a> {
    /// No question.
    Total(&'a Node),
    /// A question whose totals are those of its left side.
    Comparison(&'a Node, Comparison, &'a Node),
    /// A question by `and`, `or` or `not`, whose totals are 1 and 0.
    Logic(&'a Node),
}

/// So many dice numbered from 1, summed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlainDice {
    pub count: u32,
    pub sides: u32,
}

impl Expression {
    pub(super) fn new(typed: &str, root: Node, bounds: RangeInclusive<i64>) -> Self {
        Self {
            text: single_spaced(typed),
            typed: typed.into(),
            root: Arc::new(root),
            bounds,
        }
    }

    pub fn root(&self) -> &Node {
        &self.root
    }

    /// A range that holds every total, though its ends need not be possible.
    pub fn bounds(&self) -> RangeInclusive<i64> {
        self.bounds.clone()
    }

    /// The text with its spaces as they were typed, which spans and columns refer to.
    pub fn typed(&self) -> &str {
        &self.typed
    }

    /// A part of the text.
    pub fn part(&self, span: &Span) -> String {
        single_spaced(&self.typed[span.clone()])
    }

    /// The width of what was typed before `span`.
    pub fn column(&self, span: &Span) -> usize {
        self.typed[..span.start].width()
    }

    /// The text with something else in the place of `span`.
    pub(super) fn rewritten(&self, span: &Span, replacement: &str) -> String {
        rewritten(&self.typed, span, replacement)
    }

    pub fn is_question(&self) -> bool {
        !matches!(self.root.outermost(), Outermost::Total(_))
    }

    /// What the total must be, if the question compares it with a plain number.
    pub fn target(&self) -> Option<Test> {
        match self.root.outermost() {
            Outermost::Comparison(_, comparison, right) => {
                right.number().map(|number| comparison.against(number))
            }
            _ => None,
        }
    }

    /// The dice, if it is nothing but `3d6` or the like.
    pub fn plain_dice(&self) -> Option<PlainDice> {
        let (&Quantity::Fixed(count), die) = self.root.summed_dice()? else {
            return None;
        };
        let faces = die.plain_faces()?;
        let sides = die.sides() as u32;
        (*faces.start() == 1 && die.explosion.is_none()).then_some(PlainDice { count, sides })
    }

    /// Every kind of die in it, as often as it is written.
    pub fn dice(&self) -> impl Iterator<Item = &Die> {
        self.pools().filter_map(|pool| match &pool.source {
            PoolSource::Dice(_, die) => Some(die),
            _ => None,
        })
    }

    pub fn pools(&self) -> impl Iterator<Item = &Pool> {
        self.root.descendants().filter_map(Node::pool)
    }

    /// A question within the same `let`s and `if`s as `part`, which must lie within it: is `part`
    /// ever rolled and below zero?
    pub(super) fn asking_if_negative(root: &Node, part: &Node) -> Self {
        Self::new("", root.narrowed_to(part), 0..=1)
    }
}

impl PartialEq for Expression {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Expression {}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl Node {
    pub fn number(&self) -> Option<i64> {
        match self.form {
            Form::Number(number) => Some(number),
            _ => None,
        }
    }

    /// The pool that it reads or names.
    pub fn pool(&self) -> Option<&Pool> {
        match &self.form {
            Form::Pool(pool, _) | Form::CountAgainst(pool, ..) | Form::Let { pool, .. } => {
                Some(pool)
            }
            _ => None,
        }
    }

    /// The dice, if it is the sum of like dice that are all kept.
    pub fn summed_dice(&self) -> Option<(&Quantity, &Die)> {
        match &self.form {
            Form::Pool(pool, Scoring::Sum) if pool.selections.is_empty() => match &pool.source {
                PoolSource::Dice(count, die) => Some((count, die)),
                _ => None,
            },
            _ => None,
        }
    }

    pub fn outermost(&self) -> Outermost<'_> {
        match &self.form {
            Form::Let { body, .. } => body.outermost(),
            Form::Binary(Binary::Compare(comparison), left, right) => {
                Outermost::Comparison(left, *comparison, right)
            }
            Form::Binary(Binary::And | Binary::Or, ..) | Form::Unary(Unary::Not, _) => {
                Outermost::Logic(self)
            }
            _ => Outermost::Total(self),
        }
    }

    /// The nodes right below it, in the order of writing.
    pub fn children(&self) -> Vec<&Node> {
        match &self.form {
            Form::Number(_) => Vec::new(),
            Form::Pool(pool, _) => pool.children(),
            Form::Unary(_, operand) => vec![operand],
            Form::Binary(_, left, right) => vec![left, right],
            Form::If(condition, then, otherwise) => vec![condition, then, otherwise],
            Form::CountAgainst(pool, _, last)
            | Form::Let {
                pool, body: last, ..
            } => [pool.children(), vec![last]].concat(),
        }
    }

    /// It and all nodes below it, in the order of writing.
    pub fn descendants(&self) -> impl Iterator<Item = &Node> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(node.children().into_iter().rev());
            Some(node)
        })
    }

    /// Worth 1 where `part` is rolled and below zero. It keeps only what decides that.
    fn narrowed_to(&self, part: &Node) -> Node {
        let node = |form| Node { span: 0..0, form };
        let holds_part = |node: &Node| node.descendants().any(|inner| std::ptr::eq(inner, part));
        let narrowed = |inner: &Node| Box::new(inner.narrowed_to(part));
        let (below, zero) = (Binary::Compare(Comparison::Below), node(Form::Number(0)));
        node(match &self.form {
            _ if std::ptr::eq(self, part) => Form::Binary(below, part.clone().into(), zero.into()),
            Form::Let { name, pool, body } if holds_part(body) => Form::Let {
                name: name.clone(),
                pool: pool.clone(),
                body: narrowed(body),
            },
            Form::If(condition, then, otherwise) if holds_part(then) || holds_part(otherwise) => {
                Form::If(condition.clone(), narrowed(then), narrowed(otherwise))
            }
            _ => match self.children().into_iter().find(|child| holds_part(child)) {
                Some(child) => child.narrowed_to(part).form,
                None => zero.form,
            },
        })
    }

    /// The nodes within it whose pool is named outside it, each with the number of `let`s
    /// between this node and that name. Without any, it can be rolled or solved alone.
    pub fn outside_names(&self) -> Vec<(&Node, usize)> {
        let mut found = Vec::new();
        if let Some(PoolSource::Named { lets_between, .. }) = self.pool().map(|pool| &pool.source) {
            found.push((self, *lets_between));
        }
        for child in self.children() {
            let is_body =
                matches!(&self.form, Form::Let { body, .. } if std::ptr::eq(child, &**body));
            for (node, lets_between) in child.outside_names() {
                if let Some(further_out) = lets_between.checked_sub(is_body.into()) {
                    found.push((node, further_out));
                }
            }
        }
        found
    }
}

impl Pool {
    pub(super) fn of(span: Span, source: PoolSource) -> Self {
        Self {
            span,
            source,
            selections: Vec::new(),
        }
    }

    /// So many of its dice, all kept.
    pub fn with_count(&self, count: u32, scoring: Scoring) -> Node {
        let mut source = self.source.clone();
        if let PoolSource::Dice(old, _) = &mut source {
            *old = Quantity::Fixed(count);
        }
        Self::of(self.span.clone(), source).read(scoring)
    }

    pub(super) fn read(self, scoring: Scoring) -> Node {
        Node {
            span: self.span.clone(),
            form: Form::Pool(self, scoring),
        }
    }

    /// What says how many dice there are, unless that is written out.
    pub fn rolled_count(&self) -> Option<&Node> {
        match &self.source {
            PoolSource::Dice(Quantity::Rolled(count), _)
            | PoolSource::Repeat(Quantity::Rolled(count), _) => Some(count),
            _ => None,
        }
    }

    fn children(&self) -> Vec<&Node> {
        let mut children = Vec::from_iter(self.rolled_count());
        match &self.source {
            PoolSource::Repeat(_, roll) => children.push(roll),
            PoolSource::List(rolls) => children.extend(rolls),
            PoolSource::Dice(..) | PoolSource::Named { .. } => {}
        }
        children
    }
}

pub(super) fn rewritten(text: &str, span: &Span, replacement: &str) -> String {
    [&text[..span.start], replacement, &text[span.end..]].concat()
}

pub(super) fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
