//! Where in a die's history the user is, and the corrections that can be made there.

use std::cell::RefCell;

use super::grid::Grid;
use crate::saved::batch::{Batch, BatchId};
use crate::saved::change::{Change, HeldThrow};
use crate::saved::dice::Handle;
use crate::saved::open_die::OpenDie;
use crate::stats::luck::Luck;
use crate::text::grouped;
use crate::thrown::throws::Throws;
use crate::tui::keys::Move;
use crate::tui::lab::Lab;
use crate::tui::widgets::field::Field;
use crate::wording::saved::described;
use crate::wording::verdict::luck;

/// A question holds on to what it is about, since the store may bring in other changes meanwhile.
#[derive(Debug)]
pub(super) enum Focus {
    Batches,
    Deleting(Box<Batch>),
    Throws,
    Changing(HeldThrow, Field),
}

#[derive(Debug)]
pub struct History {
    pub(super) die: Handle,
    pub(super) focus: Focus,
    /// Until a batch or a cell is picked, it is the last, where a slip is likeliest.
    pub(super) selected: Option<BatchId>,
    cell: Option<usize>,
    /// Of the throws that were last drawn, since it is too slow to work out for each frame.
    luck: RefCell<Option<(Throws, Option<Luck>)>>,
}

impl History {
    pub fn new(die: Handle, lab: &mut Lab) -> Self {
        lab.dice[die].read_again();
        Self {
            die,
            focus: Focus::Batches,
            selected: None,
            cell: None,
            luck: RefCell::default(),
        }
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

    pub(super) fn cell(&self, grid: &Grid) -> usize {
        let last = grid.cells() - 1;
        self.cell.map_or(last, |cell| cell.min(last))
    }

    pub(super) fn held_throw(&self, batch: &Batch) -> HeldThrow {
        let grid = Grid::of(batch);
        grid.throw_in(self.cell(&grid))
    }

    pub(super) fn select_batch(&mut self, step: Move, die: &OpenDie) {
        let index = step.apply(self.batch_index(die), die.batches().len());
        self.selected = die.batches().get(index).map(|batch| batch.id);
        self.cell = None;
    }

    pub(super) fn move_by_throws(&mut self, step: Move, batch: &Batch) {
        let grid = Grid::of(batch);
        self.cell = Some(step.apply(self.cell(&grid), grid.cells()));
    }

    pub(super) fn move_by_rows(&mut self, step: Move, batch: &Batch) {
        if matches!(step, Move::First | Move::Last) {
            return self.move_by_throws(step, batch);
        }
        let grid = Grid::of(batch);
        let row = grid.row_of(self.cell(&grid));
        let column = self.cell(&grid) - grid.cells_in(row).start;
        let cells = grid.cells_in(step.apply(row, grid.rows()));
        self.cell = Some((cells.start + column).min(cells.end - 1));
    }

    pub(super) fn delete_throw(&mut self, held: HeldThrow, lab: &mut Lab) {
        let done = format!("Deleted {}.", named(&held, &lab.dice[self.die]));
        lab.change(self.die, Change::Correct(held, None), done);
        // Or one key too many would go on deleting in another batch.
        if (lab.dice[self.die].batches().iter()).all(|batch| batch.id != held.batch) {
            self.focus = Focus::Batches;
            self.cell = None;
        }
    }

    /// Takes what has been typed. A value that is refused is noted in the field.
    pub(super) fn change_throw(&mut self, lab: &mut Lab) {
        let die = &lab.dice[self.die];
        if let Focus::Changing(held, field) = &mut self.focus
            && let Some(new) = field.submit(|text| die.roll().parse_throw(text))
        {
            let face = die.roll().label(die.roll().total(new));
            let done = format!("Changed {} to {face}.", named(held, die));
            lab.change(self.die, Change::Correct(*held, Some(new)), done);
            self.focus = Focus::Throws;
        }
    }

    /// Deletes the batch as it was when the question was asked.
    pub(super) fn delete_batch(&mut self, lab: &mut Lab) {
        if let Focus::Deleting(batch) = std::mem::replace(&mut self.focus, Focus::Batches) {
            let done = format!("Deleted {}.", described(&batch));
            lab.change(self.die, Change::removing(&batch), done);
        }
        self.cell = None;
    }
}

/// "throw 12 (5)", or "one 5" of a tally.
pub(super) fn named(held: &HeldThrow, die: &OpenDie) -> String {
    let face = die.roll().label(die.roll().total(held.throw));
    match held.index {
        Some(index) => format!("throw {} ({face})", grouped(index + 1)),
        None => format!("one {face}"),
    }
}
