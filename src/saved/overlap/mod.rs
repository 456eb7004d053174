//! Which of some throws a die holds already. Adding those again would fake evidence.

mod copy;
mod search;
mod surprise;
#[cfg(test)]
mod tests;
mod walk;

use std::ops::Range;

use self::copy::{Likeness, likeness};
use self::search::SHORTEST;
use self::surprise::{ENOUGH_TO_GO_ON, Surprise};
use self::walk::Track;
use super::batch::{Batch, Source};
use super::die::joined;
use crate::stats::Tally;
use crate::stats::trail::were_sorted;
use crate::thrown::Throws;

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
    /// That of the batch in which it ends.
    pub last_batch: u32,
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
        // Sorted throws have no order to share, as a tally has none.
        let has_order = !were_sorted(&new.ordered);
        let present = batches.iter().map(|batch| (batch.number, &batch.throws));
        if has_order {
            finder.search(&present.collect::<Vec<_>>());
            finder.search(&originals);
        }
        finder.compare(batches[0].number, &all, &tally);
        for (number, original) in originals {
            finder.compare(number, original, &tally);
        }
        for batch in batches {
            // A few typed throws agree with a short file by chance.
            if batch.source.is_bulk() || batch.throws.n() >= SHORTEST as u64 {
                finder.compare(batch.number, &batch.throws, &tally);
                if has_order {
                    finder.follow_from_start(batch, source);
                }
            }
        }
        if has_order {
            finder.follow_additions(source);
        }
        finder.overlap()
    }
}

impl Finder<'_> {
    /// Looks for stretches anywhere in these lists, each with the number of its batch.
    fn search(&mut self, lists: &[(u32, &Throws)]) {
        let track = Track::of(lists.iter().map(|(_, throws)| &throws.ordered[..]));
        for shared in search::shared(&self.new.ordered, &track, &self.surprise) {
            let number_at = |place| lists[track.batch_at(place)].0;
            let stretch = Stretch {
                throws: shared.new,
                batch: number_at(shared.held.start),
                last_batch: number_at(shared.held.end.saturating_sub(1)),
                changed: shared.changed,
            };
            self.mark_except(stretch, shared.inserted);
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
    fn follow_from_start(&mut self, batch: &Batch, source: &Source) {
        let held = &batch.throws.ordered[..];
        let walk = Track::of([held]).walk(0, &self.new.ordered, &self.surprise);
        let is_long_enough = walk.agreeing >= SHORTEST || walk.held == held.len();
        let needed = if is_same_file(batch, source)
            && walk.agreeing == held.len()
            && held.len() < SHORTEST
        {
            ENOUGH_TO_GO_ON
        } else {
            self.surprise.needed
        };
        if is_long_enough && walk.bits >= needed {
            let stretch = Stretch {
                changed: walk.new - walk.agreeing - walk.inserted.len(),
                ..Stretch::of_batch(batch.number, 0..walk.new)
            };
            self.mark_except(stretch, walk.inserted);
        }
    }

    /// What a log has gained since may have been imported in pieces, too short to be found alone.
    fn follow_additions(&mut self, source: &Source) {
        let is_telling = |batch: &&Batch| {
            let bits = self.surprise.of(&batch.throws.ordered);
            is_same_file(batch, source) || (batch.source.is_bulk() && bits >= ENOUGH_TO_GO_ON / 2.0)
        };
        let pieces: Vec<&Batch> = self.batches.iter().filter(is_telling).collect();
        for stretch in merged(self.stretches.clone()) {
            let mut end = stretch.throws.end;
            for batch in pieces.iter().filter(|it| it.number > stretch.last_batch) {
                let piece = &batch.throws.ordered;
                if self.is_held.get(end) != Some(&false) {
                    break;
                }
                if self.new.ordered[end..].starts_with(piece) {
                    self.mark(batch.number, end..end + piece.len());
                    end += piece.len();
                }
            }
        }
    }

    fn mark(&mut self, batch: u32, throws: Range<usize>) {
        self.mark_except(Stretch::of_batch(batch, throws), Vec::new());
    }

    fn mark_except(&mut self, stretch: Stretch, mut inserted: Vec<usize>) {
        inserted.sort_unstable();
        for place in stretch.throws.clone() {
            self.is_held[place] |= inserted.binary_search(&place).is_err();
        }
        if !stretch.throws.is_empty() {
            self.stretches.push(stretch);
        }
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

impl Stretch {
    fn of_batch(batch: u32, throws: Range<usize>) -> Self {
        Self {
            throws,
            batch,
            last_batch: batch,
            changed: 0,
        }
    }
}

fn is_same_file(batch: &Batch, source: &Source) -> bool {
    source.file().is_some() && batch.source == *source
}

fn merged(mut stretches: Vec<Stretch>) -> Vec<Stretch> {
    stretches.sort_by_key(|stretch| stretch.throws.start);
    let mut merged: Vec<Stretch> = Vec::new();
    for stretch in stretches {
        match merged.last_mut() {
            Some(last) if stretch.throws.start <= last.throws.end => {
                last.throws.end = last.throws.end.max(stretch.throws.end);
                last.last_batch = last.last_batch.max(stretch.last_batch);
                last.changed = last.changed.max(stretch.changed);
            }
            _ => merged.push(stretch),
        }
    }
    merged
}
