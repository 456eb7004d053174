//! The real binary in a pseudo-terminal, while another program holds the store's lock.

#![cfg(unix)]
#![allow(clippy::unwrap_used)]

mod support;

use rusqlite::Connection;
use support::Home;
use support::pty::Pty;

/// A d20 named red with three throws.
fn home() -> Home {
    let home = Home::new();
    home.run("dice import red - --sides 20", "20 1 7").ok();
    home
}

/// Held until it is dropped.
fn lock(home: &Home) -> Connection {
    let connection = Connection::open(home.path("dice.db")).unwrap();
    connection.execute_batch("BEGIN EXCLUSIVE").unwrap();
    connection
}

fn faces(home: &Home) -> Vec<String> {
    let export = home.run("dice export red", "").ok();
    let rows = export.lines().skip(1);
    rows.map(|row| row.split(',').nth(1).unwrap().to_owned())
        .collect()
}

/// Does what the list of unsaved throws says.
fn rescue(home: &Home, pty: &Pty) {
    let text = pty.text();
    let list: Vec<&str> = (text.lines())
        .skip_while(|line| !line.starts_with('#'))
        .collect();
    let command = list[1].strip_prefix("#   dicelab ").unwrap();
    std::fs::write(home.path("FILE"), list.join("\n")).unwrap();
    home.run(command, "").ok();
}

#[test]
fn ctrl_c_on_the_screen_lists_only_the_unsaved_throws_and_they_import() {
    let home = home();
    let mut pty = Pty::dicelab(&home, "--die red --screen throws");
    pty.wait_for("Throw 4");
    let lock = lock(&home);
    pty.send("13 2 ").wait_for("2 not saved yet");
    assert_eq!(pty.send("\x03").finish(), 130);
    drop(lock);
    rescue(&home, &pty);
    assert_eq!(faces(&home), ["20", "1", "7", "13", "2"]);
}

#[test]
fn ctrl_c_in_the_line_command_does_the_same() {
    let home = home();
    let mut pty = Pty::dicelab(&home, "throws --die red");
    pty.wait_for("Throw 1:").send("4\r").wait_for("Throw 2:");
    let lock = lock(&home);
    pty.send("13 2\r").wait_for("Throw 4 (2 not saved yet):");
    assert_eq!(pty.send("\x03").finish(), support::pty::BY_SIGINT);
    drop(lock);
    rescue(&home, &pty);
    assert_eq!(faces(&home), ["20", "1", "7", "4", "13", "2"]);
}

#[test]
fn the_line_command_saves_once_the_lock_is_gone() {
    let home = home();
    let mut pty = Pty::dicelab(&home, "throws --die red --count 2");
    pty.wait_for("Throw 1 of 2:");
    let lock = lock(&home);
    pty.send("13\r").wait_for("1 not saved yet").send("2\r");
    drop(lock);
    assert_eq!(pty.finish(), 0);
    assert_eq!(faces(&home), ["20", "1", "7", "13", "2"]);
}

#[test]
fn a_die_opens_by_itself_once_the_lock_is_gone() {
    let home = home();
    let lock = lock(&home);
    let mut pty = Pty::dicelab(&home, "--die red --screen throws");
    pty.wait_for("Opening \"red\"").wait_for("locked");
    drop(lock);
    pty.wait_for("Last: 20 1 [7]").wait_for("Throw 4");
}

#[test]
fn the_list_names_a_die_whose_name_a_terminal_would_obey() {
    let (home, name) = (Home::new(), "a\u{202e}'b");
    home.run_args(&["dice", "import", name, "-", "--sides", "6"], "4")
        .ok();
    let lock = lock(&home);
    let mut pty = Pty::dicelab(&home, &format!("--screen throws --sides 6 --die {name}"));
    pty.wait_for("Throw 1")
        .send("5 ")
        .wait_for("1 not saved yet");
    pty.send("\x03").finish();
    drop(lock);
    let written = String::from_utf8_lossy(&pty.written).into_owned();
    let command = written
        .lines()
        .find_map(|line| line.strip_prefix("#   dicelab"));
    let script = format!("echo 5 > FILE; \"$0\" {}", command.unwrap().trim());
    assert_eq!(Pty::shell(&home, &script).finish(), 0);
    let dice = home.json("dice list", "")["dice"].clone();
    assert_eq!((&dice[0]["n"], dice.get(1)), (&2.into(), None));
}

#[test]
fn the_list_is_read_back_with_no_guessing() {
    let home = Home::new();
    std::fs::write(
        home.path("dice.db"),
        "not a database, but long enough to be taken for one",
    )
    .unwrap();
    // Each line of the list begins with its own number, and ends in its highest throw.
    let throw = |at: usize| match at % 30 {
        0 => at / 30 % 5 + 1,
        29 => 6,
        _ => (at * at + at / 7) % 5 + 1,
    };
    let throws = Vec::from_iter((0..600).map(|at| throw(at).to_string()));
    let list = home
        .run("throws --die red --sides 6 --count 600", &throws.join("\n"))
        .fails(1, "not saved")
        .err;
    let part = &list[list.find("# 600 throws").unwrap()..];
    std::fs::remove_file(home.path("dice.db")).unwrap();
    std::fs::write(home.path("FILE"), part).unwrap();
    let command = part
        .lines()
        .find_map(|line| line.strip_prefix("#   dicelab "));
    home.run(command.unwrap(), "").ok();
    assert_eq!(faces(&home), throws);
}
