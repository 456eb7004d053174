//! The Throws screen and the saved dice.

use super::*;
use crate::saved::{Change, Edit, OpenDie, Repeats, Source, Store};

impl Session {
    pub fn die_in_hand(&self) -> &OpenDie {
        &self.app.lab.dice[self.app.lab.die_in_hand().unwrap()]
    }

    /// The counts of the die in hand.
    pub fn counts(&self) -> Vec<u64> {
        self.die_in_hand().tally().counts().to_vec()
    }

    /// The ordered throws of the die in hand.
    pub fn totals(&self) -> Vec<i64> {
        self.die_in_hand().throws().ordered_totals().collect()
    }

    /// The store, as another program sees it.
    pub fn store(&self) -> Store {
        Store::at(Some(self.folder.path().join("dice.db")))
    }

    pub fn saved_totals(&self, name: &str) -> Vec<i64> {
        let die = self.store().get(&name.parse().unwrap()).unwrap();
        die.throws().ordered_totals().collect()
    }

    /// Each saved die, as `red d6 3`.
    pub fn saved_dice(&self) -> Vec<String> {
        let dice = self.store().list().unwrap().into_iter();
        dice.map(|die| format!("{} {} {}", die.name, die.roll, die.tally.n()))
            .collect()
    }
}

/// For the random inputs: the throws that are shown are the ones that are saved.
pub fn check_die_in_hand(session: &mut Session) {
    for die in session.app.lab.dice.all_in_hand() {
        if let Some(name) = die.name()
            && !die.is_blank()
        {
            assert_eq!(&session.store().get(name).unwrap().throws(), die.throws());
        }
    }
}

pub fn taking(sides: u32) -> Session {
    let mut session = Session::new(&format!("--screen throws --sides {sides}"));
    session.keys("\n");
    session
}

#[test]
fn the_worked_example() {
    let mut session = Session::new("--screen throws");
    session
        .keys("-1\n")
        .shows("too low")
        .keys("3\n5\nHold on\n")
        .shows("\"Hold on\": that is not a number");
    session
        .keys("-1\n")
        .shows("Throw 2 of 3")
        .keys("10\n")
        .shows("too high")
        .keys("1 6\n");
    assert_eq!(session.counts(), [1, 0, 0, 0, 1, 1]);
    session
        .shows("Average 4.00, smallest 1, largest 6")
        .snapshot("throws_worked_example");
    session.keys("4\n");
    assert_eq!(session.counts(), [1, 0, 0, 1, 1, 1]);
}

#[test]
fn undo_goes_back_repeatedly_and_reopens_a_finished_plan() {
    let mut session = Session::new("--screen throws");
    session
        .keys("2\n5 1 ⌃u")
        .shows("Throw 2 of 2")
        .keys("⌃u")
        .shows("Throw 1 of 2")
        .keys("⌃u")
        .shows("no throw to take back");
    assert_eq!(session.counts(), [0; 6]);
}

#[test]
fn another_die_must_be_picked_on_the_spot() {
    let mut session = Session::new("--screen throws --sides 7");
    session
        .snapshot("throws_picking")
        .keys("\n")
        .shows("› d6")
        .keys("↓↓\n0\n")
        .shows("Last: [10]");
}

#[test]
fn changing_the_die_keeps_the_throws() {
    let mut session = taking(6);
    session
        .keys("5 1 ⇤⇤8")
        .shows("2 throws of \"d6-1\"")
        .keys("\t\t\n8 ")
        .shows("d8-1")
        .keys("⇤⇤6\t\t");
    assert_eq!(session.counts(), [1, 0, 0, 0, 1, 0]);
}

#[test]
fn quick_entry_waits_only_where_a_digit_could_follow() {
    let mut session = taking(20);
    session
        .keys("⌃k71")
        .shows("Last: [7]")
        .keys(" 12202 25")
        .shows("Last: 7 1 12 20 2 2 [5]");
    session.keys("3").snapshot("throws_d20");
}

#[test]
fn a_line_too_long_is_refused_not_cut() {
    let mut session = Session::new("");
    session
        .paste(&format!("5{}0", " ".repeat(1_000)))
        .keys("\n")
        .shows("too long");
}

#[test]
fn a_die_is_named_resumed_and_deleted() {
    let mut session = taking(6);
    session
        .keys("5 1 ⌃r=1+1 '; --?\n")
        .shows("Throw 3")
        .keys("⌃n\n2 ");
    let mut session = Session::in_folder("--screen throws", session.folder);
    session
        .keys("⌃o")
        .resize(100, 24)
        .snapshot("saved_dice")
        .keys("\n")
        .shows("Throw 3")
        .keys("100⌃u")
        .shows("Last: 5 [1]")
        .keys("⌃uy");
    assert_eq!(session.counts(), [0, 0, 0, 0, 1, 0]);
    session
        .keys("⌃od")
        .shows("1 throw")
        .keys("ndy")
        .shows("Deleted")
        .keys("⎋")
        .shows("A new d6");
    assert_eq!(session.saved_dice(), ["d6-1 d6 1"]);
}

#[test]
fn undo_asks_once_before_it_takes_a_throw_of_an_earlier_run() {
    let mut session = Session::new("--screen throws --die red");
    session.keys("\n1 2 3 4 ");
    let mut session = Session::in_folder("--screen throws --die red", session.folder);
    session.keys("5 ⌃u⌃u⌃u⌃u").shows("saved earlier").keys("n");
    assert_eq!(session.saved_totals("red"), [1, 2, 3, 4]);
    session.keys("⌃uy⌃u");
    assert_eq!(session.saved_totals("red"), [1, 2]);
}

#[test]
fn a_question_that_was_left_open_deletes_no_later_throws() {
    for question in ["⌃pd", "⌃o⌃d"] {
        let mut session = Session::new("--screen throws --die red");
        session.keys("\n1 2 ").keys(question).shows("2 throws");
        let mut store = session.store();
        let red = store.get(&"red".parse().unwrap()).unwrap();
        let more = Change::Add {
            batch: red.batches[0].id,
            source: Source::Typed,
            at: jiff::Timestamp::now(),
            throws: red.throws(),
            repeats: Repeats::Allow,
        };
        store.commit(Edit::of((&red).into(), more)).unwrap();
        session.keys("y").shows("has changed");
        assert_eq!(session.saved_totals("red"), [1, 2, 1, 2]);
    }
}

#[test]
fn a_biased_die_has_its_faces_marked() {
    let mut session = taking(6);
    session
        .keys("⌃l")
        .paste(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/wolf.csv"))
        .keys("\n\n")
        .snapshot("throws_biased");
}

#[test]
fn imported_throws_count_towards_the_planned_number() {
    let mut session = Session::new("--screen throws");
    let path = session.folder.path().join("three.txt");
    std::fs::write(&path, "5\n1\n6\n").unwrap();
    session.keys("20\n2 ⌃l").paste(path.to_str().unwrap());
    session.keys("\n").settle();
    session.keys("\n").shows("Throw 5 of 20");
    session.keys("⌃u").shows("Throw 2 of 20");
}
