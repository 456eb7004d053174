//! Typing at the table: quick entry, the next die, and other rolls.

use proptest::prelude::*;

use super::throws::taking;
use super::*;
use crate::seeded;
use crate::thrown::ThrownRoll;

impl Session {
    fn pause(&mut self, milliseconds: u64) -> &mut Self {
        self.send(Event::Tick(Duration::from_millis(milliseconds)))
    }
}

#[test]
fn no_digit_is_dropped_and_one_that_waits_is_taken_after_a_second() {
    let mut session = taking(10);
    assert_eq!(session.keys("⌃k31541").pause(900).totals(), [3, 1, 5, 4]);
    session.settle();
    assert_eq!(session.saved_totals("d10-1"), [3, 1, 5, 4, 1]);
    session.keys("1\t⇤1⎋");
    assert_eq!(session.saved_totals("d10-1"), [3, 1, 5, 4, 1, 1, 1]);
}

#[test]
fn throws_past_the_planned_number_are_recorded_too() {
    let mut session = Session::new("--screen throws --sides 20");
    session.keys("3\n17\n8\n12\n").shows("Done: 3 throws");
    session.keys("5\n20\n9\n14\n").shows("Throw 8");
    assert_eq!(session.saved_totals("d20-1"), [17, 8, 12, 5, 20, 9, 14]);
}

#[test]
fn no_sign_is_dropped_after_esc() {
    let mut session = Session::new("--screen throws --of 4dF");
    assert_eq!(session.keys("\n⎋-3\n").totals(), [-3]);
}

#[test]
fn a_refusal_stays_in_view_for_the_next_few_throws() {
    let mut session = taking(6);
    session
        .keys("⌃k1723")
        .shows("2 throws ago")
        .shows("Last: 1 2 [3]");
    session.keys("456").shows("5 throws ago");
    assert!(!session.keys("1").screen().contains("ago"));
}

#[test]
fn quick_entry_is_remembered_and_a_resumed_die_asks_nothing() {
    let mut session = Session::new("--screen throws --die red");
    session.keys("\n⌃k51");
    let mut session = Session::in_folder("--screen throws --die red", session.folder);
    session.shows("quick entry").keys("2345⌃k");
    assert_eq!(session.saved_totals("red"), [5, 1, 2, 3, 4, 5]);
    assert!(!session.store().is_quick_entry_on().unwrap());
}

#[test]
fn the_next_die_of_a_set_is_one_question() {
    let mut session = taking(6);
    session.keys("5 ⌃n").snapshot("throws_next_die");
    session.keys("↓↓↓↓\n").shows("is kept");
    session
        .keys("⌃rd6-1\n")
        .shows("already a saved die")
        .keys("blue\n20 ");
    session.keys("⌃n3d6\n⌃rsums\n18 ");
    assert_eq!(
        session.saved_dice(),
        ["blue d20 1", "d6-1 d6 1", "sums 3d6 1"]
    );
}

#[test]
fn another_roll_is_picked_or_typed_and_resumed_like_any_die() {
    let mut session = Session::new("--screen throws");
    session.keys("⌃e").snapshot("throws_another_roll");
    session
        .keys("↓↓↓↓\n\nh tails\nH ")
        .shows("Last: heads tails [heads]");
    session.keys("⌃e20d6\n").shows("101 different totals");
    session.keys("4dF\n\n-3 ⌃e\n\n12 ");
    assert_eq!(
        session.saved_dice(),
        ["2d6-1 2d6 1", "4dF-1 4dF 1", "coin-1 coin 3"]
    );
    let mut session = Session::in_folder("--screen saved", session.folder);
    session.keys("↓\n2 ");
    assert_eq!(session.saved_totals("4dF-1"), [-3, 2]);
}

#[test]
fn a_name_that_waits_for_its_first_throw_follows_the_chosen_sides() {
    let mut session = Session::new("--die red");
    session.keys("20\t\t\n17 ");
    assert_eq!(session.saved_dice(), ["red d20 1"]);
}

proptest! {
    #![proptest_config(seeded(60))]

    /// The keys of one throw come within a second of each other. The next throw comes after a
    /// second or more, or after a space.
    #[test]
    fn any_throws_typed_at_a_human_pace_are_recorded_exactly(
        of in "d4|d6|d10|d12|d20|d%|d00|2d6|dF|4dF|coin|d21-11|d30\\+90",
        throws in prop::collection::vec(
            (any::<prop::sample::Index>(), 30u64..900, prop::option::weighted(0.7, 1000u64..4000)),
            1..15,
        ),
    ) {
        let roll: ThrownRoll = of.parse().unwrap();
        let mut session = Session::new(&format!("--screen throws --of {of}"));
        session.keys("\n⌃k");
        let mut totals = Vec::new();
        for (index, between_keys, pause) in throws {
            let total = *index.get(roll.totals().as_slice());
            let label = roll.label(total).replace("heads", "h").replace("tails", "t");
            for key in label.chars() {
                session.pause(between_keys).keys(&key.to_string());
            }
            match pause {
                Some(pause) => session.pause(pause),
                None => session.keys(" "),
            };
            totals.push(total);
        }
        prop_assert_eq!(session.totals(), totals);
    }
}
