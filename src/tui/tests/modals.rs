//! What holds on every screen, since all ask, work and leave in one way.

use super::*;

#[test]
fn passing_through_a_screen_changes_nothing() {
    let mut session = Session::new("");
    session.keys("6\t\t⌃n20\n17\n").shows("[17]");
    session.keys("\t\t\t\t\t\t").shows("[Throws]").shows("[17]");
    assert_eq!(session.app.lab.sides().get(), 20);
}

#[test]
fn a_modal_keeps_tab_but_not_help_or_quit() {
    for keys in [
        "⌃n", "⌃e", "⌃r", "⌃l", "⌃x", "⌃p", "⌃pd", "⌃od", "\t⌃e", "⇤fm",
    ] {
        let mut session = throws::taking(6);
        let before = session.keys("4 ").keys(keys).screen();
        assert!(!before.contains("Tab next"), "{before}");
        // In a field for a file, Tab completes its name.
        let after = session.keys("\t⇤\t").screen();
        assert_eq!(after.lines().next(), before.lines().next());
        assert_eq!(after.lines().last(), before.lines().last());
        let help = KeyEvent::new(KeyCode::F(1), KeyModifiers::NONE);
        session.send(Event::Key(help)).shows("Help").keys("⎋⌃c");
        assert_eq!(session.exit, Some(LoopRequest::Interrupt));
    }
}

#[test]
fn a_refused_expression_stays_to_be_mended_or_replaced() {
    for screen in ["throws", "histogram"] {
        let mut session = Session::new(&format!("--screen {screen}"));
        session
            .keys("⌃e4d6k3\n")
            .shows("› 4d6k3")
            .keys("←h")
            .shows("› 4d6kh3");
        session
            .keys("⇲+\n")
            .shows("› 4d6kh3+")
            .keys("3d4")
            .shows("› 3d4 ");
        session.keys("\n").shows("3d4").shows("Tab next");
    }
}

#[test]
fn a_heavy_roll_is_worked_out_behind_the_keys() {
    let mut session = Session::new("--screen throws");
    session.keys("⌃e74d10!!kh37\n").shows("Working");
    session
        .keys("⎋")
        .shows("› 74d10!!kh37")
        .keys("⎋")
        .shows("How many throws");
    assert!(!session.app.is_busy());
    let mut launched = Session::new("--screen throws --of 74d10!!kh37");
    launched.shows("Working out").keys("⎋\n\n5\n").shows("[5]");
}

#[test]
fn an_export_that_is_cancelled_leaves_no_file() {
    let mut session = Session::new("--screen odds");
    let file = session.folder.path().join("odds.csv");
    session
        .keys("3d6\nx")
        .paste(file.to_str().unwrap())
        .keys("\n")
        .shows("Writing")
        .keys("⎋⎋");
    assert!(!file.exists());
    session
        .keys("x")
        .paste(file.with_extension("jpg").to_str().unwrap())
        .keys("\n")
        .shows("Nothing was exported");
    session.paste(file.to_str().unwrap()).keys("\n").settle();
    assert_eq!(std::fs::read_to_string(file).unwrap().lines().count(), 17);
}

#[test]
fn esc_on_odds_leaves_things_as_they_were() {
    let mut session = Session::new("--screen odds");
    let before = session.keys("2d6+3\ncd12+4\n").screen();
    for keys in ["d⎋", "d20⎋", "n⎋", "e+1⎋", "c3d4⎋", "i↓⎋"] {
        assert_eq!(session.keys(keys).screen(), before, "{keys}");
    }
}

#[test]
fn another_roll_on_throws_leaves_snake_eyes_as_it_was() {
    let mut session = Session::new("--sides 6");
    let before = session.keys("f\nf").screen();
    assert_eq!(session.keys("\t⌃e\n⇤").screen(), before);
}
