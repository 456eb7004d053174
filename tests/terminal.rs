//! The real binary in a pseudo-terminal: every screen, and every way to break a terminal.

#![cfg(unix)]

mod support;

use std::fs;

use rustix::process::Signal;
use support::Home;
use support::pty::Pty;

const LEAVE_ALTERNATE_SCREEN: &str = "\x1b[?1049l";

fn taking_throws(home: &Home) -> Pty {
    let mut pty = Pty::dicelab(home, "--screen throws --die red");
    pty.wait_for("How many").send("\r").wait_for("Type 1 to 6");
    pty
}

fn visit_every_screen(pty: &mut Pty, mut look: impl FnMut(&Pty)) {
    for (keys, text) in [
        ("", "How many sides"),
        ("6\rf", "Snake eyes on try 4, with 2 doubles."),
        ("\t3\r5 1 6 ", "Average 4.00, smallest 1, largest 6"),
        ("\t1000\rf", "7 came up 169 times (16.9%)"),
        ("\t4d6kh3\r", "Average 12.24"),
    ] {
        look(pty.send(keys).wait_for(text));
    }
}

#[test]
fn a_tour_of_every_screen_ends_with_the_terminal_restored_once() {
    let home = Home::new();
    let mut pty = Pty::dicelab(&home, "--seed 42");
    visit_every_screen(&mut pty, |pty| assert!(!pty.is_restored()));
    assert_eq!(pty.send("q").finish(), 0);
    assert!(pty.is_restored());
    assert_eq!(pty.times_written(LEAVE_ALTERNATE_SCREEN), 1);
    assert_eq!(
        pty.times_written("\x1b[6n"),
        0,
        "it must not depend on a cursor report"
    );
}

#[test]
fn the_screen_and_the_line_commands_roll_alike() {
    let home = Home::new();
    let tries = home.json("snake-eyes --sides 8 --seed 5", "")["tries"].take();
    Pty::dicelab(&home, "--sides 8 --seed 5")
        .wait_for("quit")
        .send("f")
        .wait_for(&format!("Snake eyes on try {tries},"));

    for (roll, tally, noun) in [
        ("--sides 6", "sums", "sum"),
        ("--of 3d4kh2+1", "totals", "total"),
    ] {
        let run = home.json(&format!("histogram {roll} --rolls 900 --seed 5"), "");
        let mut pty = Pty::dicelab(&home, &format!("{roll} --seed 5 --screen histogram"));
        pty.wait_for("How many")
            .send("900\rf")
            .wait_for("Enter again")
            .send("\x1b[H");
        for (total, count) in run[tally]["counts"].as_object().unwrap() {
            pty.wait_for(&format!("A {noun} of {total} came up {count} time"))
                .send("\x1b[C");
        }
    }
}

fn cells(pty: &Pty) -> impl Iterator<Item = &vt100::Cell> {
    (0..24).flat_map(move |row| {
        (0..80).filter_map(move |column| pty.parser.screen().cell(row, column))
    })
}

#[test]
fn colours_are_accents_and_nothing_has_a_background() {
    use vt100::Color::{Default, Idx};
    let is_accent = |colour| matches!(colour, Idx(1..=6 | 9..=14));
    let home = Home::new();

    visit_every_screen(&mut Pty::dicelab(&home, "--seed 42"), |pty| {
        for cell in cells(pty) {
            assert!(cell.fgcolor() == Default || is_accent(cell.fgcolor()));
            assert_eq!(cell.bgcolor(), Default);
        }
    });
}

#[test]
fn no_color_sets_none_and_keeps_the_selection() {
    let home = Home::new();
    let mut pty = Pty::shell(&home, "NO_COLOR=1 exec \"$0\" --seed 42");
    pty.wait_for("[Die]").wait_for("[6]");
    assert!((0..80).any(|column| {
        pty.parser
            .screen()
            .cell(0, column)
            .is_some_and(vt100::Cell::inverse)
    }));
    visit_every_screen(&mut pty, |pty| {
        assert!(cells(pty).all(|cell| (cell.fgcolor(), cell.bgcolor()) == Default::default()))
    });
}

#[test]
fn a_press_and_its_release_count_once() {
    let home = Home::new();
    taking_throws(&home)
        .send("\x1b[53;1:1u\x1b[53;1:3u\r")
        .wait_for("Last: [5]");
}

#[test]
fn keys_that_carry_shift_match() {
    let home = Home::new();
    let mut pty = Pty::dicelab(&home, "--screen histogram");
    pty.wait_for("How many")
        .send("1000\r \x1b[43;2u")
        .wait_for("speed 2×")
        .send("\x1b[63;2u")
        .wait_for("Help: Histogram");
}

#[test]
fn signals_and_ctrl_c_restore_the_terminal_once() {
    for (signal, status) in [
        (Some(Signal::TERM), 143),
        (Some(Signal::INT), 130),
        (Some(Signal::HUP), 129),
        (None, 130),
    ] {
        let home = Home::new();
        let mut pty = taking_throws(&home);
        match signal {
            Some(signal) => pty.signal(signal),
            None => pty.send("\x03"),
        };
        assert_eq!(pty.finish(), status);
        assert!(pty.is_restored());
        assert_eq!(pty.times_written(LEAVE_ALTERNATE_SCREEN), 1);
    }
}

