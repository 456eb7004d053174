//! Follows two copies of a log for as long as they agree, past single corrected throws.

use super::surprise::{ENOUGH_TO_GO_ON, Surprise};
use crate::thrown::Throw;

/// Batches, one after the other.
#[derive(Default)]
pub struct Track {
    pub throws: Vec<Throw>,
    /// Where each batch ends.
    ends: Vec<usize>,
}

/// How far two copies went together.
#[derive(Default)]
pub struct Walk {
    pub new: usize,
    pub held: usize,
    pub agreeing: usize,
    pub bits: f64,
    /// Those of the new throws that the held copy lacks.
    pub inserted: Vec<usize>,
}

/// How many new and held throws a correction passes over.
#[derive(Clone, Copy)]
struct Detour {
    new: usize,
    held: usize,
}

/// A throw was changed, deleted or inserted. The first that fits is taken.
const DETOURS: [Detour; 3] = [
    Detour { new: 1, held: 1 },
    Detour { new: 0, held: 1 },
    Detour { new: 1, held: 0 },
];

impl Track {
    pub fn of<'a>(batches: impl IntoIterator<Item = &'a [Throw]>) -> Self {
        let mut track = Self::default();
        for batch in batches {
            track.throws.extend_from_slice(batch);
            track.ends.push(track.throws.len());
        }
        track
    }

    pub fn reversed(&self) -> Self {
        let length = self.throws.len();
        let starts = self.ends.iter().rev().skip(1).chain([&0]);
        Self {
            throws: self.throws.iter().rev().copied().collect(),
            ends: starts.map(|start| length - start).collect(),
        }
    }

    /// The index of the batch that holds this place.
    pub fn batch_at(&self, place: usize) -> usize {
        self.ends.partition_point(|&end| end <= place)
    }

    pub fn start_of(&self, batch: usize) -> usize {
        batch.checked_sub(1).map_or(0, |before| self.ends[before])
    }

    /// Follows `new` from its beginning, and this track from `start`.
    pub fn walk(&self, start: usize, new: &[Throw], surprise: &Surprise) -> Walk {
        let mut walk = Walk::default();
        while walk.new < new.len() && start + walk.held < self.throws.len() {
            let place = start + walk.held;
            let batch = self.batch_at(place);
            let held = &self.throws[place..self.ends[batch]];
            let new = &new[walk.new..];
            // One time in six, a d6's next batch begins with the file's next throw.
            let is_next_batch = walk.held > 0 && place == self.start_of(batch);
            if is_next_batch && !agree(new, held, surprise) {
                break;
            }
            let same = common_start(new, held);
            if same > 0 {
                walk.new += same;
                walk.held += same;
                walk.agreeing += same;
                walk.bits += surprise.of(&new[..same]);
            } else if let Some(correction) = correction(new, held, surprise) {
                if correction.held == 0 {
                    walk.inserted.push(walk.new);
                }
                walk.new += correction.new;
                walk.held += correction.held;
            } else {
                break;
            }
        }
        walk
    }
}

/// A correction after which two copies that differ in their first throw agree again.
fn correction(new: &[Throw], held: &[Throw], surprise: &Surprise) -> Option<Detour> {
    let fits = |fix: &Detour| agree(&new[fix.new..], &held[fix.held..], surprise);
    DETOURS.into_iter().find(fits)
}

/// Whether they begin alike for longer than chance would, or for as long as one of them is.
fn agree(new: &[Throw], held: &[Throw], surprise: &Surprise) -> bool {
    /// More than any decision needs, so that the walk stays linear.
    const FURTHEST: usize = 1_000;
    let reach = new.len().min(held.len());
    let same = common_start(&new[..reach.min(FURTHEST)], held);
    same == reach || surprise.of(&new[..same]) >= ENOUGH_TO_GO_ON
}

pub fn common_start(left: &[Throw], right: &[Throw]) -> usize {
    let pairs = left.iter().zip(right);
    pairs.take_while(|(left, right)| left == right).count()
}
