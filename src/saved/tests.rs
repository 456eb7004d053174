use std::fs;
use std::time::Duration;

use proptest::prelude::*;
use rusqlite::Connection;
use tempfile::TempDir;

use super::batch::Source;
use super::change::{BadChange, Change, HeldThrow, Repeats};
use super::dice::{Handle, SavedDice, Undone};
use super::die::Target;
use super::edit::Edit;
use super::name::DieName;
use super::open_die::OpenDie;
use super::store::{Store, StoreError};
use crate::seeded;
use crate::thrown::{ThrownRoll, Throws};

fn roll(text: &str) -> ThrownRoll {
    text.parse().unwrap()
}

fn name(text: &str) -> DieName {
    text.parse().unwrap()
}

fn d6(totals: &[i64]) -> Throws {
    let d6 = roll("d6");
    let throws = totals.iter().map(|&total| d6.throw_of(total).unwrap());
    Throws::in_order(&d6, throws.collect())
}

fn store(folder: &TempDir) -> Store {
    Store::at(Some(folder.path().join("dice.db")))
}

fn listed(folder: &TempDir) -> Vec<String> {
    let dice = store(folder).list().unwrap().into_iter();
    dice.map(|die| format!("{} {}", die.name, die.tally.n()))
        .collect()
}

fn saved(folder: &TempDir, die: &str) -> Throws {
    store(folder).get(&name(die)).unwrap().throws()
}

/// A running dicelab with a d6 in hand.
struct Thrower {
    dice: SavedDice,
    die: Handle,
}

impl Thrower {
    fn new(folder: &TempDir, die: OpenDie) -> Self {
        let mut dice = SavedDice::new(store(folder));
        let die = dice.hold(die);
        Self { dice, die }
    }

    fn unnamed(folder: &TempDir) -> Self {
        Self::new(folder, OpenDie::new(Target::unnamed(roll("d6"))))
    }

    fn of_red(folder: &TempDir) -> Self {
        Self::new(
            folder,
            OpenDie::unread(Target::named(name("red"), roll("d6"))),
        )
    }

    fn save(&mut self) {
        self.dice.wait(Duration::from_secs(120));
    }

    fn throw(&mut self, totals: &[i64]) {
        self.dice.add_typed(self.die, d6(totals).ordered).unwrap();
        self.save();
    }

    fn undo(&mut self) -> Undone {
        let undo = self.dice.undo_of(self.die).unwrap();
        self.dice.edit(undo.edit).unwrap();
        self.save();
        undo.takes
    }

    fn change(&mut self, change: Change) {
        self.dice.change(self.die, change).unwrap();
    }

    /// Has its change refused, since the throws are no longer those that it names.
    fn fails_at(&mut self, change: Change) {
        self.change(change);
        self.save();
        let news = self.dice.take_refusals();
        let is_outdated = |reason: &BadChange| *reason == BadChange::Outdated;
        assert!(
            matches!(&news[..], [StoreError::Refused { reason, .. }] if is_outdated(reason)),
            "{news:?}"
        );
    }
}

#[test]
fn two_copies_on_one_die_each_undo_their_own_throw() {
    let folder = TempDir::new().unwrap();
    let (mut left, mut right) = (Thrower::of_red(&folder), Thrower::of_red(&folder));
    left.throw(&[1]);
    right.throw(&[2]);
    left.throw(&[3, 4]);
    left.undo();
    assert_eq!(saved(&folder, "red"), d6(&[1, 3, 2]));
    right.undo();
    assert_eq!(saved(&folder, "red"), d6(&[1, 3]));
}

#[test]
fn unnamed_dice_are_never_mixed_and_go_with_their_last_throw() {
    let folder = TempDir::new().unwrap();
    let (mut left, mut right) = (Thrower::unnamed(&folder), Thrower::unnamed(&folder));
    let mut red = Thrower::of_red(&folder);
    left.throw(&[1]);
    right.throw(&[2, 2]);
    red.throw(&[3]);
    assert_eq!(listed(&folder), ["d6-1 1", "d6-2 2", "red 1"]);
    left.undo();
    red.undo();
    assert_eq!(listed(&folder), ["d6-2 2", "red 0"]);
}

