//! Pastes and imports on the screen.

use std::fs;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::throws::taking;
use super::*;

const TWO_DICE: &str = "Die,Result\nred,3\nblue,5\nred,1\nblue,6\nred,4\n";

impl Session {
    /// Writes the file, and gives its name to the import.
    fn import(&mut self, name: &str, text: &str) -> &mut Self {
        let file = self.folder.path().join(name);
        fs::write(&file, text).unwrap();
        self.keys("⌃l").paste(file.to_str().unwrap()).keys("\n")
    }

    fn settled(&mut self) -> &mut Self {
        self.settle();
        self
    }
}

fn fair(count: usize) -> Vec<i64> {
    let mut random = StdRng::seed_from_u64(1);
    (0..count).map(|_| random.random_range(1..=6)).collect()
}

fn lines(throws: &[i64]) -> String {
    throws.iter().map(|throw| format!("{throw}\n")).collect()
}

#[test]
fn a_plain_list_is_entered_at_once_whole_or_not_at_all() {
    let mut session = taking(6);
    session.paste("3\n4\nq").shows("value 3 is \"q\"");
    assert_eq!((session.counts(), session.exit), (vec![0; 6], None));
    session
        .paste("1, 2;3\t4 4\r\n")
        .paste("1 2 3 4 4")
        .paste("6");
    assert_eq!(session.counts(), [2, 2, 2, 4, 0, 1]);
}

#[test]
fn a_pasted_table_or_row_of_counts_is_shown_first() {
    let mut session = taking(6);
    session
        .paste("Throw\tResult\n1\t4\n2\t6\n3\t1\n")
        .shows("[4]")
        .shows("[6]");
    assert_eq!(session.counts(), [0; 6]);
    assert_eq!(session.keys("\n").totals(), [4, 6, 1]);
    session.keys("⌃u").paste("23 12 18 23 6 18");
    session.shows("› Read it as counts per face").keys("\n");
    assert_eq!(
        session.shows("[23").keys("\n").counts(),
        [23, 12, 18, 23, 6, 18]
    );
}

#[test]
fn a_paste_is_not_taken_twice_and_only_its_new_throws_are_offered() {
    let mut session = taking(6);
    let log = fair(130);
    session
        .paste(&lines(&log[..100]))
        .paste(&lines(&log[..100]));
    session.shows("already holds").shows("› Cancel").keys("\n");
    assert_eq!(session.totals(), log[..100]);
    session.paste(&lines(&log[40..])).resize(60, 16);
    session
        .shows("throws 1 to 60")
        .shows("› Add only the 30 new throws");
    assert_eq!(session.keys("\n").saved_totals("d6-1"), log);
    assert_eq!(session.keys("⌃u").saved_totals("d6-1"), log[..100]);
}

#[test]
fn a_paste_that_was_really_thrown_again_can_be_added() {
    let mut session = taking(6);
    let log = fair(40);
    session.paste(&lines(&log)).paste(&lines(&log)).keys("↓");
    session.shows("› They were really thrown again").keys("\n");
    assert_eq!(session.saved_totals("d6-1"), log.repeat(2));
}

#[test]
fn previewed_throws_count_towards_the_planned_number() {
    let table = "Throw\tResult\n1\t4\n2\t6\n3\t1\n";
    let mut session = Session::new("--screen throws --sides 6");
    session.keys("10\n5 ").paste(table).keys("\n");
    session.shows("Throw 5 of 10");
    session.import("more.txt", "2\n2\n").keys("\n");
    session.shows("Throw 7 of 10");
    session.keys("⌃u⌃u").shows("Throw 2 of 10");

    let mut unasked = Session::new("--screen throws --sides 6");
    unasked.paste(table).keys("\n5 ");
    assert_eq!(unasked.totals(), [4, 6, 1, 5]);
}

#[test]
fn an_import_asks_what_the_file_leaves_open_and_catches_a_repeat() {
    let mut session = taking(6);
    let file = "Roll,Red,Blue\n1,4,2\n2,6,5\n3,1,1\n";
    for last_answer in ["› Add the 3 throws", "› Cancel"] {
        session.import("two.csv", file);
        while !session.screen().contains("› Read column 2 (\"Red\")") {
            session.shows("Read column 2 (\"Red\")").keys("↓");
        }
        session
            .keys("\n")
            .shows("[6]")
            .shows(last_answer)
            .keys("\n");
        assert_eq!(session.totals(), [4, 6, 1]);
    }
}

#[test]
fn throws_of_another_roll_go_to_a_die_of_that_roll() {
    let mut session = taking(12);
    let sums: Vec<i64> = (0..180)
        .map(|index| index % 6 + index / 6 % 6 + 2)
        .collect();
    session.keys("1 ").paste(&lines(&sums)).resize(60, 16);
    session
        .shows("› Take it as throws of 2d6")
        .shows("Other cells")
        .keys("\n");
    session.shows("into a new 2d6").keys("\n");
    assert_eq!(session.saved_dice(), ["2d6-1 2d6 180", "d12-1 d12 1"]);
    assert_eq!(session.keys("⌃u").saved_dice(), ["d12-1 d12 1"]);
}

