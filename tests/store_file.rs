//! The file that holds the saved dice, and its backups.

#![cfg(unix)]
#![allow(clippy::unwrap_used)]

mod support;

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use rusqlite::Connection;
use support::Home;

fn home_with_ruby() -> Home {
    let home = Home::new();
    home.run("dice import ruby - --sides 6", "5 1 6").ok();
    home
}

#[test]
fn a_name_that_is_damaged_in_the_index_is_found_and_left_alone() {
    let home = home_with_ruby();
    let mut bytes = fs::read(home.path("dice.db")).unwrap();
    let in_index = bytes.windows(4).rposition(|name| name == b"ruby").unwrap();
    bytes[in_index] ^= 1;
    fs::write(home.path("dice.db"), &bytes).unwrap();
    for command in [
        "list",
        "show ruby",
        "backup copy.db",
        "import ruby - --sides 6",
    ] {
        home.run(&format!("dice {command}"), "2 2")
            .fails(1, "is damaged");
    }
    assert_eq!(fs::read(home.path("dice.db")).unwrap(), bytes);
}

#[test]
fn a_backup_never_replaces_a_file_that_appears_while_it_waits() {
    let home = home_with_ruby();
    let lock = Connection::open(home.path("dice.db")).unwrap();
    lock.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let mut command = home.command(&["dice", "backup", "copy.db"]);
    let backup = command.stderr(Stdio::piped()).spawn().unwrap();
    // Lets it get as far as the lock.
    home.run("roll d6", "").ok();
    fs::write(home.path("copy.db"), "mine").unwrap();
    drop(lock);
    let said = backup.wait_with_output().unwrap().stderr;
    assert!(String::from_utf8_lossy(&said).contains("already a file"));
    assert_eq!(fs::read_to_string(home.path("copy.db")).unwrap(), "mine");
}

#[test]
fn a_new_folder_and_a_backup_are_private() {
    let home = Home::new();
    let mode = |name| fs::metadata(home.path(name)).unwrap().permissions().mode() & 0o777;
    fs::write(home.path("throws"), "5 1 6").unwrap();
    for args in [
        &["dice", "import", "red", "throws", "--sides", "6"][..],
        &["dice", "backup", "copy.db"],
    ] {
        let mut command = home.command(args);
        command.env("DICELAB_DATA_DIR", home.path("new/dice"));
        assert!(command.output().unwrap().status.success());
    }
    assert_eq!(
        ["new", "new/dice", "copy.db"].map(mode),
        [0o700, 0o700, 0o600]
    );
}

#[test]
fn a_store_that_cannot_be_read_says_why() {
    let home = Home::new();
    fs::create_dir(home.path("dice.db")).unwrap();
    for command in ["dice list", "dice import red - --sides 6"] {
        home.run(command, "4")
            .fails(1, "cannot be read (Is a directory");
    }
}
