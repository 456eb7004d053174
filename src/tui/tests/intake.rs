//! Pastes and imports on the screen.

use std::fs;

use super::throws::taking;
use super::*;

#[test]
fn a_paste_is_entered_whole_or_not_at_all() {
    let mut session = taking(6);
    session.paste("3\n4\nq").shows("value 3 is \"q\"");
    session
        .paste("1\t4\n2\t6\n3\t1\n")
        .shows("table; paste only the throws");
    assert_eq!((session.counts(), session.exit), (vec![0; 6], None));
    assert_eq!(
        session.paste("1, 2;3\t4 4\r\n").counts(),
        [1, 1, 1, 2, 0, 0]
    );
}

#[test]
fn an_import_asks_what_the_file_leaves_open_and_catches_a_repeat() {
    let mut session = taking(6);
    let file = session.folder.path().join("two.csv").display().to_string();
    fs::write(&file, "Roll,Red,Blue\n1,4,2\n2,6,7\n3,1,1\n").unwrap();
    session
        .keys("⌃l")
        .paste(&file)
        .keys("\n")
        .shows("Read column 3 (\"Blue\")")
        .keys("↓\n")
        .shows("\"7\"")
        .keys("\n");
    assert_eq!(session.shows("They begin 2 1.").counts(), [0; 6]);
    session.keys("\n");
    assert_eq!(session.counts(), [1, 1, 0, 0, 0, 0]);
    session
        .keys("⌃l")
        .paste(&file)
        .keys("\n↓\n\n\n")
        .shows("already holds")
        .keys("\n");
    assert_eq!(session.counts(), [1, 1, 0, 0, 0, 0]);
}
