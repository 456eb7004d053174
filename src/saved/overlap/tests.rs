use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::saved::change::{Change, Changed, HeldThrow, Repeats};
use crate::thrown::{Throw, ThrownRoll};

/// A die, and a seeded source of its throws.
struct Bench {
    roll: ThrownRoll,
    batches: Vec<Batch>,
    shares: Vec<f64>,
    random: StdRng,
}

fn log() -> Source {
    Source::file_at("log.txt".as_ref())
}

impl Bench {
    fn new(roll: &str) -> Self {
        let roll: ThrownRoll = roll.parse().unwrap();
        Self {
            shares: roll.odds().shares().to_vec(),
            roll,
            batches: Vec::new(),
            random: StdRng::seed_from_u64(1),
        }
    }

    fn throw(&mut self, count: usize) -> Vec<Throw> {
        let one = |_| {
            let mut left: f64 = self.random.random();
            let is_hit = |throw: &Throw| {
                left -= self.shares[throw.index()];
                left < 0.0
            };
            self.roll.throws().find(is_hit).unwrap()
        };
        (0..count).map(one).collect()
    }

    fn list(&self, throws: &[Throw]) -> Throws {
        Throws::in_order(&self.roll, throws.to_vec())
    }

    fn counted(&self, throws: &[Throw]) -> Throws {
        Throws::within(&self.roll.tally(throws), &self.roll, Vec::new())
    }

    fn other_than(&self, throw: Throw) -> Throw {
        self.roll.throws().find(|&other| other != throw).unwrap()
    }

    fn hold(&mut self, source: Source, throws: Throws) {
        self.change(Change::new_batch(source, throws, Repeats::Allow));
    }

    fn change(&mut self, change: Change) {
        let mut changed = Changed::holding(&self.batches);
        changed.check(&change).unwrap();
        changed.make(&change);
        self.batches = changed.batches;
    }

    fn import(&mut self, throws: &[Throw]) {
        self.hold(log(), self.list(throws));
    }

    fn overlap(&self, throws: &Throws) -> Option<Overlap> {
        Overlap::find(throws, &log(), &self.batches)
    }

    /// What is new in a list, if it overlaps.
    fn rest(&self, parts: &[&[Throw]]) -> Option<Vec<Throw>> {
        let overlap = self.overlap(&self.list(&parts.concat()));
        overlap.map(|overlap| overlap.rest.ordered)
    }
}

#[test]
fn thirty_throws_anywhere_in_both_are_an_overlap_and_twenty_nine_are_not() {
    for roll in ["d4", "d6", "d20", "3d6"] {
        let mut die = Bench::new(roll);
        let (held, mut before, mut after) = (die.throw(500), die.throw(70), die.throw(80));
        die.import(&held);
        before[69] = die.other_than(held[99]);
        after[0] = die.other_than(held[130]);
        let file = die.list(&[&before, &held[100..130], &after].concat());
        assert_eq!(die.overlap(&file).unwrap().stretches[0].throws, 70..100);
        after[0] = die.other_than(held[129]);
        assert_eq!(die.rest(&[&before, &held[100..129], &after]), None);
    }
}

#[test]
fn a_coin_and_a_lopsided_roll_need_longer_stretches() {
    for (roll, chance, copy) in [("coin", 35, 70), ("4d2kl1", 60, 400)] {
        let mut die = Bench::new(roll);
        let (held, fresh) = (die.throw(1_000), die.throw(100));
        die.import(&held);
        assert_eq!(die.rest(&[&fresh, &held[300..300 + chance]]), None);
        assert!(die.rest(&[&fresh, &held[300..300 + copy]]).is_some());
    }
}

#[test]
fn honest_throws_pass_however_loaded_the_die() {
    let mut loaded = Bench::new("d6");
    loaded.shares = vec![0.02, 0.02, 0.02, 0.02, 0.02, 0.9];
    for mut die in [Bench::new("coin"), Bench::new("4d2kl1"), loaded] {
        let held = die.throw(20_000);
        die.import(&held);
        let fresh = die.throw(20_000);
        assert_eq!(die.rest(&[&fresh]), None, "{}", die.roll);
    }
    let mut coin = Bench::new("coin");
    for _ in 0..50 {
        let tosses = coin.throw(50);
        assert_eq!(coin.rest(&[&tosses]), None);
        coin.import(&tosses);
    }
}

