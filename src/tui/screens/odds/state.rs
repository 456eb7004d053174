//! What the Odds screen holds, and what follows from it.

use super::solver::{Memory, Solver};
use crate::notation::parser::BadNotation;
use crate::notation::tree::Expression;
use crate::rolling::roller::Roll;
use crate::stats::distribution::Relation;
use crate::tui::widgets::field::{Field, FieldKind, Note};

/// An expression being typed, in the selected place.
#[derive(Debug)]
pub struct Draft {
    pub field: Field,
    /// The example that was picked last.
    pub example: Option<usize>,
    pub fault: Option<BadNotation>,
    /// Until Enter, a fault may only be text that is not finished.
    pub is_refused: bool,
}

impl Draft {
    pub fn holding(text: &str) -> Self {
        Self {
            field: Field::holding(FieldKind::Formal, text),
            example: None,
            fault: None,
            is_refused: false,
        }
    }
}

/// What the panel at the bottom tells.
#[derive(Debug)]
pub enum Latest {
    Cursor,
    /// A roll of each expression.
    Rolls(Vec<Roll>),
    Said(Note),
}

/// Whether the table is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panes {
    /// If the room allows it.
    Usual,
    /// If it usually is not.
    Switched,
}

#[derive(Debug)]
pub struct State {
    pub draft: Option<Draft>,
    /// What was there when the typing began, and which was selected.
    before: Option<(Memory, usize)>,
    pub solver: Solver,
    /// One past the last expression while a further one is begun.
    pub selected: usize,
    pub view: Relation,
    pub panes: Panes,
    /// Where the user put it; otherwise it follows the first expression.
    pub cursor: Option<i64>,
    pub latest: Latest,
}

impl State {
    pub fn new() -> Self {
        let mut solver = Solver::default();
        solver.set(0, Expression::two_d6());
        Self {
            draft: Some(Draft::holding("")),
            before: Some((solver.remember(), 0)),
            solver,
            selected: 0,
            view: Relation::Exactly,
            panes: Panes::Usual,
            cursor: None,
            latest: Latest::Cursor,
        }
    }

    pub fn draft(&self) -> Option<&Draft> {
        self.draft.as_ref()
    }

    pub fn start_typing(&mut self, draft: Draft) {
        self.before
            .get_or_insert_with(|| (self.solver.remember(), self.selected));
        self.draft = Some(draft);
    }

    /// Closes the field, and leaves all as it was before.
    pub fn cancel_typing(&mut self) {
        if let Some((memory, selected)) = self.before.take() {
            self.solver.restore(memory);
            self.selected = selected;
        }
        self.explore();
    }

    /// How many expressions have a line, one that is only begun included.
    pub fn places(&self) -> usize {
        self.solver.slots().len().max(self.selected + 1)
    }

    /// The cursor's place among all totals.
    pub fn cursor_index(&self) -> usize {
        let own = self
            .solver
            .shown()
            .first()
            .map(|first| match first.expression.target() {
                Some(target) => target.number,
                None => first.odds.mean.round() as i64,
            });
        let wanted = self.cursor.or(own).unwrap_or(0);
        let totals = self.solver.totals();
        totals
            .partition_point(|&total| total < wanted)
            .min(totals.len().saturating_sub(1))
    }

    pub fn cursor_total(&self) -> i64 {
        self.solver
            .totals()
            .get(self.cursor_index())
            .copied()
            .unwrap_or(0)
    }

    /// Hands the draft to the solver if it is well written; otherwise the last such one stays.
    pub fn read_draft(&mut self) {
        let Some(draft) = &mut self.draft else {
            return;
        };
        self.panes = Panes::Usual;
        draft.fault = None;
        draft.is_refused = false;
        self.latest = Latest::Cursor;
        if draft.field.is_blank() {
            return;
        }
        match draft.field.text().parse() {
            Ok(expression) => {
                self.solver.set(self.selected, expression);
                if self.selected == 0 {
                    self.cursor = None;
                }
            }
            Err(fault) => draft.fault = Some(fault),
        }
    }

    /// Closes the field. A further expression that was left blank goes away.
    pub fn stop_typing(&mut self) {
        if self.selected > 0 && self.draft().is_some_and(|draft| draft.field.is_blank()) {
            self.solver.remove(self.selected);
        }
        self.solver.forget_refused(self.selected);
        self.explore();
    }

    pub fn explore(&mut self) {
        (self.draft, self.before) = (None, None);
        self.latest = Latest::Cursor;
        self.selected = self.selected.min(self.solver.slots().len() - 1);
    }
}
