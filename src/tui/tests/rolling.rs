//! The Die and Snake eyes screens, and what holds everywhere.

use super::*;

#[test]
fn the_die_screen_refuses_each_bad_answer_for_its_own_reason() {
    let mut session = Session::new("");
    session.snapshot("die");
    for (answer, reason) in [
        ("-10", "too low"),
        ("3", "too low"),
        ("21", "too high"),
        ("4.5", "not a whole number"),
        ("quit", "that is not a number"),
    ] {
        session
            .keys(answer)
            .keys("\n")
            .shows(reason)
            .shows("from 4 to 20")
            .shows("[Die]");
    }
    assert_eq!(session.exit, None);
    session.keys(" 12 \n").shows("[Snake eyes]").shows("d12 ·");
}

#[test]
fn arrows_choose_within_the_range() {
    Session::new("")
        .keys("←←←")
        .shows("[4]")
        .keys(&"→".repeat(30))
        .shows("[20]")
        .keys("↓\t")
        .shows("d19 ·");
}

#[test]
fn q_quits_only_outside_a_field_and_ctrl_c_always() {
    assert_eq!(Session::new("").keys("q").exit, None);
    assert_eq!(Session::new("").keys("⎋q").exit, Some(LoopRequest::Quit));
    assert_eq!(
        Session::new("").keys("⌃c").exit,
        Some(LoopRequest::Interrupt)
    );
}

#[test]
fn a_game_plays_by_itself_and_scrolls_back_to_the_first_roll() {
    let mut session = Session::new("--sides 6");
    session.settle();
    session.snapshot("snake_eyes_d6");
    let mut session = Session::new("--sides 20");
    session
        .keys("f")
        .snapshot("snake_eyes_d20")
        .keys("⇱")
        .shows("›   1. 12 and  9");
}

#[test]
fn a_game_pauses_steps_and_keeps_its_state_behind_other_tabs() {
    let mut session = Session::new("--sides 20");
    session.keys(" ss").settle();
    session
        .keys("\t⇤")
        .shows("in 2 rolls")
        .shows("paused")
        .keys("+")
        .shows("2×")
        .keys("⎋")
        .shows("stopped");
    session.keys("\n").shows("seed 8").shows("in 0 rolls");
}

#[test]
fn d20_games_end_within_about_ten_seconds() {
    let mut session = Session::new("--sides 20");
    for _ in 0..40 {
        assert!(session.settle() < Duration::from_secs(11));
        session.shows("Snake eyes on try").keys("\n");
    }
}

#[test]
fn many_games_are_charted_against_the_law() {
    let mut session = Session::new("--sides 6");
    session.keys("m10k\n").settle();
    session.snapshot("snake_eyes_many").keys("⎋").shows("Rolls");
}

#[test]
fn the_smallest_size_sheds_detail_and_stays_usable() {
    let mut session = Session::new("");
    session
        .resize(60, 16)
        .snapshot("small_die")
        .keys("20\nf")
        .snapshot("small_snake_eyes");
    session
        .keys("\t\n20 7 ")
        .snapshot("small_throws")
        .keys("\t1000\nf")
        .snapshot("small_histogram");
    session
        .keys("\t2d6+3\nc1d12+4\n")
        .snapshot("small_odds")
        .resize(59, 16)
        .shows("too small");
}

#[test]
fn the_gauge_starts_empty_and_ends_full() {
    let mut session = Session::new("--sides 6");
    session.keys("m10\n").shows(" 0 of 10 games ─────");
    assert!(!session.screen().contains('━'));
    session.keys("f").shows("│ 10 games ━━").shows("━ │");
}

#[test]
fn the_student_needs_one_key_ten_keys_and_eight() {
    let after = |keys: &str, count: usize| {
        assert_eq!(keys.chars().count(), count);
        let mut session = Session::new("");
        session.keys(keys).settle();
        session
    };
    after("\n", 1).shows("Snake eyes on try");
    after("\t\t3\n5\n1\n6\n", 10).shows("Average 4.00, smallest 1, largest 6");
    after("\t\t\t100\nv", 8).shows("%) : ****");
}
