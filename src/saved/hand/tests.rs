use std::fs;

use tempfile::TempDir;

use super::*;

fn hand(folder: &TempDir) -> Hand {
    Hand::new(Some(folder.path().join("dice.db")), Sides::D6)
}

fn d6(totals: &[i64]) -> Vec<Throw> {
    let roll = ThrownRoll::from(Sides::D6);
    totals
        .iter()
        .map(|&total| roll.throw_of(total).unwrap())
        .collect()
}

fn name(text: &str) -> DieName {
    text.parse().unwrap()
}

#[test]
fn two_copies_on_one_die_each_undo_their_own_throw() {
    let folder = TempDir::new().unwrap();
    let (mut left, mut right) = (hand(&folder), hand(&folder));
    left.take_up(&name("red"), None).unwrap();
    right.take_up(&name("red"), None).unwrap();
    left.add(d6(&[1])).unwrap();
    right.add(d6(&[2])).unwrap();
    left.add(d6(&[3])).unwrap();
    assert_eq!(right.undo().unwrap(), Some(2));
    assert_eq!(left.record(&name("red")).unwrap().ordered, d6(&[1, 3]));
}

#[test]
fn unnamed_dice_are_never_mixed() {
    let folder = TempDir::new().unwrap();
    let (mut left, mut right) = (hand(&folder), hand(&folder));
    left.add(d6(&[1])).unwrap();
    right.add(d6(&[2])).unwrap();
    left.start_afresh();
    left.add(d6(&[3])).unwrap();
    let dice: Vec<_> = left
        .list()
        .unwrap()
        .iter()
        .map(|die| format!("{} {}", die.name, die.tally.n()))
        .collect();
    assert_eq!(dice, ["d6-1 1", "d6-2 1", "d6-3 1"]);
}

#[test]
fn a_die_renamed_or_deleted_elsewhere_still_takes_throws() {
    let folder = TempDir::new().unwrap();
    let (mut thrower, mut other) = (hand(&folder), hand(&folder));
    thrower.add(d6(&[1])).unwrap();
    other.rename(Some(&name("d6-1")), name("red")).unwrap();
    thrower.add(d6(&[2])).unwrap();
    assert_eq!(other.record(&name("red")).unwrap().ordered, d6(&[1, 2]));
    other.delete(&name("red")).unwrap();
    thrower.add(d6(&[3])).unwrap();
    assert_eq!(other.record(&name("red")).unwrap().ordered, d6(&[3]));
}

#[test]
fn a_store_that_breaks_midway_is_left_alone_and_no_throw_is_lost() {
    let folder = TempDir::new().unwrap();
    let mut hand = hand(&folder);
    hand.add(d6(&[5, 1])).unwrap();
    let (path, rubbish) = (folder.path().join("dice.db"), "rubbish ".repeat(1000));
    fs::write(&path, &rubbish).unwrap();
    hand.add(d6(&[6])).unwrap();
    assert!(hand.trouble().unwrap().contains("damaged"));
    assert!(
        hand.unsaved()
            .unwrap()
            .ends_with("d6-1 (d6, 3 throws): 5 1 6")
    );
    assert_eq!(fs::read_to_string(path).unwrap(), rubbish);
}

#[test]
fn a_deletion_that_fails_says_so() {
    let folder = TempDir::new().unwrap();
    let mut hand = hand(&folder);
    hand.add(d6(&[5])).unwrap();
    fs::write(folder.path().join("dice.db"), "rubbish ".repeat(1000)).unwrap();
    assert!(matches!(
        hand.delete(&name("d6-1")),
        Err(StoreError::Unusable(_))
    ));
}

#[test]
fn a_waiting_name_that_another_die_gets_is_given_up() {
    let folder = TempDir::new().unwrap();
    let mut hand = hand(&folder);
    hand.add(d6(&[1])).unwrap();
    hand.take_up(&name("red"), None).unwrap();
    hand.rename(Some(&name("d6-1")), name("red")).unwrap();
    hand.add(d6(&[2])).unwrap();
    assert_eq!(hand.record(&name("red")).unwrap().ordered, d6(&[1]));
}

#[test]
fn looking_creates_no_file() {
    let folder = TempDir::new().unwrap();
    let mut hand = hand(&folder);
    hand.take_up(&name("red"), None).unwrap();
    assert!(hand.list().unwrap().is_empty());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