#[test]
fn a_closed_terminal_ends_the_program_quietly_even_if_no_signal_arrives() {
    let home = Home::new();
    let mut pty = Pty::shell(&home, "trap '' HUP; \"$0\" 2> errors; exit $?");
    pty.wait_for("Ctrl-C quit");
    assert_eq!(pty.hang_up().status(), 129);
    assert_eq!(fs::read_to_string(home.path("errors")).unwrap(), "");
}

#[test]
fn ctrl_z_suspends_and_fg_redraws() {
    let home = Home::new();
    let mut pty = Pty::shell(&home, "set -m; \"$0\"; echo in the shell; read line; fg");
    pty.wait_for("How many sides")
        .send("12")
        .wait_for("[12]")
        .send("\x1a")
        .wait_for("in the shell");
    assert!(pty.is_restored());
    pty.send("\r")
        .wait_for("[12]")
        .send("\r")
        .wait_for("d12 · seed");
    assert_eq!(pty.send("q").finish(), 0);
    assert!(pty.is_restored());
}

#[test]
fn pasted_text_is_data_and_a_line_feed_is_enter() {
    let home = Home::new();
    taking_throws(&home)
        .paste("3\n4\nq")
        .wait_for("value 3 is \"q\"")
        .send("3\n4\nq")
        .wait_for("Last: 3 [4]")
        .wait_for("› q");
}

#[test]
fn a_long_unbracketed_paste_arrives_whole() {
    let home = Home::new();
    taking_throws(&home)
        .send(&"1 2 3 4 5 6 ".repeat(250))
        .wait_for("1,500 throws");
}

#[test]
fn a_key_just_after_a_resize_arrives_and_a_tiny_terminal_keeps_the_state() {
    let home = Home::new();
    let mut pty = taking_throws(&home);
    pty.resize(100, 30).send("5\r").wait_for("Last: [5]");
    pty.resize(30, 5).wait_for("too small");
    pty.resize(1, 1)
        .send("2\r")
        .resize(80, 24)
        .wait_for("Last: 5 [2]");
}

#[test]
fn without_a_capable_terminal_one_line_points_to_the_line_commands() {
    let home = Home::new();
    assert_eq!(
        home.run("", "")
            .fails(2, "line command")
            .err
            .lines()
            .count(),
        1
    );
    let mut dumb = Pty::shell(&home, "TERM=dumb exec \"$0\"");
    assert_eq!(
        (
            dumb.finish(),
            dumb.times_written("\x1b"),
            dumb.times_written("line command")
        ),
        (2, 0, 1)
    );
}

#[test]
fn kill_9_loses_no_throw_that_was_shown() {
    let home = Home::new();
    let mut pty = taking_throws(&home);
    pty.send("5 1 6 ").wait_for("Last: 5 1 [6]");
    while pty.text().contains("not saved") {
        assert!(pty.read(std::time::Duration::from_secs(60)));
    }
    pty.send(&"2 ".repeat(500)).signal(Signal::KILL);
    let export = home.run("dice export red", "").ok();
    assert!(
        export.starts_with("throw,face,count,sides,die,of\n1,5,1,6,red,d6\n2,1,1,,,\n3,6,1,,,\n"),
        "{export}"
    );
}

#[test]
fn throws_that_could_not_be_saved_are_listed_on_exit() {
    let home = Home::new();
    fs::write(home.path("dice.db"), "somebody's notes, and no database").unwrap();
    let mut pty = Pty::dicelab(&home, "--screen throws");
    pty.wait_for("How many")
        .send("\r5 1 ")
        .wait_for("2 not saved yet")
        .send("\x03")
        .finish();
    assert!(pty.text().contains("d6-1 FILE\n5 1"), "{}", pty.text());
}

#[test]
fn a_long_histogram_shows_progress_and_ctrl_c_gives_a_partial_result_that_replays() {
    let home = Home::new();
    let mut pty = Pty::shell(
        &home,
        "exec \"$0\" histogram --rolls 1e15 --seed 3 --threads 1 --json > partial",
    );
    assert_eq!(
        pty.wait_for("million rolls/s")
            .wait_for("left")
            .send("\x03")
            .finish(),
        support::pty::BY_SIGINT
    );
    let partial: serde_json::Value =
        serde_json::from_slice(&fs::read(home.path("partial")).unwrap()).unwrap();
    assert_eq!(partial["partial"], true);
    assert_eq!(
        partial["sums"],
        home.json(
            &format!("histogram --seed 3 --rolls {}", partial["rolls"]),
            ""
        )["sums"]
    );
}

#[test]
fn line_commands_work_when_typed_at() {
    let home = Home::new();
    let mut pty = Pty::dicelab(&home, "throws --sides 6");
    pty.wait_for("How many throws")
        .send("\r")
        .wait_for("Throw 1:")
        .send("5\r")
        .wait_for("Throw 2:")
        .send("\x04");
    assert_eq!(pty.finish(), 0);
    assert!(pty.text().contains("1 throw of a d6"));
}
