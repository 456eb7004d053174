//! The screens while the store is locked or broken.

use std::fs;

use rusqlite::Connection;

use super::throws::taking;
use super::*;

/// Held until it is dropped.
pub fn lock(folder: &TempDir) -> Connection {
    let connection = Connection::open(folder.path().join("dice.db")).unwrap();
    connection.execute_batch("BEGIN EXCLUSIVE").unwrap();
    connection
}

/// A d20 named red with two throws.
pub fn folder_with_red() -> TempDir {
    let mut session = Session::new("--screen throws --sides 20 --die red");
    session.keys("\n20 1 ");
    session.folder
}

impl Session {
    /// Ticks as the event loop does, until the store has been tried with success.
    fn recover(&mut self) -> &mut Self {
        let start = Instant::now();
        while let Some(interval) = self.app.tick_interval() {
            assert!(start.elapsed() < PATIENCE, "{}", self.screen());
            self.send(Event::Tick(interval));
            std::thread::sleep(Duration::from_millis(1));
        }
        self
    }
}

#[test]
fn throws_wait_in_order_and_are_saved_once_the_lock_is_gone() {
    let mut session = Session::in_folder("--screen throws --die red", folder_with_red());
    let lock = lock(&session.folder);
    session
        .keys("7 8 9 ⌃u10 ")
        .shows("3 not saved yet")
        .snapshot("throws_waiting");
    assert!(session.app.tick_interval().unwrap() > FRAME);
    drop(lock);
    assert!(!session.recover().screen().contains("not saved"));
    assert_eq!(session.saved_totals("red"), [20, 1, 7, 8, 10]);
    assert_eq!(session.app.finish(), None);
}

#[test]
fn a_saved_d20_never_opens_as_an_empty_d6() {
    let folder = folder_with_red();
    let lock = lock(&folder);
    let mut session = Session::in_folder("--screen throws --die red", folder);
    session
        .keys("\n5 ")
        .shows("Opening \"red\"")
        .shows("locked");
    drop(lock);
    session.recover().shows("Last: 20 [1]").shows("Throw 3");
    assert_eq!(session.saved_dice(), ["red d20 2"]);
}

#[test]
fn with_its_sides_given_a_die_takes_throws_before_it_can_be_read() {
    let folder = folder_with_red();
    let lock = lock(&folder);
    let mut session = Session::in_folder("--screen throws --die red --sides 20", folder);
    session.shows("not shown yet").keys("13 ");
    drop(lock);
    session.recover().shows("Last: 20 1 [13]");
    assert_eq!(session.saved_totals("red"), [20, 1, 13]);
}

#[test]
fn what_is_listed_at_exit_is_only_what_is_unsaved() {
    let mut session = Session::in_folder("--screen throws --die red", folder_with_red());
    let _lock = lock(&session.folder);
    session.keys("⌃uy7 8 ⌃n12\n⌃rit's\n12 ");
    let lost = session.app.finish().unwrap();
    assert_eq!(
        lost.split_once('\n').unwrap().1,
        r#"
# 1 correction to "red" (d20), to make again:
#   dicelab dice undo --batch=1 --throw=2 --yes red
# 2 throws of "red" (d20). Copy these lines to FILE, then:
#   dicelab dice import --of=d20 --cells=A:AD red FILE
7 8

# 1 throw of "it's" (d12). Copy these lines to FILE, then:
#   dicelab dice import --of=d12 --cells=A:AD --new 'it'\''s' FILE
12"#
    );
}

#[test]
fn with_a_damaged_store_the_user_goes_on_and_exports() {
    const NOTES: &str = "not a database, but somebody's notes";
    let mut session = taking(6);
    let store = session.folder.path().join("dice.db");
    let export = session.folder.path().join("out.csv");
    fs::write(&store, NOTES).unwrap();
    session
        .keys("5 1 ")
        .shows("damaged")
        .keys("\t")
        .shows("2 not saved yet");
    session.keys("⇤⌃x").export_to(&export);
    assert_eq!(
        fs::read_to_string(&export).unwrap(),
        "throw,face,count,sides,die,of\n1,5,1,6,,d6\n2,1,1,,,\n"
    );
    session.keys("⌃x⌃u").paste(export.to_str().unwrap());
    session.keys("\n").shows("already a file");
    session.keys("⎋⌃o").shows("damaged");
    assert!(!session.app.is_busy());
    assert_eq!(fs::read_to_string(store).unwrap(), NOTES);
}

#[test]
fn keys_that_come_while_edits_are_on_their_way_give_the_same_dice() {
    use rand::seq::IndexedRandom;
    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
    const STEPS: [&str; 9] = [
        "1 ",
        "2 ",
        "3 ",
        "5 6 ",
        "4 ",
        "⌃u",
        "⌃u",
        "4 ⌃p\n\n6\n⎋⎋",
        "⌃n\n2 ",
    ];
    for seed in 0..8 {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let keys: String = (0..40).map(|_| *STEPS.choose(rng).unwrap()).collect();
        let [waiting, hurried] = [true, false].map(|waits_for_store| {
            let mut session = taking(6);
            session.waits_for_store = waits_for_store;
            session.keys(&keys).keys("1 ⌃rlast\n3 ").recover();
            assert_eq!(session.saved_totals("last"), session.totals());
            let names = session.store().list().unwrap().into_iter();
            let mut dice = Vec::from_iter(names.map(|die| session.saved_totals(die.name.as_str())));
            dice.sort();
            dice
        });
        assert_eq!(hurried, waiting, "{keys:?}");
    }
}

#[test]
fn a_correction_to_an_import_that_waits_is_in_the_list() {
    let mut session = Session::in_folder("--screen throws --die red", folder_with_red());
    let _lock = lock(&session.folder);
    let path = session.folder.path().join("long.txt");
    let throws = String::from_iter((0..1_200).map(|at| format!("{}\n", at * 7 % 20 + 1)));
    fs::write(&path, throws).unwrap();
    session
        .keys("⌃l")
        .paste(path.to_str().unwrap())
        .keys("\n\n⌃p\n\n19\n");
    let list = session.app.finish().unwrap();
    assert!(
        list.contains("1,200 throws") && list.ends_with(" 20 7 19"),
        "{list}"
    );
}

#[test]
fn a_refusal_that_comes_on_another_screen_is_told_later() {
    let refused_elsewhere = || {
        let folder = folder_with_red();
        let lock = lock(&folder);
        let mut session = Session::in_folder("--screen throws --sides 6 --die red", folder);
        session.keys("1 2 ⇤f");
        drop(lock);
        session.recover();
        session
    };
    let cause = "\"red\" is a d20, not a d6";
    assert!(refused_elsewhere().app.finish().unwrap().contains(cause));
    refused_elsewhere().keys("\t").shows(cause);
}