#[test]
fn any_roll_has_an_automatic_name() {
    let automatic = |text: &str| DieName::automatic(&roll(text), 2).to_string();
    assert_eq!(
        ["d%", "coin", "2d6 + 3"].map(automatic),
        ["d100-2", "coin-2", "2d6+3 #2"]
    );
    let long = automatic(&format!("d6{}", "+1".repeat(60)));
    assert!(long.parse::<DieName>().is_ok());
}

#[test]
fn a_die_renamed_or_deleted_elsewhere_still_takes_throws() {
    let folder = TempDir::new().unwrap();
    let (mut thrower, mut other) = (Thrower::unnamed(&folder), store(&folder));
    thrower.throw(&[1]);
    let target = thrower.dice[thrower.die].target();
    other
        .commit(Edit::of(target.clone(), Change::Rename(name("red"))))
        .unwrap();
    thrower.throw(&[2]);
    assert_eq!(saved(&folder, "red"), d6(&[1, 2]));
    other
        .commit(Edit::of(target, Change::Delete(d6(&[1, 2]).tally())))
        .unwrap();
    thrower.throw(&[3]);
    assert_eq!(saved(&folder, "red"), d6(&[3]));
}

#[test]
fn throws_are_kept_apart_if_their_name_turns_out_to_be_taken() {
    let folder = TempDir::new().unwrap();
    Thrower::of_red(&folder).throw(&[1]);
    let mut late = Thrower::unnamed(&folder);
    late.change(Change::Rename(name("red")));
    late.throw(&[2, 2]);
    assert!(matches!(
        late.dice.take_refusals()[..],
        [StoreError::NameTaken(_)]
    ));
    let mut d8 = Thrower::new(
        &folder,
        OpenDie::unread(Target::named(name("red"), roll("d8"))),
    );
    let eight = roll("d8").throw_of(8).unwrap();
    d8.dice.add_typed(d8.die, vec![eight]).unwrap();
    d8.save();
    assert_eq!(listed(&folder), ["d6-1 2", "d8-1 1", "red 1"]);
}

#[test]
fn a_store_that_breaks_midway_is_left_alone_and_takes_the_rest_once_restored() {
    let folder = TempDir::new().unwrap();
    let mut thrower = Thrower::of_red(&folder);
    thrower.throw(&[5, 1]);
    let (path, rubbish) = (folder.path().join("dice.db"), "rubbish ".repeat(1000));
    let sound = fs::read(&path).unwrap();
    fs::write(&path, &rubbish).unwrap();
    thrower.throw(&[6]);
    assert!(
        thrower
            .dice
            .trouble()
            .unwrap()
            .to_string()
            .contains("damaged")
    );
    assert_eq!(thrower.dice.unsaved()[0].added[0].throws, d6(&[6]));
    assert_eq!(fs::read_to_string(&path).unwrap(), rubbish);
    fs::write(&path, sound).unwrap();
    thrower.save();
    assert_eq!(saved(&folder, "red"), d6(&[5, 1, 6]));
}

#[test]
fn several_dice_are_changed_all_or_none() {
    let folder = TempDir::new().unwrap();
    let import = |die: &str| {
        let source = Source::Imported { file: None };
        let change = Change::new_batch(source, d6(&[1, 2]), Repeats::RefuseBeyond(Vec::new()));
        (Target::named(name(die), roll("d6")), change)
    };
    store(&folder).commit(Edit(vec![import("red")])).unwrap();
    assert!(matches!(
        store(&folder).commit(Edit(vec![import("blue"), import("red")])),
        Err(StoreError::Refused {
            reason: BadChange::Repeat,
            ..
        })
    ));
    assert_eq!(listed(&folder), ["red 2"]);
}

#[test]
fn a_throw_that_another_copy_has_changed_is_left_alone() {
    let folder = TempDir::new().unwrap();
    let (mut left, mut right) = (Thrower::of_red(&folder), Thrower::of_red(&folder));
    left.throw(&[1, 2, 3]);
    right.save();
    let first = Change::Correct(
        HeldThrow {
            batch: left.dice[left.die].batches()[0].id,
            index: Some(0),
            throw: d6(&[1]).ordered[0],
        },
        None,
    );
    for thrower in [&mut left, &mut right] {
        thrower.change(first.clone());
        thrower.save();
    }
    assert_eq!(saved(&folder, "red"), d6(&[2, 3]));
    assert!(matches!(right.dice.take_refusals()[..], [_]));
}

