//! Mending a die's history, and undoing a paste or an import.

use std::fs;

use super::throws::taking;
use super::*;

fn twenty_five_throws() -> Session {
    let mut session = taking(20);
    for throw in 0..25 {
        session.keys(&format!("{} ", throw * 7 % 20 + 1));
    }
    session
}

#[test]
fn a_slip_fifteen_throws_back_is_changed_and_another_deleted() {
    let mut session = twenty_five_throws();
    let mut expected = session.totals();
    session.keys("⌃p\n↑←←←←←").snapshot("history");
    session.keys("\n21\n").shows("too high");
    session.keys("12\n").shows("Changed throw 10 (4) to 12.");
    session.keys("⇱d").shows("Deleted throw 1 (1).");
    expected[9] = 12;
    expected.remove(0);
    assert_eq!(session.saved_totals("d20-1"), expected);
    session.keys("⎋⎋").shows("Throw 25");
}

#[test]
fn a_batch_is_deleted_from_saved_only_after_a_yes() {
    let mut session = taking(6);
    session.keys("5 1 ").paste("2 2 2").keys("6 ⌃o⌃p");
    session.snapshot("history_batches").resize(60, 16);
    session
        .keys("↑d")
        .shows("Delete the 3 throws that came in a paste?");
    session.snapshot("small_history").keys("n");
    assert_eq!(session.saved_totals("d6-1"), [5, 1, 2, 2, 2, 6]);
    session.keys("dy⎋").shows("4.00");
    assert_eq!(session.saved_totals("d6-1"), [5, 1, 6]);
}

#[test]
fn a_throw_of_a_tally_can_be_mended_too() {
    let mut session = taking(6);
    let wolf = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/wolf.csv");
    session.keys("⌃l").paste(wolf).keys("\n\n⌃p");
    session.shows("imported wolf.csv").shows("3,932 ×  6");
    session.keys("\n\n1\n↑d⎋⎋");
    assert_eq!(session.counts(), [3247, 3449, 2897, 2841, 3634, 3931]);
}

#[test]
fn undo_takes_back_all_of_a_paste_or_an_import_which_can_then_come_again() {
    let mut session = taking(6);
    let throws = "1 2 3 4 5 6 6 ".repeat(5);
    let file = session.folder.path().join("old.txt");
    fs::write(&file, &throws).unwrap();
    session
        .keys("5 ")
        .paste(&throws)
        .paste(&throws)
        .shows("already holds all of these throws")
        .keys("\n");
    session.keys("⌃u").shows("Took back the 35 throws");
    for _ in 0..2 {
        session
            .keys("⌃l")
            .paste(file.to_str().unwrap())
            .keys("\n\n");
        assert_eq!(session.saved_dice(), ["d6-1 d6 36"]);
        session.keys("⌃u");
    }
    assert_eq!(session.saved_totals("d6-1"), [5]);
    session.keys("⌃u").shows("A new d6");
    assert!(session.saved_dice().is_empty());
}

#[test]
fn a_throw_is_found_by_its_number_and_typed_over() {
    let mut session = taking(6);
    session
        .keys("5 1 ")
        .paste("2 3 4")
        .keys("6 ⌃p/7\n")
        .shows("too high")
        .keys("4\n")
        .shows("[3]");
    session.keys("1\n").shows("Changed throw 4 (3) to 1.");
    assert_eq!(session.saved_totals("d6-1"), [5, 1, 2, 1, 4, 6]);
}

#[test]
fn a_deleted_throw_no_longer_counts_towards_the_planned_number() {
    let mut session = Session::new("--screen throws");
    session
        .keys("3\n1 2 3 ")
        .shows("Done: 3 throws")
        .keys("⌃p\nd⎋⎋")
        .shows("Throw 3 of 3");
}