#[test]
fn a_set_of_dice_is_taken_back_by_one_undo() {
    let mut session = taking(6);
    session
        .import("bag.csv", TWO_DICE)
        .shows("› Tell the dice apart");
    session.keys("\n").settled().shows("bag-blue").keys("\n");
    assert_eq!(session.saved_dice(), ["bag-blue d6 2", "bag-red d6 3"]);
    session.shows("[Saved]").shows("2 dice, all d6");
    assert!(session.keys("\n⌃u").saved_dice().is_empty());
}

#[test]
fn a_large_paste_or_file_is_read_behind_the_screen_and_can_be_stopped() {
    let mut session = taking(6);
    let log = fair(30_000);
    session
        .import("long.txt", &lines(&log))
        .shows("Esc stops it");
    assert!(session.keys("⎋").settled().saved_dice().is_empty());
    session
        .paste(&lines(&log))
        .shows("Reading the paste")
        .settled();
    assert_eq!(session.saved_totals("d6-1"), log);
    assert!(session.keys("⌃u").saved_dice().is_empty());
}

#[test]
fn without_a_die_the_roll_is_asked_for_and_the_file_names_the_die() {
    let mut session = Session::new("--screen saved");
    session
        .import("old red.txt", "17\n3\n")
        .shows("What was thrown?");
    session
        .keys("20\n")
        .shows("[17]")
        .keys("\n")
        .shows("[Throws]");
    assert_eq!(session.saved_dice(), ["old red d20 2"]);
}

#[test]
fn an_unsaved_name_is_listed_at_exit_after_the_throws_of_the_old_one() {
    let mut session = taking(6);
    session.keys("5 ");
    let lock = rusqlite::Connection::open(session.folder.path().join("dice.db")).unwrap();
    lock.execute_batch("BEGIN EXCLUSIVE").unwrap();
    session.keys("⌃r-red\n2 ");
    let lost = session.app.finish().unwrap();
    let commands: Vec<&str> = (lost.lines())
        .filter_map(|line| line.strip_prefix("#   dicelab dice "))
        .collect();
    assert_eq!(
        commands,
        [
            "import --of=d6 --cells=A:AD d6-1 FILE",
            "rename -- d6-1 -red"
        ]
    );
}

#[test]
fn the_user_points_at_other_cells_and_sees_them_marked() {
    let mut session = taking(6);
    session
        .import(
            "class.csv",
            "Group,1,2,3\nNorth,2,1,1\nEast,4,4,5\nSouth,3,5,1\n",
        )
        .snapshot("import");
    session
        .keys("↓↓↓↓↓C3:\n")
        .shows("Name cells as a spreadsheet does")
        .keys("C3:D4")
        .shows("[4")
        .shows("1]");
    assert_eq!(session.keys("\n\n").totals(), [4, 5, 5, 1]);
}

#[test]
fn two_columns_of_dice_are_offered_as_their_sums_whatever_the_roll() {
    let rows = String::from_iter(
        fair(80)
            .chunks(2)
            .map(|pair| format!("{},{}\n", pair[0], pair[1])),
    );
    for (flags, header) in [
        ("--sides 6", "Red,White\n"),
        ("--of 2d6", "Red,White\n"),
        ("--sides 6", ""),
        ("--of 2d6", ""),
    ] {
        let mut session = Session::new(&format!("--screen throws {flags}"));
        session
            .import("class.csv", &format!("{header}{rows}"))
            .shows("as a throw: 40 throws of 2d6");
        while !session.screen().contains("› Read the sum of each row") {
            session.keys("↓");
        }
        assert_eq!(
            session.keys("\n\n").totals(),
            Vec::from_iter(fair(80).chunks(2).map(|pair| pair[0] + pair[1]))
        );
    }
}

#[test]
fn tab_completes_the_name_of_a_file() {
    let mut session = taking(6);
    for name in ["night one.txt", "night two.txt"] {
        fs::write(session.folder.path().join(name), "4\n2\n").unwrap();
    }
    let start = session.folder.path().join("ni");
    session
        .keys("⌃l")
        .paste(start.to_str().unwrap())
        .keys("\t")
        .shows("night one.txt  night two.txt");
    assert_eq!(session.keys("t\t\n\n").totals(), [4, 2]);
}

#[test]
fn an_unfinished_count_does_not_become_a_throw() {
    let mut session = Session::new("--screen throws --sides 20");
    let file = session.folder.path().join("old.txt");
    std::fs::write(&file, "3\n17\n").unwrap();
    session
        .keys("⌃k20⌃l")
        .paste(file.to_str().unwrap())
        .keys("\n\n\t⇤");
    assert_eq!(session.totals(), [3, 17]);
}