#[test]
fn a_deletion_takes_nothing_but_the_throws_that_it_names() {
    let folder = TempDir::new().unwrap();
    let (mut typist, mut asker) = (Thrower::of_red(&folder), Thrower::of_red(&folder));
    typist.throw(&[1, 2]);
    asker.save();
    let of_batch = Change::removing(&asker.dice[asker.die].batches()[0]);
    typist.throw(&[3; 40]);
    asker.fails_at(of_batch);
    let of_die = Change::Delete(asker.dice[asker.die].tally().clone());
    typist.throw(&[4]);
    asker.fails_at(of_die);
    assert_eq!(listed(&folder), ["red 43"]);
    asker.change(Change::Delete(asker.dice[asker.die].tally().clone()));
    asker.save();
    assert!(listed(&folder).is_empty());
}

#[test]
fn looking_creates_no_file() {
    let folder = TempDir::new().unwrap();
    let mut thrower = Thrower::of_red(&folder);
    thrower.dice.refresh_list();
    thrower.save();
    assert!(thrower.dice.list().unwrap().is_empty());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn opening_or_listing_reads_no_throws_of_other_dice() {
    let folder = TempDir::new().unwrap();
    Thrower::unnamed(&folder).throw(&[4]);
    Thrower::of_red(&folder).throw(&[1]);
    let spoil = "UPDATE batches SET ordered = x'ff' WHERE ordered = x'03'";
    let connection = Connection::open(folder.path().join("dice.db")).unwrap();
    connection.execute(spoil, []).unwrap();
    assert!(store(&folder).get(&name("d6-1")).is_err());
    assert_eq!(saved(&folder, "red"), d6(&[1]));
    assert_eq!(listed(&folder), ["d6-1 1", "red 1"]);
}

#[derive(Clone, Debug)]
enum Step {
    Throw(i64),
    Paste(Vec<i64>),
    Undo,
    Save,
    /// The commit gets through, but its writer never hears so.
    SaveUnconfirmed,
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        4 => (1i64..=6).prop_map(Step::Throw),
        1 => prop::collection::vec(1i64..=6, 1..4).prop_map(Step::Paste),
        2 => Just(Step::Undo),
        1 => Just(Step::Save),
        2 => Just(Step::SaveUnconfirmed),
    ]
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn throws_keep_their_order_and_are_never_doubled(steps in prop::collection::vec(step(), 1..30)) {
        let folder = TempDir::new().unwrap();
        let mut thrower = Thrower::unnamed(&folder);
        // What undo takes back at once, each with whether it is known to be saved.
        let mut expected: Vec<(Vec<i64>, bool)> = Vec::new();
        for step in steps.into_iter().chain([Step::Save]) {
            match step {
                Step::Throw(total) => {
                    thrower.dice.add_typed(thrower.die, d6(&[total]).ordered).unwrap();
                    expected.push((vec![total], false));
                }
                Step::Paste(totals) => {
                    thrower.change(Change::new_batch(Source::Pasted, d6(&totals), Repeats::Allow));
                    expected.push((totals, false));
                }
                Step::Undo => {
                    if let Some(undo) = thrower.dice.undo_of(thrower.die) {
                        thrower.dice.edit(undo.edit).unwrap();
                    }
                    expected.pop();
                }
                Step::Save => {
                    thrower.save();
                    prop_assert!(thrower.dice.take_refusals().is_empty());
                    expected.iter_mut().for_each(|(_, is_saved)| *is_saved = true);
                }
                Step::SaveUnconfirmed => drop(store(&folder).save(&thrower.dice.queue).unwrap()),
            }
            let all: Vec<i64> = expected.iter().flat_map(|(totals, _)| totals.clone()).collect();
            prop_assert_eq!(thrower.dice[thrower.die].throws(), &d6(&all));
            let waiting = expected.iter().filter(|(_, is_saved)| !is_saved);
            let waiting: Vec<i64> = waiting.flat_map(|(totals, _)| totals.clone()).collect();
            let unsaved: Vec<_> = thrower.dice.unsaved().into_iter().flat_map(|die| die.added).collect();
            prop_assert_eq!(super::die::joined(&roll("d6"), &unsaved), d6(&waiting));
        }
        let die = &thrower.dice[thrower.die];
        match die.throws().n() {
            0 => prop_assert!(listed(&folder).is_empty()),
            _ => prop_assert_eq!(&saved(&folder, "d6-1"), die.throws()),
        }
    }
}
