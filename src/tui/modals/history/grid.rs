//! Lays a batch's throws out in rows: the ordered ones, then a row for each face of its tally.

use std::ops::Range;

use crate::saved::{Batch, HeldThrow};
use crate::thrown::Throw;

/// A cell is an ordered throw, or all the unordered throws of one face.
pub struct ThrowRows<'a> {
    batch: &'a Batch,
    unordered: Vec<Throw>,
    columns: usize,
}

impl<'a> ThrowRows<'a> {
    pub fn of(batch: &'a Batch) -> Self {
        let roll = &batch.throws.roll;
        let counts = batch.throws.unordered.counts();

        Self {
            batch,
            unordered: (roll.throws())
                .filter(|throw| counts[throw.index()] > 0)
                .collect(),
            columns: if roll.face_width() <= 2 { 10 } else { 5 },
        }
    }

    pub fn cells(&self) -> usize {
        self.ordered() + self.unordered.len()
    }

    pub fn rows(&self) -> usize {
        self.ordered_rows() + self.unordered.len()
    }

    pub fn row_of(&self, cell: usize) -> usize {
        match cell.checked_sub(self.ordered()) {
            Some(face) => self.ordered_rows() + face,
            None => cell / self.columns,
        }
    }

    pub fn cells_in(&self, row: usize) -> Range<usize> {
        match row.checked_sub(self.ordered_rows()) {
            Some(face) => self.ordered() + face..self.ordered() + face + 1,
            None => row * self.columns..self.ordered().min((row + 1) * self.columns),
        }
    }

    pub fn throw_in(&self, cell: usize) -> HeldThrow {
        let (index, throw) = match cell.checked_sub(self.ordered()) {
            Some(face) => (None, self.unordered[face]),
            None => (Some(cell), self.batch.throws.ordered[cell]),
        };
        HeldThrow {
            batch: self.batch.id,
            index,
            throw,
        }
    }

    fn ordered(&self) -> usize {
        self.batch.throws.ordered.len()
    }

    fn ordered_rows(&self) -> usize {
        self.ordered().div_ceil(self.columns)
    }
}
