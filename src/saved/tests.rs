use std::fs;
use std::time::Duration;

use proptest::prelude::*;
use rusqlite::Connection;
use tempfile::TempDir;

use super::batch::Source;
use super::change::{BadChange, Change, HeldThrow, Place, Repeats};
use super::dice::{Handle, News, SavedDice};
use super::die::Target;
use super::name::DieName;
use super::open_die::{OpenDie, Undone};
use super::store::{Store, StoreError};
use super::unsaved::Unsaved;
use crate::seeded;
use crate::thrown::roll::ThrownRoll;
use crate::thrown::throws::Throws;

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
        Self::new(folder, OpenDie::new(roll("d6")))
    }

    fn of_red(folder: &TempDir) -> Self {
        Self::new(folder, OpenDie::unread(name("red"), roll("d6")))
    }

    fn save(&mut self) {
        self.dice.wait(Duration::from_secs(120));
    }

    fn throw(&mut self, totals: &[i64]) {
        self.dice[self.die].add_typed(d6(totals).ordered).unwrap();
        self.save();
    }

    fn undo(&mut self) -> Undone {
        let undone = self.dice[self.die].undo().unwrap();
        self.save();
        undone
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
    other.rename(&name("d6-1"), &name("red")).unwrap();
    thrower.throw(&[2]);
    assert_eq!(saved(&folder, "red"), d6(&[1, 2]));
    other.delete(thrower.dice[thrower.die].id()).unwrap();
    thrower.throw(&[3]);
    assert_eq!(saved(&folder, "red"), d6(&[3]));
}

#[test]
fn throws_are_kept_apart_if_their_name_turns_out_to_be_taken() {
    let folder = TempDir::new().unwrap();
    Thrower::of_red(&folder).throw(&[1]);
    let mut late = Thrower::unnamed(&folder);
    late.dice[late.die].rename(name("red"));
    late.throw(&[2, 2]);
    assert!(matches!(
        late.dice.take_news()[..],
        [News::Refused(StoreError::NameTaken(_))]
    ));
    let mut d8 = Thrower::new(&folder, OpenDie::unread(name("red"), roll("d8")));
    let eight = roll("d8").throw_of(8).unwrap();
    d8.dice[d8.die].add_typed(vec![eight]).unwrap();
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
    let red = store(&folder).list().unwrap().remove(0);
    fs::write(&path, &rubbish).unwrap();
    thrower.dice.delete(red);
    thrower.throw(&[6]);
    assert!(
        thrower
            .dice
            .trouble()
            .unwrap()
            .to_string()
            .contains("damaged")
    );
    assert!(matches!(thrower.dice.take_news()[..], [News::Refused(_)]));
    assert_eq!(thrower.dice.unsaved()[0].batches[0].throws, d6(&[6]));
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
    store(&folder).change(&[import("red")]).unwrap();
    assert!(matches!(
        store(&folder).change(&[import("blue"), import("red")]),
        Err(StoreError::Refused(_, BadChange::Repeat))
    ));
    assert_eq!(listed(&folder), ["red 2"]);
}

#[test]
fn a_throw_that_another_copy_has_changed_is_left_alone() {
    let folder = TempDir::new().unwrap();
    let (mut left, mut right) = (Thrower::of_red(&folder), Thrower::of_red(&folder));
    left.throw(&[1, 2, 3]);
    right.save();
    let first = Change::Remove(HeldThrow {
        batch: left.dice[left.die].batches()[0].id,
        place: Place::At(0),
        throw: d6(&[1]).ordered[0],
    });
    for thrower in [&mut left, &mut right] {
        thrower.dice[thrower.die].change(first.clone()).unwrap();
        thrower.save();
    }
    assert_eq!(saved(&folder, "red"), d6(&[2, 3]));
    assert!(matches!(right.dice.take_news()[..], [News::Refused(_)]));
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
        let mut store = store(&folder);
        let mut die = OpenDie::new(roll("d6"));
        // What undo takes back at once, each with whether it is known to be saved.
        let mut expected: Vec<(Vec<i64>, bool)> = Vec::new();
        for step in steps.into_iter().chain([Step::Save]) {
            match (step, die.to_save()) {
                (Step::Throw(total), _) => {
                    die.add_typed(d6(&[total]).ordered).unwrap();
                    expected.push((vec![total], false));
                }
                (Step::Paste(totals), _) => {
                    die.change(Change::new_batch(Source::Pasted, d6(&totals), Repeats::Allow)).unwrap();
                    expected.push((totals, false));
                }
                (Step::Undo, _) => {
                    die.undo().unwrap();
                    expected.pop();
                }
                (Step::Save, Some(update)) => {
                    prop_assert!(die.confirm(store.save(&[update]).unwrap().remove(0)).is_empty());
                    expected.iter_mut().for_each(|(_, is_saved)| *is_saved = true);
                }
                (Step::SaveUnconfirmed, Some(update)) => drop(store.save(&[update]).unwrap()),
                (Step::Save | Step::SaveUnconfirmed, _) => {}
            }
            let all: Vec<i64> = expected.iter().flat_map(|(totals, _)| totals.clone()).collect();
            prop_assert_eq!(die.throws(), &d6(&all));
            let waiting = expected.iter().filter(|(_, is_saved)| !is_saved);
            let waiting: Vec<i64> = waiting.flat_map(|(totals, _)| totals.clone()).collect();
            prop_assert_eq!(super::die::joined(die.roll(), &Unsaved::of(&die).batches), d6(&waiting));
        }
        match die.throws().n() {
            0 => prop_assert!(listed(&folder).is_empty()),
            _ => prop_assert_eq!(&saved(&folder, "d6-1"), die.throws()),
        }
    }
}
