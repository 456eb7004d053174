//! Which of some throws a die holds already. Adding those again would fake evidence.

mod copy;
mod search;
mod surprise;
#[cfg(test)]
mod tests;
mod walk;

use std::ops::Range;

use self::copy::{Likeness, likeness};
use self::search::{SHORTEST, Shared};
use self::surprise::{ENOUGH_TO_GO_ON, Surprise};
use self::walk::Track;
use super::batch::{Batch, Source};
use super::die::joined;
use crate::stats::tally::Tally;
use crate::thrown::throws::Throws;

#[derive(Clone, Debug)]
pub struct Overlap {
    /// In the order of the new throws. No two touch.
    pub stretches: Vec<Stretch>,
    /// Whether throws are held that are only known by their counts.
    pub has_same_counts: bool,
    /// The throws that the die does not hold.
    pub rest: Throws,
}

/// New throws that the die holds in the same order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub throws: Range<usize>,
    /// The number of the batch in which it begins.
    pub batch: u32,
    /// How many of its throws have been corrected in one copy or the other.
    pub changed: usize,
}

/// The search for one overlap, and what it has found so far.
struct Finder<'a> {
    new: &'a Throws,
    batches: &'a [Batch],
    surprise: Surprise,
    stretches: Vec<Stretch>,
    /// For each ordered throw.
    is_held: Vec<bool>,
    is_tally_held: bool,
}

impl Overlap {
    pub fn find(new: &Throws, source: &Source, batches: &[Batch]) -> Option<Self> {
        // A few pasted throws are like typed ones: they may well come twice.
        let is_short_paste = *source == Source::Pasted && new.n() < SHORTEST as u64;
        if batches.is_empty() || is_short_paste {
            return None;
        }
        let all = joined(&new.roll, batches);
        let tally = new.tally();
        let mut finder = Finder {
            new,
            batches,
            surprise: Surprise::between(&new.roll, &tally, &all.tally()),
            stretches: Vec::new(),
            is_held: vec![false; new.ordered.len()],
            is_tally_held: false,
        };
        let originals: Vec<(u32, &Throws)> = (batches.iter())
            .flat_map(|batch| batch.held_originals().map(|throws| (batch.number, throws)))
            .collect();
        let present = batches.iter().map(|batch| (batch.number, &batch.throws));
        finder.search(&present.collect::<Vec<_>>());
        finder.search(&originals);
        finder.compare(batches[0].number, &all, &tally);
        for (number, original) in originals {
            finder.compare(number, original, &tally);
        }
        for batch in batches {
            // A few typed throws agree with a short file by chance.
            if batch.source.is_bulk() || batch.throws.n() >= SHORTEST as u64 {
                finder.compare(batch.number, &batch.throws, &tally);
                finder.follow_from_start(batch);
            }
        }
        finder.follow_additions(source);
        finder.overlap()
    }
}

impl Finder<'_> {
    /// Looks for stretches anywhere in these lists, each with the number of its batch.
    fn search(&mut self, lists: &[(u32, &Throws)]) {
        let track = Track::of(lists.iter().map(|(_, throws)| &throws.ordered[..]));
        for shared in search::shared(&self.new.ordered, &track, &self.surprise) {
            let (number, _) = lists[track.batch_at(shared.held_from)];
            self.mark_shared(number, shared);
        }
    }

    fn compare(&mut self, batch: u32, earlier: &Throws, tally: &Tally) {
        match likeness(self.new, tally, earlier) {
            Likeness::Unlike => {}
            Likeness::Same => self.mark(batch, 0..self.new.ordered.len()),
            Likeness::SameStart(length) => self.mark(batch, 0..length),
            Likeness::SameTally(length) => {
                self.mark(batch, 0..length);
                self.is_tally_held = true;
            }
            Likeness::SameCounts => {
                self.is_held.fill(true);
                self.is_tally_held = true;
            }
        }
    }

    /// Knows a short log again when it has grown, or has been corrected in its middle.
    fn follow_from_start(&mut self, batch: &Batch) {
        let held = &batch.throws.ordered[..];
        let walk = Track::of([held]).walk(0, &self.new.ordered, &self.surprise);
        let is_long_enough = walk.agreeing >= SHORTEST || walk.held == held.len();
        if is_long_enough && walk.bits >= self.surprise.needed {
            let shared = Shared {
                new: 0..walk.new,
                held_from: 0,
                changed: walk.new - walk.agreeing - walk.inserted.len(),
                inserted: walk.inserted,
            };
            self.mark_shared(batch.number, shared);
        }
    }

    /// What a log has gained since may have been imported in pieces, too short to be found alone.
    fn follow_additions(&mut self, source: &Source) {
        let Some(last) = self.stretches.iter().max_by_key(|found| found.throws.end) else {
            return;
        };
        let (first_batch, mut end) = (last.batch, last.throws.end);
        let is_later_piece = |batch: &&Batch| batch.number > first_batch && batch.source.is_bulk();
        for batch in self.batches.iter().filter(is_later_piece) {
            let piece = &batch.throws.ordered;
            let is_same_file = source.file().is_some() && batch.source == *source;
            // The stretch may have run through this batch already.
            let is_passed = self.new.ordered[..end].ends_with(piece);
            if (is_same_file || self.surprise.of(piece) >= ENOUGH_TO_GO_ON / 2.0)
                && !is_passed
                && self.new.ordered[end..].starts_with(piece)
            {
                self.mark(batch.number, end..end + piece.len());
                end += piece.len();
            }
        }
    }

    fn mark(&mut self, batch: u32, new: Range<usize>) {
        let shared = Shared {
            new,
            held_from: 0,
            inserted: Vec::new(),
            changed: 0,
        };
        self.mark_shared(batch, shared);
    }

    fn mark_shared(&mut self, batch: u32, mut shared: Shared) {
        if shared.new.is_empty() {
            return;
        }
        shared.inserted.sort_unstable();
        for place in shared.new.clone() {
            self.is_held[place] |= shared.inserted.binary_search(&place).is_err();
        }
        self.stretches.push(Stretch {
            throws: shared.new,
            batch,
            changed: shared.changed,
        });
    }

    fn overlap(self) -> Option<Overlap> {
        if self.stretches.is_empty() && !self.is_tally_held {
            return None;
        }
        let marked = self.new.ordered.iter().zip(&self.is_held);
        let unmarked = marked.filter(|(_, is_held)| !**is_held);
        let mut rest = Throws::in_order(&self.new.roll, unmarked.map(|(new, _)| *new).collect());
        if !self.is_tally_held {
            rest.unordered = self.new.unordered.clone();
        }
        Some(Overlap {
            stretches: merged(self.stretches),
            has_same_counts: self.is_tally_held,
            rest,
        })
    }
}

fn merged(mut stretches: Vec<Stretch>) -> Vec<Stretch> {
    stretches.sort_by_key(|stretch| stretch.throws.start);
    let mut merged: Vec<Stretch> = Vec::new();
    for stretch in stretches {
        match merged.last_mut() {
            Some(last) if stretch.throws.start <= last.throws.end => {
                last.throws.end = last.throws.end.max(stretch.throws.end);
                last.changed = last.changed.max(stretch.changed);
            }
            _ => merged.push(stretch),
        }
    }
    merged
}
