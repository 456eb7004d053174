//! Finds the stretches that two lists of throws share, anywhere in both, in linear time.
//!
//! From each place, the shortest window that would be an overlap depends only on the throws in
//! it. So equal stretches begin with equal windows, and those are looked up by a rolling hash.

use std::collections::HashMap;
use std::ops::Range;

use super::surprise::Surprise;
use super::walk::Track;
use crate::thrown::Throw;

/// From this many throws on, two honest batches rarely agree by chance.
pub const SHORTEST: usize = 30;

/// New throws that a track holds.
pub struct Common {
    pub new: Range<usize>,
    pub held: Range<usize>,
    /// Places within `new` that the track lacks.
    pub inserted: Vec<usize>,
    /// How many throws within `new` the track holds as another face.
    pub changed: usize,
}

pub fn shared(new: &[Throw], track: &Track, surprise: &Surprise) -> Vec<Common> {
    if new.len().min(track.throws.len()) < SHORTEST {
        return Vec::new();
    }
    let mut places: HashMap<u64, usize> = HashMap::with_capacity(track.throws.len());
    for (window, hash) in windows(&track.throws, surprise) {
        places.entry(hash).or_insert(window.start);
    }
    let new_backwards: Vec<Throw> = new.iter().rev().copied().collect();
    let track_backwards = track.reversed();
    let mut found = Vec::new();
    let mut done = 0;
    for (window, hash) in windows(new, surprise) {
        if window.start < done {
            continue;
        }
        let Some(&place) = places.get(&hash) else {
            continue;
        };
        if !track.throws[place..].starts_with(&new[window.clone()]) {
            continue;
        }
        // From the middle, since a window's ends may reach into another batch by chance.
        let middle = window.start + window.len() / 2;
        let held_middle = place + window.len() / 2;
        let after = track.walk(held_middle, &new[middle..], surprise);
        let before = track_backwards.walk(
            track.throws.len() - held_middle,
            &new_backwards[new.len() - middle..new.len() - done],
            surprise,
        );
        let inserted: Vec<usize> = (before.inserted.iter().map(|steps| middle - 1 - steps))
            .chain(after.inserted.iter().map(|steps| middle + steps))
            .collect();
        done = middle + after.new;
        found.push(Common {
            new: middle - before.new..done,
            held: held_middle - before.held..held_middle + after.held,
            changed: before.new + after.new - before.agreeing - after.agreeing - inserted.len(),
            inserted,
        });
    }
    found
}

/// For each place, the shortest window from there that would be an overlap, and its hash.
fn windows(throws: &[Throw], surprise: &Surprise) -> impl Iterator<Item = (Range<usize>, u64)> {
    const BASE: u64 = 0x9e37_79b9_7f4a_7c15;
    let digit = |throw: Throw| throw.index() as u64 + 1;
    // Whole numbers, so that a window's sum does not depend on what came before it.
    let whole = |bits: f64| (bits * 65_536.0) as u64;
    let cost = move |place: usize| whole(surprise.of(&throws[place..=place]));
    let needed = whole(surprise.needed);
    let mut end = 0;
    let mut sum = 0;
    let mut hash = 0_u64;
    (0..throws.len()).map_while(move |start| {
        while end - start < SHORTEST || sum < needed {
            hash = hash
                .wrapping_mul(BASE)
                .wrapping_add(digit(*throws.get(end)?));
            sum += cost(end);
            end += 1;
        }
        let window = (start..end, hash);
        let weight = BASE.wrapping_pow((end - start - 1) as u32);
        hash = hash.wrapping_sub(weight.wrapping_mul(digit(throws[start])));
        sum -= cost(start);
        Some(window)
    })
}
