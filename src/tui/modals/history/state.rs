//! Where in a die's history the user is, and the corrections that can be made there.

use std::cell::RefCell;

use super::Action;
use super::grid::ThrowRows;
use crate::saved::{Batch, BatchId, Change, Edit, Handle, HeldThrow, OpenDie};
use crate::stats::Luck;
use crate::text::{count_within, grouped};
use crate::thrown::Throws;
use crate::tui::keys::Move;
use crate::tui::modals::confirm;
use crate::tui::modals::prompt::Prompt;
use crate::tui::{Effect, Lab};
use crate::wording::saved::{described, title};
use crate::wording::verdict::luck;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Batches,
    Throws,
}

#[derive(Debug)]
pub struct History {
    pub(super) die: Handle,
    /// The batch whose throws have the keys. If it goes, one key too many deletes in no other.
    pub(super) opened: Option<BatchId>,
    /// Until a batch or a cell is picked, it is the last, where a slip is likeliest.
    selected: Option<BatchId>,
    cell: Option<usize>,
    /// Of the throws that were last drawn, since it is too slow to work out for each frame.
    luck: RefCell<Option<(Throws, Option<Luck>)>>,
}

impl History {
    pub fn new(die: Handle) -> Self {
        Self {
            die,
            opened: None,
            selected: None,
            cell: None,
            luck: RefCell::default(),
        }
    }

    pub(super) fn shows_throws_of(&self, die: &OpenDie) -> bool {
        self.batch(die)
            .is_some_and(|batch| Some(batch.id) == self.opened)
    }

    pub(super) fn open_batch(&mut self, batch: &Batch) {
        self.cell.take_if(|_| self.selected != Some(batch.id));
        (self.selected, self.opened) = (Some(batch.id), Some(batch.id));
    }

    pub(super) fn luck_of(&self, throws: &Throws) -> Option<Luck> {
        let mut last = self.luck.borrow_mut();
        match &*last {
            Some((known, luck)) if known == throws => *luck,
            _ => last.insert((throws.clone(), luck::of(throws))).1,
        }
    }

    pub(super) fn batch_index(&self, die: &OpenDie) -> usize {
        let mut batches = die.batches().iter();
        let selected = batches.position(|batch| Some(batch.id) == self.selected);
        selected.unwrap_or(die.batches().len().saturating_sub(1))
    }

    pub(super) fn batch<'a>(&self, die: &'a OpenDie) -> Option<&'a Batch> {
        die.batches().get(self.batch_index(die))
    }

    pub(super) fn cell(&self, grid: &ThrowRows) -> usize {
        let last = grid.cells() - 1;
        self.cell.map_or(last, |cell| cell.min(last))
    }

    pub(super) fn held_throw(&self, batch: &Batch) -> HeldThrow {
        let grid = ThrowRows::of(batch);
        grid.throw_in(self.cell(&grid))
    }

    pub(super) fn select_batch(&mut self, step: Move, die: &OpenDie) {
        let index = step.apply(self.batch_index(die), die.batches().len());
        self.selected = die.batches().get(index).map(|batch| batch.id);
        self.cell = None;
    }

    /// To the throw with this number among all of the die's.
    pub(super) fn go_to(&mut self, number: usize, die: &OpenDie) {
        let holds_it =
            |batch: &&Batch| earlier_throws(batch.id, die) + batch.throws.n() as usize >= number;
        if let Some(batch) = die.batches().iter().find(holds_it) {
            self.open_batch(batch);
            self.cell = Some(number - 1 - earlier_throws(batch.id, die));
        }
    }

    pub(super) fn move_by_throws(&mut self, step: Move, batch: &Batch) {
        let grid = ThrowRows::of(batch);
        self.cell = Some(step.apply(self.cell(&grid), grid.cells()));
    }

    pub(super) fn move_by_rows(&mut self, step: Move, batch: &Batch) {
        if matches!(step, Move::First | Move::Last) {
            return self.move_by_throws(step, batch);
        }
        let grid = ThrowRows::of(batch);
        let row = grid.row_of(self.cell(&grid));
        let column = self.cell(&grid) - grid.cells_in(row).start;
        let cells = grid.cells_in(step.apply(row, grid.rows()));
        self.cell = Some((cells.start + column).min(cells.end - 1));
    }
}

/// How many throws came before this batch.  Throws are numbered through all batches.
pub fn earlier_throws(batch: BatchId, die: &OpenDie) -> usize {
    let earlier = die.batches().iter().take_while(|other| other.id != batch);
    earlier.map(|batch| batch.throws.n() as usize).sum()
}

pub fn ask_for_number(die: &OpenDie) -> Effect {
    let last = die.throws().n();
    let answer = move |text: &str, _: &mut Lab| {
        count_within(text, 1..=last).map(|number| Effect::tell(Action::GoTo(number as usize)))
    };
    Prompt::new(title(die), "Go to throw", answer)
        .open(format!("A number from 1 to {}.", grouped(last)))
}

pub fn delete_throw(held: HeldThrow, die: &OpenDie) -> Effect {
    let done = format!("Deleted {}.", named(&held, die));
    Effect::Edit(Edit::of(die.target(), Change::Correct(held, None)), done)
}

pub fn change_throw(held: HeldThrow, die: &OpenDie) -> Effect {
    let (target, roll, name) = (die.target(), die.roll().clone(), named(&held, die));
    let question = format!("Change {name} to");
    let answer = move |text: &str, _: &mut Lab| {
        roll.parse_throw(text).map(|new| {
            let edit = Edit::of(target.clone(), Change::Correct(held, Some(new)));
            Effect::Edit(edit, format!("Changed {name} to {}.", roll.face(new)))
        })
    };
    Prompt::new(title(die), question, answer)
        .open(format!("Type {}, then Enter.", die.roll().allowed_values()))
}

pub fn delete_batch(batch: &Batch, die: &OpenDie) -> Effect {
    let edit = Edit::of(die.target(), Change::removing(batch));
    let batch = described(batch);
    let deleting = Effect::Edit(edit, format!("Deleted {batch}."));
    confirm::ask(title(die), format!("Delete {batch}?"), deleting)
}

/// "throw 12 (5)", or "one 5" of a tally.
fn named(held: &HeldThrow, die: &OpenDie) -> String {
    let face = die.roll().face(held.throw);
    match held.index {
        Some(index) => format!(
            "throw {} ({face})",
            grouped(earlier_throws(held.batch, die) + index + 1)
        ),
        None => format!("one {face}"),
    }
}