#[test]
fn several_stretches_are_left_out() {
    let mut die = Bench::new("d%");
    let (first, second, between, last) = (die.throw(40), die.throw(50), die.throw(7), die.throw(3));
    die.import(&first);
    die.import(&second);
    let rest = die.rest(&[&second, &between, &first, &last]);
    assert_eq!(rest, Some([between, last].concat()));
}

#[test]
fn a_log_that_grows_between_sittings_is_added_once() {
    let mut die = Bench::new("d6");
    let whole = die.throw(400);
    die.import(&whole[..10]);
    let mut imported = 10;
    for grown in [28, 30, 70, 75, 200, 203, 400] {
        // The sitting begins as the log goes on, which is chance and no overlap.
        let typed = [
            whole[imported],
            die.other_than(whole[imported + 1]),
            whole[0],
        ];
        die.hold(Source::Typed, die.list(&typed));
        let rest = die.rest(&[&whole[..grown]]).unwrap();
        assert_eq!(rest, whole[imported..grown], "grown to {grown}");
        die.import(&rest);
        imported = grown;
    }
}

#[test]
fn a_throw_corrected_in_the_file_or_in_the_die_is_not_new() {
    for (length, place) in [
        (100, 0),
        (100, 3),
        (100, 50),
        (100, 97),
        (100, 99),
        (50, 25),
    ] {
        let mut die = Bench::new("d6");
        let (old, added) = (die.throw(length), die.throw(9));
        die.import(&old);
        let mut corrected = old.clone();
        corrected[place] = die.other_than(old[place]);
        assert_eq!(die.rest(&[&corrected, &added]).unwrap(), added, "{place}");
        let held = HeldThrow {
            batch: die.batches[0].id,
            index: Some(place),
            throw: old[place],
        };
        die.change(Change::Correct(held, None));
        assert_eq!(die.rest(&[&old, &added]).unwrap(), added, "{place}");
    }
}

#[test]
fn a_throw_that_was_forgotten_is_new() {
    let mut die = Bench::new("d20");
    let old = die.throw(100);
    die.import(&old);
    let forgotten = [die.other_than(old[90])];
    assert_eq!(
        die.rest(&[&old[..90], &forgotten, &old[90..]]).unwrap(),
        forgotten
    );
}

#[test]
fn copies_are_known_in_other_forms_but_short_coincidences_pass() {
    let mut die = Bench::new("d6");
    let old = die.throw(60);
    die.import(&old);
    let mut sorted = old.clone();
    sorted.sort();
    let swapped = [&old[40..], &old[20..40], &old[..20]].concat();
    for copy in [&old, &sorted, &swapped, &old[..40]] {
        assert_eq!(die.rest(&[copy]), Some(Vec::new()));
    }
    assert_eq!(die.overlap(&die.counted(&old)).unwrap().rest.n(), 0);
    assert_eq!(die.rest(&[&old[..3]]), None);

    let few: Vec<Throw> = die.roll.throws().take(3).collect();
    die.import(&few);
    assert_eq!(die.rest(&[&few]), Some(Vec::new()));
    assert_eq!(die.rest(&[&few[1..], &few[..1]]), None);
    assert!(Overlap::find(&die.list(&few), &Source::Pasted, &die.batches).is_none());
}

#[test]
fn a_later_export_adds_only_its_later_throws() {
    let mut die = Bench::new("d6");
    let (tallied, typed) = (die.throw(60), die.throw(8));
    die.hold(log(), die.counted(&tallied));
    die.hold(Source::Typed, die.list(&typed[..5]));
    let mut export = die.counted(&tallied);
    export.ordered.clone_from(&typed);
    assert_eq!(die.overlap(&export).unwrap().rest, die.list(&typed[5..]));
}
